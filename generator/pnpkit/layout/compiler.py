"""Compile a template's elements to nodes, and report all their faults at once."""

import re
from collections.abc import Callable, Iterator, Mapping
from types import MappingProxyType
from typing import Any

from pnpkit.layout.elements import KINDS
from pnpkit.layout.nodes import Kind, Loop, Node
from pnpkit.layout.phrases import EXPRESSION, STATEMENT, Phrases
from pnpkit.layout.properties import LOOK, PLACE, TEXT, Property
from pnpkit.model.game import Game
from pnpkit.problems import GameError, Problem, Where, error, refusal, suggest
from pnpkit.sources.values import Fields, Items, Scalar, Value, readable, where_of
from pnpkit.templating.expressions.engine import Engine, Expression
from pnpkit.templating.expressions.values import game_value

COMMON = MappingProxyType({**PLACE, **LOOK, **TEXT})
CONTROLS = (
    ("style", "The name of a style, or a list of them, whose properties it takes."),
    ("if", "Draw it only if this expression holds."),
    ("for", "Repeat it, as in `n in range(3)`."),
    ("let", "Names for values, for this element and those inside it."),
)

_NAME = re.compile(r"(?<![.\w])[^\W\d]\w*")
_LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)


class Compiler:
    """`context_of` gives the translation context for text written at a place."""

    def __init__(
        self,
        game: Game,
        engine: Engine,
        phrases: Phrases,
        styles: Mapping[str, Fields],
        context_of: Callable[[Where], str],
    ) -> None:
        self._game, self._engine, self._phrases, self._styles, self._context_of = (
            game,
            engine,
            phrases,
            styles,
            context_of,
        )
        self.problems: list[Problem] = []

    def node(self, value: Value, inherited: Mapping[str, Value]) -> Node | None:
        """A bare text stands for a `text`, and a bare list for a `row`."""
        written = (
            value
            if isinstance(value, Fields)
            else Fields([("row" if isinstance(value, Items) else "text", value)], value.where)
        )
        names = [key for key in written if key in KINDS]
        if len(names) != 1:
            known = [*KINDS, *COMMON, *dict(CONTROLS)]
            odd = next((key for key in written if key not in known), "")
            message = f"this element is both {' and '.join(names)}" if names else "this element does not say what it is"
            hint = "start the second with '- '" if names else suggest(odd, KINDS)
            self.problems.append(error("template", value.where, message, hint))
            return None
        node = Node(str(names[0]), KINDS[names[0]], value.where)
        every = {**inherited, **self._styled(written, node.kind), **written}
        for key, item in every.items():
            try:
                self._set(node, key, item, every)
            except GameError as failure:
                self.problems.extend(failure.problems)
        own = {
            name
            for key, item in every.items()
            if key != node.name or node.kind.main != "children"
            for name in _names(key, item)
        }
        inner = [child.uses for child in node.children]
        unknown = node.name == "use" or None in inner
        node.uses = None if unknown else tuple(own.union(*filter(None, inner)))
        return node

    def _styled(self, written: Fields, kind: Kind) -> dict[str, Value]:
        merged: dict[str, Value] = {}
        names = written.get("style", Items())
        for name in map(readable, names if isinstance(names, Items) else [names]):
            if name in self._styles:
                merged |= self._styles[name]
            else:
                self.problems.append(
                    error("unknown-name", names.where, f"there is no style '{name}'", suggest(name, self._styles))
                )
        return merged

    def _set(self, node: Node, key: str, value: Value, every: Mapping[str, Value]) -> None:
        kind = node.kind
        if key == node.name and kind.main == "children":
            passed = {name: item for name, item in every.items() if name in TEXT}
            children = value if isinstance(value, Items) else [value] if value else []
            node.children = tuple(filter(None, (self.node(child, passed) for child in children)))
        elif key == "text":
            source = self._scalar(key, value)
            node.fixed |= {
                "text": self._phrases.phrase(source, self._context_of(source.where)),
                "versioned": "game.version" in source,
            }
        elif key == "if":
            node.condition = self._engine.expression(_bare(self._scalar(key, value)), value.where)
        elif key == "for":
            node.loop = self._loop(self._scalar(key, value))
        elif key == "let":
            if not isinstance(value, Fields):
                raise refusal(
                    "template", value.where, "'let' must be a mapping", "write one 'name: value' on each line"
                )
            node.let = tuple((str(name), self.value(item)) for name, item in value.items())
        elif isinstance(known := kind.main if key == node.name else kind.more.get(key) or COMMON.get(key), Property):
            self.property(node, str(key), known, value)
        elif key != "style":
            hint = suggest(key, [*COMMON, *kind.more, *dict(CONTROLS)])
            message = f"unknown key '{key}' in this {node.name}" + (f": {hint}" if hint.startswith("did") else "")
            raise refusal("unknown-key", where_of(key, value.where), message, hint)

    def property(self, node: Node, key: str, known: Property, value: Value) -> None:
        """Blank leaves the default, whether it is written so or comes from a card."""

        def read(found: Any) -> Any:
            try:
                return found if found == "" else known.read(found, self._game)
            except ValueError as failure:
                message, _, hint = str(failure).partition(": ")
                source = where_of(found)
                written = f" (from {source})" if source.file and source != value.where else ""
                raise refusal("template", value.where, f"{key}: {message}{written}", hint) from None

        if not any(_names(key, value)) and "{{" not in readable(value):
            if value != "":
                node.fixed[key] = read(list(value) if isinstance(value, Items) else value)
            return
        expression = self.value(value)
        node.computed[key] = lambda names: read(expression(names))

    def value(self, value: Value) -> Expression:
        """A value that may hold `{{ }}`. Text that is one expression gives its result, of whatever type."""
        if isinstance(value, Items):
            items = [self.value(item) for item in value]
            return lambda names: self._engine.budget.weighed([item(names) for item in items])
        if isinstance(value, Fields):
            pairs = [(key, self.value(item)) for key, item in value.items()]
            return lambda names: self._engine.budget.weighed({key: item(names) for key, item in pairs})
        if (alone := EXPRESSION.fullmatch(value.strip())) and "}}" not in alone[1]:
            return self._engine.expression(alone[1], value.where)
        if "{{" in value or "{%" in value:
            return self._engine.template(value, value.where)
        constant = game_value(value)
        return lambda names: constant

    def _loop(self, source: Scalar) -> Loop:
        match = _LOOP.fullmatch(source)
        if not match:
            raise refusal("template", source.where, f"'{source}' is not a loop", "write it like 'n in range(3)'")
        names = tuple(name.strip() for name in match[1].split(","))
        return Loop(names, self._engine.expression(_bare(match[2]), source.where), source.where)

    def _scalar(self, key: str, value: Value) -> Scalar:
        if not isinstance(value, Scalar):
            hint = 'put text that starts with { or [ in quotes: "like this"'
            raise refusal("template", value.where, f"'{key}' must be text", hint)
        return value


def _bare(source: str) -> str:
    alone = EXPRESSION.fullmatch(source.strip())
    return alone[1] if alone else source


def _names(key: str, value: Value) -> Iterator[str]:
    """Every name that a value's expressions might use."""
    if isinstance(value, Scalar):
        code = [value] if key in ("if", "for") else [*EXPRESSION.findall(value), *STATEMENT.findall(value)]
        yield from _NAME.findall(" ".join(code))
    else:
        for item in value.values() if isinstance(value, Fields) else value:
            yield from _names("", item)
