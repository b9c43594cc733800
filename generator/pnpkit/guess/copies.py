"""A number of copies that is written after a card's name, as in `Owl (x2)`."""

import re
from collections import Counter
from collections.abc import Sequence

from pnpkit.guess.columns import Column

_COPIES = re.compile(
    r"(?i)(?<=\S)(?: ?[(\[] ?(?:[x×] ?(\d{1,2})|(\d{1,2}) ?(?:[x×]|copies)) ?[)\]]| (?-i:[x×])(\d{1,2}))$"
)
_MULTIPLIES = re.compile(r"(?i)doubl|tripl|multi|dopp|dobl")
_USUAL = range(1, 9)


def copies_in(name: str) -> int | None:
    found = _COPIES.search(name)
    return int(found[1] or found[2] or found[3]) if found else None


def without_copies(name: str) -> str:
    return _COPIES.sub("", name)


def states_copies(names: Column, texts: Sequence[Column]) -> bool:
    """Not if the sign may be a strength or an amount, a card is only its name, or another has that name plain."""
    marked = [row for row, name in enumerate(names.cells) if copies_in(name) is not None]
    plain = list(map(without_copies, names.cells))
    uses = Counter(plain)
    if not texts and len(marked) > max(5, 0.8 * len(plain)) and len(uses) == len(plain):
        return True  # A deck list.
    if any(_MULTIPLIES.search(name) or copies_in(name) not in _USUAL for name in names.texts if _COPIES.search(name)):
        return False
    if not all(names.cells[row].endswith((")", "]")) for row in marked) and len(marked) < 0.8 * len(plain):
        return False
    return bool(marked) and all(uses[plain[row]] == 1 and any(one.cells[row] for one in texts) for row in marked)
