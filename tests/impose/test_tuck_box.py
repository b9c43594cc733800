import pytest
from pypdfium2.raw import FPDFPageObj_GetDashCount

from pnpkit.impose.tuck_box import tuck_box
from pnpkit.units import CARD_SIZES


@pytest.mark.parametrize(("stock", "thickness"), [("paper", 0.25), ("card", 0.32), ("sleeved", 0.54)])
def test_the_deck_fits_with_a_little_to_spare(stock, thickness):
    panels = {panel.name: panel.box for panel in tuck_box(CARD_SIZES["poker"], 54, stock).panels}
    assert 1 <= panels["side"].width - 54 * thickness <= 2
    assert 1 <= panels["face"].width - 63.5 <= (5 if stock == "sleeved" else 2)
    assert (panels["lid"].width, panels["lid"].height) == (panels["face"].width, panels["side"].width)


def test_a_box_has_solid_cuts_and_dashed_folds(game, build):
    box = build(game("background: white", "name,count\nLamp,54\n"), "--box", "d")["box"]
    assert "54 cards" in box.text()
    assert {FPDFPageObj_GetDashCount(item) for item in box.document[0].get_objects()} >= {0, 2}


def test_a_thick_deck_is_split_and_a_huge_one_refused(game, build, run):
    box = build(game("background: white", "name,count\nLamp,301\n"), "--box", "all", "--stock", "sleeved")["box"]
    counts = [int(box.text(page).partition(" cards")[0].split()[-1]) for page in range(1, len(box) + 1)]
    assert len(counts) > 1
    assert sum(counts) == 301
    result = run("build", "g", "--box", "d", "--size", "180x250")
    assert (result.exit_code, "does not fit" in result.stderr) == (1, True)
