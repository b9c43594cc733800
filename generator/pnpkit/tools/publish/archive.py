"""A zip file whose bytes depend only on its files' names and contents."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pnpkit.writers.saving import FileData, chunks_of

_UNIX = 3
_READABLE_FILE = 0o100644
_CHUNK = 1 << 20


class GrowingZip:
    """It grows on disk, since a painted game's kits would not fit in memory."""

    def __init__(self, file: IO[bytes], zipped: ZipFile) -> None:
        self._file, self._zipped = file, zipped

    @property
    def names(self) -> list[str]:
        return self._zipped.namelist()

    def add(self, name: str, data: FileData) -> None:
        entry = ZipInfo(name)  # dated 1980, whatever the day
        entry.compress_type, entry.create_system, entry.external_attr = ZIP_DEFLATED, _UNIX, _READABLE_FILE << 16
        with self._zipped.open(entry, "w") as stream:
            for chunk in chunks_of(data):
                stream.write(chunk)

    def finished(self) -> Iterator[bytes]:
        self._zipped.close()
        self._file.seek(0)
        while chunk := self._file.read(_CHUNK):
            yield chunk


@contextmanager
def new_archive() -> Iterator[GrowingZip]:
    with TemporaryFile() as file, ZipFile(file, "w") as zipped:
        yield GrowingZip(file, zipped)
