"""Where a word ends."""

import unicodedata

# Thai, Lao, Myanmar, Khmer, kana and Han have no spaces between words, and Korean none before its particles.
_UNSPACED = (
    ("\u0e00", "\u0eff"),
    ("\u1000", "\u109f"),
    ("\u1780", "\u17ff"),
    ("\u3040", "\u30ff"),
    ("\u3400", "\u9fff"),
    ("\uac00", "\ud7af"),
)


def is_in_word(letter: str) -> bool:
    """Whether a word goes on through this character. The empty text, past either end of a text, is not."""
    if letter.isascii():
        return letter.isalnum() or letter == "_"
    if any(first <= letter <= last for first, last in _UNSPACED):
        return False
    return letter.isalnum() or unicodedata.category(letter).startswith("M")
