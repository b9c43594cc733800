"""The track, as templates and rules see it."""

from collections.abc import Mapping
from typing import Any

from pnpkit.language import patterns
from pnpkit.language.locale import Locale
from pnpkit.mechanics.track.track import FINISH, START, Track, TrackSymbol, TrackTile
from pnpkit.model.game import half_up
from pnpkit.problems import refusal, suggest
from pnpkit.sources.values import Scalar
from pnpkit.templating.expressions.values import field_value, numeric, printed


def track_facts(track: Track, facts: Mapping[str, Any], locale: Locale) -> dict[str, Any]:
    deck = facts["decks"][track.deck]
    colours = {
        key: card | {"chance": deck["chances"][key], "distance": half_up(track.distance(key) or 0)}
        for key, card in deck["by_id"].items()
    }
    symbols = {key: _symbol(symbol, facts["values"], locale) for key, symbol in track.symbols.items()}
    tiles = [_tile(tile, track, colours, symbols) for tile in track.tiles]
    drawable = [key for key, card in colours.items() if card["count"] and key != track.blank]
    return {
        "rows": track.rows,
        "columns": track.columns,
        "tiles": tiles,
        "finish": tiles[-1],
        "colours": [card for card in colours.values() if card["count"]],
        "blank": colours.get(track.blank or "", ""),
        "symbols": list(symbols.values()),
        "example": lambda setback: _example(track, drawable, numeric(setback), tiles, colours),
    }


def _symbol(symbol: TrackSymbol, values: Mapping[str, Any], locale: Locale) -> dict[str, Any]:
    try:
        pattern = patterns.parse(symbol.text)
    except ValueError as failure:
        raise refusal("placeholder", symbol.text.where, str(failure), "mend the braces") from None
    for slot in patterns.slots(pattern):
        if slot.name not in values:
            raise refusal(
                "placeholder", symbol.text.where, f"there is no value '{slot.name}'", suggest(slot.name, values)
            )
    chosen = patterns.chosen(pattern, values, locale)
    text = "".join(part if isinstance(part, str) else printed(values[part.name], locale.number) for part in chosen)
    return {
        "id": symbol.id,
        "name": field_value(symbol.name),
        "text": Scalar(text, symbol.text.where),
        "kind": symbol.kind or "",
        "move": symbol.move or "",
    }


def _tile(tile: TrackTile, track: Track, colours: Mapping[str, Any], symbols: Mapping[str, Any]) -> dict[str, Any]:
    last = tile.number == len(track.tiles)
    climbs = not last and track.tile(tile.number + 1).row != tile.row
    heading = "left" if tile.row % 2 else "right"
    return {
        "number": tile.number,
        "row": tile.row,
        "column": tile.column,
        "colour": colours.get(tile.colour) or next(iter(colours.values()), ""),
        "symbol": symbols.get(tile.symbol or "", ""),
        "is_finish": tile.symbol == FINISH,
        "target": track.target(tile.number) or 0,
        "heading": heading,
        "exit": "" if last else "up" if climbs else heading,
    }


def _example(track: Track, drawable: list[str], setback: Any, tiles: list[Any], colours: Mapping[str, Any]) -> Any:
    """The go that teaches most: a lie that beats the truth, rides an arrow, and is punished by a chain of bad tiles."""
    if not isinstance(setback, int) or setback < 0:
        return ""
    best: tuple[tuple[int, ...], dict[str, Any]] | None = None
    for start in range(1, min(len(tiles), 200)):
        ahead = {colour: tile for colour in drawable if (tile := track.ahead(start, colour))}
        if track.symbol_at(start) or len(ahead) < 2 or start - setback <= START:
            continue
        drawn = min(ahead, key=ahead.__getitem__)
        fall = track.ride(start - setback, "bad")
        for named, reached in ahead.items():
            ride = track.ride(reached, "good")
            first, end = track.symbol_at(reached), track.symbol_at(fall[-1])
            plain_or_arrow = first is None or len(ride) > 1
            if named == drawn or not plain_or_arrow or track.symbol_at(ride[-1]) or ride[-1] == len(tiles):
                continue
            trap = end if end and end.kind == "bad" and not end.move else None
            score = (len(ride) > 1, len(fall) > 1, trap is not None, -start, ride[-1])
            if best is None or score > best[0]:
                go = {
                    "start": tiles[start - 1],
                    "drawn": colours[drawn],
                    "honest": ahead[drawn] - start,
                    "named": colours[named],
                    "ride": [tiles[number - 1] for number in ride],
                    "gain": ride[-1] - start,
                    "fall": [tiles[number - 1] for number in fall],
                    "trap": tiles[fall[-1] - 1]["symbol"] if trap else "",
                }
                best = score, go
    return best[1] if best else ""
