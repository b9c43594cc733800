"""In a ranked deck, each card is rarer than the one before."""

from collections.abc import Iterator
from itertools import pairwise

from pnpkit.checks.common import label, printed, whole_decks
from pnpkit.model.game import Game
from pnpkit.problems import Problem, warning


def check(game: Game) -> Iterator[Problem]:
    for deck in whole_decks(game, (rule.deck for rule in game.checks.chances if rule.ranked)):
        # The board's blank card is no colour, and has no place in their ranking.
        blank = game.track.blank if game.track and game.track.deck == deck.id else None
        for worse, better in pairwise(card for card in printed(deck) if card.id != blank):
            if better.count >= worse.count:
                message = f"{better.id} ranks above {worse.id} but is no rarer: {better.count} against {worse.count}"
                hint = "change a count, or reorder the cards, lowest rank first"
                yield warning("rarity", better.where, message, hint, card=label(deck, better))
