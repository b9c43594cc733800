"""Draw the README's picture, from the starters, the shipped games and the tutorial. `make docs` runs it."""

import tempfile

from draw import GAP, GROUND, HERE, face, lay, pages, poker_card
from hex_game import cut_out, whole
from PIL import Image, ImageOps

import pnpkit
from pnpkit.tools.new.starters import STARTERS

ROW_WIDTH = 1080
PER_MM = 6
CUT_LINE_PIXELS = 2


def sized(image, height):
    return image.resize((round(image.width * height / image.height), height), Image.Resampling.LANCZOS)


def row(images):
    """At the one height at which they fill the row."""
    room = ROW_WIDTH - GAP * (len(images) - 1)
    height = round(room / sum(image.width / image.height for image in images))
    return [sized(image, height) for image in images]


def readme():
    with tempfile.TemporaryDirectory() as output:
        [kit] = pnpkit.build(STARTERS / "hex-game", output=output, marks="none")
        sea = whole(kit.folder, "board-sea-poster.pdf", per_mm=4)
        standee = cut_out(kit.folder)["puffin", "poppy", "front"]
    standee = ImageOps.crop(standee, CUT_LINE_PIXELS)
    arabic = {"cards": ["whale"], "paper": "63.5x88.9", "margin": 0, "marks": "none", "lang": "ar"}
    cards = [
        poker_card(STARTERS / "trading-cards", "fox", per_mm=PER_MM),
        *pages(STARTERS / "trading-cards", "cards.pdf", [1], PER_MM, **arabic),
        poker_card(STARTERS / "playing-cards", "q-hearts", per_mm=PER_MM),
        poker_card(HERE.parent / "example/rock-pool", "crab", per_mm=PER_MM),
    ]
    others = [
        standee,
        face("braggart", "judge/king", per_mm=PER_MM),
        *pages("braggart", "rules.pdf", [1], 2),
        *pages("bluff", "board-poster.pdf", [1], 1.5),
    ]
    rows = [row(cards), row(others)]
    sea = sized(sea, rows[0][0].height + GAP + rows[1][0].height)
    canvas = Image.new("RGB", (sea.width + ROW_WIDTH + 3 * GAP, sea.height + 2 * GAP), GROUND)
    lay(canvas, sea, GAP, GAP)
    y = GAP
    for images in rows:
        x = sea.width + 2 * GAP
        for image in images:
            lay(canvas, image, x, y)
            x += image.width + GAP
        y += images[0].height + GAP
    canvas.save(HERE / "range.jpg", quality=88, subsampling=0, optimize=True)


if __name__ == "__main__":
    readme()
