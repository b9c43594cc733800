"""Every kind of save is noticed, and nothing else is."""

import json
from functools import partial
from time import time_ns

import openpyxl
from PIL import Image

from games import edit, write
from pnpkit.preview.watch import Watch

GERMAN = 'msgctxt "spells/glow/name"\nmsgid "Glow"\nmsgstr "Glühen"\n'


def names(server, query=""):
    return [tile["name"] for tile in server.tiles(query).values()]


def test_a_template_an_image_and_a_new_translation(preview, moths):
    server = preview(moths)
    image = "elements:\n  - {image: art/moon.png, x: 0, y: 60, width: 63.5, height: 25, fit: cover}"
    server.notices(lambda: edit(moths / "templates/spell.yaml", "elements:", image))
    assert server.view()["problems"][0]["code"] == "missing-file"
    (moths / "art").mkdir()
    for colour in ((255, 255, 0), (0, 255, 255)):
        server.notices(partial(Image.new("RGB", (900, 400), colour).save, moths / "art/moon.png"))
        assert server.image(server.tiles()["spells/glow"]["faces"][0]).getpixel((90, 210)) == colour
    server.notices(lambda: write(moths, {"locales/de.po": GERMAN}))
    assert ["de", "German"] in server.view()["languages"]
    assert names(server, "lang=de")[0] == "Glühen"
    server.notices(lambda: edit(moths / "locales/de.po", "Glühen", "Leuchten"))
    assert names(server, "lang=de")[0] == "Leuchten"


def test_a_lone_workbook_that_is_saved_by_renaming(preview, tmp_path):
    def save(name):
        book = openpyxl.Workbook()
        book.active.append(["name", "text"])
        book.active.append([name, "Draw a card."])
        book.save(tmp_path / "A1B2.tmp")
        (tmp_path / "A1B2.tmp").replace(tmp_path / "cards.xlsx")

    save("Glow")
    server = preview("cards.xlsx")
    for name in ("Dust", "Flit"):
        server.notices(partial(save, name))
        assert names(server) == [name]


def test_a_file_that_goes_and_comes_back(preview, tmp_path):
    cards = write(tmp_path, {"cards.csv": "name\nGlow\n"}) / "cards.csv"
    server = preview("cards.csv")
    server.notices(cards.unlink)
    assert (server.view()["broken"], names(server)) == (True, ["Glow"])
    server.notices(lambda: write(tmp_path, {"cards.csv": "name\nDust\n"}))
    assert (server.view()["broken"], names(server)) == (False, ["Dust"])


def test_a_file_in_an_allowed_folder(preview, moths, tmp_path):
    (tmp_path / "common").mkdir()
    cards = (moths / "spells.csv").rename(tmp_path / "common/spells.csv")
    edit(moths / "game.yaml", "spells.csv", "../common/spells.csv")
    server = preview(moths, "--allow", "common")
    server.notices(lambda: edit(cards, "Draw a card", "Draw two cards"))
    assert server.marks() == server.marks("ink=low") == {"spells/glow": "changed"}


def test_files_that_the_game_does_not_use_cause_no_redraw(preview, moths):
    write(moths, {"locales/de.po": GERMAN})
    server = preview(moths)
    before = server.view()["revision"]
    write(moths, {"notes.txt": "x", "output/a/b.pdf": "x", "~$spells.csv": "x", "locales/.de.po.swp": "x"})
    assert server.view()["revision"] == before


def test_the_page_is_told_when_only_cards_were_saved(preview, moths):
    server = preview(moths)
    for file, old, only_cards in (("spells.csv", "Draw", True), ("templates/spell.yaml", "white", False)):
        server.notices(partial(edit, moths / file, old, "ivory"))
        assert json.loads(server.body("/status"))["onlyCards"] is only_cards


def test_a_save_during_the_first_reading_counts(tmp_path):
    watch, started = Watch(), time_ns() - 10**10
    watch.add([write(tmp_path, {"cards.csv": "name"}) / "cards.csv"], started)
    assert watch.look() == 1
