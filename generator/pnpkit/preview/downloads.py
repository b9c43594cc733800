"""The kit and the patch, each as a zip of what `pnpkit build` would write."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from pnpkit.kit.artwork import Progress
from pnpkit.kit.assembly import PlannedKit
from pnpkit.kit.manifest import Manifest
from pnpkit.kit.patch import plan_patch
from pnpkit.kit.writing import files_of
from pnpkit.preview.drawn import Drawn
from pnpkit.problems import Problem, counted
from pnpkit.writers.saving import chunks_of


class Refused(Exception):
    """There is nothing to download, and the message says why."""


class Unchanged(Refused):
    """A patch would be empty."""


class Download(NamedTuple):
    name: str
    data: bytes


def download(drawn: Drawn, since: Manifest | None, progress: Progress) -> Download:
    """The whole kit or, given the manifest of an older one, the patch. Raises Refused."""
    _refuse_errors(drawn.problems)
    kit = drawn.kit
    if kit and since:
        if not (kit := plan_patch(kit.artwork, since)):
            raise Unchanged("Nothing that prints has changed since the preview began.")
        _refuse_errors(kit.problems)
    if not kit or not kit.printouts:
        raise Refused("There is nothing to print: give some card a count above 0.")
    return _zipped(kit, progress)


def _refuse_errors(problems: Sequence[Problem]) -> None:
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise Refused(f"The game has {counted(len(errors), 'error')} to mend first: {errors[0].message}")


def _zipped(kit: PlannedKit, progress: Progress) -> Download:
    folder = "-".join(kit.folder.parts) + ("-low-ink" if kit.artwork.options.low_ink else "")
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files_of(kit, progress):
            archive.writestr(f"{folder}/{name}", b"".join(chunks_of(data)))
    return Download(f"{folder}.zip", buffer.getvalue())
