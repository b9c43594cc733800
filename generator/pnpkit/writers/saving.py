"""Save files so that a failure leaves the old ones whole."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count, filterfalse
from pathlib import Path

from pnpkit import installed
from pnpkit.problems import CallError, Where, refusal
from pnpkit.sources.files import shown
from pnpkit.writers.locking import locked

# A file's bytes, whole or as they are made.
FileData = bytes | Iterator[bytes]

_STAGE = ".pnpkit-partial-"


@contextmanager
def plain_failures(path: Path) -> Iterator[None]:
    """Turn a locked, read-only or full folder into a plain message."""
    try:
        yield
    except OSError as failure:
        if failure.errno == errno.ENOMEM:
            raise MemoryError from failure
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


def chunks_of(data: FileData) -> Iterable[bytes]:
    return [data] if isinstance(data, bytes) else data


def require_editable(path: Path) -> None:
    """Refuse to change a shipped game inside an installed pnpkit, where the next upgrade would undo the change."""
    inside_package = (installed.CONTENT.parent / "installed.py").is_file()
    if inside_package and path.resolve().is_relative_to(installed.CONTENT):
        name = path.resolve().relative_to(installed.CONTENT).parts[0]
        raise CallError(f"{name} is part of pnpkit: make a copy to change with 'pnpkit new my-{name} --from {name}'")


def replace_files(folder: Path, files: Iterable[tuple[str, FileData]], stale: Iterable[str] = ()) -> None:
    """Put files in a folder and remove the `stale` ones, all or none. Other files there are left alone.

    `stale` holds what pnpkit wrote there before. Any other file that is in the way is kept, with `.bak` added.
    Builds into one folder take turns, and `stale` is gone through only when this one's turn has come.
    """
    with plain_failures(folder):
        made = [path for path in (folder, *folder.parents) if not path.exists()]
        with locked(folder):
            try:
                _stage_and_swap(folder, files, stale)
            except BaseException:
                for path in made:
                    with suppress(OSError):  # another build has put something there
                        path.rmdir()
                raise


def _stage_and_swap(folder: Path, files: Iterable[tuple[str, FileData]], stale: Iterable[str]) -> None:
    for leftover in folder.glob(f"{_STAGE}*"):  # no live build is here but this one
        shutil.rmtree(leftover)
    stage = folder / f"{_STAGE}{os.getpid()}"
    try:
        stage.mkdir()  # on Windows, files from a private temporary folder stay private when they are moved
        names: list[str] = []
        for name, data in files:
            with (stage / str(len(names))).open("wb") as file:
                file.writelines(chunks_of(data))
            names.append(name)
        _swap(folder, stage, names, {name for name in stale if name == Path(name).name})
    finally:
        if stage.exists():
            shutil.rmtree(stage)


def _swap(folder: Path, stage: Path, names: list[str], stale: set[str]) -> None:
    """Move the old files aside and the new ones in. If a file is locked, or Ctrl-C comes, undo each move."""
    moves = []
    for index, name in enumerate(dict.fromkeys([*names, *sorted(stale)])):
        if (path := folder / name).is_file() or path.is_symlink():
            spare = (folder / f"{name}{f'.{number}' * bool(number)}.bak" for number in count())
            is_ours = name in stale or name.startswith(".")
            moves.append((path, stage / f"old-{index}" if is_ours else next(filterfalse(os.path.lexists, spare))))
    moves += [(stage / str(index), folder / name) for index, name in enumerate(names)]
    with ExitStack() as undo:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
            undo.callback(target.replace, source)
        undo.pop_all()
