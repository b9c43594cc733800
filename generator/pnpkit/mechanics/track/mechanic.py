"""How the track plugs in."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self

from msgspec.structs import replace

from pnpkit import limits, units
from pnpkit.language.locale import Locale
from pnpkit.mechanics.track.checks import arrows, distances, finish, mostly, reach, tiles
from pnpkit.mechanics.track.facts import track_facts
from pnpkit.mechanics.track.keys import BOARD
from pnpkit.mechanics.track.track import Track, TrackSymbol, lay_tiles
from pnpkit.model.decks import decks_known
from pnpkit.model.game import Board, Deck, Game, half_up
from pnpkit.model.mechanic import Mechanic, RecordedNumbers, Translating
from pnpkit.model.schema import Included, KeySpec
from pnpkit.problems import Problem, error
from pnpkit.sources.values import Scalar, where_of


class TrackMechanic(Mechanic[Track], frozen=True):
    key = KeySpec(Included(BOARD), "A track of coloured tiles, or a file that holds it.")
    prints = True

    @classmethod
    def read(cls, section: Any, decks: Mapping[str, Deck], language: str, problems: list[Problem]) -> Self | None:
        track = _track(section, problems) if decks_known([section["deck"]], decks, problems) else None
        return cls(track) if track else None

    def boards(self) -> Iterable[Board]:
        track = self.data
        return [Board("board", Scalar("Board"), "board", track.template, track.size, track.where)]

    def check(self, game: Game) -> Iterator[Problem]:
        for rule in (distances, tiles, finish, arrows, reach, mostly):
            yield from rule.check(game, self.data)

    def unranked(self, deck: Deck) -> Iterable[str]:
        """The blank card is no colour."""
        return [self.data.blank] if self.data.blank and deck.id == self.data.deck else []

    def facts(self, game: Game, facts: Mapping[str, Any], language: str) -> dict[str, Any]:
        return {"board": track_facts(self.data, facts, Locale(language))}

    def translated(self, texts: Translating) -> Self:
        symbols = {key: _translated_symbol(symbol, texts) for key, symbol in self.data.symbols.items()}
        return type(self)(replace(self.data, symbols=symbols))

    def numbers(self) -> RecordedNumbers:
        track = self.data
        colours = dict.fromkeys(tile.colour for tile in track.tiles)
        return {
            "tiles": [f"{tile.colour} {tile.symbol}" if tile.symbol else tile.colour for tile in track.tiles],
            "distances": {colour: half_up(track.distance(colour) or 0) for colour in colours},
        }

    def groups_of(self, board: Board, key: str, name: str | int) -> Iterable[str]:
        return [f"tile-{name}"] if key == "tiles" else []


def _translated_symbol(symbol: TrackSymbol, texts: Translating) -> TrackSymbol:
    name = texts.text(f"symbol/{symbol.id}/name", symbol.name, "The name of a symbol on the board.")
    text = texts.text(f"symbol/{symbol.id}/text", symbol.text, "What a symbol does.", placeholders=True)
    return replace(symbol, name=name, text=text)


def _track(data: Any, problems: list[Problem]) -> Track | None:
    length = sum(map(len, data["rows"]))
    if not 0 < length <= limits.BOARD_TILES:
        message = f"the board has {length:,} tiles, and may have from 1 to {limits.BOARD_TILES:,}"
        problems.append(error("limit", data["rows"].where, message, "change the rows"))
        return None
    for row in (row for row in data["rows"] if not row):
        problems.append(error("value", where_of(row, data["rows"].where), "this row has no tiles", "delete it"))
    symbols = {
        str(key): TrackSymbol(
            str(key),
            item.get("name", Scalar(key, where_of(key))),
            item.get("text", Scalar("")),
            item.get("kind"),
            item.get("move"),
        )
        for key, item in data.get("symbols", {}).items()
    }
    return Track(
        tiles=lay_tiles([row for row in data["rows"] if row]),
        symbols=symbols,
        deck=data["deck"],
        blank=data.get("blank"),
        finish=data.get("finish"),
        mostly=data.get("mostly", {}),
        template=data["template"],
        size=units.card_size(data["size"]),
        where=data["rows"].where,
    )
