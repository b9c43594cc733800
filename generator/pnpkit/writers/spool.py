"""Files that wait in a temporary folder until it is known that they are wanted."""

import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from pnpkit.limits import MIB
from pnpkit.writers.saving import FileData, chunks_of, plain_failures


class Spooled(Struct, frozen=True):
    """It gives each file's name and bytes, as they were given."""

    folder: Path
    names: tuple[str, ...]

    def __iter__(self) -> Iterator[tuple[str, FileData]]:
        for index, name in enumerate(self.names):
            yield name, _chunks(self.folder / str(index))


def spooled(files: Iterable[tuple[str, FileData]], within: Path) -> Spooled:
    names: list[str] = []
    with plain_failures(within.parent):
        folder = Path(tempfile.mkdtemp(dir=within))
        for name, data in files:
            with (folder / str(len(names))).open("wb") as file:
                file.writelines(chunks_of(data))
            names.append(name)
    return Spooled(folder, tuple(names))


def _chunks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        while chunk := file.read(MIB):
            yield chunk
