"""What a template compiles to."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from pnpkit.problems import Where
from pnpkit.templating.expressions.engine import Expression, Names
from pnpkit.templating.keys import Lettering, Look, Placement
from pnpkit.templating.markup import Span
from pnpkit.templating.properties import Property, table_of

Keys = TypeVar("Keys", bound=NamedTuple)

# In an element's record of its own keys, this field takes the value that is written under the element's name.
MAIN = "main"


class Grammar(Struct, frozen=True, eq=False, kw_only=True):
    """How a kind of element is written. `keys` is its record of its own keys.

    Under its name stands text, a value for the field `main`, or children. Those are placed freely, or one after another
    in a flow, or each in a cell.
    """

    doc: str
    keys: type
    holds: Literal["text", "value", "free", "flow", "cells"] = "value"

    @property
    def has_children(self) -> bool:
        return self.holds not in ("text", "value")

    @property
    def main(self) -> Property | None:
        return table_of(self.keys).get(MAIN)

    @property
    def more(self) -> Mapping[str, Property]:
        """A field ends in _ if its key is one of Python's own words."""
        return {key.removesuffix("_"): known for key, known in table_of(self.keys).items() if key != MAIN}


class Section(Struct, Generic[Keys], frozen=True, eq=False):
    """One record of keys: those that are `fixed`, and the index and expression of each that varies."""

    fixed: Keys
    computed: tuple[tuple[int, Callable[[Names], Any]], ...] = ()

    def of(self, names: Names) -> Keys:
        """A blank leaves the default."""
        if not self.computed:
            return self.fixed
        values = list(self.fixed)
        for index, read in self.computed:
            if (value := read(names)) != "":
                values[index] = value
        return self.fixed._make(values)


class Loop(NamedTuple):
    names: tuple[str, ...]
    items: Expression[Any]
    where: Where


class Node(Struct, frozen=True, eq=False):
    """One element of a template. `uses` names every value that its drawing depends on, or is None if unknown.

    It is `versioned` if its `phrase` prints the game's version.
    """

    name: str
    where: Where
    place: Section[Placement]
    look: Section[Look]
    lettering: Section[Lettering]
    own: Section[Any]
    phrase: Expression[list[Span]] | None
    versioned: bool
    children: tuple["Node", ...]
    loop: Loop | None
    condition: Expression[Any] | None
    let: tuple[tuple[str, Expression[Any]], ...]
    uses: tuple[str, ...] | None

    def keys_for(self, names: Names) -> tuple[Placement, Look, Lettering, Any]:
        """Most sections compute nothing, and need not be asked."""
        place, look, lettering, own = self.place, self.look, self.lettering, self.own
        return (
            place.of(names) if place.computed else place.fixed,
            look.of(names) if look.computed else look.fixed,
            lettering.of(names) if lettering.computed else lettering.fixed,
            own.of(names) if own.computed else own.fixed,
        )
