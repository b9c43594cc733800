"""The sums that a roll of a game's dice can give."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from pnpkit.model.chances.dice import Die, Score, dice_in, roll_chance, score_named, scores_of, sums
from pnpkit.model.chances.effort import Effort, Unanswerable
from pnpkit.model.chances.wants import Want, parse_want
from pnpkit.model.chances.wording import chance_json
from pnpkit.model.game import Game
from pnpkit.model.select import require_known, tags_of, without_tags
from pnpkit.problems import CallError, suggest


class Outcome(Struct, frozen=True):
    total: Fraction
    chance: Fraction
    at_least: Fraction


class Sums(Struct, frozen=True):
    """`of` is a field or a symbol, or blank for the numbers that name the faces."""

    of: str
    outcomes: tuple[Outcome, ...]

    @property
    def mean(self) -> Fraction:
        return sum((outcome.total * outcome.chance for outcome in self.outcomes), Fraction(0))

    def as_json(self) -> dict[str, object]:
        outcomes = [
            {
                "sum": int(outcome.total) if outcome.total.denominator == 1 else float(outcome.total),
                "chance": chance_json(outcome.chance),
                "at_least": chance_json(outcome.at_least),
            }
            for outcome in self.outcomes
        ]
        return {"of": self.of or None, "mean": float(self.mean), "outcomes": outcomes}


class RollOdds(Struct, frozen=True):
    """With wants there is a `chance` of meeting them all, and without there are `sums`."""

    dice: Mapping[str, int]
    wants: tuple[Want, ...]
    chance: Fraction | None
    sums: tuple[Sums, ...]

    def as_json(self) -> dict[str, object]:
        return {
            "dice": dict(self.dice),
            "want": [want.text for want in self.wants],
            "chance": None if self.chance is None else chance_json(self.chance),
            "sums": [table.as_json() for table in self.sums],
        }


def roll_odds(
    game: Game, roll: Sequence[str], wanted: Sequence[str], by: str | None, without: Sequence[str]
) -> RollOdds:
    """`by` chooses one thing to add up. Raises CallError for a question that the game can't answer."""
    require_known("tag", [tag.lower() for tag in without], tags_of(game))
    decks = without_tags(game, without).decks
    effort = Effort()
    try:
        dice = dice_in(" + ".join(roll), decks)
        wants = tuple(map(parse_want, wanted))
        chance = roll_chance(dice, wants, effort) if wants else None
        scores = {} if wants else _scores(dice, by)
        tables = tuple(_table(name, sums(dice, score, effort)) for name, score in scores.items())
    except Unanswerable as failure:
        raise CallError(str(failure)) from None
    return RollOdds(Counter(die.id for die in dice), wants, chance, tables)


def _scores(dice: Sequence[Die], by: str | None) -> dict[str, Score]:
    scores = scores_of(dice)
    if not scores:
        raise Unanswerable("these dice's faces are all blank", "give each a name or a number")
    if by is None:
        return scores
    if score := score_named(by, dice):
        return {by: score}
    raise Unanswerable(f"these dice have no '{by}' to add up", suggest(by, filter(None, scores)))


def _table(name: str, chances: Mapping[Fraction, Fraction]) -> Sums:
    outcomes, at_least = [], Fraction(1)
    for total, chance in chances.items():
        outcomes.append(Outcome(total, chance, at_least))
        at_least -= chance
    return Sums(name, tuple(outcomes))
