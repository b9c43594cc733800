"""The types that templates compile to, and that elements draw with."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from pnpkit.drawing.items import Group, Item
from pnpkit.layout.properties import Property
from pnpkit.problems import Where
from pnpkit.templating.expressions.engine import Expression, Names

if TYPE_CHECKING:
    from pnpkit.layout.studio import Studio
    from pnpkit.text.typesetter import Style

Values = Mapping[str, Any]


@dataclass(slots=True)
class Room:
    """The most that an element may take. Where it need not `fill` that, it takes what its content needs.

    `squeeze` is how far a stack has shrunk the text inside it, or None if no stack is trying to.
    """

    width: float
    height: float
    fill_width: bool = True
    fill_height: bool = True
    squeeze: float | None = None

    def resized(self, width: float, height: float) -> Room:
        return Room(width, height, self.fill_width, self.fill_height, self.squeeze)

    def squeezed(self, squeeze: float) -> Room:
        return Room(self.width, self.height, self.fill_width, self.fill_height, squeeze)


@dataclass(slots=True, eq=False)
class Content:
    """What an element drew, from its own top left corner. It is `over` if it does not fit its room."""

    items: list[Item]
    width: float
    height: float
    over: bool = False


@dataclass(slots=True, eq=False)
class Drawn:
    """An element's content, with its padding, fill and outline."""

    group: Group
    width: float
    height: float
    over: bool


@dataclass(slots=True, eq=False)
class Scope:
    names: Names
    studio: Studio
    mirrored: bool
    zoom: float = 1
    depth: int = 0


@dataclass(slots=True, eq=False)
class Kind:
    """A kind of element. `main` reads the value under its name, and is `children` or `text` for those two."""

    draw: Callable[[Instance, Room], Content]
    main: Property | str
    doc: str
    more: Mapping[str, Property]
    stretches: bool = False
    paints_itself: bool = False


class Loop(NamedTuple):
    names: tuple[str, ...]
    items: Expression
    where: Where


@dataclass(slots=True, eq=False)
class Node:
    """One element of a template. `uses` names every value that its drawing depends on, or is None if unknown."""

    name: str
    kind: Kind
    where: Where
    fixed: dict[str, Any] = field(default_factory=dict)
    computed: dict[str, Expression] = field(default_factory=dict)
    children: tuple[Node, ...] = ()
    loop: Loop | None = None
    condition: Expression | None = None
    let: tuple[tuple[str, Expression], ...] = ()
    uses: tuple[str, ...] | None = ()
    last: tuple[list[Any], tuple[Any, ...], Drawn] | None = None
    styles: dict[tuple[Any, ...], Style] = field(default_factory=dict)


class Instance(NamedTuple):
    """A node with the values that it has for one card, and for one turn of its loop."""

    node: Node
    values: Values
    scope: Scope
