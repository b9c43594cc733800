"""List the images in a folder or a zip."""

import os
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from pathlib import Path

from pnpkit.sources import zipped
from pnpkit.sources.cutouts import pdf_of
from pnpkit.sources.imagekinds import RARER_SUFFIXES, SUFFIXES

SET_ASIDE = re.compile(r"(?i)_?(?:bak|backups?|old|archived?|unused|thumbs|thumbnails)")

# A lone file may lie in someone's home folder, so a search looks at the nearest entries only.
_MOST_ENTRIES = 20_000
_NOT_ART = ("output", "_output", "node_modules", "__macosx", "__pycache__", "venv", "site-packages")


def is_picture(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def holds_pictures(path: Path) -> bool:
    """Whether it is a folder, a PDF, or a zip file that is no workbook under another name."""
    if path.suffix.lower() != ".zip" or path.is_dir():
        return path.is_dir() or pdf_of(path) == path
    return not any(file.name in ("[Content_Types].xml", "content.xml") for file in zipped.files_in(path))


def names_pictures(root: Path, name: str) -> bool:
    """Whether a deck's `cards` is a folder, a zip file, a PDF, or a part of one of those."""
    if not name.strip() or "\0" in name or "://" in name or name.startswith(("\\\\", "//")):
        return False
    path = root / name.strip().replace("\\", "/")
    return os.path.isdir(path) or bool(zipped.archive_of(path) or pdf_of(path))  # noqa: PTH112 (Path.is_dir raises on a long name)


def is_rarer(path: Path) -> bool:
    return path.suffix.lower() in RARER_SUFFIXES


def pictures_under(top: Path, depth: int = 12) -> list[Path]:
    """Those that may be cards: GIFs and their like only where they outnumber a folder's other images."""
    paths = all_pictures_under(top, depth)
    tally = Counter((path.parent, is_rarer(path)) for path in paths)
    return [path for path in paths if not is_rarer(path) or tally[path.parent, True] > tally[path.parent, False]]


def all_pictures_under(top: Path, depth: int = 12) -> list[Path]:
    """In natural order, to so many folders down. Hidden files, links and built kits are left out."""
    archive = zipped.archive_of(top)
    return _in_order(_in_zip(archive, top, depth) if archive else _on_disk(top, depth, SUFFIXES), top)


def files_under(top: Path, depth: int, suffixes: tuple[str, ...]) -> list[Path]:
    """Found as images are."""
    return _in_order(_on_disk(top, depth, suffixes), top)


def _in_order(paths: Iterable[Path], top: Path) -> list[Path]:
    return sorted(paths, key=lambda path: natural(path.relative_to(top).with_suffix("").as_posix()))


def pdfs_in(folder: Path) -> list[Path]:
    """Those of a folder that has no images to print, or only one, such as a logo."""
    pdfs = files_under(folder, 2, (".pdf",)) if folder.is_dir() else []
    return pdfs if pdfs and len(pictures_under(folder, 3)) <= (len(pdfs) > 2) else []


def tables_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".ods"))


def natural(name: str) -> tuple[list[tuple[str, int]], str]:
    """A sort key that puts `card 2` before `card 10`."""
    pairs = re.findall(r"(\D*)(\d{0,18})", name.lower())
    return [(text, int(digits or -1)) for text, digits in pairs], name


def _is_skipped(name: str) -> bool:
    return name.startswith((".", "~")) or name.lower() in _NOT_ART


def _in_zip(archive: Path, top: Path, depth: int) -> Iterator[Path]:
    for path in zipped.files_in(archive):
        names = path.relative_to(top).parts if path.is_relative_to(top) else ()
        if names and len(names) <= depth + 1 and is_picture(path.name) and not any(map(_is_skipped, names)):
            yield path


def _on_disk(top: Path, depth: int, suffixes: tuple[str, ...]) -> Iterator[Path]:
    waiting, seen = deque([(top, depth)]), 0
    while waiting and seen < _MOST_ENTRIES:
        folder, deeper = waiting.popleft()
        if not os.access(folder, os.R_OK | os.X_OK):
            continue
        with os.scandir(folder) as listing:
            entries = sorted((entry for entry in listing if not _is_skipped(entry.name)), key=lambda entry: entry.name)
        seen += len(entries)
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                if deeper:
                    waiting.append((folder / entry.name, deeper - 1))
            elif entry.name.lower().endswith(suffixes) and entry.is_file():
                yield folder / entry.name
