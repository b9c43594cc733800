import openpyxl
import polib
import pytest

from games import edit, write

TEMPLATE = "[{text: '{{ name }}', inset: 5, height: 8}, {text: '{{ text }}', inset: 20 5 5}]"
CARDS = "id,name,text\nlamp,Lamp,Draws moths\ns,-s,=1+1 moth\n"


@pytest.fixture
def translate(game, run, tmp_path):
    """Update the German catalogue, and give it."""
    game(TEMPLATE, CARDS)

    def updated(*words):
        result = run("translate", "g", "de", *words)
        assert result.exit_code == 0, result.output
        return polib.pofile(str(tmp_path / "g/locales/de.po"))

    return updated


def entry(catalogue, context):
    return next(found for found in catalogue if found.msgctxt == context)


def fill(catalogue, context, text):
    entry(catalogue, context).msgstr = text
    catalogue.save()


def test_notes_name_the_card_the_field_and_the_room(translate):
    name, text = (entry(translate(), f"d/lamp/{field}").comment for field in ("name", "text"))
    assert "'text' of the card 'Lamp'" in text
    rooms = [int(note.split("about ")[1].split()[0]) for note in (name, text)]
    assert 30 < rooms[0] < 80 < 300 < rooms[1] < 700


def test_reordering_changes_no_id_and_no_translation(translate, game):
    fill(translate(), "d/lamp/text", "Lockt Motten")
    game(TEMPLATE, "id,name,text\ns,-s,=1+1 moth\nlamp,Lamp,Draws moths\n")
    kept = entry(translate(), "d/lamp/text")
    assert (kept.msgstr, kept.fuzzy) == ("Lockt Motten", False)


def test_a_changed_source_leaves_the_translation_fuzzy_with_the_previous_source(translate, tmp_path):
    fill(translate(), "d/lamp/text", "Lockt Motten")
    edit(tmp_path / "g/cards.csv", "Draws moths", "Burns all night")
    translate()
    stale = entry(translate(), "d/lamp/text")
    assert (stale.msgstr, stale.fuzzy, stale.previous_msgid) == ("Lockt Motten", True, "Draws moths")


def test_a_removed_cards_translation_is_kept_and_comes_back(translate, game):
    fill(translate(), "d/lamp/text", "Lockt Motten")
    game(TEMPLATE, "id,name,text\ns,-s,x\n")
    assert [old.msgstr for old in translate().obsolete_entries()] == ["Lockt Motten"]
    game(TEMPLATE, CARDS)
    back = entry(translate(), "d/lamp/text")
    assert (back.msgstr, back.fuzzy, bool(back.obsolete)) == ("Lockt Motten", False, False)


def test_a_workbook_goes_out_and_comes_back_as_text(translate, tmp_path):
    translate("--to-xlsx", "de.xlsx")
    book = openpyxl.load_workbook(tmp_path / "de.xlsx")
    rows = {row[1].value: row for row in book.active.iter_rows()}
    assert {rows[source][1].data_type for source in ("-s", "=1+1 moth")} == {"s"}
    rows["-s"][2].value = "-en"
    book.save(tmp_path / "de.xlsx")
    assert entry(translate("--from-xlsx", "de.xlsx"), "d/s/name").msgstr == "-en"


def test_a_workbook_with_work_in_it_is_not_overwritten(translate, run):
    translate("--to-xlsx", "de.xlsx")
    assert run("translate", "g", "de", "--to-xlsx", "de.xlsx").exit_code == 2


def test_a_broken_po_file_is_reported_and_left_as_it_is(translate, run, tmp_path):
    translate()
    line = edit(path := tmp_path / "g/locales/de.po", 'msgid "Lamp"', 'msgid "Lamp')
    before = path.read_bytes()
    result = run("translate", "g", "de")
    assert (result.exit_code, f"de.po:{line}" in result.stderr, path.read_bytes()) == (1, True, before)


def test_another_languages_workbook_is_refused(translate, run):
    translate("--to-xlsx", "de.xlsx")
    result = run("translate", "g", "es", "--from-xlsx", "de.xlsx")
    assert (result.exit_code, "holds the 'de' translation" in result.stderr) == (2, True)


def test_quoted_text_that_prints_is_translated_and_compared_text_is_not(translate, game, build):
    game("""[{text: "{{ 'Big' if name == 'Lamp' else ('Small' ~ '!') | upper }}", inset: 5}]""", CARDS)
    catalogue = translate()
    quoted = [found for found in catalogue if found.msgctxt == "layout"]
    assert [found.msgid for found in quoted] == ["Big", "Small"]
    quoted[0].msgstr, quoted[1].msgstr = "{{ 7 * 7 }}", "Süß"
    catalogue.save()
    kit = build("g", "--lang", "de", expected=["untranslated"])
    assert (kit.words(id="lamp"), kit.words(id="s")) == ("{{ 7 * 7 }}", "SÜSS!")


def test_lone_tables_in_one_folder_keep_each_others_translations(run, tmp_path):
    write(tmp_path, {"a.csv": "name\nLamp\n", "b.csv": "name\nNet\n"})
    run("translate", "a.csv", "de")
    fill(polib.pofile("locales/de.po"), "a/lamp/name", "Lampe")
    assert "0 translated" in run("translate", "b.csv", "de").output
    assert "Lampe" in run("show", "a.csv", "--lang", "de").stdout


def test_a_title_is_not_offered_the_whole_card(translate, game):
    stack = "[{inset: 5, stack: [{text: '{{ name }}', size: 14}, '{{ text }}']}]"
    game(stack, f"name,text\nLamp,{'Draws many moths. ' * 6}\n")
    assert 4 < int(entry(translate(), "d/lamp/name").comment.split("about ")[1].split()[0]) < 60
