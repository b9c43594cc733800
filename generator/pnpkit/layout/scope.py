"""What an element is given to draw with, and what it gives back."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct, field

from pnpkit.drawing.colours import CLEAR, Colour
from pnpkit.drawing.items import Group, Item, Text
from pnpkit.language.translator import Translator
from pnpkit.layout.art.library import Art
from pnpkit.layout.low_ink.redraw import LowInk
from pnpkit.layout.parts import Parts
from pnpkit.model.game import Game
from pnpkit.problems import Problem
from pnpkit.sources.files import Folder
from pnpkit.templating.expressions.budget import Budget
from pnpkit.templating.expressions.engine import Names
from pnpkit.templating.keys import Lettering, Look, Placement
from pnpkit.templating.nodes import Grammar, Node
from pnpkit.templating.phrases import Phrases
from pnpkit.templating.templates import Templates
from pnpkit.text.fonts import Fonts
from pnpkit.text.typesetter import Style, Typesetter
from pnpkit.units import Size

if TYPE_CHECKING:
    from pnpkit.layout.roles.facts import RoleFacts

Own = TypeVar("Own")


class Room(Struct):
    """The most that an element may take. Where it need not `fill` that, it takes what its content needs.

    `squeeze` is how far a stack has shrunk the text inside it, or None if no stack is trying to.
    """

    width: float
    height: float
    fill_width: bool = True
    fill_height: bool = True
    squeeze: float | None = None

    def resized(self, width: float, height: float) -> "Room":
        return Room(width, height, self.fill_width, self.fill_height, self.squeeze)

    def squeezed(self, squeeze: float) -> "Room":
        return Room(self.width, self.height, self.fill_width, self.fill_height, squeeze)


class Content(Struct, eq=False):
    """What an element drew, from its own top left corner. It is `over` if it does not fit its room."""

    items: list[Item]
    width: float
    height: float
    over: bool = False


class Boxed(Struct, eq=False):
    """An element's content, with its padding, fill and outline."""

    group: Group
    width: float
    height: float
    over: bool


class LastDrawn(Struct, frozen=True):
    """An element's last drawing, the values of the names that it uses, and all else that it depended on."""

    values: list[Any]
    circumstances: tuple[Any, ...]
    boxed: Boxed


class Memo(Struct, frozen=True):
    """What is worked out once for many cards. None of it may change a print."""

    drawn: dict[tuple[Any, ...], LastDrawn] = field(default_factory=dict)
    styles: dict[tuple[Lettering, float | None, float], Style] = field(default_factory=dict)
    labels: dict[tuple[Any, ...], tuple[Text, float, float]] = field(default_factory=dict)
    patterns: dict[tuple[str, float, float, float, Colour], Group] = field(default_factory=dict)
    parts: dict[str, Parts] = field(default_factory=dict)
    roles: dict[str, "RoleFacts"] = field(default_factory=dict)
    asking: set[Node] = field(default_factory=set)  # see settling.py
    sizes: dict[tuple[str, Size, str], dict[Node, float]] = field(default_factory=dict)


class Kind(Grammar, frozen=True, eq=False, kw_only=True):
    """A kind of element. One that `stretches` takes the spare room of a row or stack."""

    draw: Callable[["Element[Any]", Room], Content]
    stretches: bool = False
    paints_itself: bool = False


class Context(Struct, frozen=True, eq=False):
    """One edition's templates, art and fonts, each read when it is first needed. `notes` gathers their warnings."""

    game: Game
    folder: Folder
    translator: Translator
    facts: Names
    kinds: Mapping[str, Kind]
    templates: Templates
    phrases: Phrases
    budget: Budget
    art: Art
    fonts: Fonts
    typesetter: Typesetter
    low_ink: LowInk | None
    notes: list[Problem]
    memo: Memo = field(default_factory=Memo)


class Scope(Struct, eq=False):
    """`depth` counts the templates that this one is drawn inside."""

    names: Names
    context: Context
    mirrored: bool
    zoom: float = 1
    depth: int = 0


class Element(Struct, Generic[Own], eq=False):
    """A node with the keys that it has for one card, and for one turn of its loop."""

    node: Node
    kind: Kind
    place: Placement
    look: Look
    lettering: Lettering
    own: Own
    scope: Scope

    @property
    def ink(self) -> Colour:
        """The colour of its text and icons."""
        colour = self.lettering.colour
        return self.scope.context.game.palette["ink"] if colour is None or colour == CLEAR else colour
