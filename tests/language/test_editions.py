import json

import pytest

from games import edit, write

TEMPLATE = """
- {text: "{{ name }}", inset: 5, height: 8}
- {text: "Pay {{ values.price | plural('# coin', '# coins') }}", inset: 20 5 5}
"""
PAY = "Pay {price, plural, one {# coin} other {# coins}}"
TOP = "values: {price: %s}"


def po(name="Lampe", pay="Zahle {price}", source="Lamp", flag=""):
    """The name's msgstr is on line 8, and the price's on line 12."""
    return (
        f'msgctxt "deck/d"\nmsgid "D"\nmsgstr "D"\n\n'
        f'#{flag}\nmsgctxt "d/lamp/name"\nmsgid "{source}"\nmsgstr "{name}"\n\n'
        f'msgctxt "layout"\nmsgid "{PAY}"\nmsgstr "{pay}"\n'
    )


@pytest.mark.parametrize(("price", "text"), [(1, "1 moneta"), (3, "3 monety"), (5, "5 monet"), (1.5, "1,5 monety")])
def test_a_number_takes_the_languages_plural_and_format_and_makes_nothing_stale(game, build, price, text):
    pay = "{price, plural, one {# moneta} few {# monety} many {# monet} other {# monety}}"
    name = game(TEMPLATE, top=TOP % price, files={"locales/pl.po": po("Lampa", pay)})
    assert build(name, "--lang", "pl", "--strict").words() == f"Lampa {text}"


def test_a_regional_language_falls_back_to_its_parent(game, build):
    files = {"locales/pt.po": po("Candeeiro", "Paga {price}"), "locales/pt-BR.po": po("Abajur", "")}
    kit = build(game(TEMPLATE, top=TOP % 2, files=files), "--lang", "pt-BR")
    assert (kit.folder.name, kit.words()) == ("pt-BR-a4", "Abajur Paga 2")


def test_a_translation_is_never_run(game, build):
    name = game(TEMPLATE, top=TOP % 2, files={"locales/de.po": po("{{ 7 * 7 }}")})
    assert build(name, "--lang", "de").words() == "{{ 7 * 7 }} Zahle 2"


@pytest.mark.parametrize(
    ("fault", "code", "line"),
    [
        ({"name": ""}, "untranslated", 8),
        ({"flag": ", fuzzy"}, "stale", 8),
        ({"source": "Old lamp"}, "stale", 8),
        ({"name": "Lampe " * 80}, "overflow", 8),
        ({"pay": "Zahle {preis} {price}"}, "placeholder", 12),
        ({"pay": "Zahle viel"}, "placeholder", 12),
        ({"pay": "Zahle {price, plural, one {#}"}, "placeholder", 12),
    ],
)
def test_each_fault_is_named_at_its_line_in_the_po_file(game, problems, fault, code, line):
    [problem] = problems(game(TEMPLATE, top=TOP % 2, files={"locales/de.po": po(**fault)}), "--lang", "de")
    assert (problem["code"], problem["file"][-5:], problem["line"]) == (code, "de.po", line)


def test_stale_text_prints_in_the_source_language_and_fails_when_strict(game, build, run):
    name = game(TEMPLATE, top=TOP % 2, files={"locales/de.po": po(flag=", fuzzy")})
    assert build(name, "--lang", "de", expected=["stale"]).words() == "Lamp Zahle 2"
    result = run("check", name, "--lang", "de", "--strict")
    assert (result.exit_code, "2 of 3 texts translated" in result.stdout) == (1, True)


@pytest.mark.parametrize("column", ["text:de", "text_de", "Text: DE"])
def test_columns_side_by_side_are_translations(build, tmp_path, column):
    write(
        tmp_path,
        {"cards.csv": f"text,{column},card_no,set_id\nIt draws every moth in the room,Lockt alle Motten,7,3\n"},
    )
    basic = ("cards.csv", "--template", "basic")
    assert build(*basic, "--lang", "de", expected=["untranslated"]).words().startswith("Lockt alle Motten")
    english = build(*basic, expected=["translated-columns"]).words()
    assert english == "It draws every moth in the room CARD_NO 7 SET_ID 3"


def test_a_language_can_add_drop_and_replace_cards(game, run):
    changes = "decks: {d: {drop: [net], replace: [{id: lamp, name: Laterne, count: 2}], add: extra.csv}}"
    files = {"locales/de.yaml": changes, "locales/extra.csv": "name\nMotte\n"}
    result = run("show", game("[]", "name\nLamp\nNet\n", files=files), "--lang", "de", "--format", "json")
    cards = json.loads(result.stdout)["decks"]["d"]
    assert [(card["fields"]["name"], card["count"]) for card in cards] == [("Laterne", 2), ("Motte", 1)]


def test_an_unknown_language_is_a_wrong_call(game, run, tmp_path):
    result = run("build", game("[]"), "--lang", "fr")
    assert (result.exit_code, "pnpkit translate g fr" in result.stderr) == (2, True)


def test_a_changed_translation_is_a_reprint(game, build, tmp_path):
    old = build(game(TEMPLATE, top=TOP % 2, files={"locales/de.po": po()}), "--lang", "de")
    edit(tmp_path / "g/locales/de.po", "Lampe", "Laterne")
    assert build("g", "--since", old.folder).words() == "Laterne Zahle 2"


@pytest.mark.parametrize("pay", ["**Zahle {price}", "Zahle {price, plural, one {eine Münze} other {vier Münzen}}"])
def test_an_open_bold_or_a_lost_number_is_a_warning(game, problems, pay):
    [found] = problems(game(TEMPLATE, top=TOP % 2, files={"locales/de.po": po(pay=pay)}), "--lang", "de")
    assert (found["severity"], found["code"], found["line"]) == ("warning", "placeholder", 12)


@pytest.mark.parametrize(
    ("german", "codes"), [("2 Schaden", ["stale"]), ("1.500 Schaden", []), ("Viel Schaden", []), ("١٥٠٠", [])]
)
def test_a_column_with_other_numbers_is_stale(problems, tmp_path, german, codes):
    write(tmp_path, {"c.csv": f"text;text:de\nDeal 1,500;{german}\n"})
    assert [found["code"] for found in problems("c.csv", "--lang", "de")] == codes


def test_only_check_lists_every_missing_translation(run, tmp_path):
    write(tmp_path, {"c.csv": "name,name:de\n" + "".join(f"Moth {n},\n" for n in range(25))})
    checked, built = (run(command, "c.csv", "--lang", "de").output for command in ("check", "build"))
    assert (checked.count("warning[untranslated]"), built.count("warning[untranslated]")) == (25, 3)
    assert "22 more" in built


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ("name + ' - ' + type", "Graue Eule - Vogel"),
        ("'#' + cost", "#02"),
        ("name.upper()", "GRAUE EULE"),
        ("name.split() | last", "Eule"),
        ("name[:3] ~ type[0]", "GraV"),
        ("mark * cost", "★★"),
        (r"'\'' ~ type", "'Vogel"),
    ],
)
def test_what_an_expression_makes_of_a_field_is_translated(game, build, expression, text):
    cards = "name,name:de,type,type:de,cost,mark\nGrey Owl,Graue Eule,Bird,Vogel,02,★\n"
    name = game(f"- inset: 5\n  text: >-\n    {{{{ {expression} }}}}\n", cards)
    assert build(name, "--lang", "de", expected=["untranslated"]).words() == text
