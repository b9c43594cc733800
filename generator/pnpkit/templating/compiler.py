"""Compile a template's elements to nodes, and report all their faults at once."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeVar

from msgspec.structs import replace

from pnpkit.model.game import Game
from pnpkit.problems import GameError, Problem, Where, error, refusal, suggest
from pnpkit.sources.values import Fields, Items, Scalar, Value, readable, where_of
from pnpkit.templating.expressions import braces
from pnpkit.templating.expressions.engine import Engine, Expression, Names
from pnpkit.templating.expressions.values import game_value
from pnpkit.templating.idle_keys import idle_keys
from pnpkit.templating.inline.marker import Voice
from pnpkit.templating.inline.styles import span_style
from pnpkit.templating.keys import COMMON, CONTROLS, TEXT, Lettering, Look, Placement
from pnpkit.templating.markup import SpanStyle
from pnpkit.templating.nodes import MAIN, Grammar, Keys, Loop, Node, Section
from pnpkit.templating.phrases import Phrases, context_of
from pnpkit.templating.properties import Property, in_mm, table_of
from pnpkit.templating.type_keys import NEEDED_NAMES

T = TypeVar("T")

_LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)


class Compiler:
    """For one template. `problems` gathers its faults."""

    def __init__(
        self, game: Game, kinds: Mapping[str, Grammar], engine: Engine, phrases: Phrases, styles: Mapping[str, Fields]
    ) -> None:
        self._game = game
        self._kinds = kinds
        self._engine = engine
        self._phrases = phrases
        self._styles = styles
        self.problems: list[Problem] = []

    def node(self, value: Value, inherited: Mapping[str, Value], parent: Grammar | None = None) -> Node | None:
        """None for what is no element."""
        written = _as_element(value)
        if (name := self._kind_of(written)) is None:
            return None
        kind = self._kinds[name]
        given = {**inherited, **self._styled(written), **written}
        self._require_known(name, given)
        self.problems += idle_keys(name, written, given, kind, parent)
        uses = {needed for key, needed in NEEDED_NAMES if key in given}

        def control(key: str, compile_value: Callable[[Value], T]) -> T | None:
            return self._attempt(compile_value, given[key]) if key in given else None

        children = self._children(given[name], given, kind) if kind.has_children else ()
        condition, loop, let = control("if", self._condition), control("for", self._loop), control("let", self._let)
        place = _with_bleed_implied(self.section(Placement, given, uses))
        look = self.section(Look, given, uses)
        lettering = self.section(Lettering, given, uses)
        phrase = control(name, lambda text: self._phrase(text, lettering, uses)) if kind.holds == "text" else None
        own: Section[Any] = self.section(kind.keys, given, uses, main=name)
        for expression in (phrase, condition, loop and loop.items, *(value for _, value in let or ())):
            uses.update(expression.names if expression else ())
        for child in children:
            uses.update(child.uses or ())
        # Which template a `use` draws, and so which values it needs, may differ from card to card.
        is_known = name != "use" and all(child.uses is not None for child in children)
        return Node(
            name=name,
            where=written.where,
            place=place,
            look=look,
            lettering=lettering,
            own=own,
            phrase=phrase,
            versioned=phrase is not None and "game.version" in given[name],
            children=children,
            loop=loop,
            condition=condition,
            let=let or (),
            uses=tuple(sorted(uses)) if is_known else None,
        )

    def section(self, record: type[Keys], given: Mapping[str, Value], uses: set[str], main: str = "") -> Section[Keys]:
        """The given keys that belong to a record. Adds the names that their expressions use to `uses`."""
        fixed: dict[str, Any] = {}
        computed = []
        for field, known in table_of(record).items():
            key = main if field == MAIN else field.removesuffix("_")
            value = given.get(key)
            if value is None or value == "":
                continue
            read = self._reader(key, known, value.where)
            try:
                if _has_code(value):
                    expression = self.value(value)
                    uses.update(expression.names)
                    computed.append((record._fields.index(field), _reading(read, expression)))
                else:
                    fixed[field] = read(list(value) if isinstance(value, Items) else value)
            except GameError as failure:
                self.problems += failure.problems
        return Section(record._make({**record._field_defaults, **fixed}.values()), tuple(computed))

    def value(self, value: Value) -> Expression[Any]:
        """A value that may hold `{{ }}`. Text that is one expression gives its result, of whatever type."""
        weighed = self._engine.budget.weighed
        if isinstance(value, Items):
            items = [self.value(item) for item in value]
            return Expression.using(items, lambda names: weighed([item.run(names) for item in items]))
        if isinstance(value, Fields):
            fields = {key: self.value(item) for key, item in value.items()}
            return Expression.using(
                fields.values(), lambda names: weighed({key: item.run(names) for key, item in fields.items()})
            )
        if (code := braces.alone(value)) is not None:
            return self._engine.expression(code, value.where)
        if _has_code(value):
            return self._engine.template(value, value.where)
        constant = game_value(value)
        return Expression(lambda names: constant, frozenset())

    def _attempt(self, compile_value: Callable[[Value], T], value: Value) -> T | None:
        try:
            return compile_value(value)
        except GameError as failure:
            self.problems += failure.problems
            return None

    def _kind_of(self, written: Fields) -> str | None:
        names = [key for key in written if key in self._kinds]
        if len(names) == 1:
            return str(names[0])
        if names:
            message, hint = f"this element is both {' and '.join(names)}", "start the second with '- '"
        else:
            odd = next((key for key in written if key not in COMMON and key not in dict(CONTROLS)), "")
            message, hint = "this element does not say what it is", suggest(odd, self._kinds)
        self.problems.append(error("template", written.where, message, hint))
        return None

    def _styled(self, written: Fields) -> dict[str, Value]:
        merged: dict[str, Value] = {}
        names = written.get("style", Items())
        for name in map(readable, names if isinstance(names, Items) else [names]):
            if name in self._styles:
                merged |= self._styles[name]
            else:
                hint = suggest(name, self._styles)
                self.problems.append(error("unknown-name", names.where, f"there is no style '{name}'", hint))
        return merged

    def _require_known(self, name: str, given: Mapping[str, Value]) -> None:
        known = [*COMMON, *self._kinds[name].more, *dict(CONTROLS)]
        for key, value in given.items():
            if key != name and key not in known:
                message, hint = f"unknown key '{key}' in this {name}", suggest(key, known)
                if hint.startswith("did"):
                    message += f": {hint}"
                self.problems.append(error("unknown-key", where_of(key, value.where), message, hint))

    def _children(self, value: Value, given: Mapping[str, Value], parent: Grammar) -> tuple[Node, ...]:
        passed = {key: item for key, item in given.items() if key in TEXT}
        if not isinstance(value, Items):
            value = Items([value] if value else [])
        nodes = (self.node(child, passed, parent) for child in value)
        return tuple(node for node in nodes if node)

    def _reader(self, key: str, known: Property, where: Where) -> Callable[[Any], Any]:
        def read(value: Any) -> Any:
            try:
                return value if value == "" else known.read(value, self._game)
            except ValueError as failure:
                message, _, hint = str(failure).partition(": ")
                source = where_of(value)
                if source.file and source != where:
                    message += f" (from {source})"
                raise refusal("template", where, f"{key}: {message}", hint) from None

        return read

    def _phrase(self, value: Value, lettering: Section[Lettering], uses: set[str]) -> Expression[Any]:
        source, keys = _text("text", value), lettering.fixed
        computed = [Lettering._fields[index] for index, _ in lettering.computed]
        if varying := next((key for key in computed if key in ("markup", "keywords")), None):
            raise refusal("template", value.where, f"'{varying}' can't come from an expression", "write its value")
        uses.add("deck")  # whose `markup` holds for its values
        if "<" in source or "{" in source:
            uses.update(name for style in self._tag_styles.values() for name in style.names)
        voice = Voice(self._tag_styles, keys.markup)
        return self._phrases.phrase(source, context_of(value.where), voice, keys.keywords)

    @cached_property
    def _tag_styles(self) -> dict[str, Expression[SpanStyle]]:
        return {name: self._tag_style(keys) for name, keys in self._styles.items()}

    def _tag_style(self, keys: Fields) -> Expression[SpanStyle]:
        """A style's faults count only where it is used, so it is read then."""
        given = {key: value for key, value in keys.items() if key in SpanStyle._fields and key in TEXT}
        compiled: dict[str, Expression[Any]] = {}
        for key, value in given.items():
            with suppress(GameError):  # `result` compiles it again, and raises this
                compiled[key] = self.value(value)

        def result(key: str, names: Names) -> Any:
            expression = compiled.get(key) or self.value(given[key])
            return self._reader(key, TEXT[key], given[key].where)(expression.run(names))

        return Expression.using(compiled.values(), lambda names: span_style({key: result(key, names) for key in given}))

    def _condition(self, value: Value) -> Expression[Any]:
        return self._engine.expression(_bare(_text("if", value)), value.where)

    def _loop(self, value: Value) -> Loop:
        match = _LOOP.fullmatch(_text("for", value))
        if not match:
            raise refusal("template", value.where, f"'{value}' is not a loop", "write it like 'n in range(3)'")
        names = tuple(name.strip() for name in match[1].split(","))
        return Loop(names, self._engine.expression(_bare(match[2]), value.where), value.where)

    def _let(self, value: Value) -> tuple[tuple[str, Expression[Any]], ...]:
        if not isinstance(value, Fields):
            raise refusal("template", value.where, "'let' must be a mapping", "write one 'name: value' on each line")
        return tuple((str(name), self.value(item)) for name, item in value.items())


def _as_element(value: Value) -> Fields:
    """A bare text stands for a `text`, and a bare list for a `row`."""
    if isinstance(value, Fields):
        return value
    return Fields([("row" if isinstance(value, Items) else "text", value)], value.where)


def _reading(read: Callable[[Any], Any], expression: Expression[Any]) -> Callable[[Names], Any]:
    run = expression.run
    known: dict[str, Any] = {}

    def read_result(names: Names) -> Any:
        result = run(names)
        # Only plain text is sure to be read alike each time. A card's own text also carries its line.
        if type(result) is not str:
            return read(result)
        if result not in known:
            known[result] = read(result)
        return known[result]

    return read_result


def _with_bleed_implied(place: Section[Placement]) -> Section[Placement]:
    """A place below 0 that was typed is meant. One that was computed may be a slip."""
    fixed = place.fixed
    offsets = (fixed.x, fixed.y, fixed.right, fixed.bottom, *(fixed.inset or ()))
    overhangs = any(in_mm(offset, 1) < 0 for offset in offsets if not isinstance(offset, str | None))
    return replace(place, fixed=fixed._replace(bleed=True)) if overhangs and fixed.bleed is None else place


def _has_code(value: Value) -> bool:
    if isinstance(value, Scalar):
        return "{{" in value or "{%" in value
    return any(map(_has_code, value.values() if isinstance(value, Fields) else value))


def _text(key: str, value: Value) -> Scalar:
    if not isinstance(value, Scalar):
        hint = 'put text that starts with { or [ in quotes: "like this"'
        raise refusal("template", value.where, f"'{key}' must be text", hint)
    return value


def _bare(source: str) -> str:
    return braces.alone(source) or source
