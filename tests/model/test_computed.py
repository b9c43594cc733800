"""Fields and counts from a deck's `computed`."""

import json

import polib
import pytest

import pnpkit
from games import edit, write
from pnpkit import limits
from pnpkit.mechanics.loading import load_game
from pnpkit.problems import GameError

BEASTS = """
    values: {copies: {common: 8, rare: 1}, toll: 1}
    decks:
      d:
        expect: 9
        cards:
          - {name: Ox, attack: 3, Hit Points: 4, rarity: common}
          - {name: Roc, attack: 6, Hit Points: 5, rarity: rare}
        computed:
    """


@pytest.fixture
def beasts(tmp_path):
    """Writes the game with these formulas, the first of which is on line 9."""

    def written(*formulas, files=None):
        text = BEASTS + "".join(f"      {formula}\n    " for formula in formulas)
        return write(tmp_path / "g", {"game.yaml": text, **(files or {})})

    return written


def column(folder, key, lang=None):
    return [card.count if key == "count" else card.fields[key] for card in pnpkit.load(folder, lang=lang).decks["d"]]


def translate(run, folder, translations):
    assert run("translate", folder, "de").exit_code == 0
    catalogue = polib.pofile(folder / "locales/de.po")
    for source, text in translations.items():
        catalogue.find(source).msgstr = text
    catalogue.save()
    return [entry.msgid for entry in catalogue]


@pytest.mark.parametrize(
    ("formulas", "values"),
    [
        (["x: attack + hit_points"], ["7", "11"]),
        (["x: attack * 1000"], ["3000", "6000"]),
        (["x: 10 / attack"], ["3.333", "1.667"]),
        (["x: third * attack", "third: 10 / attack"], ["10", "10"]),
        (["x: card['total cost'] + total_cost", "Total Cost: card.attack + values.toll"], ["8", "14"]),
        (["x: attack > 5"], ["", "yes"]),
        (["x: range(attack // 3) | list"], ["0", "0, 1"]),
        (['x: "{{ name | upper }} **{{ attack }}**"'], ["OX **3**", "ROC **6**"]),
        (['x: "{% if attack > 5 %}Big {% endif %}{{ name }}"'], ["Ox", "Big Roc"]),
        (['x: "{{ card.number | pad(2) }}: {{ count }}/{{ deck.total }}"', "qty: attack"], ["01: 3/9", "02: 6/9"]),
        (["x: hand_chance('d', 1, '1+ rarity=' ~ rarity)", "count: values.copies[rarity]"], ["89", "11"]),
        (["x: deck.by_id.roc.attack - attack"], ["3", "0"]),
    ],
)
def test_what_formulas_give(beasts, formulas, values):
    assert column(beasts(*formulas), "x") == values


def test_a_cards_own_value_wins(beasts):
    folder = beasts("count: values.copies[rarity]", "cost: attack + 1", "price: cost * 2")
    edit(folder / "game.yaml", "name: Roc,", "name: Roc, cost: 0, count: 2,")
    assert (column(folder, "price"), column(folder, "count")) == (["8", "0"], [8, 2])


def test_a_count_can_follow_an_earlier_decks_computed_total(beasts):
    folder = beasts("count: attack")
    with (folder / "game.yaml").open("a") as file:
        file.write("pieces: {wounds: {cards: [Wound], computed: {count: decks.d.total * 2}}}")
    assert [card.count for card in pnpkit.load(folder).pieces["wounds"]] == [(3 + 6) * 2]


def test_a_formula_that_no_card_needs_is_reported(beasts):
    [problem] = load_game(beasts("attack: 2") / "game.yaml").problems
    assert (problem.severity, problem.where.line, "never used" in problem.message) == ("warning", 9, True)


@pytest.mark.parametrize(
    ("formulas", "said"),
    [
        (["a: b + 1", "b: card.c", "c: a", "d: c"], "a → b → c → a (card 'Ox' and 1 other)"),
        (["a: a + 1"], "'a' is computed from itself"),
        (["count: a", "a: count"], "count → a → count"),
        (["count: a", "a: deck.total"], "needs 'total' of the deck 'd'"),
        (["a: atack", "b: a"], "did you mean 'attack'?"),
        (["a: 1 / (attack - 6)"], "by zero (card 'Roc')"),
        (["a: name + 1"], "is not a plain number"),
        (["a: Ace of spades"], "expected token"),
        (["a: name.upper"], "neither text, a number nor a list"),
        (["a: deck.by_id.ox.b", "b: 1"], "there is no 'b' here"),
        (["count: attack / 2"], "'1.5', which is not a whole number"),
        (["count: 4 - attack"], "'-2', which is not a whole number"),
        (["a: hand_chance('d', 1, '1+ b=1')", "b: 1"], "'b'"),
        (["count: hand_chance('d', 1, '1+ rarity=rare')"], "there is no deck 'd'"),
        (["id: name"], "can't be computed"),
        (["a: {{ name }}"], "is read as a mapping"),
    ],
)
def test_one_fault_is_one_error_at_its_formula(beasts, problems, formulas, said):
    folder = beasts(*formulas)
    edit(folder / "game.yaml", "expect: 9", "size: poker")
    [problem] = problems(folder)
    assert (problem["severity"], problem["line"]) == ("error", 9)
    assert said in problem["message"]
    assert problem["hint"]


@pytest.mark.parametrize(
    "formulas",
    [
        ["count: 100001"],
        ["count: 60000"],
        ["a: \"'ab' * 15000\""],
        [f"f{number}: f{number + 1}" for number in range(limits.NESTING + 1)],
    ],
)
def test_limits(beasts, formulas):
    with pytest.raises(GameError) as failure:
        load_game(beasts(*formulas) / "game.yaml")
    assert [problem.code for problem in failure.value.problems] == ["limit"]


def test_one_changed_value_reaches_odds_diff_and_a_patch(beasts, run, build):
    folder = beasts("count: values.copies[rarity]", "toll: values.toll if rarity == 'rare' else 0")
    first = build(folder)
    assert len(first.placed()) == 9
    assert '"8/9"' in run("odds", folder, "--by", "toll", "--format", "json").stdout
    edit(folder / "game.yaml", "toll: 1", "toll: 77")
    assert "77" in json.dumps(json.loads(run("diff", first.folder, folder, "--format", "json").stdout)["changed"])
    patch = build(folder, "--since", first.folder)
    assert [place["id"] for place in patch.placed()] == ["roc"]
    assert "77" in patch.words(id="roc")


def test_computed_text_follows_its_fields_and_is_translated_as_one_sentence(beasts, run):
    folder = beasts(
        """text: '{{ title }} takes {{ (attack // 3) | plural("# coin", "# coins") }}.'""",
        "title: (('Big' if attack > 5 else 'Small') ~ ' ' ~ name) | upper",
        'art: "{{ name | lower }} art"',
    )
    edit(folder / "game.yaml", "expect: 9", "untranslated: [art]")
    sentence = "{title} takes {attack, plural, one {# coin} other {# coins}}."
    german = "{attack, plural, one {# Münze} other {# Münzen}} für {title}."
    asked = translate(run, folder, {"Ox": "Ochse", "Big": "Großer", "Small": "Kleiner", sentence: german})
    assert column(folder, "text", "de") == ["1 Münze für KLEINER OCHSE.", "2 Münzen für GROSSER ROC."]
    assert column(folder, "art", "de") == ["ox art", "roc art"]
    assert [text for text in asked if "ox" in text.lower().split()] == ["Ox"]


def test_a_templates_conditions_see_the_computed_source(game, run, build, tmp_path):
    template = "- {text: '{{ title }}', if: title == 'The Lamp', inset: 5}"
    game(template, deck='computed: {title: "The {{ name }}"}')
    translate(run, tmp_path / "g", {"Lamp": "Lampe", "The {name}": "Die {name}"})
    assert build("g", "--lang", "de", expected=["untranslated"]).words() == "Die Lampe"


def test_a_locales_cards_are_computed_too_and_its_own_values_win(beasts, problems):
    changes = """
        decks:
          d:
            replace: [{id: ox, attack: 1, rarity: rare}, {id: roc, power: 99}]
            add: [{name: Lindwurm, attack: 9, Hit Points: 9, rarity: common}]
        """
    folder = beasts("count: values.copies[rarity]", "power: attack + hit_points", files={"locales/de.yaml": changes})
    assert (column(folder, "power", "de"), column(folder, "count", "de")) == (["5", "99", "18"], [1, 1, 8])
    assert {problem["code"] for problem in problems(folder, "--lang", "de")} == {"untranslated"}


def test_fix_never_overwrites_a_formula(run, tmp_path):
    text = "decks: {d: {cards: [Ox], computed: {chance: 5 * 2}}}\nchecks: {chances: [d]}\n"
    write(tmp_path, {"game.yaml": text})
    assert run("check", "--fix").exit_code == 1
    assert (tmp_path / "game.yaml").read_text(encoding="utf-8") == text
