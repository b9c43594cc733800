"""Find the cards that Markdown's own marks don't set apart: runs of labelled lines, and lines with a bold name."""

import re
from collections import Counter

from pnpkit.sources.markdown.fields import labelled
from pnpkit.sources.markdown.outline import OutlineNode

_BOLD_NAME = re.compile(r"(?:\d{1,2} ?[x×] )?\*\*([^*]{1,60})\*\* ?\S")
_FEW_NAMES = 4


def regrouped(root: OutlineNode) -> OutlineNode:
    """Each such card becomes an item, with its other lines below it."""
    parents = [root, *(node for node in root.walk() if node.kind == "heading")]
    lines = (node for parent in parents for node in parent.children if node.kind == "line")
    names = {node: found[1] for node in lines if (found := _BOLD_NAME.match(node.text))}
    uses = Counter(names.values())
    named = {node for node, name in names.items() if uses[name] < 3}
    are_cards = len(named) >= _FEW_NAMES
    for parent in parents:
        parent.children = _as_blocks(parent.children)
        if are_cards:
            parent.children = _as_items(parent.children, named)
    return root


def _as_blocks(nodes: list[OutlineNode]) -> list[OutlineNode]:
    """Where the first labels come round again, as `Q:` and `A:` do, each round is a card."""
    labels = [(node, pairs[0][0]) for node in nodes if node.kind == "line" and (pairs := labelled(node))]
    uses = Counter(label for _, label in labels)
    repeated = [label for label, count in uses.items() if count > 1]
    if len(repeated) < 2:
        return nodes
    starts = {node for node, label in labels if label == repeated[0]}
    grouped: list[OutlineNode] = []
    for node in nodes:
        if node in starts:
            grouped.append(OutlineNode("item", "", node.where, 1))
        is_inside = node.kind != "heading" and grouped and grouped[-1].kind == "item" and not grouped[-1].text
        (grouped[-1].children if is_inside else grouped).append(node)
    return grouped


def _as_items(nodes: list[OutlineNode], named: set[OutlineNode]) -> list[OutlineNode]:
    listed: list[OutlineNode] = []
    for node in nodes:
        if node in named:
            node.kind, node.level = "item", 1
        is_below = node not in named and node.kind != "heading" and listed and listed[-1] in named
        (listed[-1].children if is_below else listed).append(node)
    return listed
