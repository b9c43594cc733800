import json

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
    found = diff("old.csv", "new.csv")
    assert [[card["name"] for card in found[key]] for key in ("added", "removed")] == [["<script>"], ["Jar"]]
    fields = {card["name"]: changes(card["fields"]) for card in found["changed"]}
    assert fields == {"Lantern": [("name", "Lamp", "Lantern")], "Trap": [("cost", "1", "2")]}
    assert changes(found["recounted"]) == [("Net", 1, 3)]
    assert ("Net", 17, 38) in changes(found["odds"])


def test_the_page_has_pictures_and_keeps_text_as_text(run, tmp_path):
    write(tmp_path, {"old.csv": OLD, "new.csv": NEW})
    assert "cost: 1 → 2" in run("diff", "old.csv", "new.csv", "--html", "changes.html").stdout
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
