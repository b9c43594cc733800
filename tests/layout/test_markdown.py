"""What designers type in Markdown prints as they meant it, or is reported."""

import polib
import pytest
from PIL import Image

CARD = "[{text: '{{ name }}', inset: 5}]"
TOP = "title: Moths\nrules: rules.md\nvalues: {hand: 2, site: 'https://example.org/m'}"


@pytest.fixture
def rules(game, build, tmp_path):
    def built(text, expected=()):
        folder = game(CARD, top=TOP, files={"rules.md": text})
        Image.new("RGB", (1200, 600), "blue").save(tmp_path / folder / "blue sea.png")
        return build(folder, expected=expected)["rules"]

    return built


def body(pdf):
    return pdf.text().replace("\u00a0", " ").removeprefix("Moths 1 ")


def box_of(pdf, letter):
    return next(box for found, *box in pdf.letters() if found == letter)


def blue_box(pdf):
    red, _, blue = pdf.image().split()
    mask = Image.composite(blue, Image.new("L", blue.size), red.point(lambda level: 255 * (level < 9)))
    return [side / 4 for side in mask.point(lambda level: 255 * (level > 245)).getbbox()]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Score 2*3*4, or */*. **Stun**s", "Score 2*3*4, or */*. Stuns"),
        (r"# A \*star\* &lt;b>x&lt;/b>", "A *star* <b>x</b>"),
        ("~~Old~~ <u>new</u><br>line", "Old new line"),
        (r"A \*star\*, `**code**`, &times; &amp;lt; and a\_b.", "A *star*, **code**, × &lt; and a_b."),
        ("_One_ __two__ ___three___ snake_case_name (___) (___)", "One two three snake_case_name (___) (___)"),
        ("Name | Cost\n--- | ---\nOwl | {{ values.hand | int }}\n- | 3", "Name Cost Owl 2 - 3"),
        ("Name | Cost\n--- | ---\nBirds\nOwl | 2", "Name Cost Birds Owl 2"),
        ("1000. Go north.", "1000. Go north."),
        ("| | |\n|-|-|\n| Owl | 2 |\n<!-- later -->\n| Bat | 3 |", "Owl 2 Bat 3"),
        ("> | A | B |\n> |-|-|\n> | 1 | 2 |", "A B 1 2"),
        ("|A|B|\n|-|-|\n{% for n in [1, 2] %}| {{ n }} | x |\n{% endfor %}", "A B 1 x 2 x"),
        ("## Setup {#setup}\n\nDeal.\n\n## Buying {#buy .wide}\n\nPay. {# not this #}", "Setup Deal. Buying Pay."),
        ("## 1. Deal\n\nSee [](#1-deal).", "1. Deal See 1. Deal (page 1)."),
        ("## Setup ##\n\n##Play\n\nEnd {#end}\n---", "Setup Play End"),
        ("---\ntitle: Moths\ntags:\n  - a\n---\nDeal.", "Deal."),
        ("A[^b] c[^a][^b]\n\n[^a]: Ant\n    hill.\n[^b]: Bee.", "A¹ c² ¹ ¹ Bee. ² Ant hill."),
        ("Deal^[face down].", "Deal (face down)."),
        ("See [the site][s].\n\n[s]: https://example.org 'Home'", "See the site (https://example.org)."),
        ("[Action]: Draw.\n\nDeal [Fire](2).", "[Action]: Draw. Deal [Fire](2)."),
        ("[Us]({{ values.site }}), [a@b.org](mailto:a@b.org)", "Us (https://example.org/m), a@b.org"),
        ("<https://example.org/a_b_c>", "https://example.org/a_b_c"),
        ("- [ ] Cut\n- [x] Fold", "☐ Cut ☑ Fold"),
        ("• Cut\n• Fold", "• Cut • Fold"),
        ("Trick\n: One card each.", "Trick One card each."),
        ("> ### Tip\n> 1. Cut\n> 2. Fold", "Tip 1. Cut 2. Fold"),
        ("> [!WARNING]\n> Sharp.\n\n::: tip Go on\nFold.\n:::", "Warning Sharp. Go on Fold."),
        ("```\n**a** <!-- b --> [c](d.e)\n```", "**a** <!-- b --> [c](d.e)"),
        ("```one line```", "one line"),
        (
            '<div align="center">\n<h2>Play</h2>\n<p>See <a href="https://x.org">us</a></p>\n</div>',
            "Play See us (https://x.org)",
        ),
        (
            "<details><summary>More</summary>\n\n<ol>\n<li>Cut</li>\n<li>Fold</li>\n</ol>\n</details>",
            "More 1. Cut 2. Fold",
        ),
        ("<table>\n<tr><th>A</th><th>B</th></tr>\n<tr><td>1</td><td>2</td></tr>\n</table>", "A B 1 2"),
    ],
)
def test_it_prints_as_it_was_meant(rules, typed, printed):
    assert body(rules(typed)) == printed


@pytest.mark.parametrize(
    ("typed", "code", "said"),
    [
        ("| A | B |\n|---|\n| 1 | 2 |", "markdown", "not read as a table"),
        ("A **bold claim", "markdown", "**bold"),
        ("Pay $2 \\times 3$.", "markdown", "\\times"),
        ("A <!-- note", "markdown", "<!--"),
        ("[map](the map.pdf)", "markdown", "[map]"),
        ("```Example of play\nDeal.\n```", "markdown", "does not print"),
        ("![](blue%20sea.png){height=3}", "markdown", "height=3"),
        ("![](blue%20sea.png){width=200mm}", "markdown", "200 mm"),
        ("![](blue%20sea.png){width=wide}", "value", "not a length"),
        ("![](lost.png)", "missing-file", "lost.png"),
        ("Deal.[^x]", "reference", "no footnote [^x]"),
        ("[^x]: Lost.", "reference", "nothing refers"),
        ("See [this](#setpu).", "reference", "#setpu"),
    ],
)
def test_what_would_not_is_reported_at_its_line(game, problems, tmp_path, typed, code, said):
    folder = game(CARD, top=TOP, files={"rules.md": "## Setup\n<!-- a\nb -->\n\n" + typed})
    Image.new("RGB", (1200, 600)).save(tmp_path / folder / "blue sea.png")
    [problem] = problems(folder)
    assert (problem["code"], problem["line"]) == (code, 5)
    assert said in problem["message"]


def test_underscores_and_stars_give_the_same_emphasis(rules):
    stars = rules("*One* **two** **a *b* c** [d](#top)").image()
    assert rules("_One_ __two__ **a _b_ c** d").image() == stars
    assert rules("One two a b c d").image() != stars


def test_a_quotes_paragraphs_stay_apart(rules):
    pdf = rules("> Q\n>\n> Z")
    assert box_of(pdf, "Z")[1] > box_of(pdf, "Q")[3]


def test_a_quote_longer_than_a_column_loses_nothing(rules):
    assert rules("> " + "Moths fly far. " * 400).text().count("fly") == 400


def test_a_diagram_keeps_its_columns(rules):
    pdf = rules("```\nWWWW  Q\ni.    Z\n```")
    assert sum(box_of(pdf, "Q")[::2]) / 2 == pytest.approx(sum(box_of(pdf, "Z")[::2]) / 2, abs=0.2)


@pytest.mark.parametrize(
    ("typed", "width"),
    [
        ('![](<blue sea.png> "A title")', 86),
        ("![](blue%20sea.png){width=50%}", 43),
        ("[![][sea]](https://x.org){width=3cm}\n\n[sea]: blue%20sea.png", 30),
        ('<p align="center"><img src="blue sea.png" width="96"></p>', 25.4),
        ("![](blue%20sea.png){width=20} ![](blue%20sea.png){width=30}", 20 + 3 + 30),
    ],
)
def test_a_figure_is_as_wide_as_it_was_asked_to_be(rules, typed, width):
    # A column of A4 is (210 - 2 × 15 - 8) / 2 = 86 mm wide.
    left, _, right, _ = blue_box(rules(typed))
    assert (right - left, (left + right) / 2) == pytest.approx((width, 15 + 43), abs=0.6)


def test_a_picture_in_a_sentence_is_as_tall_as_the_letters(rules):
    _, top, _, bottom = blue_box(rules("Pay ![sea](blue%20sea.png) now.", expected=["markdown"]))
    assert 2 < bottom - top < 5


def test_a_footnote_is_at_the_foot_of_its_own_page(rules):
    pdf = rules("Fly.\n\n" * 100 + "Land.[^1]\n\n" + "Fly.\n\n" * 130 + "[^1]: Quietly.")
    assert ["Land.¹" in pdf.text(page) and "Quietly." in pdf.text(page) for page in (1, 2, 3)] == [False, True, False]
    [top] = [box[1] for letter, *box in pdf.letters(2) if letter == "Q"]
    assert 297 - 18 - 5 < top < 297 - 18
    assert all(bottom < top for letter, left, _, _, bottom in pdf.letters(2) if letter == "F" and left < 100)


def test_messages_are_the_paragraphs_as_they_were_typed(game, run, tmp_path):
    typed = "## 1. Set-up {#a}\n\nWho is\n#1 wins.\n\n- |x| is 2.\n"
    typed += "- Draw **{{ values.hand }}**,\n  and [see](#a).[^1]\n\nA b | C d\n-|-\n\n[^1]: Or `not`."
    assert run("translate", game(CARD, top=TOP, files={"rules.md": typed}), "de").exit_code == 0
    entries = polib.pofile(str(tmp_path / "g/locales/de.po"))
    messages = [entry.msgid for entry in entries if entry.msgctxt == "rules"]
    assert messages == [
        "Set-up",
        "Who is",
        "#1 wins.",
        "|x| is 2.",
        "Draw **{hand}**, and [see](#a).[^1]",
        "A b",
        "C d",
        "Or `not`.",
    ]


def test_a_long_list_number_keeps_its_size(rules):
    pdf = rules("9. Go.\n\nThen\n\n1009. Run.")
    heights = [abs(bottom - top) for letter, _, top, _, bottom in pdf.letters() if letter == "9"]
    assert heights[1] == pytest.approx(heights[0], abs=0.05)


def test_a_list_whose_numbers_jump_is_reported(rules):
    assert body(rules("3. Go.\n7. Run.", expected=["markdown"])) == "3. Go. 4. Run."
    assert body(rules("1. Go.\n1. Run.")) == "1. Go. 2. Run."
    assert body(rules("1. Go.\n{% if false %}\n2. Wait.\n{% endif %}\n3. Run.")) == "1. Go. 2. Run."


def test_a_number_in_braces_in_mid_sentence_is_no_anchor(rules):
    assert body(rules("Take card {#1} first.", expected=["markdown"])) == "Take card {#1} first."


def test_html_that_is_not_read_is_reported(rules):
    assert body(rules("Pay <del>3</del> 2.", expected=["markdown"])) == "Pay <del>3</del> 2."
