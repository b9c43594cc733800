"""Write a catalogue as a PO file, in UTF-8."""

import re
from collections.abc import Iterator

from pnpkit.sources.po_syntax import LETTER_ESCAPES, Catalogue, PoEntry

_ESCAPES = str.maketrans(
    {chr(code): f"\\{code:03o}" for code in (*range(32), 127)}
    | {character: f"\\{letter}" for letter, character in LETTER_ESCAPES.items()}
)


def as_po(catalogue: Catalogue) -> bytes:
    entries = (catalogue.header, *catalogue.entries)
    blocks = ["\n".join(_lines(entry)) for entry in entries if entry]
    if catalogue.last_comments:
        blocks.append("\n".join(f"#{comment}" for comment in catalogue.last_comments))
    return ("\n\n".join(blocks) + "\n").encode()


def _lines(entry: PoEntry) -> Iterator[str]:
    yield from (f"#{comment}" for comment in entry.comments)
    yield from (f"#. {note}".rstrip(" ") for note in entry.notes)
    yield from (f"#: {reference}".rstrip(" ") for reference in entry.references)
    if entry.flags:
        yield "#, " + ", ".join(entry.flags)
    prefix, previous_prefix = ("#~ ", "#~| ") if entry.obsolete else ("", "#| ")
    yield from _field(previous_prefix, "msgctxt", entry.previous_context)
    yield from _field(previous_prefix, "msgid", entry.previous_source)
    yield from _field(previous_prefix, "msgid_plural", entry.previous_plural)
    yield from _field(prefix, "msgctxt", entry.context)
    yield from _field(prefix, "msgid", entry.source)
    yield from _field(prefix, "msgid_plural", entry.plural)
    for index, form in enumerate(entry.forms):
        yield from _field(prefix, "msgstr" if entry.plural is None else f"msgstr[{index}]", form)


def _field(prefix: str, keyword: str, text: str | None) -> Iterator[str]:
    if text is None:
        return
    strings = [f'"{line.translate(_ESCAPES)}"' for line in re.findall(r"[^\n]*\n|[^\n]+", text)]
    if len(strings) == 1:
        yield f"{prefix}{keyword} {strings[0]}"
    else:
        yield f'{prefix}{keyword} ""'
        yield from (prefix + string for string in strings)
