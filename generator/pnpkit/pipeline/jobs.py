"""Check and build: from paths and options to problems and kits."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from pnpkit.language.edition import Edition, edition, languages
from pnpkit.mechanics.loading import load_game
from pnpkit.model.load import Loaded, ReadOptions
from pnpkit.model.select import require_known, tags_of
from pnpkit.pipeline.boxes import ALL
from pnpkit.pipeline.components import Components, Progress, is_named, quiet
from pnpkit.pipeline.kit import Kit, plan_kit
from pnpkit.pipeline.manifests import find_manifest, read_manifest
from pnpkit.pipeline.options import INHERITED, Options
from pnpkit.pipeline.record import Record
from pnpkit.problems import CallError, GameError, Problem, error, has_errors, in_order, suggest

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Job:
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


@dataclass(frozen=True, slots=True)
class Plan:
    """`unchanged` names each game that a patch found nothing to print for, and `inherited` the old kit's options."""

    kits: Sequence[Kit]
    problems: Sequence[Problem]
    failed: bool
    unchanged: Sequence[str] = ()
    inherited: Sequence[str] = ()


def plan(job: Job) -> Plan:
    """Read, check and lay out every game in every language. Writes nothing, and gathers every problem."""
    problems: list[Problem] = []
    manifest = job.since and find_manifest(job.since, job.output)
    old = read_manifest(manifest) if manifest else None
    if old:
        job = replace(job, languages=job.languages or [old["language"]], read=job.read.after(old["read_as"]))
    all_options = job.options({key: old["options"][key] for key in INHERITED} if old else None)
    if job.since and len(job.paths) > 1:
        job = replace(job, paths=[_the_patched_game(job.paths, old)])
    kits, unchanged = [], []
    for found, options in selections(job, all_options, problems):
        if (parts := attempt(problems, Components, found, options, job.progress, job.workers)) is None:
            continue
        kit = _patch(job, parts, old, problems) if job.since else plan_kit(parts)
        kits += [kit] if kit else []
        unchanged += [] if kit else [parts.game.id]
        problems += parts.problems()
    problems += [_nothing(kit) for kit in kits if not kit.printouts and not has_errors(problems)]
    _require_own_folders(kits)
    return Plan(kits, in_order(problems), fails(problems, strict=job.strict), unchanged, INHERITED if old else ())


def fails(problems: Sequence[Problem], *, strict: bool) -> bool:
    return has_errors(problems) or (strict and any(problem.severity == "warning" for problem in problems))


def attempt(problems: list[Problem], work: Callable[..., T], *arguments: Any) -> T | None:
    try:
        return work(*arguments)
    except GameError as failure:
        problems.extend(failure.problems)
        return None


def selections(job: Job, all_options: Sequence[Options], problems: list[Problem]) -> Iterator[tuple[Edition, Options]]:
    """Each game in each language, with each set of options. A game with none of the chosen cards is left out."""
    games = [loaded for path in job.paths if (loaded := attempt(problems, load_game, path, job.read))]
    editions = [
        found
        for loaded in games
        for code in _codes(loaded, job.languages)
        if (found := attempt(problems, edition, loaded, code))
    ]
    options = all_options[0]
    decks = [deck for found in editions for deck in found.game.decks.values()]
    if not problems and all(deck.whole for deck in decks):
        require_known("deck", options.decks, {deck.id for deck in decks})
        require_known("deck", options.boxes, {ALL, *(deck.id for deck in decks)})
        tags = {tag for found in editions for tag in tags_of(found.game)}
        require_known("tag", [tag.lower() for tag in job.given.get("without", ())], tags)
        for name in options.cards:
            if not any(is_named(deck, card, name) for deck in decks for card in deck.cards):
                raise CallError(f"there is no card '{name}': {suggest(name, (c.id for d in decks for c in d.cards))}")
    for found in editions:
        own = found.game.decks.values()
        named = any(is_named(deck, card, name) for name in options.cards for deck in own for card in deck.cards)
        if not options.is_partial or named or any(deck.id in options.decks or not deck.whole for deck in own):
            tags = tags_of(found.game)
            yield from (
                (found, replace(one, without=tuple(t for t in one.without if t.lower() in tags))) for one in all_options
            )


def _codes(loaded: Loaded, wanted: Sequence[str]) -> list[str | None]:
    codes = [code for one in wanted for code in (languages(loaded) if one.lower() == "all" else [one])]
    return list(dict.fromkeys(codes)) or [None]


def _patch(job: Job, parts: Components, old: Record | None, problems: list[Problem]) -> Kit | None:
    from pnpkit.pipeline.patch import plan_patch
    from pnpkit.pipeline.versions import composed

    if old:
        return plan_patch(parts, old)
    try:
        options = replace(parts.options, draft=False, cards=(), decks=())
        with composed(job.since or "", parts.game.path, job.read, options, parts.game.language, job.output) as version:
            return plan_patch(parts, version.record)
    except GameError as failure:
        problems.extend(failure.problems)
        return None


def _the_patched_game(paths: Sequence[Path], old: Record | None) -> Path:
    for path in paths:
        if old and path.resolve().parent.name == old["game"]:
            return path
    raise CallError("--since patches one game: name it")


def _nothing(kit: Kit) -> Problem:
    hint = (
        "--without leaves out every card that is chosen"
        if kit.parts.options.without
        else "give some card a count above 0"
    )
    return error("empty", kit.parts.game.where, "there is nothing to print", hint)


def _require_own_folders(kits: Sequence[Kit]) -> None:
    seen: dict[str, Path] = {}
    for kit in kits:
        path = kit.parts.game.path
        if (other := seen.setdefault(str(kit.folder).lower(), path)) != path:
            raise CallError(f"{other} and {path} would both build into {kit.folder}: build each with its own -o")
