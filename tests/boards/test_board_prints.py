"""Boards on paper: their sizes, sheets, patches and differences."""

import base64
import io
import json
import math
import re
from itertools import combinations

import pytest
from PIL import Image

from games import edit, picture, write
from prints import colour_at
from sources.books import xlsx

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
BARE = "title: no, legend: no, margin: 10, coordinates: none, kinds: {R: {fill: red}, B: {fill: blue}}"
SIDE = 20 / math.sqrt(3)
MARK = (255, 0, 144)


@pytest.fixture
def board(tmp_path):
    def written(keys, files=None):
        write(tmp_path / "g", {"game.yaml": f"boards:\n  m: {{{keys}}}\n", **(files or {})})
        return "g"

    return written


def colour(image, x, y):
    return image.getpixel((round(4 * x), round(4 * y)))


@pytest.mark.parametrize(
    ("keys", "size", "blue"),
    [
        ("hexes: [R B R, R R R]", (5 * SIDE, 50), (2.5 * SIDE, 20)),
        ("hexes: [R B R, R R R], offset: odd", (5 * SIDE, 50), (2.5 * SIDE, 10)),
        ("hexes: [R R R, B R R], top: pointy", (70, 3.5 * SIDE), (20, 2.5 * SIDE)),
        ("hexes: [R R R, B R R], top: pointy, offset: odd", (70, 3.5 * SIDE), (10, 2.5 * SIDE)),
        ("squares: [RRR, RRB]", (60, 40), (50, 30)),
    ],
)
def test_cells_print_at_their_size_and_place(build, board, keys, size, blue):
    poster = build(board(f"{keys}, cell: 20, {BARE}"))["board-m-poster"]
    width = max(size[0], 60)
    assert poster.size() == pytest.approx((width + 20, size[1] + 20), abs=0.01)
    image, x, y = poster.image(), 10 + (width - size[0]) / 2 + blue[0], 10 + blue[1]
    round_it = [colour(image, x + 9 * math.cos(turn), y + 9 * math.sin(turn)) for turn in range(7)]
    assert set(round_it) == {BLUE}


@pytest.mark.parametrize("text", ["R;;B\n\n;;R: Far\n", "R\t-\tB\n\t\t\n\t\tR: Far\n", 'R , , B\n,,\n,,"R: Far"'])
def test_a_spreadsheets_empty_cells_and_rows_keep_their_places(build, board, text):
    kit = build(board("squares: m.csv, connected: no", {"m.csv": text}))
    assert kit.manifest["cells"] == {"m/A1": "R", "m/C1": "B", "m/C3": "R: Far"}


def test_roads_go_through_cells_and_rivers_between_them(build, board):
    lines = "roads: {along: A1 C1, colour: lime}, rivers: {along: A2 E, colour: blue}"
    image = build(board(f"squares: [RRR, RRR], cell: 20, {lines}, {BARE}"))["board-m-poster"].image()
    assert [colour(image, *point) for point in ((40, 20), (30, 40), (40, 40))] == [(0, 255, 0), BLUE, RED]


def test_a_template_draws_each_cell_and_the_rules_know_the_totals(build, board, tmp_path):
    files = {"templates/c.yaml": "- {text: '{{ cell.kind.name }}{{ cell.row }}{{ cell.column }}', y: center}"}
    board("squares: [F F], kinds: {F: Fen}, cell_template: c, legend: no", files)
    write(tmp_path / "g", {"r.md": "There are {{ boards.m.kinds.F.count }} fens."})
    edit(tmp_path / "g/game.yaml", "boards:", "rules: r.md\nboards:")
    kit = build("g")
    assert re.findall(r"Fen\d+", kit["board-m-poster"].text()) == ["Fen11", "Fen12"]
    assert "There are 2 fens" in kit["rules"].text()


def test_an_image_is_a_board_and_each_board_has_its_files(build, run, tmp_path):
    text = "boards: {a: {size: 100x50, image: a.png}, b: {hexes: [F F], name: Bay}}"
    write(tmp_path / "g", {"game.yaml": text, "a.png": picture(size=(1200, 600))})
    kit = build("g")
    assert kit["board-a-poster"].size() == pytest.approx((100, 50), abs=0.01)
    assert colour_at(kit["board-a-poster"].image(), 50, 25) != colour_at(kit["board-b-poster"].image(), 2, 2)
    assert "Board 2" in kit["kit"].text(1)
    assert "g: Bay Cut it out" in kit["board-b"].text()
    assert {"cells", "grid", "cell-0201", "legend"} <= set(
        re.findall(r' id="(.*?)"', (kit.folder / "board-b.svg").read_text())
    )
    assert run("export", "g", "--to", "png", "--dpi", "72", "-o", "x").exit_code == 0
    assert sorted(path.name for path in tmp_path.glob("x/**/*.png")) == ["board-a.png", "board-b.png"]


def test_names_keep_clear_of_each_other_and_of_the_places(build, board):
    centres = [(40 + 24 * (n % 4), 40 + 17 * (n // 4)) for n in range(12)]
    rows = "".join(f"{letter * 7},{x},{y}\n" for letter, (x, y) in zip("abcdeghknopq", centres, strict=True))
    letters = build(board("places: p.csv, title: no, size: 160x120", {"p.csv": "name,x,y\n" + rows}))[
        "board-m-poster"
    ].letters()
    assert len(letters) == 12 * 7
    for (one, left, top, right, bottom), (other, x0, y0, x1, y1) in combinations(letters, 2):
        assert one == other or not (left < x1 and x0 < right and top < y1 and y0 < bottom)
    assert min(math.dist(centre, (left, top)) for centre in centres for _, left, top, _, _ in letters) > 5


def test_a_link_bends_round_a_place_in_its_way(build, board):
    places = "[{name: A, x: 20, y: 50}, {name: B, x: 70, y: 50}, {name: C, x: 120, y: 50}]"
    keys = f"places: {places}, links: [{{from: A, to: C, colour: blue}}], connected: no, size: 140x100"
    image = build(board(keys))["board-m-poster"].image()
    crossings = [y / 4 for y in range(400) if colour(image, 70, y / 4) == BLUE]
    assert crossings
    assert min(abs(y - 50) for y in crossings) > 6


def test_a_translation_reaches_every_name_and_mirrors_only_the_legend(build, board):
    words = {
        "name": ("M", "خريطة"),
        "kind/R/name": ("R", "Rot"),
        "kind/B/name": ("B", "Blau"),
        "label/Far": ("Far", "Fern"),
    }
    po = "".join(f'msgctxt "boards/m/{key}"\nmsgid "{old}"\nmsgstr "{new}"\n\n' for key, (old, new) in words.items())
    keys = "squares: [R R R B], labels: {B1: Far}, cell: 20, kinds: {R: {fill: red}, B: {fill: blue}}"
    poster = build(board(keys, {"locales/ar.po": po}), "--lang", "ar")["board-m-poster"]
    assert all(word in poster.text() for word in ("Rot", "Blau", "Fern"))
    image = poster.image()
    assert [colour(image, 18, 34), colour(image, 78, 34), colour(image, 83, 52)] == [RED, BLUE, RED]


def test_low_ink_keeps_the_kinds_apart(build, board):
    image = build(board(f"squares: [RRB], cell: 20, {BARE}"), "--low-ink")["board-m-poster"].image()
    red, blue = colour(image, 20, 20), colour(image, 60, 20)
    assert min(*red, *blue) > 190
    assert (red[0] - red[2] > 25, blue[2] - blue[0] > 25) == (True, True)


def test_a_patch_has_only_the_sheet_that_changed(build, board, tmp_path):
    rows = ["R " * 18] * 20
    keys = "squares: m.txt, cell: 25, roads: [A1 R20], kinds: {R: {fill: red}, B: {fill: blue}}"
    old = build(board(keys, {"m.txt": "\n".join(rows)}))
    assert len(old["board-m"]) == 8
    write(tmp_path / "g", {"m.txt": "\n".join([*rows[:-2], "B" + rows[0][1:], rows[0]])})
    patch = build("g", "--since", old.folder)
    assert patch.manifest["patch"]["replace_pages"] == {"board-m.pdf": [7]}
    assert len(patch["board-m"]) == 1


def rings(page):
    """The middle of what is ringed in each picture, as shares of its width and height."""
    middles = []
    for data in re.findall(r"base64,([^\"]+)", page):
        image = Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")
        near = [
            (x, y)
            for x in range(image.width)
            for y in range(image.height)
            if math.dist(image.getpixel((x, y)), MARK) < 60
        ]
        if near:
            middles.append(
                [
                    (min(axis) + max(axis)) / 2 / side
                    for axis, side in zip(zip(*near, strict=True), image.size, strict=True)
                ]
            )
    return middles


@pytest.mark.parametrize(
    ("keys", "change", "section", "edits", "middle"),
    [
        (
            f"squares: [RRRR, RRRR], cell: 45, {BARE}",
            ("RRRR]", "RRRB]"),
            "cells",
            [("m/D2", "R", "B")],
            (167.5 / 200, 77.5 / 110),
        ),
        (
            "places: [{name: A, x: 40, y: 50}, {name: B, x: 150, y: 50}], size: 200x100",
            ("x: 150", "x: 160"),
            "places",
            [("m/B", "at 150.0, 50.0", "at 160.0, 50.0")],
            (0.8, 0.5),
        ),
    ],
)
def test_diff_names_and_rings_what_changed(build, board, run, tmp_path, keys, change, section, edits, middle):
    old = build(board(keys)).folder
    edit(tmp_path / "g/game.yaml", *change)
    found = json.loads(run("diff", old, "g", "--format", "json").stdout)
    assert [(each["name"], each["old"], each["new"]) for each in found[section]] == edits
    assert rings(run("diff", old, "g", "--format", "html").stdout) == [pytest.approx(middle, abs=0.01)]


def test_diff_rings_a_tile_of_the_track(build, run, tmp_path):
    text = """
        decks: {c: [{id: red, count: 2}, {id: blue}]}
        board: {deck: c, template: t, size: 200x50, symbols: {finish: {}}, rows: [[red, blue, red, red finish]]}
        """
    tile = """
        - {for: t in board.tiles, id: 'tile-{{ t.number }}', shape: rect, x: '{{ 40 * t.column }}', width: 40,
           y: 10, bottom: 10}
        - {text: '{{ board.tiles[2].colour.id }}', inset: 4}
        """
    old = build(write(tmp_path / "g", {"game.yaml": text, "templates/t.yaml": tile})).folder
    edit(tmp_path / "g/game.yaml", "blue, red,", "blue, blue,")
    assert rings(run("diff", old, "g", "--format", "html").stdout) == [pytest.approx((0.5, 0.5), abs=0.02)]


def test_a_new_map_is_one_line_of_a_diff(build, board, run, tmp_path):
    old = build(board("hexes: [F F]")).folder
    edit(tmp_path / "g/game.yaml", "boards:", "boards:\n  n: {hexes: [F F F]}")
    assert json.loads(run("diff", old, "g", "--format", "json").stdout)["cells"] == [
        {"name": "n", "old": "", "new": "the whole map"}
    ]


@pytest.mark.parametrize(("layout", "sides"), [("duplex", [RED, BLUE]), ("fronts", [RED])])
def test_a_large_piece_is_tiled_with_its_copies_and_back(build, tmp_path, layout, sides):
    text = """
        pieces:
          mat: {size: 300x220, template: f, back: b, cards: [{name: Mat, count: 2}]}
          coin: {size: 20, cards: [A]}
        """
    write(
        tmp_path / "g",
        {"game.yaml": text, "templates/f.yaml": "background: red", "templates/b.yaml": "background: blue"},
    )
    kit = build("g", "--layout", layout)
    sheets = kit["large-pieces"]
    images = [sheets.image(page, 1) for page in range(1, len(sheets) + 1)]
    assert [image.getpixel((105, 140)) for image in images] == [side for side in sides for _ in range(2)] * 2
    # Two sheets share 300 mm and an overlap of 8.
    assert sum(images[0].getpixel((x, 140)) != WHITE for x in range(210)) == pytest.approx(154, abs=2)
    assert sheets.text().count("This is its back") == 4 * (len(sides) - 1)
    assert len(kit["pieces"]) == 1


def test_a_workbook_holds_a_map_on_each_sheet(build, tmp_path):
    sheets = {"Up": [["F", None, 2]], "Down": [[], [None, "F: Far"]], "Towns": [["Name", "X", "Y"], ["Quay", 30, 40.5]]}
    text = "boards: {a: {hexes: m.xlsx, connected: no}, b: {squares: m.xlsx#Down}, c: {places: m.xlsx#Towns}}"
    manifest = build(write(tmp_path / "g", {"game.yaml": text, "m.xlsx": xlsx(sheets)})).manifest
    assert manifest["cells"] == {"a/0101": "F", "a/0301": "2", "b/B2": "F: Far"}
    assert manifest["places"] == {"c/Quay": "at 30.0, 40.5"}


def test_a_kind_that_is_named_for_a_colour_has_it(build, board):
    image = build(board("squares: [red blue blue], cell: 20, title: no, margin: 10"))["board-m-poster"].image()
    assert [colour(image, 20, 28), colour(image, 40, 28)] == [(255, 64, 64), (64, 64, 255)]


def test_a_blank_grid_prints_only_its_coordinates(build, tmp_path):
    write(tmp_path / "g", {"game.yaml": "boards: {m: {squares: 3x2, title: no}}"})
    poster = build("g", "--strict")["board-m-poster"]
    assert sorted(poster.text().split()) == ["A1", "A2", "B1", "B2", "C1", "C2"]
