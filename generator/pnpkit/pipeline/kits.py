"""Make each kit of a job. Several kits, such as one for each language, are shared among processes."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.kit.artwork import Artwork, quiet
from pnpkit.kit.assembly import PlannedKit, plan_kit
from pnpkit.kit.manifest import Manifest
from pnpkit.kit.migration import has_old_fingerprints
from pnpkit.kit.options import Options
from pnpkit.kit.summaries import KitSummary, summary_of
from pnpkit.kit.writing import files_of
from pnpkit.language.edition import Edition
from pnpkit.model.game import Game
from pnpkit.pipeline.drawing import draw_artwork
from pnpkit.pipeline.jobs import Job, attempt, fails
from pnpkit.pipeline.sharing import seats_for, shared_out
from pnpkit.problems import Problem
from pnpkit.writers.saving import FileData, plain_failures
from pnpkit.writers.spool import spooled

Selection = tuple[Edition, Options]

# In cards of plain text: the work of a rulebook with its cover, or of a board.
_WORK_OF_PAGES = 600
# A kit that is more of the work than this does better with all the workers for its own cards.
_MOST_SHARE = 0.75


class Commission(Struct, frozen=True):
    """`old` is the kit that a patch starts from. With a `spool`, each kit's files are made at once, and wait there."""

    job: Job
    old: Manifest | None
    to_write: bool
    spool: Path | None = None


class MadeKit(NamedTuple):
    """It has no `summary` if it could not be drawn. `unchanged` is the game's id, if a patch has nothing to print."""

    problems: Sequence[Problem]
    summary: KitSummary | None = None
    files: Iterable[tuple[str, FileData]] = ()
    unchanged: str = ""


def made_kits(commission: Commission, chosen: Sequence[Selection], temporaries: ExitStack) -> list[MadeKit]:
    """Their files can be taken once, while `temporaries` lasts."""
    job = commission.job
    works = [_work_of(edition.game) for edition, _ in chosen]
    seats = seats_for(works, job.workers)
    if seats == 1 or job.since or max(works) > _MOST_SHARE * sum(works):
        return [_made(commission, selection) for selection in chosen]
    ours = replace(commission, job=replace(job, workers=job.workers // seats))
    if commission.to_write:
        with plain_failures(Path(tempfile.gettempdir())):
            ours = replace(ours, spool=Path(temporaries.enter_context(tempfile.TemporaryDirectory(prefix="pnpkit-"))))
    theirs = replace(ours, job=replace(ours.job, progress=quiet))
    return list(shared_out(chosen, seats, partial(_made, ours), partial(_each_made, theirs)))


def _work_of(game: Game) -> float:
    return sum(len(deck.cards) for deck in game.decks.values()) + _WORK_OF_PAGES * (bool(game.rules) + len(game.boards))


def _each_made(commission: Commission, chosen: Sequence[Selection]) -> Iterator[MadeKit]:
    for selection in chosen:
        yield _made(commission, selection)


def _made(commission: Commission, selection: Selection) -> MadeKit:
    job, old = commission.job, commission.old
    problems: list[Problem] = []
    # Old fingerprints are renewed from the drawings, so those must be kept.
    for_sheets = commission.to_write and not (old and has_old_fingerprints(old))
    artwork = attempt(problems, draw_artwork, *selection, job.progress, job.workers, for_sheets=for_sheets)
    if artwork is None:
        return MadeKit(problems)
    kit = attempt(problems, _patch, job, artwork, old) if job.since else plan_kit(artwork)
    problems += (kit or artwork).problems
    if kit is None:
        return MadeKit(problems, unchanged=artwork.game.id)
    if not commission.to_write or fails(problems, strict=job.strict):
        return MadeKit(problems, summary_of(kit))
    files = files_of(kit, job.progress)
    return MadeKit(problems, summary_of(kit), spooled(files, commission.spool) if commission.spool else files)


def _patch(job: Job, artwork: Artwork, old: Manifest | None) -> PlannedKit | None:
    from pnpkit.kit.patch import plan_patch
    from pnpkit.pipeline.versions import drawn_version

    if old:
        return plan_patch(artwork, old)
    game, whole = artwork.game, replace(artwork.options, draft=False, cards=(), decks=(), boxes=())
    with drawn_version(job.since or "", game.path, job.read, whole, game.language, job.output) as version:
        return plan_patch(artwork, version.manifest)
