"""The record of a print: what a manifest says of the kit, and what `diff` and `--since` compare."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from pnpkit.drawing.fingerprints_1 import fingerprint_1
from pnpkit.drawing.items import Drawing
from pnpkit.mechanics.numbers import numbers_of
from pnpkit.model.game import Game
from pnpkit.pipeline.components import Components, Printed
from pnpkit.pipeline.sheets import Sheets
from pnpkit.sources.values import Value, readable

Record = dict[str, Any]

FORMAT = 1
FINGERPRINT_VERSION = 1


def record_of(parts: Components, pages: Mapping[str, Sequence[Drawing]]) -> Record:
    """`pages` holds the pages of each file that a patch can reprint in part."""
    game = parts.game
    prints: Record = {"decks": {}, "pieces": {}}
    faces = []
    for item in parts.cards:
        card = _card(item)
        prints["pieces" if item.deck.is_pieces else "decks"].setdefault(item.deck.id, []).append(card)
        faces.append((card["front"], card["back"] or "", card["count"]))
    prints["pages"] = {name: [fingerprint_1(page) for page in found] for name, found in pages.items() if found}
    return {
        "format": FORMAT,
        "game": game.id,
        "title": game.title,
        "version": game.version,
        "language": game.language,
        "kit": hashlib.sha256(json.dumps([sorted(faces), prints["pages"]]).encode()).hexdigest()[:8],
        "options": parts.options.as_json(),
        "read_as": dict(game.read_as),
        "fingerprint_version": FINGERPRINT_VERSION,
        "fonts": parts.studio.fonts.used(),
        "deck_names": {deck.id: deck.name for deck in game.decks.values()},
        **_numbers(game),
        **prints,
    }


def cards_in(kit_record: Record) -> Iterator[tuple[str, Record]]:
    """Each card and piece, with its deck's id."""
    for section in ("decks", "pieces"):
        for deck, cards in kit_record[section].items():
            yield from ((deck, card) for card in cards)


def _card(item: Printed) -> Record:
    card = item.card
    return {
        "id": card.id,
        "name": item.deck.name_of(card),
        "count": card.count,
        "tags": card.tags,
        "fields": {key: readable(value) for key, value in card.fields.items()},
        "front": item.front_fingerprint,
        "back": item.back_fingerprint,
    }


def _numbers(game: Game) -> Record:
    """The numbers that balance a game, each under a name that a person can read."""
    return {"values": dict(_flat(game.values.items(), "")), **numbers_of(game)}


def _flat(values: Iterable[tuple[str, Value]], prefix: str) -> Iterable[tuple[str, str]]:
    for key, value in values:
        if isinstance(value, dict):
            yield from _flat(value.items(), f"{prefix}{key}.")
        else:
            yield prefix + key, readable(value)


def placements(sheets: Sheets) -> list[Record]:
    return [
        {
            "deck": sheets.copies[card].deck.id,
            "id": sheets.copies[card].card.id,
            "side": side,
            "page": number,
            "rotation": rotation,
            "x": round(x, 3),
            "y": round(y, 3),
            "width": round(width, 3),
            "height": round(height, 3),
        }
        for number, page in enumerate(sheets.pages, 1)
        for card, side, (x, y, width, height), rotation in page.slots
    ]


def as_bytes(record: Record) -> bytes:
    """JSON with a line for each card and placement, so that it reads well and is quick to write."""
    line = json.JSONEncoder(ensure_ascii=False).encode

    def written(value: Any, indent: str) -> str:
        inner = indent + "  "
        if isinstance(value, dict) and value and len(indent) < 4:
            parts = [f"{inner}{line(key)}: {written(item, inner)}" for key, item in value.items()]
            return "{\n" + ",\n".join(parts) + f"\n{indent}}}"
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n" + ",\n".join([inner + line(item) for item in value]) + f"\n{indent}]"
        return line(value)

    return (written(record, "") + "\n").encode(errors="backslashreplace")
