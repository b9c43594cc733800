"""Check and build: from a job to problems and kits."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.gathering import gathered
from pnpkit.kit.manifest import Manifest
from pnpkit.kit.manifest_files import MANIFEST, find_manifest, read_manifest, was_low_ink
from pnpkit.kit.options import INHERITED
from pnpkit.kit.summaries import KitSummary
from pnpkit.kit.writing import write_kit
from pnpkit.pipeline.jobs import Job, fails, selections
from pnpkit.pipeline.kits import Commission, MadeKit, made_kits
from pnpkit.problems import CallError, GameError, Problem, Where, error, has_errors, note
from pnpkit.sources.files import shown


class BuildPlan(Struct, frozen=True):
    """`unchanged` names each game that a patch found nothing to print for, and `inherited` the old kit's options."""

    kits: Sequence[KitSummary]
    problems: Sequence[Problem]
    failed: bool
    unchanged: Sequence[str] = ()
    inherited: Sequence[str] = ()


def plan(job: Job) -> BuildPlan:
    """Read, check and lay out every game in every language. Writes nothing, and gathers every problem."""
    with ExitStack() as temporaries:
        return _planned(job, temporaries, to_write=False)[0]


def build_kits(job: Job) -> BuildPlan:
    """Plan the kits and write them, with advice on their sheets. Raises GameError, and writes none, if that fails."""
    with ExitStack() as temporaries:
        planned, made = _planned(job, temporaries, to_write=True)
        if planned.failed:
            raise GameError(planned.problems)
        notes = [said for kit in planned.kits if (said := _other_ink(kit, job.output / kit.folder / MANIFEST))]
        notes += dict.fromkeys(said for kit in planned.kits for said in kit.advice)
        for _, summary, files, _ in made:
            if summary:
                write_kit(files, summary.manifest.kit, job.output / summary.folder)
    return replace(planned, problems=[*planned.problems, *notes])


def _planned(job: Job, temporaries: ExitStack, *, to_write: bool) -> tuple[BuildPlan, list[MadeKit]]:
    path = job.since and find_manifest(job.since, job.output)
    old = read_manifest(path) if path else None
    if old:
        job = replace(job, languages=job.languages or [old.language], read=job.read.after(old.read_as))
    if job.since and len(job.paths) > 1:
        job = replace(job, paths=[_the_patched_game(job.paths, old)])
    problems: list[Problem] = []
    chosen = list(selections(job, job.options(old.options.inherited() if old else None), problems))
    made = made_kits(Commission(job, old, to_write), chosen, temporaries)
    problems += [problem for kit in made for problem in kit.problems]
    kits = [kit.summary for kit in made if kit.summary]
    if not has_errors(problems):
        problems += [_nothing_to_print(kit) for kit in kits if not kit.printouts]
    _require_own_folders(kits)
    failed, unchanged = fails(problems, strict=job.strict), [kit.unchanged for kit in made if kit.unchanged]
    return BuildPlan(kits, gathered(problems), failed, unchanged, INHERITED if old else ()), made


def _other_ink(kit: KitSummary, manifest: Path) -> Problem | None:
    low_ink = kit.manifest.options.low_ink
    if was_low_ink(manifest) in (None, low_ink):
        return None
    new, old = ("low-ink", "full-colour") if low_ink else ("full-colour", "low-ink")
    message = f"this {new} kit replaces the {old} one that was here"
    return note("low-ink", Where(shown(manifest.parent)), message, "to keep both, build each with its own -o")


def _the_patched_game(paths: Sequence[Path], old: Manifest | None) -> Path:
    for path in paths:
        if old and path.resolve().parent.name == old.game:
            return path
    raise CallError("--since patches one game: name it")


def _nothing_to_print(kit: KitSummary) -> Problem:
    hint = "give some card a count above 0"
    if kit.manifest.options.without:
        hint = "--without leaves out every card that is chosen"
    return error("empty", kit.game_where, "there is nothing to print", hint)


def _require_own_folders(kits: Sequence[KitSummary]) -> None:
    seen: dict[str, Path] = {}
    for kit in kits:
        path = kit.game_path
        if (other := seen.setdefault(str(kit.folder).lower(), path)) != path:
            raise CallError(f"{other} and {path} would both build into {kit.folder}: build each with its own -o")
