"""Draw whole templates: a card's side, a page, a figure. Each raises GameError for a fault in a template."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from msgspec.structs import replace

from pnpkit import limits
from pnpkit.drawing import shapes
from pnpkit.drawing.items import Drawing, Item, quarter_turned
from pnpkit.layout.boxes import boxed
from pnpkit.layout.later import Later
from pnpkit.layout.parts import Parts
from pnpkit.layout.repeats import elements_of
from pnpkit.layout.scope import Context, Element, Room, Scope
from pnpkit.layout.settling import Answers, LeftOver, flowed, nodes_in, same_sizes
from pnpkit.model.game import Card, Deck
from pnpkit.problems import GameError, Where, note, warning
from pnpkit.sources.files import is_image
from pnpkit.sources.values import Scalar
from pnpkit.templating.expressions.budget import OverBudget
from pnpkit.templating.expressions.engine import Names, over_budget
from pnpkit.templating.expressions.values import BLANK
from pnpkit.templating.templates import Template
from pnpkit.templating.type_keys import ANSWERS, CONTINUED, MAY_CONTINUE
from pnpkit.units import Size

_SAFE_MM = 3
_SAFE_SHARE = 0.06
_PLAINLY_OBLONG = 1.1
_BACK = 2


def draw_face(context: Context, deck: Deck, card: Card, side: str, depth: int = 0) -> Drawing | None:
    """One side of a card, in full ink. None if it has no back. `depth` is above 0 for a picture of it in a template."""
    written = deck.template if side == "front" else deck.back
    if written is None:
        return None
    more: Names = {MAY_CONTINUE: True} if side == "front" else {CONTINUED: BLANK}
    key = deck.id, deck.size, side
    if key not in context.memo.sizes:
        face = _side(context, deck, card, side, written, depth, more)
        if not (context.memo.asking and face and same_sizes([face])):
            return face
        context.memo.sizes[key] = {}  # for a card that shows another of its deck
        context.memo.sizes[key] = same_sizes(_every_side(context, deck, side, written, more))
        context.memo.drawn.clear()
    return _side(context, deck, card, side, written, depth, {**more, ANSWERS: Answers(context.memo.sizes[key])})


def draw_continuation(context: Context, deck: Deck, card: Card, rest: LeftOver, number: int) -> Drawing | None:
    """A side on which text goes on: the deck's own back if that prints `continued`, or else a plain one.

    Its `number` is 2 for the card's back, and 3 for the front of the first card that is added.
    """
    called = deck.name_of(card) if number == _BACK else f"{deck.name_of(card)} ({number})"
    more: dict[str, Any] = {CONTINUED: rest.text, "continued_name": Scalar(called, card.where)}
    if rest.may_add_cards and number < limits.SIDES_OF_A_CARD:
        more[MAY_CONTINUE] = True
    if (
        number == _BACK
        and deck.back
        and (name := context.templates.chosen(deck.back, _names(context, deck, card))) not in ("", "none")
    ):
        nodes = nodes_in(context.templates.get(name), context)
        if any(node.phrase and CONTINUED in node.phrase.names for node in nodes):
            return _side(context, deck, card, "back", name, 0, more)
        message = "cards whose text goes on overleaf have a plain back in place of this one"
        hint = 'to keep it, give its template the element {text: "{{ continued }}"}'
        context.notes.append(note("continued", deck.back.where, message, hint))
    return _side(context, deck, card, "back", Scalar(CONTINUED, deck.where), 0, more)


def _every_side(context: Context, deck: Deck, side: str, written: Scalar, more: Names) -> Iterator[Drawing]:
    for card in deck.cards:
        with suppress(GameError):  # it is reported when that card's turn comes
            if card.count and (face := _side(context, deck, card, side, written, 0, more)):
                yield face


def _names(context: Context, deck: Deck, card: Card) -> dict[str, Any]:
    deck_facts = context.facts["decks"][deck.id]
    fields = deck_facts.card(card)
    return {**context.facts, **fields, "card": fields, "deck": deck_facts, "game": context.facts["game"]}


def _side(
    context: Context, deck: Deck, card: Card, side: str, written: Scalar, depth: int, more: Names
) -> Drawing | None:
    names = _names(context, deck, card)
    fields = names["card"]
    names |= {name: value for name, value in more.items() if value or name not in names}
    name = context.templates.chosen(written, names)
    if side == "back" and name in ("", "none"):
        return None
    template = context.templates.get(name or Scalar("basic", written.where))
    if template.uses("parts") and ("parts" not in fields or name in ("basic", "token")):
        # A template with a `use` may need any name, or may not.
        names["parts"] = (
            _parts(context, deck).of(fields) if template.names else Later(lambda: _parts(context, deck).of(fields))
        )
    if template.uses("roles") and ("roles" not in fields or deck.roles):
        names["roles"] = (
            _roles(context, deck, card, fields, side)
            if deck.roles
            else Later(lambda: _roles(context, deck, card, fields, side))
        )
    if side == "back" and is_image(name) and _shares_crosswise(context, deck, name):
        # Cropped to fit, a back that it shares with cards that stand the other way would mark this card.
        face = quarter_turned(_one_page(context, template, deck.size.turned(), names, depth), -90)
    else:
        face = _one_page(context, template, deck.size, names, depth)
    return replace(face, outline=shapes.outline(deck.shape, face.trim)) if deck.shape in ("round", "hex") else face


def draw_pages(context: Context, name: Scalar, size: Size, names: Names | None = None) -> list[Drawing]:
    """A template's drawings: one, or one for each turn of its `for`."""
    pages = _pages(context, context.templates.get(name), size, {**_page_names(context, size), **(names or {})}, 0)
    return [inked(context, page) for page in pages]


def draw_one_page(context: Context, name: Scalar, size: Size, names: Names | None = None) -> Drawing:
    page = _one_page(context, context.templates.get(name), size, {**_page_names(context, size), **(names or {})}, 0)
    return inked(context, page)


def draw_figure(context: Context, name: Scalar, most: Size, names: Names) -> tuple[list[Item], float]:
    """A template at this width, and the height that it needs."""
    template = context.templates.get(name)

    def draw(names: Names) -> list[Drawing]:
        with budgeted(context, template.root.where):
            roots = [boxed(root, Room(*most, True, False)) for root in _roots(context, template, names, 0)]
        size = Size(most.width, max((root.height for root in roots), default=0))
        return [Drawing(size, tuple(root.group for root in roots))]

    [figure] = flowed(context, template, names, draw)
    return list(figure.items), figure.size.height


def inked(context: Context, drawing: Drawing) -> Drawing:
    return context.low_ink.lighten(drawing) if context.low_ink else drawing


@contextmanager
def budgeted(context: Context, where: Where, *, renew: bool = True) -> Iterator[None]:
    if renew:
        context.budget.renew()
    try:
        yield
    except OverBudget as failure:
        raise over_budget(failure, where) from None


def _shares_crosswise(context: Context, deck: Deck, image: str) -> bool:
    """Whether this back lies across the deck's cards, and is also that of cards that stand as it does."""
    sharing = [other.size for other in context.game.decks.values() if other.back == deck.back]
    if not any(_lies_crosswise(size.width / size.height, deck.size) for size in sharing):
        return False
    return _lies_crosswise(context.art.aspect(context.art.image(image)), deck.size)


def _lies_crosswise(aspect: float, card: Size) -> bool:
    """Whether one is plainly wide and the other plainly tall."""
    narrower, wider = sorted((aspect, card.width / card.height))
    return narrower < 1 / _PLAINLY_OBLONG and wider > _PLAINLY_OBLONG


def _page_names(context: Context, size: Size) -> Names:
    return {**context.facts, "page": {"width": size.width, "height": size.height}}


def _one_page(context: Context, template: Template, size: Size, names: Names, depth: int) -> Drawing:
    first, *others = _pages(context, template, size, names, depth)
    if others and template.root.loop:
        message = "'for' at the top of a template makes pages only for score sheets, so only its first turn prints"
        hint = "to repeat an element, put 'for' on it; to make several cards, give the deck 'each'"
        context.notes.append(warning("idle-key", template.root.loop.where, message, hint))
    return first


def _parts(context: Context, deck: Deck) -> Parts:
    parts = context.memo.parts.get(deck.id)
    if parts is None:
        parts = context.memo.parts[deck.id] = Parts(deck, context.game, context.translator, context.art, context.notes)
    return parts


def _roles(context: Context, deck: Deck, card: Card, fields: Names, side: str) -> Names:
    from pnpkit.layout.roles.facts import RoleFacts

    if deck.id not in context.memo.roles:
        game, folder, translator = context.game, context.folder, context.translator
        context.memo.roles[deck.id] = RoleFacts(deck, game, folder, translator, context.art, context.notes)
    return context.memo.roles[deck.id].of(card, fields, side)


def _roots(context: Context, template: Template, names: Names, depth: int) -> list[Element[Any]]:
    return elements_of([template.root], Scope(names, context, context.translator.locale.rtl, 1, depth))


def _pages(context: Context, template: Template, size: Size, names: Names, depth: int) -> list[Drawing]:
    def draw(names: Names) -> list[Drawing]:
        with budgeted(context, template.root.where, renew=not depth):
            return [_page(template, root, size) for root in _roots(context, template, names, depth)]

    return flowed(context, template, names, draw) or [Drawing(size, ())]


def _page(template: Template, root: Element[Any], size: Size) -> Drawing:
    safe, zoom = template.page.of(root.scope.names)
    if zoom != 1:
        root = replace(root, scope=replace(root.scope, zoom=zoom))
    group = boxed(root, Room(size.width / zoom, size.height / zoom)).group
    if zoom != 1:
        group = replace(group, matrix=(zoom, 0, 0, zoom, 0, 0))
    return Drawing(size, (group,), min(_SAFE_MM, _SAFE_SHARE * min(size)) if safe is None else safe)
