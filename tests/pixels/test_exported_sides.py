"""Each card's own front and back reach the shops and the tabletop, the right way up."""

import json
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from pixels.gallery import exported
from prints import colour_at

CARDS = "id,count,front,rear\na,2,red,blue\nb,1,red,yellow\nc,3,red,blue\n"
FRONT = "background: '{{ front }}'"
FILES = {"templates/rear.yaml": "background: '{{ rear }}'"}


def colour_in(file, across=0.5, down=0.5):
    """At these shares of an image's width and height."""
    image = Image.open(BytesIO(file.read_bytes()))
    return colour_at(image, across * image.width, down * image.height, 1)


@pytest.fixture
def tabletop(run):
    """The saved objects, and a function from an address to its file."""

    def saved(name):
        result = run(
            "export", name, "--to", "tts", "--dpi", 20, "--base-url", "https://example.org", "--format", "json"
        )
        assert result.exit_code == 0, result.output
        folder = Path(json.loads(result.stdout)["exports"][0]["folder"])
        objects = json.loads((folder / "g-en.json").read_bytes())["ObjectStates"]
        return objects, lambda address: folder / address.rpartition("/")[2]

    return saved


def test_a_shop_gets_each_cards_own_back_and_the_count_of_all_that_are_alike(game, tmp_path):
    name = game(FRONT, CARDS, "back: rear", files=FILES)
    rows, folder = exported(tmp_path / name, "--to", "gamecrafter", "--size", "mini")
    assert [colour_in(folder / rows[card]["back"]) for card in "abc"] == ["blue", "yellow", "blue"]
    assert [rows[card]["front"] for card in "abc"] == ["d-a[face,5].png", "d-b[face].png", "d-a[face,5].png"]


def test_a_landscape_card_stands_up_with_the_tops_of_its_sides_on_one_edge(game, tmp_path):
    """Seen from behind, the front's right edge is on the left."""
    name = game("[{shape: rect, fill: red, height: 10}]", deck="back: card")
    rows, folder = exported(tmp_path / name, "--to", "mpc", "--size", "mini landscape")
    edges = [colour_in(folder / rows["lamp"][side], across) for side in ("front", "back") for across in (0.1, 0.9)]
    assert edges == ["white", "red", "red", "white"]


@pytest.mark.parametrize(("inset", "is_warned"), [(2, True), (4, False)])
def test_a_shop_has_its_own_safe_area(game, run, inset, is_warned):
    name = game(f"{{safe: 1, elements: [{{text: Lamp, inset: {inset}}}]}}", deck="back: plain")
    result = run("export", name, "--to", "mpc", "--size", "mini")
    assert (result.exit_code, "safe-area" in result.output) == (0, is_warned)


def test_cards_that_differ_only_in_a_stamp_each_get_an_image(game, tmp_path):
    name = game("[{shape: rect, fill: '{{ rear }}', role: stamp}]", CARDS)
    rows, folder = exported(tmp_path / name, "--to", "png", "--dpi", "20")
    assert [colour_in(folder / rows[card]["front"]) for card in "abc"] == ["blue", "yellow", "blue"]


def test_each_tabletop_card_has_its_own_back(game, tabletop):
    [deck], file = tabletop(game(FRONT, CARDS, "back: rear", files=FILES))
    [sheet] = deck["CustomDeck"].values()
    places = [divmod(number % 100, sheet["NumWidth"]) for number in deck["DeckIDs"]]
    middles = [((column + 0.5) / sheet["NumWidth"], (row + 0.5) / sheet["NumHeight"]) for row, column in places]
    assert sheet["UniqueBack"]
    assert [colour_in(file(sheet["BackURL"]), *at) for at in middles] == ["blue"] * 2 + ["yellow"] + ["blue"] * 3


def test_a_tabletop_image_gets_another_address_only_when_it_changes(game, tabletop):
    def addresses(cards):
        [deck], _ = tabletop(game(FRONT, cards, "back: rear", files=FILES))
        [sheet] = deck["CustomDeck"].values()
        return sheet["FaceURL"], sheet["BackURL"]

    (face, back), (new_face, new_back) = addresses(CARDS), addresses(CARDS.replace("red", "lime"))
    assert (new_face == face, new_back == back) == (False, True)


def test_a_tabletop_piece_has_both_sides(game, tabletop):
    coin = "pieces: {coin: {cards: [{front: red, rear: blue}], template: card, back: rear, shape: round}}"
    (_, piece), file = tabletop(game(FRONT, CARDS, top=coin, files=FILES))
    assert [colour_in(file(piece["CustomImage"][key])) for key in ("ImageURL", "ImageSecondaryURL")] == ["red", "blue"]
