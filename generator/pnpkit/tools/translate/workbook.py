"""Send a translation out as an Excel workbook, and take it back."""

import re
from io import BytesIO
from pathlib import Path
from zlib import crc32

import polib

from pnpkit.language.locale import Locale
from pnpkit.language.translator import SHARED_CONTEXTS
from pnpkit.problems import CallError, GameError, Problem, Where, has_errors, refusal
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.tables.grid import tidy
from pnpkit.sources.workbooks.workbook import read_workbook
from pnpkit.tools.translate.merge import key_of, set_fuzzy

# Each column's header and width. `Sent` is hidden: it lets the way back tell the language, and which cells
# the translator changed.
_COLUMNS = (
    ("Id", 26),
    ("Source", 55),
    ("Translation", 55),
    ("Review", 9),
    ("Previous source", 30),
    ("Notes", 60),
    ("Sent: {}", 10),
)
_ESCAPED = re.compile(r"[\x00-\x08\x0b-\x1f]|_(?=x[0-9A-Fa-f]{4}_)")


def as_workbook(catalogue: polib.POFile, code: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Translation", "C2"
    rows = [
        (*key_of(e), e.msgstr, "yes" if e.fuzzy else "", e.previous_msgid or "", e.comment, _mark(e.msgstr))
        for e in catalogue
        if not e.obsolete
    ]
    headers, rtl = tuple(header.format(code) for header, _ in _COLUMNS), Locale(code).rtl
    for line, row in enumerate([headers, *rows], 1):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(line, column, _ESCAPED.sub(lambda found: f"_x{ord(found[0]):04X}_", text))
            # As text, and formatted as text, "-s" or "=1" is no formula even after the cell is edited.
            cell.data_type, cell.number_format = "s", "@"
            cell.alignment = Alignment(wrap_text=True, vertical="top", readingOrder=2 if rtl and column == 3 else 0)
            cell.font = Font(bold=line == 1, color="000000" if column in (2, 3, 4) else "666666")
        if line > 1 and (row[3] or not row[2]):
            sheet.cell(line, 3).fill = PatternFill("solid", fgColor="FFF3CF")
    for letter, (_, width) in zip("ABCDEFG", _COLUMNS, strict=True):
        sheet.column_dimensions[letter].width = width
    sheet.column_dimensions["G"].hidden = True
    book.save(buffer := BytesIO())
    return buffer.getvalue()


def take_back(catalogue: polib.POFile, path: Path, code: str) -> int:
    """Put a workbook's translations into an up-to-date catalogue. Gives the number that changed."""
    live = {(entry.msgctxt or "", tidy(entry.msgid)): entry for entry in catalogue if not entry.obsolete}
    by_id = {context: entry for (context, _), entry in live.items() if context not in SHARED_CONTEXTS}
    changed = 0
    for row in _rows(path, code):
        context, source, text = row["id"], row["source"], row["translation"]
        entry, edited = live.get((context, source)), _mark(text) != row.get("sent")
        if not text:
            continue
        if entry and (
            edited or not entry.msgstr or (entry.fuzzy and not row.get("review") and tidy(entry.msgstr) == text)
        ):
            changed += _set(entry, text, row.get("sent", ""), previous=None)
        elif not entry and edited:
            # The source has changed since the workbook went out.
            near = by_id.get(context)
            if near and (near.fuzzy or not near.msgstr):
                changed += _set(near, text, row.get("sent", ""), previous=source)
            elif not any(key_of(old) == (context, source) and old.msgstr == text for old in catalogue):
                catalogue.append(polib.POEntry(msgctxt=context, msgid=source, msgstr=text, obsolete=True))
    return changed


def _set(entry: polib.POEntry, text: str, sent: str, previous: str | None) -> bool:
    before = entry.msgstr, entry.fuzzy
    if entry.msgstr and tidy(entry.msgstr) != text and _mark(entry.msgstr) != sent:
        # The PO file was edited too while the workbook was out.
        entry.tcomment = f"{entry.tcomment}\nReplaced from a workbook: {entry.msgstr}".strip()
    entry.msgstr, entry.previous_msgid = text, previous
    set_fuzzy(entry, previous is not None)
    return before != (entry.msgstr, entry.fuzzy)


def _rows(path: Path, code: str) -> list[dict[str, str]]:
    problems: list[Problem] = []
    grid = read_workbook(Folder(path.resolve().parent).read(path), shown(path), None, problems)
    if has_errors(grid.faults):
        raise GameError(grid.faults)
    headers = [cell.lower() for cell in grid.rows[0].cells] if grid.rows else []
    if not {"id", "source", "translation"} <= set(headers):
        hint = "use a workbook from --to-xlsx, and keep its first row"
        raise refusal(
            "no-header", Where(shown(path), 1), "the columns Id, Source and Translation are not all here", hint
        )
    for index, header in enumerate(headers):
        if header.startswith("sent: "):
            headers[index], language = header.split(": ", 1)
            if code.lower().partition("-")[0] != language.partition("-")[0]:
                raise CallError(f"'{shown(path)}' holds the '{language}' translation, and not '{code}'")
    return [dict.fromkeys(headers, "") | dict(zip(headers, row.cells, strict=False)) for row in grid.rows[1:]]


def _mark(text: str) -> str:
    return f"#{crc32(tidy(text).encode()):08x}"
