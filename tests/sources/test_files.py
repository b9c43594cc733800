import json

import pytest

from games import write
from pnpkit.problems import GameError
from pnpkit.sources.files import Folder


@pytest.fixture
def game(tmp_path):
    """A game's folder, beside one whose name starts the same."""
    write(tmp_path, {"game/lists/own.csv": "name\nOwl\n", "game-two/other.csv": "name\nPrivate\n"})
    return tmp_path / "game"


def link(path, target):
    try:
        path.symlink_to(target, target_is_directory=target.is_dir())
    except OSError:
        pytest.skip("this account may not make links")


def show(run, game, cards, *options):
    write(game, {"game.yaml": f"decks:\n  a: {json.dumps(str(cards))}\n"})
    return run("show", game, *options)


def assert_outside(result):
    assert result.exit_code == 1
    assert "game.yaml:2:6: error[outside]" in result.stderr
    assert "Private" not in result.output


@pytest.mark.parametrize("name", ["lists/own.csv", "lists\\own.csv", "./lists/../lists/own.csv"])
def test_a_path_inside_the_folder_is_read(run, game, name):
    assert "Owl" in show(run, game, name).stdout


@pytest.mark.parametrize("name", ["../game-two/other.csv", "..\\game-two\\other.csv", "lists/../../missing.csv"])
def test_a_path_that_climbs_out_is_refused(run, game, name):
    assert_outside(show(run, game, name))


def test_an_absolute_path_is_refused(run, game):
    assert_outside(show(run, game, game.parent / "game-two/other.csv"))


def test_an_address_is_refused(run, game):
    assert_outside(show(run, game, (game.parent / "game-two/other.csv").as_uri()))


def test_links_may_not_lead_out(run, game):
    link(game / "file.csv", game.parent / "game-two/other.csv")
    link(game / "folder", game.parent / "game-two")
    link(game / "near.csv", game / "lists/own.csv")
    assert_outside(show(run, game, "file.csv"))
    assert_outside(show(run, game, "folder/other.csv"))
    assert "Owl" in show(run, game, "near.csv").stdout


def test_an_include_may_not_lead_out(run, game):
    write(
        game.parent,
        {"game-two/values.yaml": "a: Private", "game/game.yaml": "decks: {a: [Owl]}\nvalues: ../game-two/values.yaml"},
    )
    assert "error[outside]" in run("show", game).stderr


def test_allow_opens_one_more_folder(run, game):
    assert "Private" in show(run, game, "../game-two/other.csv", "--allow", "game-two").stdout
    assert_outside(show(run, game, "../game-two/other.csv", "--allow", "game/lists"))


def test_a_link_that_the_user_names_is_followed(run, game):
    link(game / "file.csv", game.parent / "game-two/other.csv")
    assert "Private" in run("show", game / "file.csv").stdout


def test_a_listing_may_not_lead_out(game):
    link(game / "art", game.parent / "game-two")
    with pytest.raises(GameError, match="outside"):
        Folder(game).listing("art", ".csv")


@pytest.mark.parametrize("name", ["lists/onw.csv", "lists", "x" * 5000, "a\0b"], ids=range(4))
def test_what_is_not_a_file_is_missing(game, name):
    with pytest.raises(GameError, match="missing-file"):
        Folder(game).find(name)
