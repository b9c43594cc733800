import json
import re

import pytest

from games import edit, shipped, write

OLD = """
name,count,cost,text
Lamp,2,1,Draw two cards and keep one of them
Net,1,2,Take a moth from the table
Trap,1,3,A rival misses a turn
Trap,1,1,A rival discards a card
Jar,1,1,Keep a moth safe
"""
NEW = """
name,count,cost,text
Trap,1,2,A rival discards a card
Trap,1,3,A rival misses a turn
Lantern,2,1,Draw two cards and keep one of them
Net,3,2,Take a moth from the table
<script>,1,9,Nothing like any other
"""


@pytest.fixture
def diff(run):
    return lambda *words: json.loads(run("diff", *words, "--format", "json").stdout)


def changes(items):
    return [(item["name"], item["old"], item["new"]) for item in items]


def test_renamed_and_same_named_cards_are_matched_by_content(diff, tmp_path):
    write(tmp_path, {"old.csv": OLD, "new.csv": NEW})
    found = diff("old.csv", "new.csv", "--template", "basic")
    assert [[card["name"] for card in found[key]] for key in ("added", "removed")] == [["<script>"], ["Jar"]]
    fields = {card["name"]: changes(card["fields"]) for card in found["changed"]}
    assert fields == {"Lantern": [("name", "Lamp", "Lantern")], "Trap": [("cost", "1", "2")]}
    assert changes(found["recounted"]) == [("Net", 1, 3)]
    assert ("Net", 17, 38) in changes(found["odds"])


def test_the_page_has_pictures_and_keeps_text_as_text(run, tmp_path):
    write(tmp_path, {"old.csv": OLD, "new.csv": NEW})
    assert "cost: 1 → 2" in run("diff", "old.csv", "new.csv", "--template", "basic", "--html", "changes.html").stdout
    page = (tmp_path / "changes.html").read_text(encoding="utf-8")
    assert page.count("data:image/png") == 6
    assert "&lt;script&gt;" in page
    assert "<script>" not in page


def test_tiles_values_and_scoring(diff, tmp_path):
    edit(shipped("bluff", tmp_path) / "board.yaml", "green up", "green")
    edit(tmp_path / "bluff/game.yaml", "call_seconds: 10", "call_seconds: 5")
    found = diff("bluff/../bluff", "bluff")
    assert not any(found[key] for key in found if key != "format")

    original = shipped("bluff", tmp_path / "old")
    found = diff(original, "bluff")
    assert changes(found["tiles"]) == [(8, "green up", "green")]
    assert changes(found["values"]) == [("call_seconds", "10", "5")]

    edit(shipped("braggart", tmp_path / "new") / "scoring.yaml", "5-6: [4]", "5-6: [5]")
    found = diff("braggart", "new/braggart")
    assert changes(found["scoring"]) == [(f"3-4 players, round {number}", "4", "5") for number in (5, 6)]


TOLLS = {
    "game.yaml": "format: 1\ntitle: Tolls\nvalues: {penalty: 3}\nrules: rules.md\n"
    "decks:\n  main: {cards: cards.csv, template: card}\n",
    "cards.csv": "name,colour\nAsh,ivory\nBog,white\n",
    "rules.md": "# Rules\n\nA bog costs {{ values.penalty }}.\n",
    "templates/card.yaml": """
        background: "{{ colour }}"
        elements:
          - {text: "{{ name }}", x: 8, y: 8}
          - {if: "name == 'Bog'", text: "Go back {{ values.penalty }} tiles.", x: 8, y: 30}
    """,
}


@pytest.fixture
def tolls(tmp_path):
    write(tmp_path / "old/tolls", TOLLS)
    return write(tmp_path / "tolls", TOLLS)


def test_words_that_a_value_changes_are_marked_and_come_before_a_new_look(run, diff, tolls):
    edit(tolls / "game.yaml", "penalty: 3", "penalty: 5")
    edit(tolls / "templates/card.yaml", "y: 8", "y: 9")
    assert [(card["name"], card["words"]) for card in diff("old/tolls", "tolls")["changed"]] == [
        ("Bog", [{"side": "front", "old": "Go back 3 tiles.", "new": "Go back 5 tiles."}]),
        ("Ash", []),
    ]
    said = run("diff", "old/tolls", "tolls").stdout
    assert "the front says: Go back 3 tiles. → Go back 5 tiles." in said
    assert "rules.pdf: page 1" in said
    page = run("diff", "old/tolls", "tolls", "--format", "html").stdout
    order = ["penalty", "Go back <del>3</del><ins>5</ins> tiles.", "Rules: page 1", "main/ash", "The same words"]
    assert sorted(order, key=page.index) == order
    assert page.count("The same words") == 1


def test_a_manifest_has_the_words_and_one_without_them_claims_nothing(run, tolls, tmp_path):
    assert run("build", "tolls").exit_code == 0
    edit(tolls / "game.yaml", "penalty: 3", "penalty: 5")
    manifest = tmp_path / "output/tolls/en-a4/manifest.json"
    assert "Go back 3 tiles. → Go back 5 tiles." in run("diff", manifest, "tolls").stdout
    stored = json.loads(manifest.read_bytes())
    for card in stored["decks"]["main"]:
        del card["words"]
    manifest.write_text(json.dumps(stored))
    page = run("diff", manifest, "tolls", "--format", "html").stdout
    assert ("perhaps to its words" in page, "The same words" in page) == (True, False)


@pytest.mark.parametrize(("file", "old"), [("templates/card.yaml", "{{ name }}"), ("rules.md", "{{ values.penalty }}")])
def test_what_an_error_leaves_blank_is_no_new_look(run, tolls, tmp_path, file, old):
    line = edit(tolls / file, old, "{{ nmae + }}")
    broken = run("diff", "old/tolls", "tolls", "--html", "changes.html")
    assert (broken.exit_code, f"{file}:{line}" in broken.stderr) == (1, True)
    assert not (tmp_path / "changes.html").exists()
    mended = run("diff", "tolls", "old/tolls", "--format", "html")
    assert (mended.exit_code, "old version can't be drawn" in mended.stderr) == (0, True)
    assert "The same words" not in mended.stdout


def test_text_that_does_not_fit_can_still_be_compared(run, tolls):
    edit(tolls / "cards.csv", "Ash", "Ash " * 900)
    assert run("diff", "old/tolls", "tolls").exit_code == 0


def test_a_tile_is_named_as_one_and_the_simulation_names_the_edit(run, tmp_path):
    edit(shipped("bluff", tmp_path / "new") / "board.yaml", "green up", "green")
    edit(tmp_path / "new/bluff/game.yaml", "call_seconds: 10", "call_seconds: 5")
    edit(tmp_path / "new/bluff/colours.yaml", "count: 12", "count: 11")
    page = run("simulate", "new/bluff", "--against", "bluff", "--games", 20, "--format", "html").stdout
    edits = re.sub("<.*?>", "", page.partition('id="edits">')[2].partition("</section>")[0])
    assert [line.strip() for line in edits.strip().splitlines()] == [
        "What was edited since bluff",
        "call_seconds: 10 → 5",
        "Tile 8: green up → green",
        "colour/red: count: 12 → 11",
    ]
