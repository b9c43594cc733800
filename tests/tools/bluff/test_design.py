import json
from collections import Counter
from itertools import pairwise

import pytest
import yaml

from games import edit, shipped, write
from pnpkit.checks import check_game
from pnpkit.mechanics.loading import load_game
from pnpkit.mechanics.track.mechanic import TrackMechanic
from pnpkit.mechanics.track.track import Track
from pnpkit.model.mechanic import data_of, with_mechanics
from pnpkit.tools.bluff.designer.board import design_board

SMALL = """
    decks: {{colour: [{{id: a}}, {{id: b}}, {{id: c}}]}}
    board:
      deck: colour
      template: x
      size: 100x100
      symbols: {{up: {{kind: good, move: above}}, star: {{kind: good}}}}
      rows: {}
    """


@pytest.fixture
def bluff(tmp_path):
    return shipped("bluff", tmp_path)


def designed(folder, seed=1):
    """The old track and the new one, which must have its shape and symbols, and pass every check."""
    loaded = load_game(folder / "game.yaml")
    old, new = data_of(loaded.game, Track), design_board(loaded, seed).track
    assert check_game(with_mechanics(loaded.game, {"board": TrackMechanic(new)})) == []
    assert [(tile.row, tile.column) for tile in new.tiles] == [(tile.row, tile.column) for tile in old.tiles]
    assert Counter(tile.symbol for tile in new.tiles) == Counter(tile.symbol for tile in old.tiles)
    return old, new


@pytest.mark.parametrize("seed", range(6))
def test_a_new_board_is_legal_and_good_to_play(bluff, seed):
    old, new = designed(bluff, seed)
    assert new.tiles != old.tiles
    assert all(one.colour != other.colour for one, other in pairwise(new.tiles))
    for colour in {tile.colour for tile in new.tiles}:
        numbers = [0, *(tile.number for tile in new.tiles if tile.colour == colour), 101]
        assert max(after - before for before, after in pairwise(numbers)) <= 1.8 * new.distance(colour)
    assert set(Counter(tile.row for tile in new.tiles if tile.symbol).values()) <= {1, 2, 3, 4, 5}
    assert len({tile.row for tile in new.tiles if tile.symbol}) == 10
    assert 100 not in [new.target(tile.number) for tile in new.tiles]


def test_stale_distances_are_the_request(bluff):
    edit(bluff / "colours.yaml", "distance: 14", "distance: 20")
    edit(bluff / "colours.yaml", "distance: 7", "distance: 6")
    edit(bluff / "colours.yaml", "distance: 9", "")
    edit(bluff / "board.yaml", "finish: red", "finish: pink")
    new = designed(bluff)[1]
    assert [round(new.distance(colour)) for colour in ("pink", "yellow", "blue")] == [20, 6, 9]


@pytest.mark.parametrize(
    "rows",
    [
        "[[a, b, c, a up, b], [c, a star, b], [c, a, b, c finish]]",
        "[[a, a, a, a, a, a], [b, b, b star, b, b, b], [c, c, c, c, c, c finish]]",
        "[[a, b, c finish]]",
        str([["a", "b", "c star", "a", "b", "c"] * 3] * 29 + [["a", "b", "c finish"]]),
    ],
    ids=["ragged", "clumped", "tiny", "long"],
)
def test_other_shapes_keep_their_present_distances(tmp_path, rows):
    old, new = designed(write(tmp_path, {"game.yaml": SMALL.format(rows)}))
    assert all(abs((new.distance(key) or 0) - (old.distance(key) or 0)) <= 0.5 for key in "abc")


def test_a_seed_gives_one_board_and_nothing_is_saved_unasked(run, bluff):
    before = (bluff / "board.yaml").read_bytes()
    first, again, other = (run("design-board", bluff, "--seed", seed).stdout for seed in (3, 3, 4))
    assert first == again != other
    data = json.loads(run("design-board", bluff, "--seed", 3, "--format", "json").stdout)
    assert yaml.safe_load(first.partition("\n\n")[0]) == {"rows": data["rows"]}
    assert (data["written"], (bluff / "board.yaml").read_bytes()) == (None, before)


def test_write_replaces_only_the_tiles(run, bluff):
    path = bluff / "board.yaml"
    edit(path, "orange, yellow]", "orange, yellow]  # the bottom row")
    before = b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n")
    path.write_bytes(before)
    rows = json.loads(run("design-board", bluff, "--write", "--format", "json").stdout)["rows"]
    expected = before
    for old, new in zip(yaml.safe_load(before)["rows"], rows, strict=True):
        expected = expected.replace(f"[{', '.join(old)}]".encode(), f"[{', '.join(new)}]".encode())
    assert path.read_bytes() == expected != before
    assert check_game(load_game(bluff / "game.yaml").game) == []
    assert run("design-board", bluff, "--write").exit_code == 0
    assert path.read_bytes() == expected


def test_rows_that_share_an_alias_are_not_written(run, tmp_path):
    write(tmp_path, {"game.yaml": SMALL.format("[&r [a, b star, c], *r, [a, b, c finish]]")})
    before = (tmp_path / "game.yaml").read_bytes()
    result = run("design-board", "--write")
    assert (result.exit_code, (tmp_path / "game.yaml").read_bytes()) == (1, before)
    assert "alias" in result.stderr


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("colours.yaml", "distance: 5", "distance: 2", "must add up to about 1, and 1/2 + 1/6"),
        ("colours.yaml", "distance: 5", "distance: 60", "make some distances shorter"),
        ("colours.yaml", "distance: 5", "distance: far", "can't have a distance of far"),
        ("colours.yaml", "distance: 5", "distance: -5", "can't have a distance of -5"),
        ("board.yaml", "orange: bad", "orange: bad, red: bad", "orange and red mostly bad takes at least"),
        ("board.yaml", "finish: red", "finish: scarlet", "no colour 'scarlet'"),
        ("board.yaml", "pink lightning", "pink bolt", "unknown symbol 'bolt'"),
    ],
)
def test_impossible_targets_are_explained_at_their_line(run, bluff, name, old, new, said):
    line = edit(bluff / name, old, new)
    before = (bluff / "board.yaml").read_bytes()
    result = run("design-board", bluff, "--write")
    assert (result.exit_code, (bluff / "board.yaml").read_bytes()) == (1, before)
    assert f"{name}:{line}:" in result.stderr
    assert said in result.stderr


def test_arrows_that_fit_nowhere_are_explained(run, tmp_path):
    write(tmp_path, {"game.yaml": SMALL.format("[[a up, b, c, a, b, c finish]]")})
    result = run("design-board")
    assert result.exit_code == 1
    assert "every arrow has a target" in result.stderr


def test_a_game_with_no_board_is_a_wrong_call(run):
    assert run("design-board", "braggart").exit_code == 2
