import pytest

from games import write
from pnpkit.mechanics.loading import load_game
from sources.books import read

GAME = "title: Night\ndecks:\n  beasts:\n    cards: [Owl, Bat]\n"


@pytest.mark.parametrize(
    "content",
    [
        GAME.encode("utf-16"),
        GAME.replace("\n", "\r\n").encode("utf-8-sig"),
        f"```yaml\n{GAME}```",
        f"---\n{GAME}    back:\n...\n",
        "decks: {beasts: [Owl, Bat]}",
        "decks:\n  beasts:\n    cards: {Owl: , Bat: }\n",
        "decks:\n  beasts: [birds.csv, bats.json]\n",
    ],
    ids=range(7),
)
def test_ordinary_variants_of_game_yaml(tmp_path, content):
    write(tmp_path, {"birds.csv": "name\nOwl\n", "bats.json": '["Bat"]'})
    got = read(tmp_path, "game.yaml", content)
    assert (got.column("name"), got.problems) == (["Owl", "Bat"], [])


@pytest.mark.parametrize(
    ("text", "code", "line", "said"),
    [
        ("", "missing-key", 1, "nothing to print"),
        ("decks: {}", "missing-key", 1, "nothing to print"),
        ("- name: Owl", "value", 1, "another name"),
        ("cards: [Owl]", "value", 1, "decks:"),
        ("Decks: {a: [Owl]}", "unknown-key", 1, "did you mean 'decks'"),
        ("decks: [a]", "value", 1, "no dashes"),
        (f"{GAME}    size: pokr", "value", 5, "poker"),
        (f"{GAME}    fields: [nam]", "unknown-name", 5, "did you mean 'name'"),
        (f"{GAME}  more: more.csv", "missing-file", 5, "more.csv"),
        (f"format: 99\n{GAME}", "format", 1, "upgrade"),
        (GAME.replace("  beasts", "\tbeasts"), "syntax", 3, "tabs"),
    ],
)
def test_one_fault_gives_one_error(tmp_path, text, code, line, said):
    got = read(tmp_path, "game.yaml", text)
    assert got.found == [("error", code, line)]
    assert said in got.said


def test_fields_may_be_listed_without_brackets(tmp_path):
    write(tmp_path, {"game.yaml": "decks:\n  a:\n    cards: [{name: A, text: b, art: c}]\n    fields: Text, name\n"})
    assert load_game(tmp_path / "game.yaml").game.decks["a"].shown == ("text", "name")


def test_a_deck_that_is_misread_is_not_whole_and_the_others_are(tmp_path):
    write(tmp_path, {"game.yaml": "decks: {a: a.csv, b: [Owl]}", "a.csv": "name,text\nOwl,a,b\n"})
    assert [deck.whole for deck in load_game(tmp_path / "game.yaml").game.decks.values()] == [False, True]
