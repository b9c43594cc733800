"""Draw and proofread the sides of cards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpkit.drawing.fingerprints_1 import fingerprint_1
from pnpkit.drawing.items import Drawing, Flaw
from pnpkit.layout.studio import Studio
from pnpkit.model.game import Card, Deck
from pnpkit.pipeline.proofreader import as_problems
from pnpkit.problems import GameError, Problem
from pnpkit.proof import PRINT_CODES, proofread
from pnpkit.sources.values import Scalar

# The studio starts afresh with each batch, so that it makes no difference which process draws it.
BATCH = 50


class Side(NamedTuple):
    """There is no drawing for a back that the card lacks, or whose template failed. A front that failed is blank."""

    drawing: Drawing | None
    fingerprint: str | None
    problems: Sequence[Problem]


def sides(studio: Studio, cards: Sequence[tuple[Deck, Card]], *, draft: bool) -> Iterator[tuple[Side, Side]]:
    """Each card's front and back."""
    last: dict[str, tuple[Drawing, list[Flaw], str]] = {}

    def side(deck: Deck, card: Card, name: str) -> Side:
        try:
            face = studio.face(deck, card, name)
        except GameError as failure:
            blank = Drawing(deck.size, ()) if name == "front" else None
            return Side(blank, blank and fingerprint_1(blank), failure.problems)
        if face is None:
            return Side(None, None, ())
        # A deck's backs are usually all the same.
        if name == "front" or name not in last or last[name][0] != face:
            last[name] = face, proofread(face), fingerprint_1(face)
        _, flaws, fingerprint = last[name]
        problems = as_problems(flaws, card.where)
        return Side(stamped(studio, face, problems) if draft else face, fingerprint, problems)

    for index, (deck, card) in enumerate(cards):
        if not index % BATCH:
            studio.start_afresh()
        yield side(deck, card, "front"), side(deck, card, "back")
    studio.start_afresh()


def stamped(studio: Studio, drawing: Drawing, problems: Sequence[Problem]) -> Drawing:
    """Marked as a draft, if it has a problem that only a draft would print."""
    if not any(problem.code in PRINT_CODES for problem in problems):
        return drawing
    stamp = studio.pages(Scalar("draft", studio.game.where), drawing.size)[0]
    return drawing._replace(items=drawing.items + stamp.items)
