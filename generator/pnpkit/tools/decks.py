"""Choose the decks that a command reports on."""

from collections.abc import Sequence

from pnpkit.model.game import Deck, Game
from pnpkit.model.select import require_known, tags_of, without_tags
from pnpkit.problems import CallError


def chosen_decks(game: Game, ids: Sequence[str], without: Sequence[str]) -> list[Deck]:
    """The named decks, or all but the pieces, less the cards with a tag in `without`. Raises CallError."""
    require_known("deck", ids, set(game.decks))
    require_known("tag", [tag.lower() for tag in without], tags_of(game))
    decks = without_tags(game, without).decks
    chosen = [decks[key] for key in ids] or [deck for deck in decks.values() if not deck.is_pieces]
    if not chosen:
        raise CallError(f"{game.id} has no decks" + (": name a set of pieces with --deck" if decks else ""))
    return chosen
