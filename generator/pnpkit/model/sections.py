"""Read the `players` and `checks` of game.yaml."""

from collections.abc import Iterator, Mapping
from typing import Any

from pnpkit.model.decks import decks_known
from pnpkit.model.game import ChanceRule, Checks, ColourRule, Deck, EnoughRule, Players, UniqueRule
from pnpkit.model.own_rules import read_rule
from pnpkit.problems import Problem, error


def read_checks(section: Mapping[str, Any], decks: Mapping[str, Deck], problems: list[Problem]) -> Checks:
    """A rule that names an unknown deck is reported and left out."""

    def usable(name: str) -> Iterator[Any]:
        for rule in section.get(name, ()):
            if decks_known(rule["decks"] if "decks" in rule else [rule["deck"]], decks, problems):
                yield rule

    return Checks(
        unique=tuple(UniqueRule(rule["field"], tuple(rule["decks"])) for rule in usable("unique")),
        enough=tuple(
            EnoughRule(tuple(rule["decks"]), rule["at_least"], rule.get("for", "")) for rule in usable("enough")
        ),
        chances=tuple(ChanceRule(rule["deck"], bool(rule.get("ranked"))) for rule in usable("chances")),
        colours=tuple(
            ColourRule(rule["deck"], rule.get("field", "colour"), rule.get("cue")) for rule in usable("colours")
        ),
        numbers=tuple(section.get("numbers", ())),
        rules=tuple(
            read_rule(rule)
            for rule in section.get("rules", ())
            if decks_known([*rule["deck"], *rule.get("card_in", ())], decks, problems)
        ),
    )


def read_players(data: Any, problems: list[Problem]) -> Players:
    least, most = int(data["min"]), int(data["max"])
    if most < least:
        problems.append(error("value", data["max"].where, f"max is {most}, below min, {least}", "swap them"))
    return Players(min(least, most), max(least, most), data.where)
