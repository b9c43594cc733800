"""A card's fingerprint follows what lands on paper, and not how the template got it there."""

from io import BytesIO

import pytest
from PIL import Image, PngImagePlugin

from games import picture

TEXT = "text: '{{ name }}'"
IMAGE = "[{image: a.png, width: 30}]"
TWO = "{shape: rect, fill: red, width: 9%s}, {shape: rect, fill: blue, x: 5, width: 9%s}"


def saved_again(data, kind="PNG", mode=None, **options):
    image = Image.open(BytesIO(data))
    (image.convert(mode) if mode else image).save(packed := BytesIO(), kind, **options)
    return packed.getvalue()


@pytest.fixture
def front(game, build):
    def fingerprint(template, **files):
        name = game(template, files={f"a.{suffix}": data for suffix, data in files.items()})
        return build(name).manifest["decks"]["d"][0]["front"]

    return fingerprint


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (f"[{{{TEXT}, inset: 5}}]", f"[{{group: [{{id: a, group: [{{{TEXT}, inset: 5}}]}}]}}]"),
        (f"[{{{TEXT}, x: 5.005, y: 9}}]", f"[{{x: 2, y: 4, group: [{{{TEXT}, x: 3.005, y: 5}}]}}]"),
        (f"[{{{TEXT}, inset: 5}}]", f"[{{{TEXT}, padding: 5}}]"),
        (f"[{{{TEXT}, inset: 5}}]", f"[{{inset: 5, stack: [{{{TEXT}}}, '']}}]"),
        (f"[{{{TEXT}, inset: 5, align: center}}]", f"[{{{TEXT}, inset: 5 9, align: center}}]"),
        ("background: red", "[{shape: rect, fill: red}]"),
        ("[{shape: rect, fill: red, opacity: 0.5}]", "[{opacity: 0.5, group: [{shape: rect, fill: red}]}]"),
    ],
)
def test_the_same_print_by_another_way(front, one, other):
    assert front(one) == front(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (f"[{{{TEXT}, inset: 5}}]", f"[{{{TEXT}, inset: 5.1}}]"),
        (f"[{{{TEXT}, inset: 5}}]", f"[{{{TEXT}, inset: 5, colour: '#1f2431'}}]"),
        (f"[{{{TEXT}, inset: 5}}]", f"[{{{TEXT}, inset: 5, opacity: 0.9}}]"),
        (f"[{{{TEXT}, inset: 5}}]", f"[{{{TEXT}, inset: 5, flip: true}}]"),
        (f"[{TWO % ('', '')}]", f"[{{clip: true, width: 12, group: [{TWO % ('', '')}]}}]"),
        (f"[{TWO % (', opacity: 0.5', ', opacity: 0.5')}]", f"[{{opacity: 0.5, group: [{TWO % ('', '')}]}}]"),
        ("[{icon: coin}]", "[{icon: coin, colour: red}]"),
        ("[{shape: rect, fill: [red, blue]}]", "[{shape: rect, fill: [red, blue], angle: 180}]"),
        ("[{shape: line}]", "[{shape: line, dash: 1}]"),
    ],
)
def test_another_print(front, one, other):
    assert front(one) != front(other)


def test_an_image_counts_by_its_pixels(front):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Software", "Another editor")
    first = picture()
    again = [saved_again(first, compress_level=0, pnginfo=notes), saved_again(first, mode="RGBA")]
    again += [saved_again(first, mode="P"), saved_again(first, "WEBP", lossless=True)]
    assert first not in again
    assert {front(IMAGE, png=data) for data in again} == {front(IMAGE, png=first)}

    image = Image.open(BytesIO(first))
    image.putpixel((7, 7), (254, 0, 0))
    image.save(touched := BytesIO(), "PNG")
    assert front(IMAGE, png=touched.getvalue()) != front(IMAGE, png=first)


def test_a_jpegs_notes_are_no_part_of_its_print(front):
    template = IMAGE.replace("png", "jpg")
    plain = front(template, jpg=picture("JPEG"))
    assert front(template, jpg=picture("JPEG", comment="Tagged")) == plain
    assert front(template, jpg=picture("JPEG", quality=30)) != plain
