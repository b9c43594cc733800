"""The language of a deck's words, and the emoji that they name in it."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from importlib.resources import files

_COMMON_WORDS = (
    ("en", "the you your of and to this each with may"),
    ("de", "der die das und ein eine einen du mit nicht ist von karte karten"),
    ("fr", "le les des une et vous du est votre au dans carte cartes"),
    ("es", "el los las una y del tu con por puedes carta cartas"),
    ("it", "il gli di una che della puoi per non carta"),
    ("pt", "o os um uma do da você não com seu sua carta cartas"),
    ("tr", "bir ve bu için ile kart"),
)
_SCRIPTS = (("ja", "[ぁ-ヿ]"), ("ko", "[가-힣]"), ("zh", "[一-鿿]"), ("ru", "[а-я]"), ("ar", "[ء-ي]"))
_LEAST_HITS = 2


def language_of(texts: Iterable[str]) -> str:
    """English, unless the letters or the commonest words show another."""
    text = " ".join(texts).lower()
    for code, letters in _SCRIPTS:
        if len(re.findall(letters, text)) * 10 > len(text):
            return code
    counts = Counter(re.findall(r"[^\W\d_]+", text))
    hits = {code: sum(counts[word] for word in common.split()) for code, common in _COMMON_WORDS}
    best = max(hits, key=hits.__getitem__)
    return best if hits[best] >= _LEAST_HITS else "en"


def emoji_by_word(language: str) -> dict[str, str]:
    """Each emoji whose name in this language is one word."""
    names = json.loads((files("emoji.unicode_codes") / f"emoji_{language}.json").read_bytes())
    return {word: text for text, name in names.items() if (word := name.strip(":").lower()).isalpha()}
