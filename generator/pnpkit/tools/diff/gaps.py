"""What an error kept from being drawn, and so can't be compared."""

from pnpkit.kit.artwork import Artwork, CardArt
from pnpkit.problems import Problem
from pnpkit.proof import PRINT_CODES


def is_undrawn(art: CardArt) -> bool:
    """A front that fails is blank, and a back that fails is missing."""
    is_lacking = not art.front.drawing.items or bool(art.deck.back and not art.back)
    return is_lacking and any(map(_stops_drawing, art.problems))


def has_undrawn_pages(artwork: Artwork) -> bool:
    game = artwork.game
    lacks_rules, lacks_scores = game.rules and not artwork.rules, game.score_sheets and not artwork.score_sheets
    is_lacking = bool(lacks_rules or lacks_scores or len(artwork.boards) < len(game.boards))
    return is_lacking and not artwork.options.is_partial


def causes_of_gaps(artwork: Artwork) -> list[Problem]:
    """The errors that left a card blank, or pages out."""
    causes = [problem for art in artwork.cards if is_undrawn(art) for problem in art.problems]
    if has_undrawn_pages(artwork):
        causes += [problem for problem in artwork.problems if not problem.card]
    return list(filter(_stops_drawing, causes))


def _stops_drawing(problem: Problem) -> bool:
    return problem.severity == "error" and problem.code not in PRINT_CODES
