import csv
import json
import random
import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat

from games import write
from prints import colour_at

PLAIN = "background: '{{ colour }}'\nelements: [{text: '{{ name }}', inset: 6, height: 6, fill: white}]"
CARDS = "name,count,colour\nLamp,3,red\nNet,1,blue\n"


@pytest.fixture
def export(run, tmp_path):
    def exported(*words):
        result = run("export", *words, "--format", "json")
        assert result.exit_code == 0, result.output
        return tmp_path / json.loads(result.stdout)["exports"][0]["folder"]

    return exported


def quantities(folder):
    return list(csv.DictReader((folder / "quantities.csv").read_text(encoding="utf-8-sig").splitlines()))


@pytest.mark.parametrize(("dpi", "pixels"), [(300, (750, 1050)), (100, (250, 350))])
def test_one_png_for_each_face_at_its_true_size(game, export, dpi, pixels):
    folder = export(game(PLAIN, CARDS, "back: plain"), "--to", "png", "--size", "poker", "--dpi", dpi)
    assert sorted(path.name for path in folder.glob("*.png")) == ["d-back.png", "d-lamp.png", "d-net.png"]
    with Image.open(folder / "d-net.png") as image:
        assert (image.size, tuple(map(round, image.info["dpi"]))) == (pixels, (dpi, dpi))
        assert {image.convert("RGB").getpixel(at) for at in ((0, 0), (pixels[0] - 1, pixels[1] - 1))} == {(0, 0, 255)}
    assert [(row["front"], row["quantity"]) for row in quantities(folder)] == [("d-lamp.png", "3"), ("d-net.png", "1")]


def test_svg_and_png_show_the_same_card(export):
    svg, png = (export("braggart", "--to", kind, "--card", "king") / f"judge-king.{kind}" for kind in ("svg", "png"))
    assert ElementTree.parse(svg).getroot().get("width") == "88.9mm"
    drawn = Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(svg.read_text(encoding="utf-8"), width=1050, dpi=96))))
    with Image.open(png) as image:
        small = (one.convert("RGB").resize((210, 150), Image.BOX) for one in (drawn, image))
        assert max(ImageStat.Stat(ImageChops.difference(*small)).mean) < 3


def test_one_worker_and_several_write_the_same_bytes(export, tmp_path):
    write(tmp_path, {"cards.csv": "name\n" + "".join(f"Card {number}\n" for number in range(120))})
    folders = [export("cards.csv", "--to", "png", "--dpi", 30, "--workers", n, "-o", f"by-{n}") for n in (1, 3)]
    one, several = ({path.name: path.read_bytes() for path in folder.glob("*.png")} for folder in folders)
    assert len(one) == 120
    assert one == several


def test_names_are_legal_and_distinct_and_cells_stay_text(export, tmp_path):
    names = ["NUL", "x/y", "x\\y", "../up", "Moth", "moth", "MOTH.", "é", "e\u0301!", "?", "*", "=1+1", "ö" * 200]
    write(tmp_path, {"aux.json": json.dumps([{"id": name, "name": f"{name[:9]} {n}"} for n, name in enumerate(names)])})
    folder = export("aux.json", "--to", "svg")
    files = [path.name for path in folder.glob("*.svg")]
    assert len({name.casefold() for name in files}) == len(names)
    assert all(re.fullmatch(r"\w+(-\w+)+\.svg", name) and len(name.encode()) < 200 for name in files)
    assert "'=1+1" in [row["id"] for row in quantities(folder)]


@pytest.mark.parametrize(
    ("shop", "size", "pixels"),
    [
        *(("gamecrafter", "poker", (825, 1125)), ("gamecrafter", "tarot", (900, 1500))),
        *(("gamecrafter", "bridge", (750, 1125)), ("gamecrafter", "mini landscape", (600, 825))),
        *(("mpc", "poker", (822, 1122)), ("mpc", "mini-us", (555, 816)), ("mpc", "small-square", (822, 822))),
    ],
)
def test_shops_get_their_exact_pixels_with_real_bleed(game, export, shop, size, pixels):
    folder = export(game(PLAIN, CARDS, "back: plain"), "--to", shop, "--size", size)
    lamp = quantities(folder)[0]
    assert lamp["quantity"] == "3"
    with Image.open(folder / lamp["front"]) as front, Image.open(folder / lamp["back"]) as back:
        assert front.size == back.size == pixels
        assert {front.convert("RGB").getpixel(at) for at in ((0, 0), (pixels[0] - 1, pixels[1] - 1))} == {(255, 0, 0)}


def test_a_size_that_the_shop_lacks_is_named_with_the_nearest(game, run, export):
    words = game(PLAIN, CARDS, "back: plain"), "--to", "gamecrafter", "--size", "mini-us"
    result = run("export", *words)
    assert (result.exit_code, "the nearest is mini, 44.45 × 63.5 mm" in result.stderr) == (1, True)
    with Image.open(export(*words, "--nearest") / "d-lamp[face,3].png") as image:
        assert image.size == (600, 825)


def test_each_tabletop_card_points_to_its_own_place_on_a_sheet(game, export):
    colours = ["red", "blue", "yellow"]
    cards = "name,count,colour\n" + "".join(f"c{n},{1 + (n == 71)},{colours[n % 3]}\n" for n in range(75))
    folder = export(game(PLAIN, cards, "back: plain"), "--to", "tts", "--base-url", "https://example.org/g/")
    [deck] = json.loads((folder / "g-en.json").read_bytes())["ObjectStates"]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert (deck["Name"], len(deck["DeckIDs"]), len(set(deck["DeckIDs"]))) == ("DeckCustom", 76, 75)
    images = {path.name: Image.open(BytesIO(path.read_bytes())) for path in folder.glob("*.png")}
    assert all(max(image.size) <= 4096 and image.mode == "RGB" for image in images.values())
    for card in deck["ContainedObjects"]:
        key, slot = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(key)]
        assert sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7 and sheet["BackIsHidden"]
        image = images[sheet["FaceURL"].removeprefix("https://example.org/g/")]
        row, column = divmod(slot, sheet["NumWidth"])
        x, y = (column + 0.5) * image.width / sheet["NumWidth"], (row + 0.5) * image.height / sheet["NumHeight"]
        assert colour_at(image, x, y, 1) == colours[int(card["Nickname"][1:]) % 3]


def test_a_deck_of_one_is_a_lone_card(game, export):
    folder = export(game("background: red"), "--to", "tts")
    assert [item["Name"] for item in json.loads((folder / "g-en.json").read_bytes())["ObjectStates"]] == ["CardCustom"]


def test_the_tabletop_has_bluffs_decks_pieces_and_board(export):
    objects = json.loads((export("bluff", "--to", "tts", "--dpi", 20) / "bluff-en.json").read_bytes())["ObjectStates"]
    assert [len(item["DeckIDs"]) for item in objects if "DeckIDs" in item] == [72, 30, 6, 6]
    tiles = [item["Nickname"] for item in objects if item["Name"] == "Custom_Tile"]
    assert tiles == ["Fox", "Cat", "Owl", "Frog", "Rabbit", "Bear", "Start", "Bluff"]


def test_an_export_removes_only_its_own_old_files(game, export):
    folder = export(game(PLAIN, CARDS), "--to", "svg")
    (folder / "mine.svg").write_text("mine")
    export(game(PLAIN, CARDS.replace("Net", "Jar")), "--to", "svg")
    assert sorted(path.name for path in folder.glob("*.svg")) == ["d-jar.svg", "d-lamp.svg", "mine.svg"]


def test_a_photo_keeps_its_pixels(game, export):
    noise = Image.frombytes("RGB", (600, 800), random.Random(1).randbytes(600 * 800 * 3))
    noise.save(buffer := BytesIO(), "PNG")
    folder = export(game("[{image: a.png}]", files={"a.png": buffer.getvalue()}), "--to", "png", "--dpi", 254)
    with Image.open(folder / "d-lamp.png") as image:
        blocks = (one.resize((30, 40), Image.BOX) for one in (image, noise))
        assert max(ImageStat.Stat(ImageChops.difference(*blocks)).mean) < 1.5


def test_a_round_token_is_see_through_at_its_corners(game, export):
    folder = export(game("background: red", deck="shape: round"), "--to", "png")
    with Image.open(folder / "d-lamp.png") as image:
        assert (image.getpixel((0, 0))[3], image.getpixel((image.width // 2, 9))) == (0, (255, 0, 0, 255))
