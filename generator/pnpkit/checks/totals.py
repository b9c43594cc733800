"""A deck holds as many cards as its designer expects."""

from collections.abc import Iterator

from pnpkit.model.game import Game
from pnpkit.problems import Problem, counted, error


def check(game: Game) -> Iterator[Problem]:
    for deck in game.decks.values():
        if deck.whole and deck.expect and int(deck.expect) != deck.total:
            message = f"the deck '{deck.id}' has {counted(deck.total, 'card')}, but expects {int(deck.expect):,}"
            # A locale that changes the deck moves the total, which then is no longer the one in the file.
            fix = str(deck.total) if deck.expect.source is None else None
            hint = "look for a lost card or a wrong count; if the cards are right, " + (
                "run 'pnpkit check --fix'" if fix else "change 'expect'"
            )
            yield error("expect", deck.expect.where, message, hint, fix=fix)
