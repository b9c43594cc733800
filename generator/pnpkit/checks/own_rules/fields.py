"""A field is filled in, is one of a list, or names a card."""

from collections.abc import Iterator, Sequence

from pnpkit.checks.own_rules.reports import broken_by
from pnpkit.model.cells import cell_text, cell_values, field_named, number_in, source_place
from pnpkit.model.game import Card, Deck, Game, naming_field
from pnpkit.model.own_rules import FieldDemand, OwnRule
from pnpkit.model.queries import folded, printed
from pnpkit.problems import Problem, error, excerpt, suggest
from pnpkit.sources.values import Items, Scalar, Value


def field_faults(
    game: Game, rule: OwnRule, demand: FieldDemand, chosen: Sequence[tuple[Deck, Card]]
) -> Iterator[Problem]:
    known = [*(key for name in rule.decks for key in game.decks[name].labels), "tags"]
    targets = [game.decks[name] for name in demand.card_in]
    names = _card_names(targets) if targets and all(deck.whole for deck in targets) else None
    for field in demand.fields:
        key = field_named(field, known)
        if key is None:
            message = f"no card in {', '.join(rule.decks)} has the field '{field}'"
            yield error("unknown-name", field.where, message, suggest(field, known))
            continue
        for deck, card in chosen:
            cell = Items(map(Scalar, card.tags)) if key == "tags" else card.fields.get(key)
            for fault, remedy in _faults(key, cell, demand, names):
                yield broken_by(rule, deck, card, source_place(card, key), fault, remedy)


def _faults(key: str, cell: Value | None, demand: FieldDemand, names: set[str] | None) -> Iterator[tuple[str, str]]:
    whole, values = cell_text(cell, source=True), cell_values(cell, source=True)
    if not whole:
        if demand.required:
            yield f"has no {key}", "fill it in"
        return
    # A card that only one language has is written in that language, and the list is not.
    is_native = isinstance(cell, Scalar) and cell.source == cell
    if demand.one_of is not None and not is_native and not _is_listed(whole, demand.one_of):
        for value in (value for value in values or [whole] if not _is_listed(value, demand.one_of)):
            yield f"has the {key} '{excerpt(value)}', which is not on the list", _nearest(value, demand.one_of)
    if names is not None and folded(whole) not in names:
        for value in (value for value in values or [whole] if folded(value) not in names):
            decks = " or ".join(demand.card_in)
            yield f"has the {key} '{excerpt(value)}', which is no card in {decks}", suggest(value, names)


def _is_listed(value: str, options: Sequence[str]) -> bool:
    number = number_in(value)
    return value in options or (number is not None and number in map(number_in, options))


def _nearest(value: str, options: Sequence[str]) -> str:
    """`suggest` compares in lower case, and here the case is part of the answer."""
    from difflib import get_close_matches

    spellings = {folded(option): option for option in options}
    if close := get_close_matches(folded(value), spellings, n=1):
        return f"did you mean '{spellings[close[0]]}'?"
    return suggest("", options)


def _card_names(decks: Sequence[Deck]) -> set[str]:
    names = set()
    for deck in decks:
        for card in printed(deck):
            cell = card.fields.get(naming_field(card.fields) or "")
            names |= {folded(name) for name in (card.id, cell_text(cell), cell_text(cell, source=True))}
    return names - {""}
