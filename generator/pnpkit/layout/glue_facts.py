"""Glue words and the example round, as templates and rules see them."""

from collections.abc import Mapping
from typing import Any

from pnpkit.model.game import Game
from pnpkit.model.glue import Boast, Example, card_named
from pnpkit.templating.expressions.values import field_value


def glue_facts(game: Game, facts: Mapping[str, Any]) -> dict[str, Any]:
    glue = game.glue
    if glue is None:
        return {}
    classes = [
        {"id": str(key), "name": field_value(item.name), "examples": [field_value(word) for word in item.examples]}
        for key, item in glue.classes.items()
    ]
    examples = (_example(example, game, facts["decks"]) for example in glue.examples)
    words = [facts["decks"][key] for key in glue.words]
    return {"glue": {"classes": classes, "words": words, "example": next(filter(None, examples), "")}}


def _example(example: Example, game: Game, decks: Mapping[str, Any]) -> dict[str, Any] | None:
    """None if the kit lacks one of the example's cards."""

    def card(deck: str, key: str) -> Any:
        found = decks[deck]["by_id"].get(key) if deck in decks else None
        return found if found and found["count"] else None

    leads = game.glue.leads if game.glue else None
    named = [(leads or "", example.judge), *(card_named(part) for boast in example.boasts for part in boast.parts)]
    if not all(card(*pair) for pair in named if pair):
        return None
    players = len(example.boasts) + 1
    band = game.scoring.band(players) if game.scoring else None
    medals = dict(game.scoring.medals) if game.scoring else {}
    points = dict(zip(medals, (band and band.points(example.round)) or (), strict=False))

    def boast(item: Boast) -> dict[str, Any]:
        parts = [
            {"deck": pair[0], "id": pair[1], "word": card(*pair).get("word", "")}
            if (pair := card_named(part))
            else {"deck": "", "id": "", "word": field_value(part)}
            for part in item.parts
        ]
        medal = item.medal if item.medal in points else ""
        name = field_value(medals[medal]) if medal else ""
        return {
            "parts": parts,
            "medal": medal,
            "medal_name": name,
            "points": points.get(medal or "", 0),
            "why": field_value(item.why),
        }

    return {
        "judge": card(leads or "", example.judge),
        "players": players,
        "round": example.round,
        "hint": field_value(example.hint),
        "boasts": [boast(item) for item in example.boasts],
    }
