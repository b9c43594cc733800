import pypdf
import pytest
from PIL import Image

from games import picture, write
from prints import colour_at

HALVES = '<rect width="2" height="1" fill="blue"/><rect width="1" height="1" fill="red"/>'
MASKED = f'<mask id="m"><rect width="2" height="1" fill="white"/></mask><g mask="url(#m)">{HALVES}</g>'


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">{body}</svg>'


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.png", picture()),
        ("a.jpg", picture("JPEG")),
        ("a.webp", picture("WEBP")),
        ("simple.svg", svg(HALVES)),
        ("masked.svg", svg(MASKED)),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_contain_shows_the_whole_image(game, build, name, data):
    face = build(game(f"[{{image: {name}}}]", files={name: data})).face()
    assert [colour_at(face, *at) for at in ((2, 26), (58, 54), (10, 24), (50, 56))] == ["red", "blue", "white", "white"]


def test_cover_fills_the_box_and_no_more(game, build):
    face = build(game("[{image: a.png, fit: cover, inset: 25 20}]", files={"a.png": picture()})).face()
    assert [colour_at(face, *at) for at in ((21, 26), (39, 54), (19, 40), (41, 40))] == [
        "red",
        "blue",
        "white",
        "white",
    ]


def test_a_photo_is_turned_as_its_exif_says(game, build):
    exif = Image.Exif()
    exif[0x0112] = 6  # a quarter turn clockwise
    face = build(game("[{image: a.jpg}]", files={"a.jpg": picture("JPEG", (800, 400), exif=exif)})).face()
    assert [colour_at(face, *at) for at in ((30, 5), (30, 75), (5, 40))] == ["red", "blue", "white"]


def test_transparency_shows_what_lies_beneath(game, build):
    face = build(game("background: yellow\nelements: [{image: a.png}]", files={"a.png": picture(mode="RGBA")})).face()
    assert [colour_at(face, x, 40) for x in (10, 50)] == ["red", "yellow"]


def test_a_jpeg_is_embedded_once_and_as_it_is(game, build):
    data = picture("JPEG")
    kit = build(game("[{image: a.jpg}]", "name\n" + "\n".join("abcdefghijklmnop"), files={"a.jpg": data}))
    assert len(pypdf.PdfReader(kit.folder / "cards.pdf").pages) == 2
    assert (kit.folder / "cards.pdf").read_bytes().count(data) == 1


def test_an_image_is_found_beside_the_file_that_names_it(build, tmp_path):
    files = {"game.yaml": "decks: {d: set/cards.csv}", "set/cards.csv": "name,image\nLamp,a.png\n"}
    write(tmp_path / "g", files | {"set/a.png": picture()})
    assert colour_at(build("g").face(), 20, 40) == "red"


@pytest.mark.parametrize("data", [b"not an image", picture()[:200], picture("JPEG")[:900]], ids=range(3))
def test_a_damaged_image_is_refused(game, problems, data):
    [problem] = problems(game("[{image: a.png}]", files={"a.png": data}))
    assert (problem["code"], problem["file"][-5:]) == ("image", "a.png")


@pytest.mark.parametrize(
    "svg",
    [
        '<svg width="40mm" height="40mm"><rect width="20mm" height="40mm" fill="red"/></svg>',
        '<svg width="40mm" height="40mm"><rect width="76" height="152" fill="red"/></svg>',
        '<svg viewBox="0 0 16 16"><path d="M4 0V16" stroke="red" stroke-width="6pt"/></svg>',
        '<!DOCTYPE svg [<!ENTITY r "red">]><svg viewBox="0 0 2 2"><path d="M0 0H1V2H0" fill="&r;"/></svg>',
    ],
)
def test_svg_units_and_plain_entities(game, build, svg):
    face = build(game("[{image: a.svg, height: 60}]", files={"a.svg": svg})).face()
    assert [colour_at(face, x, 50) for x in (27, 33)] == ["red", "white"]
