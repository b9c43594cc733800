"""What a command is asked to work on: which games, in which languages, with which options."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from pnpkit.kit.artwork import Progress, quiet
from pnpkit.kit.options import ALL_DECKS, WHOLE_GAME, Options, is_named
from pnpkit.language.edition import Edition, edition, languages
from pnpkit.mechanics.loading import load_game
from pnpkit.model.game import Deck, Game
from pnpkit.model.load import Loaded, ReadOptions
from pnpkit.model.select import require_known, tags_of
from pnpkit.problems import CallError, GameError, Problem, has_errors, suggest

T = TypeVar("T")
P = ParamSpec("P")


class Job(Struct, frozen=True):
    """`given` holds the options that the user named, and `saved` those to fall back on. Both have `paper` as a list."""

    paths: Sequence[Path]
    read: ReadOptions = field(default_factory=ReadOptions)
    languages: Sequence[str] = ()
    given: Mapping[str, Any] = field(default_factory=dict)
    saved: Mapping[str, Any] = field(default_factory=dict)
    output: Path = Path("output")
    since: str | None = None
    strict: bool = False
    progress: Progress = quiet
    workers: int = 1

    def options(self, inherited: Mapping[str, Any] | None = None) -> list[Options]:
        """One for each paper."""
        values = {**self.saved, **(inherited or {}), **self.given}
        papers = values.get("paper", "a4")
        return [Options.of(values | {"paper": paper}) for paper in ([papers] if isinstance(papers, str) else papers)]


def fails(problems: Sequence[Problem], *, strict: bool) -> bool:
    return has_errors(problems) or (strict and any(problem.severity == "warning" for problem in problems))


def attempt(problems: list[Problem], work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
    try:
        return work(*args, **kwargs)
    except GameError as failure:
        problems.extend(failure.problems)
        return None


def selections(job: Job, all_options: Sequence[Options], problems: list[Problem]) -> Iterator[tuple[Edition, Options]]:
    """Each game in each language, with each set of options. A game with none of the chosen cards is left out."""
    games = [loaded for path in job.paths if (loaded := attempt(problems, load_game, path, job.read))]
    attempts = (attempt(problems, edition, loaded, code) for loaded in games for code in _codes(loaded, job.languages))
    editions = [each for each in attempts if each]
    choice = all_options[0]
    if not problems:
        _require_chosen([each.game for each in editions], choice, job.given.get("without", ()))
    for each in editions:
        if any(not deck.whole or is_chosen(deck, choice) for deck in each.game.decks.values()) or not choice.is_partial:
            tags = tags_of(each.game)
            for options in all_options:
                yield each, replace(options, without=tuple(tag for tag in options.without if tag.lower() in tags))


def is_chosen(deck: Deck, options: Options) -> bool:
    """Whether any of a deck is to be printed."""
    if not options.is_partial or deck.id in options.decks:
        return True
    return any(options.chooses(deck.id, card.id, deck.name_of(card)) for card in deck.cards)


def _require_chosen(games: Sequence[Game], options: Options, tags: Sequence[str]) -> None:
    """A name that matches nothing is likely a slip, unless part of a deck could not be read."""
    decks = [deck for game in games for deck in game.decks.values()]
    if not all(deck.whole for deck in decks):
        return
    require_known("deck", options.decks, {deck.id for deck in decks})
    require_known("deck", options.boxes, {ALL_DECKS, WHOLE_GAME, *(deck.id for deck in decks)})
    require_known("tag", [tag.lower() for tag in tags], {tag for game in games for tag in tags_of(game)})
    for name in options.cards:
        if not any(is_named(name, deck.id, card.id, deck.name_of(card)) for deck in decks for card in deck.cards):
            ids = (card.id for deck in decks for card in deck.cards)
            raise CallError(f"there is no card '{name}': {suggest(name, ids)}")


def _codes(loaded: Loaded, wanted: Sequence[str]) -> list[str | None]:
    codes = [code for word in wanted for code in (languages(loaded) if word.lower() == "all" else [word])]
    return list(dict.fromkeys(codes)) or [None]
