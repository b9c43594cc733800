"""Kinds that a sheet states once, above or beside the first card of each."""

from collections.abc import Sequence

from pnpkit.guess import words
from pnpkit.guess.columns import Column

_FEW_ROWS = 6


def heading_column(columns: Sequence[Column]) -> Column | None:
    """The one in which a few rows, from the first on, have a short text and nothing else."""
    rows = list(zip(*(column.cells for column in columns), strict=True))
    filled = [[column for column, cell in zip(columns, row, strict=True) if cell] for row in rows]
    if len(rows) < _FEW_ROWS or len(filled[0]) != 1:
        return None
    [column] = filled[0]
    lone = [row for row, cells in enumerate(filled) if cells == [column]]
    are_headings = all(len(column.cells[row]) <= 40 and not column.cells[row].isdigit() for row in lone)
    have_cards = sum(len(filled[row + 1]) > 1 for row in lone if row + 1 < len(rows)) > 0.7 * len(lone)
    return column if are_headings and have_cards and 1 < len(lone) <= len(rows) / 3 else None


def filled_down(columns: Sequence[Column]) -> Column | None:
    """The first column, if it names a few different kinds, from the first row on, beside one that is full."""
    if len(columns) < 2 or not columns[0].cells[0] or not columns[1].is_full:
        return None
    first = columns[0]
    is_sparse = 1 < first.kinds == len(first.texts) <= len(first.cells) / 3
    are_kinds = first.is_wordy and first.longest <= 40 and not (first.names_images or first.is_called(words.TITLE))
    return first if is_sparse and are_kinds else None


def carried(cells: Sequence[str]) -> list[str]:
    """With each blank as the cell above it."""
    whole: list[str] = []
    for cell in cells:
        whole.append(cell or (whole[-1] if whole else cell))
    return whole
