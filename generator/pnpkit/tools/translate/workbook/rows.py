"""What a translator's sheet holds, and how it remembers what pnpkit put there."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from msgspec import Struct

from pnpkit.sources.po_syntax import Key, PoEntry
from pnpkit.sources.tables.grid import tidy
from pnpkit.tools.translate.matching import EarlierTexts

SHEET = "Translation"
ID, SOURCE, TRANSLATION, REVIEW, PREVIOUS, NOTES, SENT = COLUMNS = (
    "Id",
    "Source",
    "Translation",
    "Review",
    "Previous source",
    "Notes",
    "Sent",
)
# The hidden Sent cell has a checksum of each of these cells, which tells what a person has typed since.
# Release 1.0 wrote only the first.
_SENT_COLUMNS = (TRANSLATION, SOURCE, REVIEW, PREVIOUS, NOTES)
TO_REVIEW, REMOVED = "yes", "removed"
_ESCAPED = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


class SheetRow(Struct, frozen=True):
    """`cells` has the text under each of COLUMNS."""

    line: int
    cells: Mapping[str, str]

    def sent(self, column: str) -> str | None:
        """The checksum of what pnpkit wrote in this column, if it is known."""
        return dict(zip(_SENT_COLUMNS, self.cells[SENT].split(), strict=False)).get(column)

    def is_typed(self, column: str) -> bool:
        """Whether the cell may hold a person's words."""
        text, sent = self.cells[column], self.sent(column)
        if column == REVIEW:
            return text not in ("", TO_REVIEW, REMOVED)
        if sent is None:
            return bool(text) and column in (TRANSLATION, NOTES)
        return bool(text) and checksum(text) != sent


class MatchedRow(NamedTuple):
    """A row and its entry. It is `current` unless the source or the id has changed since the row was written."""

    row: SheetRow
    key: Key
    current: bool


def checksum(text: str) -> str:
    as_read_back = tidy(re.sub(r"\r\n?", "\n", text))
    return f"#{crc32(as_read_back.encode()):08x}"


def escaped(text: str) -> str:
    """Text as a workbook stores it, since XML can't hold control characters."""
    return _ESCAPED.sub(lambda character: f"_x{ord(character[0]):04X}_", text)


def cells_of(entry: PoEntry) -> dict[str, str]:
    previous = entry.previous_source if entry.fuzzy and entry.previous_source != entry.source else None
    cells = {
        ID: entry.key[0],
        SOURCE: entry.source,
        TRANSLATION: entry.text,
        REVIEW: TO_REVIEW if entry.fuzzy else "",
        PREVIOUS: previous or "",
        NOTES: "\n".join(entry.notes),
    }
    return cells | {SENT: sent_cell(cells)}


def sent_cell(cells: Mapping[str, str]) -> str:
    return " ".join(checksum(cells[column]) for column in _SENT_COLUMNS)


def paired(rows: Sequence[SheetRow], keys: Iterable[Key]) -> list[MatchedRow]:
    """Each entry with the row that was written for it. A row that is in no pair is for a text that is gone."""
    waiting: dict[tuple[str, str], list[SheetRow]] = {}
    for row in sorted(rows, key=lambda row: not row.is_typed(TRANSLATION)):
        waiting.setdefault((row.cells[ID], row.sent(SOURCE) or checksum(row.cells[SOURCE])), []).append(row)
    pairs, rowless = [], []
    for key in keys:
        if exact := waiting.get((tidy(key[0]), checksum(key[1]))):
            pairs.append(MatchedRow(exact.pop(0), key, current=True))
        else:
            rowless.append(key)
    spare = {
        (row.cells[ID], row.cells[SOURCE]): row
        for group in waiting.values()
        for row in group
        if not row.is_typed(SOURCE)
    }
    earlier = EarlierTexts(spare)
    # The surer matches take their rows first.
    for search in (earlier.same, earlier.similar):
        unmatched = []
        for key in rowless:
            origin = search((key[0], tidy(key[1])))
            if origin in spare and (origin[0] == key[0] or origin[1] == tidy(key[1])):
                pairs.append(MatchedRow(spare.pop(origin), key, current=False))
            else:
                unmatched.append(key)
        rowless = unmatched
    return pairs
