"""The Python API. `pnpkit` exports these names, and everything else is private."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from msgspec.structs import replace

from pnpkit.language.edition import edition
from pnpkit.mechanics.loading import load_game
from pnpkit.model.load import ReadOptions
from pnpkit.pipeline.jobs import Job
from pnpkit.pipeline.planning import build_kits, plan
from pnpkit.problems import CallError, GameError, Problem, has_errors, suggest
from pnpkit.sources.locate import locate
from pnpkit.units import card_size

File = str | PathLike[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    """`fields` holds the text as it prints, under lower-case keys."""

    id: str
    count: int
    tags: tuple[str, ...]
    fields: Mapping[str, str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    """A game's data, as `pnpkit show` gives it. `path` is its game.yaml or its file of cards."""

    path: Path
    title: str
    language: str
    decks: Mapping[str, tuple[Card, ...]]
    pieces: Mapping[str, tuple[Card, ...]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Kit:
    """A kit that was written. `problems` holds the build's warnings and notes."""

    id: str
    folder: Path
    files: tuple[Path, ...]
    problems: tuple[Problem, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Export:
    """An export that was written. `problems` holds its warnings and notes."""

    folder: Path
    files: tuple[Path, ...]
    problems: tuple[Problem, ...]


def load(
    game: File,
    *,
    lang: str | None = None,
    sheet: str | Sequence[str] | None = None,
    encoding: str | None = None,
    allow: Sequence[File] = (),
) -> Game:
    """Read a game: its folder, a shipped game's name or a file of cards. Raises GameError if it is unreadable."""
    found = edition(load_game(_path(game), _reading(sheet, encoding, None, None, allow)), lang)
    if has_errors(found.problems):
        raise GameError(found.problems)

    def decks(pieces: bool) -> dict[str, tuple[Card, ...]]:
        return {
            deck.id: tuple(
                Card(id=str(c.id), count=c.count, tags=c.tags, fields={str(k): str(c.text(k)) for k in c.fields})
                for c in deck.cards
            )
            for deck in found.game.decks.values()
            if deck.is_pieces == pieces
        }

    title, language = str(found.game.title), found.game.language
    return Game(path=found.game.path, title=title, language=language, decks=decks(False), pieces=decks(True))


def check(
    game: File | Game,
    *,
    lang: str | None = None,
    paper: str = "a4",
    size: str | None = None,
    fields: Sequence[str] | None = None,
    template: str | None = None,
    sheet: str | Sequence[str] | None = None,
    encoding: str | None = None,
    allow: Sequence[File] = (),
) -> list[Problem]:
    """Every problem in a game, by file and line. `lang` may be `all`. A `Game` is read afresh from its path."""
    read = _reading(sheet, encoding, size, fields, allow, template)
    return list(plan(Job([_path(game)], read, _languages(game, lang), {"paper": paper})).problems)


def build(
    game: File | Game,
    *,
    output: File = "output",
    lang: str | None = None,
    since: File | None = None,
    paper: str | None = None,
    layout: str | None = None,
    flip: str | None = None,
    bleed: float | None = None,
    margin: float | None = None,
    marks: str | None = None,
    back_offset: tuple[float, float] | None = None,
    low_ink: bool | None = None,
    full_resolution: bool = False,
    draft: bool = False,
    strict: bool = False,
    decks: Sequence[str] | None = None,
    cards: Sequence[str] | None = None,
    without: Sequence[str] | None = None,
    boxes: Sequence[str] | None = None,
    stock: str | None = None,
    gap: float | None = None,
    cutter: str | None = None,
    mark_length: float | None = None,
    mark_width: float | None = None,
    size: str | None = None,
    fields: Sequence[str] | None = None,
    template: str | None = None,
    sheet: str | Sequence[str] | None = None,
    encoding: str | None = None,
    allow: Sequence[File] = (),
) -> list[Kit]:
    """Check a game and write its kit, one for each language. A patch with nothing to print gives none.

    The options are those of `pnpkit build`, with lengths in mm, and None takes the default. Saved settings are not
    used. Raises GameError, and writes nothing, if the game has an error.
    """
    lists = {"decks": decks, "cards": cards, "without": without, "boxes": boxes}
    given = {name: _words(value) for name, value in lists.items() if value is not None}
    sheets = {"paper": paper, "layout": layout, "flip": flip, "bleed": bleed, "margin": margin, "marks": marks}
    others = sheets | {
        "back_offset": back_offset,
        "low_ink": low_ink,
        "draft": draft,
        "full_resolution": full_resolution,
        "stock": stock,
    }
    others |= {"gap": gap, "cutter": cutter, "mark_length": mark_length, "mark_width": mark_width}
    options = given | {name: value for name, value in others.items() if value is not None}
    read = _reading(sheet, encoding, size, fields, allow, template)
    old = None if since is None else str(Path(since)) if isinstance(since, PathLike) else since
    built = build_kits(Job([_path(game)], read, _languages(game, lang), options, {}, Path(output), old, strict))
    return [
        Kit(
            id=kit.manifest.kit,
            folder=Path(output, kit.folder),
            files=tuple(Path(output, kit.folder, name) for name in kit.files),
            problems=tuple(built.problems),
        )
        for kit in built.kits
    ]


def export(
    game: File | Game,
    *,
    to: str,
    output: File = "output",
    lang: str | None = None,
    dpi: int | None = None,
    bleed: float | None = None,
    base_url: str | None = None,
    nearest: bool = False,
    profile: File | None = None,
    low_ink: bool = False,
    draft: bool = False,
    strict: bool = False,
    decks: Sequence[str] = (),
    cards: Sequence[str] = (),
    without: Sequence[str] = (),
    size: str | None = None,
    fields: Sequence[str] | None = None,
    template: str | None = None,
    sheet: str | Sequence[str] | None = None,
    encoding: str | None = None,
    allow: Sequence[File] = (),
) -> list[Export]:
    """Check a game and write it for a target, once for each language. The options are those of `pnpkit export`.

    Raises GameError, and writes nothing, if the game has an error.
    """
    from pnpkit.exports import TARGETS, USED_BY, common
    from pnpkit.pipeline import exporting

    if to not in TARGETS:
        raise CallError(f"unknown target '{to}': {suggest(str(to), TARGETS)}")
    given = {"dpi": dpi, "bleed": bleed, "base_url": base_url, "nearest": nearest or None, "profile": profile}
    for name, targets in USED_BY:
        if given.get(name) is not None and to not in targets:
            raise CallError(f"{name} is only for {' or '.join(targets)}")
    if dpi is not None and not (isinstance(dpi, int) and 10 <= dpi <= 2400):
        raise CallError("the dpi must be a whole number from 10 to 2400")
    if profile is not None and not Path(profile).is_file():
        raise CallError(f"there is no profile '{profile}'")
    settings = common.ExportSettings(
        base_url=base_url or "", nearest=nearest, profile=Path(profile) if profile else None
    )
    options: dict[str, object] = {"decks": _words(decks), "cards": _words(cards), "without": _words(without)}
    options |= {"low_ink": low_ink, "draft": draft} | ({} if bleed is None else {"bleed": bleed})
    read = _reading(sheet, encoding, size, fields, allow, template)
    job = Job([_path(game)], read, _languages(game, lang), options, output=Path(output), strict=strict)
    written, problems = exporting.export(job, to, replace(settings, dpi=dpi or settings.dpi))
    return [
        Export(folder=done.folder, files=tuple(done.folder / name for name in done.files), problems=tuple(problems))
        for done in written
    ]


def _path(game: File | Game) -> Path:
    return game.path if isinstance(game, Game) else locate(Path(game))


def _languages(game: File | Game, lang: str | None) -> list[str]:
    return [lang] if lang else [game.language] if isinstance(game, Game) else []


def _words(value: Sequence[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)


def _reading(
    sheet: str | Sequence[str] | None,
    encoding: str | None,
    size: str | None,
    fields: Sequence[str] | None,
    allow: Sequence[File],
    template: str | None = None,
) -> ReadOptions:
    try:
        card_size(size or "poker")
    except ValueError as failure:
        raise CallError(str(failure)) from None
    folders = [allow] if isinstance(allow, str | PathLike) else allow
    sheets = sheet if sheet is None or isinstance(sheet, str) else tuple(sheet)
    return ReadOptions(sheets, encoding, size, _words(fields) if fields else None, tuple(map(Path, folders)), template)
