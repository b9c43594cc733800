"""A template's text: cut into messages for translators, then filled in with values.

`Go back {{ values.penalty | plural("# tile", "# tiles") }}.` becomes the message
`Go back {penalty, plural, one {# tile} other {# tiles}}.` and the expression that gives `penalty`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePath
from types import BuiltinFunctionType, FunctionType
from typing import Any, NamedTuple

from pnpkit import installed
from pnpkit.language import patterns
from pnpkit.language.translator import LAYOUT, OWN, Message, Translator
from pnpkit.problems import GameError, Problem, Where, refusal
from pnpkit.sources.values import Scalar, where_of
from pnpkit.templating.expressions import braces
from pnpkit.templating.expressions.braces import QUOTED, STATEMENT
from pnpkit.templating.expressions.engine import Engine, Expression, Names
from pnpkit.templating.expressions.filters import TRANSLATED
from pnpkit.templating.expressions.values import Quoted, printed
from pnpkit.templating.markup import IsIcon, Span, spans_of

Markup = Callable[[str, Where], list[Span]]

# Unicode keeps these two characters for a program's own use, so no user's text needs them.
TOKEN = re.compile("\ufdd0(\\d+)\ufdd1")

_PLURAL = re.compile(
    rf"(.*)\|\s*plural\(\s*({QUOTED})\s*,\s*({QUOTED})\s*(?:,\s*two\s*=\s*({QUOTED})\s*)?\)\s*", re.DOTALL
)
# These hold their own space, so the one between two sentences of a template would be a second.
_WIDE_STOPS = ("。", "！", "？")
_BINDING = re.compile(r"\{%-?\s*(?:for|set)\s+(.*?)(?:\sin\s|=)")
_RESERVED = ("card", "deck", "game")


class Sentence(NamedTuple):
    """One translated message, and the name and expression of each of its placeholders.

    `where` is the place of the text that prints, and `written` that of its source.
    """

    pattern: patterns.Pattern
    names: tuple[str, ...]
    expressions: tuple[str, ...]
    where: Where
    written: Where


class Phrases:
    def __init__(self, engine: Engine, translator: Translator, is_icon: IsIcon) -> None:
        self._engine, self._translator, self._is_icon = engine, translator, is_icon
        self._number = translator.locale.number

    def markup(self, text: str, where: Where) -> list[Span]:
        return spans_of(text, where, self._is_icon)

    def value(self, value: Any, where: Where) -> list[Span]:
        """A value's own spans. They point to where it was written, or else to `where`."""
        if isinstance(value, FunctionType | BuiltinFunctionType):
            raise refusal("template", where, "this is a function, and not text", "use a filter, as in name | upper")
        text = printed(value, self._number)
        return self.markup(text, where_of(text, where))

    def phrase(self, source: Scalar, context: str) -> Expression[list[Span]]:
        where = source.where
        if (code := braces.alone(source)) is not None and not _PLURAL.fullmatch(code):
            only = self._engine.expression(self._translated(_printable(code, where), where, context), where)
            return Expression(lambda names: self.value(only.run(names), where), only.names)
        if not STATEMENT.search(source):
            sentence = self.sentence(source.strip(), where, context)
            slots = [self._engine.expression(text, where) for text in sentence.expressions]
            return Expression.using(
                slots, lambda names: self.spoken(sentence, [slot.run(names) for slot in slots], self.markup)
            )
        sentences: list[Sentence] = []
        script = self.script(self.skeleton(source.strip(), where, context, sentences), sentences, where, self.markup)

        def speak(names: Names) -> list[Span]:
            text, said = script(names)
            return filled(text.strip(), said, where)

        return Expression(speak, script.names)

    def skeleton(self, source: str, where: Where, context: str, sentences: list[Sentence]) -> str:
        """Jinja2 source in which each stretch between statements is a call that speaks one of `sentences`."""
        parts = []
        for index, part in enumerate(STATEMENT.split(source)):
            if index % 2 or not part.strip():
                parts.append(part)
                continue
            sentences.append(self.sentence(part.strip(), where, context))
            arguments = "".join(f", ({text})" for text in sentences[-1].expressions)
            parts.append(part.replace(part.strip(), f"{{{{ _say({len(sentences) - 1}{arguments}) }}}}"))
        return "".join(parts)

    def script(
        self, skeleton: str, sentences: Sequence[Sentence], where: Where, markup: Markup
    ) -> Expression[tuple[str, list[list[Span]]]]:
        """A function that runs a skeleton. It gives text with a token for each sentence, and the tokens' spans."""
        render = self._engine.template(skeleton, where)

        def run(names: Names) -> tuple[str, list[list[Span]]]:
            said: list[list[Span]] = []

            def say(index: int, *values: Any) -> str:
                said.append(self.spoken(sentences[index], values, markup))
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

    def sentence(self, source: str, where: Where, context: str) -> Sentence:
        slots: dict[str, str] = {}

        def placeholder(code: str) -> str:
            plural = _PLURAL.fullmatch(code)
            expression = _printable(plural[1] if plural else code, where)
            name = slots.setdefault(expression, _slot_name(expression, slots))
            if not plural:
                return f"{{{name}}}"
            forms = (("=2", plural[4]), ("one", plural[2]), ("other", plural[3]))
            return f"{{{name}, plural, {' '.join(f'{form} {{{text[1:-1]}}}' for form, text in forms if text)}}}"

        if "{{" in (rest := braces.outside(source)) or "{%" in rest:
            raise refusal("template", where, "a {{ or {% is not closed", "close it, or write {{ '{{' }} to print it")
        text = Scalar(braces.substituted(source, placeholder), where)
        translated = self._translator.translate(Message(context, text, _note(where), placeholders=True))
        expressions = tuple(self._translated(expression, where, context) for expression in slots)
        return Sentence(patterns.parse(translated), tuple(slots.values()), expressions, translated.where, where)

    def _translated(self, expression: str, where: Where, context: str) -> str:
        """The expression, changed to print the translation of each text in quotes that it may give."""
        known = {}
        for text in self._engine.quoted(expression):
            found = self._translator.translate(Message(context, Scalar(text, where), _note(where)))
            if found != text:
                known[text] = Quoted.of(text, found, found.where)
        self._engine.filters.translations |= known

        def filtered(literal: re.Match[str]) -> str:
            return (
                literal[0]
                if known.keys().isdisjoint(self._engine.quoted(literal[0]))
                else f"({literal[0]} | {TRANSLATED})"
            )

        return re.sub(QUOTED, filtered, expression) if known else expression

    def spoken(self, sentence: Sentence, values: Sequence[Any], markup: Markup) -> list[Span]:
        """The message's markup is read before its values go in, so neither can change the other's."""
        said = [self.value(value, sentence.where) for value in values]
        parts = patterns.chosen(
            sentence.pattern, dict(zip(sentence.names, values, strict=True)), self._translator.locale
        )
        text = "".join(p if isinstance(p, str) else f"\ufdd0{sentence.names.index(p.name)}\ufdd1" for p in parts)
        return [
            inner._replace(bold=inner.bold or outer.bold, italic=inner.italic != outer.italic)
            for outer in markup(text, sentence.where)
            for inner in (
                [Span(outer.text, outer.where, icon=outer.icon)]
                if outer.icon
                else filled(outer.text, said, outer.where)
            )
        ]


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


def _note(where: Where) -> str:
    return f"Text in {PurePath(where.file).name}."


def _printable(expression: str, where: Where) -> str:
    expression = " ".join(expression.split("\n")).strip()
    if expression in _RESERVED:
        hint = f"for a field of that name, write card.{expression}"
        raise refusal("template", where, f"'{expression}' is pnpkit's own name, and is not text", hint)
    return expression


def _slot_name(expression: str, taken: dict[str, str]) -> str:
    """The last name before any filter, index or call: `values.hand | upper` gives `hand`."""
    head = re.split(r"[|\[+*/~-]|(?<=\w)\(| if ", expression)[0]
    name: str = (re.findall(r"[^\W\d]\w*", re.sub(r"""(["']).*?\1""", "", head)) or ["value"])[-1]
    names = set(taken.values())
    return next(found for n in range(1, len(names) + 2) if (found := name + (str(n) if n > 1 else "")) not in names)
