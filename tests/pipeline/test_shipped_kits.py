import re
import subprocess
import sys
from collections import Counter
from io import BytesIO
from itertools import combinations
from xml.etree import ElementTree

import pypdf
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from games import edit, shipped
from prints import edges, ink

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
DECKS = {
    "bluff": {"colour": 72, "yellow": 30, "rule": 6, "tile": 6},
    "braggart": {"judge": 24, "amplifier": 90, "concept": 36, "creature": 36, "possession": 54, "glue": 9},
}
SHARED_FILES = {"cards.pdf", "rules.pdf", "score-sheets.pdf", "pieces.pdf", "kit.pdf", "manifest.json"}
FILES = {"bluff": SHARED_FILES | {"board.pdf", "board-poster.pdf", "board.svg"}, "braggart": SHARED_FILES}
COLOURS = ("nothing", "red", "orange", "yellow", "green", "blue", "navy", "purple", "pink")


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", DECKS)
def test_every_card_is_on_the_paper_with_its_back_behind_it(shipped_kit, name, paper):
    kit, (width, height) = shipped_kit(name, paper=paper), PAPERS[paper]
    assert set(kit.manifest["files"]) == FILES[name] == {path.name for path in kit.folder.glob("[!.]*")}
    assert kit.cards.size() == pytest.approx((width, height), abs=0.01)
    assert Counter(place["deck"] for place in kit.placed()) == DECKS[name]
    for front, back in zip(kit.placed(), kit.placed("back"), strict=True):
        left, top, right, bottom = edges(front)
        assert min(left, top, width - right, height - bottom) >= 4.99
        assert (back["id"], back["page"], back["y"]) == (front["id"], front["page"] + 1, top)
        assert back["x"] == pytest.approx(width - right, abs=0.01)
    assert len(kit["rules"]) == 2


def test_cards_print_at_their_true_size(shipped_kit):
    kit = shipped_kit("bluff")
    dark = kit.cards.image(2, 10).convert("L").point(lambda grey: 255 * (grey < 90)).filter(ImageFilter.MinFilter(7))
    left, top, right, bottom = dark.filter(ImageFilter.MaxFilter(7)).getbbox()
    assert ((right - left) / 10, (bottom - top) / 10) == pytest.approx((3 * 63.5, 3 * 88.9), abs=0.3)
    sizes = {place["deck"]: sorted((place["width"], place["height"])) for place in shipped_kit("braggart").placed()}
    assert sizes == {deck: [63.5, 88.9] if deck == "judge" else [41, 63] for deck in DECKS["braggart"]}


def test_each_braggart_card_holds_its_own_text(shipped_kit):
    kit = shipped_kit("braggart")
    for deck, cards in kit.manifest["decks"].items():
        for card in cards:
            printed = kit.words(deck=deck, id=card["id"]).replace(" ", "")
            for text in (*(text for key, text in card["fields"].items() if key != "class"), "Braggart! 1.2β"):
                assert text.replace(" ", "") in printed.replace("\x02", "-"), card["id"]


def test_bluffs_rules_give_the_odds_and_the_example_go(shipped_kit):
    rules = shipped_kit("bluff")["rules"].text()
    for row in ("Nothing 4 6% 0", "Red 12 17% 5", "Green 9 13% 8", "Pink 5 7% 14"):
        assert row in rules
    assert re.search(r"tile 24 and draw Red.* tile 27\..* tile 33\..* 9 tiles.* tile 20\..* tile 15\.", rules)


def test_braggarts_score_sheets_give_each_rounds_medals(shipped_kit):
    sheets = shipped_kit("braggart")["score-sheets"]
    assert len(sheets) == 4
    assert "1 1 2 1 3 2 4 2 5 4 6 4 7 6 8 6" in sheets.text(1)
    assert "4 4 / 2 5 6 / 3" in sheets.text(2)
    assert "8 12 / 8 / 4" in sheets.text(3)
    assert "10 8 10 / 5 15 / 10 / 5" in sheets.text(4)


def test_the_svg_board_is_the_pdf_board(shipped_kit):
    kit = shipped_kit("bluff")
    source = (kit.folder / "board.svg").read_text(encoding="utf-8")
    root = ElementTree.fromstring(source)
    assert (root.get("width"), root.get("height")) == ("370mm", "490mm")
    assert kit["board-poster"].size() == pytest.approx((370, 490), abs=0.01)
    assert {"track", "start", *(f"tile-{n}" for n in range(1, 101))} <= {element.get("id") for element in root.iter()}
    assert "<text" not in source

    poster = kit["board-poster"].image(1, 4)
    drawn = Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(source, width=poster.width, dpi=96)))).convert("RGB")
    difference = ImageChops.difference(poster.resize((185, 245), Image.BOX), drawn.resize((185, 245), Image.BOX))
    assert max(high for _, high in difference.getextrema()) < 50


@pytest.mark.parametrize("paper", PAPERS)
def test_the_board_tiles_over_four_labelled_sheets(shipped_kit, paper):
    board = shipped_kit("bluff", paper=paper)["board"]
    assert len(board) == 4
    assert all(f"{name} A1 A2" in board.text(page) for page, name in enumerate(("A1", "A2", "B1", "B2"), 1))
    assert set(map(str, range(1, 101))) <= set(board.text().split())


@pytest.mark.parametrize("low_ink", [False, True])
def test_bluffs_colours_differ_by_pattern_alone(shipped_kit, low_ink):
    kit = shipped_kit("bluff", low_ink=low_ink)
    patches = (kit.face(deck="colour", id=colour).crop((30, 285, 120, 335)).convert("L") for colour in COLOURS)
    shapes = [ImageOps.autocontrast(patch).point(lambda grey: 255 * (grey > 128)) for patch in patches]
    for one, other in combinations(shapes, 2):
        assert 0.05 < ImageStat.Stat(ImageChops.difference(one, other)).mean[0] / 255 < 0.95


def test_low_ink_takes_at_most_two_fifths_and_keeps_the_words(shipped_kit):
    full, light = shipped_kit("bluff").cards, shipped_kit("bluff", low_ink=True).cards
    used = [sum(ink(pdf.image(page, 3)) for page in range(1, len(pdf) + 1)) for pdf in (full, light)]
    assert used[1] <= 0.4 * used[0]
    ids = [shipped_kit("bluff", **options).manifest["kit"] for options in ({}, {"low_ink": True})]
    assert light.text() == full.text().replace(*ids)


@pytest.mark.parametrize("name", DECKS)
def test_the_whole_kit_is_bookmarked_and_safe_to_print_two_sided(shipped_kit, name):
    kit = shipped_kit(name)
    reader, whole = pypdf.PdfReader(kit.folder / "kit.pdf", strict=True), kit["kit"]
    parts = [mark for mark in reader.outline if not isinstance(mark, list)]  # a list holds the rules' headings
    starts = {mark.title: reader.get_destination_page_number(mark) + 1 for mark in parts}
    assert list(starts) == ["Cover", "Rules", "Cards", "Pieces", *["Board"] * (name == "bluff"), "Score sheets"]
    assert all(page % 2 for page in starts.values())
    assert all("blank on purpose" in whole.text(page) for page in range(starts["Pieces"] + 1, len(whole) + 1, 2))
    assert all(text in whole.text(1) for text in (kit.manifest["kit"], "50 mm", "actual size"))
    assert reader.trailer["/Root"]["/ViewerPreferences"] == {"/PrintScaling": "/None", "/Duplex": "/DuplexFlipLongEdge"}
    fonts = [font.get_object() for page in reader.pages for font in page["/Resources"].get("/Font", {}).values()]
    assert fonts
    assert all("/CharProcs" in f or "/FontFile2" in f["/DescendantFonts"][0]["/FontDescriptor"] for f in fonts)


def test_the_family_edition_has_its_own_list_and_example(shipped_kit):
    kit = shipped_kit("braggart", without=("adult",))
    assert len(kit.placed()) == 249 - 6
    assert kit.folder.name == "en-a4-without-adult"
    assert all(row in kit["kit"].text(1) for row in ("Judge 23", "Amplifier 86", "Possession 53"))
    assert "The Assassin" in kit["rules"].text()
    assert not re.search("Wench|Turd|Naked", kit["kit"].text())


def test_another_process_in_another_folder_writes_the_same_bytes(shipped_kit, run, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    subprocess.run([sys.executable, "-m", "pnpkit", "build"], check=True, capture_output=True)
    for name, files in FILES.items():
        for file in files:
            again = tmp_path / "output" / name / "en-a4" / file
            assert again.read_bytes() == (shipped_kit(name).folder / file).read_bytes(), file


def test_a_penalty_changes_wherever_it_shows(build, tmp_path):
    edit(shipped("bluff", tmp_path) / "game.yaml", "[2, 4, 6, 10, 15]", "[2, 4, 6, 11, 15]")
    edit(tmp_path / "bluff/game.yaml", "lie_penalty: 4", "lie_penalty: 7")
    kit = build("./bluff")
    for text in (kit.words(deck="yellow"), kit.words(deck="rule"), kit["rules"].text(), kit["score-sheets"].text()):
        assert "2 4 6 11 15" in text
        assert "6 10 15" not in text
    assert "Go back 7" in kit.words(deck="rule")
    assert "goes back 7 tiles" in kit["rules"].text()


def test_a_count_changes_the_cards_the_odds_and_the_cover(build, run, tmp_path):
    edit(shipped("bluff", tmp_path) / "colours.yaml", "count: 12", "count: 20")
    assert run("build", "./bluff").exit_code == 1
    assert run("check", "./bluff", "--fix").exit_code == 0
    kit = build("./bluff")
    assert len(kit.placed(deck="colour", id="red")) == 20
    assert "Red 20 25% 5" in kit["rules"].text()
    assert "Colour cards 80" in kit["kit"].text(1)


def test_a_medal_changes_the_rules_the_example_the_reference_and_the_sheets(build, tmp_path):
    edit(shipped("braggart", tmp_path) / "scoring.yaml", "1-2: [2, 1]", "1-2: [37, 1]")
    kit = build("./braggart", expected=["marked-backs"])
    assert all("37 / 1" in text for text in (kit["rules"].text(), kit["pieces"].text(), kit["score-sheets"].text(2)))
    assert "Gold, 37 points" in kit["rules"].text()


def test_the_example_go_follows_the_board(build, run, tmp_path):
    edit(shipped("bluff", tmp_path) / "board.yaml", "yellow forward", "yellow")
    rules = build("./bluff")["rules"].text()
    assert "You stand on tile" in rules
    assert "arrow there to tile 33" not in rules


@pytest.mark.parametrize("name", DECKS)
def test_a_kit_builds_on_a5(shipped_kit, name):
    assert [round(side) for side in shipped_kit(name, paper="a5")["kit"].size()] == [148, 210]


def test_a_short_first_row_leaves_the_start_clear(problems, tmp_path):
    edit(shipped("bluff", tmp_path) / "board.yaml", "[blue, orange, green, yellow, red,", "[blue, orange, green, red,")
    assert {problem["code"] for problem in problems(tmp_path / "bluff")} <= {"distance"}
