"""Draw, proofread and fingerprint the sides of cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpkit.drawing.colours import WHITE
from pnpkit.drawing.fingerprints import exact_fingerprint, fingerprint
from pnpkit.drawing.items import Drawing, Flaw, Group, Picture, Plate, Shape, Text
from pnpkit.drawing.marks import Mark, marks_of
from pnpkit.kit.artwork import CardArt, Face
from pnpkit.kit.findings import as_problems, named, stamped
from pnpkit.kit.ready_made import at_the_card
from pnpkit.layout.faces import draw_continuation, draw_face, inked
from pnpkit.layout.scope import Context
from pnpkit.layout.settling import left_over
from pnpkit.model.game import Card, Deck
from pnpkit.problems import NOWHERE, GameError, Problem, amended, excerpt, note
from pnpkit.proof import proofread
from pnpkit.proof.colour_vision import Suspect, twins
from pnpkit.sources.values import Scalar


class Sides(NamedTuple):
    """A `CardArt` less its deck and card, which a worker need not send back."""

    front: Face
    back: Face | None
    problems: tuple[Problem, ...]


class _Proofed(NamedTuple):
    full_ink: Drawing
    face: Face
    flaws: list[Flaw]
    is_blank: bool


def draw_sides(context: Context, cards: Sequence[tuple[Deck, Card]], *, draft: bool) -> Iterator[Sides]:
    """No element is reused from an earlier call, so that it makes no difference which process draws these."""
    context.memo.drawn.clear()
    last_back: _Proofed | None = None
    rest: Scalar | None = None  # of the last front's text

    def side(deck: Deck, card: Card, name: str) -> tuple[Face | None, Sequence[Problem]]:
        nonlocal last_back, rest
        try:
            drawing = draw_continuation(context, deck, card, rest) if rest else draw_face(context, deck, card, name)
        except GameError as failure:
            return None, failure.problems
        if drawing is None:
            return None, ()
        if name == "front":
            rest = left_over(drawing, context)
            _, face, flaws, is_blank = _proofed(context, drawing)
            if is_blank and not flaws:
                flaws = [_blank_flaw(deck)]
        else:
            # A deck's backs are usually all the same.
            if last_back is None or last_back.full_ink != drawing:
                last_back = _proofed(context, drawing)
            face, flaws = last_back.face, last_back.flaws
        if not flaws:
            return face, ()
        problems = at_the_card(as_problems(flaws, card.where), deck, card)
        if draft and (marked := stamped(context, face.drawing, problems)) is not face.drawing:
            # A card that says DRAFT must be replaced some day, even if nothing else on it changes.
            face = face._replace(drawing=marked, fingerprint=exact_fingerprint(marked))
        return face, problems

    for deck, card in cards:
        rest = None
        front, front_problems = side(deck, card, "front")
        back, back_problems = side(deck, card, "back")
        if rest:
            front_problems = [*front_problems, _overleaf_note(deck, card)]
        problems: list[Problem] = []
        if front_problems or back_problems:
            key, name = f"{deck.id}/{card.id}", f"card '{excerpt(deck.name_of(card))}'"
            problems = named(front_problems, name, key) + named(back_problems, f"the back of {name}", key)
        yield Sides(front or _proofed(context, Drawing(deck.size, ())).face, back, tuple(problems))
    context.memo.drawn.clear()


def _overleaf_note(deck: Deck, card: Card) -> Problem:
    return amended(note("overleaf", card.where, "its text continues on its back", "print both sides"), cause=deck.id)


def unprinted_backs(cards: Sequence[CardArt]) -> Iterator[Problem]:
    """For a kit of fronts alone."""
    for problem in (problem for art in cards for problem in art.problems if problem.code == "overleaf"):
        message = f"{problem.message}, which this layout leaves out"
        yield amended(problem, severity="warning", message=message, hint="choose a --layout that prints backs")


def colour_twins(context: Context, cards: Sequence[CardArt]) -> Iterator[Problem]:
    """Only cards with the same words and images can be twins, so few that are plates need be drawn again."""
    likenesses = Counter((art.front.words, art.front.images) for art in cards)
    suspects = (art for art in cards if likenesses[art.front.words, art.front.images] > 1)
    yield from twins(
        (Suspect(art.key, art.card.where, _front(context, art), art.front.words) for art in suspects), "front"
    )
    backs: dict[str, Suspect] = {}
    for art in cards:
        if art.back and art.back.fingerprint not in backs:
            backs[art.back.fingerprint] = Suspect(art.key, art.deck.where, art.back.drawing, art.back.words)
    yield from twins(backs.values(), "back")


def _front(context: Context, art: CardArt) -> Drawing:
    drawing = art.front.drawing
    if any(isinstance(item, Plate) for item in drawing.items):
        [sides] = draw_sides(context, [(art.deck, art.card)], draft=False)
        return sides.front.drawing
    return drawing


def low_ink_twins(cards: Sequence[CardArt]) -> Iterator[Problem]:
    """Faces that differ in full ink, and would print the same."""
    first_seen: dict[tuple[str, str], tuple[CardArt, Face]] = {}
    for art in cards:
        for side, face in (("front", art.front), ("back", art.back)):
            if face is None:
                continue
            other, other_face = first_seen.setdefault((side, face.fingerprint), (art, face))
            if other_face.full_ink_fingerprint != face.full_ink_fingerprint:
                message = f"in low ink, the {side}s of {other.key} and {art.key} print the same"
                hint = "give what tells them apart 'role: essential', or add a word or icon with 'if: low_ink'"
                yield Problem("warning", "low-ink", art.card.where, message, hint, art.key, cause=art.deck.id + side)


def _proofed(context: Context, full_ink: Drawing) -> _Proofed:
    drawing = inked(context, full_ink)
    marks = marks_of(drawing.items)
    words = [mark.item.text for mark in marks.all if type(mark.item) is Text and not mark.setting.stamp]
    printed = fingerprint(drawing, marks.all)
    images = "".join([mark.item.raster.digest for mark in marks.all if type(mark.item) is Picture])
    face = Face(drawing, printed, "\n".join(words), images, printed if drawing is full_ink else fingerprint(full_ink))
    return _Proofed(full_ink, face, proofread(drawing, marks), _is_blank(drawing, marks.all))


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
