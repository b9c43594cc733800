import json

import click
import jsonschema
import pytest
import yaml

from games import write
from pnpkit.cli import new
from pnpkit.installed import STARTERS
from pnpkit.tools.new.starters import starter_names

each_starter = pytest.mark.parametrize("name", starter_names())


@each_starter
def test_a_starter_has_no_problems_in_any_of_its_languages(run, name):
    assert run("new", "mine", "--from", name).exit_code == 0
    checked = run("check", "mine", "--strict", "--lang", "all")
    assert checked.exit_code == 0, checked.output


@each_starter
def test_a_starter_comes_with_schemas_that_accept_it(run, tmp_path, name):
    run("new", "mine", "--from", name)
    for kind, files in {"game": "game.yaml", "template": "templates/*.yaml"}.items():
        schema = jsonschema.Draft7Validator(json.loads((tmp_path / f"mine/.schemas/{kind}.schema.json").read_bytes()))
        for path in (STARTERS / name).glob(files):
            data = json.loads(json.dumps(yaml.safe_load(path.read_bytes())))
            assert [error.message for error in schema.iter_errors(data)] == [], path


@each_starter
def test_a_starter_is_offered_in_help_completion_and_errors(run, name):
    assert name in "".join(run("new", "--help").output.split())
    assert name in run("new", "mine", "--from", "zzz").output
    assert f"did you mean '{name}'" in run("new", "mine", "--from", name[:-1]).output
    [source] = [param for param in new.command.params if param.name == "source"]
    assert name in [item.value for item in source.shell_complete(click.Context(new.command), name[:3])]


@each_starter
def test_a_game_of_the_designers_own_comes_before_a_starter(run, tmp_path, name):
    write(tmp_path, {f"{name}/game.yaml": "decks: {own: {cards: [{name: Lamp}]}}"})
    assert run("new", "mine", "--from", name).exit_code == 0
    assert [path.name for path in (tmp_path / "mine").iterdir()] == ["game.yaml"]


@pytest.mark.parametrize(("name", "most_lines"), [("trading-cards", 45), ("playing-cards", 25)])
def test_a_front_template_is_short_and_holds_in_low_ink(problems, name, most_lines):
    assert len((STARTERS / name / "templates/card.yaml").read_text(encoding="utf-8").splitlines()) <= most_lines
    assert problems(STARTERS / name, "--low-ink") == []


def test_each_playing_card_has_as_many_pips_as_its_rank():
    pips = yaml.safe_load((STARTERS / "playing-cards/game.yaml").read_bytes())["values"]["pips"]
    assert {rank: len(set(map(tuple, places))) for rank, places in pips.items()} == {n: n for n in range(2, 11)}


def test_a_german_queen_is_a_dame(build):
    assert build(STARTERS / "playing-cards", "--lang", "de", "--card", "q-hearts").words().split() == ["D", "D"]


def test_building_a_starter_by_name_says_how_to_get_it(run):
    assert "pnpkit new my-game --from trading-cards" in run("build", "trading-cards").output


def test_a_size_is_refused_since_the_starter_would_not_take_it(run, tmp_path):
    refused = run("new", "mine", "--from", "trading-cards", "--size", "tarot")
    assert (refused.exit_code, "--size" in refused.output, (tmp_path / "mine").exists()) == (2, True, False)
