"""File names that are not UTF-8, as an old zip file leaves them. Python holds each stray byte as a lone surrogate."""

import re

from pnpkit.problems import Problem, Where, warning

_STRAY = re.compile("[\ud800-\udfff]")


def legible(text: str) -> str:
    """Text that any file can hold. Stray bytes are read as Western European, which is the commonest cause."""
    return _STRAY.sub(lambda stray: _byte(stray[0]).decode("cp1252", "replace") or "\ufffd", text)


def escaped(text: str) -> str:
    r"""Text for a message, with each stray byte as a shell's `$'\xe4'` would take it."""
    return _STRAY.sub(lambda stray: _byte(stray[0]).decode("ascii", "backslashreplace") or "\ufffd", text)


def title_from(name: str, where: Where, problems: list[Problem]) -> str:
    """A file's or folder's name as a title to print."""
    title = legible(name)
    if title != name:
        message = f"the name is not in UTF-8, so the title '{title}' is a guess"
        problems.append(warning("file-name", where, message, "rename the file or folder"))
    return title


def _byte(stray: str) -> bytes:
    return stray.encode(errors="surrogateescape") if "\udc80" <= stray <= "\udcff" else b""
