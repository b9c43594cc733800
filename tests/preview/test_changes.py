"""Marks on what has changed since the preview began, and the two downloads."""

import json
import shutil
from contextlib import closing

import pypdfium2
from PIL import Image

from games import edit, write
from pnpkit import installed
from pnpkit.kit.options import Options
from pnpkit.model.load import ReadOptions
from pnpkit.preview.drawn import Subject, Switches
from pnpkit.preview.live import Live

GERMAN = 'msgctxt "spells/flit/name"\nmsgid "Flit"\nmsgstr "Huschen"\n'


def pixels(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [page.render().to_pil().tobytes() for page in document]


def patch_of(server, query=""):
    files = server.unzipped(f"/patch.zip?{query}")
    patch = json.loads(next(data for name, data in files.items() if name.endswith("manifest.json")))["patch"]
    return tuple({item["id"]: item["count"] for item in patch[key]} for key in ("take_out", "put_in"))


def test_changed_new_and_removed_cards(preview, moths):
    server = preview(moths)
    edit(moths / "spells.csv", "Draw a card", "Draw two cards")
    edit(moths / "spells.csv", "dust,Dust", "lamp,Lamp")
    assert server.marks() == {"spells/glow": "changed", "spells/lamp": "new"}
    assert server.view()["sight"]["removed"] == ["Dust"]
    assert patch_of(server) == ({"glow": 2, "dust": 1}, {"glow": 2, "lamp": 1})
    edit(moths / "spells.csv", "Draw two cards", "Draw a card")
    assert server.marks() == {"spells/lamp": "new"}


def test_a_new_count_is_a_change(preview, moths):
    server = preview(moths)
    edit(moths / "spells.csv", ",2", ",5")
    assert (server.marks(), patch_of(server)) == ({"spells/glow": "changed"}, ({}, {"glow": 3}))


def test_a_language_or_ink_first_chosen_after_an_edit_still_counts_from_the_start(preview, moths):
    server = preview(write(moths, {"locales/de.po": GERMAN}))
    edit(moths / "spells.csv", "Draw a card", "Draw two cards")
    edit(moths / "locales/de.po", "Huschen", "Flattern")
    assert server.marks("ink=low") == {"spells/glow": "changed"}
    assert server.marks("lang=de") == {"spells/glow": "changed", "spells/flit": "changed"}
    assert patch_of(server, "lang=de")[1] == {"glow": 2, "flit": 1}


def test_so_does_one_chosen_after_an_image_has_changed(preview, moths):
    image = 'elements:\n  - {image: "{{ card.id }}.png", x: 20, y: 60, width: 20, height: 20}'
    edit(moths / "templates/spell.yaml", "elements:", image)
    for name in ("glow", "dust", "flit"):
        Image.new("RGB", (300, 300), "white").save(moths / f"{name}.png")
    server = preview(write(moths, {"locales/de.po": GERMAN}))
    Image.new("RGB", (300, 300), "black").save(moths / "dust.png")
    assert server.marks("lang=de") == {"spells/dust": "changed"}


def test_so_does_one_chosen_after_a_built_in_template_has_changed(moths, tmp_path, monkeypatch):
    templates = shutil.copytree(installed.TEMPLATES, tmp_path.resolve() / "built-in")
    monkeypatch.setattr(installed, "TEMPLATES", templates)
    monkeypatch.setattr(installed, "SHARED", templates / "shared")
    (moths / "templates").rename(templates / "moths")
    edit(moths / "game.yaml", "template: spell", "template: moths/spell")
    live = Live(Subject(moths / "game.yaml", ReadOptions(), Options()), lambda: None)
    live.view(Switches("", low_ink=False))
    edit(templates / "moths/spell.yaml", "{{ name }}", "{{ name }}{{ '!' if name == 'Dust' else '' }}")
    [cards, *_] = live.view(Switches("", low_ink=True)).view.gallery.shelves
    assert [tile["mark"] for tile in cards["tiles"]] == ["", "changed", ""]


def test_the_patch_is_the_one_that_build_makes(preview, run, moths, tmp_path):
    assert run("build", moths).exit_code == 0
    server = preview(moths)
    edit(moths / "spells.csv", "Draw a card", "Draw two cards")
    assert run("build", moths, "--since", "output/moths/en-a4").exit_code == 0
    built = tmp_path / "output/moths/en-a4-patch"
    files = {name.removeprefix("moths-en-a4-patch/"): data for name, data in server.unzipped("/patch.zip").items()}
    assert files.pop("manifest.json") == (built / "manifest.json").read_bytes()
    assert {name: pixels(data) for name, data in files.items()} == {
        name: pixels((built / name).read_bytes()) for name in ("cards.pdf", "slip.pdf")
    }


def test_downloads_are_refused_with_the_reason(preview, moths):
    server = preview(moths)

    def refusal(address):
        answer = server.get(address)
        assert answer.status == 409
        return answer.body.decode()

    assert "Nothing that prints has changed" in refusal("/patch.zip")
    edit(moths / "spells.csv", "Discard a card.", "Discard a card. " * 200)
    assert "1 error to mend first: card 'Dust'" in refusal("/kit.zip") == refusal("/patch.zip")
    edit(moths / "game.yaml", "title: Moths", "title: [Moths")
    assert "1 error to mend first" in refusal("/kit.zip") == refusal("/patch.zip")


def test_an_empty_kit_is_refused(preview, tmp_path):
    write(tmp_path, {"cards.csv": "name,count\nGlow,0\n"})
    answer = preview("cards.csv").get("/kit.zip")
    assert (answer.status, b"nothing to print" in answer.body) == (409, True)
