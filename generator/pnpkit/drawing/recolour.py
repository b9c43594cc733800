"""The same items in other colours."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Gradient, Group, Item, Run, Shape, Text

Change = Callable[[Colour], Colour]


def recoloured(items: Iterable[Item], change: Change) -> tuple[Item, ...]:
    """`change` is given each colour in the order in which it is drawn. Rasters stay as they are."""
    return tuple(_item(item, change) for item in items)


def _item(item: Item, change: Change) -> Item:
    if isinstance(item, Group):
        return replace(item, items=recoloured(item.items, change), unversioned=recoloured(item.unversioned, change))
    if isinstance(item, Text):
        return replace(item, colour=change(item.colour), runs=tuple(_run(run, change) for run in item.runs))
    if not isinstance(item, Shape):
        return item
    fill = item.fill
    if isinstance(fill, Gradient):
        fill = fill._replace(colours=tuple(map(change, fill.colours)))
    elif fill:
        fill = change(fill)
    return replace(item, fill=fill, stroke=item.stroke and change(item.stroke))


def _run(run: Run, change: Change) -> Run:
    outline = run.outline and run.outline._replace(colour=change(run.outline.colour))
    return replace(run, colour=change(run.colour), outline=outline)
