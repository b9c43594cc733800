"""From a template's nodes to one card's elements: conditions, loops and `let`."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from pnpkit import limits
from pnpkit.layout.scope import Element, Scope
from pnpkit.problems import refusal
from pnpkit.templating.expressions.engine import Names
from pnpkit.templating.expressions.values import truth
from pnpkit.templating.nodes import Loop, Node


def elements_of(nodes: Sequence[Node], scope: Scope) -> list[Element[Any]]:
    """The nodes whose conditions hold, each as often as its loop says."""
    context = scope.context
    elements = []
    for node in nodes:
        for names in _turns(node.loop, scope) if node.loop else (scope.names,):
            if node.condition and not truth(node.condition.run(names)):
                continue
            for name, expression in node.let:
                names = {**names, name: expression.run(names)}
            place, look, lettering, own = node.keys_for(names)
            mirrored = scope.mirrored and place.mirror
            inner = scope
            if names is not scope.names or mirrored != scope.mirrored:
                inner = Scope(names, context, mirrored, scope.zoom, scope.depth)
            elements.append(Element(node, context.kinds[node.name], place, look, lettering, own, inner))
    context.budget.spend(len(nodes) + len(elements))
    return elements


def children_of(element: Element[Any]) -> list[Element[Any]]:
    return elements_of(element.node.children, element.scope)


def deeper(element: Element[Any]) -> Scope:
    """The scope for a template inside this element."""
    if element.scope.depth >= limits.TEMPLATE_DEPTH:
        message = f"templates are used inside one another deeper than the limit of {limits.TEMPLATE_DEPTH}"
        raise refusal("limit", element.node.where, message, "check that no template uses itself")
    return replace(element.scope, depth=element.scope.depth + 1)


def _turns(loop: Loop, scope: Scope) -> Iterator[Names]:
    source = loop.items(scope.names)
    if isinstance(source, str):
        source = [source] if source else []
    try:
        items = list(scope.context.budget.counted(source))
        for index, item in enumerate(items):
            turn = {"index": index + 1, "index0": index, "first": not index, "last": index == len(items) - 1}
            named = zip(loop.names, item if len(loop.names) > 1 else [item], strict=True)
            yield {**scope.names, "loop": turn | {"length": len(items)}, **dict(named)}
    except (TypeError, ValueError):
        hint = "loop over a list, as in 'n in range(3)' or 'key, value in stats.items()'"
        raise refusal("template", loop.where, "this is not a list to repeat over", hint) from None
