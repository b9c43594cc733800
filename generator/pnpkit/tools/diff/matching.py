"""Pair the cards of two versions by what they say, so that renamed and same-named cards find their earlier selves."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from pnpkit.kit.manifest import RecordedCard

_ALIKE = 0.6
# Comparing every leftover card with every other is quadratic. Past this many pairs, only namesakes are compared.
_MOST_PAIRS = 40_000


Pair = tuple[RecordedCard, RecordedCard]


class Pairing(NamedTuple):
    pairs: list[Pair]
    removed: list[RecordedCard]
    added: list[RecordedCard]


def pair_cards(old: Sequence[RecordedCard], new: Sequence[RecordedCard]) -> Pairing:
    pairing = Pairing([], list(old), list(new))
    names = Counter((card.deck, card.name) for card in old) | Counter((h.deck, h.name) for h in new)
    # Two lone files of cards have decks of different names, which are the same deck all the same.
    decks_differ = not {card.deck for card in old} & {card.deck for card in new}

    def deck(card: RecordedCard) -> str:
        return "" if decks_differ else card.deck

    def says(card: RecordedCard) -> Hashable:
        return tuple(sorted((key, text) for key, text in card.fields.items() if text))

    def key_if_named_once(card: RecordedCard) -> Hashable:
        """The keys of cards that share a name are numbered afresh when one of them changes."""
        return (deck(card), card.id) if names[card.deck, card.name] == 1 else id(card)

    _pair_equal(pairing, lambda card: (deck(card), card.id, says(card)))
    _pair_equal(pairing, lambda card: (deck(card), says(card)))
    _pair_equal(pairing, key_if_named_once)
    _pair_equal(pairing, lambda card: (says(card), card.front))
    _pair_alike(pairing, deck)
    return pairing


def _pair_equal(pairing: Pairing, key: Callable[[RecordedCard], Hashable]) -> None:
    waiting: dict[Hashable, list[RecordedCard]] = {}
    for card in reversed(pairing.removed):
        waiting.setdefault(key(card), []).append(card)
    _take(pairing, [(same.pop(), card) for card in pairing.added if (same := waiting.get(key(card)))])


def _pair_alike(pairing: Pairing, deck: Callable[[RecordedCard], str]) -> None:
    few = len(pairing.removed) * len(pairing.added) <= _MOST_PAIRS
    groups: dict[Hashable, list[RecordedCard]] = {}
    for card in pairing.removed:
        groups.setdefault((deck(card), few or card.name), []).append(card)
    scored = [
        (score, old, new)
        for new in pairing.added
        for old in groups.get((deck(new), few or new.name), [])[:200]
        if (score := _likeness(old, new)) >= _ALIKE
    ]
    pairs, taken = [], set()
    for _, old, new in sorted(scored, key=lambda item: -item[0]):
        if id(old) not in taken and id(new) not in taken:
            pairs.append((old, new))
            taken |= {id(old), id(new)}
    _take(pairing, pairs)


def _likeness(old: RecordedCard, new: RecordedCard) -> float:
    """From 0 to 1 for the words that two cards share, and 1 more for the same name or id."""

    def words(card: RecordedCard) -> list[str]:
        others = [text for _, text in sorted(card.fields.items()) if text != card.name]
        return " ".join(others).split() or list(card.name)

    same = old.name == new.name or old.id == new.id
    return same + SequenceMatcher(None, words(old), words(new)).ratio()


def _take(pairing: Pairing, pairs: list[Pair]) -> None:
    pairing.pairs.extend(pairs)
    taken = {id(card) for pair in pairs for card in pair}
    for side in (pairing.removed, pairing.added):
        side[:] = [card for card in side if id(card) not in taken]
