"""VirtualTabletop's file, Screentop's grids, and Tabletop Simulator's pieces."""

import json
import random
import re
import zipfile
import zlib
from collections import Counter
from io import BytesIO
from itertools import combinations, pairwise

import pytest
from PIL import Image

FLAT = "background: '{{ colour }}'"
COLOURS = {"red": (255, 0, 0), "blue": (0, 0, 255), "lime": (0, 255, 0), "yellow": (255, 255, 0)}
CARDS = "name,count,colour\nLamp,5,red\nNet,4,blue\nJar,3,lime\n"
PIECES = """
    players: 2-3
    pieces:
      coin: {shape: round, size: 20, template: card, cards: [{name: One, colour: red, count: 10}]}
      hero: {shape: standee, size: 25x35, template: card, cards: [{name: Witch, colour: blue}]}
      fate:
        shape: die
        dice: 2
        template: card
        cards: [{name: Hit, colour: red, count: 4}, {name: Miss, colour: lime}, {name: Crit, colour: blue}]
"""


class Vtt:
    def __init__(self, done):
        [path] = done.folder.glob("*.vtt")
        with zipfile.ZipFile(path) as archive:
            self.files = {name: archive.read(name) for name in archive.namelist()}
        self.widgets = json.loads(self.files["0.json"])
        self.meta = self.widgets.pop("_meta")

    def all(self, kind):
        return [widget for widget in self.widgets.values() if widget.get("type") == kind]

    def image(self, address):
        return Image.open(BytesIO(self.files[address.removeprefix("/")]))

    def colour(self, address):
        image = self.image(address).convert("RGB")
        return image.getpixel((image.width // 2, image.height // 2))


def wargame(game, designs):
    units = "name,count,colour\n" + "".join(f"u{n},{1 + (n % 4 == 0)},#{n:02x}0000\n" for n in range(designs))
    top = "pieces: {unit: {shape: square, size: 13, template: card, back: card, cards: units.csv}}"
    return game(FLAT, CARDS, top=top, files={"units.csv": units})


def test_a_vtt_file_keeps_to_its_format(game, export):
    table = Vtt(export(game(FLAT, CARDS, "back: plain", PIECES), "--to", "vtt"))
    assert (table.meta["version"], table.meta["info"]["players"]) == (16, "2-3")
    cited = set(re.findall(r'"/(assets/[^"]+)"', table.files.pop("0.json").decode()))
    assert cited == set(table.files)
    for name, data in table.files.items():
        assert name == f"assets/{(zlib.crc32(data) ^ 2**31) - 2**31}_{len(data)}"
    for key, widget in table.widgets.items():
        assert widget["id"] == key and widget.get("parent", key) in table.widgets


def test_a_deck_is_shuffled_in_its_holder_with_a_hand_seats_and_buttons(game, export):
    table = Vtt(export(game(FLAT, CARDS, "back: plain", PIECES), "--to", "vtt"))
    [deck], [pile] = table.all("deck"), table.all("pile")
    cards = sorted(table.all("card"), key=lambda card: card["z"])
    colours = [table.colour(deck["cardTypes"][card["cardType"]]["front"]) for card in cards]
    assert Counter(colours) == {COLOURS["red"]: 5, COLOURS["blue"]: 4, COLOURS["lime"]: 3}
    assert sum(first != second for first, second in pairwise(colours)) > 4
    assert {(card["parent"], card["activeFace"]) for card in cards} == {(pile["id"], 0)}
    assert pile["parent"] == deck["parent"]
    assert (len(table.all("holder")), len(table.all("seat"))) == (3, 3)
    assert table.widgets["hand"]["childrenPerOwner"] and table.widgets["hand"]["onLeave"] == {"activeFace": 0}
    routines = [button["clickRoutine"] for button in table.all("button")]
    assert [[(step["func"], step["holder"]) for step in routine] for routine in routines] == 2 * [
        [("RECALL", [deck["parent"]]), ("SHUFFLE", [deck["parent"]])]
    ]
    assert [routine[0]["owned"] for routine in routines] == [True, False]


def test_dice_are_dice_and_like_pieces_are_stacked(game, export):
    table = Vtt(export(game(FLAT, CARDS, top=PIECES), "--to", "vtt"))
    sides = [[table.colour(face["image"]) for face in die["faces"]] for die in table.all("dice")]
    assert sides == 2 * [[COLOURS[name] for name in ("red", "red", "red", "red", "lime", "blue")]]
    pieces = table.all(None)
    assert sorted(Counter((piece["x"], piece["y"]) for piece in pieces).values()) == [1, 10]
    assert sorted({table.image(piece["faces"][0]["image"]).mode for piece in pieces}) == ["RGB", "RGBA"]


@pytest.mark.parametrize(("name", "cards"), [("bluff", 114), ("braggart", 249), ("wargame", 12)])
def test_a_whole_game_fits_the_table_with_nothing_overlapping(game, export, name, cards):
    table = Vtt(export(wargame(game, 210) if name == "wargame" else name, "--to", "vtt"))
    assert len(table.all("card")) == cards
    assert ("rules" in table.widgets, "board1" in table.widgets) == (name != "wargame", name == "bluff")
    loose = [widget for widget in table.widgets.values() if "parent" not in widget]
    boxes = {(w["x"], w["y"], w["x"] + w["width"], w["y"] + w["height"]) for w in loose}
    assert all(left >= 0 and top >= 0 and right <= 1600 and bottom <= 1000 for left, top, right, bottom in boxes)
    assert not [
        (a, b) for a, b in combinations(boxes, 2) if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
    ]


def test_a_game_too_large_for_the_table_is_refused(game, run):
    sets = "".join(f"  p{n}: {{shape: die, dice: 100, cards: [{{name: A, count: 6}}]}}\n" for n in range(9))
    result = run("export", game(FLAT, CARDS, top=f"pieces:\n{sets}"), "--to", "vtt")
    assert result.exit_code == 1 and "don't fit on VirtualTabletop's table" in result.stderr


def test_a_photograph_is_packed_as_a_jpeg(game, export):
    Image.frombytes("RGB", (600, 800), random.Random(1).randbytes(600 * 800 * 3)).save(buffer := BytesIO(), "PNG")
    table = Vtt(export(game("[{image: a.png}]", files={"a.png": buffer.getvalue()}), "--to", "vtt"))
    assert table.image(table.all("deck")[0]["cardTypes"]["1"]["front"]).format == "JPEG"


@pytest.mark.parametrize("to", ["vtt", "screentop", "tts", "gamecrafter"])
def test_the_same_game_gives_the_same_bytes(game, export, to):
    words = game(FLAT, CARDS, "back: plain", PIECES), "--to", to, *(["--nearest"] if to == "gamecrafter" else [])
    assert export(*words).contents() == export(*words).contents()


def test_screentops_numbers_lead_to_each_card_in_a_gapless_grid(game, export):
    names = list(COLOURS)
    cards = "name,colour\n" + "".join(f"c{n},{names[n % 4]}\n" for n in range(75))
    template = f"{FLAT}\nelements: [{{text: '{{{{ name }}}}', inset: 9, colour: grey}}]"
    done = export(game(template, cards, "back: plain"), "--to", "screentop", "--dpi", 40, "--draft")
    assets = {row["file"]: row for row in done.table("assets.csv")}
    assert [row["faces"] for row in assets.values()] == ["70", "5", "1"]
    images = {file: done.image(file) for file in assets}
    for card in done.table("quantities.csv"):
        file, index = card["front"].split(" index ")
        image, columns, rows = images[file], int(assets[file]["columns"]), int(assets[file]["rows"])
        (width, spare_x), (height, spare_y) = divmod(image.width, columns), divmod(image.height, rows)
        row, column = divmod(int(index) - 1, columns)
        corners = [(column * width, row * height), ((column + 1) * width - 1, (row + 1) * height - 1)]
        assert (spare_x, spare_y) == (0, 0)
        for corner in corners:
            assert image.getpixel(corner) == pytest.approx(COLOURS[names[int(card["name"][1:]) % 4]], abs=3)


def objects(done):
    return json.loads((done.folder / "g-en.json").read_bytes())["ObjectStates"]


def test_a_wargames_counters_are_one_bag_from_a_few_sheets(game, export):
    done = export(wargame(game, 210), "--to", "tts", "--dpi", 50, "--deck", "unit")
    [bag] = objects(done)
    assert (bag["Name"], len(bag["ContainedObjects"])) == ("Bag", 210 + 53)
    assert len({piece["CardID"] for piece in bag["ContainedObjects"]}) == 210
    assert len(list(done.folder.glob("*.png"))) <= 6


def test_tabletop_simulator_gets_bags_figurines_and_dice(game, export):
    done = export(game(FLAT, CARDS, top=PIECES), "--to", "tts", "--dpi", 50)
    _, bag, figure, die, _ = objects(done)
    assert [piece["Name"] for piece in bag["ContainedObjects"]] == 10 * ["Custom_Tile"]
    assert (figure["Name"], die["Name"]) == ("Figurine_Custom", "Custom_Dice")
    assert [value["Value"] for value in die["RotationValues"]] == [*4 * ["Hit"], "Miss", "Crit"]
    # The template has 2, 4 and 5 across its middle, and 1, 3 and 6 along its foot.
    texture = done.image("fate-*.png").resize((3, 3), Image.NEAREST)
    shown = [texture.getpixel((column, row)) for row in (1, 2) for column in range(3)]
    assert shown == [COLOURS[name] for name in ("red", "red", "lime", "red", "red", "blue")]


def test_a_die_of_eight_faces_is_a_bag_and_says_so(game, export):
    top = "pieces: {d8: {shape: die, stickers: true, cards: [{name: A, count: 5}, {name: B, count: 3}]}}"
    done = export(game(FLAT, CARDS, top=top), "--to", "tts", "--dpi", 30, "--deck", "d8")
    assert len(objects(done)[0]["ContainedObjects"]) == 8
    assert "a bag of its faces stands in" in done.said("left-out")[0]


def test_a_local_address_is_a_plain_path(game, export):
    done = export(game(FLAT, CARDS), "--to", "tts", "--dpi", 30, "-o", "my gämes")
    address = objects(done)[0]["CustomDeck"]["1"]["FaceURL"]
    assert address in [f"file:///{path.resolve()}" for path in done.folder.glob("*.png")]
