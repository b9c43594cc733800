"""The keys that any element takes, and those of a template as a whole. None stands for a key that was not given."""

from types import MappingProxyType
from typing import Annotated, Literal, NamedTuple

from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import CONTENT, DECORATION, ESSENTIAL, STAMP
from pnpkit.drawing.patterns import MOTIFS
from pnpkit.templating.markup import Edging
from pnpkit.templating.properties import (
    Blend,
    Extent,
    Property,
    Sides,
    at_least,
    choice,
    number_from,
    read_colour,
    read_extent,
    read_flag,
    read_font_size,
    read_length,
    read_lengths,
    read_name,
    read_paint,
    read_position,
    read_sides,
    read_size,
    read_thickness,
    read_weight,
    table_of,
)
from pnpkit.templating.shadows import Shadow, read_shadow
from pnpkit.templating.type_keys import read_outline
from pnpkit.units import POINT

Position = Extent | Literal["center"]


class Placement(NamedTuple):
    x: Annotated[Position | None, Property(read_position, "From the parent's left edge, or `center`.")] = None
    y: Annotated[Position | None, Property(read_position, "From the parent's top edge, or `center`.")] = None
    right: Annotated[Extent | None, Property(read_extent, "From the parent's right edge.")] = None
    bottom: Annotated[Extent | None, Property(read_extent, "From the parent's bottom edge.")] = None
    inset: Annotated[Sides | None, Property(read_sides, "From all four edges: one to four lengths, as in CSS.")] = None
    width: Annotated[
        Extent | None, Property(read_size, "Default: the room that is left or, in a row, what the content needs.")
    ] = None
    height: Annotated[
        Extent | None, Property(read_size, "Default: the room that is left or, in a stack, what the content needs.")
    ] = None
    grow: Annotated[
        float | None, Property(number_from(0, 1000), "In a row or stack, this element's share of the spare room.")
    ] = None
    rotate: Annotated[float, Property(number_from(-3600, 3600), "Degrees clockwise about its centre.")] = 0
    flip: Annotated[bool, Property(read_flag, "Draw it mirrored, left for right.")] = False
    opacity: Annotated[float, Property(number_from(0, 1), "From 0 to 1.")] = 1
    clip: Annotated[bool, Property(read_flag, "Hide what falls outside its box.")] = False
    bleed: Annotated[
        bool | None,
        Property(read_flag, "Its pictures are meant to run off the card. Default: if you typed a place below 0."),
    ] = None
    mirror: Annotated[
        bool, Property(read_flag, "`false` keeps its contents left to right in a right-to-left language.")
    ] = True
    role: Annotated[
        str,
        choice(
            "Low ink drops `decoration` and leaves `essential` as it is. A changed `stamp` needs no reprint.",
            *(CONTENT, DECORATION, ESSENTIAL, STAMP),
        ),
    ] = CONTENT
    id: Annotated[
        str,
        Property(
            read_name,
            "Names its group in SVG. In a template that `extends` another, changes the element with this id.",
        ),
    ] = ""


class Look(NamedTuple):
    """A colour of `none` is CLEAR."""

    fill: Annotated[Colour | Blend | None, Property(read_paint, "A colour, or a list of colours for a gradient.")] = (
        None
    )
    angle: Annotated[
        float, Property(number_from(-360, 360), "The gradient's direction: 0 runs down, and 90 to the right.")
    ] = 0
    radial: Annotated[bool, Property(read_flag, "Run the gradient outwards from the centre.")] = False
    stroke: Annotated[Colour | None, Property(read_colour, "The outline's colour.")] = None
    stroke_width: Annotated[float, Property(read_thickness, "Default: 0.3 mm.")] = 0.3
    dash: Annotated[tuple[float, ...], Property(read_lengths, "The lengths of dashes and gaps.")] = ()
    radius: Annotated[float | None, Property(read_thickness, "Rounds the corners.")] = None
    pattern: Annotated[str | None, choice("A pattern over the fill.", "none", *MOTIFS)] = None
    pattern_colour: Annotated[
        Colour | None, Property(read_colour, "Default: a lighter or darker shade of the fill.")
    ] = None
    pattern_size: Annotated[float, Property(at_least(0.5, read_length), "The size of one repeat. Default: 6 mm.")] = 6
    shadow: Annotated[
        Shadow | None, Property(read_shadow, "Its distance right and down, and then a blur or a colour: `[1, 1, 2]`.")
    ] = None
    padding: Annotated[
        Sides | None, Property(read_sides, "Room between the box and its content: one to four lengths, as in CSS.")
    ] = None

    @property
    def has_paint(self) -> bool:
        return not (self.fill is None and self.stroke is None and self.pattern is None)


class Lettering(NamedTuple):
    """An element passes these down to all that it holds."""

    font: Annotated[
        str, Property(read_name, "`body`, `heading`, a family's name, or a file in fonts/. Default: body.")
    ] = "body"
    size: Annotated[float, Property(read_font_size, "In pt, unless it has a unit. Default: 10.")] = 10 * POINT
    min_size: Annotated[
        float | None, Property(read_font_size, "Text shrinks to this to fit. Default: 70% of `size`, but at least 5.")
    ] = None
    colour: Annotated[Colour | None, Property(read_colour, "Of text and icons. Default: ink.")] = None
    weight: Annotated[float, Property(read_weight, "`bold`, or a number from 100 to 1000.")] = 400
    italic: Annotated[bool, Property(read_flag, "Slanted text.")] = False
    case: Annotated[
        str, choice("Changes the letters by the language's rules.", "none", "upper", "lower", "small-caps")
    ] = "none"
    leading: Annotated[
        float, Property(number_from(0.5, 5), "The line spacing, as a multiple of the size. Default: 1.2.")
    ] = 1.2
    spacing: Annotated[
        float, Property(number_from(-0.2, 2), "Extra room after each letter, as a multiple of the size.")
    ] = 0
    align: Annotated[
        str,
        choice("`start` and `end` follow the text's direction.", "start", "center", "end", "left", "right", "justify"),
    ] = "start"
    valign: Annotated[
        str, choice("Where text stands in a box that is taller.", "top", "middle", "center", "bottom")
    ] = "top"
    lines: Annotated[float, Property(number_from(0, 1000), "The most lines that text may take.")] = 0
    underline: Annotated[bool, Property(read_flag, "A line under the text.")] = False
    strike: Annotated[bool, Property(read_flag, "A line through the text.")] = False
    outline: Annotated[
        Edging | None, Property(read_outline, "A band round each letter: a colour, or `{colour: black, width: 0.4}`.")
    ] = None
    paragraph_gap: Annotated[
        float, Property(number_from(0, 10), "Room between paragraphs, as a multiple of the size. Default: 0.25.")
    ] = 0.25
    hang: Annotated[bool, Property(read_flag, "Indent a paragraph's later lines past its bullet or number.")] = False
    markup: Annotated[
        str,
        choice("`basic` reads no tags, entities or `\\n`, and `none` prints text as typed.", "all", "basic", "none"),
    ] = ""
    keywords: Annotated[
        str,
        choice("What the game's keywords get. Default: reminders, but not in a name.", "reminded", "styled", "plain"),
    ] = ""


class PageKeys(NamedTuple):
    safe: Annotated[
        float | None,
        Property(read_thickness, "How far text must stay inside the edge. Default: 3 mm, and less on small cards."),
    ] = None
    zoom: Annotated[
        float,
        Property(number_from(0.05, 20), "Scales the whole design. `{{ deck.scale }}` fits a poker design to any size."),
    ] = 1


class NoKeys(NamedTuple):
    """For an element that has no keys of its own."""


PLACE, LOOK, TEXT, PAGE = table_of(Placement), table_of(Look), table_of(Lettering), table_of(PageKeys)
COMMON = MappingProxyType({**PLACE, **LOOK, **TEXT})
CONTROLS = (
    ("style", "The name of a style, or a list of them, whose properties it takes."),
    ("if", "Draw it only if this expression holds."),
    ("for", "Repeat it, as in `n in range(3)`."),
    ("let", "Names for values, for this element and those inside it."),
)
