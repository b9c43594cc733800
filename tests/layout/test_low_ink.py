"""What differed in full ink still differs in low ink, or there is a warning."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from pixels.drawn import box, disc, svg_file
from prints import Kit, ink

PAIR = "id,hue\na,{}\nb,{}\n"
SEVEN = "{text: '7', inset: 9, size: 40, colour: white}"


def white_dot(size, detail=False):
    image = Image.new("RGBA", (size, size))
    image.paste("white", (size // 4, size // 4, 3 * size // 4, 3 * size // 4))
    if detail:
        image.paste("black", (size // 2, size // 4, 5 * size // 8, size // 2))
    image.save(packed := BytesIO(), "PNG")
    return packed.getvalue()


def differing_mm2(one, other, least):
    difference = ImageChops.difference(one, other).split()
    most = ImageChops.lighter(ImageChops.lighter(*difference[:2]), difference[2])
    return sum(most.histogram()[least:]) / 16


@pytest.mark.parametrize(
    ("template", "hues"),
    [
        (f"{{background: '{{{{ hue }}}}', elements: [{SEVEN}]}}", ("firebrick", "navy")),
        (f"{{background: ['{{{{ hue }}}}', black], elements: [{SEVEN}]}}", ("firebrick", "navy")),
        ("[{shape: rect, inset: 5, fill: '{{ hue }}', stroke: black}]", ("firebrick", "navy")),
        ("[{shape: circle, inset: 20, fill: '{{ hue }}', stroke: black}]", ("firebrick", "navy")),
        ("[{shape: rect, inset: 20, fill: '{{ hue }}'}]", ("lightcyan", "lemonchiffon")),
        ("[{shape: line, stroke_width: 4, stroke: '{{ hue }}'}]", ("skyblue", "tan")),
        ("{background: black, elements: [{text: Oak, inset: 5, size: 50, colour: '{{ hue }}'}]}", ("white", "yellow")),
    ],
)
def test_colours_that_differed_still_differ(game, run, template, hues):
    name = game(template, PAIR.format(*hues))
    light = run("build", name, "--low-ink", "-o", "light", "--format", "json")
    assert "low-ink" not in light.stdout
    one, other = (Kit(Path("light/g/en-a4")).face(id=card) for card in "ab")
    assert differing_mm2(one, other, 20) > 40
    assert ink(one) < 0.12


def test_a_round_piece_keeps_its_colour_inside_its_cut(game, build):
    pieces = "pieces: {army: {shape: round, size: 20, template: army, cards: [{id: red, hue: red}]}}"
    name = game(f"[{SEVEN}]", top=pieces, files={"templates/army.yaml": "background: '{{ hue }}'"})
    sheet = build(name, "--low-ink")["pieces"].image(per_mm=10)
    red = sum(count for count, colour in sheet.getcolors(1 << 20) if colour == (255, 0, 0)) / 100
    # A band 0.5 mm wide, round a circle of 18.5 mm, less its soft edges.
    assert 20 < red < 30


@pytest.mark.parametrize("file", ["dot.png", "eye.png", "styled.svg", "eye.svg"])
def test_a_white_icon_still_shows(game, build, file):
    files = {
        "dot.png": white_dot(200),
        "eye.png": white_dot(200, detail=True),
        "styled.svg": svg_file('<style>.a{fill:#fff}</style><circle class="a" cx="5" cy="5" r="3"/>', "0 0 10 10"),
        "eye.svg": svg_file(box(2.5, 2.5, 5, 5, "white") + disc(6, 4, 0.5, "black"), "0 0 10 10"),
    }
    template = f"{{background: navy, elements: [{{image: {file}, x: 20, y: 30, width: 20, height: 20}}]}}"
    face = build(game(template, files=files), "--low-ink").face().convert("L")
    inside, beside = (face.getpixel((4 * x, 4 * 42)) for x in (28, 22))
    assert abs(inside - beside) > 80


def test_faces_that_only_decoration_told_apart(game, problems):
    template = f"[{{shape: rect, fill: '{{{{ hue }}}}', role: ROLE}}, {SEVEN}]"
    cards = PAIR.format("firebrick", "navy")
    [problem] = problems(game(template.replace("ROLE", "decoration"), cards), "--low-ink")
    assert (problem["severity"], problem["code"], problem["card"]) == ("warning", "low-ink", "d/b")
    assert problems(game(template.replace("ROLE", "content"), cards), "--low-ink") == []


def test_a_build_says_when_it_replaces_a_kit_in_the_other_ink(game, run):
    name = game("[{text: A, inset: 5}]")
    said = [run("build", name, *flags).stderr for flags in ([], ["--low-ink"], ["--low-ink"], [])]
    assert said[0] == said[2] == ""
    assert "this low-ink kit replaces the full-colour one" in said[1]
    assert "this full-colour kit replaces the low-ink one" in said[3]


@pytest.mark.parametrize("piece", ["icon: shield, colour: white", "image: dot.png"])
def test_a_white_piece_stays_lighter_than_a_black_one(game, build, piece):
    template = f"{{background: tan, elements: [{{{piece}, x: 20, y: 20, width: 10, height: 10}}]}}"
    face = build(game(template, files={"art/dot.png": white_dot(200)}), "--low-ink").face()
    assert 100 < face.convert("L").getpixel((100, 100)) < 170


@pytest.mark.parametrize("mark", ["text: '{W}', size: 30", "icon: star, colour: white, role: essential"])
def test_what_is_white_and_stays_so_gets_an_edge(game, build, mark):
    template = f"{{background: navy, elements: [{{{mark}, x: 20, y: 20, width: 20, height: 20}}]}}"
    face = build(game(template, top="symbols: {'{W}': {fill: white}}"), "--low-ink").face()
    assert face.convert("L").crop((60, 60, 180, 180)).getextrema()[0] < 170


def test_light_text_on_an_essential_fill_stays_light(game, build):
    face = build(game(f"[{{shape: rect, fill: black, role: essential}}, {SEVEN}]"), "--low-ink").face()
    assert face.convert("L").crop((20, 20, 200, 200)).getextrema() == (0, 255)
