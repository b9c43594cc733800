"""The small words that join word cards into phrases, and the rulebook's examples of such phrases."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pnpkit.problems import Where
from pnpkit.sources.values import Scalar, where_of


@dataclass(frozen=True, slots=True)
class GlueClass:
    name: Scalar
    examples: tuple[Scalar, ...]
    words: tuple[Scalar, ...]


@dataclass(frozen=True, slots=True)
class Boast:
    """Each part is `deck/id` for a word card, and anything else for glue."""

    parts: tuple[Scalar, ...]
    medal: Scalar | None
    why: Scalar


@dataclass(frozen=True, slots=True)
class Example:
    judge: Scalar
    round: int
    hint: Scalar
    boasts: tuple[Boast, ...]
    where: Where


@dataclass(frozen=True, slots=True)
class Glue:
    """`deck`, `words` and `leads` name decks that exist. `language` is the one that the classes list the words of."""

    deck: Scalar
    classes: Mapping[str, GlueClass]
    words: tuple[Scalar, ...]
    leads: Scalar | None
    examples: tuple[Example, ...]
    language: str


def card_named(part: str) -> tuple[str, str] | None:
    """The deck and card id in a boast's part. None for glue."""
    deck, slash, card = part.partition("/")
    return (deck, card) if slash and deck and card else None


def glue_classes(data: Any) -> dict[str, GlueClass]:
    return {
        key: GlueClass(
            item.get("name", Scalar(key, where_of(key))), tuple(item.get("examples", ())), tuple(item["words"])
        )
        for key, item in data.items()
    }


def glue_examples(data: Any) -> tuple[Example, ...]:
    def boast(item: Any) -> Boast:
        return Boast(tuple(item["parts"]), item.get("medal"), item.get("why", Scalar("")))

    return tuple(
        Example(
            item["judge"],
            int(item.get("round", 1)),
            item.get("hint", Scalar("")),
            tuple(map(boast, item["boasts"])),
            item.where,
        )
        for item in data
    )
