"""How often each keyword and symbol occurs on a deck's cards."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pnpkit.model.cells import cell_values
from pnpkit.model.game import Card, Deck
from pnpkit.model.queries import folded
from pnpkit.templating.markup import Span, with_icons
from pnpkit.tools.stats.columns import KEYWORD_FIELDS, printed_cards

_LONGEST_KEYWORD = 28
_IN_BRACES = re.compile(r"\{[^{}\s]{1,12}\}")

# For each card's id, how many times each term is on one copy.
Uses = Mapping[str, Counter[str]]


@dataclass(frozen=True, slots=True)
class Term:
    """It is on so many `cards`, so many `times` in all. Every copy counts."""

    text: str
    cards: int
    times: int


def keyword_uses(deck: Deck) -> Uses:
    """The values of a field such as `keywords`."""
    spellings: dict[str, str] = {}
    keys = [key for key in deck.labels if key in KEYWORD_FIELDS]
    uses = {}
    for card in printed_cards(deck):
        listed = (word for key in keys for word in cell_values(card.fields.get(key)) if len(word) <= _LONGEST_KEYWORD)
        uses[card.id] = Counter(spellings.setdefault(folded(word), str(word)) for word in listed)
    return uses


def symbol_uses(deck: Deck) -> Uses:
    """Each `:icon:` and `{R}`, and each character that is a picture, such as ♥."""
    return {card.id: Counter(_symbols(card)) for card in printed_cards(deck)}


def tally(deck: Deck, uses: Uses) -> tuple[Term, ...]:
    """The commonest first."""
    cards: Counter[str] = Counter()
    times: Counter[str] = Counter()
    for card in printed_cards(deck):
        for text, number in uses[card.id].items():
            cards[text] += card.count
            times[text] += card.count * number
    return tuple(Term(text, cards[text], number) for text, number in times.most_common())


def _symbols(card: Card) -> Iterator[str]:
    for text in map(card.text, card.fields):
        if ":" in text:
            yield from (f":{span.icon}:" for span in with_icons(Span(text), lambda *_: True) if span.icon)
        yield from _IN_BRACES.findall(text)
        if not text.isascii():
            yield from (sign for sign in text if sign > "\u2190" and unicodedata.category(sign) == "So")
