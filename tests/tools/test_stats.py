import json
import subprocess
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import edit, write
from pnpkit.mechanics.loading import load_game
from pnpkit.tools.stats.gather import game_stats

CARDS = """
    Name,Count,Type,Cost,Power,Delay,Gold,Colours,Keywords,Text,Art,No.
    Meadow,6,Land,-,-,,,Green,—,Gain :coin:.,a.png,1
    Owl,3,Creature,1,1,1,"1,200","Blue, Green","Flying, Haste",,a.png,2
    Stoat,2,creature,2,3,1,200,Green,haste,,a.png,3
    Vole,1,Creature,2,2,2,200,Green,Haste,,b.png,4
    Ox,1,Creature,4,3,1,200,Green,,Draw a card.,b.png,5
    Storm,2,Spell,X,,,,Blue,,Deal :sword::sword: or ♥ {R}{R} for each :coin:.,b.png,6
    Gone,0,Relic,9,9,0,,Red,Guard,:star:,b.png,7
    """


@pytest.fixture
def stats(run, tmp_path):
    write(tmp_path, {"cards.csv": CARDS})

    def of_deck(*words):
        result = run("stats", *words, "--format", "json")
        assert result.exit_code == 0, result.output
        [deck] = json.loads(result.stdout)["decks"]
        return deck

    return of_deck


def counts(spreads):
    return {spread["field"]: {item["value"]: item["count"] for item in spread["values"]} for spread in spreads}


def test_curves_and_splits_count_every_copy(stats):
    deck = stats("cards.csv")
    assert (deck["total"], deck["designs"], deck["kinds"]) == (15, 6, {"Creature": 7, "Land": 6, "Spell": 2})
    assert counts(deck["curves"]) == {
        "cost": {"1": 3, "2": 3, "4": 1, "X": 2},
        "power": {"1": 3, "2": 1, "3": 3},
        "delay": {"1": 6, "2": 1},
        "gold": {"200": 4, "1,200": 3},
    }
    assert counts(deck["splits"]) == {"type": deck["kinds"], "colours": {"Green": 13, "Blue": 5}}
    cost = deck["curves"][0]
    assert (cost["mean"], cost["median"], cost["blank"]) == (13 / 7, 2, 6)


def test_any_field_splits_the_curves(stats):
    cost = stats("cards.csv", "--by", "Colours")["curves"][0]
    assert stats("cards.csv", "--by", "card")["kinds"]["Owl"] == 3
    assert cost["mean_by"] == {"Green": 10 / 4, "Blue, Green": 1, "Blue": None}


def test_keywords_and_symbols(stats):
    deck = stats("cards.csv")
    terms = {term["text"]: (term["cards"], term["times"]) for term in deck["keywords"] + deck["symbols"]}
    assert terms == {"Haste": (6, 6), "Flying": (3, 3), ":coin:": (8, 8), ":sword:": (2, 4), "♥": (2, 2), "{R}": (2, 4)}


def priced(tmp_path, extra=""):
    """Every card costs 1 + Power / 2 + Health / 4, and 2 more with Flying. Twice is twice Power."""
    rows = [
        f"C{power}{health}{flying},{1 + power / 2 + health / 4 + 2 * flying},{power},{2 * power},{health},{word}"
        for power, health, (flying, word) in product((1, 2, 5), (0, 3, 4), enumerate(("", "Flying")))
    ]
    write(tmp_path, {"priced.csv": "\n".join(["Name,Cost,Power,Twice,Health,Keywords", *rows, "Spell,7,,,,", extra])})
    return "priced.csv"


def test_the_fit_finds_the_rule_that_priced_the_cards(stats, tmp_path):
    fit = stats(priced(tmp_path))["fit"]
    weights = {weight["label"]: weight["cost"] for weight in fit["weights"]}
    assert weights == pytest.approx({"Power": 0.5, "Health": 0.25, "Flying": 2})
    assert (fit["base"], fit["explained"]) == pytest.approx((1, 1))
    assert (len(fit["cards"]), fit["cheap"], fit["dear"]) == (18, [], [])


def test_the_cards_furthest_from_the_fit(stats, tmp_path):
    fit = stats(priced(tmp_path, "Bargain,1,3,6,2,\nSwindle,5,3,6,2,"))["fit"]
    assert (fit["cheap"], fit["dear"]) == (["bargain"], ["swindle"])
    assert (fit["cards"][0]["gap"], fit["usual_gap"]) == pytest.approx((-2, (8 / 20) ** 0.5))


def test_too_few_cards_get_no_fit_and_a_reason(stats, run):
    assert stats("cards.csv")["fit"] is None
    assert "A fit needs 5 different cards" in run("stats", "cards.csv").stdout


def test_which_way_is_better_can_be_named(stats):
    def beaten(*words):
        return [(card["id"], card["winner_id"], card["same_words"]) for card in stats("cards.csv", *words)["beaten"]]

    assert beaten() == [("ox", "stoat", False)]
    assert beaten("--lower", "delay") == [("vole", "stoat", True), ("ox", "stoat", False)]
    assert beaten("--numbers", "gold", "--cost", "delay")[0] == ("stoat", "owl", False)


def test_a_cost_in_words_must_be_the_same_for_one_card_to_beat_another(stats, tmp_path):
    write(tmp_path, {"c.csv": "name,cost,power,health\nBee,1 blood,1,1\nWasp,1 blood,2,1\nBear,3 blood,4,6\n"})
    assert [(card["id"], card["winner_id"]) for card in stats("c.csv")["beaten"]] == [("bee", "wasp")]


@given(st.lists(st.tuples(*[st.integers(0, 3)] * 3), min_size=1, max_size=12))
def test_beaten_cards_match_comparing_every_pair(tmp_path_factory, cards):
    rows = [f"c{index},{cost},{power},{health}" for index, (cost, power, health) in enumerate(cards)]
    folder = write(tmp_path_factory.mktemp("deck"), {"c.csv": "\n".join(["name,cost,power,health", *rows])})
    pairs = {
        (f"c{loser}", f"c{winner}")
        for (loser, low), (winner, high) in product(enumerate(cards), repeat=2)
        if low != high and high[0] <= low[0] and high[1] >= low[1] and high[2] >= low[2]
    }
    beaten = game_stats(load_game(folder / "c.csv").game).decks[0].stats.beaten
    assert {card.id for card in beaten} == {loser for loser, _ in pairs}
    assert {(card.id, card.winner_id) for card in beaten} <= pairs


def test_what_a_change_moved(stats, run, tmp_path):
    write(tmp_path, {"new.csv": CARDS})
    assert stats("new.csv", "--against", "cards.csv")["moved"] == []
    edit(tmp_path / "new.csv", "Ox,1,Creature,4,3", "Ox,1,Creature,1,3")
    assert [tuple(move.values()) for move in stats("new.csv", "--against", "cards.csv")["moved"]] == [
        ("Cost", "average", round(13 / 7, 2), round(10 / 7, 2)),
        ("Cost", "cards at 1", 3, 4),
        ("Cost", "cards at 4", 1, 0),
        ("Beaten by", "Stoat", None, "Ox"),
        ("Beaten by", "Ox", "Stoat", None),
    ]
    assert "  average: 1.86 → 1.43" in run("stats", "new.csv", "--against", "cards.csv").stdout


def test_against_a_git_revision_with_a_deck_added_and_one_removed(run, tmp_path):
    write(tmp_path, {"game.yaml": "decks: {a: cards.csv, b: cards.csv}", "cards.csv": CARDS})
    for words in ("init -q", "add .", "-c user.name=T -c user.email=t@example.com commit -qm First"):
        subprocess.run(["git", *words.split()], cwd=tmp_path, check=True)
    edit(tmp_path / "game.yaml", "b:", "c:")
    decks = json.loads(run("stats", "--against", "HEAD", "--format", "json", "--html", "s.html").stdout)["decks"]
    assert {deck["id"]: (deck["old"]["total"], deck["total"]) for deck in decks} == {
        "a": (15, 15),
        "b": (15, 0),
        "c": (0, 15),
    }


@pytest.mark.parametrize("form", ["text", "json", "html"])
@pytest.mark.parametrize("name", ["bluff", "braggart"])
def test_each_form_says_that_these_are_only_hints(run, name, form):
    assert "hints from the numbers, not from play" in run("stats", name, "--format", form).stdout


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--by tipe", "did you mean 'type'"),
        ("--cost type", "no card's type is a number"),
        ("--lower dealy", "did you mean 'delay'"),
        ("--deck main", "no deck 'main'"),
        ("--against lost.csv", "lost.csv"),
    ],
)
def test_wrong_calls(stats, run, words, said):
    result = run("stats", "cards.csv", *words.split())
    assert (result.exit_code, said in result.stderr) == (2, True), result.stderr
