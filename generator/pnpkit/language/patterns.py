"""Text with placeholders, in a subset of ICU's message format: `{n}` and `{n, plural, one {# tile} other {# tiles}}`.

A pattern is only ever filled in. It is never run, so a translation can't do more than print.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from pnpkit.language.locale import Locale
from pnpkit.sources.values import as_number

_OPENING = re.compile(r"\{\s*([^\W\d]\w*)\s*(?:(\})|,\s*(\w+)\s*,?)")
_FORM = re.compile(r"\s*(=\d{1,9}|\w+)\s*\{")
_FORMS = ("zero", "one", "two", "few", "many", "other")
_DEEPEST = 4


class Placeholder(NamedTuple):
    name: str
    forms: Mapping[str, "Pattern"] | None = None


Pattern = tuple[str | Placeholder, ...]


def parse(text: str) -> Pattern:
    """Raises ValueError for a broken plural. Other braces are plain text."""
    return _parse(text, 0, None, 0)[0]


def _parse(text: str, at: int, number: str | None, depth: int) -> tuple[Pattern, int]:
    """Read to the end, or inside the plural of `number` to the closing brace."""
    parts: list[str | Placeholder] = []
    start = at
    while at < len(text) and not (number and text[at] == "}"):
        opening = _OPENING.match(text, at) if text[at] == "{" else None
        if opening is None and not (number and text[at] == "#"):
            at += 1
            continue
        parts.append(text[start:at])
        if opening is None:
            slot, at = Placeholder(str(number)), at + 1
        elif opening[2]:
            slot, at = Placeholder(opening[1]), opening.end()
        elif opening[3] == "plural" and depth < _DEEPEST:
            slot, at = _plural(text, opening.end(), opening[1], depth + 1)
        else:
            raise ValueError(f"'{{{opening[1]}, {opening[3]}' must be '{{{opening[1]}, plural'")
        parts.append(slot)
        start = at
    return tuple(part for part in (*parts, text[start:at]) if part), at


def _plural(text: str, at: int, name: str, depth: int) -> tuple[Placeholder, int]:
    forms = {}
    while form := _FORM.match(text, at):
        if form[1] not in _FORMS and not form[1].startswith("="):
            raise ValueError(f"'{form[1]}' is not a plural form; those are {', '.join(_FORMS)}")
        forms[form[1]], at = _parse(text, form.end(), name, depth)
        at += 1
    if not text[at:].lstrip().startswith("}"):
        raise ValueError(f"the plural of '{name}' lacks a closing brace")
    if "other" not in forms:
        raise ValueError(f"the plural of '{name}' has no 'other' form")
    return Placeholder(name, forms), text.index("}", at) + 1


def slots(pattern: Pattern) -> Iterator[Placeholder]:
    for part in pattern:
        if isinstance(part, Placeholder):
            yield part
            for form in (part.forms or {}).values():
                yield from slots(form)


def chosen(pattern: Pattern, values: Mapping[str, object], locale: Locale) -> Iterator[str | Placeholder]:
    """The pattern with each plural replaced by its right form. A slot with no value stays as text."""
    for part in pattern:
        if isinstance(part, str):
            yield part
        elif part.name not in values:
            yield "{" + part.name + "}"
        elif part.forms is None:
            yield part
        else:
            value = values[part.name]
            number = value if isinstance(value, int | float) else as_number(str(value))
            exact = None if number is None else part.forms.get(f"={number:g}")
            form = "other" if number is None else locale.plural(number)
            yield from chosen(part.forms.get(form, part.forms["other"]) if exact is None else exact, values, locale)


def rewritten(pattern: Pattern, change: Callable[[str], str], number: str | None = None) -> str:
    """The pattern as text again, with `change` applied to all but its placeholders."""

    def one(part: str | Placeholder) -> str:
        if isinstance(part, str):
            return change(part)
        if part.forms is None:
            return "#" if part.name == number else "{" + part.name + "}"
        forms = " ".join(f"{key} {{{rewritten(form, change, part.name)}}}" for key, form in part.forms.items())
        return f"{{{part.name}, plural, {forms}}}"

    return "".join(map(one, pattern))
