"""Take the rules from a game's data, or say why it can't be played as Bluff."""

from collections.abc import Iterator

from pnpkit.mechanics.track.checks import arrows, finish, reach, tiles
from pnpkit.mechanics.track.track import START, Track
from pnpkit.model.game import Game
from pnpkit.model.load import Loaded
from pnpkit.model.mechanic import data_of
from pnpkit.problems import GameError, Problem, error, excerpt, refusal
from pnpkit.sources.values import Items, Value, as_number, readable, where_of
from pnpkit.tools.bluff.simulator.rules import ARROW, DOUBLE, NAMED_EFFECTS, REVERSE, STAR, Rules, TileEffect

_LIKE_BLUFF = "start from Bluff with 'pnpkit new DIR --from bluff', or use 'pnpkit odds' for any deck"
_MOST_HOPS, _MOST_COLOURS, _NO_LIMIT = 20, 100, 1_000_000


def rules_of(loaded: Loaded) -> Rules:
    """Raises GameError for unreadable data or an unplayable board. Stale notes and print problems don't matter."""
    game, track = loaded.game, data_of(loaded.game, Track)
    _stop_for(list(loaded.problems))
    if track is None:
        message = f"{excerpt(game.title)} has no board, and the simulator plays only Bluff and its variants"
        raise refusal("not-bluff", game.where, message, _LIKE_BLUFF)
    deck = game.decks[track.deck]
    if len(deck.cards) > _MOST_COLOURS:
        message = f"the deck has {len(deck.cards):,} kinds of card, and the simulator takes {_MOST_COLOURS}"
        raise refusal("limit", deck.where, message, "use fewer colours")
    problems = [problem for rule in (tiles, finish, arrows, reach) for problem in rule.check(game, track)]
    problems += _unknown_effects(track)
    values = _Values(game, {tile.symbol for tile in track.tiles}, problems)
    numbers = {
        "lie_penalty": values.whole("lie_penalty", 0),
        "nothing_penalty": values.whole("nothing_penalty", 0) if track.blank else 0,
        "honest_moves": values.whole("honest_moves", 1, _MOST_HOPS),
        "star_moves": values.for_symbol(STAR, "star_moves", _MOST_HOPS),
        "double_cards": values.for_symbol(DOUBLE, "double_cards", max(1, deck.total)),
        "reverse_moves": values.for_symbol(REVERSE, "reverse_moves", _MOST_HOPS),
        "reshuffle_below": values.whole("reshuffle_below", 0),
        "opening_hand": values.whole("opening_hand", 0),
    }
    call_penalties = values.wholes("call_penalties")
    _stop_for(problems)
    ids = [card.id for card in deck.cards]
    colours = (-1, *(ids.index(tile.colour) for tile in track.tiles))
    places = range(len(colours))
    return Rules(
        cards=tuple(rank for rank, card in enumerate(deck.cards) for _ in range(card.count)),
        blank=ids.index(track.blank) if track.blank else None,
        colours=tuple(rank for rank, card in enumerate(deck.cards) if card.count and card.id != track.blank),
        finish=len(track.tiles),
        tile_colours=colours,
        marks=tuple(_mark(track, tile) for tile in places),
        ahead=tuple(_nearest(colours, places[::-1], len(ids), stay=True))[::-1],
        behind=tuple(_nearest(colours, places, len(ids), stay=False)),
        call_penalties=call_penalties,
        **numbers,
    )


def _stop_for(problems: list[Problem]) -> None:
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise GameError(errors)


def _unknown_effects(track: Track) -> Iterator[Problem]:
    for tile in track.tiles:
        symbol = track.symbol_at(tile.number)
        if symbol and not symbol.move and symbol.id not in NAMED_EFFECTS and tile is not track.tiles[-1]:
            message = f"the simulator doesn't know what '{excerpt(symbol.id)}' on tile {tile.number} does"
            yield error("not-bluff", tile.where, message, f"give it a 'move', or use one of {', '.join(NAMED_EFFECTS)}")


def _mark(track: Track, tile: int) -> TileEffect | None:
    symbol = track.symbol_at(tile)
    if symbol is None or tile == len(track.tiles):
        return None
    kind = str(symbol.kind) if symbol.kind else None
    return TileEffect(ARROW if symbol.move else str(symbol.id), kind, track.target(tile) or tile)


def _nearest(colours: tuple[int, ...], walk: range, kinds: int, *, stay: bool) -> Iterator[tuple[int, ...]]:
    """For each tile of a walk, the last one passed of each colour. With none: that tile, or else the start pad."""
    passed: dict[int, int] = {}
    for tile in walk:
        yield tuple(passed.get(colour, tile if stay else START) for colour in range(kinds))
        passed[colours[tile]] = tile


class _Values:
    """Reads the game's `values`, and notes each fault."""

    def __init__(self, game: Game, symbols: set[str | None], problems: list[Problem]) -> None:
        self.values = game.values
        self.where = where_of(game.values, game.where)
        self.symbols = symbols
        self.problems = problems

    def whole(self, name: str, least: int, most: int = _NO_LIMIT) -> int:
        return self._number(name, self.values[name], least, most) if self._has(name) else least

    def for_symbol(self, symbol: str, name: str, most: int) -> int:
        return self.whole(name, 1, most) if symbol in self.symbols else 1

    def wholes(self, name: str) -> tuple[int, ...]:
        if not self._has(name):
            return ()
        items = self.values[name]
        if isinstance(items, Items) and items:
            return tuple(self._number(name, item, 0, _NO_LIMIT) for item in items)
        message = f"{name} must list the tiles lost for each wrong call in a row"
        self.problems.append(error("value", where_of(items, self.where), message, "write it as [2, 4, 6]"))
        return ()

    def _has(self, name: str) -> bool:
        if name not in self.values:
            message = f"the simulator plays Bluff's rules, and needs '{name}' in the game's 'values'"
            self.problems.append(error("not-bluff", self.where, message, f"add it, or {_LIKE_BLUFF}"))
        return name in self.values

    def _number(self, name: str, value: Value, least: int, most: int) -> int:
        number = as_number(readable(value))
        if isinstance(number, int) and least <= number <= most:
            return number
        message = f"{name} has '{excerpt(readable(value))}', which the simulator can't play"
        hint = f"write a whole number from {least} to {most:,}"
        self.problems.append(error("value", where_of(value, self.where), message, hint))
        return least
