"""Find the translation in a workbook that has come back, among whatever the translator added."""

import re
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from pnpkit.problems import CallError, GameError, Where, refusal
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.tables.grid import Grid, Row, column_name
from pnpkit.sources.workbooks.archive import Archive
from pnpkit.sources.workbooks.ods import ods_sheets
from pnpkit.sources.workbooks.xlsx import xlsx_sheets
from pnpkit.tools.translate.workbook.rows import COLUMNS, ID, SENT, SHEET, SOURCE, TRANSLATION, SheetRow

_NEEDED = (ID, SOURCE, TRANSLATION)


class Returned(Struct, frozen=True):
    """`places` has the index of each of COLUMNS that is still there. `last_line` is the last that holds anything."""

    data: bytes
    file: str
    is_xlsx: bool
    sheet: str
    places: Mapping[str, int]
    rows: tuple[SheetRow, ...]
    last_line: int


def read_returned(path: Path, code: str) -> Returned:
    data, file = Folder(path.resolve().parent).read(path), shown(path)
    archive = Archive(data, file)
    is_xlsx = "content.xml" not in archive.parts
    sheets = xlsx_sheets(archive) if is_xlsx else ods_sheets(archive)
    for sheet in sorted(sheets, key=lambda sheet: (sheet.name != SHEET, sheet.hidden)):
        grid = sheet.read()
        if header := next(filter(_is_header, grid.rows), None):
            places = _places(header, code, file)
            _require_results(grid, header, places)
            rows = (SheetRow(row.line, _cells(row, places)) for row in grid.rows if row.line > header.line)
            # A row with no id or no source is the translator's own, such as a heading.
            ours = tuple(row for row in rows if row.cells[ID] and (row.cells[SOURCE] or row.sent(SOURCE)))
            return Returned(data, file, is_xlsx, sheet.name, places, ours, grid.rows[-1].line)
    hint = "use a workbook from --to-xlsx, and keep its first row"
    raise refusal("no-header", Where(file, 1), "the columns Id, Source and Translation are not all here", hint)


def _is_header(row: Row) -> bool:
    return {column.lower() for column in _NEEDED} <= {cell.lower() for cell in row.cells}


def _places(header: Row, code: str, file: str) -> dict[str, int]:
    names = [cell.lower() for cell in header.cells]
    for index, name in enumerate(names):
        if name.startswith("sent: "):
            names[index], language = name.split(": ", 1)
            if code.lower().partition("-")[0] != language.partition("-")[0]:
                raise CallError(f"'{file}' holds the '{language}' translation, and not '{code}'")
        elif name == SENT.lower():
            names[index] = ""
    for column in _NEEDED:
        if names.count(column.lower()) > 1:
            message = f"two columns are named '{column}'"
            raise refusal("repeated-key", Where(file, header.line), message, "rename the one that you added")
    # Of two columns named Notes or Review, either may be the translator's, so both are left alone.
    return {column: names.index(column.lower()) for column in COLUMNS if names.count(column.lower()) == 1}


def _require_results(grid: Grid, header: Row, places: Mapping[str, int]) -> None:
    """A broken formula matters in the translation, and not in a column that the translator added."""
    cell = re.compile(rf"\bcell (?:{'|'.join(column_name(places[column]) for column in _NEEDED)})\d")
    errors = [fault for fault in grid.faults if fault.severity == "error" and fault.where.line > header.line]
    if ours := [fault for fault in errors if cell.search(fault.message)]:
        raise GameError(ours)


def _cells(row: Row, places: Mapping[str, int]) -> dict[str, str]:
    filled = {column: row.cells[place] for column, place in places.items() if place < len(row.cells)}
    return dict.fromkeys(COLUMNS, "") | filled
