"""Choose which of a game's cards to use."""

from collections.abc import Sequence

from msgspec.structs import replace

from pnpkit.model.game import Game
from pnpkit.problems import CallError, suggest


def without_tags(game: Game, tags: Sequence[str]) -> Game:
    """The game less the cards with any of these tags."""
    unwanted = {tag.lower() for tag in tags}
    if not unwanted:
        return game
    decks = {}
    for key, deck in game.decks.items():
        kept = tuple(card for card in deck.cards if unwanted.isdisjoint(card.tags))
        left_out = tuple(card for card in deck.cards if not unwanted.isdisjoint(card.tags))
        decks[key] = replace(deck, cards=kept, left_out=left_out, expect=None)
    return replace(game, decks=decks)


def tags_of(game: Game) -> set[str]:
    return {tag for deck in game.decks.values() for card in deck.cards for tag in card.tags}


def require_known(what: str, names: Sequence[str], known: set[str]) -> None:
    """A name that matches nothing is likely a slip, and would change the print in silence."""
    for name in names:
        if name not in known:
            raise CallError(f"there is no {what} '{name}': {suggest(name, known)}")
