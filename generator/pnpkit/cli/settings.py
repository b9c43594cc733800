"""The printer's settings, saved once for every later build."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from pnpkit.problems import CallError


def settings_file() -> Path:
    return Path(os.environ.get("PNPKIT_SETTINGS") or Path(click.get_app_dir("pnpkit")) / "settings.json")


def saved_settings() -> dict[str, Any]:
    from pnpkit.kit.options import SAVED
    from pnpkit.pipeline.jobs import Job

    path = settings_file()
    if not path.is_file():
        return {}
    try:
        values = {key: value for key, value in json.loads(path.read_bytes()).items() if key in SAVED}
        Job((), saved=values).options()
    except (OSError, ValueError, TypeError, AttributeError) as failure:
        raise CallError(f"can't use the saved settings in {path} ({failure}): mend or delete that file") from None
    return values


def save_settings(given: Mapping[str, Any]) -> None:
    from pnpkit.kit.options import SAVED
    from pnpkit.writers.saving import save

    new = {key: value for key, value in given.items() if key in SAVED}
    if not new:
        raise CallError("--save has nothing to save: give a setting too, such as --paper letter or --back-offset 1,0")
    save(settings_file(), json.dumps({"format": 1, **saved_settings(), **new}, indent=2).encode() + b"\n")
    click.echo(f"Saved {_as_flags(new)} in {settings_file()}", err=True)


def mention(saved: Mapping[str, Any], given: Mapping[str, Any]) -> None:
    """Say which saved settings are in force, so that none changes a print in silence."""
    if used := {key: value for key, value in saved.items() if key not in given}:
        click.echo(f"With your saved settings: {_as_flags(used)}", err=True)


def _as_flags(values: Mapping[str, Any]) -> str:
    def written(value: Any) -> str:
        if isinstance(value, list | tuple):
            return ",".join(map(written, value))
        return f"{value:g}" if isinstance(value, float) else str(value)

    return " ".join(f"--{key.replace('_', '-')} {written(value)}" for key, value in values.items())
