"""The shadow of bare text, which is part of its lettering and not decoration."""

from collections.abc import Iterable

from msgspec.structs import replace

from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import ESSENTIAL, Group, Item, Text
from pnpkit.templating.shadows import Shadow


def shadowed_text(shade: Iterable[Item], items: Iterable[Item], shadow: Shadow) -> list[Item]:
    """Low ink keeps the `shade`, and each text is told what its letters stand out from."""
    kept = [replace(item, role=ESSENTIAL, bleeds=True) if isinstance(item, Group) else item for item in shade]
    if not (shadow.dx or shadow.dy or shadow.blur):
        return [*kept, *items]
    # At the edge of its letter, a blurred shadow has half its strength.
    colour = shadow.colour.faded(0.5) if shadow.blur else shadow.colour
    return [*kept, *(_told(item, colour) for item in items)]


def _told(item: Item, colour: Colour) -> Item:
    if isinstance(item, Text):
        return replace(item, shadow=colour)
    if type(item) is Group and type(item.items) is tuple and item.role != ESSENTIAL:
        return replace(item, items=tuple(_told(inner, colour) for inner in item.items))
    return item
