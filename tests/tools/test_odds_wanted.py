"""`--want` and `--roll`, against counting every hand and every roll."""

import json
from fractions import Fraction
from itertools import combinations, product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import write
from pnpkit import limits
from pnpkit.model.cells import number_in, split_cell
from pnpkit.model.chances.effort import Effort, Unanswerable
from pnpkit.model.chances.hands import SortedPile, hand_chances
from pnpkit.model.chances.wants import Amount

CARDS = """
    Name,Count,Type,Type:de,Play Cost,Keywords,Price,Tags
    Meadow,3,Land,Wiese,,,,
    Owl,2,Creature,Wesen,2,"Flying, Haste","1,200",rare
    "Ox, the Slow",1,Creature,Wesen,4,Guard,200,
    Sword and Shield,2,Item,Ding,1,Haste,1,rare
    Storm,1,Spell,Zauber,X,,,
    Gone,0,Relic,Relikt,0,,,
    """
DICE = """
    pieces:
      attack: {cards: [{name: Hit, count: 3, damage: 1}, {name: "Hit, Hit", damage: 3}, {name: Miss, count: 2}]}
      fate: {cards: [{name: "-1", count: 2}, {name: "0", count: 2}, {name: "+1", count: 2}]}
      wild: {cards: [{name: "0.1"}, {name: "0.2"}, {name: ":star::star:"}]}
    """
ATTACK, FATE = [(1, 1)] * 3 + [(2, 3)] + [(0, 0)] * 2, [-1, -1, 0, 0, 1, 1]


@pytest.fixture
def ask(run, tmp_path):
    write(tmp_path, {"cards.csv": CARDS, "dice/game.yaml": DICE})

    def answer(*words):
        result = run("odds", *words, "--format", "json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return answer


@given(st.data())
def test_overlapping_groups_match_counting_every_hand(data):
    wants = data.draw(st.integers(1, 4))
    cards = data.draw(st.lists(st.tuples(*[st.booleans()] * wants), min_size=2, max_size=10))
    ends = [(data.draw(st.integers(0, 2)), data.draw(st.none() | st.integers(0, 3))) for _ in range(wants)]
    ends = [(least, None if more is None else least + more) for least, more in ends]
    sizes = range(1, data.draw(st.integers(1, len(cards))) + 1)

    def is_wanted(hand):
        held = map(sum, zip(*hand, strict=True))
        return all(low <= n <= (99 if high is None else high) for n, (low, high) in zip(held, ends, strict=True))

    counted = [Fraction(sum(map(is_wanted, combinations(cards, size))), comb(len(cards), size)) for size in sizes]
    pile = SortedPile(tuple(Amount(*pair) for pair in ends), {card: cards.count(card) for card in cards})
    assert hand_chances(pile, sizes, Effort()) == counted


def test_each_turn_of_a_spreadsheet_deck(ask, run):
    words = "cards.csv", "--hand", 2, "--want", "1+ keywords=Haste", "--want", "1-2 type=Creature", "--draw", 3
    deck = ["land"] * 3 + ["haste creature"] * 2 + ["creature", "haste", "haste", "spell"]
    [pile] = ask(*words)["piles"]
    assert [(turn["turn"], turn["seen"]) for turn in pile["turns"]] == [(0, 2), (1, 5), (2, 8), (3, 9)]
    for turn in pile["turns"]:
        hands = [" ".join(hand) for hand in combinations(deck, turn["seen"])]
        good = sum("haste" in hand and hand.count("creature") in (1, 2) for hand in hands)
        assert Fraction(turn["chance"]["fraction"]) == Fraction(good, len(hands))
        assert Fraction(turn["each"][0]["fraction"]) == Fraction(sum("haste" in hand for hand in hands), len(hands))
    assert "In a hand of 2: 47.2%, or exactly 17/36" in run("odds", *words).stdout


@pytest.mark.parametrize(
    ("want", "matching"),
    [
        ("type=land", 3),
        ("2+ Type = 'Land'", 3),
        ("2+type==Land", 3),
        ("type=Land|Spell", 4),
        ("type!=Land", 6),
        ("type=Relic", 0),
        ("play cost<=2", 4),
        ("play_cost≥2", 3),
        ("play cost=X", 1),
        ("play cost=2.0", 2),
        ("play cost=", 3),
        ("keywords=Haste", 4),
        ("keywords=Flying, Haste", 2),
        ("keywords~fly", 2),
        ("price=200", 1),
        ("price=1", 2),
        ("price>=1,200", 2),
        ("tag=rare", 4),
        ("rare", 4),
        ("0 Owl", 2),
        ("name=Ox, the Slow", 1),
        ("name=Sword and Shield and play cost<2", 2),
        ("type=Creature, play cost>2", 1),
        ("type=Land or type=Creature and tag=rare", 5),
    ],
)
def test_which_cards_count(ask, want, matching):
    assert ask("cards.csv", "--hand", 2, "--want", want)["piles"][0]["matching"] == [matching]


def test_a_want_holds_in_a_translation_and_without_some_cards(ask):
    words = "--want", "type=Land", "--want", "type=Wesen", "--want", "Owl", "--lang", "de", "--without", "rare"
    [pile] = ask("cards.csv", "--hand", 2, *words)["piles"]
    assert (pile["total"], pile["matching"], pile["chance"]["fraction"]) == (5, [3, 1, 0], "0")


@pytest.mark.parametrize(
    ("cell", "values", "number"),
    [
        ("Flying, Haste", ["Flying", "Haste"], None),
        ("1,200", ["1,200"], 1200),
        ("1,5", ["1,5"], 1.5),
        ("1, 200", ["1", "200"], None),
        ("1,2,3", ["1", "2", "3"], None),
        ("Ward (1, 2); Bribe 1,200", ["Ward (1, 2)", "Bribe 1,200"], None),
        ("飛行、速攻", ["飛行", "速攻"], None),
        ("−$3", ["−$3"], -3),
        ("2d6", ["2d6"], None),
    ],
)
def test_a_cell_as_values_and_as_a_number(cell, values, number):
    assert (split_cell(cell), number_in(cell)) == (values, number)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--hand", 2, "--want", "typ=Land"], "did you mean 'type'"),
        (["--hand", 2, "--want", "type=Lnad"], "did you mean 'land'"),
        (["--hand", 2, "--want", "type=Land or Spell"], "put | between"),
        (["--hand", 2, "--want", "type<3"], "no card's type is a number"),
        (["--hand", 2, "--want", "price<cheap"], "needs a number"),
        (["--hand", 2, "--want", "1<price<3"], "not one comparison"),
        (["--hand", 2, "--want", "3-1 rare"], "runs backwards"),
        (["--hand", 2, "--want", "2+"], "does not say which cards"),
        (["--hand", 2, "--want", " "], "blank"),
        (["--hand", 10, "--want", "rare"], "too few"),
        (["--want", "rare"], "needs --hand"),
        (["--hand", 2, "--want", "rare", "--at-least", 2], "does not go with --want"),
        (["--hand", 2, "--turns", 2], "needs --want"),
        (["--roll", "d6", "--hand", 2], "not for --roll"),
        (["--roll", "2 card"], "did you mean 'cards'"),
        (["--roll", "101d6"], "from 1 to 100 dice"),
        (["--roll", "100d999"], "limit of 2,000,000 steps"),
        (["--roll", "cards", "--want", "7+"], "not numbers"),
        (["--roll", "cards", "--by", "prize"], "did you mean 'price'"),
    ],
)
def test_wrong_calls(ask, run, words, said):
    result = run("odds", "cards.csv", *words)
    assert (result.exit_code, said in result.stderr) == (2, True), result.stderr


def test_a_question_that_is_too_large_is_refused_before_its_work_is_done():
    pile = SortedPile((Amount(10, 20),) * 8, dict.fromkeys(product((True, False), repeat=8), 3))
    with pytest.raises(Unanswerable, match="limit"):
        hand_chances(pile, [40], Effort())


def test_many_groups_that_do_not_overlap_are_no_large_question():
    heaps = {tuple(index == group for index in range(30)): 2 for group in range(30)}
    effort = Effort()
    assert hand_chances(SortedPile((Amount(1, None),) * 30, heaps), [30], effort) == [Fraction(2**30, comb(60, 30))]
    assert effort.spent < limits.CHANCE_STEPS / 50


def sums_of(answer, name):
    [table] = [table for table in answer["sums"] if table["of"] == name]
    return {row["sum"]: Fraction(row["chance"]["fraction"]) for row in table["outcomes"]}


def shares(totals):
    return {total: Fraction(totals.count(total), len(totals)) for total in totals}


def test_the_sums_of_a_games_own_dice_match_every_roll(ask):
    answer = ask("dice", "--roll", "2 attack + fate", "--roll", "1d4")
    rolls = list(product(ATTACK, ATTACK, FATE, range(1, 5)))
    assert answer["dice"] == {"attack": 2, "fate": 1, "d4": 1}
    assert sums_of(answer, None) == shares([fate + plain for _, _, fate, plain in rolls])
    assert sums_of(answer, "hit") == shares([first[0] + second[0] for first, second, _, _ in rolls])
    assert sums_of(answer, "damage") == shares([first[1] + second[1] for first, second, _, _ in rolls])


def test_decimals_add_exactly_and_each_icon_counts(ask):
    answer = ask("dice", "--roll", "3 wild")
    assert sums_of(answer, None)[0.3] == Fraction(1 + 6, 27)
    assert sums_of(answer, "star")[6] == Fraction(1, 27)


def test_wants_of_a_roll_are_met_together(ask, run):
    answer = ask("dice", "--roll", "3 attack, fate", "--want", "3+ damage", "--want", "1 name=Miss", "--want", "-1-0")
    rolls = list(product(ATTACK, ATTACK, ATTACK, FATE))
    good = sum(sum(d for _, d in dice) >= 3 and dice.count((0, 0)) == 1 and fate <= 0 for *dice, fate in rolls)
    assert Fraction(answer["chance"]["fraction"]) == Fraction(good, len(rolls))
    lines = [line.split() for line in run("odds", "dice", "--roll", "2d6").stdout.splitlines()]
    assert ["7", "16.7%", "1/6", "58.3%", "7/12"] in lines


def test_an_option_that_a_repeat_overrides_gets_a_warning(ask, run):
    assert (
        "--hand is given 2 times, and only the last counts: 3" in run("odds", "bluff", "--hand=2", "--hand", 3).stderr
    )
    assert "--size is given 2 times" in run("show", "cards.csv", "--size", "tarot", "--size", "poker").stderr
    assert run("odds", "bluff", "--deck", "colour", "--deck", "rule", "--pool", "--pool").stderr == ""
