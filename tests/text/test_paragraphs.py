"""The quick ways to cut a paragraph give what the thorough way gives."""

from itertools import accumulate

from hypothesis import given
from hypothesis import strategies as st

from pnpkit.language.locale import Locale
from pnpkit.model.load import bare_game
from pnpkit.problems import NOWHERE
from pnpkit.templating.markup import Span
from pnpkit.text.fonts import Fonts
from pnpkit.text.paragraphs import Breaker
from pnpkit.text.styled import Font, Shapers

LOADED, LOCALE = bare_game(), Locale("en")
FONTS = Fonts(LOADED.game, LOADED.folder, LOCALE, [])
BREAKER = Breaker(Shapers(FONTS, LOCALE, lambda name: 1), LOCALE)
WORDS = st.from_regex(r"[a1][aB1']{0,3}[.,!?:;-]? ", fullmatch=True)


@given(st.lists(st.lists(WORDS, min_size=1, max_size=5).map("".join), min_size=1, max_size=3), st.booleans())
def test_lines_may_break_only_where_icu_says(texts, is_cut_mid_word):
    spans = [Span(text[:-1] if is_cut_mid_word else text, bold=bool(n % 2)) for n, text in enumerate(texts)]
    [paragraph] = BREAKER.paragraphs(spans, Font(FONTS.family("body", NOWHERE)))
    chunks = ["".join(glyph[1] for word in chunk.words for glyph in word.glyphs) for chunk in paragraph.chunks]
    assert "".join(chunks) == "".join(span.text for span in spans)
    assert list(accumulate(map(len, chunks))) == BREAKER.breaks("".join(chunks))
