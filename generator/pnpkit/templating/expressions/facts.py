"""The names that every expression can use: the game's facts, as plain data."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from pnpkit.language.locale import Locale
from pnpkit.model.game import Card, Deck, Game, percent
from pnpkit.model.mechanic import mechanics_of
from pnpkit.templating.expressions.values import BLANK, field_value, game_value
from pnpkit.units import CARD_SIZES

_FROM_CARDS = ("total", "cards", "by_id", "chances")


def game_facts(game: Game, locale: Locale) -> dict[str, Any]:
    facts: dict[str, Any] = {
        "game": {
            "title": field_value(game.title),
            "version": str(game.version),
            "tagline": field_value(game.tagline or ""),
            "credit": field_value(game.credit or ""),
            "cover": game.cover or "",
            "language": game.language,
        },
        "rtl": locale.rtl,
        "palette": {name: str(colour) for name, colour in game.palette.items()},
        "values": {key: game_value(value) for key, value in game.values.items()},
        "decks": {key: DeckFacts(deck, game) for key, deck in game.decks.items()},
    }
    if game.players:
        facts["players"] = {"min": game.players.min, "max": game.players.max}
    return facts


def all_facts(game: Game, locale: Locale) -> dict[str, Any]:
    """With those that the game's mechanics add. Raises GameError for a fault in a mechanic's texts."""
    facts = game_facts(game, locale)
    added: dict[str, Any] = {}
    for mechanic in mechanics_of(game).values():
        added.update(mechanic.facts(game, facts, locale.code))
    return facts | added


class CardFacts(dict[str, Any]):
    """A card's fields. It answers to `number` too unless a field does, but a loop over its items never meets that."""

    __slots__ = ("number",)
    number: int

    def __contains__(self, key: object) -> bool:
        return key == "number" or dict.__contains__(self, key)

    def __missing__(self, key: str) -> int:
        if key != "number":
            raise KeyError(key)
        return self.number


class DeckFacts(Mapping[str, Any]):
    """A deck. Its list of cards is made only if a template asks for it."""

    def __init__(self, deck: Deck, game: Game) -> None:
        self._deck = deck
        self.markup = deck.markup
        self._blank = dict.fromkeys(deck.labels, BLANK)
        self._aliases = [(key, alias) for key in deck.labels if (alias := identifier(key)) not in deck.labels]
        self._plain = {
            "id": deck.id,
            "name": field_value(deck.name),
            "colour": deck.colour or str(game.palette["accent"]),
            "icon": deck.icon or "",
            "image_bleed": deck.image_bleed,
            "width": deck.size.width,
            "height": deck.size.height,
            "shape": deck.shape,
            "scale": round((min(deck.size) / CARD_SIZES["poker"].width) ** 0.7, 3),
        }

    def card(self, card: Card) -> dict[str, Any]:
        """A card's fields, with blanks for those that only other cards have. `attack power` is `attack_power` too."""
        fields = CardFacts(self._blank)
        fields.number = card.number
        fields.update({key: field_value(value) for key, value in card.fields.items()})
        for key, alias in self._aliases:
            fields[alias] = fields[key]
        fields["id"], fields["count"], fields["tags"] = card.id, card.count, list(card.tags)
        return fields

    def forget_cards(self) -> None:
        """Look at the deck's cards again when they are next asked for."""
        for name in ("_total", "_lists"):
            vars(self).pop(name, None)

    @cached_property
    def _total(self) -> int:
        return self._deck.total

    @cached_property
    def _lists(self) -> dict[str, Any]:
        printed = [card for card in self._deck.cards if card.count]
        cards = [self.card(card) for card in printed]
        chances = {card.id: percent(card.count, self._total) for card in self._deck.cards}
        return {"cards": cards, "by_id": {card.id: self.card(card) for card in self._deck.cards}, "chances": chances}

    def __getitem__(self, key: str) -> Any:
        if key in self._plain:
            return self._plain[key]
        if key not in _FROM_CARDS:
            raise KeyError(key)
        return self._total if key == "total" else self._lists[key]

    def __iter__(self) -> Iterator[str]:
        return iter((*self._plain, *_FROM_CARDS))

    def __len__(self) -> int:
        return len(self._plain) + len(_FROM_CARDS)


def identifier(key: str) -> str:
    return re.sub(r"\W+", "_", key).strip("_") or key
