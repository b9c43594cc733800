"""Load a game from its game.yaml, or from a lone file of cards."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pnpkit import installed, limits, units
from pnpkit.drawing import colours
from pnpkit.model import sections
from pnpkit.model.cards import Cards, make_cards, slug
from pnpkit.model.definitions import FORMAT, GAME, language_code
from pnpkit.model.game import Deck, Game
from pnpkit.model.schema import Reading, Text, validated
from pnpkit.problems import CallError, GameError, Problem, Where, error, has_errors, refusal, suggest, warning
from pnpkit.sources.cards import SUFFIXES, CardList, card_list, read_cards
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.structured.yamlfile import read_yaml
from pnpkit.sources.tables.headers import field_key
from pnpkit.sources.values import Fields, Items, Scalar, Value, as_number, where_of

_DEFAULT_PALETTE = (("ink", colours.parse("#1f2430")), ("accent", colours.parse("#2f5580")), ("paper", colours.WHITE))


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """How to read a game. Each of the first four overrides what its decks say."""

    sheet: str | None = None
    encoding: str | None = None
    size: str | None = None
    fields: tuple[str, ...] | None = None
    allow: tuple[Path, ...] = ()

    def overrides(self) -> dict[str, Any]:
        return {name: value for name in ("sheet", "encoding", "size", "fields") if (value := getattr(self, name))}

    def after(self, earlier: Mapping[str, Any]) -> "ReadOptions":
        """With an earlier build's overrides wherever these have none."""
        found = ReadOptions(**{**earlier, **self.overrides()}, allow=self.allow)
        return replace(found, fields=found.fields and tuple(found.fields))


@dataclass(frozen=True, slots=True)
class Loaded:
    """As much of a game as could be read, with the problems met on the way."""

    game: Game
    folder: Folder
    problems: tuple[Problem, ...]


def load_game(path: Path, options: ReadOptions | None = None) -> Loaded:
    """`path` is a game.yaml or a file of cards. Raises GameError only if that file itself is unreadable."""
    options = options or ReadOptions()
    # The user named this file, so a link in its place is theirs to follow. A game.yaml was found for them.
    named = () if is_game_file(path) else (Path(os.path.realpath(path)),)
    reading = Reading(Folder(path.parent, (*options.allow, *named)), [])
    try:
        data = _game_data(path, reading) if is_game_file(path) else _data_round(path)
    except GameError as failure:
        raise GameError([*reading.problems, *failure.problems]) from None
    decks = _decks(data, options, reading)
    name = path.resolve().parent.name if is_game_file(path) else path.stem
    language = language_code(data.get("language", "en"))
    game = Game(
        id=name.strip(". ") or "game",
        path=path,
        title=data.get("title", Scalar(name)),
        decks=decks,
        where=Where(shown(path), 1, 1),
        language=language,
        version=data.get("version", ""),
        palette=dict(_DEFAULT_PALETTE) | {key: colours.parse(text) for key, text in data.get("palette", {}).items()},
        fonts=data.get("fonts", {}),
        values=data.get("values", {}),
        read_as=options.overrides(),
        **{key: data.get(key) for key in ("tagline", "credit", "cover", "rules", "score_sheets")},
        **sections.read_sections(data, decks, language, reading.problems),
    )
    game = replace(game, decks={key: _with_known_colour(deck, game, reading) for key, deck in decks.items()})
    return Loaded(game, reading.folder, tuple(reading.problems))


def _with_known_colour(deck: Deck, game: Game, reading: Reading) -> Deck:
    if deck.colour is None or deck.colour in game.palette:
        return deck
    return replace(deck, colour=validated(Text(colours.parse), deck.colour, "'colour'", reading))


def bare_game() -> Loaded:
    """A game with nothing in it, for pages that are pnpkit's alone."""
    game = Game(
        "pnpkit", installed.SHARED / "game.yaml", Scalar("pnpkit"), {}, Where("pnpkit"), palette=dict(_DEFAULT_PALETTE)
    )
    return Loaded(game, Folder(installed.SHARED / "icons"), ())


def is_game_file(path: Path) -> bool:
    return path.name.lower() in ("game.yaml", "game.yml")


def check_format(value: Value) -> None:
    stated = value.get("format") if isinstance(value, Fields) else None
    if isinstance(stated, Scalar) and (as_number(stated) or 0) > FORMAT:
        message = f"this file has format {stated}, and this pnpkit reads format {FORMAT}"
        raise refusal("format", stated.where, message, "upgrade pnpkit")


def check_total(decks: Mapping[str, Deck]) -> None:
    total = 0
    for deck in decks.values():
        for card in deck.cards:
            total += card.count
            if total > limits.PRINTED_CARDS:
                message = f"with this card the game is over the limit of {limits.PRINTED_CARDS:,} printed cards"
                raise refusal("limit", card.where, message, "lower the counts, or split the game")


def _game_data(path: Path, reading: Reading) -> Any:
    value = read_yaml(reading.folder, path, reading.problems)
    check_format(value)
    hint = "add 'decks:', and under it a line such as 'spells: spells.csv'"
    if value and (isinstance(value, Items) or (isinstance(value, Fields) and "cards" in value)):
        raise refusal("value", value.where, "cards belong to a deck", f"{hint}; or give this file another name")
    data = validated(GAME, value, path.name, reading) if value else {}
    if data and any(data.get(key) for key in ("decks", "pieces", "board", "rules", "score_sheets")):
        return data
    if has_errors(reading.problems):
        raise GameError([])
    raise refusal("missing-key", value.where, "the game has nothing to print", hint)


def _data_round(path: Path) -> Any:
    """What a game.yaml for this lone file of cards would say."""
    where = Where(shown(path))
    deck = Fields([("cards", Scalar(path.name, where)), ("name", Scalar(path.stem))], where)
    return {"decks": {slug(path.stem) or "cards": deck}}


def _decks(data: Any, options: ReadOptions, reading: Reading) -> dict[str, Deck]:
    decks: dict[str, Deck] = {}
    for section in ("decks", "pieces"):
        for key, item in data.get(section, {}).items():
            where = where_of(key, item.where)
            if key in decks or "/" in key:
                message = f"the id '{key}' " + ("has a slash" if "/" in key else "is used for a deck and for pieces")
                reading.problems.append(error("value", where, message, "rename it"))
            else:
                decks[key] = _deck(key, item, options, reading, where, is_pieces=section == "pieces")
    check_total(decks)
    return _with_fields(decks, options.fields) if options.fields else decks


def _deck(key: str, data: Any, options: ReadOptions, reading: Reading, where: Where, *, is_pieces: bool) -> Deck:
    sheet, encoding = options.sheet or data.get("sheet"), options.encoding or data.get("encoding")
    found = deck_cards(data["cards"], reading, sheet=sheet, encoding=encoding)
    if found.whole and not found.cards:
        reading.problems.append(warning("empty", where, f"the deck '{key}' has no cards", "add some, or remove it"))
    form = _form(data, options.size if not is_pieces else None, where)
    back = data.get("back")
    return Deck(
        id=str(key),
        name=data.get("name", Scalar(key[:1].upper() + key[1:].replace("_", " ").replace("-", " "), where)),
        cards=found.cards,
        labels=found.labels,
        where=where,
        back=None if back in ("none", "no", "false") else back,
        expect=data.get("expect"),
        colour=data.get("colour"),
        icon=data.get("icon"),
        shown=_field_keys(data["fields"], found, reading) if "fields" in data else None,
        untranslated=_field_keys(data.get("untranslated", ()), found, reading),
        is_pieces=is_pieces,
        whole=found.whole,
        tabletop=_form({**data, **data["tabletop"]}, None, where) if "tabletop" in data else {},
        **form,
    )


def _form(data: Any, size_given: str | None, where: Where) -> dict[str, Any]:
    """A deck's size, shape and template, each of whose defaults depends on the shape."""
    shape = data.get("shape", "rectangle")
    size = units.card_size(size_given or data.get("size", "poker" if shape == "rectangle" else "25"))
    if shape == "hex" and size.width == size.height:
        size = units.Size(size.width, size.width * 3**0.5 / 2)
    template = data.get("template", Scalar("basic" if shape == "rectangle" else "token", where))
    return {"size": size, "shape": "rectangle" if shape == "square" else str(shape), "template": template}


def deck_cards(
    source: Value,
    reading: Reading,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    beside: Deck | None = None,
) -> Cards:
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
        return Cards((), {}, whole=False)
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


def _field_keys(names: list[Scalar], found: Cards, reading: Reading) -> tuple[str, ...]:
    known = [*found.labels, "id", "tags"]
    if len(names) == 1 and field_key(names[0]) not in known:  # a list written without its brackets
        names = [Scalar(part.strip(), names[0].where) for part in names[0].split(",")]
    for name in names:
        if field_key(name) not in known and found.whole:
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
