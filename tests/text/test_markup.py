import pytest
from hypothesis import given
from hypothesis import strategies as st

from text.reading import marked, spans_of

WORDS = st.text("abé1 .", min_size=1, max_size=8).map(lambda text: f"x{text}y")


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("**a *b* c**", "b[a ]b,i[b]b[ c]"),
        ("***a** b*", "b,i[a]i[ b]"),
        ("*a **b***", "i[a ]b,i[b]"),
        ("2:coin::coin:", "2@coin@coin"),
        (r"\*a\* \:coin:", "*a* :coin:"),
        ("を**引く**。", "をb[引く]。"),
        ("**Stun**s a foe. Then **Stun** another.", "b[Stun]s a foe. Then b[Stun] another."),
        ("**Stun**s and un**do**", "b[Stun]s and unb[do]"),
        ("un**believ**able, *Stun*s", "unb[believ]able, i[Stun]s"),
        ("و**اسحب** بطاقة", "وb[اسحب] بطاقة"),
        ("**f**k you**", "b[f**k you]"),
        ("*(Flying.)* and **+1/+1**", "i[(Flying.)] and b[+1/+1]"),
        ("<b>a</b><STRONG>b</STRONG> <i>c</i> <em>d</em>", "b[ab] i[c] i[d]"),
        ("<u>a</u><s>b</s>x<sup>2</sup>H<sub>2</sub>", "underline[a]strike[b]xsup[2]Hsub[2]"),
        ("<fire>a **b** :coin:</fire>", "#ff0000[a ]b,#ff0000[b]#ff0000[ ]#ff0000[@coin]"),
        ("**<i>a</i>**", "b,i[a]"),
        ("<b>a<i>b</b>c</i>", "b[a]b,i[b]i[c]"),
        ("a<br>b <BR /> c<br/>\nd", "a\nb\nc\nd"),
        ("<p>a</p>\n <p> b </p>c", "a\nb\nc"),
        (r"a\nb\\nc", "a\nb\\nc"),
        ("&amp; &lt;b&gt;a&lt;/b&gt; &#9733;&#x2605; &ast;a&ast; &amp;lt;", "& <b>a</b> ★★ *a* &lt;"),
    ],
)
def test_markup(text, read):
    assert marked(spans_of(text)) == read


@pytest.mark.parametrize(
    "text",
    [
        *("2*3*4", "2**3**4", "a*b*c", "*/*", "*/1+*", "*+1/*+1", "*-*", "(*) one and (*) two", "[**] or [**]"),
        *("It is */*+1, or 5* in all", "*+1/*+1 at level 3*", "It is 2/*. Pay 3*."),
        *("f**k this s**t", "Draw 2*. Discard 1*.", "* one\n* two", "****", "***a*", "**a", '"*" or "*"'),
        *("<b>open", "shut</b>", "<x>unknown</x>", "a < b > c", "<red>no palette colour</red>", '<b class="x">a</b>'),
        *("R&D; &nosuch; &amp &#0; &#xFDD0; &#99999999;", r"a\b"),
    ],
)
def test_what_is_not_clearly_markup_prints_as_typed(text):
    assert marked(spans_of(text)) == text


def test_the_levels_of_markup():
    text = r"**a** <b>b</b>\n:coin:"
    assert marked(spans_of(text, "basic")) == r"b[a] <b>b</b>\n@coin"
    assert marked(spans_of(text, "none")) == text


@given(st.text("ab *:_<>{}/(\n", max_size=40))
def test_nothing_but_stars_is_ever_dropped(text):
    printed = "".join(span.text for span in spans_of(text, "basic"))
    assert printed.replace("*", "") == text.replace("*", "")


@given(st.lists(st.sampled_from(["<b>", "</b>", "<u>", "</u>", "<p>", "</p>", "*", "**", "&amp;", "7", "8", " "])))
def test_tags_never_drop_or_reorder_text(pieces):
    printed = "".join(span.text for span in spans_of("".join(pieces)))
    assert list(filter(str.isdigit, printed)) == list(filter(str.isdigit, pieces))


@given(st.lists(st.tuples(WORDS, st.integers(0, 3)), min_size=1, max_size=5))
def test_each_phrase_gets_the_style_that_it_was_given(phrases):
    spans = spans_of(" ".join("*" * stars + text + "*" * stars for text, stars in phrases))
    styled = [(span.text, span.bold, span.italic) for span in spans if span.bold or span.italic]
    assert styled == [(text, stars > 1, stars != 2) for text, stars in phrases if stars]


TEXT = '- {text: "{{ text }}", inset: 5}'
TAGGED = "name,text\nOwl,<b>Hoot</b> &amp; fly\nBat,<i>Flap</i>\n"


def test_one_note_says_that_a_decks_html_was_read(game, problems):
    [note] = problems(game(TEXT, TAGGED))
    assert (note["severity"], note["code"], note["line"]) == ("note", "markup", 2)


@pytest.mark.parametrize(
    ("template", "deck", "words"),
    [
        (TEXT, "markup: all", "Hoot & fly"),
        (TEXT.replace("inset", "markup: none, inset"), "", "<b>Hoot</b> &amp; fly"),
        (TEXT.replace("{{", "**Do:** {{"), "markup: none", "Do: <b>Hoot</b> &amp; fly"),
    ],
)
def test_a_deck_or_a_text_can_say_what_is_markup(game, build, template, deck, words):
    assert build(game(template, TAGGED, deck)).words(id="owl") == words


def test_a_faulty_style_counts_only_where_it_is_used(game, problems):
    template = f"styles:\n  fire: {{colour: rde}}\nelements:\n  {TEXT}"
    assert problems(game(template, "text\nplain\n")) == []
    [problem] = problems(game(template, "text\n<fire>hot</fire>\n"))
    assert (problem["code"], problem["line"]) == ("template", 2)


def test_a_styled_word_is_proofread(game, problems):
    top = "palette: {pale: lightyellow}"
    assert [each["code"] for each in problems(game(TEXT, "text\na <pale>faint</pale> word\n", top=top))] == ["contrast"]


@pytest.mark.parametrize("label", ["Hint: {{ text }}", "{{ name }} {{ text }}"])
def test_arabic_after_a_latin_label_runs_right_to_left(game, build, label):
    kit = build(game(TEXT.replace("{{ text }}", label), 'name,text\nOwl,"أين K الكبير؟"\n'))
    left = {letter: x for letter, x, *_ in kit.letters(id="owl")}
    assert left["؟"] < left["K"] < left["أ"]


@pytest.mark.parametrize(
    ("typed", "is_rtl"),
    [
        ("[Action] خذ بطاقة", True),
        ("VP 3 - خذ بطاقة واحدة", True),
        ("Hint: خذ بطاقة (Take it before you draw)", True),
        ("Peace - خذ بطاقة", False),
    ],
)
def test_a_label_may_end_in_a_bracket_or_a_dash(game, build, typed, is_rtl):
    left = {letter: x for letter, x, *_ in build(game(TEXT, f"name,text\nOwl,{typed}\n")).letters(id="owl")}
    assert (left["خ"] < left[typed.lstrip("[")[0]]) == is_rtl


def test_a_lone_file_gets_advice_on_html_that_it_can_follow(tmp_path, problems):
    (tmp_path / "lone.csv").write_text("name,text\nOwl,<b>Fly</b>\n")
    assert "&lt;" in problems("lone.csv")[0]["hint"]
    (tmp_path / "lone.csv").write_text("name,text\nOwl,Say &lt;b>\n")
    assert all(problem["severity"] == "note" for problem in problems("lone.csv"))


@pytest.mark.parametrize(
    ("change", "printed"),
    [("upper", "BURN É×2 NOW <ALL>"), ("lower", "burn é×2 now <all>"), ("title", "Burn É×2 Now <All>")],
)
def test_a_change_of_case_leaves_markup_working(game, build, change, printed):
    cards = "name,text\nOwl,<fire>burn</fire> &eacute;&times;2\\nnow <all> :coin: [go] {R}\n"
    top = "palette: {fire: firebrick}\nsymbols: {'[go]': bolt, '{R}': drop}"
    folder = game(TEXT.replace("{{ text }}", f"{{{{ text | {change} }}}}"), cards, deck="markup: all", top=top)
    assert build(folder).words(id="owl") == printed
