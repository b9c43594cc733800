"""Put a returned workbook's translations into a catalogue."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from pnpkit.sources.po_syntax import Catalogue, Key, PoEntry
from pnpkit.tools.translate.entries import accepted, distinct, with_comment, with_fuzzy
from pnpkit.tools.translate.workbook.rows import (
    ID,
    REVIEW,
    SOURCE,
    TO_REVIEW,
    TRANSLATION,
    MatchedRow,
    SheetRow,
    checksum,
)


def taken_back(catalogue: Catalogue, rows: Collection[SheetRow], pairs: Sequence[MatchedRow]) -> tuple[Catalogue, int]:
    """The catalogue with the rows' work in it, and how many of its translations that changed."""
    entries: dict[Key, PoEntry] = {entry.key: entry for entry in catalogue.entries}
    changed = 0
    for pair in pairs:
        before = entries[pair.key]
        after = entries[pair.key] = _updated(before, pair)
        changed += (before.forms, before.fuzzy) != (after.forms, after.fuzzy)
    used = {pair.row.line for pair in pairs}
    leftovers = [
        PoEntry(row.cells[ID], row.cells[SOURCE], (row.cells[TRANSLATION],), obsolete=True)
        for row in rows
        if row.line not in used and row.is_typed(TRANSLATION)
    ]
    return replace(catalogue, entries=tuple(distinct([*entries.values(), *leftovers]))), changed


def _updated(entry: PoEntry, pair: MatchedRow) -> PoEntry:
    row, text = pair.row, pair.row.cells[TRANSLATION]
    if not text:
        return entry
    is_same = checksum(text) == checksum(entry.text)
    is_news = row.is_typed(TRANSLATION) or not entry.text
    if not pair.current:
        if is_same or not is_news:
            return entry
        if entry.text and not entry.fuzzy:
            return with_comment(entry, f"From a workbook, for an earlier source: {text}")
        stale = replace(_translated(entry, row), previous_context=None, previous_source=row.cells[SOURCE])
        return with_fuzzy(stale)
    if not (is_same or is_news):
        return entry
    entry = entry if is_same else _translated(entry, row)
    review, sent_review = checksum(row.cells[REVIEW].lower()), row.sent(REVIEW)
    if review == checksum(TO_REVIEW) and sent_review not in (None, review):
        return with_fuzzy(entry)
    if row.is_typed(TRANSLATION) or (not row.cells[REVIEW] and sent_review != review):
        return accepted(entry)
    return with_fuzzy(entry) if row.cells[REVIEW] == TO_REVIEW and not is_same else entry


def _translated(entry: PoEntry, row: SheetRow) -> PoEntry:
    if entry.text and checksum(entry.text) != row.sent(TRANSLATION):
        # The PO file was edited too while the workbook was out.
        entry = with_comment(entry, f"Replaced from a workbook: {entry.text}")
    # A cell loses its outer line breaks, and gettext wants those of the source.
    start, end = ("\n" if edge == "\n" else "" for edge in (entry.source[:1], entry.source[-1:]))
    return replace(entry, forms=(start + row.cells[TRANSLATION] + end, *entry.forms[1:]))
