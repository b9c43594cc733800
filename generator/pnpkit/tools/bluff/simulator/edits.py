"""Name what was edited between two versions, among the things that the bots play with."""

from collections.abc import Iterator

from pnpkit.kit.manifest import flat_values
from pnpkit.mechanics.numbers import NUMBER_TITLES, comparable, numbers_of
from pnpkit.model.game import Game
from pnpkit.tools.diff.changes import Edit, edits_between
from pnpkit.tools.diff.wording import edit_name


def game_edits(old: Game, new: Game) -> Iterator[Edit]:
    """Values, tiles, and each card's count and fields. It draws nothing, so a broken template is no obstacle."""
    yield from edits_between(dict(flat_values(old.values)), dict(flat_values(new.values)))
    before, after = numbers_of(old), numbers_of(new)
    for key in NUMBER_TITLES:
        for edit in edits_between(*comparable(before.get(key), after.get(key))):
            yield edit._replace(name=edit_name(key, edit))
    old_cards, new_cards = _cards(old), _cards(new)
    for key in {**old_cards, **new_cards}:
        if key in old_cards and key in new_cards:
            edits = edits_between(old_cards[key], new_cards[key])
        else:
            edits = [Edit("count", *(cards[key]["count"] if key in cards else 0 for cards in (old_cards, new_cards)))]
        yield from (edit._replace(name=f"{key}: {edit.name}") for edit in edits)


def _cards(game: Game) -> dict[str, dict[str, str | int]]:
    return {
        f"{deck.id}/{card.id}": {**{key: card.text(key) for key in card.fields}, "count": card.count}
        for deck in game.decks.values()
        for card in deck.cards
    }
