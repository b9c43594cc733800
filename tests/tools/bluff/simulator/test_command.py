import json
import re
from base64 import b64decode

from games import edit, shipped
from pnpkit import installed


def test_json(run):
    data = json.loads(
        run("simulate", "bluff", "--players", 3, "--games", 50, "--strategy", "odds", "--format", "json").stdout
    )
    goes = data["goes"]
    assert (data["format"], data["players"], data["games"], goes["per"]) == (1, 3, 50, "game")
    assert goes["min"] <= goes["percentiles"]["5"] < goes["low"] < goes["mean"] < goes["high"] < goes["max"]
    assert [len(data[key]) for key in ("seats", "strategies", "tiles")] == [3, 1, 100]
    assert "bots, not people" in data["note"]


def test_strategies_may_repeat_and_set_the_number_of_players(run):
    result = run("simulate", "bluff", "--games", 5, "--strategy", "odds,odds", "--strategy", "liar", "--format", "json")
    assert {name: item["players"] for name, item in json.loads(result.stdout)["strategies"].items()} == {
        "liar": 1,
        "odds": 2,
    }


def test_text(run):
    result = run("simulate", "bluff", "--games", 50)
    assert result.exit_code == 0
    for words in ("bots, not people", "Wins by seat", "Wins by strategy", "Does lying pay?", "Busiest tile"):
        assert words in result.stdout


def test_one_game_of_one_player_concludes_nothing(run):
    result = run("simulate", "bluff", "--games", 1, "--players", 1, "--html", "one.html")
    assert "too few games" in " ".join(result.stdout.split())
    assert "Wins by" not in result.stdout


def test_stale_notes_dont_stop_it(run, tmp_path):
    folder = shipped("bluff", tmp_path)
    edit(folder / "colours.yaml", "count: 5", "count: 9")
    edit(folder / "colours.yaml", "distance: 14", "distance: 3")
    assert run("simulate", folder, "--games", 5, "--html", "stale.html").exit_code == 0


def test_exit_codes(run):
    result = run("simulate", "braggart", "--format", "json")
    assert (result.exit_code, json.loads(result.stdout)["problems"][0]["code"]) == (1, "not-bluff")
    assert run("simulate", "bluff", "--strategy", "cheat").exit_code == 2


def test_against_finds_a_real_change_and_no_other(run, tmp_path):
    def real_changes():
        options = ["--games", 500, "--strategy", "honest", "--format", "json"]
        result = run("simulate", folder, "--against", installed.CONTENT / "bluff", *options)
        found = json.loads(result.stdout)["against"]["differences"]
        return {item["figure"]: item["change"] for item in found if item["exceeds_noise"]}

    folder = shipped("bluff", tmp_path)
    assert real_changes() == {}
    edit(folder / "game.yaml", "nothing_penalty: 4", "nothing_penalty: 20")
    changes = real_changes()
    assert changes["goes"] > 0
    assert not any(figure.startswith("seats") for figure in changes)
    text = run("simulate", folder, "--against", installed.CONTENT / "bluff", "--games", 250, "--html", "a.html").stdout
    assert "Verdict" in text
    assert "Orange marks the old version" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_the_page_is_self_contained_and_keeps_text_as_text(run, tmp_path):
    folder = shipped("bluff", tmp_path)
    edit(folder / "game.yaml", "title: Bluff", 'title: "<script>&"')
    page = run("simulate", folder, "--games", 50, "--format", "html", "--html", "page.html").stdout
    assert page == (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "<script" not in page and "&lt;script&gt;&amp;" in page
    [link] = re.findall(r'(?:href|src)="([^"]*)"', page)
    assert b"<svg" in b64decode(link.removeprefix("data:image/svg+xml;base64,"))
    assert page.count('class="wash"') == 100
    assert "<title>100 red finish: 1.00</title>" in page


def test_a_board_that_cant_be_drawn_gets_a_plain_grid(run, tmp_path):
    folder = shipped("bluff", tmp_path)
    edit(folder / "board.yaml", "template: bluff/board", "template: missing")
    page = run("simulate", folder, "--games", 5, "--format", "html").stdout
    assert "plain grid" in page and page.count('class="wash"') == 100
