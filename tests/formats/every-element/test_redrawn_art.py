"""Release 092e533 built `badges` and wrote its manifest. Edit neither.

It drew most of these SVGs as pixels that are shapes today, or the other way about, and three of them wrongly.
"""

import shutil
from pathlib import Path

import pytest

import pnpkit
from games import edit
from prints import Kit

HERE = Path(__file__).parent
CORRECTED = {"variable", "wide-gamut", "mitre"}


@pytest.fixture
def badges(tmp_path):
    return shutil.copytree(HERE / "badges", tmp_path / "badges")


def reprinted(game):
    [patch] = pnpkit.build(game, since=HERE / "badges-en.json", output=game.parent / "out")
    return {card["id"] for card in Kit(patch.folder).manifest["patch"]["put_in"]}


def test_only_the_prints_that_were_corrected_are_reprinted(badges):
    """`cropped` has a wide picture on its back, which no wide card shares, and so is not turned."""
    assert reprinted(badges) == CORRECTED


def test_the_least_change_to_a_redrawn_svg_is_caught(badges):
    edit(badges / "art/classes.svg", "#c30", "#cc3301")
    edit(badges / "art/tiny-units.svg", "green", "#008100")
    edit(badges / "art/gradient.svg", ".37", ".38")
    assert reprinted(badges) == {*CORRECTED, "classes", "cropped", "tiny-units", "gradient"}


def test_a_tint_is_caught(badges):
    edit(
        badges / "templates/badge.yaml",
        "rotate: 10",
        """rotate: 10, tint: "{{ 'red' if id == 'hidden' else 'none' }}\"""",
    )
    assert reprinted(badges) == {*CORRECTED, "hidden"}
