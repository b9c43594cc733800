"""Bring a PO file up to date with the source, and lose no translation."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

import polib

from pnpkit.language.translator import SHARED_CONTEXTS
from pnpkit.tools.translate.extract import Wanted

_ALIKE = 0.6

Key = tuple[str, str]


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt or "", entry.msgid


def set_fuzzy(entry: polib.POEntry, fuzzy: bool) -> None:
    entry.flags = ["fuzzy"] * fuzzy + [flag for flag in entry.flags if flag != "fuzzy"]


def merged(old: polib.POFile, wanted: Sequence[Wanted], code: str, title: str) -> polib.POFile:
    """A changed source keeps its translation, marked fuzzy. One that is gone stays at the end, marked obsolete."""
    new = polib.POFile(wrapwidth=0)
    new.header = old.header
    new.metadata = {"Project-Id-Version": " ".join(title.split()), **old.metadata, "Language": code.replace("-", "_")}
    new.metadata |= {
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    keys = {(item.context, item.source) for item in wanted}
    # Of several entries for one text, the live one wins, and of obsolete ones the latest.
    exact = {key_of(entry): entry for entry in sorted(old, key=lambda entry: (bool(entry.msgstr), not entry.obsolete))}
    orphans = [entry for entry in old if entry.msgstr and key_of(entry) not in keys]
    used: set[int] = set()
    for item in wanted:
        entry = polib.POEntry(
            msgctxt=item.context, msgid=item.source, comment=item.note, occurrences=[(item.file.replace(" ", "_"), "")]
        )
        same = exact.get((item.context, item.source))
        if before := same if same and (same.msgstr or not same.obsolete) else _earlier(item, orphans):
            _carry(before, entry)
            used.add(id(before))
        new.append(entry)
    for entry in old:
        if entry.msgstr and id(entry) not in used:
            entry.obsolete = True
            new.append(entry)
    return new


def _carry(before: polib.POEntry, entry: polib.POEntry) -> None:
    entry.msgstr, entry.tcomment, entry.flags = before.msgstr, before.tcomment, list(before.flags)
    # What the translator last saw. If the source has gone back to that, the translation is good again.
    seen = (before.previous_msgid if before.fuzzy else None) or before.msgid
    if seen != entry.msgid:
        entry.previous_msgid = seen
    if seen != entry.msgid or key_of(before)[0] != entry.msgctxt:
        set_fuzzy(entry, True)
    elif before.msgid != entry.msgid:
        set_fuzzy(entry, False)


def _earlier(item: Wanted, orphans: Iterable[polib.POEntry]) -> polib.POEntry | None:
    """The entry that this text most likely had: under the same id, or with much the same words."""
    field = item.context.rpartition("/")[2]
    best, score = None, _ALIKE
    for entry in orphans:
        context = entry.msgctxt or ""
        if context == item.context and context not in SHARED_CONTEXTS:
            likeness = 3.0 - entry.obsolete
        elif context.rpartition("/")[2] == field:
            matcher = SequenceMatcher(None, entry.msgid, item.source, autojunk=False)
            likeness = matcher.ratio() if matcher.real_quick_ratio() > score and matcher.quick_ratio() > score else 0
        else:
            continue
        if likeness > score:
            best, score = entry, likeness
    return best
