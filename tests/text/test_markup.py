import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnpkit.problems import NOWHERE
from pnpkit.templating.markup import spans_of

WORDS = st.text("abé1 .", min_size=1, max_size=8).map(lambda text: f"x{text}y")


def is_coin(name, before, after):
    return name == "coin"


def read(text):
    return [(span.icon or span.text, span.bold, span.italic) for span in spans_of(text, NOWHERE, is_coin)]


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("**a *b* c**", [("a ", True, False), ("b", True, True), (" c", True, False)]),
        ("2:coin::coin:", [("2", False, False), ("coin", False, False), ("coin", False, False)]),
        (r"\*a\* \:coin:", [("*a* :coin:", False, False)]),
        ("2*3*4", [("2*3*4", False, False)]),
        ("を**引く**。", [("を", False, False), ("引く", True, False), ("。", False, False)]),
    ],
)
def test_markup(text, spans):
    assert read(text) == spans


@given(st.text("ab *:_<>{}\n", max_size=40))
def test_nothing_but_stars_is_ever_dropped(text):
    assert "".join(part for part, _, _ in read(text)).replace("*", "") == text.replace("*", "")


@given(st.lists(st.tuples(WORDS, st.integers(0, 3)), min_size=1, max_size=5))
def test_each_phrase_gets_the_style_that_it_was_given(phrases):
    spans = read(" ".join("*" * stars + text + "*" * stars for text, stars in phrases))
    styled = [span for span in spans if span[1] or span[2]]
    assert styled == [(text, stars > 1, stars != 2) for text, stars in phrases if stars]
