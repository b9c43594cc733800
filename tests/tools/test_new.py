import json

import jsonschema
import pytest
import yaml

from games import edit, write
from pnpkit import installed
from pnpkit.tools.new.schemas import schema_files


def schema(name):
    return jsonschema.Draft7Validator(json.loads(schema_files()[f"{name}.schema.json"]))


def test_a_new_game_builds(run, build):
    assert run("new", "my moths").exit_code == 0
    kit = build("my moths", "--strict")
    assert (kit.manifest["title"], len(kit.placed()), len(kit.placed("back"))) == ("My moths", 9, 9)


def test_a_game_round_a_spreadsheet(run, build, tmp_path):
    write(tmp_path, {"My: cards.csv": "Name;Qty\nLamp;2\n"})
    assert run("new", "g", "--from", "My: cards.csv", "--size", "tarot").exit_code == 0
    kit = build("g")
    assert (kit.words(), len(kit.placed()), kit.placed()[0]["height"]) == ("Lamp", 2, 120)


@pytest.mark.parametrize("name", ["bluff", "braggart"])
def test_a_copy_of_a_shipped_game_is_the_same_game_with_its_own_templates(run, build, shipped_kit, tmp_path, name):
    assert run("new", "mine", "--from", name).exit_code == 0
    notes = ["marked-backs"] if name == "braggart" else []
    assert build("mine", expected=notes).manifest["kit"] == shipped_kit(name).manifest["kit"]
    edit(tmp_path / f"mine/templates/{name}/back.yaml", "pattern_size: ", "pattern_size: 1")
    assert build("mine", expected=notes).manifest["kit"] != shipped_kit(name).manifest["kit"]


def test_nothing_is_overwritten(run, tmp_path):
    write(tmp_path, {"g/cards.csv": "mine"})
    assert run("new", "g").exit_code == 2
    assert [path.read_text() for path in (tmp_path / "g").iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("game", "content/*/game.yaml"),
        ("board", "content/*/board.yaml"),
        ("scoring", "content/*/scoring.yaml"),
        ("cards", "content/*/colours.yaml"),
        ("locale", "content/*/locales/??.yaml"),
        ("template", "templates/*/*.yaml"),
    ],
)
def test_the_schemas_accept_what_ships(name, files):
    paths = list(installed.CONTENT.parent.glob(files))
    assert paths
    for path in paths:
        data = json.loads(json.dumps(yaml.safe_load(path.read_bytes())))
        assert [error.message for error in schema(name).iter_errors(data)] == [], path


def test_the_schemas_refuse_an_unknown_key():
    assert not schema("game").is_valid({"decks": {"d": {"cards": "a.csv", "sise": "poker"}}})
    assert not schema("template").is_valid({"elements": [{"stack": [{"text": "a", "colur": "red"}]}]})
