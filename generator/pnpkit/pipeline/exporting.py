"""Export: from paths and options to folders of images."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from pnpkit.pipeline.components import Components, is_named
from pnpkit.pipeline.exports import TARGETS
from pnpkit.pipeline.exports.common import Export, Files
from pnpkit.pipeline.jobs import Job, attempt, fails, selections
from pnpkit.pipeline.manifests import written_before
from pnpkit.problems import GameError, Problem, in_order
from pnpkit.writers.saving import replace_files

# Lists what an export wrote, so that the next can remove those files and no others.
_LISTING = ".files"


@dataclass(frozen=True, slots=True)
class Exported:
    folder: Path
    files: tuple[str, ...]


def export(job: Job, to: str, options: Export) -> tuple[list[Exported], list[Problem]]:
    """Raises GameError, and writes nothing, if any game has an error."""
    target = TARGETS[to]
    problems: list[Problem] = []
    ready = []
    for found, chosen in selections(job, job.options()[:1], problems):
        decks = [
            key
            for key, deck in found.game.decks.items()
            if not chosen.is_partial
            or key in chosen.decks
            or any(is_named(deck, c, n) for n in chosen.cards for c in deck.cards)
        ]
        adapted = replace(found, game=target.adapt(found.game, options, decks, problems))
        if parts := attempt(problems, Components, adapted, chosen, job.progress, job.workers):
            ready.append(parts)
            problems += [*parts.problems(), *target.advice(parts, options)]
    if fails(problems, strict=job.strict):
        raise GameError(problems)
    done = []
    for parts in ready:
        folder = job.output / parts.game.id / f"{parts.game.language}-{to}{parts.options.suffix}"
        names: list[str] = []
        files = target.files(parts, replace(options, folder=folder, progress=job.progress, workers=job.workers))
        replace_files(folder, _listed(files, names), written_before(folder / _LISTING))
        done.append(Exported(folder, tuple(names)))
    return done, in_order(problems)


def _listed(files: Files, names: list[str]) -> Iterator[tuple[str, bytes]]:
    for name, data in files:
        names.append(name)
        yield name, data
    yield _LISTING, json.dumps({"format": 1, "files": names}, indent=1).encode()
