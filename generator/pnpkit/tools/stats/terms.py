"""How often each keyword and symbol occurs on a deck's cards."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress

from msgspec import Struct

from pnpkit.model.cells import cell_values
from pnpkit.model.game import Card, Deck, Game
from pnpkit.model.mechanic import data_of
from pnpkit.model.queries import folded
from pnpkit.model.symbols import Symbols
from pnpkit.problems import GameError
from pnpkit.sources.values import Scalar
from pnpkit.templating.inline.keywords import Keywords
from pnpkit.templating.inline.reading import NONE
from pnpkit.templating.markup import Span, with_icons
from pnpkit.tools.stats.columns import KEYWORD_FIELDS, printed_cards

_LONGEST_KEYWORD = 28
_COSTS = ("cost", "mana", "mana cost", "mana_cost", "price")
_IN_BRACES = re.compile(r"\{[^{}\s]{1,12}\}")

# For each card's id, how many times each term is on one copy.
Uses = Mapping[str, Counter[str]]


class Term(Struct, frozen=True):
    """It is on so many `cards`, so many `times` in all. Every copy counts."""

    text: str
    cards: int
    times: int


def keyword_uses(deck: Deck, game: Game) -> Uses:
    """The game's own keywords, wherever they occur, and the other values of a field such as `keywords`."""
    keywords = data_of(game, Keywords) if deck.markup != NONE else None
    spellings: dict[str, str] = {}
    keys = [key for key in deck.labels if key in KEYWORD_FIELDS]
    uses = {}
    for card in printed_cards(deck):
        listed = (word for key in keys for word in cell_values(card.fields.get(key)) if len(word) <= _LONGEST_KEYWORD)
        others = (word for word in listed if not (keywords and any(keywords.uses(word))))
        uses[card.id] = Counter(spellings.setdefault(folded(word), str(word)) for word in others)
        if keywords:
            texts = map(card.text, card.fields)
            uses[card.id].update(str(use.keyword.id) for text in texts for use in keywords.uses(text))
    return uses


def symbol_uses(deck: Deck, game: Game) -> Uses:
    """Each of the game's symbols, each `:icon:` and `{R}`, and each character that is a picture, such as ♥."""
    return {card.id: Counter(_symbols(card, data_of(game, Symbols))) for card in printed_cards(deck)}


def tally(deck: Deck, uses: Uses) -> tuple[Term, ...]:
    """The commonest first."""
    cards: Counter[str] = Counter()
    times: Counter[str] = Counter()
    for card in printed_cards(deck):
        for text, number in uses[card.id].items():
            cards[text] += card.count
            times[text] += card.count * number
    return tuple(Term(text, cards[text], number) for text, number in times.most_common())


def _symbols(card: Card, symbols: Symbols | None) -> Iterator[str]:
    for key in card.fields:
        text = card.text(key)
        if symbols:
            if key in _COSTS and not text.isdecimal():
                with suppress(GameError):  # then it is not written in symbols
                    text = symbols.spelt_out(Scalar(text))
            yield from (str(symbols.symbol(match).code) for match in symbols.pattern.finditer(text))
            text = symbols.pattern.sub(" ", text)
        if ":" in text:
            yield from (f":{span.icon}:" for span in with_icons(Span(text), lambda *_: True) if span.icon)
        yield from _IN_BRACES.findall(text)
        if not text.isascii():
            yield from (sign for sign in text if sign > "\u2190" and unicodedata.category(sign) == "So")
