"""The rules that look at what lands on paper. The card is 60 × 80 mm."""

from io import BytesIO

import pytest
from PIL import Image

from pixels.drawn import box, disc, svg_file

# Its baseline is at y = 53, its capitals rise to 50.8, and it runs from x = 5 to about 29.
LINE = "{text: Draw two more cards, x: 5, y: 50, size: 9}"


def png(ground, patch=None, patch_colour=(0, 0, 0, 0)):
    """Ten pixels to the mm, with a patch at a box in mm."""
    image = Image.new("RGBA", (600, 800), ground)
    if patch:
        image.paste(patch_colour, [10 * side for side in patch])
    image.save(packed := BytesIO(), "PNG")
    return packed.getvalue()


FILES = {
    "art/solid.svg": svg_file(box(0, 0, 6, 8, "navy"), "0 0 6 8"),
    "art/ring.svg": svg_file(box(1, 1, 58, 78, "none", stroke="navy", stroke_width=2), "0 0 60 80"),
    "art/dot.svg": svg_file(disc(5, 5, 1), "0 0 10 10"),
    "art/shaded.svg": svg_file(
        '<linearGradient id="g"><stop stop-color="navy"/><stop offset="1"/></linearGradient>'
        + box(0, 0, 6, 8, "url(#g)"),
        "0 0 6 8",
    ),
    "window.png": png("navy", (3, 48, 57, 56)),
    "short-window.png": png("navy", (3, 48, 20, 56)),
    "glass.png": png((255, 255, 255, 60)),
    "night.png": png("navy"),
    "dusk.png": png("navy", (0, 45, 60, 60), "ivory"),
    "shadow.png": png("ivory", (15, 45, 25, 60), "navy"),
    "speck.png": png("ivory", (15, 45, 16, 60), "navy"),
    "margin.png": png((0, 0, 0, 0), (20, 20, 40, 60), "navy"),
}


@pytest.fixture
def codes(game, problems):
    return lambda *elements: [p["code"] for p in problems(game(f"[{', '.join(elements)}]", files=FILES))]


@pytest.mark.parametrize(
    "later",
    [
        "{image: solid.svg}",
        "{image: shaded.svg}",
        "{image: short-window.png}",
        "{icon: coin, x: 12, y: 50, width: 4, height: 4}",
        "{shape: rect, fill: wheat, x: 20, y: 52.4, height: 9}",
        "{shape: rect, fill: wheat, x: 26, y: 45, height: 9}",
        "{text: '3', fill: wheat, x: 22, y: 52, width: 9, height: 9, valign: bottom}",
        "{shape: line, stroke_width: 0.8, y: 52, height: 0}",
        "{shape: rect, fill: [none, white], angle: 270, y: 45, height: 12}",
        "{shape: rect, fill: wheat, x: 10, y: 40, width: 4, height: 30, rotate: 30}",
    ],
)
def test_text_that_is_hidden_even_in_part(codes, later):
    assert codes(LINE, later) == ["covered"]


@pytest.mark.parametrize(
    "later",
    [
        "{image: window.png}",
        "{image: glass.png}",
        "{image: ring.svg}",
        "{icon: dot, x: 10, y: 51, width: 10, height: 10}",
        "{shape: rect, stroke: black, inset: 4}",
        "{shape: rect, fill: wheat, y: 53.2, height: 9}",
        "{path: 'M2 40 L2 60 L50 60', stroke: black}",
        "{clip: true, height: 40, group: [{shape: rect, fill: red, height: 80}]}",
    ],
)
def test_text_that_shows_through_or_beside(codes, later):
    assert codes(LINE, later) == []


@pytest.mark.parametrize(
    ("under", "is_faint"),
    [
        (["{image: night.png}"], True),
        (["{image: solid.svg}"], True),
        (["{image: shaded.svg}"], True),
        (["{image: shadow.png}"], True),
        (["{shape: rect, fill: navy, x: 20}"], True),
        (["{shape: rect, fill: [white, black], angle: 90, width: 30}"], True),
        (["{image: night.png}", "{shape: rect, fill: white, opacity: 0.1}"], True),
        (["{image: night.png}", "{shape: rect, fill: white, opacity: 0.8}"], False),
        (["{image: night.png, opacity: 0.2}"], False),
        (["{image: dusk.png}"], False),
        (["{image: speck.png}"], False),
        (["{image: window.png}"], False),
        (["{image: night.png}", "{text: Draw two more cards, x: 5.2, y: 50.2, size: 9, colour: white}"], False),
    ],
)
def test_contrast_is_measured_against_the_art(codes, under, is_faint):
    assert codes(*under, LINE) == (["contrast"] if is_faint else [])


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        ("{icon: coin, x: 55, y: 9, width: 8, height: 8}", ["off-card"]),
        ("{icon: coin, x: 70, y: 9, width: 8, height: 8}", ["off-card"]),
        ("{icon: coin, x: '{{ 0 - 4 }}', y: 9, width: 8, height: 8}", ["off-card"]),
        ("{image: night.png, x: 55, y: 70, width: 30, height: 40}", ["off-card"]),
        ("{clip: true, width: 20, group: [{icon: coin, x: 30, width: 8, height: 8}]}", ["off-card"]),
        ("{inset: 5, stack: [{image: solid.svg}, {shape: rect, height: 70}]}", ["no-room"]),
        ("{inset: 5, row: [{shape: rect, width: 49}, {icon: coin, grow: 1}]}", ["no-room"]),
        ("{icon: coin, x: 52, y: 9, width: 8, height: 8}", []),
        ("{icon: coin, x: -4, y: 9, width: 8, height: 8}", []),
        ("{icon: coin, x: 55, y: 9, width: 8, height: 8, bleed: true}", []),
        ("{icon: coin, x: 55, y: 9, width: 8, height: 8, role: decoration}", []),
        ("{icon: dot, x: 53, y: 9, width: 10, height: 10}", []),
        ("{image: margin.png, x: 49, y: 9, width: 15, height: 20}", []),
        ("{image: night.png, fit: cover, height: 30}", []),
        ("{image: night.png, x: 40, y: 50, width: 30, height: 40}", []),
        ("{image: night.png, width: 66, height: 88}", []),
        ("{icon: coin, width: 1, height: 1}", []),
    ],
)
def test_pictures_off_the_card_or_with_no_room(codes, element, expected):
    assert codes(element) == expected


def test_hidden_text_is_found_among_many_marks(codes):
    dots = "{for: n in range(300), shape: circle, x: '{{ n % 20 * 3 }}', y: '{{ n // 20 * 3 }}', width: 2, height: 2}"
    assert codes(LINE, dots) == []
    assert codes(LINE, dots, "{shape: circle, x: 12, y: 51, width: 2, height: 2}", dots) == ["covered"]


@pytest.mark.parametrize(
    ("element", "key"),
    [
        ("{inset: 5, stack: [{text: A, x: 3}]}", "x"),
        ("{text: A, inset: 5, grow: 1}", "grow"),
        ("{inset: 5, grid: [{text: A, width: 9}]}", "width"),
        ("{shape: rect, fill: red, angle: 90}", "angle"),
        ("{text: A, inset: 5, dash: 1}", "dash"),
        ("{text: A, inset: 5, radius: 1}", "radius"),
        ("{shape: rect, pattern_size: 3}", "pattern_size"),
        ("{shape: circle, corners: 6}", "corners"),
        ("{icon: coin, size: 9}", "size"),
    ],
)
def test_a_key_that_does_nothing(game, problems, element, key):
    [problem] = problems(game(f"[{element}]"))
    assert (problem["code"], problem["file"]) == ("idle-key", "g/templates/card.yaml")
    assert problem["message"].startswith(f"'{key}' does nothing")


def test_a_style_may_hold_keys_that_not_all_its_users_need(game, problems):
    assert (
        problems(game("{styles: {s: {x: 3, size: 9}}, elements: [{inset: 5, stack: [{icon: coin, style: s}]}]}")) == []
    )


def test_a_loop_of_pages_on_a_card(game, problems):
    [problem] = problems(game("for: n in range(3)\nelements: [{text: '{{ n }}', inset: 5}]"))
    assert (problem["code"], problem["line"]) == ("idle-key", 1)


@pytest.mark.parametrize(
    ("template", "is_blank"),
    [
        ("elements: []", True),
        ("{background: white, elements: [{text: '{{ note }}', inset: 5}]}", True),
        ("[{text: Lamp, inset: 5, opacity: 0}]", True),
        ("background: white", False),
        ("{background: red, elements: [{text: '{{ note }}', inset: 5}]}", False),
    ],
)
def test_a_card_that_prints_blank(game, problems, template, is_blank):
    listed = problems(game(template, "name,note\nLamp,\n"))
    assert [(p["code"], p["card"]) for p in listed] == ([("blank-face", "d/lamp")] if is_blank else [])
