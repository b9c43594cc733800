"""No two cards share a field that must not repeat."""

from collections.abc import Iterator

from pnpkit.model.game import Card, Deck, Game
from pnpkit.model.queries import field_key, folded, is_pseudo, label, no_such_field, printed, whole_decks
from pnpkit.problems import Problem, Where, error, excerpt


def check(game: Game) -> Iterator[Problem]:
    if is_pseudo(game):
        return
    for rule in game.checks.unique:
        decks = whole_decks(game, rule.decks)
        if len(decks) == len(set(rule.decks)) and (lacking := no_such_field(rule.field, decks, rule.field)):
            yield lacking
        yield from _repeats(decks, field_key(rule.field))


def _repeats(decks: list[Deck], key: str) -> Iterator[Problem]:
    first: dict[str, tuple[Deck, Card]] = {}
    for deck in decks:
        for card in printed(deck):
            text = folded(card.text(key))
            earlier_deck, earlier = first.setdefault(text, (deck, card))
            if text and earlier is not card:
                other = f"{label(earlier_deck, earlier)} ({Where(*earlier.where_of(key)[:2])})"
                message = f"the {key} '{excerpt(card.text(key))}' is also on {other}"
                hint = "change one of them; for copies of one card, use 'count'"
                yield error("repeated", card.where_of(key), message, hint, card=label(deck, card))
