"""Decks made by `each`, and collector numbers."""

import polib
import pytest

import pnpkit
from games import write
from pnpkit.mechanics.loading import load_game
from pnpkit.model import each


@pytest.fixture
def loaded(tmp_path):
    return lambda deck: load_game(write(tmp_path, {"game.yaml": f"decks:\n  d: {{{deck}}}"}) / "game.yaml")


@pytest.fixture
def cards(loaded):
    def made(deck):
        result = loaded(deck)
        assert result.problems == ()
        return result.game.decks["d"].cards

    return made


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("1..3", "1 2 3"),
        ("3..1", "3 2 1"),
        ("-1..1", "-1 0 1"),
        ("10..35 by 10", "10 20 30"),
        ("08..10", "08 09 10"),
        ("A..C", "A B C"),
        ("[9..10, Jack, Wait...]", "9 10 Jack Wait..."),
        ("[+1, -1, 1, ♠, ♥]", "+1 -1 1 ♠ ♥"),
    ],
)
def test_ranges_and_lists(cards, written, values):
    assert [card.text("n") for card in cards(f"each: {{n: {written}}}")] == values.split()


def test_the_last_list_changes_fastest_and_no_order_changes_an_id(cards):
    first = cards("each: {suit: [clubs, hearts], rank: 1..2}")
    assert [card.id for card in first] == ["1-clubs", "2-clubs", "1-hearts", "2-hearts"]
    later = {card.id: card.fields for card in cards("each: {rank: 3..0, suit: [stars, hearts, clubs]}")}
    assert all(later[card.id] == card.fields for card in first)


def test_cards_are_multiplied_unless_they_fill_the_field(cards):
    made = cards(
        "cards: [{name: Step, count: 3, tags: move}, {name: Wild, team: any}],"
        "each: {team: [{Team: Fox, Colour: red, count: 2, tags: extra}, Hare]}"
    )
    assert [(card.id, card.count, card.tags, card.text("colour")) for card in made] == [
        ("step-fox", 6, ("move", "extra"), "red"),
        ("step-hare", 3, ("move",), ""),
        ("wild", 1, (), ""),
    ]


@pytest.mark.parametrize(
    ("deck", "said"),
    [
        ("each: {n: 1-13}", "neither a list nor a range"),
        ("each: {n: 1...13}", "whole numbers round two dots"),
        ("each: {n: [0.5..2]}", "whole numbers round two dots"),
        ("each: {n: 1..K}", "must join two numbers"),
        ("each: {n: 1..5 by 0}", "steps of 0"),
        ("each: {n: []}", "lists nothing"),
        ("each: {}", "has no lists"),
        ("each: {n: [1, 1..2]}", "two values of 'n' would have the id '1'"),
        ("each: {n: [{colour: red}]}", "does not say which 'n'"),
        ("each: {count: 1..3}", "can't set 'count'"),
        ("each: {a: [x-y, x], b: [z, y-z]}", "two cards the id 'x-y-z'"),
        ("size: poker", "'d' has no 'cards'"),
    ],
)
def test_a_slip_gives_one_error_at_its_line(loaded, deck, said):
    [problem] = loaded(deck).problems
    assert (problem.severity, problem.where.line) == ("error", 2)
    assert said in problem.message
    assert problem.hint


@pytest.mark.parametrize("lists", ["n: 1..999999999999999", "a: 1..1000, b: 1..101"])
def test_the_limit_applies_before_any_card_is_made(loaded, monkeypatch, lists):
    monkeypatch.delattr(each, "_values")
    assert [problem.code for problem in loaded(f"each: {{{lists}}}").problems] == ["limit"]


def test_each_value_is_translated_once(run, tmp_path):
    write(tmp_path, {"g/game.yaml": "decks: {d: {cards: [Knight, Page], each: {suit: [cups, coins], rank: 1..3}}}"})
    assert run("translate", "g", "de").exit_code == 0
    catalogue = polib.pofile(tmp_path / "g/locales/de.po")
    entries = [entry for entry in catalogue if entry.msgctxt.startswith("d/")]
    assert {entry.msgctxt: entry.msgid for entry in entries} == {
        "d/knight/name": "Knight",
        "d/page/name": "Page",
        "d/each/suit/cups/suit": "cups",
        "d/each/suit/coins/suit": "coins",
    }
    catalogue.find("cups").msgstr = "Kelche"
    catalogue.save()
    assert [card.fields["suit"] for card in pnpkit.load("g", lang="de").decks["d"]].count("Kelche") == 6


def test_collector_numbers_stay_when_cards_are_left_out(build, game):
    template = '- {text: "{{ name }} {{ card.number | pad(3) }}", inset: 5}'
    rows = "name,count,tags\nAnt,2,\nBee,0,\nCat,1,late\nDog,1,\n"
    kit = build(game(template, rows), "--without", "late")
    assert [kit.words(id=name) for name in ("ant", "dog")] == ["Ant 001", "Dog 004"]


def test_a_field_named_number_wins(build, game):
    kit = build(game('- {text: "No. {{ card.number | pad(3) }}!", inset: 5}', "name,number\nAnt,7\nBee,\n"))
    assert [kit.words(id=name) for name in ("ant", "bee")] == ["No. 007!", "No. !"]


def test_a_loop_over_a_cards_fields_does_not_meet_its_number(build, game):
    assert build(game("- {text: \"{{ card.keys() | join(' ') }}\", inset: 5}")).words() == "name id count tags"
