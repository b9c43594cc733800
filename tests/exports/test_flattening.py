"""A flattened page has no transparency, looks as it did, and keeps its letters sharp."""

from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageFilter, ImageStat

from pnpkit.drawing.items import Picture
from pnpkit.exports.prepress.flattening import flattened
from pnpkit.exports.prepress.layers import as_items
from pnpkit.kit.options import Options
from pnpkit.language.edition import edition
from pnpkit.mechanics.loading import load_game
from pnpkit.model.load import ReadOptions
from pnpkit.pipeline.drawing import draw_artwork
from pnpkit.writers.png import Shot, pngs

WORDS = "{text: Moth and lamp, x: 5, y: 20, width: 50, height: 30, size: 28}"
PHOTO = "{image: photo.png, fit: cover}"
VEIL = "{shape: circle, inset: 8, fill: '#ff880080'}"
PAIR = "[{shape: rect, inset: 9 25 30 9, fill: red}, {shape: hex, inset: 20 9 9 15, fill: %s}]"
HALF_BLUE = "'#0000ff80'"
RING = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M1 1h7v7h-7zM3 3h3v3h-3z' %s/></svg>"
VECTOR = {
    "colour over words": f"[{WORDS}, {VEIL}]",
    "colours over a gradient": f"[{{shape: rect, fill: [red, blue]}}, {VEIL}, {{shape: star, fill: '#00ff0060'}}]",
    "words over shapes": "[{shape: star, fill: gold}, {text: Moth, inset: 25 5, size: 50, opacity: 0.5}]",
    "a dashed line": f"[{WORDS}, {{shape: hex, inset: 9, stroke: '#0000ff80', stroke_width: 3, dash: [6, 2]}}]",
    "a group": f"[{WORDS}, {{group: {PAIR % 'blue'}, opacity: 0.6}}]",
    "a hole": f"[{WORDS}, {{image: ring.svg}}]",
    "many colours": "[" + ", ".join(f"{{shape: circle, inset: {n}, fill: '#2040ff20'}}" for n in range(2, 13)) + "]",
}
PIXELS = {
    "colour over a turned photo": f"[{{image: photo.png, rotate: 20}}, {WORDS}, {VEIL}]",
    "mist over words": f"[{PHOTO}, {WORDS}, {{image: mist.png, fit: cover}}, {VEIL}]",
    "a fading gradient": f"[{{shape: star, fill: teal}}, {WORDS}, {{shape: circle, fill: [red, transparent]}}]",
    "a faint photo": f"[{WORDS}, {{image: photo.png, inset: 9, opacity: 0.5}}]",
    "colour within a group": f"[{WORDS}, {{group: {PAIR % HALF_BLUE}, opacity: 0.6}}]",
    "shadows": f"[{PHOTO}, {WORDS}, {{shape: hex, inset: 30 15 9, fill: gold, shadow: [2, -3, 3]}}]",
}


def art():
    ramp = Image.linear_gradient("L").resize((720, 960))
    photo = Image.merge("RGB", (ramp, ramp.rotate(180), Image.radial_gradient("L").resize(ramp.size)))
    mist = Image.new("RGBA", ramp.size, "white")
    mist.putalpha(ramp)
    frame = Image.new("RGBA", ramp.size, "brown")
    frame.paste((0, 0, 0, 0), (40, 40, 680, 920))
    files = {"ring.svg": RING % "fill='green' fill-rule='evenodd' fill-opacity='.5'"}
    for name, image in (("photo.png", photo), ("mist.png", mist), ("frame.png", frame)):
        image.save(buffer := BytesIO(), "PNG", compress_level=1)
        files[name] = buffer.getvalue()
    return files


ART = art()


def seen(drawing):
    return Image.open(BytesIO(next(pngs([Shot.at(drawing, 200)]))))


@pytest.mark.parametrize("name", VECTOR | PIXELS)
def test_it_looks_the_same_with_nothing_see_through(game, tmp_path, name):
    made = load_game(tmp_path / game((VECTOR | PIXELS)[name], files=ART) / "game.yaml", ReadOptions())
    face = draw_artwork(edition(made, "en"), Options()).cards[0].front.drawing
    layers = flattened(face)
    assert all(layer.is_solid and not layer.veils for layer in layers)
    before, after = seen(face), seen(replace(face, items=as_items(layers)))
    assert max(ImageStat.Stat(before).stddev) > 20
    # Edges are smoothed differently, so only an error that is three pixels wide counts.
    difference = ImageChops.difference(before, after).filter(ImageFilter.MinFilter(3))
    assert max(high for _, high in difference.getextrema()) <= 8
    if name != "many colours":
        assert any(isinstance(layer.item, Picture) for layer in layers) == (name in PIXELS)


@pytest.mark.parametrize("over", ["{image: frame.png, fit: cover}", "{shape: rect, fill: ['#00000010', '#00000040']}"])
def test_black_words_under_transparency_stay_sharp_and_in_black_ink(game, export, inks, over):
    done = export(game(f"[{WORDS}, {over}]", files=ART), "--to", "press", "--draft")
    words = inks(done.folder / "g-d.pdf").crop((80, 230, 580, 530))
    blacks = {black for _, (*_, black) in words.getcolors(1 << 20)}
    # Ghostscript does not smooth outlines, so an edge of pixels would show as greys between the ground and the ink.
    assert 255 in blacks and not [black for black in blacks if 90 < black < 255]
