"""Definitions of what a YAML file may hold. The same definitions validate it and give its JSON Schema."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from pnpkit.problems import GameError, Problem, error, excerpt, suggest
from pnpkit.sources.files import Folder
from pnpkit.sources.structured.yamlfile import read_yaml
from pnpkit.sources.values import Fields, Items, Scalar, Value, as_number, where_of

Json = dict[str, Any]

_SCALAR_TYPES = ("string", "number", "boolean")
_NULLS = ("", "~", "null", "Null", "NULL")


class ReadContext(Struct, frozen=True):
    """What validation needs: a folder for included files, and a list for the problems."""

    folder: Folder
    problems: list[Problem]

    def reject(self, value: Value, name: str, wanted: str, hint: str = "") -> None:
        found = f"'{excerpt(value)}'" if isinstance(value, Scalar) else "a list" if isinstance(value, Items) else None
        message = f"{name} must be {wanted}, not {found or 'a mapping'}"
        self.problems.append(error("value", value.where, message, hint or f"write {wanted} here"))


class Spec(Struct, frozen=True):
    """Any value at all. `read` gives the value, cleaned, or reports a problem and gives None."""

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        return value

    def json(self) -> Json:
        return {}


class TextSpec(Spec, frozen=True):
    """A scalar. `parse` raises ValueError for one that is wrong."""

    parse: Callable[[str], object] | None = None
    examples: tuple[str, ...] = ()

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        if not isinstance(value, Scalar):
            reading.reject(value, name, "text", 'put text that starts with { or [ in quotes: "like this"')
            return None
        try:
            if self.parse:
                self.parse(value)
        except ValueError as failure:
            message, _, hint = str(failure).rpartition("': ") if "': " in str(failure) else ("", "", "")
            message, hint = (message + "'", hint) if message else str(failure).partition(": ")[::2]
            reading.problems.append(error("value", value.where, f"{name}: {message}", hint or "correct it"))
            return None
        return value

    def json(self) -> Json:
        return {"type": list(_SCALAR_TYPES)} | ({"examples": list(self.examples)} if self.examples else {})


class Whole(Spec, frozen=True):
    least: int = 0
    most: int = 1_000_000

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        number = as_number(value.strip()) if isinstance(value, Scalar) else None
        if number is None or number != int(number) or not self.least <= number <= self.most:
            reading.reject(value, name, f"a whole number from {self.least:,} to {self.most:,}")
            return None
        return Scalar(str(int(number)), value.where)

    def json(self) -> Json:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class ChoiceSpec(Spec, frozen=True):
    options: tuple[str, ...]

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        if isinstance(value, Scalar) and value.lower() in self.options:
            return Scalar(value.lower(), value.where)
        hint = suggest(value, self.options) if isinstance(value, Scalar) else ""
        reading.reject(value, name, "one of " + ", ".join(self.options), hint)
        return None

    def json(self) -> Json:
        return {"enum": list(self.options)}


class Flag(Spec, frozen=True):
    """Reads as `true` or as empty text."""

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        if isinstance(value, Scalar) and value.lower() in ("true", "yes", "on", "false", "no", "off"):
            return Scalar("true" if value.lower() in ("true", "yes", "on") else "", value.where)
        reading.reject(value, name, "true or false")
        return None

    def json(self) -> Json:
        return {"type": "boolean"}


class ListOf(Spec, frozen=True):
    """A list, or one item that stands for a list of one."""

    item: Spec

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        items = value if isinstance(value, Items) else [value]
        cleaned = (self.item.read(item, f"each of {name}", reading) for item in items)
        return Items((item for item in cleaned if item is not None), value.where)

    def json(self) -> Json:
        return {"anyOf": [{"type": "array", "items": self.item.json()}, self.item.json()]}


class MapOf(Spec, frozen=True):
    """A mapping whose keys the designer chooses."""

    item: Spec

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        if not isinstance(value, Fields):
            reading.reject(value, name, "a mapping", "write one 'name: value' on each line, indented, with no dashes")
            return None
        cleaned = ((key, self.item.read(item, f"'{key}'", reading)) for key, item in value.items())
        return Fields(((key, item) for key, item in cleaned if item is not None), value.where)

    def json(self) -> Json:
        return {"type": "object", "additionalProperties": self.item.json()}


class KeySpec(Struct, frozen=True):
    spec: Spec
    doc: str
    required: bool = False


class RecordSpec(Spec, frozen=True):
    """A mapping with known keys. Anything else in its place stands for the value of the key `short`."""

    keys: Mapping[str, KeySpec]
    short: str = ""

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        if self.short and not isinstance(value, Fields):
            value = Fields([(self.short, value)], value.where)
        if not isinstance(value, Fields):
            reading.reject(value, name, "a mapping", "give it keys from: " + ", ".join(self.keys))
            return None
        result = Fields(where=value.where)
        given = {key: item for key, item in value.items() if not (isinstance(item, Scalar) and item in _NULLS)}
        for key in value:
            if key not in self.keys:
                hint = suggest(key, self.keys)
                message = f"unknown key '{key}' in {name}" + (f": {hint}" if hint.startswith("did") else "")
                reading.problems.append(error("unknown-key", where_of(key, value.where), message, hint))
            elif key in given and (item := self.keys[key].spec.read(given[key], f"'{key}'", reading)) is not None:
                result[key] = item
        required = [key for key, definition in self.keys.items() if definition.required]
        for key in required:
            if key not in given:
                message, hint = f"{name} has no '{key}'", f"add '{key}:'. {self.keys[key].doc}"
                reading.problems.append(error("missing-key", value.where, message, hint))
        return result if all(key in result for key in required) else None

    def json(self) -> Json:
        whole = {
            "type": "object",
            "properties": {name: {"description": key.doc, **key.spec.json()} for name, key in self.keys.items()},
            "required": [name for name, key in self.keys.items() if key.required],
            "additionalProperties": False,
        }
        if not self.short:
            return whole
        return {"anyOf": [whole, {"not": {"type": "object"}, **self.keys[self.short].spec.json()}]}


class Ranged(RecordSpec, frozen=True):
    """A record of `min` and `max`, which may be written `2-4`."""

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        if isinstance(value, Scalar):
            ends = [Scalar(end.strip(), value.where) for end in re.split("-|–|to", value, maxsplit=1)]
            value = Fields([("min", ends[0]), ("max", ends[-1])], value.where)
        return super().read(value, name, reading)

    def json(self) -> Json:
        return {"anyOf": [super().json(), {"type": ["string", "integer"]}]}


class Included(Spec, frozen=True):
    """The value itself, or the name of a YAML file that holds it."""

    spec: Spec

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        try:
            if isinstance(value, Scalar):
                value = read_yaml(reading.folder, reading.folder.find(value), reading.problems)
        except GameError as failure:
            reading.problems.extend(failure.problems)
            return None
        return self.spec.read(value, name, reading)

    def json(self) -> Json:
        return {"anyOf": [{"type": "string"}, self.spec.json()]}


class Unchecked(Spec, frozen=True):
    """A value of one of these JSON types, which the code that uses it checks."""

    types: Sequence[str]

    def json(self) -> Json:
        return {"type": list(self.types)}


def validated(spec: Spec, value: Value, name: str, reading: ReadContext) -> Any:
    """The cleaned value, or None. Its type follows from the spec, which a type checker can't see."""
    return spec.read(value, name, reading)
