"""Read a deck's `roles`."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from pnpkit.guess.roles import MEANINGS, Roles
from pnpkit.model.cards import MadeCards
from pnpkit.problems import Problem, counted, error, note, suggest
from pnpkit.sources.tables.headers import field_key
from pnpkit.sources.values import Items, Scalar


def read_roles(data: Any) -> Roles:
    def keys(names: Scalar | Items) -> tuple[str, ...]:
        return tuple(
            Scalar(field_key(str(name)), name.where) for name in (names if isinstance(names, Items) else [names])
        )

    return Roles(
        {str(role): keys(names) for role, names in data.items() if role in MEANINGS},
        {heading: keys(names) for heading, names in data.get("groups", {}).items()},
        int(data["first_choice"]) if "first_choice" in data else None,
    )


def unknown_columns(roles: Roles, known: Collection[str]) -> list[Problem]:
    """A column that was left off may since have been deleted."""
    names = (key for key in roles.keys - set(roles["left_off"]) if key not in known and isinstance(key, Scalar))
    return [
        error("unknown-name", name.where, f"no card in this deck has the field '{name}'", suggest(name, known))
        for name in sorted(names)
    ]


def without_blank_cards(made: MadeCards, roles: Roles, problems: list[Problem]) -> MadeCards:
    """Below its last card, a sheet often has rows of nothing but a running number, or of another table's cells."""
    ignored = {*roles["left_off"], *roles["footer"], *roles["count"]}
    if ignored >= made.labels.keys():
        return made
    # Where the cards have counts and rules text, a name with neither heads a section.
    has_headings = bool(roles["text"]) and len(made.counted) > 0.7 * len(made.cards)
    ignored |= set(roles["title"]) if has_headings else set()
    blank = {
        card.id: card
        for card in (made.cards if ignored else ())
        if not card.written_id
        and card.id not in made.counted
        and not any(value for key, value in card.fields.items() if key not in ignored)
    }
    if not blank:
        return made
    message = f"left out {counted(len(blank), 'row')} with nothing to print, or only a heading, from this one on"
    places = {card.where for card in blank.values()}
    problems[:] = [problem for problem in problems if problem.code != "heading-row" or problem.where not in places]
    problems.append(note("skipped-row", next(iter(blank.values())).where, message, "for a blank card, give it a count"))
    return replace(made, cards=tuple(replace(card, count=0) if card.id in blank else card for card in made.cards))
