"""Tell which backs differ at the edge. Cut a little off, such neighbours leave a sliver that marks a card."""

import math
from collections.abc import Sequence

from pnpkit.drawing.colours import WHITE
from pnpkit.drawing.items import Drawing, Text
from pnpkit.drawing.marks import marks_of
from pnpkit.kit.artwork import CardArt
from pnpkit.proof.paints import Coat, stacked_at

_INSET_MM = 0.5
_SAMPLES_A_SIDE = 13
# A distance in RGB, with channels from 0 to 1. It is wide enough that the grain of a pattern makes no difference.
_ALIKE = 0.1


def back_edges(cards: Sequence[CardArt]) -> dict[tuple[str, str], int]:
    """By deck and card id: a number from 1 for each colour of edge. Only backs that hide their fronts have one."""
    decks: dict[str, list[tuple[str, str, Drawing]]] = {}
    for art in cards:
        if art.back and not art.deck.is_pieces and art.deck.shape == "rectangle":
            decks.setdefault(art.deck.id, []).append((art.card.id, art.back.fingerprint, art.back.drawing))
    # Where each card has a back of its own, the back tells which card it is anyway.
    hiding = {key: deck for key, deck in decks.items() if len(deck) == 1 or len({b for _, b, _ in deck}) < len(deck)}
    backs = {fingerprint: drawing for deck in hiding.values() for _, fingerprint, drawing in deck}
    if len(backs) < 2:
        return {}
    known: list[list[float]] = []
    numbers = {}
    for fingerprint, drawing in backs.items():
        colour = _edge_colour(drawing)
        if all(math.dist(colour, other) > _ALIKE for other in known):
            known.append(colour)
        numbers[fingerprint] = next(n for n, other in enumerate(known, 1) if math.dist(colour, other) <= _ALIKE)
    return {(key, card): numbers[fingerprint] for key, deck in hiding.items() for card, fingerprint, _ in deck}


def _edge_colour(back: Drawing) -> list[float]:
    marks = [mark for mark in marks_of(back.items).all if not isinstance(mark.item, Text)]
    from_the_top = [Coat(mark, layer) for layer, mark in enumerate(marks)][::-1]
    rim = back.trim.grown(-_INSET_MM)
    shares = [(step + 0.5) / _SAMPLES_A_SIDE for step in range(_SAMPLES_A_SIDE)]
    points = [(rim.x + share * rim.width, y) for share in shares for y in (rim.y, rim.bottom)]
    points += [(x, rim.y + share * rim.height) for share in shares for x in (rim.x, rim.right)]
    seen = [stacked_at(from_the_top, x, y).over(WHITE).channels for x, y in points]
    return [sum(channel) / len(seen) for channel in zip(*seen, strict=True)]
