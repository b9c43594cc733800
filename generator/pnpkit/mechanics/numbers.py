"""The numbers that balance a game's mechanics, which a manifest records and `diff` compares."""

from pnpkit.model.game import Game
from pnpkit.model.mechanic import RecordedNumbers, mechanics_of

NUMBER_TITLES = {"tiles": "Board tiles", "distances": "Distances", "scoring": "Scoring"}


def numbers_of(game: Game) -> RecordedNumbers:
    # Programs that read manifests count on these three, whatever the game.
    numbers: RecordedNumbers = {"tiles": [], "distances": {}, "scoring": {}}
    for mechanic in mechanics_of(game).values():
        numbers |= mechanic.numbers()
    return numbers
