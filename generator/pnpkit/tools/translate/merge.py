"""Bring a catalogue up to date with the source, and lose nothing that a person typed."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from pnpkit.language.translator import SHARED_CONTEXTS
from pnpkit.sources.po_syntax import Catalogue, Key, PoEntry
from pnpkit.tools.translate.entries import UNREVIEWED, accepted, distinct, lines_of, with_fuzzy
from pnpkit.tools.translate.extract import Wanted
from pnpkit.tools.translate.header import updated_header
from pnpkit.tools.translate.matching import EarlierTexts
from pnpkit.tools.translate.remarks import Remarks


def merged(
    old: Catalogue, wanted: Sequence[Wanted], code: str, title: str, neighbours: Collection[str] = ()
) -> Catalogue:
    """A changed source keeps its translation, marked fuzzy. One that is gone stays at the end, marked obsolete.

    Entries that refer to one of `neighbours` belong to another game that shares the file, and are left as they are.
    """
    remarks = Remarks((line for item in wanted for line in lines_of(item.note)), neighbours)
    keys = {(item.context, item.source) for item in wanted}
    known = {entry.key: entry for entry in distinct(old.entries)}
    unwanted = [entry for entry in known.values() if entry.key not in keys]
    orphans = [entry for entry in unwanted if not remarks.is_neighbours(entry) and remarks.holds_work(entry)]
    live_first = sorted(orphans, key=lambda entry: (not any(entry.forms), entry.obsolete))
    earlier = EarlierTexts(entry.key for entry in live_first)
    entries, succeeded = [], set[Key]()
    for item in wanted:
        key = item.context, item.source
        origin = key if key in known else earlier.same(key) or earlier.similar(key)
        entry = PoEntry(*key)
        if origin and (origin == key or origin[0] == item.context or any(known[origin].forms)):
            entry = _carried(known[origin], key)
            if _is_succeeded(known[origin], key):
                succeeded.add(origin)
        file = item.file.replace(" ", "_")
        notes = (*lines_of(item.note), *remarks.typed_notes(entry))
        entries.append(replace(entry, notes=notes, references=(file, *remarks.other_references(entry, file))))
    entries += [replace(entry, obsolete=True) for entry in orphans if entry.key not in succeeded]
    if others := [entry for entry in unwanted if remarks.is_neighbours(entry)]:
        entries = sorted([*others, *entries], key=lambda entry: (entry.obsolete, entry.references[:1]))
    return Catalogue(updated_header(old.header, code, title), tuple(entries), old.last_comments)


def _is_succeeded(before: PoEntry, key: Key) -> bool:
    """Whether the new text takes the old one's place. If it only borrows the translation, the old one may return."""
    context, source = key
    if before.context == context and context not in SHARED_CONTEXTS:
        return True
    return not before.obsolete and (before.context == context or before.source == source)


def _carried(before: PoEntry, key: Key) -> PoEntry:
    entry = replace(before, context=key[0], source=key[1], obsolete=False)
    if before.key == key or not any(before.forms):
        return entry
    if before.fuzzy and before.previous_source is not None:
        translated_for = before.previous_context or before.key[0], before.previous_source
    else:
        translated_for = before.key
        entry = accepted(entry)
        if before.fuzzy:
            entry = replace(entry, flags=(*entry.flags, UNREVIEWED))
    if translated_for == key:
        return with_fuzzy(accepted(entry)) if UNREVIEWED in entry.flags else accepted(entry)
    context, source = translated_for
    return replace(
        with_fuzzy(entry), previous_context=context if context not in ("", key[0]) else None, previous_source=source
    )
