"""Compile a formula of `computed`: an expression, or text with `{{ }}` that translators get as whole sentences."""

from collections.abc import Sequence
from typing import Any

from pnpkit.language import patterns
from pnpkit.language.locale import Locale
from pnpkit.language.translator import LAYOUT, Translator
from pnpkit.problems import GameError, amended
from pnpkit.sources.values import Scalar
from pnpkit.templating.expressions.braces import STATEMENT
from pnpkit.templating.expressions.budget import Budget
from pnpkit.templating.expressions.engine import Engine, Expression, Names
from pnpkit.templating.expressions.values import printed
from pnpkit.templating.sentences import Sentence, Sentences


def compile_formula(source: Scalar, engine: Engine, translator: Translator) -> Expression[Any]:
    """Both compiling and running raise GameError. Markup stays as typed, for the card's template to read."""
    phrases, where, text = Sentences(engine, translator), source.where, source.strip()
    if "{{" not in text and "{%" not in text:
        _require_expression(source, engine)
        text = "{{ " + text + " }}"
    if STATEMENT.search(text):
        sentences: list[Sentence] = []
        script = engine.template(phrases.skeleton(text, where, LAYOUT, sentences), where)

        def say(index: int, *values: Any) -> str:
            return _spoken(sentences[index], values, translator.locale, engine.budget)

        return Expression(lambda names: script.run({**names, "_say": say}).strip(), script.names)
    sentence = phrases.sentence(text, where, LAYOUT)
    slots = [engine.expression(code, where) for code in sentence.expressions]
    if sentence.pattern == tuple(map(patterns.Placeholder, sentence.names)) and len(slots) == 1:
        return slots[0]

    def speak(names: Names) -> str:
        return _spoken(sentence, [slot.run(names) for slot in slots], translator.locale, engine.budget)

    return Expression.using(slots, speak)


def _require_expression(source: Scalar, engine: Engine) -> None:
    """The likeliest slip is text that was meant to print."""
    try:
        engine.expression(source, source.where)
    except GameError as failure:
        hint = 'write a sum such as cost * 2, or text such as "{{ rank }} of {{ suit }}"'
        problems = (p if "docs/" not in p.hint else amended(p, hint=hint) for p in failure.problems)
        raise GameError(problems) from None


def _spoken(sentence: Sentence, values: Sequence[Any], locale: Locale, budget: Budget) -> str:
    named = dict(zip(sentence.names, values, strict=True))
    chosen = patterns.chosen(sentence.pattern, named, locale)
    pieces = [piece if isinstance(piece, str) else printed(named[piece.name], locale.number) for piece in chosen]
    budget.afford(sum(map(len, pieces)))
    return "".join(pieces)
