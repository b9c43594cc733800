"""The exact chances of a roll. A die is any deck: its cards are its faces, and a count is how many sides show one."""

import operator
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from math import lcm, prod

from msgspec import Struct

from pnpkit import limits
from pnpkit.model.cells import cell_text, cell_values, field_named, number_in
from pnpkit.model.chances.effort import Effort, Unanswerable
from pnpkit.model.chances.wants import Want, group_test
from pnpkit.model.game import Card, Deck, naming_field
from pnpkit.model.queries import folded
from pnpkit.problems import NOWHERE, excerpt, suggest
from pnpkit.sources.values import Scalar

_SEVERAL = re.compile(r"(\d{1,9})(?: ?[x×*] | ?×| |(?=d\d))(.+)", re.IGNORECASE)
_PLAIN_DIE = re.compile(r"d([1-9]\d{0,2})", re.IGNORECASE)
_ICONS = re.compile(r"(?:\s*:[A-Za-z][\w-]*:)+")

# What one face adds to a sum.
Score = Callable[[Card], Fraction]


class Die(Struct, frozen=True):
    id: str
    faces: tuple[Card, ...]

    @property
    def sides(self) -> int:
        return sum(face.count for face in self.faces)


def dice_in(roll: str, decks: Mapping[str, Deck]) -> list[Die]:
    """Each die of a roll such as `2 attack + defence`. `2d6` is two plain dice, unless the game has a `d6`."""
    dice: list[Die] = []
    for term in [roll] if roll in decks else [term.strip() for term in re.split(r"[+,]", roll)]:
        several = None if term in decks else _SEVERAL.fullmatch(term)
        number, name = (int(several[1]), several[2].strip()) if several else (1, term)
        if not number or len(dice) + number > limits.DICE:
            raise Unanswerable(f"a roll may have from 1 to {limits.DICE} dice", "change their number")
        dice += [_die(name, decks)] * number
    return dice


def _die(name: str, decks: Mapping[str, Deck]) -> Die:
    if name in decks:
        if not decks[name].total:
            raise Unanswerable(f"the die '{name}' has no faces", "give it some cards")
        return Die(name, tuple(card for card in decks[name].cards if card.count))
    if plain := _PLAIN_DIE.fullmatch(name):
        numbers = map(str, range(1, int(plain[1]) + 1))
        return Die(name, tuple(Card(number, 1, (), {"name": Scalar(number)}, NOWHERE) for number in numbers))
    raise Unanswerable(f"there is no die '{excerpt(name)}'", suggest(name, [*decks, "d6"]))


def scores_of(dice: Sequence[Die]) -> dict[str, Score]:
    """All that can be added up: under "" the numbers that name faces, then fields of numbers, then each symbol."""
    faces = _faces(dice)
    scores: dict[str, Score] = {}
    if any(_face_number(face) is not None for face in faces):
        scores[""] = lambda face: _face_number(face) or Fraction(0)
    for key in dict.fromkeys(key for face in faces for key in face.fields if key != _name_key(face)):
        if any(number_in(face.text(key)) is not None for face in faces):
            scores[key] = _field_score(key)
    for symbol in dict.fromkeys(symbol for face in faces for symbol in _symbols(face)):
        scores.setdefault(symbol, _symbol_score(symbol))
    return scores


def score_named(name: str, dice: Sequence[Die]) -> Score | None:
    scores = scores_of(dice)
    key = field_named(folded(name).strip(":"), scores)
    return None if key is None else scores[key]


def sums(dice: Sequence[Die], score: Score, effort: Effort) -> dict[Fraction, Fraction]:
    """The chance of each sum, from the lowest."""
    return {totals[0]: chance for totals, chance in sorted(_joint_sums(dice, [score], effort).items())}


def roll_chance(dice: Sequence[Die], wants: Sequence[Want], effort: Effort) -> Fraction:
    """A want is of a sum, as in `7+`, `3+ damage` or `2+ hit`, or of how many dice show a face, as in `2+ name>=5`."""
    outcomes = _joint_sums(dice, [_wanted_score(want, dice) for want in wants], effort)
    met = (
        chance
        for totals, chance in outcomes.items()
        if all(want.amount.admits(total) for want, total in zip(wants, totals, strict=True))
    )
    return sum(met, Fraction(0))


def _wanted_score(want: Want, dice: Sequence[Die]) -> Score:
    if score := score_named(want.group, dice):
        return score
    if not want.group:
        hint = f"say what to count, as in '{want.text} {next(iter(scores_of(dice)), 'hit')}'"
        raise Unanswerable("these dice's faces are not numbers", hint)
    shows = group_test(want, _faces(dice))
    return lambda face: Fraction(shows(face))


def _joint_sums(dice: Sequence[Die], scores: Sequence[Score], effort: Effort) -> dict[tuple[Fraction, ...], Fraction]:
    # Whole numbers of the smallest unit add many times faster than fractions.
    unit = lcm(*(score(face).denominator for face in _faces(dice) for score in scores))
    ways = Counter({(0,) * len(scores): 1})
    for die in dice:
        effort.spend(len(scores) * len(die.faces) * (len(ways) + 10))
        sides: Counter[tuple[int, ...]] = Counter()
        for face in die.faces:
            sides[tuple(int(score(face) * unit) for score in scores)] += face.count
        before, ways = ways, Counter()
        for totals, number in before.items():
            for added, count in sides.items():
                ways[tuple(map(operator.add, totals, added))] += number * count
    effort.spend(10 * len(ways))
    rolls = prod(die.sides for die in dice)
    return {
        tuple(Fraction(total, unit) for total in totals): Fraction(number, rolls) for totals, number in ways.items()
    }


def _faces(dice: Sequence[Die]) -> list[Card]:
    return [face for die in {die.id: die for die in dice}.values() for face in die.faces]


def _name_key(face: Card) -> str:
    return "name" if "name" in face.fields else naming_field(face.fields) or ""


def _face_number(face: Card) -> Fraction | None:
    return number_in(cell_text(face.fields.get(_name_key(face)), source=True))


def _symbols(face: Card) -> list[str]:
    """`Hit, Hit` and `:hit::hit:` each show two."""
    symbols = []
    for value in cell_values(face.fields.get(_name_key(face)), source=True):
        if _ICONS.fullmatch(value):
            symbols += value.replace(":", " ").split()
        elif number_in(value) is None:
            symbols.append(value)
    return [folded(symbol) for symbol in symbols]


def _field_score(key: str) -> Score:
    return lambda face: number_in(face.text(key)) or Fraction(0)


def _symbol_score(symbol: str) -> Score:
    return lambda face: Fraction(_symbols(face).count(symbol))
