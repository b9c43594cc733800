"""Save files so that a failure leaves the old ones whole."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pnpkit import installed
from pnpkit.problems import CallError, Where, refusal
from pnpkit.sources.files import shown


@contextmanager
def plain_failures(path: Path) -> Iterator[None]:
    """Turn a locked, read-only or full folder into a plain message."""
    try:
        yield
    except OSError as failure:
        if failure.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            hint = "free some space, or choose another folder"
        elif isinstance(failure, PermissionError):
            hint = "close any program that has the file open, check the folder's permissions, or choose another folder"
        else:
            hint = "choose a folder that can be written to"
        raise refusal("unwritable", Where(shown(path)), f"can't write here: {failure.strerror}", hint) from None


def save(path: Path, data: bytes) -> None:
    """Replace one file in a single step."""
    real = Path(os.path.realpath(path))
    partial = real.with_name(f".{real.name}.{os.getpid()}.partial")
    with plain_failures(path):
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(data)
            if real.exists():
                partial.chmod(real.stat().st_mode)
            partial.replace(real)
        finally:
            partial.unlink(missing_ok=True)


def require_editable(path: Path) -> None:
    """Refuse to change a shipped game inside an installed pnpkit, where the next upgrade would undo the change."""
    inside_package = (installed.CONTENT.parent / "installed.py").is_file()
    if inside_package and path.resolve().is_relative_to(installed.CONTENT):
        name = path.resolve().relative_to(installed.CONTENT).parts[0]
        raise CallError(f"{name} is part of pnpkit: make a copy to change with 'pnpkit new my-{name} --from {name}'")
