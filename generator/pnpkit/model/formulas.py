"""Read a deck's `computed`, and mark what it has to work out. templating/computed/ does the working."""

from collections.abc import Mapping

from msgspec.structs import replace

from pnpkit.model.cards import MadeCards
from pnpkit.problems import Problem, error, warning
from pnpkit.sources.tables.headers import COUNT_KEYS, field_key
from pnpkit.sources.values import Scalar, where_of

COUNT = "count"


def read_formulas(
    section: Mapping[str, Scalar], problems: list[Problem]
) -> tuple[dict[str, Scalar], dict[str, Scalar]]:
    """Each formula by its field's key, and the header of each such field."""
    formulas, labels = {}, {}
    for name, source in section.items():
        key = COUNT if field_key(name) in COUNT_KEYS else field_key(name)
        if key in ("id", "tags"):
            message = f"a card's {key} can't be computed"
            problems.append(error("value", source.where, message, "write it on the card, or in a list of 'each'"))
        elif key in formulas:
            problems.append(error("value", source.where, f"'{key}' is computed twice", "keep one of the two"))
        elif not source.strip():
            problems.append(error("value", source.where, f"'{name}' has no formula", "write one, such as cost * 2"))
        else:
            formulas[key] = source
            if key != COUNT:
                labels[key] = Scalar(name, where_of(name, source.where))
    return formulas, labels


def awaiting(made: MadeCards, formulas: Mapping[str, Scalar]) -> MadeCards:
    """Each card marked with the formulas that apply to it: those whose field it leaves blank."""
    if not formulas:
        return made
    cards = []
    for card in made.cards:
        blank = [key for key in formulas if not (card.id in made.counted if key == COUNT else card.fields.get(key))]
        cards.append(replace(card, computed=tuple(blank)))
    return replace(made, cards=tuple(cards))


def idle_formulas(made: MadeCards, formulas: Mapping[str, Scalar]) -> list[Problem]:
    used = {key for card in made.cards for key in card.computed}
    return [
        warning(
            "value",
            source.where,
            f"every card has its own '{key}', so this formula is never used",
            f"remove the cards' own, or rename it to 'base {key}' and use base_{key.replace(' ', '_')} here",
        )
        for key, source in formulas.items()
        if made.cards and key not in used
    ]
