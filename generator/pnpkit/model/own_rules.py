"""A designer's own rules for the cards: what `checks.rules` may hold, and what it means."""

import re
from fractions import Fraction
from typing import Any

from msgspec import Struct

from pnpkit import limits
from pnpkit.model.schema import ChoiceSpec, Flag, KeySpec, ListOf, ReadContext, RecordSpec, TextSpec, Whole
from pnpkit.problems import Severity, Where, error
from pnpkit.sources.values import Scalar, Value

_NUMBER = r"(\d{1,6}(?:\.\d{1,6})?) ?%?"
_BOUNDS = re.compile(rf"{_NUMBER} ?(?:(\+)%?|(?:-|–|to) ?{_NUMBER})?")
_DEMANDS = ("must", "total", "chance", "required", "one_of", "card_in")
# Each key, and those that it means nothing without.
_NEEDS = (
    ("chance", ("hand", "want")),
    ("hand", ("want", "chance")),
    ("want", ("hand", "chance")),
    ("required", ("field",)),
    ("one_of", ("field",)),
    ("card_in", ("field",)),
)


class Bounds(Struct, frozen=True):
    """`most` is None if there is no upper end. With `is_percent`, both are in percent."""

    least: Fraction
    most: Fraction | None
    is_percent: bool

    def admits(self, number: Fraction | int) -> bool:
        """A lone percentage, such as 33%, admits whatever rounds to it."""
        if self.is_percent and self.least == self.most and 0 < self.least < 100:
            half = Fraction(1, 2 if self.least.denominator == 1 else 20)
            return self.least - half <= number < self.least + half
        return self.least <= number and (self.most is None or number <= self.most)

    def __str__(self) -> str:
        least, most = (f"{float(end or 0):g}{'%' if self.is_percent else ''}" for end in (self.least, self.most))
        if self.most is None:
            return f"at least {least}"
        return least if self.least == self.most else f"{least} to {most}"


def bounds(text: str) -> Bounds:
    """Read `8`, `8-10`, `8+`, `30-40%` or `90%+`."""
    match = _BOUNDS.fullmatch(text.strip())
    if not match or (match[3] and Fraction(match[3]) < Fraction(match[1])):
        raise ValueError(f"'{text}' is not a range: write it like 8, 8-10, 8+, 30-40% or 90%+")
    least, most = Fraction(match[1]), None if match[2] else Fraction(match[3] or match[1])
    if "%" in text and (most or least) > 100:
        raise ValueError(f"'{text}' is over 100%: lower it")
    return Bounds(least, most, "%" in text)


def _percentages(text: str) -> None:
    if not bounds(text).is_percent:
        raise ValueError(f"'{text}' is not a percentage: write it like 90%+ or 40-60%")


class _RuleSpec(RecordSpec, frozen=True):
    """A rule with any fault is left out whole, since the rest of it would mean something else."""

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        before = len(reading.problems)
        rule = super().read(value, name, reading)
        if len(reading.problems) == before and (fault := _incomplete(rule)):
            reading.problems.append(error("missing-key", value.where, *fault))
        return rule if len(reading.problems) == before else None


_NAMES = ListOf(TextSpec())
OWN_RULE = _RuleSpec(
    {
        "deck": KeySpec(_NAMES, "The deck, or several that count as one.", required=True),
        "where": KeySpec(TextSpec(), "An expression that chooses the cards. Default: all."),
        "unless_tagged": KeySpec(_NAMES, "Tags that excuse a card: the rule leaves it out."),
        "must": KeySpec(TextSpec(), "An expression that must be true of each card."),
        "total": KeySpec(TextSpec(bounds), "How many there must be, copies included: `8`, `8-10`, `8+` or `30-40%`."),
        "hand": KeySpec(Whole(1, limits.HAND), "The cards in a hand, for `chance`."),
        "want": KeySpec(_NAMES, "What that hand should hold, as for `odds --want`."),
        "chance": KeySpec(TextSpec(_percentages), "How likely that must be: `90%+` or `40-60%`."),
        "field": KeySpec(_NAMES, "The field, or fields, for `required`, `one_of` and `card_in`."),
        "required": KeySpec(Flag(), "`true` if it may not be blank."),
        "one_of": KeySpec(_NAMES, "The values that it may hold, spelt exactly."),
        "card_in": KeySpec(_NAMES, "The deck, or decks, in which it must be a card's name or id."),
        "because": KeySpec(TextSpec(), "Your reason, for the message."),
        "severity": KeySpec(ChoiceSpec(("error", "warning")), "An error, the default, stops the build."),
    }
)


class HandDemand(Struct, frozen=True):
    hand: int
    wants: tuple[Scalar, ...]
    chance: Bounds


class FieldDemand(Struct, frozen=True):
    fields: tuple[Scalar, ...]
    required: bool
    one_of: tuple[Scalar, ...] | None
    card_in: tuple[Scalar, ...]


class OwnRule(Struct, frozen=True):
    """It is about the cards for which `condition` holds, and which have none of the tags in `excuses`."""

    where: Where
    decks: tuple[Scalar, ...]
    condition: Scalar | None
    excuses: tuple[str, ...]
    must: Scalar | None
    total: Bounds | None
    hand: HandDemand | None
    field: FieldDemand | None
    because: str
    severity: Severity


def read_rule(data: Any) -> OwnRule:
    """`data` has passed `OWN_RULE`."""
    hand, field = None, None
    if "chance" in data:
        hand = HandDemand(int(data["hand"]), tuple(data["want"]), bounds(data["chance"]))
    if "field" in data:
        one_of = tuple(data["one_of"]) if "one_of" in data else None
        field = FieldDemand(tuple(data["field"]), bool(data.get("required")), one_of, tuple(data.get("card_in", ())))
    return OwnRule(
        where=data.where,
        decks=tuple(data["deck"]),
        condition=data.get("where"),
        excuses=tuple(tag.strip().lower() for tag in data.get("unless_tagged", ())),
        must=data.get("must"),
        total=bounds(data["total"]) if "total" in data else None,
        hand=hand,
        field=field,
        because=str(data.get("because", "")),
        severity="warning" if data.get("severity") == "warning" else "error",
    )


def _incomplete(data: Any) -> tuple[str, str] | None:
    """A message and a hint."""
    if not data["deck"]:
        return "this rule names no deck", "name one after 'deck:'"
    for key, needed in _NEEDS:
        if key in data and (lacking := [other for other in needed if not data.get(other)]):
            hint = f"add '{lacking[0]}:'. {OWN_RULE.keys[lacking[0]].doc}"
            return f"this rule has '{key}' and no '{lacking[0]}'", hint
    if "field" in data and not any(key in data for key in ("required", "one_of", "card_in")):
        return "this rule asks nothing of its field", "add 'required: true', 'one_of:' or 'card_in:'"
    if not any(key in data for key in _DEMANDS):
        return "this rule asks nothing of the cards", "add one of: " + ", ".join(_DEMANDS)
    return None
