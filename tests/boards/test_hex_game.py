"""The hex-game starter, made and built as a designer would."""

import pytest

from games import edit


@pytest.fixture
def puffins(run, tmp_path):
    assert run("new", "puffins", "--from", "hex-game").exit_code == 0
    return tmp_path / "puffins"


def test_the_starter_prints_every_component(build, puffins):
    kit = build(puffins, "--strict")
    fronts = [place["deck"] for place in kit.manifest["piece_placements"] if place["side"] == "front"]
    # Each of six islands has a 2, two 3s and a 4.
    counts = {"mat": 4, "puffin": 4, "storm": 1, "marker": 8, "letter": 6 * 4, "die": 1}
    assert {deck: fronts.count(deck) for deck in fronts} == counts
    assert [len(kit[file]) for file in ("board-sea", "board-office", "rules", "rules-booklet")] == [1, 1, 4, 2]
    assert "Shell Cove" in kit["board-sea"].text()
    assert "1 × The Skerries" in kit["game-box"].text()
    # The map is the largest thing that must lie flat in the box.
    assert kit.manifest["box"][0] >= 194
    assert kit.manifest["box"][1] >= 244


def test_its_numbers_come_from_its_values(build, puffins):
    edit(puffins / "game.yaml", "goal: 20", "goal: 25")
    edit(puffins / "game.yaml", "catch: 2", "catch: 3")
    kit = build(puffins, "--strict", "--low-ink", "--paper", "letter")
    for file, words in {"rules": "25 points", "board-office": "25 points", "board-sea": "Land for 3 fish"}.items():
        assert words in kit[file].text()
    assert "20 points" not in kit["rules"].text()


def test_a_short_cut_to_one_island_is_refused_by_its_name(run, puffins):
    edit(puffins / "sea.csv", "pine,.,C,.,P", "pine,.,.,.,P")
    edit(puffins / "game.yaml", "within: 1", "within: 0")
    result = run("check", puffins)
    assert result.exit_code == 1
    assert "4 from 0105 (Pine Ness)" in result.output


def test_the_summary_keeps_its_columns_beside_long_file_names(run, tmp_path):
    (tmp_path / "game.yaml").write_text("boards: {a-long-way-from-home: {squares: [A A, A A]}}")
    lines = run("build", ".").stdout.splitlines()
    starts = {
        line.index(words) for words in ("1 sheet,", "a cover and", "the board on") for line in lines if words in line
    }
    assert starts == {len("  board-a-long-way-from-home-poster.pdf ")}
