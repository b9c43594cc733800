"""Export: from paths and options to folders of images."""

import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.exports import target_named
from pnpkit.exports.common import ExportSettings, Files
from pnpkit.gathering import gathered
from pnpkit.kit.credits import credit_files, icon_credits
from pnpkit.kit.manifest_files import written_before
from pnpkit.pipeline.drawing import draw_artwork
from pnpkit.pipeline.jobs import Job, attempt, fails, is_chosen, selections
from pnpkit.problems import GameError, Problem
from pnpkit.writers.saving import replace_files

# Lists what an export wrote, so that the next can remove those files and no others.
_LISTING = ".files"


class Exported(Struct, frozen=True):
    folder: Path
    files: tuple[str, ...]


def export(job: Job, to: str, options: ExportSettings) -> tuple[list[Exported], list[Problem]]:
    """Raises GameError, and writes nothing, if any game has an error."""
    target = target_named(to)
    problems: list[Problem] = []
    ready = []
    for edition, chosen in selections(job, job.options()[:1], problems):
        decks = [deck.id for deck in edition.game.decks.values() if is_chosen(deck, chosen)]
        adapted = replace(edition, game=target.adapt(edition.game, options, decks, problems))
        if artwork := attempt(problems, draw_artwork, adapted, chosen, job.progress, job.workers):
            ready.append(artwork)
            problems += [*artwork.problems, *target.advice(artwork, options)]
    if fails(problems, strict=job.strict):
        raise GameError(problems)
    done = []
    for artwork in ready:
        folder = job.output / artwork.game.id / f"{artwork.game.language}-{to}{artwork.options.suffix}"
        names: list[str] = []
        files = target.files(artwork, replace(options, folder=folder, progress=job.progress, workers=job.workers))
        files = chain(files, credit_files(icon_credits(artwork)).items())
        replace_files(folder, _listed(files, names), written_before(folder / _LISTING))
        done.append(Exported(folder, tuple(names)))
    return done, gathered(problems)


def _listed(files: Files, names: list[str]) -> Iterator[tuple[str, bytes]]:
    for name, data in files:
        names.append(name)
        yield name, data
    yield _LISTING, json.dumps({"format": 1, "files": names}, indent=1).encode()
