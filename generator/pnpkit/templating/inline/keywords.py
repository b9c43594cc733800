"""Words that take a style wherever they occur, and their reminders."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from pnpkit.language import patterns
from pnpkit.language.locale import Locale
from pnpkit.model.symbols import ANY_NUMBER, NUMBER
from pnpkit.problems import Where
from pnpkit.sources.values import Fields, Scalar
from pnpkit.templating.inline.letters import is_in_word
from pnpkit.templating.markup import TOKEN, Span, SpanStyle, Stretch, cut_at, stretched, text_of

# The values of a text's `keywords` key.
REMINDED, PLAIN = "reminded", "plain"
# At either end of a form, this stands for any more letters.
ANY_LETTERS = "*"
# The number's name in a reminder's plural.
COUNT = "n"

_NOT_SHORTENED = "".join(rf"(?<!\b{re.escape(word)})" for word in ("e.g", "i.e", "vs", "Mr", "Mrs", "Dr", "St"))
_SENTENCE_END = re.compile(_NOT_SHORTENED + r"[.!?؟।]+[\"'”’»)]*(?=\s|\Z)|[。！？]+[」』）]*|(?=\n)|\Z")
_WIDE = "[\u3000-\u9fff\uff00-\uffef]"
# The rest of 1.5, 1,000, 1/2, 2-3 or X+1, without which a reminder would state another number.
_MORE_DIGITS = r"(?:[-–.,/+]\d{1,4})*"
_NUMBER = re.compile(rf"(?:\d{{1,4}}|(?<![A-Za-z])X(?![A-Za-z])){_MORE_DIGITS}")


class Keyword(Struct, frozen=True):
    """`forms` are what is looked for, and `source_forms` those of the game's own language.

    `id` is its key in game.yaml, and `name` prints in the glossary, beside its `text` or else its `reminder`.
    """

    id: Scalar
    name: Scalar
    forms: tuple[str, ...]
    source_forms: tuple[str, ...]
    look: Fields
    reminder: Scalar | None = None
    text: Scalar | None = None
    match_case: bool = False

    @property
    def takes_number(self) -> bool:
        return ANY_NUMBER in self.id or ANY_NUMBER in (self.reminder or "")


class Use(NamedTuple):
    keyword: Keyword
    start: int
    end: int
    number: str


class Keywords(Struct, frozen=True, dict=True):
    all: tuple[Keyword, ...]

    @cached_property
    def _forms(self) -> list[tuple[str, Keyword]]:
        """The longest first, so that `Wild Fire` wins over `Fire`."""
        forms = [(form, keyword) for keyword in self.all for form in keyword.forms]
        return sorted(forms, key=lambda pair: -len(pair[0]))

    @cached_property
    def _patterns(self) -> list[tuple[re.Pattern[str], str, Keyword]]:
        return [(re.compile(_form_pattern(form, keyword)), form, keyword) for form, keyword in self._forms]

    @cached_property
    def _any(self) -> re.Pattern[str]:
        return re.compile("|".join(pattern.pattern for pattern, _, _ in self._patterns))

    def uses(self, text: str) -> Iterator[Use]:
        if "\ufdd0" in text:
            text = TOKEN.sub(lambda token: "\ufdd0" * len(token[0]), text)
        at = free = 0
        while hit := self._any.search(text, at):
            at = hit.start() + 1
            if use := self._use_at(text, hit.start(), free):
                yield use
                at = free = use.end

    def _use_at(self, text: str, place: int, free: int) -> Use | None:
        for pattern, form, keyword in self._patterns:
            if not (match := pattern.match(text, place)):
                continue
            start, end = match.span()
            while form.startswith(ANY_LETTERS) and start > free and is_in_word(text[start - 1]):
                start -= 1
            while form.endswith(ANY_LETTERS) and is_in_word(text[end : end + 1]):
                end += 1
            if not _splits_word(text, start) and not _splits_word(text, end):
                number = _NUMBER.search(match[0]) if keyword.takes_number else None
                return Use(keyword, start, end, number[0] if number else "")
        return None

    def styled(self, spans: list[Span], styles: Mapping[str, SpanStyle]) -> list[Span]:
        """`styles` has each keyword's, by its id. A tag's style wins over it."""
        stretches = [Stretch(use.start, use.end, style=styles[use.keyword.id]) for use in self.uses(text_of(spans))]
        return [span for _, span in stretched(spans, stretches)] if stretches else spans

    def reminded(self, spans: list[Span], markup: Callable[[str, Where], list[Span]], locale: Locale) -> list[Span]:
        """Each reminder comes once, in brackets, after the sentence that first has its keyword."""
        text = text_of(spans)
        added: dict[int, list[Span]] = {}
        said: set[str] = set()
        for keyword, _, end, number in self.uses(text):
            if not keyword.reminder or keyword.id in said or (keyword.takes_number and not number):
                continue
            said.add(keyword.id)
            place = next(_SENTENCE_END.finditer(text, end)).end()
            words = with_number(keyword.reminder, number, locale)
            # The designer may have typed a reminder already.
            if not text[end:].lstrip(" .。").startswith(("(", "（")) and words not in text:
                added.setdefault(place, []).extend(_bracketed(markup(words, keyword.reminder.where)))
        if not added:
            return spans
        reminded = []
        for start, span in cut_at(spans, added):
            reminded += [span, *added.get(start + len(span.text), ())]
        return reminded


def with_number(text: str, number: str, locale: Locale) -> str:
    """A reminder, with the number in place of each # and with each plural in its right form."""
    parts = patterns.chosen(patterns.parse(text), {COUNT: number}, locale)
    filled = "".join(part if isinstance(part, str) else number for part in parts)
    return filled.replace(ANY_NUMBER, number) if number else filled


def _bracketed(spans: Sequence[Span]) -> list[Span]:
    where = spans[0].where if spans else Where()
    opening, closing = ("（", "）") if re.search(_WIDE, text_of(spans)) else (" (", ")")
    inside = [Span(opening, where), *spans, Span(closing, where)]
    return [span._replace(italic=not span.italic) for span in inside]


def _form_pattern(form: str, keyword: Keyword) -> str:
    """A number may be left out, as in "whenever you scry"."""
    words = form.strip(ANY_LETTERS)
    if keyword.takes_number and ANY_NUMBER not in words and not form.endswith(ANY_LETTERS):
        words += f" {ANY_NUMBER}"
    before, has_number, after = (part.strip() for part in words.partition(ANY_NUMBER))
    gap, number = "[ \u00a0]?", f"(?>(?:{NUMBER}){_MORE_DIGITS})(?![A-Za-z\\d])"
    first, last = (_letters(part, keyword) for part in (before, after))
    if not has_number:
        return first
    if before and after:
        return f"{first}{gap}{number}{gap}{last}"
    return f"{first}(?:{gap}{number})?" if before else f"(?:{number}{gap})?{last}"


def _letters(words: str, keyword: Keyword) -> str:
    spaced = "[ \u00a0]+".join(map(re.escape, words.split()))
    return spaced if keyword.match_case else f"(?i:{spaced})"


def _splits_word(text: str, place: int) -> bool:
    return place > 0 and is_in_word(text[place - 1]) and is_in_word(text[place : place + 1])
