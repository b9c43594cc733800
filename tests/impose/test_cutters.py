"""Lay each cut file over its rendered sheet."""

import math
import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from games import edit, write
from prints import Pdf, colour_at

# Every face is red to its edge, and has no other ink.
GAME = """
decks:
  card: {template: red, back: red, cards: [{name: A, count: 8}]}
pieces:
  coin: {shape: round, size: 20, template: red, cards: [{name: A, count: 3}]}
  egg: {shape: round, size: 20x30, template: red, cards: [A]}
  land: {shape: hex, size: 40, template: red, cards: [{name: A, count: 5}]}
  hero: {shape: standee, template: red, cards: [A]}
  die: {shape: die, template: red, cards: [{name: A, count: 6}]}
"""
PER_MM = 6


@pytest.fixture
def red_game(tmp_path):
    red = "background: red"
    return write(tmp_path / "g", {"game.yaml": GAME, "templates/red.yaml": red, "templates/box.yaml": red})


def read_svg(path):
    """The size in mm, and each layer's lines as lists of points."""
    root = ElementTree.parse(path).getroot()
    size = [float(root.get(side).removesuffix("mm")) for side in ("width", "height")]
    assert [float(number) for number in root.get("viewBox").split()] == [0, 0, *size]
    for group in root:
        stroke = {"cut": "#ff0000", "fold": "#0000ff", "guide": "#00ff00"}[group.get("id")]
        assert {(line.get("fill"), line.get("stroke")) for line in group} == {("none", stroke)}
    return size, {group.get("id"): [flattened(line.get("d")) for line in group] for group in root}


def flattened(outline):
    points = []
    for verb, written in re.findall(r"([MLCZ])([^MLCZ]*)", outline):
        numbers = [float(number) for number in written.split()]
        given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if verb == "C":
            a, (b, c, d) = points[-1], given
            shares = [step / 16 for step in range(1, 17)]
            given = [(1 - t) ** 3 * a + 3 * t * (1 - t) ** 2 * b + 3 * t * t * (1 - t) * c + t**3 * d for t in shares]
        points += points[:1] if verb == "Z" else given
    return points


def read_dxf(path, height):
    """Like `read_svg`. A bulge is the tangent of a quarter of its arc's angle, anticlockwise with y up."""
    words = [word.strip() for word in path.read_text().splitlines()]
    entities = []
    for code, value in zip(words[::2], words[1::2], strict=True):
        if code == "0":
            entities.append({})
        entities[-1][int(code)] = value
    assert words[words.index("$INSUNITS") + 2] == "4"
    layers = {}
    for entity in entities:
        if entity[0] == "POLYLINE":
            is_closed, vertices = entity[70] == "1", []
        elif entity[0] == "VERTEX":
            vertices.append((complex(float(entity[10]), float(entity[20])), float(entity.get(42, 0))))
        elif entity[0] == "SEQEND":
            points = [vertices[0][0]]
            for (start, bulge), (end, _) in pairwise(vertices + vertices[:1] if is_closed else vertices):
                if bulge:
                    turn = 1j ** (4 * math.atan(bulge) / (math.pi / 2))
                    centre = (end - start * turn) / (1 - turn)
                    points += [centre + (start - centre) * turn ** (step / 16) for step in range(1, 16)]
                points.append(end)
            layers.setdefault(entity[8].lower(), []).append([complex(p.real, height - p.imag) for p in points])
    return layers


def filled(outlines, size, per_mm=PER_MM):
    mask = Image.new("L", size)
    for points in outlines:
        assert points[0] == points[-1]
        ImageDraw.Draw(mask).polygon([(p.real * per_mm - 0.5, p.imag * per_mm - 0.5) for p in points], 255)
    return mask


def beyond(mask, other, pixels):
    """Round whatever of one mask lies more than so many pixels outside the other."""
    grown = other.filter(ImageFilter.BoxBlur(pixels)).point(lambda value: 255 * bool(value))
    return ImageChops.subtract(mask, grown).getbbox()


def is_round(outline, start, end):
    middle, xs, ys = (start + end) / 2, [point.real for point in outline], [point.imag for point in outline]
    return min(xs) < middle.real < max(xs) and min(ys) < middle.imag < max(ys)


def reds(image):
    return ImageChops.subtract(image.getchannel("R"), image.getchannel("G")).point(lambda value: 255 * (value > 128))


@pytest.mark.parametrize(
    ("cutter", "paper"), [("silhouette", "letter"), ("silhouette", "a4 landscape"), ("laser", "a4")]
)
def test_each_cut_lies_on_its_piece_with_bleed_beyond(build, red_game, cutter, paper):
    kit = build(red_game, "--cutter", cutter, "--paper", paper, "--box", "card")
    assert kit.folder.name.endswith(f"-{cutter}")
    assert len(kit.cards) == 2
    for name, cuts, folds in (("cards", 8, 0), ("pieces", 11, 3 + 6), ("box", 1, 9)):
        sheet = kit[name].image(1, PER_MM)
        size, layers = read_svg(kit.folder / f"cut/{name}-01.svg")
        assert size == pytest.approx(kit[name].size(), abs=0.01)
        assert (len(layers["cut"]), len(layers.get("fold", []))) == (cuts, folds)
        inside, red = filled(layers["cut"], sheet.size), reds(sheet)
        if name == "cards":
            assert beyond(red, inside, 2.5 * PER_MM) is None
        # There is red for half a millimetre all round each cut, but for those of nets, whose tabs are bare.
        outlines = [line for line in layers["cut"] if not any(is_round(line, *fold) for fold in layers.get("fold", []))]
        shrunk = ImageChops.invert(ImageChops.invert(red).filter(ImageFilter.BoxBlur(3)).point(lambda v: 255 * bool(v)))
        assert ImageChops.subtract(filled(outlines, sheet.size), shrunk).getbbox() is None
        for start, end in layers.get("fold", []):
            middle = (start + end) / 2
            assert colour_at(sheet, middle.real, middle.imag, PER_MM) == "red"
        for start, end in (pair for line in layers["guide"] for pair in pairwise(line)):
            middle = (start + end) / 2
            near = [(int(middle.real * PER_MM) + step, int(middle.imag * PER_MM) + step) for step in (-1, 0, 1)]
            assert min(sheet.getpixel(pixel)[0] for pixel in near) < 130
        if cutter == "silhouette":
            from_dxf = read_dxf(kit.folder / f"cut/{name}-01.dxf", size[1])
            assert {key: len(lines) for key, lines in from_dxf.items()} == {
                key: len(lines) for key, lines in layers.items()
            }
            same = filled(from_dxf["cut"], sheet.size)
            assert (beyond(same, inside, 1), beyond(inside, same, 1)) == (None, None)


def test_a_card_is_cut_to_size_with_round_corners(build, red_game):
    kit = build(red_game, "--cutter", "laser", "--deck", "card")
    _, layers = read_svg(kit.folder / "cut/cards-01.svg")
    for place, outline in zip(kit.placed(), layers["cut"], strict=True):
        xs, ys = [point.real for point in outline], [point.imag for point in outline]
        assert sorted((max(xs) - min(xs), max(ys) - min(ys))) == pytest.approx([63.5, 88.9], abs=0.002)
        from_corner = min(abs(point - complex(place["x"], place["y"])) for point in outline)
        assert from_corner == pytest.approx(3 * (math.sqrt(2) - 1), abs=0.01)


@pytest.mark.parametrize("arm", [5, 20])
def test_a_silhouettes_marks_are_in_place_and_clear_of_the_cards(build, red_game, arm):
    kit = build(red_game, "--cutter", "silhouette", "--deck", "card", "--mark-length", arm)
    sheet = kit.cards.image()
    black = [(10.3, 10.3), (14.7, 14.7), (200.3 - arm, 10), (200, 9.7 + arm), (10, 287.3 - arm), (9.7 + arm, 287)]
    white = [(9.5, 12), (15.5, 12), (199.5 - arm, 10), (10, 286.5 - arm), (200, 287)]
    assert [colour_at(sheet, *point) for point in black + white] == ["black"] * 6 + ["white"] * 5
    clear = 4 * (10 + arm + 1.5)
    for left, top in ((0, 0), (840 - clear, 0), (0, 1188 - clear)):
        assert reds(sheet).crop((left, top, left + clear, top + clear)).getbbox() is None


def test_a_cricuts_picture_is_solid_exactly_within_its_cuts(build, red_game):
    write(red_game, {"templates/red.yaml": "[{text: Bare, x: center, y: center, size: 6}]"})
    kit = build(red_game, "--cutter", "cricut")
    pictures = sorted(kit.folder.glob("cut/*.png"))
    assert [path.stem for path in pictures if "cards" in path.stem] == [
        "cards-01-back",
        "cards-01",
        "cards-02-back",
        "cards-02",
    ]
    for path in (pictures[1], pictures[4]):
        image, (size, layers) = Image.open(path), read_svg(path.with_suffix(".svg"))
        assert [side / 300 * 25.4 for side in image.size] == pytest.approx(size, abs=0.1)
        assert image.width <= 6.75 * 300 + 1
        assert image.height <= 9.25 * 300 + 1
        solid, inside = (
            image.getchannel("A").point(lambda v: 255 * (v > 128)),
            filled(layers["cut"], image.size, 300 / 25.4),
        )
        assert (beyond(solid, inside, 2), beyond(inside, solid, 2)) == (None, None)


def test_a_patch_is_for_the_same_machine_and_a_build_gives_the_same_bytes(build, red_game):
    old = build(red_game, "--cutter", "silhouette", "--mark-length", "8")
    again = build(red_game, "--cutter", "silhouette", "--mark-length", "8", "-o", "again")
    assert all((old.folder / name).read_bytes() == (again.folder / name).read_bytes() for name in old.manifest["files"])
    edit(red_game / "game.yaml", "count: 8", "count: 9")
    patch = build(red_game, "--since", old.folder)
    assert len(read_svg(patch.folder / "cut/cards-01.svg")[1]["cut"]) == 1
    assert colour_at(Pdf(patch.folder / "cards.pdf").image(), 192.5, 10) == "black"


def test_what_a_machine_cannot_cut_is_said(build, run, red_game):
    assert "can't cut a folded sheet" in run("build", red_game, "--cutter", "laser", "--layout", "gutterfold").stderr
    assert "in a cricut machine" in run("build", red_game, "--cutter", "cricut", "--size", "180x250").stderr
    write(red_game, {"game.yaml": "decks: {d: [A]}\nbox: {extra: 70}"})
    kit = build(red_game, "--cutter", "laser", expected=["cut-by-hand"])
    assert [path.name for path in kit.folder.glob("cut/game-box*")] == ["game-box-01.svg"]
