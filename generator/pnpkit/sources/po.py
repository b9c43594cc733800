"""Read gettext PO files."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pnpkit.problems import Problem, Where, error, excerpt, refusal
from pnpkit.sources.encoding import read_text
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.values import Scalar

if TYPE_CHECKING:
    import polib

_WHOLE_LINE = re.compile(r'\s*(?:#.*|(?:msg\w+(?:\[\d+\])?\s+)?"(?:[^"\\]|\\.)*")?\s*')


class Entry(NamedTuple):
    """`text` is the translation of `source`, and knows the line of its msgstr."""

    context: str
    source: str
    text: Scalar
    fuzzy: bool


def open_po(folder: Folder, path: Path, problems: list[Problem]) -> tuple["polib.POFile", list[str]]:
    """The parsed file, and its lines."""
    import polib

    lines = read_text(folder, path, problems).split("\n")
    hint = 'put each text in double quotes on one line, and write a quote inside it as \\"'
    for number, line in enumerate(lines, 1):
        # polib would drop the last character of a line that lacks its closing quote.
        if not _WHOLE_LINE.fullmatch(line):
            raise refusal("syntax", Where(shown(path), number), "this is not a line of a PO file", hint)
    try:
        return polib.pofile("\n".join([*lines, ""]), encoding="utf-8", wrapwidth=0), lines
    except (OSError, ValueError, IndexError) as failure:
        found = re.search(r"line (\d+)", str(failure))
        where = Where(shown(path), int(found[1]) if found else 0)
        raise refusal("syntax", where, "this PO entry is broken", f"give it a msgid, then a msgstr; {hint}") from None


def read_po(folder: Folder, path: Path, problems: list[Problem]) -> list[Entry]:
    catalogue, lines = open_po(folder, path, problems)
    file = shown(path)
    entries: dict[tuple[str, str], Entry] = {}
    for item in catalogue:
        if item.obsolete:
            continue
        start = max(0, (item.linenum or 1) - 1)
        line = next((at for at in range(start, len(lines)) if lines[at].lstrip().startswith("msgstr")), start) + 1
        entry = Entry(item.msgctxt or "", item.msgid, Scalar(item.msgstr, Where(file, line, 1)), item.fuzzy)
        first = entries.setdefault((entry.context, entry.source), entry)
        if first.text != entry.text:
            message = f"'{excerpt(item.msgid)}' is translated twice, here and on line {first.text.where.line}"
            problems.append(error("repeated-key", entry.text.where, message, "delete one of the two entries"))
    return list(entries.values())
