"""A template's text: translated, filled in with values, and read as markup."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import BuiltinFunctionType, FunctionType
from typing import Any

from pnpkit import installed
from pnpkit.language import patterns
from pnpkit.language.translator import LAYOUT, OWN, Translator
from pnpkit.model.game import NAME_FIELDS
from pnpkit.problems import GameError, Problem, Where, refusal
from pnpkit.sources.values import Scalar, where_of
from pnpkit.templating.expressions import braces
from pnpkit.templating.expressions.braces import STATEMENT
from pnpkit.templating.expressions.engine import Engine, Expression, Names
from pnpkit.templating.expressions.values import printed
from pnpkit.templating.inline.keywords import PLAIN, REMINDED
from pnpkit.templating.inline.marker import Marker, Voice, has_markup
from pnpkit.templating.markup import RIGHT_TO_LEFT, TOKEN, Span, nested
from pnpkit.templating.sentences import PLURAL, Sentence, Sentences, printable, slot_name
from pnpkit.templating.type_keys import CONTINUED

__all__ = ["TOKEN", "Markup", "Phrases", "Sentence", "context_of", "filled"]

Markup = Callable[[str, Where], list[Span]]

# These hold their own space, so the one between two sentences of a template would be a second.
_WIDE_STOPS = ("。", "！", "？")
_BINDING = re.compile(r"\{%-?\s*(?:for|set)\s+(.*?)(?:\sin\s|=)")
_VALUE = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
# What the built-in templates print in a card's head.
_TITLE_PARTS = ("heading", "headline", "subtitle")
_USUAL = Voice()


class Phrases(Sentences):
    def __init__(self, engine: Engine, translator: Translator, marker: Marker) -> None:
        super().__init__(engine, translator)
        self._marker = marker
        self._number = translator.locale.number

    def markup(self, text: str, where: Where) -> list[Span]:
        """A text's stars, tags, icons, symbols and keywords, as spans."""
        return self._marker.with_keywords(self._marker.written(text, where, _USUAL, {}))

    def phrase(self, source: Scalar, context: str, voice: Voice, keywords: str) -> Expression[list[Span]]:
        """A template's text. `keywords` is its key of that name, if it has one."""
        marker = self._marker
        bare = self._bare_phrase(source, context, voice)
        if not marker.keywords or keywords == PLAIN:
            return bare
        # A card's name needs no reminder, and text that goes on from the front has had its reminders.
        printed_names = {slot_name(code, {}) for code in _VALUE.findall(source)}
        is_exempt = bool(printed_names) and printed_names <= {*NAME_FIELDS, CONTINUED, *_TITLE_PARTS}
        if is_exempt and context == OWN:  # the head has its own colours, on which a keyword's may not show
            return bare

        def speak(names: Names) -> list[Span]:
            spans = bare.run(names)
            if not has_markup(voice, names):
                return spans
            spans = marker.with_keywords(spans)
            is_reminded = keywords == REMINDED or (not keywords and not is_exempt and "card" in names)
            return marker.with_reminders(spans, voice, names) if is_reminded else spans

        return Expression(speak, bare.names)

    def _bare_phrase(self, source: Scalar, context: str, voice: Voice) -> Expression[list[Span]]:
        where = source.where
        if (code := braces.alone(source)) is not None and not PLURAL.fullmatch(code):
            only = self._engine.expression(self._translated(printable(code, where), where, context), where)
            return Expression(lambda names: self._value(only.run(names), where, voice, names), only.names)
        if not STATEMENT.search(source):
            sentence = self.sentence(source.strip(), where, context)
            slots = [self._engine.expression(text, where) for text in sentence.expressions]
            return Expression.using(
                slots, lambda names: self._spoken(sentence, [slot.run(names) for slot in slots], None, voice, names)
            )
        sentences: list[Sentence] = []
        script = self.script(self.skeleton(source.strip(), where, context, sentences), sentences, where, None, voice)

        def speak(names: Names) -> list[Span]:
            text, said = script(names)
            return filled(text.strip(), said, where)

        return Expression(speak, script.names)

    def _value(self, value: Any, where: Where, voice: Voice, names: Names) -> list[Span]:
        """A value's own spans. They point to where it was written, or else to `where`."""
        if isinstance(value, FunctionType | BuiltinFunctionType):
            raise refusal("template", where, "this is a function, and not text", "use a filter, as in name | upper")
        text = printed(value, self._number)
        return self._marker.value(text, where_of(text, where), voice, names)

    def script(
        self, skeleton: str, sentences: Sequence[Sentence], where: Where, markup: Markup | None, voice: Voice = _USUAL
    ) -> Expression[tuple[str, list[list[Span]]]]:
        """A function that runs a skeleton. It gives text with a token for each sentence, and the tokens' spans.

        `markup` reads a document's sentences. A template's text has a `voice` instead.
        """
        render = self._engine.template(skeleton, where)

        def run(names: Names) -> tuple[str, list[list[Span]]]:
            said: list[list[Span]] = []

            def say(index: int, *values: Any) -> str:
                said.append(self._spoken(sentences[index], values, markup, voice, names))
                self._engine.budget.spend(1 + sum(len(span.text) for span in said[-1]) // 10)
                return f"\ufdd0{len(said) - 1}\ufdd1"

            try:
                return render({**names, "_say": say}), said
            except GameError as failure:
                lines = {problem.where.line for problem in failure.problems}
                more = (found for found in self._misspelt(sentences, skeleton, names) if found.where.line not in lines)
                raise GameError([*failure.problems, *more]) from None

        return Expression(run, render.names)

    def _misspelt(self, sentences: Sequence[Sentence], skeleton: str, names: Names) -> Iterator[Problem]:
        """A script stops at its first fault. This finds the slips in its other values, so that all come at once."""
        local = set(re.findall(r"\w+", " ".join(_BINDING.findall(skeleton))))
        for sentence in sentences:
            for expression in sentence.expressions:
                try:
                    compiled = self._engine.expression(expression, sentence.written)
                    if local.isdisjoint(compiled.names):
                        compiled(names)
                except GameError as failure:
                    yield from (problem for problem in failure.problems if "did you mean" in problem.message)

    def _spoken(
        self, sentence: Sentence, values: Sequence[Any], markup: Markup | None, voice: Voice, names: Names
    ) -> list[Span]:
        """The message's markup is read before its values go in, so neither can change the other's."""
        locale = self._translator.locale
        said = [self._value(value, sentence.where, voice, names) for value in values]
        if not locale.rtl:
            said = list(map(_isolated, said))
        parts = patterns.chosen(sentence.pattern, dict(zip(sentence.names, values, strict=True)), locale)
        text = "".join(p if isinstance(p, str) else f"\ufdd0{sentence.names.index(p.name)}\ufdd1" for p in parts)
        own = markup(text, sentence.where) if markup else self._marker.written(text, sentence.where, voice, names)
        spans = [span for outer in own for span in _filled_in(outer, said)]
        return self._marker.with_keywords(spans) if markup else spans


def _filled_in(outer: Span, said: Sequence[list[Span]]) -> list[Span]:
    if "\ufdd0" not in outer.text:
        return [outer]
    spans = filled(outer.text, said, outer.where)
    if not (outer.bold or outer.italic or outer.style):
        return spans
    return [
        span._replace(
            bold=span.bold or outer.bold, italic=span.italic != outer.italic, style=nested(span.style, outer.style)
        )
        for span in spans
    ]


def _isolated(value: list[Span]) -> list[Span]:
    """A value that starts in Arabic or Hebrew keeps its own direction, whatever stands round it."""
    letters = (letter for span in value if not span.text.isascii() for letter in span.text if letter.isalpha())
    starts_plainly = bool(value) and value[0].text[0].isascii() and value[0].text[0].isalpha()
    if starts_plainly or not RIGHT_TO_LEFT.match(next(letters, "")):
        return value
    return [span._replace(is_rtl=True) for span in value]


def context_of(where: Where) -> str:
    """The translation context of a template's text. pnpkit's own is translated once for all games."""
    return OWN if Path(where.file).resolve().is_relative_to(installed.SHARED) else LAYOUT


def filled(text: str, said: Sequence[list[Span]], where: Where) -> list[Span]:
    """Text with each token replaced by its spans."""
    spans = []
    for index, part in enumerate(TOKEN.split(text)):
        if index % 2 and int(part) < len(said):
            spans += said[int(part)]
        elif part and not (part == " " and spans and spans[-1].text.endswith(_WIDE_STOPS)):
            spans.append(Span(part, where))
    return spans
