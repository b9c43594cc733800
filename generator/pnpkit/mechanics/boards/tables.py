"""Read a map's cells, places and links, from a file or from game.yaml itself."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from pnpkit import limits
from pnpkit.mechanics.boards.kinds import BLANK
from pnpkit.model.schema import Json, ReadContext, Spec
from pnpkit.problems import GameError, Problem, Where, refusal
from pnpkit.sources.cards import card_list, read_cards
from pnpkit.sources.encoding import decode
from pnpkit.sources.files import shown
from pnpkit.sources.structured.yamlfile import read_yaml
from pnpkit.sources.tables.grid import column_name, tidy
from pnpkit.sources.values import Fields, Items, Scalar, Value

_SEPARATORS = ",;\t"
_COLUMNS_BY_ROWS = re.compile(r"(\d{1,6}) *[x×] *(\d{1,6})")


class CellsSpec(Spec, frozen=True):
    """Reads as a list of rows, each a list of cells or one text. A file that can't be read gives no rows."""

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        try:
            if not isinstance(value, Scalar) or "\n" in value:
                rows = _rows(value)
            elif grid := _COLUMNS_BY_ROWS.fullmatch(value):
                rows = _blank_rows(int(grid[1]), int(grid[2]), value.where)
            else:
                rows = _rows_in_file(value, reading)
                _refuse_headings(rows)
            if not any(rows):
                raise refusal("empty", value.where, "the map has no cells", "type a code, such as F, in each cell")
        except GameError as failure:
            reading.problems.extend(failure.problems)
            return Items((), value.where)
        return Items(rows, value.where)

    def json(self) -> Json:
        return {"type": ["string", "array"]}


class TableSpec(Spec, frozen=True):
    """Reads as a list of mappings. A file that can't be read gives none."""

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        try:
            if not isinstance(value, Scalar):
                return Items(card_list(value, reading.problems).rows, value.where)
            path, sheet = _file_and_sheet(value, reading)
            return Items(_table_in_file(path, sheet, reading), value.where)
        except GameError as failure:
            reading.problems.extend(failure.problems)
            return Items((), value.where)

    def json(self) -> Json:
        return {"type": ["string", "array", "object"]}


def _table_in_file(path: Path, sheet: Scalar | None, reading: ReadContext) -> list[Fields]:
    """A header with none of a card's words is in no doubt here, since the map asks for its columns by name."""
    problems: list[Problem] = []
    table = read_cards(reading.folder, path, problems, sheet=sheet)
    headers = {label.where for label in table.headers.values()}
    reading.problems.extend(each for each in problems if not (each.code == "no-header" and each.where in headers))
    return table.rows


def _file_and_sheet(name: Scalar, reading: ReadContext) -> tuple[Path, Scalar | None]:
    """`map.xlsx#Roads` is a workbook's sheet."""
    file, _, sheet = name.partition("#")
    if not sheet or reading.folder.look(name):
        return reading.folder.find(name), None
    return reading.folder.find(Scalar(file, name.where)), Scalar(sheet, name.where)


def _blank_rows(columns: int, rows: int, where: Where) -> list[Value]:
    if columns * rows > limits.MAP_CELLS:
        raise refusal("limit", where, f"the map has more than the limit of {limits.MAP_CELLS:,} cells", "split it")
    return [Items([Scalar(BLANK, where)] * columns, where)] * rows


def _refuse_headings(rows: list[Value]) -> None:
    """Letters or numbers that count along both the top and the left would print as cells, and shift all the rest."""
    table = [row for row in rows if isinstance(row, Items) and row]
    if len(table) < 3 or len(table[0]) < 3:
        return
    if _counts_up(table[0][1:]) and _counts_up([row[0] for row in table[1:]]):
        message = "the first row and column are headings, and would print as cells"
        raise refusal("value", table[0].where, message, "delete them: pnpkit numbers the cells itself")


def _counts_up(cells: list[Value]) -> bool:
    """Whether they run A, B, C, or 1, 2, 3, or 0, 1, 2."""
    texts = [str(cell).upper().lstrip("0") or "0" for cell in cells]
    places = range(len(texts))
    return texts in ([column_name(n) for n in places], [str(n + 1) for n in places], [str(n) for n in places])


def _rows(value: Value) -> list[Value]:
    if isinstance(value, Scalar):
        file, line, _ = value.where
        return [Scalar(text, Where(file, line + index)) for index, text in enumerate(value.splitlines(), 1)]
    rows: list[Value] = list(value) if isinstance(value, Items) else [value]
    for row in rows:
        if isinstance(row, Fields) or (isinstance(row, Items) and not all(isinstance(cell, Scalar) for cell in row)):
            hint = 'write each row like "- F F . W", and put a cell that has a label in quotes'
            raise refusal("value", row.where, "this is not a row of cells", hint)
    return rows


def _rows_in_file(name: Scalar, reading: ReadContext) -> list[Value]:
    path, sheet = _file_and_sheet(name, reading)
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        return _rows(read_yaml(reading.folder, path, reading.problems))
    data, file = reading.folder.read(path, limits.TEXT_FILE_BYTES), shown(path)
    if data.startswith(b"PK\x03\x04"):
        return _rows_in_workbook(data, file, sheet, reading)
    if b"\0\0\0" in data[:4096]:
        raise refusal("file-type", name.where, f"'{name}' is not a table", "save the map as .xlsx or CSV")
    return list(_rows_in_text(decode(data, file, reading.problems, None), file))


def _rows_in_workbook(data: bytes, file: str, sheet: Scalar | None, reading: ReadContext) -> list[Value]:
    from pnpkit.sources.workbooks.workbook import Workbook

    grid = Workbook(data, file).named(sheet or Scalar("1", Where(file))).read()
    reading.problems.extend(grid.faults)
    filled = {row.line: row.cells for row in grid.rows}
    return [_cells(filled.get(line, []), file, line) for line in range(1, max(filled, default=0) + 1)]


def _rows_in_text(text: str, file: str) -> Iterator[Value]:
    """A map has no header to tell its separator by, and its empty rows count."""
    separator = max(_SEPARATORS, key=text.count)
    if separator not in text:
        yield from _rows(Scalar(text, Where(file)))
        return
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield _cells([tidy(cell) for cell in cells], file, line)
            line = reader.line_num + 1
    except csv.Error:
        raise refusal(
            "syntax", Where(file, line), "this row can't be read", "look for a quote that is not closed"
        ) from None


def _cells(texts: list[str], file: str, line: int) -> Items:
    while texts and not texts[-1]:
        texts = texts[:-1]
    return Items((Scalar(text, Where(file, line, column)) for column, text in enumerate(texts, 1)), Where(file, line))
