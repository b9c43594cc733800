"""Numbered spaces along a course, for score tracks and mats."""

from typing import Annotated, Any, NamedTuple

from pnpkit import limits
from pnpkit.drawing import colours, paths
from pnpkit.drawing.colours import BLACK, CLEAR, WHITE, Colour
from pnpkit.drawing.items import Group, Item, Shape, at
from pnpkit.drawing.paths import Box
from pnpkit.layout import paint
from pnpkit.layout.boxes import boxed
from pnpkit.layout.courses import COURSES, Space
from pnpkit.layout.repeats import deeper, elements_of
from pnpkit.layout.scope import Content, Element, Kind, Room, Scope
from pnpkit.model.game import Game
from pnpkit.problems import refusal
from pnpkit.sources.values import Scalar, where_of
from pnpkit.templating.markup import Span
from pnpkit.templating.properties import Property, at_least, choice, number_from, read_colour, read_length, read_name
from pnpkit.text.paragraphs import Font
from pnpkit.text.typesetter import Style
from pnpkit.units import POINT, Size

_MOST = 1_000_000
_SMALLEST = 5 * POINT


def _read_whole(value: Any, game: Game) -> int:
    number = number_from(-_MOST, _MOST)(value, game)
    if number != int(number):
        raise ValueError(f"'{value}' is not a whole number: round it")
    return int(number)


class TrackKeys(NamedTuple):
    main: Annotated[str, choice("", *COURSES)] = "line"
    first: Annotated[int, Property(_read_whole, "The number of a track's first space. Default: 0.")] = 0
    last: Annotated[int, Property(_read_whole, "The number of its last space, which may be lower. Default: 10.")] = 10
    step: Annotated[int, Property(at_least(1, _read_whole), "How far each number is from the next. Default: 1.")] = 1
    space: Annotated[
        float | None, Property(at_least(1, read_length), "How wide the track is. Default: as its box allows.")
    ] = None
    every: Annotated[int, Property(at_least(0, _read_whole), "Highlight each space whose number this divides.")] = 0
    highlight: Annotated[Colour | None, Property(read_colour, "The fill of those spaces. Default: accent.")] = None
    space_template: Annotated[
        str, Property(read_name, "A template that draws in each space, in place of its `space.number`.")
    ] = ""


def draw(element: Element[TrackKeys], room: Room) -> Content:
    keys, context = element.own, element.scope.context
    size = Size(max(room.width, 0), max(room.height, 0))
    numbers = _numbers(element)
    context.budget.spend(len(numbers))
    if not min(size):
        return Content([], 0, 0)
    try:
        spaces = COURSES[keys.main](size, len(numbers), keys.space)
    except ValueError as failure:
        message, _, hint = str(failure).partition(": ")
        raise refusal("template", element.node.where, message, hint) from None
    if element.scope.mirrored:
        mirror = (-1, 0, 0, 1, size.width, 0)
        spaces = [Space(space.outline.moved(mirror), space.inside.moved(mirror)) for space in spaces]
    look = element.look
    look = look._replace(fill=WHITE if look.fill is None else look.fill, stroke=look.stroke or element.ink)
    highlight = keys.highlight or context.game.palette["accent"]
    grounds: list[Item] = []
    lines: list[Item] = []
    faces: list[Item] = []
    for number, (outline, inside) in zip(numbers, spaces, strict=True):
        if look.radius and keys.main not in ("ring", "spiral"):
            outline = paths.rectangle(outline.box(), look.radius)
        is_lit = bool(keys.every) and number % keys.every == 0
        ground = [Shape(outline, highlight)] if is_lit and highlight != CLEAR else paint.ground(outline, look, context)
        grounds.append(Group(tuple(ground), name=f"space-{number}"))
        lines += paint.border(outline, look)
        if keys.space_template:
            faces.append(_templated(element, {"number": number, "highlighted": is_lit}, inside))
        else:
            faces.append(_number(element, number, inside, _readable(element.ink, highlight) if is_lit else element.ink))
    return Content([*grounds, *lines, *faces], *size)


def _numbers(element: Element[TrackKeys]) -> range:
    first, last, step = element.own.first, element.own.last, element.own.step
    numbers = range(first, last + 1, step) if first <= last else range(first, last - 1, -step)
    if numbers[-1] != last:
        message = f"steps of {step} from {first} miss the last space, {last}"
        raise refusal("template", element.node.where, message, f"make 'last' {numbers[-1]}, or change 'step'")
    if len(numbers) > limits.BOARD_TILES:
        message = f"the track has {len(numbers):,} spaces, over the limit of {limits.BOARD_TILES:,}"
        raise refusal("limit", element.node.where, message, "lower 'last', or raise 'step'")
    return numbers


def _readable(ink: Colour, ground: Colour) -> Colour:
    seen = ground.over(WHITE)
    return ink if colours.contrast(ink, seen) >= 4.5 else max(WHITE, BLACK, key=lambda end: colours.contrast(end, seen))


def _number(element: Element[TrackKeys], number: int, box: Box, colour: Colour) -> Group:
    context, keys, where = element.scope.context, element.lettering, element.node.where
    font = Font(context.fonts.family(keys.font, where), keys.weight, keys.italic, keys.spacing)
    least = min(keys.size, keys.min_size or _SMALLEST)
    style = Style(font, keys.size, least, colour, align="center", lines=1)
    spans = [Span(context.translator.locale.number(number), where)]
    block = context.typesetter.block(spans, style, 0.9 * box.width, box.height)
    return at(box.x, box.y, *context.typesetter.place(block, box.width, (box.height - block.fit.height) / 2))


def _templated(element: Element[TrackKeys], space: dict[str, Any], box: Box) -> Group:
    outer, name = deeper(element), element.own.space_template
    template = outer.context.templates.get(Scalar(name, where_of(name, element.node.where)))
    scope = Scope({**outer.names, "space": space}, outer.context, outer.mirrored, outer.zoom, outer.depth)
    roots = elements_of([template.root], scope)
    return at(box.x, box.y, *(boxed(root, Room(box.width, box.height)).group for root in roots))


TRACK = Kind(
    doc="Numbered spaces, which take its fill, stroke and font.",
    keys=TrackKeys,
    draw=draw,
    stretches=True,
    paints_itself=True,
)
