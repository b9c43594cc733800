"""Draw the picture of the hex-game starter, laid out on a table. `make docs` runs it."""

import json
import tempfile

import pypdfium2
from draw import GROUND, HERE, lay
from PIL import Image, ImageColor, ImageDraw

import pnpkit
from pnpkit.tools.new.starters import STARTERS

PUFFINS = ("poppy", "bosun", "kelp", "tansy")
PER_MM = 3.2
# Drawn large and then shrunk, since PDFium makes every line at least a pixel thick.
FINE = 3


def page(folder, file, number=1, per_mm=PER_MM):
    document = pypdfium2.PdfDocument((folder / file).read_bytes())
    return document[number - 1].render(scale=per_mm * 25.4 / 72).to_pil().convert("RGB")


def whole(folder, file, number=1, per_mm=PER_MM):
    return page(folder, file, number, FINE * per_mm).reduce(FINE)


def cut_out(folder):
    """Each piece, upright, by its deck, id and side."""
    places = json.loads((folder / "manifest.json").read_bytes())["piece_placements"]
    scale = FINE * PER_MM
    sheets = {number: page(folder, "pieces.pdf", number, scale) for number in {place["page"] for place in places}}
    pieces = {}
    for place in places:
        x, y = place["x"], place["y"]
        box = [round(scale * edge) for edge in (x, y, x + place["width"], y + place["height"])]
        piece = sheets[place["page"]].crop(box).rotate(place["rotation"], expand=True)
        pieces[place["deck"], place["id"], place["side"]] = piece.reduce(FINE)
    return pieces


def hex_game():
    canvas = Image.new("RGB", (1690, 829), GROUND)
    with tempfile.TemporaryDirectory() as output:
        [kit] = pnpkit.build(STARTERS / "hex-game", output=output, marks="none")
        pieces = cut_out(kit.folder)
        lay(canvas, whole(kit.folder, "board-sea-poster.pdf"), 24, 24)
        lay(canvas, whole(kit.folder, "board-office-poster.pdf"), 669, 24)
        lay(canvas, whole(kit.folder, "rules.pdf", per_mm=2.38), 1314, 24)
    lay(canvas, pieces["mat", "poppy", "front"], 669, 432)
    for index, letter in enumerate(("ewe-3", "crown-4", "quay-2", "shell-3", "pine-2")):
        lay(canvas, pieces["letter", letter, "front"], 770 + 87 * index, 242)
    for index, letter in enumerate(("bell-4", "crown-2")):
        lay(canvas, pieces["letter", letter, "front"], 810 + 89 * index, 515)
    for index in range(3):
        lay(canvas, pieces["letter", "ewe-2", "back"], 1085 + 12 * index, 114 + 9 * index)
    for index, letter in enumerate(("ewe-4", "bell-2", "quay-3", "shell-4", "pine-3")):
        lay(canvas, pieces["letter", letter, "front"], 669 + 86 * index, 735)
    for index, name in enumerate(PUFFINS * 2):
        marker = pieces["marker", name, "front"]
        disc = Image.new("L", [FINE * side for side in marker.size])
        ImageDraw.Draw(disc).ellipse((0, 0, *disc.size), 255)
        canvas.paste(marker, (1104 + 48 * (index % 4), 448 + 50 * (index // 4)), disc.reduce(FINE))
    standees = [("puffin", name) for name in PUFFINS] + [("storm", "storm")]
    for index, (deck, name) in enumerate(standees):
        lay(canvas, pieces[deck, name, "front"], 1356 + 64 * index, 564)
    cube = pieces["die", "die", "front"]
    for corner in ((2, 2), (2, cube.height - 3), (cube.width - 3, 2), (cube.width - 3, cube.height - 3)):
        ImageDraw.floodfill(cube, corner, ImageColor.getrgb(GROUND), thresh=40)
    canvas.paste(cube, (1096, 600))
    canvas.quantize(256, Image.Quantize.MEDIANCUT, kmeans=2, dither=Image.Dither.NONE).save(HERE / "hex-game.png")


if __name__ == "__main__":
    hex_game()
