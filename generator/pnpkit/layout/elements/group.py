"""Elements placed freely in a box: written in place, or taken from another template."""

from typing import Annotated, NamedTuple

from pnpkit.layout.boxes import boxed, placed_freely
from pnpkit.layout.repeats import children_of, deeper, elements_of
from pnpkit.layout.scope import Content, Element, Kind, Room
from pnpkit.sources.values import Scalar, where_of
from pnpkit.templating.keys import NoKeys
from pnpkit.templating.properties import Property, read_name


class UseKeys(NamedTuple):
    main: Annotated[str, Property(read_name, "")] = ""


def draw_group(element: Element[NoKeys], room: Room) -> Content:
    return placed_freely(children_of(element), room, element.scope.mirrored)


def draw_use(element: Element[UseKeys], room: Room) -> Content:
    name = element.own.main
    if not name:
        return Content([], 0, 0)
    template = element.scope.context.templates.get(Scalar(name, where_of(name, element.node.where)))
    roots = [boxed(root, room) for root in elements_of([template.root], deeper(element))]
    width, height = max((root.width for root in roots), default=0), max((root.height for root in roots), default=0)
    return Content([root.group for root in roots], width, height, any(root.over for root in roots))


GROUP = Kind(doc="Elements placed freely in this box.", keys=NoKeys, holds="free", draw=draw_group)
USE = Kind(doc="Another template, drawn in this box. `let` gives it values.", keys=UseKeys, draw=draw_use)
