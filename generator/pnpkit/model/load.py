"""Load a game from its game.yaml, or from a lone file of cards."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from pnpkit import installed
from pnpkit.drawing import colours
from pnpkit.model.decks import read_decks
from pnpkit.model.definitions import FORMAT, GAME, game_spec, language_code
from pnpkit.model.game import Deck, Game
from pnpkit.model.lone import LoneDeck, decisions, game_keys, lone_decks, stem_of
from pnpkit.model.making import read_box
from pnpkit.model.mechanic import Mechanic, MechanicTable, classes_for, with_mechanics
from pnpkit.model.options import GUESSED
from pnpkit.model.options import ReadOptions as ReadOptions
from pnpkit.model.rulebook import read_rulebook
from pnpkit.model.schema import ReadContext, TextSpec, validated
from pnpkit.model.sections import read_checks, read_players
from pnpkit.model.tables import as_value
from pnpkit.problems import NOWHERE, GameError, Problem, Where, has_errors, refusal
from pnpkit.sources.filenames import legible, title_from
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.structured.yamlfile import read_yaml
from pnpkit.sources.values import Fields, Items, Scalar, Value, as_number

_DEFAULT_PALETTE = (("ink", colours.parse("#1f2430")), ("accent", colours.parse("#2f5580")), ("paper", colours.WHITE))


class Loaded(Struct, frozen=True):
    """As much of a game as could be read, with the problems met on the way.

    `compute` runs the decks' formulas again, for a language: see templating/computed/. None if there are none.
    """

    game: Game
    folder: Folder
    problems: tuple[Problem, ...]
    mechanic_table: MechanicTable = field(default_factory=dict)
    compute: Callable[[Game, Any, list[Problem]], Game] | None = None
    lone: Mapping[str, LoneDeck] = field(default_factory=dict)


def read_game(path: Path, options: ReadOptions | None, table: MechanicTable) -> Loaded:
    """`path` is a game.yaml or a file of cards. Raises GameError only if that file itself is unreadable."""
    options = options or ReadOptions()
    # The user named this file, so a link in its place is theirs to follow. A game.yaml was found for them.
    named = () if is_game_file(path) else (Path(os.path.realpath(path)),)
    reading = ReadContext(Folder(path if path.is_dir() else path.parent, (*options.allow, *named)), [])
    try:
        if is_game_file(path) or not options.guesses:
            lone = {} if is_game_file(path) else lone_decks(path, options, reading)
        else:
            lone, reading = _with_project_art(path, options, reading)
        data, classes = _data_round(path, lone, reading, table) if lone else _game_data(path, reading, table)
    except GameError as failure:
        raise GameError([*reading.problems, *failure.problems]) from None
    decks = read_decks(data, options, reading, {key: deck.read for key, deck in lone.items()})
    name = path.resolve().parent.name if is_game_file(path) else stem_of(path)
    language = language_code(data.get("language", "en"))
    game = Game(
        id=name.strip(". ") or "game",
        path=path,
        title=data["title"] if "title" in data else Scalar(title_from(name, Where(shown(path)), reading.problems)),
        decks=decks,
        where=Where(shown(path), 1, 1),
        language=language,
        version=data.get("version", ""),
        palette=dict(_DEFAULT_PALETTE) | {key: colours.parse(text) for key, text in data.get("palette", {}).items()},
        fonts=data.get("fonts", {}),
        values=data.get("values", {}),
        read_as=options.overrides() | ({GUESSED: True} if lone and options.guesses else {}),
        guessed=decisions(lone, decks),
        **{key: data.get(key) for key in ("tagline", "credit", "cover", "score_sheets")},
        rules=data.get("rules", {}).get("file"),
        rulebook=read_rulebook(data.get("rules")),
        players=read_players(data["players"], reading.problems) if "players" in data else None,
        box=read_box(data["box"]) if "box" in data else None,
        checks=read_checks(data.get("checks", {}), decks, reading.problems),
    )
    mechanics = {}
    for key, kind in classes.items():
        if key in data and (mechanic := kind.read(data[key], decks, language, reading.problems)):
            mechanics[key] = mechanic
    game = with_mechanics(game, mechanics)
    game = replace(game, decks={key: _with_known_colour(deck, game, reading) for key, deck in decks.items()})
    return Loaded(game, reading.folder, tuple(reading.problems), table, lone=lone)


def _with_project_art(
    path: Path, options: ReadOptions, reading: ReadContext
) -> tuple[dict[str, LoneDeck], ReadContext]:
    """Of the project's folders of art, only those that the cards use stay open."""
    from pnpkit.model.borrowing import borrowed, borrowing_said, folders_to_search

    own, near = reading.folder, folders_to_search(path, options)
    if not near:
        return lone_decks(path, options, reading), reading
    searched = Folder(own.root, (*own.also_allowed, *near))
    decks = lone_decks(path, options, ReadContext(searched, reading.problems))
    used = borrowed(decks, searched, near)
    if unasked := [folder for folder in used if folder.resolve() not in map(Path.resolve, options.allow)]:
        reading.problems.append(borrowing_said(path, unasked))
    folder = Folder(own.root, (*own.also_allowed, *used))
    folder.used.update(searched.used)
    return decks, ReadContext(folder, reading.problems)


def _with_known_colour(deck: Deck, game: Game, reading: ReadContext) -> Deck:
    if deck.colour is None or deck.colour in game.palette:
        return deck
    return replace(deck, colour=validated(TextSpec(colours.parse), deck.colour, "'colour'", reading))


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


def _game_data(path: Path, reading: ReadContext, table: MechanicTable) -> tuple[Any, dict[str, type[Mechanic[Any]]]]:
    """What game.yaml says, validated, and the mechanics that it may name."""
    value = read_yaml(reading.folder, path, reading.problems)
    check_format(value)
    hint = "add 'decks:', and under it a line such as 'spells: spells.csv'"
    if value and (isinstance(value, Items) or (isinstance(value, Fields) and "cards" in value)):
        raise refusal("value", value.where, "cards belong to a deck", f"{hint}; or give this file another name")
    classes = classes_for(value, table, GAME.keys)
    data = validated(game_spec(classes), value, path.name, reading) if value else {}
    printing = ["decks", "pieces", "rules", "score_sheets", *(key for key, kind in classes.items() if kind.prints)]
    if data and any(data.get(key) for key in printing):
        return data, classes
    if has_errors(reading.problems):
        raise GameError([])
    raise refusal("missing-key", value.where, "the game has nothing to print", hint)


def _data_round(
    path: Path, lone: Mapping[str, LoneDeck], reading: ReadContext, table: MechanicTable
) -> tuple[Any, dict[str, type[Mechanic[Any]]]]:
    """What a game.yaml for this lone file or folder would say."""
    whole_file = Scalar("", Where(shown(path)))
    value = as_value({"decks": {key: dict(deck.keys) for key, deck in lone.items()}, **game_keys(lone)}, whole_file)
    classes = classes_for(value, table, GAME.keys)
    data = validated(game_spec(classes), value, path.name, reading)
    for key, deck in data["decks"].items():
        # A name that is taken from a file's is not translated.
        deck["name"] = Scalar(legible(str(lone[key].keys["name"])), whole_file.where if len(lone) > 1 else NOWHERE)
    return data, classes
