"""Draw, proofread and fingerprint the sides of cards."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing.colours import WHITE
from pnpkit.drawing.fingerprints import exact_fingerprint, fingerprint
from pnpkit.drawing.items import Drawing, Flaw, Group, Picture, Shape, Text
from pnpkit.drawing.marks import Mark, Marks, marks_of
from pnpkit.kit.artwork import CardArt, Face
from pnpkit.kit.findings import as_problems, named, stamped
from pnpkit.kit.ready_made import at_the_card
from pnpkit.layout.faces import draw_continuation, draw_face, inked
from pnpkit.layout.scope import Context
from pnpkit.layout.settling import left_over
from pnpkit.model.game import Card, Deck
from pnpkit.problems import NOWHERE, GameError, Problem, amended, excerpt, note
from pnpkit.proof import proofread


class Sides(NamedTuple):
    """A `CardArt` less its deck and card, which a worker need not send back.

    `further` has the fronts and backs of any cards that are added to hold the rest of its text.
    """

    front: Face
    back: Face | None
    problems: tuple[Problem, ...]
    further: tuple[Face, ...] = ()


class _Flat(Struct, frozen=True, eq=False):
    """A side that is drawn, and not yet proofread. `images` has each image's digest."""

    full_ink: Drawing
    drawing: Drawing
    marks: Marks
    images: str


class _Side(Struct, frozen=True):
    """It is not `flat` if the card lacks this side, or if its template failed with these `problems`."""

    flat: _Flat | None
    problems: Sequence[Problem] = ()


class _DrawnCard(Struct, frozen=True):
    deck: Deck
    card: Card
    front: _Side
    back: _Side
    goes_overleaf: bool
    further: Sequence[_Side] = ()


class _Proofed(NamedTuple):
    face: Face
    flaws: list[Flaw]
    is_blank: bool


# Taking each stage through this many cards is an eighth quicker than taking each card through all the stages, since
# a stage's code stays in the processor's cache.
_BATCH = 40


def draw_sides(
    context: Context, cards: Sequence[tuple[Deck, Card]], *, draft: bool, singly: bool = False
) -> Iterator[Sides]:
    """No element is reused from an earlier call, so that it makes no difference which process draws these.

    If `singly`, no card is begun until the one before is taken, so a caller can tell what each added to the context.
    """
    context.memo.drawn.clear()
    proofs: dict[_Flat, _Proofed] = {}
    for batch in _batches(_drawn_cards(context, cards), 1 if singly else _BATCH):
        flats = dict.fromkeys(side.flat for drawn in batch for side in (drawn.front, drawn.back, *drawn.further))
        proofs = {flat: proofs.get(flat) or _proofed(flat) for flat in flats if flat}
        yield from [_sides(context, drawn, proofs, draft=draft) for drawn in batch]
    context.memo.drawn.clear()


def _drawn_cards(context: Context, cards: Sequence[tuple[Deck, Card]]) -> Iterator[_DrawnCard]:
    last_back: _Flat | None = None
    for deck, card in cards:
        front = _attempt(context, partial(draw_face, context, deck, card, "front"), None)
        if continued := _continuations(context, deck, card, front):
            yield _DrawnCard(deck, card, front, continued[0], True, continued[1:])
            continue
        back = _attempt(context, partial(draw_face, context, deck, card, "back"), last_back)
        last_back = back.flat or last_back
        yield _DrawnCard(deck, card, front, back, False)


def _continuations(context: Context, deck: Deck, card: Card, front: _Side) -> list[_Side]:
    """The sides on which the front's text goes on."""
    sides = [front]
    while (flat := sides[-1].flat) and (rest := left_over(flat.full_ink, context)):
        sides.append(_attempt(context, partial(draw_continuation, context, deck, card, rest, len(sides) + 1), None))
    return sides[1:]


def _attempt(context: Context, draw: Callable[[], Drawing | None], likely: _Flat | None) -> _Side:
    """A deck's backs are usually all the same, so `likely` serves again if it can."""
    try:
        drawing = draw()
    except GameError as failure:
        return _Side(None, failure.problems)
    if drawing is None:
        return _Side(None)
    return _Side(likely if likely and likely.full_ink == drawing else _flat(context, drawing))


def _flat(context: Context, full_ink: Drawing) -> _Flat:
    drawing = inked(context, full_ink)
    marks = marks_of(drawing.items)
    images = "".join([mark.item.raster.digest for mark in marks.all if type(mark.item) is Picture])
    return _Flat(full_ink, drawing, marks, images)


def _batches(cards: Iterable[_DrawnCard], most: int) -> Iterator[list[_DrawnCard]]:
    """A card with a new image ends its batch, so that the image is proofread and packed while it is still decoded."""
    batch: list[_DrawnCard] = []
    seen = {""}
    for drawn in cards:
        batch.append(drawn)
        images = {side.flat.images for side in (drawn.front, drawn.back) if side.flat}
        if len(batch) == most or not images <= seen:
            seen |= images
            yield batch
            batch = []
    if batch:
        yield batch


def _sides(context: Context, drawn: _DrawnCard, proofs: Mapping[_Flat, _Proofed], *, draft: bool) -> Sides:
    deck, card = drawn.deck, drawn.card

    def judged(side: _Side) -> tuple[Face | None, Sequence[Problem]]:
        if side.flat is None:
            return None, side.problems
        face, flaws, is_blank = proofs[side.flat]
        if is_blank and not flaws and side is drawn.front:
            flaws = [_blank_flaw(deck)]
        if not flaws:
            return face, ()
        problems = at_the_card(as_problems(flaws, card.where), deck, card)
        if draft and (marked := stamped(context, face.drawing, problems)) is not face.drawing:
            # A card that says DRAFT must be replaced some day, even if nothing else on it changes.
            face = face._replace(drawing=marked, fingerprint=exact_fingerprint(marked))
        return face, problems

    (front, front_problems), (back, back_problems) = judged(drawn.front), judged(drawn.back)
    further = [judged(side) for side in drawn.further]
    if drawn.goes_overleaf:
        front_problems = [*front_problems, _overleaf_note(deck, card, has_further=bool(further))]
        front_problems += [problem for _, faults in further for problem in faults]
    problems: list[Problem] = []
    if front_problems or back_problems:
        key, name = f"{deck.id}/{card.id}", f"card '{excerpt(deck.name_of(card))}'"
        problems = named(front_problems, name, key) + named(back_problems, f"the back of {name}", key)
    front = front or _proofed(_flat(context, Drawing(deck.size, ()))).face
    return Sides(front, back, tuple(problems), tuple(face for face, _ in further if face))


def _overleaf_note(deck: Deck, card: Card, *, has_further: bool) -> Problem:
    message = "its text continues on its back" + (", and on added cards" if has_further else "")
    return amended(note("overleaf", card.where, message, "print both sides"), cause=f"{deck.id} {has_further}")


def added_cards(deck: Deck, card: Card, further: Sequence[Face]) -> Iterator[CardArt]:
    """Each has an id that no card's name can give, so that a patch reprints only those that change."""
    for number, (front, back) in enumerate(zip_longest(further[::2], further[1::2]), 2):
        yield CardArt(deck, replace(card, id=f"{card.id}--part-{number}"), front, back, (), is_added=True)


def unprinted_backs(cards: Sequence[CardArt]) -> Iterator[Problem]:
    """For a kit of fronts alone."""
    for problem in (problem for art in cards for problem in art.problems if problem.code == "overleaf"):
        message = f"{problem.message}, which this layout leaves out"
        yield amended(problem, severity="warning", message=message, hint="choose a --layout that prints backs")


def _proofed(flat: _Flat) -> _Proofed:
    full_ink, drawing, marks = flat.full_ink, flat.drawing, flat.marks
    words = [mark.item.text for mark in marks.all if type(mark.item) is Text and not mark.setting.stamp]
    printed = fingerprint(drawing, marks.all)
    in_full_ink = printed if drawing is full_ink else fingerprint(full_ink)
    face = Face(drawing, printed, "\n".join(words), flat.images, in_full_ink)
    return _Proofed(face, proofread(drawing, marks), _is_blank(drawing, marks.all))


def _is_blank(drawing: Drawing, marks: Sequence[Mark]) -> bool:
    """A background with no element on it is meant, even if it is white."""
    if not all(map(_is_unseen, reversed(marks))):
        return False
    roots = [item for item in drawing.items if isinstance(item, Group)]
    return not any(len(root.items) == 1 and isinstance(root.items[0], Shape) for root in roots)


def _is_unseen(mark: Mark) -> bool:
    item = mark.item
    if isinstance(item, Text) and not any(run.colour.alpha or run.outline for run in item.runs):
        return True
    return not mark.setting.opacity or (isinstance(item, Shape) and item.fill == WHITE and not item.stroke)


def _blank_flaw(deck: Deck) -> Flaw:
    hint = "fill in its fields, check the template's elements and conditions, or give it a count of 0"
    return Flaw("blank-face", NOWHERE, "nothing prints on its front", hint, "warning", deck.id)
