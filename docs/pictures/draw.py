"""Draw the docs' pictures from real kits. `make docs` runs it."""

import subprocess
import sys
import tempfile
from pathlib import Path

import fontpkg_fira_sans
import pypdfium2
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from PIL.PngImagePlugin import PngInfo
from recipes import recipes

import pnpkit
from pnpkit.installed import STARTERS

HERE = Path(__file__).parent
FONT = ImageFont.truetype(Path(fontpkg_fira_sans.__file__).parent / "files/FiraSans-SemiBold.ttf", 20)
GROUND, GAP = "#e9e4da", 22


def pages(game, file, numbers, per_mm, **options):
    with tempfile.TemporaryDirectory() as folder:
        [kit] = pnpkit.build(game, output=folder, **options)
        document = pypdfium2.PdfDocument((kit.folder / file).read_bytes())
    # Drawn large and then shrunk, since PDFium makes every line at least a pixel thick.
    return [document[n - 1].render(scale=3 * per_mm * 25.4 / 72).to_pil().convert("RGB").reduce(3) for n in numbers]


def face(game, card, side="front", per_mm=3, **options):
    """One card, cut from the middle of a sheet that just holds it."""
    size = {"judge": "88.9x63.5", "colour": "63.5x88.9"}.get(card.partition("/")[0], "63x41")
    alone = {"cards": [card], "paper": size, "margin": 0, "marks": "none"}
    alone["flip"] = "long" if card.startswith("colour") else "short"
    return pages(game, "cards.pdf", [1 if side == "front" else 2], per_mm, **alone, **options)[0]


def lay(canvas, image, x, y):
    shadow = Image.new("L", canvas.size)
    shadow.paste(70, (x + 1, y + 3, x + image.width + 1, y + image.height + 3))
    canvas.paste("#000000", mask=shadow.filter(ImageFilter.GaussianBlur(3)))
    canvas.paste(image, (x, y))


def save(canvas, name, **notes):
    info = PngInfo()
    for key, note in notes.items():
        info.add_text(key, note)
    indexed = canvas.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    indexed.save(HERE / name, optimize=True, pnginfo=info)


def poker_card(game, name, page=1, per_mm=3.2):
    alone = {"cards": [name], "paper": "63.5x88.9", "margin": 0, "marks": "none"}
    return pages(game, "cards.pdf", [page], per_mm, **alone)[0]


def table(images, columns):
    width, height = images[0].width + GAP, images[0].height + GAP
    canvas = Image.new("RGB", (GAP + columns * width, GAP + -(-len(images) // columns) * height), GROUND)
    for index, image in enumerate(images):
        lay(canvas, image, GAP + index % columns * width, GAP + index // columns * height)
    return canvas


def strip(name, groups):
    """Labelled groups of images, side by side."""
    widths = [sum(image.width + 8 for image in images) - 8 for images in groups.values()]
    height = max(image.height for images in groups.values() for image in images)
    canvas = Image.new("RGB", (sum(widths) + GAP * (len(widths) + 1), height + 2 * GAP + 30), GROUND)
    x = GAP
    for label, images in groups.items():
        ImageDraw.Draw(canvas).text((x, GAP - 6), label, "#1f2430", FONT)
        for image in images:
            lay(canvas, image, x, GAP + 28)
            x += image.width + 8
        x += GAP - 8
    save(canvas, name)


def kits():
    canvas = Image.new("RGB", (1420, 680), GROUND)
    lay(canvas, pages("bluff", "board-poster.pdf", [1], 1.29)[0], 24, 24)
    for index, (card, side) in enumerate((("colour/red", "back"), ("colour/red", "front"), ("colour/green", "front"))):
        lay(canvas, face("bluff", card, side, 2.29), 525, 24 + 214 * index)
    for index, card in enumerate(("judge/king", "judge/barkeep")):
        lay(canvas, face("braggart", card, per_mm=3.85), 696 + 357 * index, 24)
    words = ("amplifier/magnificent", "creature/bear", "concept/agony", "possession/war-hammer")
    for index, card in enumerate(words):
        lay(canvas, face("braggart", card, "front", 3.05), 696 + 204 * (index % 2), 292 + 137 * (index // 2))
    for index, card in enumerate(words[:3]):
        lay(canvas, face("braggart", card, "back", 2.0), 696 + 135 * index, 573)
    lay(canvas, pages("braggart", "rules.pdf", [1], 1.225)[0], 1126, 292)
    save(canvas, "kits.png")


def printing():
    def sheets(layout, *numbers):
        return pages("bluff", "cards.pdf", numbers, 0.62, layout=layout, cards=["colour/red", "colour/pink"])

    layouts = {"duplex": (1, 2, 3, 4), "manual": (1, 2, 3, 4), "gutterfold": (1,), "fronts": (1,)}
    strip("layouts.png", {name: sheets(name, *numbers) for name, numbers in layouts.items()})

    def corner(**options):
        return [
            pages("braggart", "cards.pdf", [1], 3.2, decks=["creature"], paper="146x102", **options)[0].crop(
                (0, 0, 270, 190)
            )
        ]

    marks = {name: corner(marks=name) for name in ("crosses", "corners", "lines", "none")}
    strip("marks.png", marks | {"--bleed 3": corner(bleed=3)})

    cards = (("colour/red", "back"), ("colour/red", "front"), ("colour/blue", "front"))
    inks = {"full ink": False, "--low-ink": True}
    strip("low-ink.png", {name: [face("bluff", *card, low_ink=low) for card in cards] for name, low in inks.items()})
    [box] = pages("braggart", "box.pdf", [1], 2.6, decks=["judge"], boxes=["judge"], stock="sleeved")
    strip("box.png", {"box.pdf": [box.crop((0, 150, box.width, 590))]})


def pieces():
    example = (HERE.parent / "pieces.md").read_text(encoding="utf-8").partition("game.yaml\n")[2].partition("```")[0]
    with tempfile.TemporaryDirectory() as game:
        Path(game, "game.yaml").write_text(example, encoding="utf-8")
        strip("pieces.png", {file: pages(game, file, [1], 2) for file in ("pieces.pdf", "game-box.pdf")})


def tutorial():
    game = HERE.parent / "example/rock-pool"

    with tempfile.TemporaryDirectory() as folder:
        (table_alone := Path(folder) / "cards.csv").write_bytes((game / "cards.csv").read_bytes())
        bare = [poker_card(table_alone, name) for name in ("crab", "starfish", "octopus", "wave")]
    save(table(bare, 4), "tutorial-basic.png")

    names = ("crab", "starfish", "octopus", "oyster", "goby", "whelk", "anemone", "wave")
    faces = [poker_card(game, name) for name in names]
    faces.insert(4, poker_card(game, "crab", 2))
    canvas = table(faces, 5)
    with tempfile.TemporaryDirectory() as folder:
        export = ["export", game, "--to", "png", "--dpi", "110", "--deck", "pearls,buckets", "--output", folder]
        subprocess.run([Path(sys.executable).with_name("pnpkit"), *export], check=True, capture_output=True)
        tokens = {path.stem: Image.open(path).convert("RGBA") for path in Path(folder).rglob("*.png")}
    places = {"pearls-1": (205, 275), "pearls-5": (108, 255), "buckets-bucket": (175, 150)}
    for name, (left, up) in places.items():
        canvas.paste(tokens[name], (canvas.width - left - 12, canvas.height - up), tokens[name])
    save(canvas, "tutorial-custom.png")


def starters():
    shown = {
        "trading-cards": (("fox", 1), ("whale", 1), ("stag", 1), ("eruption", 1), ("fox", 2)),
        "playing-cards": (("a-spades", 1), ("7-diamonds", 1), ("q-hearts", 1), ("k-clubs", 1), ("a-spades", 2)),
    }
    faces = [poker_card(STARTERS / name, *card, per_mm=4) for name, cards in shown.items() for card in cards]
    save(table(faces, 5), "starters.png")


def cookbook():
    for recipe in recipes():
        with tempfile.TemporaryDirectory() as game:
            recipe.write_game(Path(game))
            faces = [poker_card(game, name, per_mm=2.6) for name in ("fox", "whale", "toadstools")]
        recipe.picture.parent.mkdir(exist_ok=True)
        save(table(faces, 3), recipe.picture, recipe=recipe.checksum)


if __name__ == "__main__":
    starters()
    cookbook()
    kits()
    printing()
    pieces()
    tutorial()
