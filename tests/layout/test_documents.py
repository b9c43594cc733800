import pytest

RULES = """
# {{ game.title }}

Draw {{ values.hand | plural("# card", "# cards") }}, and **keep**
them hidden.

1. First
2. Second

| Deck | Cards |
|---|--:|
{% for key, deck in decks.items() %}
| {{ deck.name }} | {{ deck.total }} |
{% endfor %}

![A real card.](sample)
"""
TOP = "title: Moths\nrules: rules.md\nvalues: {hand: 1}"
CARD = "[{text: '{{ name }}', inset: 5}]"


def test_rules_take_their_numbers_and_pictures_from_the_game(game, build):
    files = {"rules.md": RULES, "templates/sample.yaml": "[{card: d/lamp, width: 30}]"}
    text = build(game(CARD, "name,count\nLamp,4\n", top=TOP, files=files))["rules"].text()
    for part in ("Draw 1 card, and keep them hidden.", "Second", "Deck Cards D 4", "Lamp A real card."):
        assert part in text


def test_long_rules_flow_over_pages_and_lose_nothing(game, build):
    paragraphs = [f"Rule {number} says that moths fly to the lamp." for number in range(400)]
    rules = build(game(CARD, top=TOP, files={"rules.md": "\n\n".join(paragraphs)}))["rules"]
    assert len(rules) > 3
    text = rules.text()
    places = [text.index(paragraph) for paragraph in paragraphs]
    assert places == sorted(places)


def test_rules_shrink_a_little_to_save_a_sheet(game, build):
    # At full size, a column of A4 holds 40 of these.
    rules = build(game(CARD, top=TOP, files={"rules.md": "Fly.\n\n" * 164}))["rules"]
    assert (len(rules), rules.text().count("Fly.")) == (2, 164)


def test_a_fault_in_the_rules_has_its_line(game, problems):
    [problem] = problems(game(CARD, top=TOP, files={"rules.md": "One\nand two.\n\n{{ values.hnad }}\n"}))
    assert (problem["file"][-8:], problem["line"]) == ("rules.md", 4)
    assert "did you mean 'hand'" in problem["message"]


def test_every_misspelt_value_comes_at_once(game, problems):
    rules = "{{ values.hnad }}\n\n{% for card in decks.d.cards %}\n{{ card.name }}\n{% endfor %}\n\n{{ game.titel }}\n"
    assert [problem["line"] for problem in problems(game(CARD, top=TOP, files={"rules.md": rules}))] == [1, 7]


@pytest.mark.parametrize(
    ("text", "code"),
    [("| A | B |\n|---|---|\n| 1 | 2 | lost |", "ragged-row"), ("One\n\nSee ![this](card) here.", "template")],
)
def test_what_markdown_would_drop_is_an_error(game, problems, text, code):
    [problem] = problems(game(CARD, top=TOP, files={"rules.md": text}))
    assert (problem["code"], problem["line"]) == (code, 3)


def test_a_link_prints_its_address(game, build):
    kit = build(
        game(CARD, top=TOP, files={"rules.md": "See [the site](https://example.org/a), or [below](#b).\n\n## B"})
    )
    assert "See the site (https://example.org/a), or below." in kit["rules"].text()


@pytest.mark.parametrize(
    ("layout", "back", "pages", "said", "unsaid"),
    [
        ("duplex", "plain", 6, "Print two-sided", "one-sided"),
        ("manual", "plain", 4, "turn those sheets on their long edge", "two-sided"),
        ("gutterfold", "plain", 3, "Fold each sheet", "two-sided"),
        ("gutterfold", "none", 3, "Print one-sided", "Fold"),
    ],
)
def test_the_cover_says_how_to_print_this_layout(game, build, layout, back, pages, said, unsaid):
    whole = build(game(CARD, deck=f"back: {back}", top=TOP, files={"rules.md": "Play."}), "--layout", layout)["kit"]
    assert (len(whole), said in whole.text(1), unsaid in whole.text(1)) == (pages, True, False)
