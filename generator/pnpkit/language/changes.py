"""Apply locales/<code>.yaml: a language's own cards, fonts and changes to mechanics."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from pnpkit.model.cards import MadeCards
from pnpkit.model.decks import check_total, deck_cards
from pnpkit.model.definitions import LOCALE, locale_spec
from pnpkit.model.formulas import COUNT, awaiting
from pnpkit.model.game import Card, Deck, Game
from pnpkit.model.load import check_format
from pnpkit.model.mechanic import MechanicTable, classes_for, mechanics_of, with_mechanics
from pnpkit.model.schema import ReadContext, validated
from pnpkit.problems import Where, error, suggest
from pnpkit.sources.structured.yamlfile import read_yaml
from pnpkit.sources.values import Fields, Items, Scalar, Value, untranslated, where_of


def apply_changes(game: Game, path: Path, code: str, table: MechanicTable, reading: ReadContext) -> Game:
    value = read_yaml(reading.folder, path, reading.problems)
    check_format(value)
    spec = locale_spec(classes_for(value, table, LOCALE.keys))
    data = (validated(spec, value, path.name, reading) if value else None) or {}
    decks = dict(game.decks)
    for key, changes in data.get("decks", {}).items():
        if key in decks:
            decks[key] = _changed(decks[key], changes, reading)
        else:
            _unknown(key, changes.where, "deck", decks, reading)
    check_total(decks)
    mechanics = mechanics_of(game)
    for key in (key for key in table if key in data):
        if key in mechanics:
            mechanics[key] = mechanics[key].localised(_native(data[key]), code)
        else:
            reading.problems.append(error("value", data[key].where, f"the game has no {key}", "remove this section"))
    return with_mechanics(replace(game, decks=decks, fonts={**game.fonts, **data.get("fonts", {})}), mechanics)


def _changed(deck: Deck, changes: Any, reading: ReadContext) -> Deck:
    cards = {card.id: card for card in deck.cards}
    for key in changes.get("drop", ()):
        if cards.pop(key, None) is None:
            _unknown(key, changes.where, f"{deck.id} card", cards, reading)
    nothing = MadeCards((), {}, whole=True)
    emptied = replace(deck, cards=())
    replacing = deck_cards(changes["replace"], reading, beside=emptied) if "replace" in changes else nothing
    for card in replacing.cards:
        if card.id in cards:
            cards[card.id] = _replaced(cards[card.id], card, counted=card.id in replacing.counted)
        else:
            _unknown(card.id, card.where, f"{deck.id} card", cards, reading)
    kept = replace(deck, cards=tuple(cards.values()))
    adding = deck_cards(changes["add"], reading, beside=kept) if "add" in changes else nothing
    adding = awaiting(adding, deck.formulas)
    cards |= {card.id: replace(card, fields=_native(Fields(card.fields.items()))) for card in adding.cards}
    changed = replace(deck, cards=tuple(cards.values()), labels={**adding.labels, **replacing.labels, **deck.labels})
    moved = deck.expect and _moved(deck.expect, changed.total - deck.total)
    return replace(changed, expect=changes.get("expect", moved), whole=deck.whole and adding.whole and replacing.whole)


def _replaced(old: Card, new: Card, *, counted: bool) -> Card:
    fields = {**old.fields, **_native(Fields(new.fields.items()))}
    computed = tuple(key for key in old.computed if not (counted if key == COUNT else new.fields.get(key)))
    count = new.count if counted else old.count
    return replace(old, fields=fields, count=count, tags=new.tags or old.tags, computed=computed)


def with_totals_moved(before: Game, after: Game) -> Game:
    """A total that a locale's changes have moved goes on to follow the counts that are computed from them."""
    decks = dict(after.decks)
    for key, deck in after.decks.items():
        if deck.expect and deck.expect.source is not None:
            decks[key] = replace(deck, expect=_moved(deck.expect, deck.total - before.decks[key].total))
    return replace(after, decks=decks)


def _moved(expect: Scalar, cards: int) -> Scalar:
    return Scalar(str(int(expect) + cards), expect.where, expect)


def _native(value: Value) -> Any:
    """The value, with its text marked as needing no translation."""
    if isinstance(value, Items):
        return Items(map(_native, value), value.where)
    if isinstance(value, Fields):
        return Fields(((key, _native(item)) for key, item in value.items()), value.where)
    return Scalar(value, value.where, untranslated(value))


def _unknown(name: str, near: Where, what: str, known: Mapping[str, object], reading: ReadContext) -> None:
    message = f"there is no {what} '{name}'"
    reading.problems.append(error("unknown-name", where_of(name, near), message, suggest(name, known)))
