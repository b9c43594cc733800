"""Crops, tints, masks, shadows, bleed, QR codes and a language's own pictures. `picture()` is red, then blue."""

from io import BytesIO

import pytest
import resvg_py
import zxingcpp
from PIL import Image

from games import picture
from prints import colour_at


def png(ground, ink, box=(150, 150, 450, 450), size=(600, 600)):
    image = Image.new("RGBA", size, ground)
    image.paste(ink, box)
    image.save(buffer := BytesIO(), "PNG")
    return buffer.getvalue()


def svg(body):
    return f'<svg viewBox="0 0 4 4">{body}</svg>'


NOTHING = (0, 0, 0, 0)
MIDDLE = '<rect x="1" y="1" width="2" height="2" fill="{}"/>'
GREYS = '<rect width="4" height="4" fill="#808080"/>' + MIDDLE.format("white")


def colours(kit, *points):
    face = kit.face()
    return [colour_at(face, *point) for point in points]


def pixel(face, x, y):
    return face.getpixel((int(4 * x), int(4 * y)))


@pytest.mark.parametrize(
    ("focus", "edge"), [("[50%, 0%]", 15), ("[0.6, 50%]", 9), ("left", 30), ("top right", 0), ("'{{ at }}'", 21)]
)
def test_a_crop_keeps_its_focus_as_near_the_middle_as_it_can(game, build, focus, edge):
    template = f"[{{image: a.png, fit: cover, width: 30, height: 30, focus: {focus}}}]"
    kit = build(game(template, "name,at\nOwl,40% 10%\n", files={"a.png": picture()}))
    across = [x + 0.5 for x in range(30)]
    assert colours(kit, *((x, 15) for x in across)) == ["red" if x < edge else "blue" for x in across]


@pytest.mark.parametrize("key", ["focus: [50, 20]", "focus: up", "tint: [red, red, red]", "shadow: 1", "mask: circel"])
def test_a_faulty_value_is_refused_at_its_line(game, problems, key):
    [problem] = problems(game(f"- image: a.png\n  fit: cover\n  {key}", files={"a.png": picture()}))
    assert (problem["severity"], problem["line"]) == ("error", 3)


def test_a_focus_with_nothing_to_crop_is_reported(game, problems):
    [problem] = problems(game("[{image: a.png, focus: top}]", files={"a.png": picture()}))
    assert problem["code"] == "idle-key"


@pytest.mark.parametrize(
    ("name", "data"), [("a.png", png("#808080", "white")), ("a.svg", svg(GREYS))], ids=["png", "svg"]
)
@pytest.mark.parametrize(("tint", "grey"), [("'#ff8000'", (128, 64, 0)), ("[blue, '#ff8000']", (128, 64, 127))])
def test_a_tint_colours_by_lightness(game, build, name, data, tint, grey):
    face = build(game(f"[{{image: {name}, height: 60, tint: {tint}}}]", files={name: data})).face()
    assert pixel(face, 30, 30) == pytest.approx((255, 128, 0), abs=2)
    assert pixel(face, 5, 5) == pytest.approx(grey, abs=2)


@pytest.mark.parametrize(
    ("name", "data"), [("a.png", png(NOTHING, "black")), ("a.svg", svg(MIDDLE.format("#000")))], ids=["png", "svg"]
)
def test_art_of_one_colour_takes_the_tint_exactly(game, build, name, data):
    kit = build(game(f"[{{image: {name}, height: 60, tint: red}}]", files={name: data}))
    assert colours(kit, (30, 30), (5, 5)) == ["red", "white"]


@pytest.mark.parametrize("mask", ["diamond", "solid.png", "light.png", "m"])
def test_a_mask_hides_what_is_outside_it(game, build, mask):
    files = {
        "solid.png": png(NOTHING, "black"),
        "light.png": png("black", "white"),
        "art/m.svg": svg(MIDDLE.format("#000")),
    }
    template = f"background: yellow\nelements: [{{image: a.png, fit: cover, width: 32, height: 32, mask: {mask}}}]"
    kit = build(game(template, files={"a.png": picture(), **files}))
    assert colours(kit, (10, 16), (22, 16), (4, 4), (40, 16)) == ["red", "blue", "yellow", "yellow"]


def test_a_masked_photo_is_upright_and_its_resolution_is_still_checked(game, build):
    exif = Image.Exif()
    exif[0x0112] = 6  # a quarter turn clockwise
    files = {"a.jpg": picture("JPEG", (80, 60), exif=exif), "m.png": png(NOTHING, "black")}
    kit = build(game("[{image: a.jpg, mask: m.png, tint: [black, white]}]", files=files), expected=["resolution"])
    face = kit.face()
    assert [pixel(face, 30, y)[0] for y in (5, 25, 55)] == pytest.approx([255, 76, 29], abs=3)


@pytest.mark.parametrize(
    "element", ["shape: rect, fill: red, inset: 15 15 35", "image: a.png, height: 60", "image: a.svg, height: 60"]
)
def test_a_shadow_follows_the_outline(game, build, element):
    files = {"a.png": png(NOTHING, "red"), "a.svg": svg(MIDDLE.format("red"))}
    kit = build(game(f"[{{{element}, shadow: [4, 2, blue]}}]", files=files))
    assert colours(kit, (44, 44), (48, 46), (50, 30), (30, 48), (47, 16)) == ["red", "blue", "white", "white", "white"]


def test_a_blurred_shadow_fades_as_a_bell_curve_and_low_ink_drops_it(game, build):
    name = game("[{shape: rect, stroke: red, fill: white, inset: 20, shadow: [10, 0, 4, black]}]")
    face = build(name).face()
    # Its edge is at 50.15 mm, and the standard deviation is 2 mm.
    assert [pixel(face, x, 40)[0] / 255 for x in (48.1, 50.1, 52.1, 57)] == pytest.approx(
        [0.16, 0.5, 0.84, 1], abs=0.05
    )
    assert pixel(build(name, "--low-ink", expected=["low-ink"]).face(), 46, 40) == (255, 255, 255)


def test_a_picture_and_its_svg_agree_and_each_key_changes_the_fingerprint(game, build, run, tmp_path):
    template = "[{image: a.png, inset: 10, tint: '{{ t }}', mask: '{{ m }}', shadow: '{{ s }}'}]"
    cards = "id,t,m,s\na,red,m.png,2 2 2\nb,gold,m.png,2 2 2\nc,red,,2 2 2\nd,red,m.png,2 2 3\n"
    kit = build(
        game(template, cards, files={"a.png": png("grey", "white"), "m.png": png(NOTHING, "black", (0, 0, 400, 400))})
    )
    assert len({card["front"] for card in kit.manifest["decks"]["d"]}) == 4
    assert run("export", "g", "--to", "svg", "--output", "out").exit_code == 0
    text = min((tmp_path / "out").rglob("*.svg")).read_text(encoding="utf-8")
    drawn = Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(text, dpi=4 * 25.4, background="white")))).convert("RGB")
    face = kit.face()
    for point in ((15, 25), (30, 40), (37.5, 35), (45, 55)):
        assert pixel(drawn, *point) == pytest.approx(pixel(face, *point), abs=12)


@pytest.mark.parametrize("on_deck", [False, True], ids=["element", "deck"])
def test_an_images_own_bleed_lies_beyond_the_cut(game, build, tmp_path, on_deck):
    name = game("[{image: a.png, image_bleed: 3}]", files={"a.png": png("blue", "red", (30, 30, 630, 830), (660, 860))})
    if on_deck:
        deck = "{cards: cards.csv, template: a.png, size: 60x80, image_bleed: 3}"
        (tmp_path / "g/game.yaml").write_text(f"decks: {{d: {deck}}}", encoding="utf-8")
    kit = build(name, "--bleed", "2")
    [place], sheet = kit.placed(), kit.cards.image()
    offsets = [(0.6, 0.6), (place["width"] - 0.6, place["height"] - 0.6), (-1, 20), (20, place["height"] + 1)]
    assert [colour_at(sheet, place["x"] + x, place["y"] + y) for x, y in offsets] == ["red", "red", "blue", "blue"]


@pytest.mark.parametrize("flags", [(), ("--low-ink",)], ids=["colour", "low ink"])
def test_a_qr_code_scans_on_a_dark_card(game, build, flags):
    link = "https://example.org/Bär?a=1&b=*2*:star:"
    template = "background: navy\nelements: [{qr: '{{ link }}', x: 10, y: 10, width: 20, height: 30}]"
    kit = build(game(template, f"name,link\nOwl,{link}\n"), *flags)
    assert [code.text for code in zxingcpp.read_barcodes(kit.face(per_mm=12))] == [link]


@pytest.mark.parametrize(
    ("keys", "severity"),
    [("qr: abc, width: 6", "warning"), ("qr: abc, colour: yellow", "warning"), ("qr: " + "a" * 4000, "error")],
    ids=["small", "pale", "long"],
)
def test_a_qr_code_that_would_not_scan_is_reported(game, problems, keys, severity):
    [problem] = problems(game(f"[{{{keys}, inset: 5}}]"))
    assert (problem["code"], problem["severity"]) == ("qr", severity)


@pytest.mark.parametrize(("language", "colour"), [("en", "red"), ("de", "blue"), ("de-AT", "blue"), ("pt-BR", "black")])
def test_a_language_has_its_own_version_of_a_picture(game, build, language, colour):
    files = {
        "art/a.png": png("red", "red"),
        "art/a.de.svg": svg(MIDDLE.format("blue")),
        "art/a.pt-BR.png": png("black", "black"),
    }
    kit = build(game("[{image: a.png, height: 40}, {icon: a, y: 40}]", top=f"language: {language}", files=files))
    assert colours(kit, (30, 20), (30, 60)) == [colour, colour]
