"""Keywords and symbols."""

import json

import pytest

from games import edit
from prints import colour_at

TEXT = '- {text: "{{ text }}", inset: 5}'
KEYWORDS = """
    keywords:
      Haste: It can attack at once.
      Scry: "See {n, plural, one {one card} other {# cards}}."
      Stun*: {case: upper}
      Fire: {case: upper, match_case: true, forms: [Flame]}
      Wild Fire: {case: lower}
      速攻: すぐに攻撃できる。
"""
SYMBOLS = """
    symbols:
      "{R}": {fill: red, name: Red}
      "{#}": {fill: blue}
      "{2/R}": {fill: lime, label: H}
      "[go]": bolt
"""


def cards(text):
    return f'name,text\nOwl,"{text}"\n'


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Haste", "Haste (It can attack at once.)"),
        ("It gains haste now. Haste again.", "It gains haste now. (It can attack at once.) Haste again."),
        ("Hastening, posthaste", "Hastening, posthaste"),
        ("Haste (Go.)", "Haste (Go.)"),
        ("Scry 1.", "Scry 1. (See one card.)"),
        ("When you scry, Scry 12.", "When you scry, Scry 12. (See 12 cards.)"),
        ("Scry 1.5.", "Scry 1.5. (See 1.5 cards.)"),
        ("Scry 1-3, or not.", "Scry 1-3, or not. (See 1-3 cards.)"),
        ("Scry X+1.", "Scry X+1. (See X+1 cards.)"),
        ("Haste vs. Dr. No. Go.", "Haste vs. Dr. No. (It can attack at once.) Go."),
        ("Wild  Fire", "wild fire"),
        ("stunned, unstunned", "STUNNED, unstunned"),
        ("Fire fire Flame Wild Fire", "FIRE fire FLAME wild fire"),
    ],
)
def test_keywords_are_whole_words(game, build, text, printed):
    assert build(game(TEXT, cards(text), top=KEYWORDS)).words() == printed


def test_a_keyword_needs_no_spaces_in_japanese(game, build):
    words = build(game(TEXT, cards("これは速攻を持つ。"), top=KEYWORDS)).words()
    assert words.replace(" ", "") == "これは速攻を持つ。（すぐに攻撃できる。）"


def test_a_name_has_no_reminder_and_a_value_can_be_the_number(game, build):
    template = '- {stack: ["{{ name }}", "Scry {{ n }}"], inset: 5}'
    assert build(game(template, "name,n\nHaste,3\n", top=KEYWORDS)).words() == "Haste Scry 3 (See 3 cards.)"


def test_the_rules_can_print_the_glossary_and_the_legend(game, build):
    rules = "{% for k in glossary if k.text %}\n- {{ k.name }}: {{ k.text }}\n{% endfor %}\n\n"
    rules += "{% for s in legend %}\n{{ s.symbol }} is {{ s.name }}\n{% endfor %}\n"
    kit = build(game(TEXT, cards("x"), top=KEYWORDS + SYMBOLS + "    rules: rules.md", files={"rules.md": rules}))
    text = kit["rules"].text()
    assert text.index("Haste: It can attack at once.") < text.index("Scry N: See N cards.") < text.index("is Red")
    assert "(It can" not in text
    assert "{R}" not in text


def translated(game, run, tmp_path, card):
    top = 'keywords: {Haste: Attack now.}\nsymbols: {"{R}": drop}'
    folder = game(TEXT, cards("Haste for {R}{R}."), top=top)
    assert run("translate", folder, "de").exit_code == 0
    texts = {"Haste": "Eile | eilig*", "Attack now.": "Greif an.", "Haste for {R}{R}.": card}
    for source, text in (texts | {"Owl": "Eule", "D": "D", "G": "G", "g": "g"}).items():
        path, entry = tmp_path / "g/locales/de.po", f'msgid "{source}"\nmsgstr "'
        if entry in path.read_text(encoding="utf-8"):
            edit(path, entry, entry + text)
    return folder


def test_a_keyword_is_translated_once_with_its_forms(game, run, build, tmp_path):
    kit = build(translated(game, run, tmp_path, "Eiliges Tier{R}{R}"), "--lang", "de")
    assert kit.words() == "Eiliges Tier (Greif an.)"


@pytest.mark.parametrize(("card", "lost"), [("Schnell für {R}{R}.", "'Haste'"), ("Eile für {R}.", "a {R}")])
def test_a_translation_that_drops_a_term_is_reported(game, run, problems, tmp_path, card, lost):
    [problem] = problems(translated(game, run, tmp_path, card), "--lang", "de")
    assert (problem["code"], problem["file"][-5:]) == ("dropped-term", "de.po")
    assert lost in problem["message"]


@pytest.mark.parametrize("cost", ["12R2/R", "{12}{R}{2/R}", "12 R 2/R"])
def test_a_cost_becomes_a_row_of_pips(game, build, cost):
    kit = build(game('- {text: "{{ text | pips }}", inset: 5, size: 10mm}', cards(cost), top=SYMBOLS))
    # Each is 1.05 em wide, with 0.06 em on each side, and its label leaves its top clear.
    assert [colour_at(kit.face(), 5 + 11.7 * (n + 0.5), 6.7) for n in range(3)] == ["blue", "red", "green"]
    assert kit.words().replace(" ", "") == "12H"


def test_a_symbol_can_be_escaped(game, build):
    assert build(game(TEXT, cards(r"[go] \[go] [stop]"), top=SYMBOLS)).words() == "[go] [stop]"


@pytest.mark.parametrize(
    ("template", "text", "top", "code", "file"),
    [
        (TEXT, "Pay {Q}", SYMBOLS, "unknown-name", "cards.csv"),
        (TEXT.replace("text }}", "text | pips }}"), "2Q", SYMBOLS, "unknown-name", "cards.csv"),
        (TEXT.replace("text }}", "text | pips }}"), "2R", "", "template", "card.yaml"),
        (TEXT, "{R}", 'symbols: {"{R}": nosuchicon}', "missing-file", "game.yaml"),
        (TEXT, "a {R}", 'symbols: {"{R}": {fill: rde}}', "value", "game.yaml"),
        (TEXT, "x", 'symbols: {"{R}": {colour: red}}', "missing-key", "game.yaml"),
        (TEXT, "Haste", "keywords: {Haste: {colour: rde}}", "value", "game.yaml"),
        (TEXT, "x", "keywords: {'+': {colour: red}}", "value", "game.yaml"),
        (TEXT, "Scry 2", "keywords: {Scry: '{n, plural, one {#}'}", "placeholder", "game.yaml"),
    ],
)
def test_each_slip_has_one_message(game, problems, template, text, top, code, file):
    [problem] = problems(game(template, cards(text), top=top))
    assert (problem["code"], problem["file"].endswith(file)) == (code, True)


def test_stats_count_them(game, run):
    table = 'name,count,cost,text\nOwl,2,1RR,"Haste. Scry 2, then scry 1. [go]"\nBat,1,R,Hastening\n'
    [deck] = json.loads(run("stats", game(TEXT, table, top=KEYWORDS + SYMBOLS), "--format", "json").stdout)["decks"]
    counts = {tuple(term.values()) for term in deck["keywords"] + deck["symbols"]}
    assert counts == {("Haste", 2, 2), ("Scry", 2, 4), ("{R}", 3, 5), ("{#}", 2, 2), ("[go]", 2, 2)}
