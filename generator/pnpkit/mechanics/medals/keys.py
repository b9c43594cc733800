"""What `scoring` in game.yaml may hold."""

from pnpkit import limits
from pnpkit.model.definitions import span
from pnpkit.model.schema import KeySpec, ListOf, MapOf, RecordSpec, TextSpec, Whole

BAND = RecordSpec(
    {
        "players": KeySpec(TextSpec(span), "The player counts, such as 3-4 or 8+.", required=True),
        "points": KeySpec(MapOf(ListOf(Whole())), "For each range of rounds, the points of each medal.", required=True),
        "add": KeySpec(ListOf(Whole()), "What each medal gains at each step after the last listed round."),
        "every": KeySpec(Whole(1), "The rounds in such a step. Default: 1."),
    }
)

SCORING = RecordSpec(
    {
        "rounds": KeySpec(Whole(1, limits.ROUNDS), "The rounds in a game.", required=True),
        "medals": KeySpec(MapOf(TextSpec()), "Each medal's id and printed name, best first.", required=True),
        "bands": KeySpec(ListOf(BAND), "The points for each range of player counts.", required=True),
    }
)
