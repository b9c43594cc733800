"""Text that wraps, and shrinks to fit."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec.structs import replace

from pnpkit.drawing.items import VERSIONED, Group, Text
from pnpkit.drawing.paths import Box
from pnpkit.layout.scope import Content, Element, Kind, Room
from pnpkit.layout.settling import NO_ANSWERS, Answers, Request, asking
from pnpkit.templating.expressions.engine import Names
from pnpkit.templating.markup import Span, text_of
from pnpkit.templating.properties import Extent, Property, choice, in_mm, read_flag, read_thickness
from pnpkit.templating.type_keys import ANSWERS, MAY_CONTINUE, read_arc, read_ids
from pnpkit.text.shaping import Finish
from pnpkit.text.styled import Font
from pnpkit.text.typesetter import Block, Style
from pnpkit.units import POINT

_SMALLEST = 5 * POINT
_USUAL_SHRINK = 0.7
_LONGEST_LABEL = 12
# Lower down, text may meet more obstacles and need more lines. So these shares of the way down are tried.
_DESCENTS = (1, 0.75, 0.5, 0.25)


class TextKeys(NamedTuple):
    avoid: Annotated[tuple[str, ...], Property(read_ids, "The ids of elements that the text flows round.")] = ()
    clearance: Annotated[float, Property(read_thickness, "How far it keeps from them. Default: 1.5 mm.")] = 1.5
    arc: Annotated[
        Extent, Property(read_arc, "Bends one line round a circle of this radius. Below 0, its ends go up.")
    ] = 0
    continue_: Annotated[str, choice("Where text goes on if it is too long for a card's front.", "back", "cards")] = ""
    same_size: Annotated[bool, Property(read_flag, "Every card of the deck takes the size that fits them all.")] = False


_USUAL_KEYS = TextKeys()


def draw(element: Element[TextKeys], room: Room) -> Content:
    names = element.scope.names
    content = _set(element, room, names)
    if not element.node.versioned:
        return content
    plain = _set(element, room, {**names, "game": {**names["game"], "version": ""}})
    return replace(content, items=[Group(tuple(content.items), role=VERSIONED, unversioned=tuple(plain.items))])


def _set(element: Element[TextKeys], room: Room, names: Names) -> Content:
    context, phrase = element.scope.context, element.node.phrase
    spans = phrase.run(names) if phrase else []
    if not spans:
        return Content([], 0, 0)
    recipe = element.lettering, room.squeeze, element.scope.zoom
    style = context.memo.styles.get(recipe)
    if style is None:
        style = context.memo.styles[recipe] = _style(element, room.squeeze)
    if element.own != _USUAL_KEYS:
        return _settled(element, spans, style, room)
    first = spans[0]
    if len(spans) > 1 or len(first.text) > _LONGEST_LABEL or first.style or first.is_picture:
        return _plainly(element, spans, style, room)
    # A type, a cost or a stat's name stands on many cards, and is set once.
    key = str(first.text), first[2:], style, room.width, room.height, room.fill_width, room.fill_height
    if known := context.memo.labels.get(key):
        text, width, height = known
        return Content([replace(text, origin=first.where)], width, height)
    content = _plainly(element, spans, style, room)
    if len(content.items) == 1 and type(content.items[0]) is Text:
        context.memo.labels[key] = content.items[0], content.width, content.height
    return content


def _plainly(element: Element[TextKeys], spans: Sequence[Span], style: Style, room: Room) -> Content:
    block = element.scope.context.typesetter.block(spans, style, room.width, room.height)
    return _placed(element, block, room, _top(element, block.fit.height, room))


def _top(element: Element[TextKeys], height: float, room: Room) -> float:
    valign = element.lettering.valign
    if not room.fill_height or valign == "top":
        return 0
    return max(0, room.height - height) * (1 if valign == "bottom" else 0.5)


def _placed(element: Element[TextKeys], block: Block, room: Room, top: float) -> Content:
    context, fit = element.scope.context, block.fit
    context.budget.spend(len(block.text) // 10)
    width = room.width if room.fill_width else min(fit.width, room.width)
    return Content(context.typesetter.place(block, width, top), width, fit.height, not fit.fits)


def _settled(element: Element[TextKeys], spans: Sequence[Span], style: Style, room: Room) -> Content:
    """Text that has keys of its own, most of which depend on more than the text."""
    keys, node, context = element.own, element.node, element.scope.context
    answers: Answers = element.scope.names.get(ANSWERS, NO_ANSWERS)
    if size := answers.sizes.get(node):
        style = replace(style, size=size, min_size=min(size, style.min_size))
    text = text_of(spans)
    rest: Sequence[Span] = ()
    if radius := in_mm(keys.arc, room.width):
        items, block, height = context.typesetter.curved(spans, style, radius, room.width, room.height)
        context.budget.spend(len(text))
        lowered = Group(tuple(items), (1, 0, 0, 1, 0, _top(element, height, room)))
        content = Content([lowered], room.width, height, not block.fit.fits)
    else:
        obstacles = [box.grown(keys.clearance) for box in answers.obstacles.get((node, text), ())]
        block, top = _flowed(element, spans, style, room, obstacles)
        if not block.fit.fits and keys.continue_ and MAY_CONTINUE in element.scope.names:
            spans, rest = context.typesetter.split(spans, style, room.width, room.height, obstacles)
            block, top = _flowed(element, spans, style, room, obstacles)
        content = _placed(element, block, room, top)
    fitting_size = block.fit.size if keys.same_size and block.fit.fits else None
    request = Request(node, text, keys.avoid, fitting_size, tuple(rest), keys.continue_ == "cards")
    content.items.append(asking(request, context))
    return content


def _flowed(
    element: Element[TextKeys], spans: Sequence[Span], style: Style, room: Room, obstacles: Sequence[Box]
) -> tuple[Block, float]:
    """The text, and how far down its box it starts."""
    typesetter = element.scope.context.typesetter
    block = typesetter.block(spans, style, room.width, room.height, obstacles)
    top = _top(element, block.fit.height, room)
    if not obstacles or not top:
        return block, top
    fixed = replace(style, size=block.fit.size, min_size=block.fit.size)
    for share in _DESCENTS:
        lower = typesetter.block(spans, fixed, room.width, room.height, obstacles, top * share)
        if lower.fit.fits:
            return lower, top * share
    return block, 0


def _style(element: Element[TextKeys], squeeze: float | None) -> Style:
    keys, zoom = element.lettering, element.scope.zoom
    # Zoom scales a layout, but must not take text below what can be read.
    if keys.min_size is None:
        least = max(_USUAL_SHRINK * keys.size, min(keys.size, _SMALLEST) / zoom)
    else:
        least = keys.min_size / zoom
    least = min(least, keys.size / min(zoom, 1))
    family = element.scope.context.fonts.family(keys.font, element.node.where)
    return Style(
        font=Font(family, keys.weight, keys.italic, keys.spacing, keys.size),
        size=max(least, keys.size * (squeeze or 1)),
        min_size=least,
        colour=element.ink,
        leading=keys.leading,
        align=keys.align,
        case=keys.case,
        lines=int(keys.lines),
        finish=Finish(outline=keys.outline, underline=keys.underline or None, strike=keys.strike or None),
        paragraph_gap=keys.paragraph_gap,
        hang=keys.hang,
    )


TEXT = Kind(doc="Text, with `{{ values }}` and [markup](text.md).", keys=TextKeys, holds="text", draw=draw)
