"""Read the decks and pieces of game.yaml."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from pnpkit import limits, units
from pnpkit.model.cards import MadeCards, make_cards
from pnpkit.model.each import multiplied
from pnpkit.model.formulas import awaiting, idle_formulas, read_formulas
from pnpkit.model.game import Deck
from pnpkit.model.making import DIE, STANDEE, read_making
from pnpkit.model.options import ReadOptions
from pnpkit.model.schema import ReadContext
from pnpkit.model.shared_sheet import read_shared_sheet
from pnpkit.problems import CallError, GameError, Problem, Where, error, has_errors, refusal, suggest, warning
from pnpkit.sources.cards import SUFFIXES, CardList, card_list, read_cards
from pnpkit.sources.tables.headers import field_key
from pnpkit.sources.values import Items, Scalar, Value, where_of

_USUAL_SIZES = MappingProxyType({"rectangle": "poker", STANDEE: "25x35", DIE: "16"})


def read_decks(data: Any, options: ReadOptions, reading: ReadContext) -> dict[str, Deck]:
    decks: dict[str, Deck] = {}
    for section in ("decks", "pieces"):
        for key, item in data.get(section, {}).items():
            where = where_of(key, item.where)
            if key in decks or "/" in key:
                message = f"the id '{key}' " + ("has a slash" if "/" in key else "is used for a deck and for pieces")
                reading.problems.append(error("value", where, message, "rename it"))
            else:
                made = _cards(key, item, options, reading, sum(len(deck.cards) for deck in decks.values()))
                decks[key] = _deck(key, item, made, options, reading, is_pieces=section == "pieces")
    check_total(decks)
    return _with_fields(decks, options.fields) if options.fields else decks


def check_total(decks: Mapping[str, Deck]) -> None:
    total = 0
    for deck in decks.values():
        for card in deck.cards:
            total += card.count * deck.making.dice
            if total > limits.PRINTED_CARDS:
                message = f"with this card the game is over the limit of {limits.PRINTED_CARDS:,} printed cards"
                raise refusal("limit", card.where, message, "lower the counts, or split the game")


def decks_known(names: Iterable[Scalar | None], decks: Mapping[str, Deck], problems: list[Problem]) -> bool:
    """Reports each name that is no deck's."""
    unknown = [name for name in names if name is not None and name not in decks]
    for name in unknown:
        problems.append(error("unknown-name", name.where, f"there is no deck '{name}'", suggest(name, decks)))
    return not unknown


def _cards(key: str, data: Any, options: ReadOptions, reading: ReadContext, cards_so_far: int) -> MadeCards:
    """The deck's `cards`, multiplied by its `each`."""
    sheet, encoding = options.sheet or data.get("sheet"), options.encoding or data.get("encoding")
    given = deck_cards(data["cards"], reading, sheet=sheet, encoding=encoding) if "cards" in data else None
    if "each" in data:
        return multiplied(key, data["each"], given, limits.PRINTED_CARDS - cards_so_far, reading.problems)
    if given is None:
        hint = "add 'cards:'. A file of cards, or the list itself."
        reading.problems.append(error("missing-key", data.where, f"'{key}' has no 'cards'", hint))
    return given or MadeCards((), {}, whole=False)


def _deck(key: str, data: Any, made: MadeCards, options: ReadOptions, reading: ReadContext, *, is_pieces: bool) -> Deck:
    where = where_of(key, data.where)
    formulas, computed_labels = read_formulas(data.get("computed", {}), reading.problems)
    made = awaiting(replace(made, labels=made.labels | computed_labels), formulas)
    reading.problems.extend(idle_formulas(made, formulas))
    if made.whole and not made.cards:
        reading.problems.append(warning("empty", where, f"the deck '{key}' has no cards", "add some, or remove it"))
    form = _form(data, options.size if not is_pieces else None, where)
    back = None if form["shape"] == DIE else data.get("back")
    return Deck(
        id=str(key),
        name=data.get("name", Scalar(key[:1].upper() + key[1:].replace("_", " ").replace("-", " "), where)),
        cards=made.cards,
        labels=made.labels,
        where=where,
        back=None if back in ("none", "no", "false") else back,
        expect=data.get("expect"),
        colour=data.get("colour"),
        icon=data.get("icon"),
        shown=_field_keys(data["fields"], made, reading) if "fields" in data else None,
        untranslated=_field_keys(data.get("untranslated", ()), made, reading),
        is_pieces=is_pieces,
        whole=made.whole,
        formulas=formulas,
        source=read_shared_sheet(data, reading.problems),
        making=read_making(data, reading.problems),
        tabletop=_form({**data, **data["tabletop"]}, None, where) if "tabletop" in data else {},
        **form,
    )


def _form(data: Any, size_given: str | None, where: Where) -> dict[str, Any]:
    """A deck's size, shape and template, each of whose defaults depends on the shape."""
    shape = data.get("shape", "rectangle")
    size = units.card_size(size_given or data.get("size", _USUAL_SIZES.get(shape, "25")))
    if shape == "hex" and size.width == size.height:
        size = units.Size(size.width, size.width * 3**0.5 / 2)
    template = data.get("template", Scalar("basic" if shape == "rectangle" else "token", where))
    return {"size": size, "shape": "rectangle" if shape == "square" else str(shape), "template": template}


def deck_cards(
    source: Value,
    reading: ReadContext,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    beside: Deck | None = None,
) -> MadeCards:
    """The cards in a list, or in the file or files that `source` names."""
    before = len(reading.problems)
    try:
        if names := _file_names(source):
            paths = dict.fromkeys(map(reading.folder.find, names))
            table = _joined(
                read_cards(reading.folder, p, reading.problems, sheet=sheet, encoding=encoding) for p in paths
            )
        else:
            table = card_list(source, reading.problems)
    except GameError as failure:
        reading.problems.extend(failure.problems)
        return MadeCards((), {}, whole=False)
    cards = make_cards(table, reading.problems, beside=beside)
    return replace(cards, whole=not has_errors(reading.problems[before:]))


def _file_names(source: Value) -> list[Scalar]:
    if isinstance(source, Scalar):
        return [source]
    names = [item for item in source if isinstance(item, Scalar) and item.lower().endswith(SUFFIXES)]
    return names if isinstance(source, Items) and len(names) == len(source) else []


def _joined(tables: Iterable[CardList]) -> CardList:
    joined = CardList({}, [])
    for table in tables:
        joined.rows.extend(table.rows)
        joined.headers.update({key: header for key, header in table.headers.items() if key not in joined.headers})
    return joined


def _field_keys(names: list[Scalar], made: MadeCards, reading: ReadContext) -> tuple[str, ...]:
    known = [*made.labels, "id", "tags"]
    if len(names) == 1 and field_key(names[0]) not in known:  # a list written without its brackets
        names = [Scalar(part.strip(), names[0].where) for part in names[0].split(",")]
    for name in names:
        if field_key(name) not in known and made.whole:
            message = f"no card in this deck has the field '{name}'"
            reading.problems.append(error("unknown-name", name.where, message, suggest(name, known)))
    return tuple(key for key in map(field_key, names) if key in known)


def _with_fields(decks: dict[str, Deck], names: tuple[str, ...]) -> dict[str, Deck]:
    keys = tuple(map(field_key, names))
    known = {"id", "tags", *(key for deck in decks.values() for key in deck.labels)}
    for key in keys:
        if key not in known and all(deck.whole for deck in decks.values()):
            raise CallError(f"no card has the field '{key}': {suggest(key, known)}")
    return {deck.id: replace(deck, shown=keys) for deck in decks.values()}
