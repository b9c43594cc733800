"""The box with a lid, measured on its sheets."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops

from games import edit, picture, write
from pnpkit.impose.box_sizes import Stack, inside_for
from pnpkit.units import Size
from prints import colour_at

DECK = "decks: {d: {size: mini, cards: [{name: A, count: 40}]}}\n"
PANELS = "background: \"{{ 'blue' if panel == 'wall' else 'red' }}\""


def extent(image, channel):
    """The width and height, in mm, of what has this channel well above green."""
    mask = ImageChops.subtract(image.getchannel(channel), image.getchannel("G")).point(lambda v: 255 * (v > 128))
    left, top, right, bottom = mask.getbbox()
    return sorted(((right - left) / 4, (bottom - top) / 4))


def test_the_cards_fit_the_base_and_the_base_fits_the_lid(build, tmp_path):
    kit = build(
        write(tmp_path / "g", {"game.yaml": DECK + "box: {template: p, extra: 10}", "templates/p.yaml": PANELS})
    )
    lid, base = (kit["game-box"].image(page) for page in (1, 2))
    floor, top = extent(base, "R"), extent(lid, "R")
    depth = (extent(base, "B")[0] - floor[0]) / 2
    assert 1 <= floor[0] - 44.45 <= 6
    assert 1 <= floor[1] - 63.5 <= 6
    assert 1 <= depth - (40 * 0.32 + 10) <= 4
    assert [outer - inner for outer, inner in zip(top, floor, strict=True)] == pytest.approx([2.4, 2.4], abs=0.6)
    assert kit.manifest["box"] == pytest.approx([*floor, depth], abs=0.6)


def test_a_box_for_rules_is_joined_from_sheets_and_has_the_cover_on_its_lid(build, tmp_path):
    files = {
        "game.yaml": DECK + "rules: rules.md\ncover: c.png",
        "rules.md": "# Rules\n\nDraw.",
        "c.png": picture(size=(3000, 1500)),
    }
    kit = build(write(tmp_path / "g", files), "--box", "game")
    box = kit["game-box"]
    assert kit.manifest["box"][0] > 210
    assert kit.manifest["box"][1] > 297
    assert ["lid A1" in box.text(1), "lid A2" in box.text(2), "base A2" in box.text(4)] == [True] * 3
    assert [colour_at(box.image(page), 105, 80) for page in (1, 2)] == ["red", "blue"]


@pytest.mark.parametrize("language", ["en", "ar"])
def test_dividers_stand_above_their_cards_and_within_the_box(build, tmp_path, language):
    text = "decks: {d: {size: mini, colour: red, name: Spells, cards: [A]}}\nbox: {dividers: true}"
    kit = build(write(tmp_path / "g", {"game.yaml": f"language: {language}\n{text}"}))
    height, width = extent(kit["game-box"].image(3), "R")
    [(_, left, top, _, _)] = [letter for letter in kit["game-box"].letters(3) if letter[0] == "S"]
    assert colour_at(kit["game-box"].image(3), left - 0.8, top) == "red"
    assert width == pytest.approx(63.5, abs=0.6)
    assert 44.45 + 6 < height < kit.manifest["box"][2]


@pytest.mark.parametrize(
    ("box", "options", "says"),
    [("{extra: 160}", (), "largest box"), ("{extra: 120}", ("--paper", "100x100"), "more than 9 sheets")],
)
def test_a_box_that_cannot_be_made_is_refused(run, tmp_path, box, options, says):
    result = run("build", write(tmp_path / "g", {"game.yaml": f"{DECK}box: {box}"}), *options)
    assert (result.exit_code, "game.yaml:2" in result.stderr, says in result.stderr) == (1, True, True)


def test_a_patch_says_when_the_box_is_outgrown_and_reprints_it_if_asked(build, tmp_path):
    game = write(tmp_path / "g", {"game.yaml": DECK + "box: true"})
    old = build(game)
    edit(game / "game.yaml", "name: A", "name: B")
    assert "game-box.pdf" not in build(game, "--since", old.folder).manifest["files"]
    edit(game / "game.yaml", "40", "60")
    assert build(game, "--since", old.folder, expected=["old-box"]).manifest["box"] == old.manifest["box"]
    assert len(build(game, "--since", old.folder, "--box", "game")["game-box"]) == 2


@pytest.mark.parametrize(("had", "is_printed"), [("box: true", False), ("", True)])
def test_a_patch_since_older_sources_prints_a_box_only_if_they_had_none(build, tmp_path, had, is_printed):
    old = write(tmp_path / "old", {"game.yaml": DECK + had})
    game = write(tmp_path / "g", {"game.yaml": DECK.replace("name: A", "name: B") + "box: true"})
    assert ("game-box.pdf" in build(game, "--since", old).manifest["files"]) == is_printed


STACKS = st.builds(
    Stack, st.builds(Size, st.integers(10, 120), st.integers(10, 120)), st.sampled_from([0.3, 2]), st.integers(1, 150)
)


@given(st.lists(STACKS, min_size=1, max_size=5), st.lists(STACKS, max_size=1))
def test_a_box_has_the_volume_and_the_floor_for_what_it_holds(stacks, layers):
    layers = [layer._replace(number=4) for layer in layers]
    floor, depth = inside_for(stacks, layers)
    held = [*stacks, *layers]
    assert floor.width * floor.height * depth > sum(w * h * thickness * number for (w, h), thickness, number in held)
    assert all(min(size) < floor.width and max(size) < floor.height for size, _, _ in held)
