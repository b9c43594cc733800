"""In a ranked deck, each card is rarer than the one before."""

from collections.abc import Iterator
from itertools import pairwise

from pnpkit.model.game import Game
from pnpkit.model.mechanic import mechanics_of
from pnpkit.model.queries import label, printed, whole_decks
from pnpkit.problems import Problem, warning


def check(game: Game) -> Iterator[Problem]:
    for deck in whole_decks(game, (rule.deck for rule in game.checks.chances if rule.ranked)):
        unranked = {card_id for mechanic in mechanics_of(game).values() for card_id in mechanic.unranked(deck)}
        for worse, better in pairwise(card for card in printed(deck) if card.id not in unranked):
            if better.count >= worse.count:
                message = f"{better.id} ranks above {worse.id} but is no rarer: {better.count} against {worse.count}"
                hint = "change a count, or reorder the cards, lowest rank first"
                yield warning("rarity", better.where, message, hint, card=label(deck, better))
