"""Release 092e533 built `orchard` and wrote these manifests. Edit neither: they stand for what users have stored."""

import json
import shutil
from pathlib import Path

import pytest

import pnpkit
from games import edit, picture
from prints import Kit

HERE = Path(__file__).parent
KITS = ["en", "de", "ar"]
WITH_WORDS = {"apple", "pear", "cherry"}
TREES = {*WITH_WORDS, "quince", "damson", "medlar", "walnut", "hazel"}


@pytest.fixture
def orchard(tmp_path):
    return shutil.copytree(HERE / "orchard", tmp_path / "orchard")


@pytest.fixture
def reprinted(orchard, run):
    """The ids of the cards and pieces in a patch for a stored kit."""

    def ids(kit):
        result = run("build", orchard, "--since", HERE / f"kit-{kit}.json", "--format", "json")
        assert result.exit_code == 0, result.output
        patches = [Kit(Path(patch["folder"])).manifest["patch"] for patch in json.loads(result.stdout)["kits"]]
        put_in = {card["id"] for patch in patches for card in patch["put_in"]}
        assert {card["id"] for patch in patches for card in patch["take_out"]} == put_in
        return put_in

    return ids


@pytest.mark.parametrize("kit", KITS)
def test_the_unchanged_game_reprints_no_card(reprinted, kit):
    assert reprinted(kit) == set()


@pytest.mark.parametrize("kit", ["en-low-ink", "ar-low-ink"])
def test_a_low_ink_kit_reprints_the_cards_that_lost_a_colour(reprinted, kit):
    """That release dropped a large fill without a trace."""
    assert reprinted(kit) >= {"quince", "seed"}


def test_a_patch_for_one_card_keeps_the_others_comparable(orchard, run, reprinted):
    edit(orchard / "trees.csv", "Birds come", "Wasps come")
    [patch] = pnpkit.build(orchard, since=HERE / "kit-en.json", cards=["cherry"])
    assert run("diff", patch.folder, orchard, "--format", "json").stdout.count('"sides"') == 0


def test_a_new_version_or_stamp_reprints_no_card(orchard, reprinted):
    edit(orchard / "game.yaml", 'version: "1.0"', 'version: "2.10"')
    edit(orchard / "templates/words.yaml", '"17"', '"18"')
    assert reprinted("en") == set()


@pytest.mark.parametrize(
    ("kit", "file", "old", "new", "cards"),
    [
        ("en", "trees.csv", "Birds come", "Wasps come", {"cherry"}),
        # The guide shows a picture of the pear, and of the first tree's back.
        ("en", "trees.csv", "ripen", "sweeten", {"pear", "guide"}),
        ("de", "locales/de.po", "die Nüsse", "die Kerne", {"hazel"}),
        ("ar", "locales/ar.po", "تقاسموا", "اجمعوا", {"hazel"}),
        ("en", "templates/price.yaml", "height: 5", "height: 4", {"apple", "pear", "guide"}),
        ("ar", "templates/words.yaml", "rotate: -10", "rotate: -9", {*WITH_WORDS, "guide"}),
        ("en", "templates/shapes.yaml", "flip: true", "flip: false", {"quince"}),
        ("en", "templates/piece.yaml", "plum", "navy", {"seed", "plot"}),
        ("ar", "art/ladder.svg", "#c60", "#06c", {"medlar", "walnut"}),
        ("en", "art/sunset.svg", "orange", "pink", {"medlar", "walnut"}),
        ("en", "art/pip.svg", "C9 6", "C10 5", {*TREES, "guide", "seed"}),
    ],
)
def test_a_change_reprints_the_cards_that_show_it(orchard, reprinted, kit, file, old, new, cards):
    edit(orchard / file, old, new)
    assert reprinted(kit) == cards


@pytest.mark.parametrize(
    ("file", "kind", "size", "cards"),
    [("sky.png", "PNG", (640, 320), {"medlar"}), ("bark.jpg", "JPEG", (768, 560), {"medlar", "walnut", "guide"})],
)
def test_another_picture_of_the_same_size_reprints_the_cards_that_show_it(orchard, reprinted, file, kind, size, cards):
    (orchard / "art" / file).write_bytes(picture(kind, size))
    assert reprinted("en") == cards


def test_the_game_builds_whole_and_its_new_manifest_holds_too(tmp_path):
    [kit] = pnpkit.build(HERE / "orchard", output=tmp_path)
    assert {place["id"] for place in Kit(kit.folder).placed()} == {*TREES, "guide"}
    assert pnpkit.build(HERE / "orchard", output=tmp_path, since=kit.folder) == []
