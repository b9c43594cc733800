"""The mechanic in docs/mechanics.md works with nothing more than its line in the table."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from games import shipped, write
from pnpkit.checks import check_game, check_selection
from pnpkit.language.edition import edition
from pnpkit.mechanics import MECHANICS
from pnpkit.mechanics.loading import load_game
from pnpkit.mechanics.numbers import NUMBER_TITLES, numbers_of
from pnpkit.model.select import without_tags
from pnpkit.templating.expressions.facts import all_facts
from pnpkit.tools.new.schemas import schema_files

PAGE = Path(__file__).parents[2] / "docs" / "mechanics.md"
GERMAN = 'msgctxt "timer/name"\nmsgid "Sand glass"\nmsgstr "Sanduhr"\n'


@pytest.fixture
def timed(tmp_path, monkeypatch):
    source = re.search(r"```python file=timer.py\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]
    write(tmp_path, {"code/documented_timer.py": source})
    monkeypatch.syspath_prepend(tmp_path / "code")
    monkeypatch.setitem(MECHANICS, "timer", "documented_timer:TimerMechanic")

    def load(section, more=""):
        write(tmp_path, {"game.yaml": f"decks: {{a: [Owl]}}\n{section}\n{more}", "locales/de.po": GERMAN})
        return load_game(tmp_path / "game.yaml")

    return load


def test_a_new_mechanic_is_read_translated_and_recorded(timed):
    loaded = timed("timer: {name: Sand glass, seconds: 30}")
    assert (loaded.problems, check_game(loaded.game)) == ((), [])
    german = edition(loaded, "de")
    timer = all_facts(german.game, german.translator.locale)["timer"]
    assert (timer["name"].printed, timer["seconds"]) == ("Sanduhr", 30)
    assert numbers_of(loaded.game) == {"tiles": [], "distances": {}, "scoring": {}, "timer": {"seconds": 30}}


def test_its_check_fires_and_generic_checks_see_its_facts(timed):
    loaded = timed("timer: {name: Blink, seconds: 2}", "checks: {enough: [{decks: a, at_least: timer.seconds}]}")
    assert [(problem.code, problem.where.line) for problem in check_game(loaded.game)] == [("value", 2), ("enough", 3)]


@pytest.mark.parametrize(
    ("section", "said"), [("timer: {name: Blink}", "has no 'seconds'"), ("timmer: {}", "did you mean 'timer'?")]
)
def test_its_keys_are_validated(timed, section, said):
    [problem] = timed(section).problems
    assert said in problem.message


def test_editors_learn_its_keys(timed):
    assert json.loads(schema_files()["game.schema.json"])["properties"]["timer"]["required"] == ["name", "seconds"]


def test_the_track_supplies_the_board_and_its_numbers(tmp_path):
    game = load_game(shipped("bluff", tmp_path) / "game.yaml").game
    assert [(key, board.file) for key, board in game.boards.items()] == [("board", "board")]
    numbers = numbers_of(game)
    assert list(numbers) == list(NUMBER_TITLES)[:3] == ["tiles", "distances", "scoring"]
    assert numbers["tiles"][-1].endswith(" finish")


def test_a_locale_cannot_change_a_mechanic_that_the_game_lacks(tmp_path):
    write(tmp_path, {"game.yaml": "decks: {a: [Owl]}", "locales/de.yaml": "glue: {examples: []}"})
    [problem] = edition(load_game(tmp_path / "game.yaml"), "de").problems
    assert problem.message == "the game has no glue"


def test_leaving_out_the_example_rounds_cards_is_reported(tmp_path):
    text = """
        decks:
          glue: [{word: the, class: article}]
          words: [{word: owl, tags: night}, {word: lark, tags: day}]
          leads: [{id: best, lead: I am ...}]
        glue:
          deck: glue
          words: words
          leads: leads
          classes: {article: {words: the}}
          examples: [{judge: best, boasts: [{parts: [the, words/owl]}]}]
        """
    write(tmp_path, {"game.yaml": text})
    game = load_game(tmp_path / "game.yaml").game
    assert check_selection(without_tags(game, ["day"])) == []
    assert [problem.code for problem in check_selection(without_tags(game, ["night"]))] == ["example"]


@pytest.mark.parametrize("file", ["c.csv", "game.yaml"])
def test_a_game_imports_no_mechanic_that_it_does_not_use(tmp_path, file):
    write(tmp_path, {"c.csv": "name\nOwl\n", "game.yaml": "decks: {a: c.csv}"})
    code = f"import sys, pnpkit; pnpkit.check({file!r}); print(*sys.modules)"
    result = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, check=True)
    modules = result.stdout.split()
    assert "pnpkit.mechanics.loading" in modules
    assert [name for name in modules if re.match(r"pnpkit\.mechanics\.\w+\.", name)] == []
