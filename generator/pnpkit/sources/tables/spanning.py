"""A table in which each card takes several rows that share its id, one for each of its values."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from pnpkit.problems import Where, refusal
from pnpkit.sources.tables.headers import COUNT_KEYS, field_key, is_number
from pnpkit.sources.tables.table import CardList
from pnpkit.sources.values import Fields, Scalar, readable

_ID = re.compile(r"(?i:(?:.*[ _-])?id)|.*[a-z]I[dD]")
_FEW_CARDS, _MOST_ROWS, _LONGEST_LABEL = 4, 16, 60

Run = list[Fields]


def spans_rows(table: CardList) -> bool:
    """Whether every card has as many rows, which a column labels alike, and only one other tells apart."""
    runs = _runs(table)
    if len(runs) < _FEW_CARDS or len({len(run) for run in runs}) > 1 or not 2 < len(runs[0]) <= _MOST_ROWS:
        return False
    differing = _differing(table, runs)
    values = [key for key in differing if not _is_repeated(key, runs)]
    has_own_copies = any(key in COUNT_KEYS for key in table.headers)
    return len(values) == 1 and not has_own_copies and _label_key(differing, runs) is not None


def by_id(table: CardList, where: Where) -> CardList:
    """A row for each card. Each of its rows' labels becomes a column, in the place of all that tell the rows apart."""
    runs = _runs(table)
    differing = _differing(table, runs)
    label = _label_key(differing, runs)
    if label is None:
        hint = "give each card's rows one id, and name each row in a column such as 'stat'; or remove 'each_card:'"
        raise refusal("value", where, "the table's rows are not grouped by id and labelled", hint)
    values = [key for key in differing if key != label and not _is_repeated(key, runs)]
    headers = {key: header for key, header in table.headers.items() if key not in differing}
    shared, cards = list(headers), []
    for run in runs:
        card = Fields(((key, run[0][key]) for key in shared if key in run[0]), run[0].where)
        for row in run:
            name = Scalar(readable(row.get(label)), row.where)
            key = field_key(name) if field_key(name) not in shared else f"{field_key(name)} 2"
            headers.setdefault(key, name)
            texts = (readable(card.get(key)), *(readable(row.get(value)) for value in values))
            card[key] = Scalar("\n".join(filter(None, texts)), row.where)
        cards.append(card)
    return replace(table, headers=headers, rows=cards)


def _runs(table: CardList) -> list[Run]:
    key = next((key for key, header in table.headers.items() if _ID.fullmatch(header)), None)
    runs = [(name, list(run)) for name, run in groupby(table.rows, lambda row: readable(row.get(key or "")))]
    return [run for _, run in runs] if key and len(dict(runs)) == len(runs) else []


def _differing(table: CardList, runs: Sequence[Run]) -> list[str]:
    return [key for key in table.headers if any(len(set(_cells(key, run))) > 1 for run in runs)]


def _cells(key: str, run: Run) -> tuple[str, ...]:
    return tuple(readable(row.get(key)) for row in run)


def _is_repeated(key: str, runs: Sequence[Run]) -> bool:
    """Nearly every card has the same cells there."""
    return max(Counter(tuple(sorted(_cells(key, run))) for run in runs).values(), default=0) > 0.8 * len(runs)


def _label_key(keys: Sequence[str], runs: Sequence[Run]) -> str | None:
    """The first column of words that differ within each card, and come again on the others."""
    for key in keys:
        labels = {cell for run in runs for cell in _cells(key, run)}
        are_words = all(label and len(label) <= _LONGEST_LABEL and not is_number(label) for label in labels)
        are_apart = all(len(set(_cells(key, run))) == len(run) for run in runs)
        if are_words and are_apart and len(labels) <= 2 * max(map(len, runs)):
            return key
    return None
