"""PO files as other tools and people write them."""

import json

import pytest

from games import edit, write
from pnpkit import installed
from pnpkit.language.files import code_of

SHIPPED = sorted([*installed.CONTENT.glob("*/locales/*.po"), *installed.SHARED.glob("locales/*.po")])
HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset={}\\n"\n\n'
OWL = 'msgctxt "cards/owl/name"\nmsgid "Owl"\nmsgstr "{}"\n'


@pytest.fixture
def owl(run, tmp_path):
    """Write a table of one card and this PO file, and give the file's path."""

    def written(po, name="de.po"):
        write(tmp_path, {"cards.csv": "name\nOwl\n"})
        (tmp_path / "locales").mkdir(exist_ok=True)
        (path := tmp_path / "locales" / name).write_bytes(po if isinstance(po, bytes) else po.encode())
        return path

    return written


def translate(run, code="de"):
    result = run("translate", "cards.csv", code)
    assert result.exit_code == 0, result.output
    return result.output


def codes(problems, code="de"):
    return [problem["code"] for problem in problems("cards.csv", "--lang", code) if problem["code"] != "untranslated"]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parts[-3]}/{path.name}")
def test_gettext_accepts_each_shipped_file(compiled, path):
    assert compiled(path).info()["language"] == path.stem


@pytest.mark.parametrize(
    ("charset", "codec", "text"),
    [
        ("ISO-8859-2", "iso8859-2", "Śpiąca sówka"),
        ("ISO-8859-2", "iso8859-2", "PÓŁ"),  # by chance, these bytes are UTF-8 too
        ("ISO-8859-1", "cp1252", "L’œil"),
        ("KOI8-R", "koi8-r", "Сова"),
        ("windows-1251", "cp1251", "Сова"),
        ("ISO-8859-7", "iso8859-7", "Γλαύκα"),
        ("Shift_JIS", "shift_jis", "能表"),  # the second byte of each is a backslash
        ("GBK", "gbk", "猫头鹰"),
        ("UTF-8", "utf-8-sig", "Käuzchen"),
        ("UTF-8", "utf-16", "Käuzchen"),
        ("CHARSET", "utf-8", "Käuzchen"),
    ],
)
def test_the_declared_charset_is_read_and_saved_as_utf8(owl, run, compiled, charset, codec, text):
    path = owl((HEADER.format(charset) + f"# {text}\n" + OWL.format(text)).encode(codec))
    assert text in run("show", "cards.csv", "--lang", "de").stdout
    assert "encoding" not in translate(run)
    assert compiled(path).pgettext("cards/owl/name", "Owl") == text
    assert f"# {text}\n".encode() in path.read_bytes()


@pytest.mark.parametrize(("charset", "codec"), [("ISO-8859-1", "utf-8"), ("UTF-8", "cp1252")])
def test_a_wrong_charset_is_reported_and_the_old_bytes_are_kept(owl, run, charset, codec):
    path = owl(before := (HEADER.format(charset) + OWL.format("Käuzchen")).encode(codec))
    assert "de.po.bak" in translate(run)
    assert (path.with_name("de.po.bak").read_bytes(), "Käuzchen".encode() in path.read_bytes()) == (before, True)


@pytest.mark.parametrize(
    "po",
    [
        (HEADER.format("VISCII") + OWL.format("C\xfa")).encode("latin-1"),
        (HEADER.format("EUC-JP") + OWL.format("\xa4 ")).encode("latin-1"),
        OWL.format("K\\344uzchen"),
        OWL.format("Eule") + 'msgstr "Uhu"\n',
        OWL.format("Eule") + '\nmsgid "Lark"\n',
        OWL.format("Eule").replace("msgstr", "msgstr[0]"),
        OWL.format("Eule").replace("msgstr", "#~ msgstr"),
        '"Eule"\n',
    ],
)
def test_a_file_that_cannot_be_read_is_left_as_it_is(owl, run, po):
    before = (path := owl(po)).read_bytes()
    result = run("translate", "cards.csv", "de")
    assert (result.exit_code, "de.po" in result.stderr, path.read_bytes()) == (1, True, before)


@pytest.mark.parametrize(
    ("charset", "typed", "meant"),
    [
        ("UTF-8", r"K\303\244uzchen", "Käuzchen"),
        ("UTF-8", r"K\xc3\xa4uzchen", "Käuzchen"),
        ("UTF-8", 'K\\303"\n"\\244uzchen', "Käuzchen"),
        ("ISO-8859-2", r"\246pi \163", "Śpi s"),
        ("UTF-8", r"a\a\b\f\n\r\t\v\"\\n\33z", 'a\a\b\f\n\r\t\v"\\n\33z'),
        ("UTF-8", "Eule\u2028Uhu\u2029Kauz\x85!", "Eule\u2028Uhu\u2029Kauz\x85!"),
        ("UTF-8", 'Eu" "le', "Eule"),
    ],
)
def test_escapes_and_separators_mean_what_they_do_to_gettext(owl, run, compiled, charset, typed, meant):
    path = owl(HEADER.format(charset) + OWL.format(typed))
    translate(run)
    assert compiled(path).pgettext("cards/owl/name", "Owl") == meant


def test_escapes_and_a_line_separator_print(owl, build):
    owl(HEADER.format("UTF-8") + OWL.format("K\\303\\244uzchen\u2028Uhu"))
    assert build("cards.csv", "--lang", "de").words(id="owl") == "Käuzchen Uhu"


def test_an_escape_that_gettext_lacks_is_reported(owl, problems):
    owl(OWL.format(r"K\u00e4uzchen"))
    assert "syntax" in codes(problems)
    owl(OWL.format(r"K\\uzchen"))
    assert "syntax" not in codes(problems)


CROWDED = r"""# Title comment
#
#, fuzzy
msgid ""
msgstr ""
"Language: de\n"
"X-Note: first\n"
"X-Note: second\n"
"Last-Translator: model-translated\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"

# A translator's comment
#no space
#   indented
#. A note that a person added
#: cards.csv rulebook.pdf:4
#, no-wrap, max-length:20
msgctxt "cards/owl/name"
msgid "Owl"
msgstr "Eule" # an aside

# Only a comment so far
msgctxt "cards/lark/name"
msgid "Lark"
msgstr ""

#, c-format
msgid "%d egg"
msgid_plural "%d eggs"
msgstr[0] "%d Ei"
msgstr[1] "%d Eier"

# Gone, but noted
#. An old note
#, fuzzy
#~| msgctxt "cards/wrens/name"
#~| msgid "Wrens"
#~ msgctxt "cards/wren/name"
#~ msgid "Wren"
#~ msgstr ""
#~ "Zaun\n"
#~ "könig"

# The last word
"""


@pytest.mark.parametrize("cards", ["id,name\nowl,Owl\n", "id,name\nowl,Barn owl\n", "id,name\nfox,Fox\n"])
def test_every_kind_of_comment_flag_header_and_plural_is_kept(owl, run, gettext, tmp_path, cards):
    path = owl(CROWDED)
    write(tmp_path, {"cards.csv": cards})
    translate(run)
    gettext("msgfmt", "-c", "-o", "-", path)
    after = path.read_text(encoding="utf-8")
    pieces = CROWDED.replace(" # an aside", "\n# an aside").replace("#: cards.csv ", "").replace("#, no-", "no-")
    lost = [line for line in pieces.splitlines() if line not in after]
    assert lost == []
    assert after.startswith('# Title comment\n#\n#, fuzzy\nmsgid ""') and after.endswith("# The last word\n")
    translate(run)
    assert path.read_text(encoding="utf-8") == after


def test_pnpkits_own_notes_and_reference_are_replaced(owl, run, tmp_path):
    path = owl("")
    translate(run)
    (tmp_path / "cards.csv").unlink()
    write(tmp_path, {"cards.yaml": "- {id: owl, name: Tawny}"})
    assert run("translate", "cards.yaml", "de").exit_code == 0
    after = path.read_text(encoding="utf-8")
    assert ("'Owl'" in after, "cards.csv" in after, "#~" in after, "'Tawny'" in after) == (False, False, False, True)


def test_a_plural_entry_of_the_game_keeps_its_forms_and_says_what_prints(owl, run, problems):
    forms = 'msgid_plural "Owls"\nmsgstr[0] "Eule"\nmsgstr[1] "Eulen"'
    path = owl(OWL.replace('msgstr "{}"', forms))
    translate(run)
    assert f'\nmsgid "Owl"\n{forms}' in path.read_text(encoding="utf-8")
    assert "placeholder" in codes(problems)
    edit(path, "Eulen", "Eule")
    assert "placeholder" not in codes(problems)


def test_two_translations_of_one_text_are_both_kept(owl, run, compiled):
    path = owl(OWL.format("Eule") + "".join(f"#~ {line}\n" for line in OWL.format("Kauz").splitlines()))
    assert "1 translated" in translate(run)
    compiled(path)
    assert all(word in path.read_text(encoding="utf-8") for word in ("Eule", "Kauz"))


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("sr@latin", "sr-Latn"),
        ("sr_RS@latin", "sr-Latn-RS"),
        ("sr@Latn", "sr-Latn"),
        ("uz@cyrillic", "uz-Cyrl"),
        ("ca@valencia", "ca-VALENCIA"),
        ("ca-valencia", "ca-VALENCIA"),
        ("de_AT.UTF-8@euro", "de-AT"),
        ("mn_Mong", "mn-Mong"),
        ("es_419", "es-419"),
    ],
)
def test_gettexts_names_for_languages(owl, run, name, code):
    path = owl(OWL.format("Sova"), f"{name}.po")
    assert code_of(name) == code
    for spelling in (name, code):
        assert "Sova" in run("show", "cards.csv", "--lang", spelling).stdout
        assert json.loads(run("translate", "cards.csv", spelling, "--format", "json").stdout)["translated"] == 1
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(("other", "warned"), [("german.po", True), ("DE.utf8.po", True), ("fr.po", False)])
def test_a_file_that_no_language_reads_is_reported(owl, problems, other, warned):
    owl(OWL.format("Eule"))
    owl(OWL.format("Uhu"), other)
    assert ("unread-locale" in codes(problems)) == warned
