"""What a program's names stand for, whatever its language, and which of them are its cards."""

import re
from collections.abc import Mapping, Sequence

from pnpkit import limits
from pnpkit.problems import Problem, Where, counted, excerpt, note, refusal, warning
from pnpkit.sources.programs.arguments import named_by_content
from pnpkit.sources.tables.grid import too_deep, too_long, too_many_values
from pnpkit.sources.values import Fields, Items, Scalar, Value

_OF_CARDS = re.compile(r"(?i)cards?|deck|pile|questions?|words?|prompts?|cartas|cartes|karten")
_FEW_LINES = 8


class Names:
    """`parameters` has the names of each function's or class's arguments."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.parameters: dict[str, list[str]] = {}
        self.worked_out: list[Where] = []
        self._bound: dict[str, Value] = {}
        self._used: set[str] = set()
        self._copied = 0

    def bind(self, name: str, value: Value) -> None:
        """A list that is given a name a second time is kept as well."""
        is_taken = isinstance(self._bound.get(name), Items) and bool(self._bound[name]) and name not in self._used
        self._used.discard(name)
        self._bound[f"{name} {len(self._bound)}" if is_taken else name] = value

    def is_list(self, name: str) -> bool:
        return isinstance(self._bound.get(name), Items)

    def extend(self, name: str, items: Sequence[Value]) -> None:
        earlier = self._bound[name]
        if isinstance(earlier, Items):
            earlier.extend(items)

    def look_up(self, dotted: str, where: Where) -> Value:
        """One that the file doesn't define, such as `Suit.Hearts`, stands for its last word."""
        name, *path = dotted.split(".")
        value = self._bound.get(name)
        for key in path:
            value = value.get(key) if isinstance(value, Fields) else None
        if value is None or (path and isinstance(value, Scalar) and value.isdecimal() and name.istitle()):
            self._used.add(name)
            return Scalar(dotted.rpartition(".")[2], where)
        self._used.add(name)
        return self._copy_of(value, where)

    def _copy_of(self, value: Value, where: Where, depth: int = 0) -> Value:
        """Names can multiply a short file's values without limit, so each use is counted."""
        self._copied += 1 + (len(value) // 100 if isinstance(value, Scalar) else 0)
        if self._copied > limits.ALIAS_VALUES:
            raise too_many_values(where, limits.ALIAS_VALUES)
        if depth > limits.NESTING:
            raise too_deep(where)
        if isinstance(value, Items):
            return Items((self._copy_of(item, where, depth + 1) for item in value), value.where)
        if isinstance(value, Fields):
            return Fields(((key, self._copy_of(item, where, depth + 1)) for key, item in value.items()), value.where)
        return value

    def repeated(self, items: Items, times: Value | None) -> Items | None:
        if not (isinstance(times, Scalar) and times.isdecimal() and len(times) < 5):
            return None
        return Items((self._copy_of(item, items.where) for _ in range(int(times)) for item in items), items.where)

    def call(self, name: str, arguments: Sequence[Value], keywords: Mapping[str, Value], where: Where) -> Value:
        """`Card("Lamp", 2)` is a card, and `translate("Lamp")` is its one argument."""
        parameters = self.parameters.get(name, [])
        if len(arguments) == 1 and not keywords and (len(parameters) < 2 or not isinstance(arguments[0], Scalar)):
            return arguments[0]
        keys = [*parameters, *map(str, range(len(parameters), len(arguments)))]
        pairs = (*zip(keys, arguments, strict=False), *keywords.items())
        return Fields(((Scalar(key, where), value) for key, value in pairs), where)

    def cards(self, problems: list[Problem]) -> Value:
        """The lists and mappings that no other holds: those with names such as `cards`, or else all."""
        unused = {Scalar(name, value.where): value for name, value in self._bound.items() if name not in self._used}
        lists = {name: named_by_content(value) for name, value in unused.items() if _may_be_cards(value)}
        texts = (
            (name, value) for name, value in unused.items() if isinstance(value, Scalar) and _OF_CARDS.search(name)
        )
        lists = lists or {name: _lines(text) for name, text in texts if text.count("\n") > _FEW_LINES}
        if not lists:
            hint = 'write them as: cards = [{"name": "Lamp"}, {"name": "Moth"}]'
            raise refusal("empty", Where(self.file), "this program writes out no list of cards", hint)
        if self.worked_out:
            message = f"left out {counted(len(self.worked_out), 'value')} that the program works out, from this one on"
            hint = "write them out, or save the cards as JSON"
            problems.append(warning("lost-text", min(self.worked_out), message, hint))
        lightest = max(map(len, lists.values())) / 3
        has_named = any(_OF_CARDS.search(name) for name in lists)
        others = [
            name
            for name, value in lists.items()
            if has_named and not _OF_CARDS.search(name) and len(value) <= max(4, lightest)
        ]
        if others:
            message = f"these lists don't print: {excerpt(', '.join(others), 200)}"
            problems.append(note("left-off", others[0].where, message, "if one is of cards, put 'cards' in its name"))
        kept = Fields(((name, value) for name, value in lists.items() if name not in others), Where(self.file, 1))
        return next(iter(kept.values())) if len(kept) == 1 else kept


def _lines(text: Scalar) -> Items:
    return Items((Scalar(line.strip(), text.where) for line in text.split("\n") if line.strip()), text.where)


def _may_be_cards(value: Value) -> bool:
    items = [] if isinstance(value, Scalar) else list(value.values() if isinstance(value, Fields) else value)
    return len(items) > 1 or any(not isinstance(item, Scalar) for item in items)


def text_value(text: str, where: Where) -> Scalar:
    """An emoji may be written as two escapes."""
    if len(text) > limits.FIELD_CHARACTERS:
        raise too_long(where)
    return Scalar(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"), where)


def missing_comma(where: Where) -> Exception:
    return refusal(
        "syntax", where, "a comma seems to be missing before this", "add it; write a quote inside text as \\'"
    )
