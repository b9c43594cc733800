"""No cache may change a print, and an element follows every value that it uses."""

import gc
import random
from functools import _lru_cache_wrapper

import pytest

from games import write
from pnpkit.drawing.fingerprints import exact_fingerprint
from pnpkit.kit.cards import draw_sides
from pnpkit.language.edition import edition
from pnpkit.layout import scope
from pnpkit.layout.contexts import new_context
from pnpkit.mechanics.loading import load_game
from prints import colour_at

COLOURS = (
    "red",
    "{{ hue }}",
    "{{ {'red': {'c': 'teal'}, 'navy': {'c': 'gold'}}[hue]['c'] }}",
    "{% if cost > 1 %}navy{% else %}green{% endif %}",
    "{{ '}}' and card['hue'] }}",
    "{{ values.hues[cost] }}",
    "{% set pick = {'a': {'b': hue}} %}{{ pick.a.b }}",
)
NUMBERS = (1, 2, "{{ cost + 1 }}", "{{ name | length }}", "{{ [{'n': {'m': cost}}][0].n.m + 1 }}", "{{ extra }}")
TEXTS = (
    "Plain",
    "{{ name }}",
    "{{ {'k': {'v': name}}.k.v }} costs {{ cost }}",
    "{% for n in range(cost) %}:coin:{% endfor %}",
    "{{ cost | plural('# moth', '# moths') }} {{ extra }}",
    "{{ game.version }} **{{ hue }}**",
)


def element(rng, depth):
    kind = rng.choice(["text", "shape", "icon", "use", *["stack", "row", "grid", "table", "group"] * depth])
    if kind == "table":
        cells = [[element(rng, 0), rng.choice(TEXTS)]]
        return {"table": cells, "cell_padding": rng.choice(NUMBERS), "rule": rng.choice(COLOURS)}
    main = {"text": rng.choice(TEXTS), "shape": "star", "icon": "heart", "use": "badge"}.get(kind)
    made = {kind: main or [element(rng, depth - 1) for _ in range(rng.randint(1, 3))]}
    more = {
        "colour": rng.choice(COLOURS),
        "fill": rng.choice([rng.choice(COLOURS), [rng.choice(COLOURS), "white"]]),
        "pattern": "dots",
        "padding": rng.choice(NUMBERS),
        "rotate": rng.choice(NUMBERS),
        "if": rng.choice(["cost > 0", "hue == 'red'", "extra != 2"]),
        "for": rng.choice(["extra in range(cost)", "name in [hue, 'Ox']"]),
        "let": {"extra": rng.choice(NUMBERS)},
    }
    return made | dict(rng.sample(sorted(more.items()), rng.randint(0, 3)))


class Forgetful(dict):
    def get(self, key):
        return None


def clear_every_function_cache():
    for function in gc.get_objects():
        if type(function) is _lru_cache_wrapper and function.__module__.startswith("pnpkit."):
            yield function.cache_clear


@pytest.mark.parametrize("seed", range(12))
def test_a_deck_prints_the_same_with_and_without_every_cache(tmp_path, monkeypatch, seed):
    rng = random.Random(seed)
    cards = [
        {"id": n, "name": rng.choice(["Ox", "Wren"]), "hue": rng.choice(["red", "navy"]), "cost": rng.randrange(3)}
        for n in range(6)
    ]
    files = {
        "game.yaml": {
            "version": 2,
            "values": {"hues": ["plum", "olive", "maroon"]},
            "decks": {"d": {"cards": cards, "template": "card", "back": "card"}},
        },
        "templates/card.yaml": {"let": {"extra": 3}, "elements": [element(rng, 2) for _ in range(4)]},
        "templates/badge.yaml": [{"text": "{{ name }} {{ extra }}", "fill": "{{ hue }}"}],
    }
    ours = edition(load_game(write(tmp_path, {name: repr(value) for name, value in files.items()}) / "game.yaml"))
    deck, low_ink = ours.game.decks["d"], seed % 3 == 0

    def drawn(cards):
        sides = draw_sides(new_context(ours, low_ink=low_ink), [(deck, card) for card in cards], draft=False)
        return [(exact_fingerprint(one.front.drawing), one.back.fingerprint, one.problems) for one in sides]

    together = drawn(deck.cards)
    assert not [problem for *_, problems in together for problem in problems if problem.code == "template"]

    monkeypatch.setattr(scope.Memo, "__getattribute__", lambda memo, name: Forgetful())
    clears, alone = list(clear_every_function_cache()), []
    for card in deck.cards:
        for clear in clears:
            clear()
        alone += drawn([card])
    assert together == alone


def test_nested_braces_follow_each_card(game, build):
    look_up = "{{ {'fire': {'c': 'red'}, 'water': {'c': 'blue'}}[name]['c'] }}"
    kit = build(
        game(
            f'[{{shape: rect, fill: "{look_up}", height: 30}}, {{text: "Is {look_up}", inset: 40 5 5}}]',
            "name\nfire\nwater\n",
        )
    )
    assert [colour_at(kit.face(id=card), 30, 15) for card in ("fire", "water")] == ["red", "blue"]
    assert [kit.words(id=card) for card in ("fire", "water")] == ["Is red", "Is blue"]


def test_a_column_may_have_a_functions_name(game, build):
    template = "[{inset: 5, stack: ['Range {{ range }}', {for: n in range(range), text: 'n{{ n }}'}]}]"
    assert build(game(template, "name,range\nBow,2\n")).words() == "Range 2 n0 n1"
