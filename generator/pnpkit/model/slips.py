"""Card keys that are likely misspelt. Any key is a legal field, so each is only a warning."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from operator import eq

from pnpkit.problems import Problem, excerpt, warning
from pnpkit.sources.cards import CardList
from pnpkit.sources.tables.headers import COUNT_KEYS
from pnpkit.sources.values import Fields, readable

_SERIES = re.compile(r"[ _-]?\d+$|[ _-]\w$")
_MOST_KEYS = 100


def misspelt_keys(table: CardList, usual: Iterable[str] = (), sure: Sequence[str] = ()) -> Iterator[Problem]:
    """`usual` holds the keys of cards elsewhere in the deck, and `sure` those that are known to be meant."""
    used = Counter(key for row in table.rows for key in row)
    used.update(dict.fromkeys(usual, 1000))
    commonest = used.most_common(_MOST_KEYS)
    for key, _ in commonest:
        rows = [row for row in table.rows if key in row] if key in table.headers and key not in sure else []
        commoner = (other for other, count in commonest if count >= 2 * used[key] and _is_slip(key, other))
        for meant in (*_reserved(key, rows), *commoner):
            if rows and not any(meant in row for row in rows):
                message = f"'{excerpt(key)}' is read as a field of its own: did you mean '{meant}'?"
                yield warning(
                    "unknown-key", table.headers[key].where, message, "correct it, or give it a less alike name"
                )
                break


def _reserved(key: str, rows: Sequence[Fields]) -> list[str]:
    """A slip for one of these has only its letters, unlike `counter` or `stage`."""
    names = [name for name in ("tags", *COUNT_KEYS) if key != name and set(key) <= set(name) and _is_slip(key, name)]
    return [name for name in names if name == "tags" or any(readable(row[key]).isdigit() for row in rows)]


def _is_slip(key: str, meant: str) -> bool:
    """Letters out of order, or one that is added, lost or wrong. `wealth` is no `health`, nor `side b` a `side a`."""
    if len(key) > 40 or len(meant) < 4 or key[0] != meant[0] or _SERIES.sub("", key) == _SERIES.sub("", meant):
        return False
    same = sum(takewhile(bool, map(eq, key, meant)))
    ours, theirs = key[same:], meant[same:]
    return sorted(ours) == sorted(theirs) or ours[1:] in (theirs, theirs[1:]) or ours == theirs[1:]
