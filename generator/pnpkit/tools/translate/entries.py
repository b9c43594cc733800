"""Changes to single entries that lose nothing a person typed."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from pnpkit.sources.po_syntax import Key, PoEntry

# Marks an entry that was fuzzy before its source changed, and so stays fuzzy if the source changes back.
UNREVIEWED = "unreviewed"


def lines_of(text: str) -> list[str]:
    """Only these end a line of a PO file, though `splitlines` knows more."""
    return [line.rstrip(" \t\f\v") for line in re.split(r"\r\n|[\r\n]", text)] if text else []


def with_fuzzy(entry: PoEntry) -> PoEntry:
    return entry if entry.fuzzy else replace(entry, flags=("fuzzy", *entry.flags))


def accepted(entry: PoEntry) -> PoEntry:
    flags = tuple(flag for flag in entry.flags if flag not in ("fuzzy", UNREVIEWED))
    return replace(entry, flags=flags, previous_context=None, previous_source=None, previous_plural=None)


def with_comment(entry: PoEntry, comment: str) -> PoEntry:
    lines = tuple(f" {line}".rstrip(" ") for line in lines_of(comment))
    if all(line in entry.comments for line in lines):
        return entry
    return replace(entry, comments=(*entry.comments, *lines))


def distinct(entries: Iterable[PoEntry]) -> list[PoEntry]:
    """One entry for each key, as gettext demands even of obsolete ones. The others' words become its comments."""
    twins: dict[Key, list[PoEntry]] = {}
    for entry in entries:
        twins.setdefault(entry.key, []).append(entry)
    return [group[0] if len(group) == 1 else _folded(group) for group in twins.values()]


def _folded(twins: list[PoEntry]) -> PoEntry:
    # A translated entry wins, then a live one, then the latest.
    *others, kept = sorted(twins, key=lambda entry: (any(entry.forms), not entry.obsolete))
    for other in others:
        kept = replace(
            kept,
            obsolete=kept.obsolete and other.obsolete,
            comments=_joined(kept.comments, other.comments),
            notes=_joined(kept.notes, other.notes),
            references=_joined(kept.references, other.references),
            flags=_joined(kept.flags, tuple(flag for flag in other.flags if flag != "fuzzy")),
        )
        if other.plural not in (None, kept.plural):
            kept = with_comment(kept, f"Plural: {other.plural}")
        for form in other.forms:
            if form and form not in kept.forms:
                kept = with_comment(kept, f"Also translated as: {form}")
    return kept


def _joined(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return (*first, *(line for line in second if line not in first))
