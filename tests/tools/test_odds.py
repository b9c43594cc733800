import json
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import edit, shipped, write
from pnpkit.model.chances.wording import percentage
from pnpkit.tools.odds.groups import at_least

CARDS = """
    - {name: Bolt, "name:de": Blitz, count: 4, cost: 10, kinds: [fire, air], tags: [rare, loud]}
    - {name: Mist, "name:de": Nebel, count: 3, cost: 2, kinds: [air], tags: [rare]}
    - {name: Mud, "name:de": Schlamm}
    - {name: Gone, count: 0, cost: 5}
    """


def piles(run, *words):
    result = run("odds", *words, "--format", "json")
    assert result.exit_code == 0, result.output
    data = json.loads(result.stdout)
    assert data["format"] == 1
    return data["piles"]


@given(st.data())
def test_the_chance_of_a_hand_matches_counting_every_hand(data):
    total = data.draw(st.integers(1, 9))
    hits, hand, wanted = (data.draw(st.integers(least, total)) for least in (0, 1, 1))
    hands = [sum(card < hits for card in cards) >= wanted for cards in combinations(range(total), hand)]
    assert at_least(wanted, hits, total, hand) == Fraction(sum(hands), len(hands))


@pytest.mark.parametrize(
    ("chance", "text"),
    [("1/16", "6.3%"), ("1/8", "12.5%"), ("0", "0.0%"), ("1", "100.0%"), ("1/5000", "<0.1%"), ("4999/5000", ">99.9%")],
)
def test_percentages_round_half_up_and_never_to_a_certainty(chance, text):
    assert percentage(Fraction(chance)) == text


def test_a_draw_and_a_hand(run):
    [pile] = piles(run, "bluff", "--deck", "colour", "--hand", 2, "--at-least", 2)
    green = next(group for group in pile["groups"] if group["key"] == "green")
    assert green["draw"] == {"fraction": "1/8", "probability": 0.125, "percent": 13}
    assert green["hand"]["fraction"] == "1/71"
    lines = run("odds", "bluff", "--deck", "colour", "--hand", 2, "--at-least", 2).stdout.splitlines()
    assert ["Green", "9", "12.5%", "1/8", "1.4%", "1/71"] in [line.split() for line in lines]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ([], [("Bolt", "1/2"), ("Mist", "3/8"), ("Mud", "1/8")]),
        (["--lang", "de"], [("Blitz", "1/2"), ("Nebel", "3/8"), ("Schlamm", "1/8")]),
        (["--without", "Loud"], [("Mist", "3/4"), ("Mud", "1/4")]),
        (["--by", "tag"], [("rare", "7/8"), ("loud", "1/2"), ("(none)", "1/8")]),
        (["--by", "Cost"], [("2", "3/8"), ("10", "1/2"), ("(none)", "1/8")]),
        (["--by", "kinds"], [("fire", "1/2"), ("air", "7/8"), ("(none)", "1/8")]),
    ],
)
def test_groups(run, tmp_path, words, expected):
    write(tmp_path, {"cards.yaml": CARDS})
    [pile] = piles(run, "cards.yaml", *words)
    assert [(group["name"], group["draw"]["fraction"]) for group in pile["groups"]] == expected


def test_decks_stand_apart_unless_pooled(run):
    words = "braggart", "--deck", "creature", "--deck", "possession"
    assert [pile["total"] for pile in piles(run, *words)] == [36, 54]
    [pile] = piles(run, *words, "--pool")
    assert {group["key"]: group["draw"]["fraction"] for group in pile["groups"]}["creature/bear"] == "1/90"


def test_decks_that_were_not_named_may_be_left_out(run):
    assert [pile["decks"] for pile in piles(run, "bluff", "--hand", 7)] == [["colour"], ["yellow"]]
    assert "'rule' has 6 cards, too few for a hand of 7" in run("odds", "bluff", "--hand", 7).stderr


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--deck color", "did you mean 'colour'"),
        ("--by patern", "did you mean 'pattern'"),
        ("--without adult", "no tag 'adult'"),
        ("--at-least 2", "needs --hand"),
        ("--hand 2 --at-least 3", "can't hold"),
        ("--hand 73", "too few"),
        ("--deck colour,rule --hand 7", "too few"),
    ],
)
def test_wrong_calls(run, words, said):
    result = run("odds", "bluff", *words.split())
    assert result.exit_code == 2
    assert said in result.stderr


def test_it_needs_only_readable_data(run, tmp_path):
    folder = shipped("bluff", tmp_path)
    edit(folder / "colours.yaml", "count: 12", "count: 20")
    assert piles(run, folder)[0]["total"] == 80
    edit(folder / "colours.yaml", "count: 20", "count: many")
    result = run("odds", folder, "--format", "json")
    assert (result.exit_code, json.loads(result.stdout)["problems"][0]["code"]) == (1, "count")


def test_a_field_may_be_named_as_in_templates_and_its_case_does_not_split_it(run, tmp_path):
    (tmp_path / "c.csv").write_text("name,Card Type\nA,Event\nB,event\nC,Foe\n")
    [pile] = json.loads(run("odds", "c.csv", "--by", "card_type", "--format", "json").stdout)["piles"]
    assert [(group["name"], group["count"]) for group in pile["groups"]] == [("Event", 2), ("Foe", 1)]
