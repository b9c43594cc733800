"""Write a new workbook for a translator, or bring theirs up to date."""

from collections.abc import Sequence
from io import BytesIO

from pnpkit.language.locale import Locale
from pnpkit.sources.po_syntax import PoEntry
from pnpkit.tools.translate.workbook.editing import SheetEditor
from pnpkit.tools.translate.workbook.reading import Returned
from pnpkit.tools.translate.workbook.rows import (
    COLUMNS,
    ID,
    REMOVED,
    REVIEW,
    SENT,
    SHEET,
    SOURCE,
    TO_REVIEW,
    TRANSLATION,
    MatchedRow,
    SheetRow,
    cells_of,
    checksum,
    escaped,
    sent_cell,
)

_WIDTHS = {"A": 26, "B": 55, "C": 55, "D": 9, "E": 30, "F": 60, "G": 10}
_TO_DO = f'AND($A2<>"",$D2<>"{REMOVED}",OR($C2="",$D2="{TO_REVIEW}"))'


def new_workbook(entries: Sequence[PoEntry], code: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.formatting.rule import Rule
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.styles.differential import DifferentialStyle

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = SHEET, "C2"
    headers = {column: column for column in COLUMNS} | {SENT: f"{SENT}: {code}"}
    rows, rtl = [headers, *map(cells_of, entries)], Locale(code).rtl
    for place, column in enumerate(COLUMNS, 1):
        alignment = Alignment(wrap_text=column != SENT, vertical="top")
        alignment.readingOrder = 2 if rtl and column == TRANSLATION else 0
        colour = "000000" if column in (SOURCE, TRANSLATION, REVIEW) else "666666"
        bold, plain = (Font("Calibri", 11, bold=weight, color=colour) for weight in (True, False))
        for line, row in enumerate(rows, 1):
            cell = sheet.cell(line, place, escaped(row[column]))
            # As text, and formatted as text, "-s" or "=1" is no formula even after the cell is edited.
            cell.data_type, cell.number_format = "s", "@"
            cell.alignment, cell.font = alignment, bold if line == 1 else plain
    # A rule, so that the tint follows the work and a later update need not touch any cell's format.
    tint = DifferentialStyle(fill=PatternFill("solid", bgColor="FFF3CF"))
    sheet.conditional_formatting.add("C2:C1048576", Rule("expression", dxf=tint, formula=[_TO_DO]))
    for letter, width in _WIDTHS.items():
        sheet.column_dimensions[letter].width = width
    sheet.column_dimensions["G"].hidden = True
    book.save(buffer := BytesIO())
    return buffer.getvalue()


def refreshed_workbook(returned: Returned, entries: Sequence[PoEntry], pairs: Sequence[MatchedRow]) -> bytes:
    """No row moves, so comments, formats and formulas stay with their rows. New texts go at the end."""
    editor = SheetEditor(returned.data, returned.file, returned.sheet)
    rows = {pair.key: pair.row for pair in pairs}
    last_line = returned.last_line
    for entry in entries:
        if row := rows.get(entry.key):
            _refresh(editor, returned, row, cells_of(entry))
            continue
        last_line += 1
        model = returned.rows[-1].line if returned.rows else None
        for column, text in cells_of(entry).items():
            if column in returned.places:
                editor.write(last_line, returned.places[column], escaped(text), formatted_like=model)
    used = {row.line for row in rows.values()}
    for row in returned.rows:
        if row.line not in used and REVIEW in returned.places and not row.is_typed(REVIEW):
            editor.write(row.line, returned.places[REVIEW], REMOVED)
    return editor.saved()


def _refresh(editor: SheetEditor, returned: Returned, row: SheetRow, fresh: dict[str, str]) -> None:
    """A typed translation is safe in the catalogue. Anything else that a person typed has only this cell."""
    sent = dict(fresh)
    for column, place in returned.places.items():
        if column == SENT or checksum(row.cells[column]) == checksum(fresh[column]):
            continue
        if column in (TRANSLATION, REVIEW) and editor.has_formula(row.line, place):
            sent[column] = row.cells[column]
        elif column in (ID, TRANSLATION) or not row.is_typed(column):
            editor.write(row.line, place, escaped(fresh[column]))
    if SENT in returned.places and row.cells[SENT] != sent_cell(sent):
        editor.write(row.line, returned.places[SENT], sent_cell(sent))
