"""The record of what was published, and the earlier release that `--since` names.

The records stay beside the zips and not in them, since a manifest holds every field, the designer's own notes too.
"""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.kit.manifest import Manifest
from pnpkit.kit.manifest_files import HISTORY, find_manifest, read_manifest, unknown_version
from pnpkit.kit.options import Options
from pnpkit.language.edition import languages
from pnpkit.mechanics.loading import load_game
from pnpkit.model.game import Game
from pnpkit.pipeline.jobs import Job
from pnpkit.pipeline.versions import drawn_version
from pnpkit.problems import CallError, Problem, Where, note, refusal
from pnpkit.sources.files import shown
from pnpkit.sources.revisions import version_of
from pnpkit.tools.publish.naming import variant_name, version_name

FORMAT = 1
FOLDER = "publish"


def kit_key(language: str, options: Options) -> str:
    return f"{language}-{variant_name(options)}{options.suffix}"


def release_record(version: str, kits: Mapping[str, str]) -> tuple[str, bytes]:
    """Its file's name and bytes. `kits` gives the id for each `kit_key`. Another release never takes its name."""
    data = json.dumps({"format": FORMAT, "version": version, "kits": kits}, indent=1).encode()
    return f"{HISTORY}/release-{hashlib.sha256(data).hexdigest()[:8]}.json", data


class _Record(NamedTuple):
    path: Path
    version: str
    kits: Mapping[str, str]


class Printed(Struct, frozen=True):
    """An earlier release, as the manifest of each of its kits, by `kit_key`."""

    manifests: Mapping[str, Path]

    def kit(self, language: str, options: Options) -> Manifest | None:
        path = self.manifests.get(kit_key(language, options))
        return read_manifest(path) if path else None


class Sources(Struct, frozen=True):
    """An earlier release, as the game's files."""

    job: Job
    path: Path
    languages: tuple[str, ...]

    def kit(self, language: str, options: Options) -> Manifest | None:
        if language not in self.languages:
            return None
        job, unboxed = self.job, replace(options, boxes=())
        with drawn_version(str(self.path), None, job.read, unboxed, language, job.output) as version:
            return version.manifest


@contextmanager
def earlier_release(job: Job, game: Game, problems: list[Problem]) -> Iterator[Printed | Sources | None]:
    if job.since is None:
        yield None
    elif record := _named_record(job.since, job.output, game, problems):
        yield Printed({key: record.path.with_name(f"{kit}.json") for key, kit in record.kits.items()})
    elif path := find_manifest(job.since, job.output):
        manifest = read_manifest(path)
        yield Printed({kit_key(manifest.language, manifest.options): path})
    else:
        with _checked_out(job.since, job.output, game) as sources:
            yield Sources(job, sources, tuple(languages(load_game(sources, job.read))))


@contextmanager
def _checked_out(name: str, output: Path, game: Game) -> Iterator[Path]:
    with ExitStack() as stack:
        try:
            path = stack.enter_context(version_of(name, game.path))
        except CallError as failure:
            versions = sorted({record.version for record in _records(output / game.id, f"{FOLDER}*/")} - {""})
            published = f"; the versions published in '{output}' are {', '.join(versions)}" if versions else ""
            raise CallError(f"{unknown_version(name, output, failure)}{published}") from None
        yield path


def _named_record(name: str, output: Path, game: Game, problems: list[Problem]) -> _Record | None:
    """`name` may be a folder that was published, a version, or the id of one of a release's kits."""
    named = _records(Path(name), "") if (Path(name) / HISTORY).is_dir() else []
    if not named:
        published = _records(output / game.id, f"{FOLDER}*/")
        if by_id := [record for record in published if name.lower() in record.kits.values()]:
            return _joined([record for record in by_id if record.version == by_id[-1].version])
        named = [record for record in published if record.version and record.version == name]
    if not named:
        return None
    if version_name(named[-1].version) == version_name(game.version) and named[-1].path.is_relative_to(output):
        remedy = "give the game a new version" if game.version else "give the game a version"
        raise CallError(f"'{name}' is the release that is being written: {remedy}, or give the id of an old kit")
    joined = _joined(named)
    if any(joined.kits[key] != kit for record in named for key, kit in record.kits.items()):
        message = f"'{name}' was published more than once, with different kits, and the update is from the last"
        problems.append(note("update", Where(shown(joined.path.parents[1])), message, "to choose, give a kit's id"))
    return joined


def _joined(records: list[_Record]) -> _Record:
    """Languages may have been published one at a time. The last of each counts."""
    beside = [record for record in records if record.path.parent == records[-1].path.parent]
    return records[-1]._replace(kits={key: kit for record in beside for key, kit in record.kits.items()})


def _records(folder: Path, subfolders: str) -> list[_Record]:
    """From the oldest."""
    paths = folder.glob(f"{subfolders}{HISTORY}/release-*.json")
    return [_read(path) for path in sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path))]


def _read(path: Path) -> _Record:
    where = Where(shown(path))
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise refusal("format", where, "a newer pnpkit published this release", "upgrade pnpkit")
        kits = {key: f"{int(kit, 16):08x}" for key, kit in stored["kits"].items()}
        return _Record(path, str(stored["version"]), kits)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise refusal("manifest", where, "this is not a whole record of a release", "restore or delete it") from None
