"""Read and draw the game once, as a build would."""

import os
from collections.abc import Sequence
from pathlib import Path
from time import time_ns
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.gathering import gathered
from pnpkit.kit.artwork import Progress
from pnpkit.kit.assembly import PlannedKit, plan_kit
from pnpkit.kit.options import Options
from pnpkit.language.edition import edition, languages
from pnpkit.mechanics.loading import load_game
from pnpkit.model.load import ReadOptions
from pnpkit.pipeline.drawing import draw_artwork
from pnpkit.pipeline.jobs import Job, selections
from pnpkit.preview.reuse import KeptCards, Redrawing
from pnpkit.problems import CallError, GameError, Problem, Where, error, has_errors
from pnpkit.sources.files import shown

# A game lists these folders only if they exist, so it never asks for one that is yet to be made.
_LISTED = ("locales", "fonts")


class Switches(NamedTuple):
    """The switches on the page that need the game drawn anew. A blank language is the game's own."""

    language: str
    low_ink: bool


class Subject(Struct, frozen=True):
    """What is previewed. `language` and the options' `low_ink` are where the page's switches start.

    If it `is_glanced`, only its pictures are wanted, and its problems may be incomplete.
    """

    path: Path
    read: ReadOptions
    options: Options
    language: str = ""
    is_glanced: bool = False

    @classmethod
    def of(cls, job: Job) -> "Subject":
        """Raises CallError for what a build would call a wrong call. A broken game is no wrong call."""
        options = job.options()
        if len(options) > 1 and "paper" in job.given:
            raise CallError("a preview shows one paper at a time")
        list(selections(job, options[:1], []))
        return cls(job.paths[0], job.read, options[0], next(iter(job.languages), ""))

    @property
    def choice(self) -> Switches:
        return Switches(self.language, self.options.low_ink)


class Drawn(Struct, frozen=True):
    """There is no kit if the data can't all be read: drawing the rest would bury the fault under its effects."""

    kit: PlannedKit | None
    problems: Sequence[Problem]
    languages: Sequence[str]
    cards: KeptCards


def draw(
    subject: Subject, choice: Switches, files: set[Path], progress: Progress, kept: KeptCards, *, new: bool = False
) -> Drawn:
    """Adds to `files` each that the result depends on, even if drawing is cut short. `new` is as for `edition`."""
    files.update(Path(os.path.realpath(subject.path.parent / name)) for name in _LISTED)
    files.add(subject.path.parent.resolve() / subject.path.name)
    loaded, codes = None, []
    redrawing = Redrawing(kept, time_ns(), progress, needs_notes=not subject.is_glanced)
    try:
        loaded = load_game(subject.path, subject.read)
        codes = languages(loaded)
        wanted = edition(loaded, choice.language or None, new=new)
        if has_errors(wanted.problems):
            raise GameError(wanted.problems)
        options = replace(subject.options, low_ink=choice.low_ink)
        kit = plan_kit(draw_artwork(wanted, options, sides_of=redrawing.sides))
        return Drawn(kit, gathered(kit.problems), codes, redrawing.kept)
    except GameError as failure:
        # With no game there is no list of its files, but a problem with a line is in one that was read.
        files.update(Path(os.path.realpath(p.where.file)) for p in failure.problems if p.where.line)
        return Drawn(None, gathered(failure.problems), codes, kept)
    except CallError as failure:
        hint = "undo the edit, or choose something else"
        return Drawn(None, [error("option", Where(shown(subject.path)), str(failure), hint)], codes, kept)
    finally:
        files.update(loaded.folder.used if loaded else ())
