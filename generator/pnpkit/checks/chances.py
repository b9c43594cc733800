"""A stated chance agrees with the counts."""

import re
from collections.abc import Iterator
from fractions import Fraction

from pnpkit.model.game import Card, Deck, Game, half_up
from pnpkit.model.queries import code_of, is_fixable, label, whole_decks
from pnpkit.problems import Problem, counted, error, excerpt

# A number with decimals needs its percent sign, since 0.5 might mean a half.
_STATED = re.compile(r"(\d{1,6})(?:([.,])(\d{1,6})(?=\s*%))?(\s*%)?", re.ASCII)


def check(game: Game) -> Iterator[Problem]:
    for deck in whole_decks(game, (rule.deck for rule in game.checks.chances)):
        total = deck.total
        for card in deck.cards:
            if stated := code_of(card, "chance"):
                yield from _compare(deck, card, total, stated)


def _compare(deck: Deck, card: Card, total: int, stated: str) -> Iterator[Problem]:
    """The chance is rounded half up to as many places as the designer wrote."""
    match = _STATED.fullmatch(" ".join(stated.split()))
    whole, point, decimals, sign = match.groups("") if match else ("", "", "", "%")
    scale = 10 ** len(decimals)
    right = half_up(Fraction(100 * scale * card.count, total or 1))
    if match and int(whole + decimals) == right:
        return
    number = f"{right // scale}{point}{right % scale:0{len(decimals)}}" if decimals else str(right)
    message = f"{card.id} is {card.count:,} of {counted(total, 'card')}, {number}%, but says {excerpt(stated)}"
    fix = number + sign if is_fixable(deck, card.fields["chance"]) else None
    hint = f"write {number}{sign}" + (", or run 'pnpkit check --fix'" if fix else ", or remove it: it is only a note")
    yield error("chance", card.where_of("chance"), message, hint, card=label(deck, card), fix=fix)
