"""A stated distance agrees with the board, to the nearest tile."""

from collections.abc import Iterator

from pnpkit.mechanics.track.track import Track, colours_known
from pnpkit.model.game import Card, Game, half_up
from pnpkit.model.queries import code_of, is_fixable, label
from pnpkit.problems import Problem, counted, error, excerpt
from pnpkit.sources.values import as_number


def stated_distance(card: Card) -> int | None:
    """To the nearest tile. None if the card states none, or states something that is no number."""
    number = as_number(code_of(card, "distance"))
    return None if number is None else half_up(number)


def check(game: Game, track: Track) -> Iterator[Problem]:
    if not colours_known(game, track):
        return
    deck, laid = game.decks[track.deck], {tile.colour for tile in track.tiles}
    for card in deck.cards:
        if not (stated := excerpt(code_of(card, "distance"))):
            continue
        mean = track.distance(card.id) if card.id in laid else None
        right = half_up(mean or 0)
        if stated_distance(card) == right:
            continue
        fix = str(right) if (mean or card.id == track.blank) and is_fixable(deck, card.fields["distance"]) else None
        if mean:
            message = f"{card.id} comes every {counted(right, 'tile')} on the board, but says {stated}"
        else:
            message = (
                f"{card.id} has {'one tile' if card.id in laid else 'no tiles'} and so no distance, but says {stated}"
            )
        hint = "run 'pnpkit check --fix'" if fix else f"write {right}"
        if card.id != track.blank:
            hint += " to keep the board, or 'pnpkit design-board' for a board with this distance"
        yield error("distance", card.where_of("distance"), message, hint, card=label(deck, card), fix=fix)
