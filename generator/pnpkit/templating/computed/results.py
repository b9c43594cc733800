"""Turn what a formula gives into a card's field or count."""

from collections.abc import Mapping
from math import isfinite
from typing import Any

from pnpkit import limits
from pnpkit.language.locale import Locale
from pnpkit.problems import Where, excerpt, refusal
from pnpkit.sources.values import Fields, Items, Scalar, Value, as_number, readable
from pnpkit.templating.expressions.budget import weight
from pnpkit.templating.expressions.values import printed

# As many as a template prints.
_DECIMALS = 3


def as_count(result: Any, where: Where) -> int:
    number = as_number(result.strip()) if isinstance(result, str) else result
    # 0.1 * 30 is not quite 3 in a computer's arithmetic.
    if not isinstance(number, int | float) or not isfinite(number) or number < 0 or round(number, 9) % 1:
        message = f"this gives '{excerpt(readable(result))}', which is not a whole number of 0 or more"
        raise refusal("count", where, message, "give every card a number, and round it as in (12 / cost) | round")
    if number > limits.PRINTED_CARDS:
        message = f"this gives a count of {number:,}, over the limit of {limits.PRINTED_CARDS:,} printed cards"
        raise refusal("limit", where, message, "lower it")
    return round(number)


def as_field(result: Any, where: Where, locale: Locale) -> Value:
    """As if it had been typed: a number has plain digits, so that it can be computed with again."""
    if weight(result) > limits.FIELD_CHARACTERS + 1:
        message = f"this gives a field over the limit of {limits.FIELD_CHARACTERS:,} characters"
        raise refusal("limit", where, message, "make it shorter")
    return _value(result, where, locale)


def _value(result: Any, where: Where, locale: Locale) -> Value:
    if isinstance(result, str):
        return Scalar(printed(result, locale.number), where)
    if result is None or isinstance(result, bool):
        return Scalar("yes" if result else "", where)
    if isinstance(result, int):
        return Scalar(str(result), where)
    if isinstance(result, float) and isfinite(result):
        return Scalar(f"{result:z.{_DECIMALS}f}".rstrip("0").rstrip("."), where)
    if isinstance(result, dict):
        pairs = ((printed(key, locale.number), _value(item, where, locale)) for key, item in result.items())
        return Fields(pairs, where)
    if isinstance(result, list | tuple | range):
        return Items((_value(item, where, locale) for item in result), where)
    hint = "name a part of it, as in deck.total" if isinstance(result, Mapping) else "use a filter, as in name | upper"
    raise refusal("template", where, "this gives neither text, a number nor a list", hint)


def with_source(translated: Value, source: Value | None) -> Value:
    """The translation, remembering its source, which is what templates' conditions and file names see."""
    if isinstance(translated, Scalar) and isinstance(source, Scalar):
        return source if translated == source else Scalar(translated, translated.where, str(source))
    if isinstance(translated, Items) and isinstance(source, Items) and len(translated) == len(source):
        return Items(map(with_source, translated, source), translated.where)
    if isinstance(translated, Fields) and isinstance(source, Fields):
        return Fields(((key, with_source(item, source.get(key))) for key, item in translated.items()), translated.where)
    return translated
