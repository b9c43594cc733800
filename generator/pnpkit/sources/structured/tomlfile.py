"""Read TOML. Its reader keeps no lines, so each value gets the line on which its key is next written."""

import re
import tomllib
from typing import Any

from pnpkit import limits
from pnpkit.problems import Problem, Where, error, excerpt, refusal
from pnpkit.sources.tables.grid import too_deep, too_long, too_many_values
from pnpkit.sources.values import Fields, Items, Scalar, Value

_PLACE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)")
_WHOLE_FIELD = re.compile(r"([\w-]+) *=.*[\w\"'\]] *")
_KEY = re.compile(r"""(?:^|[\[{,.])[ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([\w-]+))[ \t]*(?=[=.\]])""")


def parse_toml(text: str, file: str, problems: list[Problem]) -> Value:
    if text.count("=") + text.count(",") > limits.VALUES:
        raise too_many_values(Where(file))
    text = _without_repeats(text, file, problems)
    try:
        plain = tomllib.loads(text, parse_float=str)
    except RecursionError:
        raise too_deep(Where(file)) from None
    except ValueError as failure:
        place = _PLACE.search(str(failure))
        where = Where(file, int(place[1]), int(place[2])) if place and place[1] else Where(file, text.count("\n") + 1)
        reason = _PLACE.sub("", str(failure))
        message = f"this is not TOML: {reason[:1].lower()}{reason[1:]}"
        raise refusal(
            "syntax", where, message, 'start each card with [[card]], and write a field as: name = "Lamp"'
        ) from None
    return _Placer(text, file).value(plain, "", 0)


def _without_repeats(text: str, file: str, problems: list[Problem]) -> str:
    """A key that is given twice, each time on one line, is reported and then passed over."""
    if '"""' in text or "'''" in text:
        return text
    lines = text.split("\n")
    given: dict[str, int] = {}
    for number, line in enumerate(lines, 1):
        if line.startswith("["):
            given = {}
        elif (field := _WHOLE_FIELD.fullmatch(line)) and given.setdefault(field[1], number) != number:
            message = f"'{excerpt(field[1])}' is given twice, here and on line {given[field[1]]}"
            problems.append(error("repeated-key", Where(file, number), message, "keep one"))
            lines[number - 1] = ""
    return "\n".join(lines)


class _Placer:
    def __init__(self, text: str, file: str) -> None:
        self.where = Where(file, 1)
        # For each key, the lines that have it and are not yet used, from the last to the first.
        self.lines: dict[str, list[int]] = {}
        for number, line in reversed(list(enumerate(text.split("\n"), 1))):
            for key in _KEY.findall(line):
                self.lines.setdefault("".join(key), []).append(number)

    def value(self, plain: Any, key: str, depth: int) -> Value:
        if depth > limits.NESTING:
            raise too_deep(self.where)
        if isinstance(plain, list) and plain and isinstance(plain[0], dict):
            tables = [self.value(item, key, depth + 1) for item in plain]
            return Items(tables, tables[0].where)
        if self.lines.get(key):
            self.where = self.where._replace(line=self.lines[key].pop())
        where = self.where
        if isinstance(plain, list):
            return Items([self.value(item, "", depth + 1) for item in plain], where)
        if isinstance(plain, dict):
            inside = {name: self.value(item, name, depth + 1) for name, item in plain.items()}
            return Fields(((Scalar(name, item.where), item) for name, item in inside.items()), where)
        text = str(plain).lower() if isinstance(plain, bool) else str(plain)
        if len(text) > limits.FIELD_CHARACTERS:
            raise too_long(where)
        return Scalar(text, where)
