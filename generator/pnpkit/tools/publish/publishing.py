"""Publish: from a game to a folder of zips and pictures, all of them or none."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.gathering import gathered
from pnpkit.kit.artwork import Artwork
from pnpkit.kit.assembly import plan_kit
from pnpkit.kit.manifest import Manifest
from pnpkit.kit.manifest_files import HISTORY, as_bytes, written_before
from pnpkit.kit.migration import has_old_fingerprints
from pnpkit.kit.options import Options
from pnpkit.language.edition import Edition
from pnpkit.pipeline.drawing import draw_artwork
from pnpkit.pipeline.jobs import Job, attempt, fails, selections
from pnpkit.problems import CallError, GameError, Problem, error, has_errors, note
from pnpkit.tools.publish.archive import new_archive
from pnpkit.tools.publish.naming import version_name
from pnpkit.tools.publish.packs import Pack
from pnpkit.tools.publish.pictures import hand_keys
from pnpkit.tools.publish.releases import FOLDER, Printed, Sources, earlier_release, kit_key, release_record
from pnpkit.writers.saving import FileData, replace_files

_PAPERS = ("a4", "letter")
# Lists what was written, so that the next run can remove those files and no others.
_LISTING = ".files"


class Published(Struct, frozen=True):
    """`unchanged` has each language in which there is nothing to update."""

    folder: Path
    files: tuple[str, ...]
    unchanged: tuple[str, ...]
    problems: tuple[Problem, ...]


def publish(job: Job, hand: Sequence[str] = ()) -> Published:
    """For one game. `hand` names the cards for the pictures. Raises GameError, and writes nothing, for any error."""
    job = replace(job, languages=job.languages or ["all"], saved={"paper": _PAPERS})
    papers = {options.paper_name: options for options in job.options()}
    variants = [replace(options, low_ink=low_ink) for options in papers.values() for low_ink in (False, True)]
    problems: list[Problem] = []
    chosen = list(selections(job, variants, problems))
    if has_errors(problems):
        raise GameError(problems)
    game, options = chosen[0][0].game, chosen[0][1]
    folder = job.output / game.id / ("-".join(filter(None, (FOLDER, version_name(game.version)))) + options.suffix)
    with earlier_release(job, game, problems) as earlier:
        release = _Release(job, hand, earlier, problems)
        replace_files(folder, release.files(chosen), written_before(folder / _LISTING))
    return Published(folder, tuple(release.names), tuple(release.unchanged), tuple(gathered(problems)))


class _Release:
    """Each kit is written as soon as it is drawn. After an error the others are only checked."""

    def __init__(
        self, job: Job, hand: Sequence[str], earlier: Printed | Sources | None, problems: list[Problem]
    ) -> None:
        self._job, self._hand, self._earlier, self._problems = job, hand, earlier, problems
        self._kits: dict[str, str] = {}
        self._manifests: dict[str, bytes] = {}
        self._unmatched: list[str] = []
        self.names: list[str] = []
        self.unchanged: list[str] = []

    def files(self, chosen: Sequence[tuple[Edition, Options]]) -> Iterator[tuple[str, FileData]]:
        for _, kits in groupby(chosen, key=lambda kit: kit[0].game.language):
            for name, data in self._language_files(list(kits)):
                self.names.append(name)
                yield name, data
        if self._has_failed():
            raise GameError(self._problems)
        game = chosen[0][0].game
        if len(self._unmatched) == len(chosen):
            raise CallError(f"'{self._job.since}' has none of these kits: {', '.join(self._unmatched)}")
        if self._unmatched:
            message = f"'{self._job.since}' has no kit to update for {', '.join(self._unmatched)}"
            hint = "to update every paper and ink, give a version that was published, a git revision or the old folder"
            self._problems.append(note("update", game.where, message, hint))
        yield from self._manifests.items()
        yield release_record(game.version, self._kits)
        yield _LISTING, json.dumps({"format": 1, "files": self.names}, indent=1).encode()

    def _has_failed(self) -> bool:
        return fails(self._problems, strict=self._job.strict)

    def _language_files(self, kits: Sequence[tuple[Edition, Options]]) -> Iterator[tuple[str, FileData]]:
        with new_archive() as whole, new_archive() as update:
            pack, has_old_kit = None, False
            for edition, options in kits:
                old = self._old_kit(edition.game.language, options)
                artwork = self._drawn(edition, options, old)
                if artwork is None or has_errors(artwork.problems):
                    return  # the other papers and inks would most likely say the same again
                if not self._kits:
                    self._hand = hand_keys(artwork, self._hand)
                pack = pack or Pack(artwork, self._hand, whole, update, self._job.progress)
                self._add(pack, artwork, old)
                has_old_kit = has_old_kit or old is not None
            if pack and not self._has_failed():
                yield from pack.files()
                if has_old_kit and not update.names:
                    self.unchanged.append(kits[0][0].game.language)
            self._problems += pack.problems if pack else ()

    def _old_kit(self, language: str, options: Options) -> Manifest | None:
        old = self._earlier.kit(language, options) if self._earlier else None
        if self._earlier and not old:
            self._unmatched.append(kit_key(language, options))
        return old

    def _drawn(self, edition: Edition, options: Options, old: Manifest | None) -> Artwork | None:
        job = self._job
        for_sheets = not (old and has_old_fingerprints(old))
        artwork = attempt(
            self._problems, draw_artwork, edition, options, job.progress, job.workers, for_sheets=for_sheets
        )
        self._problems += artwork.problems if artwork else ()
        return artwork

    def _add(self, pack: Pack, artwork: Artwork, old: Manifest | None) -> None:
        kit = plan_kit(artwork)
        self._problems += kit.problems
        if not kit.printouts and not has_errors(kit.problems):
            hint = "give some card a count above 0"
            self._problems.append(error("empty", artwork.game.where, "there is nothing to print", hint))
        self._kits[kit_key(artwork.game.language, artwork.options)] = kit.manifest.kit
        if self._has_failed():
            return
        pack.add_kit(kit)
        self._manifests.setdefault(f"{HISTORY}/{kit.manifest.kit}.json", as_bytes(kit.manifest, []))
        if old:
            self._problems += pack.add_update(artwork, old)
