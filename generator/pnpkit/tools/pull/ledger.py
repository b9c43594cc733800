"""Remember what each pull wrote, so that the next can tell whether someone has edited the file."""

import hashlib
import json
from pathlib import Path

from pnpkit import limits
from pnpkit.problems import Where, refusal
from pnpkit.sources.files import Folder, shown
from pnpkit.writers.saving import save

LEDGER = ".pnpkit-pulled.json"
FORMAT = 1


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def digest(data: bytes) -> str:
    """Git and editors change the line ends of a text file, which is no edit."""
    content = data if is_workbook(data) else data.replace(b"\r\n", b"\n").rstrip(b"\n")
    return hashlib.sha256(content).hexdigest()


def read_ledger(folder: Folder) -> dict[str, str]:
    """The digest of each file that was pulled, by its path in the game's folder."""
    path = _path(folder)
    if not path.exists():
        return {}
    try:
        files = json.loads(folder.read(path, limits.TEXT_FILE_BYTES))["files"]
        return {name: str(digest) for name, digest in files.items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        # As after a conflict in git. Each pull is then a first one, which keeps a copy of what it replaces.
        return {}


def write_ledger(folder: Folder, digests: dict[str, str]) -> None:
    save(_path(folder), (json.dumps({"format": FORMAT, "files": digests}, indent=2, sort_keys=True) + "\n").encode())


def _path(folder: Folder) -> Path:
    path = folder.root / LEDGER
    if path.is_symlink():
        raise refusal("outside", Where(shown(path)), "this is a link, and pull must write a file here", "delete it")
    return path
