"""Chances that a card or a rulebook prints."""

from fractions import Fraction

import pytest

from games import edit
from pnpkit.model.chances.wording import printed_percent

CARDS = "name,count,type\nMeadow,3,Land\nOwl,5,Creature\n"


def test_a_rulebook_and_a_card_follow_the_counts(game, build, tmp_path):
    rules = "Land {{ hand_chance('d', 2, '1+ type=Land') | percent }}, seven {{ roll_chance('2d6', 7, places=1) }}."
    template = """elements: [{text: "{{ name }} {{ hand_chance(deck.id, 1, 'card=' ~ id) | percent }}", inset: 5}]"""
    folder = game(template, CARDS, top="rules: rules.md", files={"rules.md": rules})
    kit = build(folder)
    # 10 of the 28 hands have no land.
    assert "Land 64%, seven 16.7." in kit["rules"].text()
    assert "Owl 63%" in kit["cards"].text()
    edit(tmp_path / "g/cards.csv", "Meadow,3", "Meadow,5")
    assert "Land 78%" in build(folder)["rules"].text()


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("hand_chance('e', 2, 'Owl')", "no deck 'e'"),
        ("hand_chance('d', 'Owl')", "needs a deck, a number of cards"),
        ("hand_chance('d', 9, 'Owl')", "can't come from 8 cards"),
        ("hand_chance('d', 2, 'type=Lnad')", "did you mean 'land'"),
        ("hand_chance('d', 2, 'Owl', digits=1)", "places="),
        ("roll_chance('2d6')", "needs dice, and what is wanted"),
        ("roll_chance('30d20', '99+') for n in range(99)", "limit of 100,000 steps"),
    ],
)
def test_a_wrong_call_is_an_error_at_its_line(game, problems, call, said):
    call, _, loop = call.partition(" for ")
    rules = f"Odds\n\n{{% for {loop or 'n in [1]'} %}}{{{{ {call} }}}}{{% endfor %}}"
    [problem] = problems(
        game("elements: [{text: Hi, inset: 5}]", CARDS, top="rules: rules.md", files={"rules.md": rules})
    )
    assert (problem["severity"], problem["line"]) == ("error", 3)
    assert said in problem["message"]


@pytest.mark.parametrize(
    ("chance", "percent"), [("1/8", 13), ("0", 0), ("1", 100), ("1/250", 0.4), ("249/250", 99.6), ("1/99999", 0.01)]
)
def test_only_a_certainty_prints_as_one(chance, percent):
    assert printed_percent(Fraction(chance), 0) == percent
