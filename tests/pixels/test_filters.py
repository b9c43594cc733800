"""What each filter in docs/expressions.md prints."""

import json

import pytest

import pnpkit
from games import write
from prints import Kit

FIELDS = {"name": "old oak", "cost": "2.5", "kinds": "elm, ash,elm", "blank": ""}
PLURAL = "plural('# card', '# cards', two='both')"
PRINTS = {
    "name | upper": "OLD OAK",
    "'ELM' | lower": "elm",
    "name | capitalize": "Old oak",
    "name | title": "Old Oak",
    "'a' ~ (' b ' | trim) ~ 'c'": "abc",
    "12 | string | length": "2",
    "name | replace('o', 'i')": "ild iak",
    "kinds | split(',') | unique | sort | join('+')": "ash+elm",
    "2.9 | int": "2",
    "(cost | float) * 2 + 0.5": "5.5",
    "(1 - cost) | abs": "1.5",
    "cost | round": "3",
    "0.125 | round(2)": "0.13",
    "2.1 | ceil": "3",
    "2.9 | floor": "2",
    "[1, cost, blank] | sum": "3.5",
    f"1 | {PLURAL}": "1 card",
    f"2 | {PLURAL}": "both",
    f"0 | {PLURAL}": "0 cards",
    f"2 | {PLURAL} | upper": "BOTH",
    "2 | plural('# card', '# cards')": "2 cards",
    "blank + 4": "4",
}


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    """One card for each expression."""
    cards = [{"id": f"c{index}", **FIELDS} for index in range(len(PRINTS))]
    template = [
        {"if": f"id == 'c{index}'", "text": f"{{{{ {expression} }}}}", "inset": 5}
        for index, expression in enumerate(PRINTS)
    ]
    game = {"decks": {"d": {"cards": cards, "template": "card"}}}
    files = {"game.yaml": json.dumps(game), "templates/card.yaml": json.dumps(template)}
    folder = write(tmp_path_factory.mktemp("filters"), files)
    return Kit(pnpkit.build(folder, output=folder / "output")[0].folder)


@pytest.mark.parametrize(("index", "expression"), list(enumerate(PRINTS)))
def test_an_expression_prints(kit, index, expression):
    assert kit.words(id=f"c{index}") == PRINTS[expression]
