"""Print many small templates in one build, and compare each card's PDF and SVG with a picture worked out by hand.

A module's `CASES` maps a name to a template and the SVG of its right result, on a card of 40 × 30 mm.
"""

import csv
import json

from click.testing import CliRunner

import pnpkit
from games import write
from pixels.drawn import INK, PER_MM, assert_same, painted, rendered
from pnpkit.cli import main
from prints import POINT, Kit, cut

WIDTH, HEIGHT = 40, 30


def rect(fill="red", **properties):
    return {"shape": "rect", "fill": fill, **properties}


def at(x, y, width, height):
    return {"x": x, "y": y, "width": width, "height": height}


def page_picture(pdf, page):
    # PDFium rounds a page's size up, and stretches the page to fit.
    return pdf.document[page - 1].render(scale=PER_MM * POINT * 0.99999).to_pil().convert("RGB")


def exported(folder, *flags):
    """Export the game in this folder. Gives each card's row of quantities.csv by its id, and the files' folder."""
    words = ["export", str(folder), "--output", str(folder.parent / "export"), *flags]
    result = CliRunner().invoke(main, words, env={"PNPKIT_SETTINGS": str(folder / "none")}, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    [table] = (folder.parent / "export").rglob("quantities.csv")
    rows = csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines())
    return {row["id"]: row for row in rows}, table.parent


class Gallery:
    """`files` join the game's folder, `fields` each card, and `decks` and `top` game.yaml."""

    def __init__(self, folder, cases, *, files=None, fields=None, decks=None, top=None, low_ink=False):
        self._folder, self._cases = folder, cases
        self._ids = {name: f"case-{index}" for index, name in enumerate(cases)}
        cards = [{"id": card, "look": card, **(fields or {})} for card in self._ids.values()]
        deck = {"cards": cards, "template": "{{ look }}", "size": f"{WIDTH}x{HEIGHT}"}
        game = {"palette": {"ink": INK, "brand": "teal"}, "decks": {"cases": deck, **(decks or {})}, **(top or {})}
        sources = {f"templates/{self._ids[name]}.yaml": template for name, (template, _) in cases.items()}
        sources |= {"game.yaml": game, **(files or {})}
        root = write(folder / "game", {name: _as_file(content) for name, content in sources.items()})
        [kit] = pnpkit.build(root, output=folder / "kit", decks=["cases"], marks="none", low_ink=low_ink)
        self.kit, self._pages = Kit(kit.folder), {}
        self._rows, self._svgs = exported(root, "--to", "svg", "--deck", "cases", *(["--low-ink"] if low_ink else []))

    def pdf(self, name):
        [place] = self.kit.placed(id=self._ids[name])
        if place["page"] not in self._pages:
            self._pages = {place["page"]: page_picture(self.kit.cards, place["page"])}
        return cut(self._pages[place["page"]], place, PER_MM).rotate(place["rotation"], expand=True)

    def svg_text(self, name):
        return (self._svgs / self._rows[self._ids[name]]["front"]).read_text(encoding="utf-8")

    def check(self, name):
        pictures = {
            "expected": painted(self._cases[name][1], WIDTH, HEIGHT),
            "pdf": self.pdf(name),
            "svg": rendered(self.svg_text(name)),
        }
        assert_same(pictures, self._folder / self._ids[name])


def _as_file(content):
    return content if isinstance(content, str | bytes) else json.dumps(content, ensure_ascii=False)
