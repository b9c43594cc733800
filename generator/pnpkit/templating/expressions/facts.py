"""The names that every expression can use: the game's facts, as plain data."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any

from pnpkit.language.locale import Locale
from pnpkit.model.game import Card, Deck, Game, percent
from pnpkit.model.scoring import Band, Scoring
from pnpkit.templating.expressions.engine import bounded_range
from pnpkit.templating.expressions.values import BLANK, field_value, game_value, numeric
from pnpkit.units import CARD_SIZES


def game_facts(game: Game, locale: Locale) -> dict[str, Any]:
    facts: dict[str, Any] = {
        "range": bounded_range,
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
    if game.scoring:
        facts["scoring"] = _scoring(game.scoring)
    return facts


class DeckFacts(Mapping[str, Any]):
    """A deck. Its list of cards is made only if a template asks for it."""

    def __init__(self, deck: Deck, game: Game) -> None:
        self._deck = deck
        self._total = deck.total
        self._blank = dict.fromkeys(deck.labels, BLANK)
        self._aliases = [(key, alias) for key in deck.labels if (alias := identifier(key)) not in deck.labels]
        self._plain = {
            "id": deck.id,
            "name": field_value(deck.name),
            "total": self._total,
            "colour": deck.colour or str(game.palette["accent"]),
            "icon": deck.icon or "",
            "width": deck.size.width,
            "height": deck.size.height,
            "shape": deck.shape,
            "scale": round((min(deck.size) / CARD_SIZES["poker"].width) ** 0.7, 3),
        }

    def card(self, card: Card) -> dict[str, Any]:
        """A card's fields, with blanks for those that only other cards have. `attack power` is `attack_power` too."""
        fields: dict[str, Any] = self._blank | {key: field_value(value) for key, value in card.fields.items()}
        for key, alias in self._aliases:
            fields[alias] = fields[key]
        fields["id"], fields["count"], fields["tags"] = card.id, card.count, list(card.tags)
        return fields

    @cached_property
    def _lists(self) -> dict[str, Any]:
        printed = [card for card in self._deck.cards if card.count]
        cards = [self.card(card) for card in printed]
        chances = {card.id: percent(card.count, self._total) for card in self._deck.cards}
        return {"cards": cards, "by_id": {card.id: self.card(card) for card in self._deck.cards}, "chances": chances}

    def __getitem__(self, key: str) -> Any:
        return self._plain[key] if key in self._plain else self._lists[key]

    def __iter__(self) -> Iterator[str]:
        return iter((*self._plain, "cards", "by_id", "chances"))

    def __len__(self) -> int:
        return len(self._plain) + 3


def identifier(key: str) -> str:
    return re.sub(r"\W+", "_", key).strip("_") or key


def _scoring(scoring: Scoring) -> dict[str, Any]:
    return {
        "rounds": scoring.rounds,
        "medals": [{"id": str(key), "name": field_value(name)} for key, name in scoring.medals.items()],
        "bands": [_band(band, scoring.rounds) for band in scoring.bands],
        "spans": _spans(scoring),
    }


def _band(band: Band, rounds: int) -> dict[str, Any]:
    points: Callable[[Any], list[int]] = lambda number: list(band.points(int(numeric(number))) or ())  # noqa: E731
    return {
        "min": band.least,
        "max": band.most,
        "medals": max(len(points(number)) for number in range(1, rounds + 1)),
        "add": list(band.add),
        "every": band.every,
        "points": points,
    }


def _spans(scoring: Scoring) -> list[dict[str, int]]:
    """The runs of rounds in which no band's points change."""
    spans: list[dict[str, int]] = []
    for number in range(1, scoring.rounds + 1):
        if spans and all(band.points(number) == band.points(number - 1) for band in scoring.bands):
            spans[-1]["last"] = number
        else:
            spans.append({"first": number, "last": number})
    return spans
