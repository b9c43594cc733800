"""A card is reused only while it would be drawn the same: every view must equal that of a preview begun afresh."""

import time
from zipfile import ZipFile

import pytest
from PIL import Image

from games import edit, shipped, write
from pnpkit.kit.options import Options
from pnpkit.model.load import ReadOptions
from pnpkit.preview.drawn import Subject, Switches
from pnpkit.preview.live import Live

GERMAN = 'msgctxt "layout"\nmsgid "Cost"\nmsgstr "Preis"\n'
CARDS = "name,type,cost,text\n" + "".join(
    f"Moth {n},Creature,{n},Draw {n} cards and keep one of them.\n" for n in range(6)
)


def opened(path):
    # A file that is only just written may have been saved while it was read, and then nothing is kept.
    time.sleep(0.03)
    return Live(Subject(path, ReadOptions(), Options()), lambda: None)


def shown(view):
    tiles = [tile for shelf in view.report["sight"]["shelves"] for tile in shelf["tiles"]]
    kit = view.drawn.kit
    return [(tile["key"], tile["faces"]) for tile in tiles], view.report["problems"], view.report["pins"], kit.manifest


def redrawn_after(path, change, language=""):
    """The ids of the cards that were drawn again."""
    live, choice = opened(path), Switches(language, low_ink=False)
    before = live.view(choice).view
    change()
    fresh = opened(path).view(choice).view
    after = live.view(choice).view
    assert shown(after) == shown(fresh) != shown(before)
    kept = {id(art.front) for art in before.drawn.kit.artwork.cards}
    return [art.card.id for art in after.drawn.kit.artwork.cards if id(art.front) not in kept]


def with_element(moths, element):
    edit(
        moths / "templates/spell.yaml", "elements:", f"elements:\n  - {{{element}, y: 60, x: 8, width: 40, height: 20}}"
    )
    return moths / "game.yaml"


@pytest.mark.parametrize(("old", "new"), [("Discard a card", "Discard two"), ("#228833,1", "#228833,4")])
def test_one_edit_draws_one_card(moths, old, new):
    assert redrawn_after(moths / "game.yaml", lambda: edit(moths / "spells.csv", old, new)) == ["dust"]


def test_so_it_does_in_a_lone_file_until_the_whole_column_reads_otherwise(tmp_path):
    cards = write(tmp_path, {"cards.csv": CARDS}) / "cards.csv"
    assert redrawn_after(cards, lambda: edit(cards, "Draw 3", "Take 3")) == ["moth-3"]
    assert len(redrawn_after(cards, lambda: edit(cards, "Moth 0,Creature", "Moth 0,Spell"))) == 6


def test_so_it_does_in_braggart_but_for_pieces_that_tell_of_the_decks(tmp_path):
    game = shipped("braggart", tmp_path)
    drawn = redrawn_after(game / "game.yaml", lambda: edit(game / "judge.yaml", "once stormed", "twice stormed"))
    assert {"apprentice"} <= set(drawn) <= {"apprentice", "reference", "slip"}


@pytest.mark.parametrize(
    ("element", "old", "new"),
    [
        ('text: "{{ deck.total }}"', "#228833,1", "#228833,4"),
        ('text: "{{ decks.spells.by_id.dust.text }}"', "Discard a card", "Discard two"),
        ('text: "{{ deck.cards[1].name }}"', "dust,Dust", "dust,Ash"),
        ("card: spells/dust, if: \"card.id == 'flit'\"", "Discard a card", "Discard two"),
    ],
)
def test_a_card_that_prints_something_of_another_follows_it(moths, element, old, new):
    assert "flit" in redrawn_after(with_element(moths, element), lambda: edit(moths / "spells.csv", old, new))


def test_a_value_a_template_an_image_and_a_translation_each_count(moths):
    game = with_element(moths, 'text: "Cost"')
    edit(game, "decks:", "values: {toll: 1}\ndecks:")
    with_element(moths, 'text: "{{ values.toll }}", align: right')
    with_element(moths, "image: moon.png, opacity: 0.1")
    Image.new("RGB", (600, 300), "white").save(moths / "moon.png")
    write(moths, {"locales/de.po": GERMAN})
    for change in (
        lambda: edit(game, "toll: 1", "toll: 2"),
        lambda: edit(moths / "templates/spell.yaml", "fill: white", "fill: ivory"),
        lambda: Image.new("RGB", (600, 300), "yellow").save(moths / "moon.png"),
        lambda: edit(moths / "locales/de.po", "Preis", "Kosten"),
    ):
        assert len(redrawn_after(game, change, "de")) == 3


def test_a_picture_in_a_zip_counts(tmp_path):
    def pack(colour):
        with ZipFile(tmp_path / "cards.zip", "w") as archive:
            for name, shade in (("glow", colour), ("dust", "navy")):
                with archive.open(f"{name}.png", "w") as stream:
                    Image.new("RGB", (750, 1050), shade).save(stream, "PNG")

    pack("white")
    assert "glow" in redrawn_after(tmp_path / "cards.zip", lambda: pack("yellow"))


def test_a_problem_moves_with_its_line(moths):
    edit(moths / "spells.csv", "Move twice.", "Move twice. " * 200)
    assert "flit" in redrawn_after(moths / "game.yaml", lambda: edit(moths / "spells.csv", "dust,", "\ndust,"))


def test_a_warning_that_one_card_brought_up_outlasts_its_edit(moths):
    game = with_element(moths, "text: Cost, if: \"'a card' in text\"")
    write(moths, {"locales/de.po": 'msgctxt "spells/glow/name"\nmsgid "Glow"\nmsgstr "Glühen"\n'})
    redrawn_after(game, lambda: edit(moths / "spells.csv", "Draw a card", "Draw"), "de")


def test_a_card_is_drawn_once_its_missing_image_arrives(moths):
    game = with_element(moths, "image: art/moon.png, opacity: 0.1")
    (moths / "art").mkdir()
    assert len(redrawn_after(game, lambda: Image.new("RGB", (600, 300), "white").save(moths / "art/moon.png"))) == 3
