"""Lay one template over the one that it extends."""

from collections.abc import Container, Iterator, Mapping
from typing import Any, NamedTuple

from pnpkit.problems import Problem, Where, error, suggest
from pnpkit.sources.values import Fields, Items, Scalar, Value
from pnpkit.templating.keys import PLACE


class TemplateSource(NamedTuple):
    """A template as it was written. `keys` holds those at its top, such as `background` and `let`."""

    elements: Items
    styles: Mapping[str, Fields]
    keys: Mapping[str, Any]
    where: Where

    def as_group(self) -> Fields:
        group = Fields([("group", self.elements)], self.where)
        group |= {key: self.keys[key] for key in ("let", "for") if self.keys.get(key)}
        if "background" in self.keys:
            group["fill"] = self.keys["background"]
        if "default" in self.styles:
            group["style"] = Scalar("default")
        return group


def extended(
    base: TemplateSource, source: TemplateSource, kinds: Container[str], problems: list[Problem]
) -> TemplateSource:
    """An element with one of the base's ids changes that element, and any other is drawn on top."""
    changes = {name: element for element in source.elements if isinstance(element, Fields) and (name := _id(element))}
    changed_ids: set[str] = set()
    elements = Items(_changed(element, changes, changed_ids, kinds) for element in base.elements)
    base_ids = list(_ids(elements))
    for element in source.elements:
        name = _id(element)
        if name is None or element is not changes[name]:
            elements.append(element)
        elif name in changed_ids:
            continue
        elif any(key in kinds for key in element):
            elements.append(element)
        else:
            message = f"the template that this extends has no element with the id '{name}'"
            problems.append(error("unknown-name", name.where, message, suggest(name, base_ids)))
    styles = {name: _merged(base.styles.get(name, {}), style) for name, style in source.styles.items()}
    let = _merged(base.keys.get("let", {}), source.keys.get("let", {}))
    return TemplateSource(elements, {**base.styles, **styles}, {**base.keys, **source.keys, "let": let}, source.where)


def _changed(value: Value, changes: Mapping[Scalar, Fields], changed_ids: set[str], kinds: Container[str]) -> Value:
    if isinstance(value, Scalar):
        return value
    if isinstance(value, Items):
        return Items((_changed(item, changes, changed_ids, kinds) for item in value), value.where)
    element = Fields(value.items(), value.where)
    element |= {key: _changed(item, changes, changed_ids, kinds) for key, item in value.items() if key in kinds}
    name = _id(value)
    if name is None or name not in changes:
        return element
    change = changes[name]
    changed_ids.add(name)
    if any(key in kinds and key not in element for key in change):
        # Another kind of element takes only the place of the old one.
        element = Fields((key, item) for key, item in element.items() if key in PLACE)
    return Fields([*element.items(), *change.items()], change.where)


def _merged(under: Mapping[str, Value], over: Mapping[str, Value]) -> Fields:
    return Fields({**under, **over}.items())


def _id(element: Value) -> Scalar | None:
    name = element.get("id") if isinstance(element, Fields) else None
    return name if isinstance(name, Scalar) and name else None


def _ids(value: Value) -> Iterator[str]:
    if name := _id(value):
        yield name
    if not isinstance(value, Scalar):
        for item in value.values() if isinstance(value, Fields) else value:
            yield from _ids(item)
