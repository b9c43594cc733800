"""Check and build: from a job to problems and kits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pnpkit.gathering import gathered
from pnpkit.kit.artwork import Artwork
from pnpkit.kit.assembly import PlannedKit, plan_kit
from pnpkit.kit.manifest import Manifest
from pnpkit.kit.manifest_files import MANIFEST, find_manifest, read_manifest, was_low_ink
from pnpkit.kit.migration import has_old_fingerprints
from pnpkit.kit.options import INHERITED
from pnpkit.pipeline.drawing import draw_artwork
from pnpkit.pipeline.jobs import Job, attempt, fails, selections
from pnpkit.problems import CallError, Problem, Where, error, has_errors, note
from pnpkit.sources.files import shown


@dataclass(frozen=True, slots=True)
class BuildPlan:
    """`unchanged` names each game that a patch found nothing to print for, and `inherited` the old kit's options."""

    kits: Sequence[PlannedKit]
    problems: Sequence[Problem]
    failed: bool
    unchanged: Sequence[str] = ()
    inherited: Sequence[str] = ()


def plan(job: Job, *, to_write: bool = False) -> BuildPlan:
    """Read, check and lay out every game in every language. Writes nothing, and gathers every problem."""
    path = job.since and find_manifest(job.since, job.output)
    old = read_manifest(path) if path else None
    if old:
        job = replace(job, languages=job.languages or [old.language], read=job.read.after(old.read_as))
    if job.since and len(job.paths) > 1:
        job = replace(job, paths=[_the_patched_game(job.paths, old)])
    problems: list[Problem] = []
    kits, unchanged = [], []
    # Old fingerprints are renewed from the drawings, so those must be kept.
    for_sheets = to_write and not (old and has_old_fingerprints(old))
    for edition, options in selections(job, job.options(old.options.inherited() if old else None), problems):
        artwork = attempt(problems, draw_artwork, edition, options, job.progress, job.workers, for_sheets=for_sheets)
        if artwork is None:
            continue
        kit = attempt(problems, _patch, job, artwork, old) if job.since else plan_kit(artwork)
        if kit:
            kits.append(kit)
        else:
            unchanged.append(artwork.game.id)
        problems += (kit or artwork).problems
    if not has_errors(problems):
        problems += [_nothing_to_print(kit.artwork) for kit in kits if not kit.printouts]
    _require_own_folders(kits)
    return BuildPlan(kits, gathered(problems), fails(problems, strict=job.strict), unchanged, INHERITED if old else ())


def plan_build(job: Job) -> BuildPlan:
    """Like `plan`, with advice on the sheets, and a note of each kit that will replace one in the other ink."""
    planned = plan(job, to_write=True)
    notes = [said for kit in planned.kits if (said := _other_ink(kit, job.output / kit.folder / MANIFEST))]
    notes += dict.fromkeys(said for kit in planned.kits for file in kit.printouts.values() for said in file.advice)
    return planned if planned.failed else replace(planned, problems=[*planned.problems, *notes])


def _other_ink(kit: PlannedKit, manifest: Path) -> Problem | None:
    low_ink = kit.artwork.options.low_ink
    if was_low_ink(manifest) in (None, low_ink):
        return None
    new, old = ("low-ink", "full-colour") if low_ink else ("full-colour", "low-ink")
    message = f"this {new} kit replaces the {old} one that was here"
    return note("low-ink", Where(shown(manifest.parent)), message, "to keep both, build each with its own -o")


def _patch(job: Job, artwork: Artwork, old: Manifest | None) -> PlannedKit | None:
    from pnpkit.kit.patch import plan_patch
    from pnpkit.pipeline.versions import drawn_version

    if old:
        return plan_patch(artwork, old)
    game, whole = artwork.game, replace(artwork.options, draft=False, cards=(), decks=(), boxes=())
    with drawn_version(job.since or "", game.path, job.read, whole, game.language, job.output) as version:
        return plan_patch(artwork, version.manifest)


def _the_patched_game(paths: Sequence[Path], old: Manifest | None) -> Path:
    for path in paths:
        if old and path.resolve().parent.name == old.game:
            return path
    raise CallError("--since patches one game: name it")


def _nothing_to_print(artwork: Artwork) -> Problem:
    hint = "give some card a count above 0"
    if artwork.options.without:
        hint = "--without leaves out every card that is chosen"
    return error("empty", artwork.game.where, "there is nothing to print", hint)


def _require_own_folders(kits: Sequence[PlannedKit]) -> None:
    seen: dict[str, Path] = {}
    for kit in kits:
        path = kit.artwork.game.path
        if (other := seen.setdefault(str(kit.folder).lower(), path)) != path:
            raise CallError(f"{other} and {path} would both build into {kit.folder}: build each with its own -o")
