"""Tables that stand side by side on a sheet, each under its own header."""

from itertools import groupby

from msgspec.structs import replace

from pnpkit.sources.tables.grid import Grid, Row
from pnpkit.sources.tables.headers import field_key, find_header, is_header_word, known

_FEW_ROWS = 4
_SIDES = frozenset(("front", "back", "top", "bottom", "left", "right", "recto", "verso"))


def tables_abreast(grid: Grid) -> list[tuple[str, Grid]]:
    """Each with the heading above it, if it has one. There are none unless they share most of their headers."""
    at = find_header(grid.rows) if grid.rows else 0
    if len(grid.rows) < at + _FEW_ROWS:
        return []
    header = list(map(field_key, grid.rows[at].cells))
    spans = _between_gaps(header, grid.rows[at:]) or _repeats(header, grid.rows[at:])
    above = grid.rows[at - 1].cells if at else []
    headings = [next(filter(None, above[span.start : span.stop]), "") for span in spans]
    tables = [_part(grid, grid.rows[at:], span) for span in spans]
    if _SIDES.intersection(" ".join(headings).lower().split()) or any(len(one.rows) < _FEW_ROWS for one in tables):
        return []
    return list(zip(headings, tables, strict=True))


def _between_gaps(header: list[str], rows: list[Row]) -> list[range]:
    used = {place for row in rows for place, cell in enumerate(row.cells) if cell}
    runs = [list(run) for is_used, run in groupby(range(max(used) + 1), used.__contains__) if is_used]
    spans = [range(run[0], run[-1] + 1) for run in runs]
    first, *others = ({*header[span.start : span.stop]} - {""} for span in spans)
    has_names = any(map(is_header_word, first))
    alike = [
        span
        for span, keys in zip(spans[1:], others, strict=True)
        if header[span.start : span.start + 1] == header[spans[0].start : spans[0].start + 1]
        and len(keys & first) * 2 > max(len(keys), len(first), 3 if has_names else 5)
    ]
    return [spans[0], *alike] if alike and len(alike) == len(others) else []


def _repeats(header: list[str], rows: list[Row]) -> list[range]:
    """With no gap, the whole header must come again, over lists that differ in length."""
    width = header.index(header[0], 1) if header[0] in header[1:] else 0
    if width < 2 or header != header[:width] * (len(header) // width) or known(rows[0]) < 2:
        return []
    spans = [range(start, start + width) for start in range(0, len(header), width)]
    filled = [[any(row.cells[span.start : span.stop]) for row in rows] for span in spans]
    are_runs = all(all(flags[: sum(flags)]) for flags in filled)
    return spans if are_runs and len(set(map(sum, filled))) > 1 else []


def _part(grid: Grid, rows: list[Row], span: range) -> Grid:
    own = []
    for row in rows:
        cells = row.cells[span.start : span.stop]
        while cells and not cells[-1]:
            cells.pop()
        own += [Row(row.line, cells)] if cells else []
    elsewhere = {fault for column, faults in grid.cell_faults.items() if column not in span for fault in faults}
    return replace(
        grid,
        rows=own,
        faults=[fault for fault in grid.faults if fault not in elsewhere],
        cell_faults={column - span.start: faults for column, faults in grid.cell_faults.items() if column in span},
        unseen={(line, column - span.start): text for (line, column), text in grid.unseen.items() if column in span},
        styled={(line, column - span.start): text for (line, column), text in grid.styled.items() if column in span},
    )
