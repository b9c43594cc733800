"""Decode a text file, however it was saved."""

import codecs
from pathlib import Path

from pnpkit import limits
from pnpkit.problems import Problem
from pnpkit.sources.files import Folder


def read_text(folder: Folder, path: Path, problems: list[Problem], encoding: str | None = None) -> str:
    """The file's text, with every line ending as a line feed."""
    data = folder.read(path, limits.TEXT_FILE_BYTES)
    text = data.decode(encoding or ("utf-16" if data[:2] in (codecs.BOM_LE, codecs.BOM_BE) else "utf-8-sig"))
    return text.replace("\r\n", "\n").replace("\r", "\n")
