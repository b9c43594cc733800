"""Tell a card's text that YAML took for a list, such as `text: [Action]`, from a list that was meant."""

import re
from collections.abc import Iterator

from pnpkit.problems import Problem, counted, excerpt, warning
from pnpkit.sources.structured.yamlfile import Bracketed
from pnpkit.sources.tables.headers import RESERVED
from pnpkit.sources.values import Fields, Items, Scalar, Value, readable, where_of

# Fields that hold one piece of prose, in any language: `text`, `text:de`.
_PROSE = re.compile(
    r"(?:(?:card|rules?|flavou?r)[ _]?)?(?:name|title|text|description|effect|ability|body|flavou?r|rule|question"
    r"|answer|prompt|word|definition|titel|beschreibung|nom|titre|texte|nombre|título|texto|nome|testo|tekst)"
    r"(?:[:_] ?[a-z-]{2,7})?"
)


def lost_brackets(rows: list[Fields]) -> Iterator[Problem]:
    """One warning for each field whose brackets seem to be part of its text."""
    keys = dict.fromkeys(key for row in rows for key, value in row.items() if isinstance(value, Items))
    for key in keys:
        if key not in RESERVED and (doubtful := _doubtful(key, [row[key] for row in rows if row.get(key)])):
            typed = f"[{excerpt(readable(doubtful[0]))}]"
            message = f"'{typed}' is read as a list, and loses its brackets"
            if len(doubtful) > 1:
                message += f"; '{excerpt(key)}' has {counted(len(doubtful), 'such list')}"
            hint = f"""if this is text, put it in quotes: "{typed}"; for a list, start each item's line with '- '"""
            yield warning("lost-text", doubtful[0].where, message, hint)


def _doubtful(key: str, values: list[Value]) -> list[Value]:
    lists = [value for value in values if isinstance(value, Items)]
    bracketed: list[Value] = [value for value in lists if _is_lone(value)]
    texts = [value for value in values if isinstance(value, Scalar)]
    if len(bracketed) < len(lists):  # the field takes lists
        return [line for lines in lists for line in _among_lines(lines)] if _PROSE.fullmatch(key) else []
    among_prose = any(text.count(" ") > 1 or "[" in text for text in texts)
    return bracketed if among_prose or _PROSE.fullmatch(key) else []


def _is_lone(value: Value) -> bool:
    """`[{gold: 2}]` is plainly data, and `[Cost: 2]`, whose mapping has no braces of its own, may be text."""
    return isinstance(value, Bracketed) and len(value) == 1 and not _has_braces(value[0])


def _has_braces(value: Value) -> bool:
    return isinstance(value, Fields) and not any(where_of(key) == value.where for key in value)


def _among_lines(lines: Items) -> list[Value]:
    return list(filter(_is_lone, lines)) if any(isinstance(line, Scalar) for line in lines) else []
