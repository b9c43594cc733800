"""The small words that join word cards into phrases, and the rulebook's examples of such phrases."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from pnpkit.model.game import Deck
from pnpkit.problems import Where
from pnpkit.sources.values import Scalar, where_of


class GlueClass(Struct, frozen=True):
    name: Scalar
    examples: tuple[Scalar, ...]
    words: tuple[Scalar, ...]


class Boast(Struct, frozen=True):
    """Each part is `deck/id` for a word card, and anything else for glue."""

    parts: tuple[Scalar, ...]
    medal: Scalar | None
    why: Scalar


class ExampleRound(Struct, frozen=True):
    judge: Scalar
    round: int
    hint: Scalar
    boasts: tuple[Boast, ...]
    where: Where

    @property
    def players(self) -> int:
        """Those who boast, and the judge."""
        return len(self.boasts) + 1


class Glue(Struct, frozen=True):
    """`deck`, `words` and `leads` name decks that exist. `language` is the one that the classes list the words of."""

    deck: Scalar
    classes: Mapping[str, GlueClass]
    words: tuple[Scalar, ...]
    leads: Scalar | None
    examples: tuple[ExampleRound, ...]
    language: str


def card_named(part: str) -> tuple[str, str] | None:
    """The deck and card id in a boast's part. None for glue."""
    deck, slash, card = part.partition("/")
    return (deck, card) if slash and deck and card else None


def printable_example(glue: Glue, decks: Mapping[str, Deck]) -> ExampleRound | None:
    """The first example round whose cards are all in the kit."""
    in_kit = {(deck.id, card.id) for deck in decks.values() for card in deck.cards if card.count}
    for example in glue.examples:
        played = {card_named(part) for boast in example.boasts for part in boast.parts} - {None}
        if (glue.leads, example.judge) in in_kit and played <= in_kit:
            return example
    return None


def glue_classes(data: Any) -> dict[str, GlueClass]:
    return {
        key: GlueClass(
            item.get("name", Scalar(key, where_of(key))), tuple(item.get("examples", ())), tuple(item["words"])
        )
        for key, item in data.items()
    }


def glue_examples(data: Any) -> tuple[ExampleRound, ...]:
    def boast(item: Any) -> Boast:
        return Boast(tuple(item["parts"]), item.get("medal"), item.get("why", Scalar("")))

    return tuple(
        ExampleRound(
            item["judge"],
            int(item.get("round", 1)),
            item.get("hint", Scalar("")),
            tuple(map(boast, item["boasts"])),
            item.where,
        )
        for item in data
    )
