"""Guess a legacy code page, by how much of the text reads as words of one language.

Statistical detectors need paragraphs, and a card list may hold three accented words.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple


class _Page(NamedTuple):
    """`common` holds the commonest letters of a script that is not Latin."""

    name: str
    languages: str
    common: str = ""


_WESTERN = "fr de es pt it nl da sv fi is ca"
# The earlier page wins a tie.
_PAGES = (
    _Page("cp1252", _WESTERN),
    _Page("cp1250", "pl cs sk hu ro hr sl"),
    _Page("cp1254", "tr"),
    _Page("cp1257", "lt lv et"),
    _Page("cp1251", "ru uk bg be sr mk", "оеаинтсрвлкмдпуі"),
    _Page("cp1253", "el", "αοιετσνηυρπκμςάέίό"),
    _Page("cp1255", "he", "יוהלארמבתשנםק"),
    _Page("cp1256", "ar fa", "اليمونرتبةعدهقس"),
    _Page("cp874", "th", "านรอกเงมยลวดทสตะ\u0e48\u0e49\u0e31\u0e35\u0e34"),
    _Page("cp1258", "vi"),
)
# Each double-byte page, and the codes of its punctuation and everyday characters.
_WIDE_PAGES = (
    ("cp949", ((0xA1A1, 0xA3FE), (0xB0A1, 0xC8FE))),
    ("cp932", ((0x8140, 0x8396), (0x889F, 0x9872))),
    ("gbk", ((0xA1A1, 0xA3FE), (0xB0A1, 0xD7F9))),
    ("cp950", ((0xA140, 0xA2FE), (0xA440, 0xC67E))),
)
# Excel's "CSV (Macintosh)" and "CSV (MS-DOS)": rare, so they must read better than every Windows page.
_RARE_PAGES = (_Page("mac_roman", _WESTERN), _Page("cp850", _WESTERN))

_SYMBOLS = "€£¥¢©®™°±×÷½¼¾²³§¶†‡•·№µ₪“”„«»‹›‘‚¿¡،؛؟"
_BREAKS = re.compile("[\0-@\\[-`{-\x7f’–—…\xa0\xad]")
_SURE_LEAD = 0.1


def guess(data: bytes) -> tuple[str, bool]:
    """The likeliest code page, and whether no other comes close."""
    sample = b"\n".join(islice(_foreign_runs(data), 300))
    scores: dict[str, tuple[float, str]] = {}
    for page in _PAGES:
        if text := _decoded(sample, page.name):
            scores.setdefault(text, (_score(text, page), page.name))
    for name, ranges in _WIDE_PAGES:
        if text := _decoded(sample, name):
            scores.setdefault(text, (_wide_score(text, name, ranges), name))
    ranked = [*sorted(scores.values(), key=lambda entry: -entry[0]), (0.0, "cp1252"), (0.0, "cp1252")]
    (best, name), (second, _) = ranked[:2]
    rare = [(_score(sample.decode(page.name), page), page.name) for page in _RARE_PAGES]
    if (other := max(rare))[0] > best + _SURE_LEAD:
        return other[1], False
    enough = name == "cp1252" or len({byte for byte in sample if byte > 0x7F}) > 4
    return name, enough and best > 0.9 and best - second > _SURE_LEAD


def _foreign_runs(data: bytes) -> Iterator[bytes]:
    """The stretches that hold a byte above ASCII. No double-byte character has a byte below 0x40."""
    high, run = re.compile(rb"[\x80-\xff]"), re.compile(rb"[\x40-\xff]{1,400}")
    at = 0
    while (found := high.search(data, at)) and (rest := run.match(data, found.start())):
        before = re.split(rb"[^A-Za-z]", data[max(at, found.start() - 20) : found.start()])[-1]
        yield before + rest[0]
        if len(rest[0]) == 400:
            return  # it may end inside a character
        at = rest.end()


def _decoded(sample: bytes, name: str) -> str:
    """Empty for bytes that the page lacks."""
    try:
        return unicodedata.normalize("NFC", codecs.getincrementaldecoder(name)().decode(sample))
    except UnicodeDecodeError:
        return ""


def _score(text: str, page: _Page) -> float:
    words = [word for word in _BREAKS.split(text) if not word.isascii()]
    if not words:
        return 1.0
    shaped = [letters for word in words if (letters := _letters(word, page)) is not None]
    alphabets = [_alphabet(language) for language in page.languages.split()]
    share = max(sum(map(alphabet.issuperset, shaped)) for alphabet in alphabets) / len(words)
    if page.name == "cp1252":  # names borrowed from several languages
        return max(share, 0.85 * sum(map(set().union(*alphabets).issuperset, shaped)) / len(words))
    if not page.common or not (letters := "".join(shaped)):
        return share
    return share * min(1.0, 0.4 + 0.8 * sum(letter in page.common for letter in letters) / len(letters))


def _letters(word: str, page: _Page) -> str | None:
    """A word's letters beyond ASCII, in lower case, or None if no word has this shape."""
    word = word.lstrip("“„«‹‘‚¿¡•").rstrip("”“»«›‘™®°²،؛؟")
    if len(word.strip(_SYMBOLS)) == 0 and len(word) < 3:
        return ""
    foreign = "".join(letter for letter in word if letter > "\x7f")
    if foreign and word[1:] != word[1:].lower() and word != word.upper():
        return None
    if page.common and 0 < len(foreign) < len(word):
        return None
    if page.languages == _WESTERN and re.search("[^\0-\x7f]{5}|^[^\0-\x7f]{3,}$", word):
        return None
    if re.search("[ךםןףץς].", word):  # these letters only end a word
        return None
    return foreign.replace("İ", "ı").lower()


def _alphabet(language: str) -> set[str]:
    import icu

    # The code pages have cedillas where Romanian has commas.
    return set(icu.LocaleData(language).getExemplarSet(0, 0)) | set("şţ" if language == "ro" else "")


def _wide_score(text: str, name: str, ranges: tuple[tuple[int, int], ...]) -> float:
    # An accented letter and the letter after it also make a double-byte character, alone inside a Latin word.
    runs = re.findall("[^\0-\x7f]{2,}|(?<![A-Za-z])[^\0-\x7f](?![A-Za-z])", text)
    codes = [int.from_bytes(letter.encode(name, "replace")) for letter in "".join(runs)]
    if name in ("gbk", "cp949"):
        codes = [code for code in codes if code & 0xFF > 0xA0]
    everyday = sum(low <= code <= high for code in codes for low, high in ranges)
    total = sum(letter > "\x7f" for letter in text)
    return everyday / total * (1.0 if total > 2 else 0.7) if total else 0.0
