"""What guides printing and making up: labels, the printer's settings, a board's ticks and a box's folds."""

import json

import pypdf
import pytest

from pixels.drawn import PER_MM, assert_same, box, clipped, line, painted
from pixels.gallery import page_picture

TEXT = "[{text: '{{ name }}', inset: 5}]"
BOARD = """
    board: {deck: d, finish: lamp, template: board, size: 220x100, rows: [[lamp, lamp finish]]}
"""


@pytest.mark.parametrize(("paper", "is_sideways"), [("a4", False), ("210x250mm", True)])
def test_each_sheet_has_its_number_below_the_cards_or_else_beside_them(game, build, paper, is_sideways):
    kit = build(game(TEXT, "name,count\nLamp,18\n"), "--paper", paper)
    for page in (1, 2):
        assert f"{page}/2" in kit.cards.text(page)
        [(_, left, top, right, _)] = [letter for letter in kit.cards.letters(page) if letter[0] == "/"]
        places = kit.placed()
        is_beside, is_below = right < min(p["x"] for p in places), top > max(p["y"] + p["height"] for p in places)
        assert (is_beside, is_below, left > 4) == (is_sideways, not is_sideways, True)


@pytest.mark.parametrize(
    ("flags", "duplex"),
    [([], "/DuplexFlipLongEdge"), (["--flip", "short"], "/DuplexFlipShortEdge"), (["--layout", "manual"], "/Simplex")],
)
def test_a_pdf_tells_the_printer_its_sides_and_true_size_and_a_reader_its_language(game, build, flags, duplex):
    kit = build(game(TEXT, deck="back: card", top="language: de"), *flags)
    catalogue = pypdf.PdfReader(kit.folder / "cards.pdf").root_object
    preferences = catalogue["/ViewerPreferences"]
    assert (preferences["/Duplex"], preferences["/PrintScaling"], catalogue["/Lang"]) == (duplex, "/None", "de")


def test_one_page_of_rules_counts_as_a_sheet(game, run):
    result = run("build", game(TEXT, top="rules: rules.md", files={"rules.md": "Play."}))
    assert "rules.pdf 1 sheet," in " ".join(result.stdout.split())


def test_a_boards_sheets_overlap_by_8_mm_with_ticks_in_the_middle_of_that(game, build, tmp_path):
    stripes = [{"shape": "rect", "fill": "red", "x": x, "y": x / 4, "width": 6} for x in range(0, 220, 20)]
    name = game(TEXT, top=BOARD, files={"templates/board.yaml": json.dumps(stripes)})
    sheets = build(name, "--paper", "a5")["board"]
    assert len(sheets) == 2
    # Each sheet shows (220 + 8) / 2 = 114 mm of the board, from 17 mm across and 46 mm down.
    for page, start, cuts in ((1, 0, (17, 127)), (2, 106, (21, 131))):
        shown = clipped(box(17, 46, 114, 100), *(box(17 - start + x, 46 + x / 4, 6, 100) for x in range(0, 220, 20)))
        ticks = "".join(f"M{x} 42v3.5M{x} 146.5v3.5" for x in cuts)
        ticks += "".join(f"M13 {y}h3.5M131.5 {y}h3.5" for y in (46, 146))
        pictures = {
            "expected": painted(shown + line(ticks, "black", 0.3), 148, 151),
            "pdf": page_picture(sheets, page).crop((0, 0, 148 * PER_MM, 151 * PER_MM)),
        }
        assert_same(pictures, tmp_path / str(page))


class TestBox:
    """For 50 cards of 60 × 80 mm, in the middle of the room above the sheet's key."""

    WIDTH, HEIGHT, DEPTH = 61.5, 81.5, 50 * 0.32 + 1.5
    LEFT, TOP = 105 - (2 * (WIDTH + DEPTH) + 9) / 2, 142.5 - HEIGHT / 2

    @pytest.fixture
    def sheet(self, game, build):
        return build(game(TEXT, "name,count\nLamp,50\n", "name: Qz, colour: white"), "--box", "d")["box"]

    def test_each_fold_is_dashed(self, sheet):
        picture = page_picture(sheet, 1).convert("L")
        front, side = self.LEFT + self.DEPTH, self.LEFT + self.DEPTH + self.WIDTH
        back, glue = side + self.DEPTH, side + self.DEPTH + self.WIDTH
        top, bottom = self.TOP, self.TOP + self.HEIGHT
        folds = [(x, top, x, bottom) for x in (front, side, back, glue)]
        folds += [(self.LEFT, top, front, top), (side, top, glue, top), (self.LEFT, bottom, back, bottom)]
        folds += [
            (back, top - self.DEPTH, glue, top - self.DEPTH),
            (front, bottom + self.DEPTH, side, bottom + self.DEPTH),
        ]
        for x0, y0, x1, y1 in folds:
            points = [(x0 + (x1 - x0) * step / 200, y0 + (y1 - y0) * step / 200) for step in range(200)]
            inked = sum(picture.getpixel((int(x * PER_MM), int(y * PER_MM))) < 200 for x, y in points)
            assert inked / 200 == pytest.approx(2 / 3.5, abs=0.06), (x0, y0, x1, y1)

    def test_the_lid_is_printed_upside_down_to_read_from_the_front(self, sheet):
        def reading(top):
            letters = [letter for letter in sheet.letters() if top < letter[2] < top + self.DEPTH]
            return "".join(letter[0] for letter in sorted(letters, key=lambda letter: letter[1])).strip()

        assert (reading(self.TOP - self.DEPTH), reading(self.TOP + self.HEIGHT)) == ("zQ", "Qz")
