"""Shape the pieces of text between line breaks, each once."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, TypeAlias

import icu
import uharfbuzz as hb
from msgspec import Struct

from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Glyph, Word
from pnpkit.drawing.typeface import Typeface
from pnpkit.language.locale import Locale
from pnpkit.templating.markup import Edging, Pip
from pnpkit.text.families import Family
from pnpkit.text.fonts import Fonts

SOFT_HYPHEN = "\u00ad"

_SPACES = " \u3000"
_JOINED_SCRIPTS = frozenset(("Arab", "Syrc", "Deva", "Beng", "Guru", "Mong", "Nkoo", "Thai"))
_NO_SCRIPT = ("Zyyy", "Zinh", "Zzzz")
# Latin fonts have these too, but narrow and low.
_SHARED_PUNCTUATION = "“”‘’…—·"
_A_HAN_LETTER = "中"
_GLYPH_ID, _ADVANCE, _ACROSS, _UP = map(attrgetter, ("codepoint", "x_advance", "x_offset", "y_offset"))


class Finish(NamedTuple):
    """How some words differ from their text, once they are shaped. `rise` is in the text's em."""

    scale: float = 1
    rise: float = 0
    colour: Colour | None = None
    outline: Edging | None = None
    underline: bool | None = None
    strike: bool | None = None


class InlineIcon(NamedTuple):
    """An icon's or a symbol's place in a line. `width` is in the text's em. `label` is its pip's, shaped."""

    name: str
    width: float
    level: int
    finish: Finish = Finish()
    pip: Pip | None = None
    label: tuple[Word, ...] = ()


class Finished(NamedTuple):
    """A word that has a finish. `width` is in the text's em."""

    word: Word
    width: float
    level: int
    finish: Finish


Piece: TypeAlias = Word | Finished | InlineIcon


class Chunk(Struct, eq=False):
    """Text that can't be broken. It prints as `words` before more text, and as `last` at the end of a line.

    `width` and `last_width` are theirs, in em. `notes` holds ("missing", character), ("system", family) and
    ("leading", least), and is empty for most text.
    """

    words: tuple[Piece, ...]
    width: float
    last: tuple[Piece, ...]
    last_width: float
    notes: tuple[tuple[str, str], ...] = ()


class Cut(NamedTuple):
    """All besides its family that decides the shapes of text. `is_han` gives punctuation the font of Han letters."""

    weight: float
    italic: bool
    spacing: float
    level: int
    small_caps: bool
    is_han: bool


class Shaper(dict[str, Chunk]):
    """A cache from text to its chunk."""

    def __init__(self, fonts: Fonts, locale: Locale, family: Family, cut: Cut) -> None:
        weight, italic, spacing, level, small_caps, self._is_han = cut
        self._fonts, self._locale, self._family = fonts, locale, family
        self._weight, self._italic, self._spacing, self._level = weight, italic, spacing, level
        self.face = fonts.face(family, weight, italic)
        self._ascii = frozenset(filter(self.face.has, map(chr, range(32, 127))))
        self._choices: dict[str, tuple[Family, Typeface] | None] = {}
        self._pending = fonts.fallbacks(family)
        self._tried: list[tuple[Family, Typeface]] = []
        # Words share their glyphs, which takes less memory, and less time to send from a worker.
        self._glyphs: dict[Glyph, Glyph] = {}
        self._scripts: dict[str, str] = {}
        self._graphemes = icu.BreakIterator.createCharacterInstance(locale.icu)
        self._buffer = hb.Buffer()
        self._buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
        self._direction = "rtl" if level % 2 else "ltr"
        # Ligatures would keep their letters together when the others are spaced out.
        self._features = {"lnum": True, "liga": not spacing}
        if small_caps:
            self._features |= {"smcp": True, "liga": False}

    def __missing__(self, text: str) -> Chunk:
        core = text.rstrip(_SPACES)
        if core and core != text:
            bare, space = self[core], self[text[len(core) :]]
            chunk = Chunk(bare.words + space.words, bare.width + space.width, bare.last, bare.last_width, bare.notes)
        elif text.endswith(SOFT_HYPHEN):
            whole, broken = self[text[:-1]], self[text[:-1] + "-"]
            chunk = Chunk(whole.words, whole.width, broken.words, broken.width, broken.notes)
        else:
            words, notes = self._shaped(text)
            width = words[0].width if len(words) == 1 else sum([word.width for word in words])
            chunk = Chunk(words, width, words, width, notes) if core else Chunk(words, width, (), 0, notes)
        self[text] = chunk
        return chunk

    def within(self, before: str, text: str, after: str) -> Chunk:
        """Part of a word, whose letters join those that stand before and after it in another style."""
        core = text.rstrip(_SPACES)
        words, notes = self._shaped(core, before, after)
        width, space = sum(word.width for word in words), self[text[len(core) :]]
        return Chunk(words + space.words, width + space.width, words, width, notes)

    def _shaped(
        self, text: str, before: str = "", after: str = ""
    ) -> tuple[tuple[Word, ...], tuple[tuple[str, str], ...]]:
        if self._ascii.issuperset(text) and not self._family.from_system:
            return ((self._word(text, self.face, "Latn"),) if text else ()), ()
        words, notes = [], []
        runs = list(self._runs(text))
        for index, (part, script, choice) in enumerate(runs):
            family, face = choice or (self._family, self.face)
            word = self._word(part, face, script, "" if index else before, "" if index + 1 < len(runs) else after)
            words.append(word)
            if choice is None:
                notes += [("missing", letter) for letter in part if self._choice(letter) is None] or [
                    ("missing", part[0])
                ]
            else:
                notes += [("missing", glyph[1][:1] or part[0]) for glyph in word.glyphs if glyph[0] == 0]
            if family.from_system:
                notes.append(("system", family.name))
            if family.leading:
                notes.append(("leading", str(family.leading)))
        return tuple(words), tuple(dict.fromkeys(notes))

    def _runs(self, text: str) -> Iterator[tuple[str, str, tuple[Family, Typeface] | None]]:
        """Cut text where its script or font changes. A word's letters all come from one font where they can."""
        if plain := self._plain_runs(text):
            yield from plain
            return
        self._graphemes.setText(text)
        ends = code_points(text, list(self._graphemes))
        clusters = [text[start:end] for start, end in zip([0, *ends], ends, strict=False)]
        scripts = [self._script(cluster[0]) for cluster in clusters]
        current = next(filter(None, scripts), "")
        placed = [
            (current := script or current, script, cluster) for script, cluster in zip(scripts, clusters, strict=True)
        ]
        for script, group in groupby(placed, key=lambda item: item[0]):
            run = list(group)
            letters = "".join(cluster for _, own, cluster in run if own)
            whole = self._choice(letters) if letters else None
            choices = [((whole if own else None) or self._choice_alone(cluster), cluster) for _, own, cluster in run]
            for choice, same in groupby(choices, key=lambda item: item[0]):
                yield "".join(cluster for _, cluster in same), script, choice

    def _plain_runs(self, text: str) -> list[tuple[str, str, tuple[Family, Typeface] | None]]:
        """Nothing, unless the text is only letters, or only of one script. Then its clusters need not be found."""
        parts = [("".join(letters), script) for script, letters in groupby(text, self._script)]
        if not all(script for _, script in parts) or (len(parts) > 1 and not text.isalpha()):
            return []
        runs = [(letters, script, self._choice(letters)) for letters, script in parts]
        return runs if all(choice for _, _, choice in runs) else []

    def _script(self, letter: str) -> str:
        if letter not in self._scripts:
            name = icu.Script.getScript(ord(letter)).getShortName()
            self._scripts[letter] = "" if name in _NO_SCRIPT else name
        return self._scripts[letter]

    def _choice_alone(self, cluster: str) -> tuple[Family, Typeface] | None:
        is_wide = self._is_han and (cluster in _SHARED_PUNCTUATION or unicodedata.east_asian_width(cluster[0]) in "WF")
        is_punctuation = is_wide and unicodedata.category(cluster[0]).startswith("P")
        return (self._choice(_A_HAN_LETTER + cluster) if is_punctuation else None) or self._choice(cluster)

    def _choice(self, text: str) -> tuple[Family, Typeface] | None:
        """The first family that has it all. That is the first for each of its letters, if those agree."""
        if text not in self._choices:
            first = self._choice(text[0]) if len(text) > 1 and unicodedata.is_normalized("NFC", text) else None
            is_shared = first and all(self._choice(letter) is first for letter in text)
            self._choices[text] = first if is_shared else self._searched(text)
        return self._choices[text]

    def _searched(self, text: str) -> tuple[Family, Typeface] | None:
        forms = [_inked(form) for form in {text, unicodedata.normalize("NFC", text)}]
        for candidate in self._candidates():
            for form in forms:
                if all(map(candidate[1].has, form)):
                    return candidate
        return None

    def _candidates(self) -> Iterator[tuple[Family, Typeface]]:
        yield from self._tried
        for family in self._pending:
            weight = self._weight if family is self._family else max(self._weight, self._family.boldness)
            self._tried.append((family, self._fonts.face(family, weight, self._italic)))
            yield self._tried[-1]

    def _word(self, text: str, face: Typeface, script: str, before: str = "", after: str = "") -> Word:
        self._fonts.in_use.add(face)
        buffer = self._buffer
        buffer.clear_contents()
        if text.isascii():
            buffer.add_str(text)
        else:
            buffer.add_codepoints(list(map(ord, before + text + after)), len(before), len(text))
        buffer.direction, buffer.script, buffer.language = self._direction, script or "Zyyy", self._locale.code
        hb.shape(face.font, buffer, self._features)
        if not (infos := buffer.glyph_infos):
            return Word(face, (), 0, self._level, "")
        texts: Sequence[str] = text
        if len(infos) != len(text) or self._level or not text.isascii():
            skipped = 0 if text.isascii() else len(before)
            texts = _cluster_texts(text, [info.cluster - skipped for info in infos])
        ids, places = list(map(_GLYPH_ID, infos)), buffer.glyph_positions
        advances = list(map(_ADVANCE, places))
        if self._spacing and script not in _JOINED_SCRIPTS:
            spacing = round(self._spacing * face.units)
            advances = [advance + spacing if advance else 0 for advance in advances]
        glyphs = list(zip(ids, texts, advances, map(_ACROSS, places), map(_UP, places), strict=True))
        width = sum(advances)
        key = f"{face.key}{''.join(map(chr, ids))}{width}"
        return Word(face, tuple(map(self._glyphs.setdefault, glyphs, glyphs)), width / face.units, self._level, key)


def _cluster_texts(text: str, starts: Sequence[int]) -> list[str]:
    bounds = sorted(set(starts))
    left = {start: text[start:end] for start, end in zip(bounds, [*bounds[1:], len(text)], strict=False)}
    return [left.pop(start, "") for start in starts]


def _inked(text: str) -> str:
    """The characters that need a glyph. HarfBuzz hides joiners and their like, and makes up unusual spaces."""
    ignorable = icu.UProperty.DEFAULT_IGNORABLE_CODE_POINT
    kept = (letter for letter in text if not icu.Char.hasBinaryProperty(ord(letter), ignorable))
    return "".join(" " if unicodedata.category(letter) == "Zs" else letter for letter in kept)


def code_points(text: str, offsets: list[int]) -> list[int]:
    """ICU counts UTF-16 units, where Python counts characters."""
    if not offsets or offsets[-1] == len(text):
        return offsets
    index, units = {0: 0}, 0
    for count, letter in enumerate(text, 1):
        units += 2 if letter > "\uffff" else 1
        index[units] = count
    return [index[offset] for offset in offsets]
