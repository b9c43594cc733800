"""Glue words and the example round, as templates and rules see them."""

from collections.abc import Mapping
from typing import Any

from pnpkit.mechanics.glue.glue import Boast, ExampleRound, Glue, card_named, printable_example
from pnpkit.mechanics.medals.scoring import Scoring
from pnpkit.model.game import Game
from pnpkit.model.mechanic import data_of
from pnpkit.templating.expressions.values import field_value


def glue_facts(game: Game, glue: Glue, decks: Mapping[str, Any]) -> dict[str, Any]:
    """`decks` holds each deck's facts."""
    classes = [
        {"id": str(key), "name": field_value(item.name), "examples": [field_value(word) for word in item.examples]}
        for key, item in glue.classes.items()
    ]
    example = printable_example(glue, game.decks)
    return {
        "classes": classes,
        "words": [decks[key] for key in glue.words],
        "example": _example(example, glue, data_of(game, Scoring), decks) if example else "",
    }


def _example(example: ExampleRound, glue: Glue, scoring: Scoring | None, decks: Mapping[str, Any]) -> dict[str, Any]:
    awards = scoring.awards(example.players, example.round) if scoring else {}

    def boast_facts(boast: Boast) -> dict[str, Any]:
        won = {"medal": "", "medal_name": "", "points": 0}
        if scoring and boast.medal and boast.medal in awards:
            name = field_value(scoring.medals[boast.medal])
            won = {"medal": boast.medal, "medal_name": name, "points": awards[boast.medal]}
        return {"parts": [_part(part, decks) for part in boast.parts], **won, "why": field_value(boast.why)}

    return {
        "judge": decks[glue.leads or ""]["by_id"][example.judge],
        "players": example.players,
        "round": example.round,
        "hint": field_value(example.hint),
        "boasts": [boast_facts(boast) for boast in example.boasts],
    }


def _part(part: str, decks: Mapping[str, Any]) -> dict[str, Any]:
    if named := card_named(part):
        deck, card = named
        return {"deck": deck, "id": card, "word": decks[deck]["by_id"][card].get("word", "")}
    return {"deck": "", "id": "", "word": field_value(part)}
