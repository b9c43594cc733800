"""The exact chances of drawing a card, and of holding some in a hand."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import comb

from msgspec import Struct

from pnpkit.model.cells import field_named
from pnpkit.model.chances.wording import chance_json
from pnpkit.model.game import Card, Deck, Game
from pnpkit.problems import CallError, counted, suggest
from pnpkit.sources.values import Items, as_number, readable
from pnpkit.tools.decks import chosen_decks

_CARD, _TAG = "card", "tag"


class Question(Struct, frozen=True):
    """With no `decks`, every deck that it makes sense for. `pool` shuffles them into one pile."""

    decks: tuple[str, ...] = ()
    pool: bool = False
    by: str = _CARD
    hand: int | None = None
    at_least: int | None = None
    without: tuple[str, ...] = ()


class HitGroup(Struct, frozen=True):
    """Cards that count as a hit. `key` is a card's id, a tag or a field's value, and None for the cards with none."""

    key: str | None
    name: str
    count: int
    draw: Fraction
    hand: Fraction | None


class Pile(Struct, frozen=True):
    decks: tuple[str, ...]
    total: int
    groups: tuple[HitGroup, ...]


class Odds(Struct, frozen=True):
    """`skipped` says why each deck that has no pile was left out."""

    by: str
    hand: int | None
    at_least: int
    piles: tuple[Pile, ...]
    skipped: tuple[str, ...]

    def as_json(self) -> dict[str, object]:
        piles = [
            {"decks": pile.decks, "total": pile.total, "groups": [_group_json(group) for group in pile.groups]}
            for pile in self.piles
        ]
        at_least = self.at_least if self.hand else None
        return {"by": self.by, "hand": self.hand, "at_least": at_least, "piles": piles, "skipped": self.skipped}


def at_least(wanted: int, hits: int, total: int, hand: int) -> Fraction:
    """The chance of `wanted` or more in a hand dealt from `total` cards, of which `hits` count."""
    fewer = sum(comb(hits, held) * comb(total - hits, hand - held) for held in range(min(wanted, hits + 1, hand + 1)))
    return 1 - Fraction(fewer, comb(total, hand))


def odds(game: Game, question: Question) -> Odds:
    """Raises CallError for a question that the game can't answer."""
    wanted = _wanted(question)
    chosen = chosen_decks(game, question.decks, question.without)
    by = _grouping(question.by, chosen)
    piles, skipped = [], []
    for together in [chosen] if question.pool else [[deck] for deck in chosen]:
        if reason := _unanswerable(together, by, question.hand):
            skipped.append(reason)
        else:
            piles.append(_pile(together, by, question.hand, wanted))
    if skipped and (question.decks or not piles):
        raise CallError("; ".join(skipped))
    return Odds(by, question.hand, wanted, tuple(piles), tuple(skipped))


def _wanted(question: Question) -> int:
    if question.at_least is None:
        return 1
    if question.hand is None:
        raise CallError("--at-least needs --hand, the number of cards dealt")
    if question.at_least > question.hand:
        raise CallError(f"a hand of {question.hand} can't hold at least {question.at_least}: raise --hand")
    return question.at_least


def _grouping(name: str, decks: Sequence[Deck]) -> str:
    known = {_CARD, _TAG, *(field for deck in decks for field in deck.labels)}
    key = {"id": _CARD, "tags": _TAG}.get(name.strip().lower()) or field_named(name, sorted(known))
    if key is None:
        raise CallError(f"no card has the field '{name}': {suggest(name, known)}")
    return key


def _unanswerable(decks: Sequence[Deck], by: str, hand: int | None) -> str | None:
    name, total = " + ".join(deck.id for deck in decks), sum(deck.total for deck in decks)
    if total < (hand or 1):
        return f"'{name}' has {counted(total, 'card')}, too few for " + (f"a hand of {hand}" if hand else "a draw")
    if by not in (_CARD, _TAG) and not any(by in deck.labels for deck in decks):
        return f"'{name}' has no field '{by}'"
    return None


def _pile(decks: Sequence[Deck], by: str, hand: int | None, wanted: int) -> Pile:
    counts: Counter[tuple[str | None, str]] = Counter()
    spellings: dict[str, str] = {}
    for deck in decks:
        for card in (card for card in deck.cards if card.count):
            if by == _CARD:
                counts[f"{deck.id}/{card.id}" if len(decks) > 1 else card.id, deck.name_of(card)] += card.count
            else:
                alike = [spellings.setdefault(text.casefold(), text) for text in _values(card, by)]
                for value in dict.fromkeys(alike) or [None]:
                    counts[value, value or "(none)"] += card.count
    total = sum(deck.total for deck in decks)
    held = cache(lambda hits: at_least(wanted, hits, total, hand) if hand else None)
    groups = [HitGroup(key, name, count, Fraction(count, total), held(count)) for (key, name), count in counts.items()]
    return Pile(tuple(deck.id for deck in decks), total, tuple(groups if by == _CARD else _in_order(groups)))


def _values(card: Card, by: str) -> list[str]:
    """A card counts once under each of its tags, or each item of a field that is a list."""
    value = card.fields.get(by, "")
    items = card.tags if by == _TAG else value if isinstance(value, Items) else [value]
    return [text for item in items if (text := readable(item).strip())]


def _in_order(groups: Sequence[HitGroup]) -> list[HitGroup]:
    """Numbers by size, then other values as they first appear, then the cards with none."""

    def rank(group: HitGroup) -> tuple[bool, bool, float]:
        number = as_number(group.key or "")
        return group.key is None, number is None, number or 0

    return sorted(groups, key=rank)


def _group_json(group: HitGroup) -> dict[str, object]:
    chances = {"draw": chance_json(group.draw), "hand": None if group.hand is None else chance_json(group.hand)}
    return {"key": group.key, "name": group.name, "count": group.count, **chances}
