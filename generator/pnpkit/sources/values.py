"""Plain values that remember where they were written. Every scalar is text until a schema says otherwise."""

import re
from collections.abc import Iterable, Mapping
from typing import Self, TypeAlias

from pnpkit.problems import NOWHERE, Where

NUMBER = re.compile(r"[+-]?(?:\d{1,15}(?:\.\d{1,15})?|\.\d{1,15})", re.ASCII)


class Scalar(str):
    """Text as it was typed. After translation, `source` is the text in the game's own language."""

    __slots__ = ("source", "where")
    where: Where
    source: str | None

    def __new__(cls, text: str, where: Where = NOWHERE, source: str | None = None) -> Self:
        scalar = str.__new__(cls, text)
        scalar.where = where
        scalar.source = source
        return scalar


class Items(list["Value"]):
    __slots__ = ("where",)

    def __init__(self, items: Iterable["Value"] = (), where: Where = NOWHERE) -> None:
        super().__init__(items)
        self.where = where


class Fields(dict[str, "Value"]):
    """A mapping. Keys read from a file are `Scalar`s too."""

    __slots__ = ("where",)

    def __init__(self, pairs: Iterable[tuple[str, "Value"]] = (), where: Where = NOWHERE) -> None:
        super().__init__(pairs)
        self.where = where


Value: TypeAlias = Scalar | Items | Fields


def where_of(value: object, otherwise: Where = NOWHERE) -> Where:
    where: Where = getattr(value, "where", NOWHERE)
    return where if where.file else otherwise


def untranslated(text: str) -> str:
    source: str | None = getattr(text, "source", None)
    return text if source is None else source


def readable(value: object) -> str:
    """A value as it prints: lists with commas, and mappings as `key: value`."""
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        parts = [f"{key}: {_nested(item)}" if item != "" else str(key) for key, item in value.items()]
    elif isinstance(value, list | tuple):
        parts = [_nested(item) for item in value]
    else:
        return "" if value is None else str(value)
    sentences = any(len(part) > 24 or "," in part for part in parts)
    return ("\n" if sentences else ", ").join(parts)


def _nested(value: object) -> str:
    return readable(value).replace("\n", "; ") if not isinstance(value, str) else value


def as_number(text: str) -> int | float | None:
    if not NUMBER.fullmatch(text):
        return None
    return float(text) if "." in text else int(text)
