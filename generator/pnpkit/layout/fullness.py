"""What containers do when their children are too many: all their text shrinks together, and then they report it."""

from collections.abc import Callable, Sequence
from typing import Any

from pnpkit.drawing.items import Flaw, Item, at
from pnpkit.layout.scope import Content, Element, Room

SLACK = 0.01

_SQUEEZES = (0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.64, 0.57, 0.5, 0.4, 0.01)


def squeezed(arrange: Callable[[Room], Content], room: Room) -> Content:
    """Arrange with ever smaller text until it fits. Only the outermost container does so, for all inside it."""
    if room.squeeze is not None:
        return arrange(room)
    content = arrange(room.squeezed(1.0))
    if content.over and (tightest := arrange(room.squeezed(_SQUEEZES[-1]))).over:
        return tightest
    for squeeze in _SQUEEZES:
        if not content.over:
            break
        content = arrange(room.squeezed(squeeze))
    return content


def piled(element: Element[Any], rows: Sequence[Content], gap: float, room: Room) -> Content:
    """Rows that are already laid out, one under another."""
    items: list[Item] = []
    y = 0.0
    for row in rows:
        items.append(at(0, y, *row.items))
        y += row.height + gap
    height, width = max(0, y - gap), max((row.width for row in rows), default=0)
    return measured(element, Content(items, width, height, any(row.over for row in rows)), height, room.height)


def measured(element: Element[Any], content: Content, needed: float, room: float) -> Content:
    """The content, marked as over if it needs more than its room. A child that is over has said so already."""
    if needed <= room + SLACK or content.over:
        return content
    message = f"the contents of this {element.node.name} need {needed:.1f} mm, and it has {max(room, 0):.1f} mm"
    hint = "shorten the text, use a larger card or box, or lower min_size"
    flaw = Flaw("overflow", element.node.where, message, hint)
    return Content([*content.items, flaw], content.width, content.height, True)
