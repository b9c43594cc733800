"""Split a game's cards into volumes of about equal work. The split does not depend on the number of workers."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pnpkit.drawing.items import Picture, Raster, leaves
from pnpkit.layout.faces import draw_face
from pnpkit.layout.scope import Context
from pnpkit.model.game import Card, Deck
from pnpkit.problems import GameError

Chosen = Sequence[tuple[Deck, Card]]

# Work is counted in cards of plain text. This many pixels of an image take as long as one.
_PIXELS_A_CARD = 12_000
_JPEG_PIXELS_A_CARD = 150_000
# Less work than this is one volume.
LEAST_SPLIT = 500
_WORK_A_VOLUME = 250
# Each volume adds its own table of glyphs to the PDF.
_MOST_VOLUMES = 152
_FEWEST_TO_SAMPLE = 4


class Volume(NamedTuple):
    number: int
    cards: Chosen
    work: float


def volumes_of(context: Context, cards: Chosen) -> list[Volume]:
    works: list[float] = []
    for _, of_one_deck in groupby(cards, lambda chosen: chosen[0].id):
        deck = list(of_one_deck)
        works += [_work_a_card(context, deck)] * len(deck)
    total = sum(works)
    if total < LEAST_SPLIT:
        return [Volume(0, cards, total)]
    # An even number, which two cores share equally.
    share = total / min(_MOST_VOLUMES, 2 * math.ceil(total / _WORK_A_VOLUME / 2))
    volumes: list[Volume] = []
    start, done, cut_at = 0, 0.0, 0.0
    for end, work in enumerate(works, 1):
        done += work
        if done >= share * (len(volumes) + 1) or end == len(cards):
            volumes.append(Volume(len(volumes), cards[start:end], done - cut_at))
            start, cut_at = end, done
    return volumes


def _work_a_card(context: Context, deck: Chosen) -> float:
    """Judged by the images that the second card has and the first lacks, since a frame is read only once."""
    if len(deck) < _FEWEST_TO_SAMPLE:
        return 1
    first, second = (_rasters(context, *chosen) for chosen in deck[:2])
    return 1 + sum(
        raster.width * raster.height / (_JPEG_PIXELS_A_CARD if raster.jpeg else _PIXELS_A_CARD)
        for raster in sorted(second - first, key=lambda raster: raster.digest)
    )


def _rasters(context: Context, deck: Deck, card: Card) -> set[Raster]:
    try:
        faces = [draw_face(context, deck, card, side) for side in ("front", "back")]
    except GameError:
        return set()  # drawing it in earnest reports the fault
    return {item.raster for face in faces if face for item, _ in leaves(face.items) if isinstance(item, Picture)}
