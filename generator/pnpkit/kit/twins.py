"""Cards that differ, and that a player could not tell apart."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pnpkit.drawing.items import Drawing, Plate
from pnpkit.kit.artwork import CardArt, Face
from pnpkit.kit.cards import draw_sides
from pnpkit.layout.scope import Context
from pnpkit.problems import Problem
from pnpkit.proof.colour_vision import Suspect, twins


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
