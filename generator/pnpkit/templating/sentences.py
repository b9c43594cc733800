"""Cut a template's text into messages for translators.

`Go back {{ values.penalty | plural("# tile", "# tiles") }}.` becomes the message
`Go back {penalty, plural, one {# tile} other {# tiles}}.` and the expression that gives `penalty`.
"""

import re
from pathlib import PurePath
from typing import NamedTuple

from pnpkit.language import patterns
from pnpkit.language.translator import Message, Translator
from pnpkit.problems import Where, refusal
from pnpkit.sources.values import Scalar
from pnpkit.templating.expressions import braces
from pnpkit.templating.expressions.braces import QUOTED, STATEMENT
from pnpkit.templating.expressions.engine import Engine
from pnpkit.templating.expressions.filters import TRANSLATED
from pnpkit.templating.expressions.values import Quoted

PLURAL = re.compile(
    rf"(.*)\|\s*plural\(\s*({QUOTED})\s*,\s*({QUOTED})\s*(?:,\s*two\s*=\s*({QUOTED})\s*)?\)\s*", re.DOTALL
)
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


class Sentences:
    def __init__(self, engine: Engine, translator: Translator) -> None:
        self._engine, self._translator = engine, translator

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

    def sentence(self, source: str, where: Where, context: str) -> Sentence:
        slots: dict[str, str] = {}

        def placeholder(code: str) -> str:
            plural = PLURAL.fullmatch(code)
            expression = printable(plural[1] if plural else code, where)
            name = slots.setdefault(expression, slot_name(expression, slots))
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


def _note(where: Where) -> str:
    return f"Text in {PurePath(where.file).name}."


def printable(expression: str, where: Where) -> str:
    expression = " ".join(expression.split("\n")).strip()
    if expression in _RESERVED:
        hint = f"for a field of that name, write card.{expression}"
        raise refusal("template", where, f"'{expression}' is pnpkit's own name, and is not text", hint)
    return expression


def slot_name(expression: str, taken: dict[str, str]) -> str:
    """The last name before any filter, index or call: `values.hand | upper` gives `hand`."""
    head = re.split(r"[|\[+*/~-]|(?<=\w)\(| if ", expression)[0]
    name: str = (re.findall(r"[^\W\d]\w*", re.sub(r"""(["']).*?\1""", "", head)) or ["value"])[-1]
    names = set(taken.values())
    return next(found for n in range(1, len(names) + 2) if (found := name + (str(n) if n > 1 else "")) not in names)
