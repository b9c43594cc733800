"""pnpkit's own printed words, in the languages that come with it."""

import json
import re
import shutil
from pathlib import Path

import polib
import pytest

from games import edit
from pnpkit import installed
from pnpkit.language import patterns
from pnpkit.language.files import own_catalogue
from pnpkit.language.locale import Locale
from pnpkit.model.load import bare_game
from pnpkit.tools.translate.extract import extract

CODES = ["ar", "de", "es", "fr", "it", "ja", "ko", "nl", "pl", "pt", "ru", "zh"]
FORMAT_1 = Path(__file__).parents[2] / "formats/1"
TEMPLATE = "[{text: '{{ name }}', inset: 5}]"
REWORDED = 'msgctxt "pnpkit"\nmsgid "How to print"\nmsgstr "À vos imprimantes"\n'


@pytest.fixture(scope="module")
def english():
    return {wanted.source for wanted in extract(bare_game(), "de", own=True)}


@pytest.fixture
def written_in(game):
    """Write a game in this language, with rules, so that its kit has a cover."""

    def written(code, po=None):
        files = {"rules.md": "Play."} | ({f"locales/{code}.po": po} if po else {})
        return game(TEMPLATE, top=f"language: {code}\nrules: rules.md", files=files)

    return written


def catalogue(code):
    return polib.pofile(str(installed.SHARED / f"locales/{code}.po"))


def slots(text):
    return list(patterns.slots(patterns.parse(text)))


def kept(text):
    """What a translation must carry over: placeholders, bold and files' names."""
    return {slot.name for slot in slots(text)}, text.count("**"), re.findall("`.*?`", text)


def asked_of_the_translator(run, code):
    assert run("translate", "g", code).exit_code == 0
    entries = polib.pofile(f"g/locales/{code}.po")
    return {entry.msgid: entry.msgstr for entry in entries if entry.msgctxt == "pnpkit" and not entry.obsolete}


def test_these_are_the_languages():
    assert sorted(path.stem for path in installed.SHARED.glob("locales/*.po")) == CODES


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_is_whole_and_labelled(english, code):
    entries = catalogue(code)
    assert {entry.msgid for entry in entries.translated_entries()} == english
    assert "model-translated" in entries.header.lower()


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_keeps_placeholders_and_has_each_plural_form(code):
    needed = {*Locale(code).plural_forms, "other"}
    for entry in catalogue(code).translated_entries():
        assert kept(entry.msgstr) == kept(entry.msgid), entry.msgid
        assert all(needed <= set(slot.forms) for slot in slots(entry.msgstr) if slot.forms), entry.msgid


@pytest.mark.parametrize(
    ("code", "count", "words"),
    [
        ("pl", 1, "1 karta"),
        ("pl", 12, "12 kart"),
        ("pl", 22, "22 karty"),
        ("ru", 11, "11 карт"),
        ("ru", 21, "21 карта"),
        ("ru", 23, "23 карты"),
    ],
)
def test_a_box_counts_its_cards_in_the_right_form(game, build, code, count, words):
    kit = build(game(TEMPLATE, f"name,count\nLamp,{count}\n", top=f"language: {code}"), "--box", "d", "--strict")
    assert re.search(rf"{words}\b", kit["box"].text())


@pytest.mark.parametrize(
    ("code", "language"),
    [("pt-BR", "pt"), ("fr-CA", "fr"), ("zh-CN", "zh"), ("zh-Hans", "zh"), ("zh-Hans-HK", "zh"), ("ja-Hira", "ja")],
)
def test_a_regional_code_finds_its_language(code, language):
    assert own_catalogue(code).stem == language


@pytest.mark.parametrize("code", ["zh-TW", "zh-Hant", "ru-Latn"])
def test_another_script_gets_english_with_a_warning_and_is_asked_for(written_in, build, run, code):
    kit = build(written_in(code), expected=["untranslated"])
    assert "How to print" in kit["kit"].text()
    assert "How to print" in asked_of_the_translator(run, code)


def test_a_french_game_has_a_french_cover_and_its_translator_is_not_asked(written_in, build, run):
    assert "Comment imprimer" in build(written_in("fr-CA"), "--strict")["kit"].text()
    written_in("en")
    assert asked_of_the_translator(run, "fr") == {}


def test_a_games_own_wording_wins_and_outlasts_an_update(written_in, build, run):
    unfilled = 'msgctxt "pnpkit"\nmsgid "In the box"\nmsgstr ""\n'
    written_in("fr", f"{REWORDED}\n{unfilled}")
    assert asked_of_the_translator(run, "fr") == {"How to print": "À vos imprimantes"}
    cover = build("g", "--strict")["kit"].text()
    assert ("À vos imprimantes" in cover, "Contenu de la boîte" in cover) == (True, True)


def test_a_french_kit_printed_with_english_guides_needs_no_patch(run, tmp_path):
    """Format 1 had no French words of pnpkit's, so its French manifest is the English one but for the language."""
    shutil.copytree(FORMAT_1, tmp_path, dirs_exist_ok=True)
    edit(tmp_path / "manifest-en.json", '"language": "en"', '"language": "fr"')
    edit(tmp_path / "ferry/game.yaml", "title: Ferry", "title: Ferry\nlanguage: fr")

    def changed():
        changes = json.loads(run("diff", "manifest-en.json", "ferry", "--format", "json").stdout)
        return {key: change for key, change in changes.items() if change and key != "format"}

    assert changed() == {}
    edit(tmp_path / "ferry/game.yaml", "size: 120x60", "size: 130x60")
    assert "board.pdf" in changed()["pages"]
