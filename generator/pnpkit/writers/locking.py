"""Let one process at a time write in a folder. The system frees the lock of a process that dies."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

_LOCK_FILE = ".pnpkit-lock"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder, and waits for its turn."""
    while True:
        folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as held:
            try:
                handle = _lock_folder_itself(folder, held)
            except FileNotFoundError:
                continue
            except OSError:  # Windows and some network drives can lock only files
                from filelock import FileLock

                held.enter_context(FileLock(folder / _LOCK_FILE))
            else:
                if not (folder.exists() and os.path.samestat(os.fstat(handle), folder.stat())):
                    continue  # the build before this one had made the folder, failed, and removed it
            yield
            return


def _lock_folder_itself(folder: Path, held: ExitStack) -> int:
    """Unlike filelock, this leaves no file in the kit, and takes no time to import."""
    handle = os.open(folder, os.O_RDONLY)
    held.callback(os.close, handle)
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(handle, fcntl.LOCK_EX)
    return handle
