"""What a sheet has beside its cards: bleed, cut marks, outlines and the fold."""

import math
from itertools import product

import pytest
from PIL import Image

import pnpkit
from games import picture, write
from pixels.drawn import PER_MM, assert_same, box, clipped, disc, line, painted, polygon, rendered, tag
from pixels.gallery import exported, page_picture
from prints import Kit

# Paper this narrow has no room for a label. It takes two cards of 40 × 60 mm, side by side, in its middle.
WIDTH, HEIGHT = 110, 80
FILES = {
    "templates/front.yaml": "{background: yellow, elements: [{shape: rect, fill: red, width: 10, height: 20}]}",
    "templates/back.yaml": "{background: aqua, elements: [{shape: rect, fill: blue, width: 10, height: 20}]}",
    "templates/photo.yaml": "[{image: stripe.png, fit: stretch}]",
    "templates/inner.yaml": """
        - {shape: rect, fill: red, inset: 1}
        - {shape: line, y: 20, height: 4, stroke_width: 2, stroke: blue}
    """,
    "templates/dotted.yaml": "[{shape: rect, fill: yellow, pattern: checks, pattern_colour: blue, pattern_size: 20}]",
    "art/stripe.png": picture(size=(400, 600)),
}


@pytest.fixture
def check(tmp_path):
    """Print one deck or set of pieces, and compare its pages with these pictures."""

    def checked(deck, *pages, section="decks", paper=(WIDTH, HEIGHT), **options):
        folder = write(tmp_path / "game", {"game.yaml": f"{section}: {{d: {{{deck}}}}}", **FILES})
        [kit] = pnpkit.build(folder, output=tmp_path, decks=["d"], paper="{}x{}mm".format(*paper), **options)
        pdf = Kit(kit.folder)["cards" if section == "decks" else "pieces"]
        assert len(pdf) == len(pages)
        for number, page in enumerate(pages, 1):
            assert_same({"expected": painted(page, *paper), "pdf": page_picture(pdf, number)}, tmp_path / str(number))

    return checked


def cards(count=2, template="front", more="size: 40x60"):
    return f"cards: [{{id: a, count: {count}}}], template: {template}, {more}"


def face(x, y, ground="yellow", corner="red", bleed=0):
    return box(x - bleed, y - bleed, 40 + 2 * bleed, 60 + 2 * bleed, ground) + box(
        x - bleed, y - bleed, 10 + bleed, 20 + bleed, corner
    )


def back(x, y):
    return face(x, y, "aqua", "blue")


def marks(path):
    return line(path, "white", 0.33) + line(path, "black", 0.15)


def ticks(xs, ys, clear=0.5, length=3):
    """Lines that run outwards from a block of cards with cuts at these places."""
    upright = "".join(f"M{x} {ys[0] - clear}v-{length}M{x} {ys[-1] + clear}v{length}" for x in xs)
    return upright + "".join(f"M{xs[0] - clear} {y}h-{length}M{xs[-1] + clear} {y}h{length}" for y in ys)


XS, YS = (15, 55, 95), (10, 70)
FRONTS = face(15, 10) + face(55, 10)
CROSSES = "".join(f"M{x - 1.5} {y}h3M{x} {y - 1.5}v3" for x, y in product(XS, YS))
LINES = "".join(f"M{x} 0V{HEIGHT}" for x in XS) + "".join(f"M0 {y}H{WIDTH}" for y in YS)
MARKS = {
    "none": "",
    "corners": marks(ticks(XS, YS)),
    "crosses": marks(ticks(XS, YS) + CROSSES),
    "lines": line(LINES, "#777777", 0.15),
}


@pytest.mark.parametrize("kind", MARKS)
def test_cut_marks(check, kind):
    check(cards(), FRONTS + MARKS[kind], marks=kind)


def test_bleed_carries_fills_on_and_moves_the_marks_out(check):
    between = "".join(f"M52.5 {y}h2.5M57.5 {y}h-2.5" for y in YS)
    on_the_cuts = marks(ticks((12, 52, 58, 98), YS, 2, 4.5) + between)
    check(cards(), face(12, 10, bleed=3) + face(58, 10, bleed=3) + on_the_cuts, marks="corners", bleed=3)


def test_bleed_carries_a_picture_on(check):
    check(cards(1, "photo"), box(9, 7, 23, 66) + box(32, 7, 23, 66, "blue"), marks="none", bleed=3)


def test_bleed_carries_a_line_on_and_leaves_what_stops_short_of_the_edge(check):
    check(cards(1, "inner"), box(13, 11, 38, 58) + box(9, 31, 46, 2, "blue"), marks="none", bleed=3)


def test_bleed_carries_a_pattern_on(check):
    squares = (box(2 + 10 * i, 10 * j, 10, 10, "blue") for i, j in product(range(6), range(8)) if (i + j) % 2)
    check(cards(1, "dotted"), clipped(box(9, 7, 46, 66), box(0, 0, 99, 99, "yellow"), *squares), marks="none", bleed=3)


def test_a_back_lies_behind_its_front_and_moves_by_the_offset(check):
    deck = cards(1, more="size: 40x60, back: back")
    check(deck, face(10, 25), back(52, 24), paper=(100, 110), marks="none", back_offset=(2, -1))


def test_a_back_is_upside_down_when_the_sheet_turns_on_its_short_edge(check):
    deck = cards(1, more="size: 40x60, back: back")
    upside_down = tag("g", back(10, 25), transform="rotate(180 30 55)")
    check(deck, face(10, 25), upside_down, paper=(100, 110), marks="none", flip="short")


def test_gutterfold_has_a_dashed_line_between_front_and_back_and_needs_no_offset(check):
    fold = line(f"M55 0V{HEIGHT}", "#555555", 0.2, stroke_dasharray="2 1.5")
    check(
        cards(1, more="size: 40x60, back: back"),
        face(10, 10) + back(60, 10) + fold,
        marks="none",
        layout="gutterfold",
        back_offset=(2, 1),
    )


@pytest.mark.parametrize("bleed", [0, 2])
@pytest.mark.parametrize("shape", ["round", "hex"])
def test_a_shaped_piece_has_an_outline_to_cut_along(check, shape, bleed):
    height = 50 if shape == "round" else 25 * math.sqrt(3)
    top, bottom = 40 - height / 2, 40 + height / 2

    def edge(**paint):
        corners = (15, 40), (27.5, top), (52.5, top), (65, 40), (52.5, bottom), (27.5, bottom)
        return disc(40, 40, 25, **paint) if shape == "round" else polygon(*corners, **paint)

    art = box(15 - bleed, top - bleed, 50 + 2 * bleed, height + 2 * bleed, "yellow")
    art += box(15 - bleed, top - bleed, 10 + bleed, 20 + bleed)
    page = (art if bleed else clipped(edge(), art)) + edge(fill="none", stroke="#666666", stroke_width=0.15)
    check(cards(1, more=f"size: 50, shape: {shape}"), page, section="pieces", paper=(80, 80), marks="none", bleed=bleed)


@pytest.mark.parametrize("target", ["png", "svg"])
@pytest.mark.parametrize(
    ("form", "flags", "size", "expected"),
    [
        ("size: 40x60", ["--bleed", "3"], (46, 66), face(3, 3, bleed=3)),
        ("size: 40, shape: round", [], (40, 40), clipped(disc(20, 20, 20), face(0, 0))),
    ],
    ids=["bleed", "round"],
)
def test_an_exported_image_has_its_bleed_or_its_shape(tmp_path, target, form, flags, size, expected):
    folder = write(tmp_path / "game", {"game.yaml": f"decks: {{d: {{{cards(more=form)}}}}}", **FILES})
    rows, images = exported(
        folder, "--to", target, *flags, *(["--dpi", f"{PER_MM * 25.4:g}"] if target == "png" else [])
    )
    file = images / rows["a"]["front"]
    if target == "svg":
        shown = rendered(file.read_text(encoding="utf-8"))
    else:
        with Image.open(file) as image:
            shown = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
    assert_same({"expected": painted(expected, *size), target: shown}, tmp_path / "pictures")
