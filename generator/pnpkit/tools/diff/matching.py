"""Pair the cards of two versions by what they say, so that renamed and same-named cards find their earlier selves."""

from collections import Counter
from collections.abc import Callable, Hashable
from difflib import SequenceMatcher
from typing import NamedTuple

from pnpkit.pipeline.record import Record

_ALIKE = 0.6
# Comparing every leftover card with every other is quadratic. Past this many pairs, only namesakes are compared.
_MOST_PAIRS = 40_000


class Held(NamedTuple):
    deck: str
    card: Record


class Pairing(NamedTuple):
    pairs: list[tuple[Held, Held]]
    removed: list[Held]
    added: list[Held]


def pair_cards(old: list[Held], new: list[Held]) -> Pairing:
    found = Pairing([], list(old), list(new))
    names = Counter((held.deck, held.card["name"]) for held in old) | Counter((h.deck, h.card["name"]) for h in new)
    # Two lone files of cards have decks of different names, which are the same deck all the same.
    decks_differ = not {held.deck for held in old} & {held.deck for held in new}

    def deck(held: Held) -> str:
        return "" if decks_differ else held.deck

    def says(held: Held) -> Hashable:
        return tuple(sorted((key, text) for key, text in held.card["fields"].items() if text))

    def key_if_named_once(held: Held) -> Hashable:
        """The keys of cards that share a name are numbered afresh when one of them changes."""
        return (deck(held), held.card["id"]) if names[held.deck, held.card["name"]] == 1 else id(held)

    _pair_equal(found, lambda held: (deck(held), held.card["id"], says(held)))
    _pair_equal(found, lambda held: (deck(held), says(held)))
    _pair_equal(found, key_if_named_once)
    _pair_equal(found, lambda held: (says(held), held.card["front"]))
    _pair_alike(found, deck)
    return found


def _pair_equal(found: Pairing, key: Callable[[Held], Hashable]) -> None:
    waiting: dict[Hashable, list[Held]] = {}
    for held in reversed(found.removed):
        waiting.setdefault(key(held), []).append(held)
    _take(found, [(same.pop(), held) for held in found.added if (same := waiting.get(key(held)))])


def _pair_alike(found: Pairing, deck: Callable[[Held], str]) -> None:
    few = len(found.removed) * len(found.added) <= _MOST_PAIRS
    groups: dict[Hashable, list[Held]] = {}
    for held in found.removed:
        groups.setdefault((deck(held), few or held.card["name"]), []).append(held)
    scored = [
        (score, old, new)
        for new in found.added
        for old in groups.get((deck(new), few or new.card["name"]), [])[:200]
        if (score := _likeness(old.card, new.card)) >= _ALIKE
    ]
    pairs, taken = [], set()
    for _, old, new in sorted(scored, key=lambda item: -item[0]):
        if id(old) not in taken and id(new) not in taken:
            pairs.append((old, new))
            taken |= {id(old), id(new)}
    _take(found, pairs)


def _likeness(old: Record, new: Record) -> float:
    """From 0 to 1 for the words that two cards share, and 1 more for the same name or id."""

    def words(card: Record) -> list[str]:
        others = [text for _, text in sorted(card["fields"].items()) if text != card["name"]]
        return " ".join(others).split() or list(card["name"])

    same: bool = old["name"] == new["name"] or old["id"] == new["id"]
    return same + SequenceMatcher(None, words(old), words(new)).ratio()


def _take(found: Pairing, pairs: list[tuple[Held, Held]]) -> None:
    found.pairs.extend(pairs)
    taken = {id(held) for pair in pairs for held in pair}
    for side in (found.removed, found.added):
        side[:] = [held for held in side if id(held) not in taken]
