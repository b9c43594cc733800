"""Tables side by side, copies after a name, and decks that are named by a colour."""

import json

import pytest

from games import write
from guess.test_mending import NAMES, table
from prints import Kit, colour_at


def side_by_side(header, gap):
    rows = [
        f"{name},Draw a card.{gap}" + (f",Old {name},Rest." if place < 4 else ",,") for place, name in enumerate(NAMES)
    ]
    return "\n".join([header, *rows])


@pytest.mark.parametrize(("header", "gap"), [("Name,Text,,Name,Text", ","), ("Name,Text,Name,Text", "")])
def test_tables_side_by_side_are_decks(build, run, tmp_path, header, gap):
    write(tmp_path, {"d.csv": side_by_side(header, gap)})
    kit = build("d.csv")
    assert [place["deck"] for place in kit.placed()] == ["cards-1"] * len(NAMES) + ["cards-2"] * 4
    assert kit.words(deck="cards-2") == f"Old {NAMES[0]} Rest."
    assert "table 2 of several" in run("build", "d.csv").output
    run("new", "game", "--from", "d.csv")
    assert len(build("game", expected=["marked-backs"]).placed()) == len(NAMES) + 4


def test_a_front_beside_its_back_is_one_card(build, tmp_path):
    write(tmp_path, {"d.csv": side_by_side("Front,,,Back,\nName,Text,,Name,Text", ",")})
    assert len(build("d.csv", expected=["left-off", "skipped-row"]).placed()) == len(NAMES)


@pytest.mark.parametrize("mark", ["(x3)", "[3×]", "(3 copies)"])
def test_copies_after_a_name_are_printed(build, tmp_path, mark):
    write(tmp_path, {"d.csv": f"name,text\nOwl {mark},Draw a card.\nBat,Discard a card.\n"})
    kit = build("d.csv", expected=["count"])
    assert len(kit.placed()) == 4
    assert kit.words() == "Owl Draw a card."


def test_the_black_deck_is_black_whatever_its_packs(build, tmp_path):
    cards = [{"text": f"A very hungry {name}.", "pack": "Night"} for name in NAMES]
    write(tmp_path, {"d.json": json.dumps({"black": cards, "white": cards[:4]})})
    assert colour_at(build("d.json").face(deck="black"), 3.7, 40) == "black"


def test_a_card_that_is_only_its_effects_is_one_card(build, tmp_path):
    effects = [{"type": "move", "text": "Walk two hexes."}, {"type": "swift", "text": "Draw a card."}]
    write(tmp_path, {"d.json": json.dumps({"stances": {name: {"effects": effects} for name in NAMES}})})
    assert len(build("d.json").placed()) == len(NAMES)


@pytest.mark.parametrize(
    ("header", "row", "printed"),
    [
        ("Name,Comments", "{name},Gain {n} gold when you attack.", "Bat Gain 2 gold when you attack."),
        ("Name,Text", '{name},"#text(size: 9pt,[Draw {n} cards.])"', "Bat Draw 2 cards."),
        ("Name,Text", "{name},Pay {n} gold.<NEWLINE>Rest.", "Bat Pay 2 gold. Rest."),
        ("Name,Text", "{name},[[{n}]] Pay fa-widget now.", "Bat (2) Pay widget now."),
        ("Name,Text", "{name} [quick],Draw {n} cards.", "Bat [quick] Draw 2 cards."),
        ("Name,Text", '{name},"Choose:\n* Draw {n}.\n* Rest."', "Bat Choose: • Draw 2. • Rest."),
    ],
)
def test_rules_print_as_words(build, tmp_path, header, row, printed):
    write(tmp_path, {"d.csv": table(header, row)})
    kit = build("d.csv")
    assert kit.words(id=kit.placed()[1]["id"]) == printed


def test_a_column_that_says_its_own_name_is_a_yes(build, tmp_path):
    rows = (
        f"{name} {chr(97 + n)},Draw a card.,{'V' * (n > 0)},{('', 'Druid', 'Druid(Moon)')[n % 3]}"
        for name in NAMES
        for n in range(6)
    )
    write(tmp_path, {"d.csv": "Name,Text,V,Druid\n" + "\n".join(rows)})
    kit = build("d.csv")
    assert [kit.words(id=f"owl-{letter}").split()[5:] for letter in "abc"] == [[], ["V", "Druid"], ["V", "Druid(Moon)"]]


@pytest.mark.parametrize(
    ("header", "row", "meant"),
    [
        ("Name,N,E,S,W", "{name},2,1,1,{n}", "N"),
        ("Name,Text", "{name} arrows (x20),Shoot {n} times.", "(x20)"),
        ("Name,Text", "Double {name} (x2),Hit {n} times.", "(x2)"),
        ("Name,Attack,Damage,,Attack,Damage", "{name},Claw,{n},,Bite,1", "Bite"),
        ("Name,Text", "{name},Ship {n} goods to [NL] or [colon].", "colon"),
        ("Name,Text", "{name},You don`t draw `{n}` cards.", "don`t"),
    ],
)
def test_what_only_looks_like_a_count_or_markup_prints(run, tmp_path, header, row, meant):
    write(tmp_path, {"d.csv": table(header, row)})
    assert f"{len(NAMES)} cards on" in run("build", "d.csv").output
    assert meant in Kit(tmp_path / "output/d/en-a4").words()


def in_rows(header, row):
    stats = list(enumerate(("Speed", "Size", "Noise")))
    rows = (
        row.format(id=number, name=name, stat=stat, n=number * 3 + place)
        for number, name in enumerate(NAMES)
        for place, stat in stats
    )
    return "\n".join([header, *rows])


def test_rows_that_share_an_id_are_one_card(build, run, tmp_path):
    write(tmp_path, {"d.csv": in_rows("id,Name,Stat,Value", "{id},{name},{stat},{n}")})
    run("new", "game", "--from", "d.csv")
    for source in ("d.csv", "game"):
        kit = build(source)
        assert len(kit.placed()) == len(NAMES)
        assert kit.words(id="1") == "Bat Speed 3 Size 4 Noise 5"


def test_rows_that_share_only_a_name_are_cards(build, tmp_path):
    write(tmp_path, {"d.csv": in_rows("Name,Type,Value", "{name},{stat},{n}")})
    assert len(build("d.csv", expected=["repeated-id"]).placed()) == 3 * len(NAMES)


def test_a_deck_whose_rows_share_no_id_is_refused(problems, tmp_path):
    write(
        tmp_path,
        {"g/d.csv": table("id,Name", "{n},{name}"), "g/game.yaml": "decks:\n  d: {cards: d.csv, each_card: id}"},
    )
    assert [(problem["code"], problem["line"]) for problem in problems("g")] == [("value", 2)]
