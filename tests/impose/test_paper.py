"""Turn or fold the rendered page as the paper would be, and look behind each card."""

import pytest
from PIL import Image

from games import picture
from prints import Pdf, colour_at, cut, edges

# Each side has its card's own colour, with a black corner at its top left.
LOPSIDED = """
background: "{{ colour }}"
elements:
  - {shape: rectangle, width: 20, height: 12, fill: black}
  - {text: "{{ colour }}", x: center, y: 20, size: 6, fill: white}
"""
COLOURS = ("red", "lime", "blue", "yellow", "cyan")
CARDS = "colour\n" + "\n".join(COLOURS)


def corner(face):
    """Which corner is black, as (right, bottom)."""
    width, height = face.width / 4, face.height / 4
    corners = [(right, bottom) for right in (0, 1) for bottom in (0, 1)]
    [found] = [(r, b) for r, b in corners if colour_at(face, 5 + r * (width - 10), 5 + b * (height - 10)) == "black"]
    return found


@pytest.mark.parametrize("paper", ["a4", "a4 landscape"])
@pytest.mark.parametrize("size", ["poker", "poker landscape", "bridge", "tarot"])
@pytest.mark.parametrize(
    ("layout", "flip"), [("duplex", "long"), ("duplex", "short"), ("manual", "long"), ("gutterfold", "long")]
)
def test_each_back_lies_behind_its_own_front_and_the_right_way_up(game, build, layout, flip, size, paper):
    options = "--layout", layout, "--flip", flip, "--size", size, "--paper", paper
    kit = build(game(LOPSIDED, CARDS, "back: card"), *options)
    pages = len(kit.cards)
    for place in kit.placed():
        front = kit.cards.image(place["page"])
        if layout == "gutterfold":
            reverse, sideways = front, all(edges(one)[2] <= front.width / 8 for one in kit.placed())
            sideways &= kit.placed("back", id=place["id"])[0]["y"] == place["y"]
        else:
            reverse = kit.cards.image(place["page"] + (1 if layout == "duplex" else pages // 2))
            sideways = (front.height > front.width) == (flip == "long")
        # The reverse as it shows through the paper.
        through = reverse.transpose(Image.FLIP_LEFT_RIGHT if sideways else Image.FLIP_TOP_BOTTOM)
        face, behind = (cut(side, place).rotate(place["rotation"], expand=True) for side in (front, through))
        own = place["id"].replace("lime", "green")
        assert (corner(face), corner(behind)) == ((0, 0), (1, 0))
        for side in (face, behind):
            assert {colour_at(side, x, side.height / 8) for x in (0.8, side.width / 4 - 0.8)} == {own}


def test_a_card_with_no_back_keeps_its_slot(game, build):
    kit = build(game(LOPSIDED, "id,colour,rear\nred,red,\nblue,blue,card\n", "back: '{{ rear }}'"))
    [back], [front] = kit.placed("back"), kit.placed(id="blue")
    assert back["x"] == pytest.approx(210 - edges(front)[2])


def test_the_back_offset_moves_only_the_backs_and_can_be_saved(game, build, run):
    name = game(LOPSIDED, CARDS, "back: card")
    plain = build(name)
    assert run("calibrate", "--back-offset", "2,-1.5", "--save").exit_code == 0
    moved = build(name)
    assert moved.placed() == plain.placed()
    assert [(p["x"] - 2, p["y"] + 1.5) for p in moved.placed("back")] == [
        (p["x"], p["y"]) for p in plain.placed("back")
    ]
    assert corner(moved.face("back")) == (0, 0)
    assert build(name, "--back-offset", "0,0").placed("back") == plain.placed("back")


def test_the_calibration_cross_lies_behind_the_zero_of_the_scales(run, tmp_path):
    assert run("calibrate").exit_code == 0
    sheet = Pdf(tmp_path / "output/calibration-a4.pdf")
    front = sheet.image(1, 10)
    assert {colour_at(front, x, y, 10) for x, y in ((105, 130), (85, 148.5))} == {"black"}
    middles = [((x0 + x1) / 2, (y0 + y1) / 2) for letter, x0, y0, x1, y1 in sheet.letters(2) if letter == "0"]
    assert any(abs(x - 105) < 0.2 for x, _ in middles)
    assert any(abs(y - 148.5) < 0.2 for _, y in middles)


@pytest.mark.parametrize("template", ["background: red", "[{image: a.png, fit: stretch}]"])
def test_colour_and_images_run_into_the_bleed(game, build, template):
    kit = build(game(template, files={"a.png": picture(size=(900, 900))}), "--bleed", "3", "--marks", "none")
    left, top, _, _ = edges(kit.placed()[0])
    page = kit.cards.image()
    assert [colour_at(page, left - out, top + 20) for out in (2.6, 3.5)] == ["red", "white"]
    assert colour_at(page, left - 2.5, top - 2.5) == "red"


@pytest.mark.parametrize(
    ("marks", "inked"),
    [
        ("none", set()),
        ("corners", {"outside"}),
        ("crosses", {"outside", "corner"}),
        ("lines", {"outside", "corner", "edge"}),
    ],
)
def test_cut_marks(game, build, marks, inked):
    kit = build(game("background: white"), "--marks", marks)
    left, top, _, _ = edges(kit.placed()[0])
    page = kit.cards.image(1, 20).convert("L")
    spots = {"outside": top - 2.5, "corner": top + 1, "edge": top + 20}
    assert {name for name, y in spots.items() if page.getpixel((round(left * 20), round(y * 20))) < 200} == inked


def test_a_card_too_large_for_the_paper_is_refused(game, run, tmp_path):
    result = run("build", game(LOPSIDED, CARDS), "--size", "205x250")
    assert result.exit_code == 1
    assert "205 × 250 mm, too large for paper of 210 × 297 mm" in result.stderr
    assert not (tmp_path / "output").exists()


def test_several_papers_in_one_run(game, run, tmp_path):
    assert run("build", game(LOPSIDED, CARDS), "--paper", "a3,legal", "--paper", "200x280mm").exit_code == 0
    sizes = {path.parent.name: Pdf(path).size() for path in tmp_path.glob("output/g/*/cards.pdf")}
    wanted = {"en-a3": (297, 420), "en-legal": (215.9, 355.6), "en-200x280mm": (200, 280)}
    assert sizes == {name: pytest.approx(size, abs=0.01) for name, size in wanted.items()}
