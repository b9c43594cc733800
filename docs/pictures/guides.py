"""Draw the pictures that open the guides, from the guides' own examples where they have any. `make docs` runs it."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from draw import HERE, face, pages, poker_card, strip
from PIL import Image

import pnpkit


def examples(page):
    """Each file that a page writes, in order, with its text."""
    text = (HERE.parent / page).read_text(encoding="utf-8")
    return re.findall(r"^```(?!diff)\w+ file=(\S+)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def write(folder, name, text):
    (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def run(*words):
    subprocess.run([sys.executable, "-m", "pnpkit", *words], check=True, capture_output=True)


def art():
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "demo")
        shutil.copytree(HERE.parent / "example/rock-pool/art", game / "art")
        for name, text in examples("art.md"):
            write(folder, name, text)
        names = ("emoji", "crop", "tint", "mask", "shadow", "link")
        strip("art.png", {name: [poker_card(game, name, per_mm=2.6)] for name in names})


def text():
    labels = {
        "  fire:": "tags",
        "| pips": "keywords",
        "outline:": "outline",
        "avoid:": "avoid",
        "arc:": "arc",
    }
    cards = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, source in examples("text.md"):
            write(folder, name, source)
            write(folder, "terms/rules.md", "Rules")
            for sign, label in labels.items():
                if sign in source and "/templates/" in name:
                    game = Path(folder, name).parents[1]
                    [[card]] = pnpkit.load(game).decks.values()
                    cards[label] = [poker_card(game, card.id, per_mm=3)]
    strip("text.png", cards)


def reprinting():
    [(name, table)] = examples("reprinting.md")
    with tempfile.TemporaryDirectory() as folder:
        write(folder, name, table)
        game = Path(folder, name)
        [kit] = pnpkit.build(game, output=Path(folder, "output"))
        write(folder, name, table.replace("Meadow,9", "Meadow,10").replace("Vole,4", "Vole,3").replace("2,3,", "2,6,"))
        files = {file: pages(game, file, [1], 2.6, since=str(kit.folder))[0] for file in ("cards.pdf", "slip.pdf")}
    strip("reprinting.png", {file: [page.crop((0, 0, page.width, 290))] for file, page in files.items()})


def translating():
    cards = {code: [face("bluff", "colour/red", per_mm=3.4, lang=code)] for code in ("en", "de", "ar", "ja")}
    strip("translating.png", cards)


def rulebooks():
    titles = {"bluff": "Bluff", "braggart": "Braggart!"}
    strip("rulebooks.png", {title: pages(game, "rules.pdf", [1, 2], 1.4) for game, title in titles.items()})


def cutters():
    sheets = {}
    for machine in ("silhouette", "laser"):
        with tempfile.TemporaryDirectory() as output:
            run("build", "bluff", "--card", "colour/red", "--cutter", machine, "-o", output)
            document = pypdfium2.PdfDocument(next(Path(output).rglob("cards.pdf")).read_bytes())
        sheets[machine] = [document[0].render(scale=1.6).to_pil().convert("RGB").reduce(3)]
    strip("cutters.png", sheets)


def publishing():
    pictures = {}
    with tempfile.TemporaryDirectory() as output:
        run("publish", "braggart", "--lang", "en", "--paper", "a4", "--without", "adult", "-o", output)
        for name in ("cover", "hand"):
            pictures[name] = [Image.open(next(Path(output).rglob(f"*-{name}.png"))).convert("RGB")]
            pictures[name][0].thumbnail((1000, 340))
    strip("publishing.png", pictures)


if __name__ == "__main__":
    for draw in (art, text, reprinting, translating, rulebooks, cutters, publishing):
        draw()
