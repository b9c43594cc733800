"""Tables that stand one below another on a sheet, each under its own header."""

from itertools import pairwise

from msgspec.structs import replace

from pnpkit.problems import Where, refusal
from pnpkit.sources.tables.abreast import tables_abreast
from pnpkit.sources.tables.grid import Grid, Row
from pnpkit.sources.tables.headers import filled, is_header_word, is_number

_LONGEST_HEADER = 40


def stacked_tables(grid: Grid) -> list[tuple[str, Grid]]:
    """Each with the heading above it, if it has one. A header that is only repeated starts no new table."""
    starts: list[int] = []
    for index, row in enumerate(grid.rows):
        if _is_header(row) and (not starts or _is_another(row, grid.rows[starts[-1]], grid.rows[index - 1])):
            starts.append(index)
    if len(starts) < 2 or starts[0] > 5:
        return [("", grid)]
    tops = [start - (start > 0 and filled(grid.rows[start - 1]) == 1) for start in starts]
    tables = []
    for start, (top, end) in zip(starts, pairwise([*tops, len(grid.rows)]), strict=True):
        rows = grid.rows[start:end]
        lines = range(rows[0].line, rows[-1].line + 1)
        faults = [fault for fault in grid.faults if fault.where.line in lines]
        in_cells = {column: [f for f in each if f.where.line in lines] for column, each in grid.cell_faults.items()}
        heading = grid.rows[top].cells[-1] if top < start else ""
        tables.append((heading, replace(grid, rows=rows, faults=faults, cell_faults=in_cells)))
    return tables if all(len(table.rows) > 1 for _, table in tables) else [("", grid)]


def stacked_table(grid: Grid, number: int, where: Where) -> Grid:
    tables = stacked_tables(grid)
    tables = tables if len(tables) > 1 else tables_abreast(grid) or tables
    if number > len(tables):
        message = f"{grid.budget.file} has no table {number} here"
        raise refusal("unknown-name", where, message, f"write a number from 1 to {len(tables)}")
    return tables[number - 1][1]


def _is_header(row: Row) -> bool:
    cells = list(filter(None, row.cells))
    if len(cells) < 2 or any(len(cell) > _LONGEST_HEADER or is_number(cell) for cell in cells):
        return False
    return any(is_header_word(cell) or is_header_word(cell.partition(" ")[0]) for cell in cells)


def _is_another(row: Row, header: Row, above: Row) -> bool:
    shared = set(header.cells).intersection(row.cells) - {""}
    is_apart = row.line > above.line + 1 + sum(cell.count("\n") for cell in above.cells if above.width)
    is_sure = (is_apart or filled(above) == 1) and any(map(is_header_word, row.cells))
    return row.cells != header.cells and (len(shared) > 1 or is_sure) and len(set(row.cells)) * 2 > len(row.cells)
