"""One language's part of a release: its zip of kits, its pictures, and its update."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from pnpkit.kit.artwork import Artwork, Progress
from pnpkit.kit.assembly import PlannedKit
from pnpkit.kit.manifest import Manifest
from pnpkit.kit.pages import Pager
from pnpkit.kit.patch import plan_patch
from pnpkit.kit.printouts import BOOKLET, CARDS, RULES, WHOLE
from pnpkit.kit.writing import files_of
from pnpkit.problems import Problem
from pnpkit.templating.expressions.engine import Names
from pnpkit.tools.publish.archive import GrowingZip
from pnpkit.tools.publish.changes import change_names
from pnpkit.tools.publish.naming import CHANGES, CREDITS, READ_ME, release_name, variant_name, version_name
from pnpkit.tools.publish.pictures import chosen_hand, pictures
from pnpkit.tools.publish.texts import credit_names, licence_files, text_file
from pnpkit.writers.saving import FileData


class Pack:
    """It is given each kit in turn and keeps none, so that only one is in memory at a time."""

    def __init__(
        self, first: Artwork, hand: Sequence[str], whole: GrowingZip, update: GrowingZip, progress: Progress
    ) -> None:
        self._pager = Pager(first.edition, first.options)
        self._whole, self._update, self._progress = whole, update, progress
        self._name = release_name(first.game, first.options)
        self._pictures = list(pictures(self._pager, chosen_hand(first, hand)))
        self._credits = text_file(self._pager, "credits", credit_names(first))
        self._listed: list[Names] = []
        self._printing: Names = {}
        self._changes = b""
        self._since = ""

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self._pager.problems()

    def add_kit(self, kit: PlannedKit) -> None:
        options, printouts = kit.artwork.options, kit.printouts
        stem = f"{self._name}-{variant_name(options)}"
        main = WHOLE if WHOLE in printouts else CARDS
        names = {main: f"{stem}.pdf"}
        names |= {file: f"{stem}-{file}" for file in printouts if file != main and (main == CARDS or file == BOOKLET)}
        if not self._listed:
            # These are for a screen or a print shop, so one of each is enough.
            names |= {
                file: f"{self._name}-{file}" for file in printouts if file == RULES or file.endswith("-poster.pdf")
            }
        self._add(self._whole, kit, names)
        for file, name in names.items():
            printout = printouts[file]
            kind = {main: "kit", BOOKLET: "booklet", RULES: "rules"}.get(file, "extra" if printout.sheets else "poster")
            sheets = printout.sheets or -(-len(printout.pages) // (2 if printout.two_sided else 1))
            paper = options.paper_name.capitalize()
            self._listed.append(
                {"name": name, "kind": kind, "paper": paper, "low_ink": options.low_ink, "sheets": sheets}
            )
        self._printing = {
            "flip": options.flip,
            "two_sided": printouts[main].two_sided,
            "turned": any(printout.is_turned for printout in printouts.values()),
            "folded": any(printout.folded for printout in printouts.values()),
        }

    def add_update(self, artwork: Artwork, old: Manifest) -> Sequence[Problem]:
        patch = plan_patch(replace(artwork, options=replace(artwork.options, boxes=())), old)
        if patch is None:
            return ()
        if not self._changes:
            has_version = old.version and old.version != artwork.game.version
            self._since = version_name(old.version) if has_version else old.kit
            names = change_names(self._pager, artwork, old)
            since = {"old_version": old.version if has_version else "", "old_kit": old.kit}
            self._changes = text_file(self._pager, "changes", {**names, **since})
        self._add(self._update, patch, {file: f"{variant_name(artwork.options)}/{file}" for file in patch.printouts})
        return patch.problems

    def files(self) -> Iterator[tuple[str, FileData]]:
        self._whole.add(READ_ME, text_file(self._pager, "read-me", {"files": self._listed, "print": self._printing}))
        self._whole.add(CREDITS, self._credits)
        for name, data in licence_files(self._pager):
            self._whole.add(name, data)
        yield f"{self._name}.zip", self._whole.finished()
        yield from ((f"{self._name}-{name}", data) for name, data in self._pictures)
        if self._changes:
            self._update.add(READ_ME, text_file(self._pager, "update-read-me", {}))
            self._update.add(CHANGES, self._changes)
            self._update.add(CREDITS, self._credits)
            yield f"{self._name}-update-from-{self._since}.zip", self._update.finished()
            yield f"{self._name}-changes-since-{self._since}.txt", self._changes

    def _add(self, archive: GrowingZip, kit: PlannedKit, names: Mapping[str, str]) -> None:
        wanted = replace(kit, printouts={file: kit.printouts[file] for file in names}, svgs={})
        for file, data in files_of(wanted, self._progress):
            if file in names:
                archive.add(names[file], data)
