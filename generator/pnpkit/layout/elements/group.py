"""Elements placed freely in a box: written in place, or taken from another template."""

from dataclasses import replace

from pnpkit import limits
from pnpkit.layout import layout, properties
from pnpkit.layout.nodes import Content, Instance, Kind, Room, Scope
from pnpkit.problems import refusal
from pnpkit.sources.values import Scalar, where_of


def draw_group(instance: Instance, room: Room) -> Content:
    node, _, scope = instance
    return layout.placed(layout.instances(node.children, scope), room, scope.mirrored)


def draw_use(instance: Instance, room: Room) -> Content:
    node, values, scope = instance
    if not (name := values.get("use")):
        return Content([], 0, 0)
    template = scope.studio.templates.get(Scalar(name, where_of(name, node.where)))
    drawn = [layout.draw(root, room) for root in layout.instances([template.root], deeper(instance))]
    width, height = max((one.width for one in drawn), default=0), max((one.height for one in drawn), default=0)
    return Content([one.group for one in drawn], width, height, any(one.over for one in drawn))


def deeper(instance: Instance) -> Scope:
    """The scope for a template inside this element."""
    if instance.scope.depth >= limits.TEMPLATE_DEPTH:
        message = f"templates are used inside one another deeper than the limit of {limits.TEMPLATE_DEPTH}"
        raise refusal("limit", instance.node.where, message, "check that no template uses itself")
    return replace(instance.scope, depth=instance.scope.depth + 1)


GROUP = Kind(draw_group, "children", "Elements placed freely in this box.", {})
USE = Kind(draw_use, properties.name(""), "Another template, drawn in this box. `let` gives it values.", {})
