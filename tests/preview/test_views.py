"""What the server says of a game, and the pictures that it draws."""

import json

import pytest
from coloraide import Color

from games import edit, shipped, write
from pnpkit.drawing import colours

RED = (0xCC, 0x33, 0x11)


def front(server, key, query=""):
    return server.tiles(query)[key]["faces"][0]


def test_a_shipped_game_has_cards_board_rules_and_sheets(preview):
    server = preview("bluff")
    view = server.view()
    assert {shelf["tab"] for shelf in view["sight"]["shelves"]} == {"cards", "board", "rules", "sheets"}
    assert [face["side"] for face in server.tiles()["colour/red"]["faces"]] == ["front", "back"]
    assert ["de", "German"] in view["languages"]
    for shelf in view["sight"]["shelves"]:
        assert max(server.image(shelf["tiles"][0]["faces"][0]).size) == 256


def test_a_picture_has_the_cards_shape_colour_and_bleed(preview, moths):
    server = preview(moths)
    face = front(server, "spells/glow")
    plain, bled = server.image(face, "pixels=889"), server.image(face, "pixels=949&bleed=3")
    assert (plain.size, bled.size) == ((635, 889), (695, 949))
    assert plain.getpixel((300, 800)) == bled.getpixel((2, 946)) == RED
    assert server.image(front(server, "spells/glow", "ink=low")).getpixel((90, 220)) != RED


def test_each_vision_shows_the_colours_that_the_check_uses(preview, moths):
    server = preview(moths)
    face = front(server, "spells/glow")
    for vision, method in colours.VISIONS.items():
        wanted = [255 * part for part in Color("#cc3311").filter(vision, method=method).convert("srgb").clip().coords()]
        assert server.image(face, f"pixels=256&vision={vision}").getpixel((90, 220)) == pytest.approx(wanted, abs=8)
    # WCAG's relative luminance of #cc3311 is 0.152, which sRGB encodes as 109.
    assert server.image(face, "pixels=256&vision=grey").getpixel((90, 220)) == pytest.approx([109] * 3, abs=2)


def test_only_a_changed_picture_gets_a_new_address(preview, moths):
    server = preview(moths)
    before = server.tiles()
    edit(moths / "spells.csv", "Draw a card", "Draw two cards")
    after = server.tiles()
    assert [key for key in before if before[key]["faces"] != after[key]["faces"]] == ["spells/glow"]
    assert before["spells/glow"]["faces"][1] == after["spells/glow"]["faces"][1]
    answer = server.get(f"/pictures/{after['spells/glow']['faces'][0]['picture']}.png")
    assert "immutable" in answer.headers["cache-control"]


def test_a_glance_draws_the_named_cards_as_the_whole_view_will(preview, moths):
    server = preview(moths)
    edit(moths / "spells.csv", "#cc3311", "#eecc00")
    edit(moths / "spells.csv", "#228833", "greenish")
    faces = json.loads(server.body("/glance?card=spells/glow&card=spells/dust&card=spells/gone"))
    assert server.image(faces["spells/glow"][0]).getpixel((90, 220)) == (0xEE, 0xCC, 0)
    assert faces == {"spells/glow": server.tiles()["spells/glow"]["faces"]}


def test_a_restyled_stamp_is_redrawn_but_needs_no_reprint(preview, moths):
    stamp = "elements:\n  - {shape: circle, x: 20, y: 60, width: 9, height: 9, fill: black, role: stamp}"
    edit(moths / "templates/spell.yaml", "elements:", stamp)
    server = preview(moths)
    before = front(server, "spells/glow")
    edit(moths / "templates/spell.yaml", "fill: black", "fill: yellow")
    assert front(server, "spells/glow") != before
    assert server.marks() == {}


def test_a_problem_is_pinned_to_its_card_with_its_line(preview, moths):
    line = edit(moths / "spells.csv", "Discard a card.", "Discard a card. " * 200)
    view = preview(moths).view()
    [problem] = view["problems"]
    assert (problem["code"], problem["card"], problem["line"]) == ("overflow", "spells/dust", line)
    assert problem["place"].startswith(f"spells.csv:{line}")
    assert problem["text"].startswith("dust,Dust,Discard")
    assert view["pins"] == {"spells/dust": [problem]}
    assert not view["broken"]


def test_a_draft_pins_warnings(preview, moths):
    edit(moths / "spells.csv", "Discard a card.", "Discard a card. " * 200)
    server = preview(moths, "--draft")
    assert {pin["severity"] for pin in server.view()["pins"]["spells/dust"]} == {"warning"}
    assert "moths-en-a4-draft/cards.pdf" in server.unzipped("/kit.zip")


def test_a_problem_in_the_data_is_pinned_by_its_line(preview, moths):
    edit(moths / "game.yaml", "decks:", "checks:\n  unique: [{field: name, decks: [spells]}]\ndecks:")
    edit(moths / "spells.csv", "flit,Flit", "flit,Glow")
    assert list(preview(moths).view()["pins"]) == ["spells/flit"]


@pytest.mark.parametrize(
    ("file", "old", "new"), [("game.yaml", "title: Moths", "title: [Moths"), ("spells.csv", ",2", ",some")]
)
def test_unreadable_data_keeps_the_last_good_view(preview, moths, file, old, new):
    server = preview(moths)
    good = server.view()
    line = edit(moths / file, old, new)
    broken = server.view()
    assert (broken["broken"], broken["sight"]) == (True, good["sight"])
    assert [(problem["place"].split(":")[:2], new in problem["text"]) for problem in broken["problems"]] == [
        ([file, str(line)], True)
    ]
    assert server.image(front(server, "spells/glow")).getpixel((90, 220)) == RED
    edit(moths / file, new, old)
    assert server.view() | {"revision": 0} == good | {"revision": 0}


def test_a_broken_template_keeps_the_last_good_cards_and_sheets(preview, moths):
    server = preview(moths)
    good = server.tiles() | server.tiles(tab="sheets")
    edit(moths / "templates/spell.yaml", "{{ name }}", "{{ name }")
    assert server.tiles() | server.tiles(tab="sheets") == {key: tile | {"stale": True} for key, tile in good.items()}
    view = server.view()
    assert len(view["problems"]) == 1
    assert set(view["pins"]) == {"spells/glow", "spells/dust", "spells/flit"}
    assert server.image(front(server, "spells/glow")).getpixel((90, 220)) == RED


def test_a_card_that_fails_holds_back_no_other(preview, moths):
    server = preview(moths)
    edit(moths / "spells.csv", "#228833", "greenish")
    edit(moths / "spells.csv", "Move twice", "Move thrice")
    assert [key for key, tile in server.tiles().items() if tile.get("stale")] == ["spells/dust"]
    assert server.marks() == {"spells/flit": "changed"}


def test_broken_rules_keep_their_last_good_pages(preview, moths):
    write(moths, {"rules.md": "# Rules\n\nFly to the lamp.\n"})
    edit(moths / "game.yaml", "decks:", "rules: rules.md\ndecks:")
    server = preview(moths)
    [good] = server.tiles(tab="rules").values()
    (moths / "rules.md").unlink()
    assert list(server.tiles(tab="rules").values()) == [good | {"stale": True}]


def test_a_game_that_starts_broken_begins_when_it_is_mended(preview, moths):
    edit(moths / "game.yaml", "title: Moths", "title: [Moths")
    server = preview(moths)
    view = server.view()
    assert (view["sight"], view["problems"][0]["code"]) == (None, "syntax")
    server.notices(lambda: edit(moths / "game.yaml", "[Moths", "Moths"))
    assert (len(server.tiles()), server.marks()) == (3, {})


def test_a_glance_draws_the_board_and_the_rules_as_the_whole_view_will(preview, tmp_path):
    server = preview(shipped("bluff", tmp_path))
    faces = json.loads(server.body("/glance?card=board&card=rules.pdf:1"))
    tiles = server.tiles(tab="board") | server.tiles(tab="rules")
    assert faces == {key: tiles[key]["faces"] for key in ("board", "rules.pdf:1", "rules.pdf:2")}


def test_every_board_and_every_printout_shows(preview, moths):
    more = """
rules: {file: rules.md, booklet: true}
box: {dividers: true}
pieces:
  lamp: {cards: [{name: Lamp, count: 2}], shape: standee}
  mat: {cards: [{name: Mat}], size: 300x300}
boards:
  attic: {squares: ". .\\n. .", kinds: {.: Floor}}
  cellar: {squares: ". . .\\n. . .", kinds: {.: Floor}}
decks:"""
    edit(moths / "game.yaml", "\ndecks:", more)
    server = preview(write(moths, {"rules.md": "# Rules\n\nFly to the lamp.\n"}))
    assert [problem for problem in server.view()["problems"] if problem["severity"] == "error"] == []
    assert list(server.tiles(tab="board")) == ["board-attic", "board-cellar"]
    shelves = [shelf for shelf in server.view()["sight"]["shelves"] if shelf["tab"] in ("rules", "sheets")]
    pdfs = {name.partition("/")[2] for name in server.unzipped("/kit.zip") if name.endswith(".pdf")}
    assert {"rules-booklet.pdf", "game-box.pdf", "pieces.pdf", "large-pieces.pdf"} < pdfs
    assert {shelf["key"] for shelf in shelves} == {name for name in pdfs - {"kit.pdf"} if "poster" not in name}
    edit(moths / "game.yaml", "name: Lamp", "name: Wick")
    marked = {key.partition(":")[0] for key, tile in server.tiles(tab="sheets").items() if tile["mark"]}
    assert marked & {"pieces.pdf", "cards.pdf"} == {"pieces.pdf"}
