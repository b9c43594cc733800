"""The board uses known colours and symbols, and each colour has a tile."""

from collections.abc import Iterator

from pnpkit.mechanics.track.track import FINISH, Track, colours_known, tile_colours
from pnpkit.model.game import Game
from pnpkit.model.queries import label, printed
from pnpkit.problems import Problem, error, excerpt, suggest, warning
from pnpkit.sources.values import where_of


def check(game: Game, track: Track) -> Iterator[Problem]:
    symbols = {*track.symbols, FINISH}
    for tile in track.tiles:
        if tile.symbol and tile.symbol not in symbols:
            message = f"tile {tile.number} has the unknown symbol '{excerpt(tile.symbol)}'"
            yield error("tile", tile.where, message, suggest(tile.symbol, symbols))
    if game.decks[track.deck].whole:
        yield from _settings(game, track)
        yield from _colours(game, track)


def _settings(game: Game, track: Track) -> Iterator[Problem]:
    colours, cards = tile_colours(game, track), [card.id for card in game.decks[track.deck].cards]
    for name, known in ((track.blank, cards), *((name, colours) for name in (track.finish, *track.mostly))):
        if name is not None and name not in known:
            message = f"the deck '{track.deck}' has no colour '{excerpt(name)}'"
            yield error("unknown-name", where_of(name, track.where), message, suggest(name, known))


def _colours(game: Game, track: Track) -> Iterator[Problem]:
    deck, colours = game.decks[track.deck], set(tile_colours(game, track))
    for tile in track.tiles:
        if tile.colour == track.blank:
            message = f"tile {tile.number} is '{tile.colour}', the blank card, which has no tiles"
            yield error("tile", tile.where, message, "give it a colour")
        elif tile.colour not in colours:
            message = f"tile {tile.number} has the unknown colour '{excerpt(tile.colour)}'"
            yield error("tile", tile.where, message, suggest(tile.colour, colours))
    if colours_known(game, track):
        unused = colours - {tile.colour for tile in track.tiles}
        for card in printed(deck):
            if card.id in unused:
                message = f"no tile is {card.id}, so this card moves nobody"
                hint = "give it tiles, or name it as the board's 'blank'"
                yield warning("unused-colour", card.where, message, hint, card=label(deck, card))
