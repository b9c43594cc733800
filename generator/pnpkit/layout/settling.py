"""What a text can't know until its face has been drawn: what to flow round, its deck's size, and what is left over.

Such a text leaves a `Request` in the drawing, and the face is drawn again with the `Answers` among its names.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from types import MappingProxyType
from typing import Any, NamedTuple

from pnpkit.drawing import paths
from pnpkit.drawing.items import DECORATION, Drawing, Group, Item, Picture, Shape, Text
from pnpkit.drawing.marks import PICTURE_ROLES
from pnpkit.drawing.paths import IDENTITY, Box, Matrix
from pnpkit.layout.scope import Context
from pnpkit.problems import GameError, refusal, suggest
from pnpkit.sources.values import Scalar
from pnpkit.templating.expressions.engine import Names
from pnpkit.templating.keys import Placement
from pnpkit.templating.markup import Span, SpanText
from pnpkit.templating.nodes import Node
from pnpkit.templating.templates import Template
from pnpkit.templating.type_keys import ANSWERS

# Text that has flowed round something may move it, or be moved by its stack.
_MOST_REDRAWS = 4


class Request(NamedTuple):
    """`size` is the one that the text fits at, if it is to be the same on every card. `rest` goes on the back."""

    node: Node
    text: str
    avoid: tuple[str, ...]
    size: float | None
    rest: tuple[Span, ...]
    may_add_cards: bool


class LeftOver(NamedTuple):
    """Text for the next side. If it `may_add_cards`, what that side can't hold goes on too."""

    text: SpanText
    may_add_cards: bool


class Answers(NamedTuple):
    """`obstacles` are by a text's node and words, in the text's own coordinates."""

    sizes: Mapping[Node, float] = MappingProxyType({})
    obstacles: Mapping[tuple[Node, str], tuple[Box, ...]] = MappingProxyType({})


NO_ANSWERS = Answers()


class _Asking(tuple[Item, ...]):
    """A group's items, of which there are none."""

    request: Request

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, ()


def asking(request: Request, context: Context) -> Item:
    """An item that prints nothing."""
    context.memo.asking.add(request.node)
    items = _Asking()
    items.request = request
    return Group(items)


def flowed(context: Context, template: Template, names: Names, draw: Callable[[Names], list[Drawing]]) -> list[Drawing]:
    """The pages, drawn until each text has flowed round what it avoids."""
    pages = draw(names)
    for _ in range(_MOST_REDRAWS if context.memo.asking else 0):
        answers: Answers = names.get(ANSWERS, NO_ANSWERS)
        obstacles = {key: boxes for page in pages for key, boxes in _obstacles(page, template, context)}
        if obstacles == answers.obstacles:
            break
        names = {**names, ANSWERS: answers._replace(obstacles=obstacles)}
        pages = draw(names)
    return pages


def same_sizes(faces: Iterable[Drawing]) -> dict[Node, float]:
    """The smallest size that each text with `same_size` has on these faces."""
    sizes: dict[Node, float] = {}
    for request, _ in (asked for face in faces for asked in _requests(face.items)):
        if request.size:
            sizes[request.node] = min(request.size, sizes.get(request.node, request.size))
    return sizes


def left_over(face: Drawing, context: Context) -> LeftOver | None:
    """The text that did not fit on this side, and continues on the next."""
    if not context.memo.asking:
        return None
    spans: list[Span] = []
    unfinished = [request for request, _ in _requests(face.items) if request.rest]
    for request in unfinished:
        if spans:
            spans.append(Span("\n", request.rest[0].where))
        spans += request.rest
    return LeftOver(SpanText.of(spans), any(request.may_add_cards for request in unfinished)) if spans else None


def nodes_in(template: Template, context: Context) -> Iterator[Node]:
    """Its nodes, and those of the templates that it uses by name."""
    pending, used = [template.root], set()
    while pending:
        yield (node := pending.pop())
        pending += node.children
        if node.name == "use" and (name := node.own.fixed.main) and name not in used:
            used.add(name)
            with suppress(GameError):  # it is reported if it is ever drawn
                pending.append(context.templates.get(Scalar(name, node.where)).root)


def _groups(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Group, Matrix]]:
    """Each group outside the pictures, with the transform that places it."""
    for item in items:
        if type(item) is Group and item.role not in PICTURE_ROLES:
            yield item, matrix
            yield from _groups(item.items, paths.then(item.matrix, matrix))


def _requests(items: Iterable[Item]) -> Iterator[tuple[Request, Matrix]]:
    return ((group.items.request, matrix) for group, matrix in _groups(items) if isinstance(group.items, _Asking))


def _obstacles(
    page: Drawing, template: Template, context: Context
) -> Iterator[tuple[tuple[Node, str], tuple[Box, ...]]]:
    for request, place in _requests(page.items):
        if not request.avoid:
            continue
        avoided = [(group, matrix) for group, matrix in _groups(page.items) if group.name in request.avoid]
        if missing := set(request.avoid) - {group.name for group, _ in avoided}:
            _require_ids(sorted(missing), request.node, template, context)
        inks = (_ink([group], paths.then(matrix, paths.inverse(place))) for group, matrix in avoided)
        if boxes := tuple(Box(*(round(side, 2) for side in paths.box_round_all(ink))) for ink in inks if ink):
            yield (request.node, request.text), boxes


def _require_ids(ids: Sequence[str], node: Node, template: Template, context: Context) -> None:
    """An element that this card lacks is nothing to avoid. One that the template lacks is a slip."""
    nodes = list(nodes_in(template, context))
    if any(map(_may_hide_an_id, nodes)):
        return
    known = {each.place.fixed.id for each in nodes} - {""}
    for name in ids:
        if name not in known:
            message = f"there is no element with the id '{name}' to avoid"
            raise refusal("unknown-name", node.where, message, suggest(name, known))


def _may_hide_an_id(node: Node) -> bool:
    is_computed = any(Placement._fields[index] == "id" for index, _ in node.place.computed)
    return is_computed or (node.name == "use" and bool(node.own.computed))


def _ink(items: Iterable[Item], matrix: Matrix) -> list[Box]:
    boxes = []
    for item in items:
        if isinstance(item, Group) and item.role != DECORATION:
            inner = paths.then(item.matrix, matrix)
            boxes += [item.clip.box().moved(inner)] if item.clip else _ink(item.items, inner)
        elif isinstance(item, Text):
            boxes += item.boxes(matrix)
        elif isinstance(item, Shape):
            boxes.append(item.path.box().grown(item.width / 2 if item.stroke else 0).moved(matrix))
        elif isinstance(item, Picture):
            boxes.append(Box(0, 0, 1, 1).moved(paths.then(item.matrix, matrix)))
    return boxes
