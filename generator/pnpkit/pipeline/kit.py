"""Lay out a kit's files, and write them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pnpkit import installed
from pnpkit.drawing.items import Drawing
from pnpkit.language.translator import OWN, Message
from pnpkit.pipeline import record
from pnpkit.pipeline.boxes import box_sheets
from pnpkit.pipeline.components import Components, Printed, Progress, quiet
from pnpkit.pipeline.manifests import HISTORY, MANIFEST, written_before
from pnpkit.pipeline.record import Record
from pnpkit.pipeline.sheets import Sheets, board_sheets, card_sheets
from pnpkit.problems import Where
from pnpkit.sources.values import Scalar
from pnpkit.writers.saving import replace_files

CARDS, PIECES, BOARD, RULES, SCORES, BOX = (
    f"{name}.pdf" for name in ("cards", "pieces", "board", "rules", "score-sheets", "box")
)
POSTER, BOARD_SVG, WHOLE = "board-poster.pdf", "board.svg", "kit.pdf"
SECTIONS = (
    (RULES, "Rules"),
    (CARDS, "Cards"),
    (PIECES, "Pieces"),
    (BOARD, "Board"),
    (SCORES, "Score sheets"),
    (BOX, "Boxes"),
)
COVER = "Cover"


@dataclass(frozen=True, slots=True)
class Printout:
    """One PDF. `sheets` is the paper that it takes, or 0 if it only repeats other files."""

    pages: Sequence[Drawing]
    sheets: int
    two_sided: bool = False
    bookmarks: Mapping[int, str] = field(default_factory=dict)
    folded: bool = False

    @property
    def is_turned(self) -> bool:
        """Whether its sheets must go through the printer again for their backs."""
        return 0 < self.sheets < len(self.pages) and not self.two_sided


@dataclass(frozen=True, slots=True)
class Kit:
    """All that a build is about to write. `folder` is relative to the output folder."""

    parts: Components
    folder: Path
    printouts: Mapping[str, Printout]
    manifest: Record
    board: Drawing | None = None


def plan_kit(parts: Components) -> Kit:
    """Faults in the layout, such as a card too large for the paper, join the components' problems."""
    pages = paged(parts)
    manifest = record.record_of(parts, pages)
    wanted = [(item, item.card.count) for item in parts.cards]
    printouts, cards = imposed(parts, wanted, manifest["kit"])
    printouts = {
        RULES: booklet(parts.rules, parts),
        **printouts,
        BOARD: single(pages[BOARD]),
        SCORES: single(pages[SCORES]),
    }
    printouts[BOX] = single(parts.reader.attempt(lambda: box_sheets(parts)) or [])
    printouts = {name: printout for name, printout in printouts.items() if printout.pages}
    if not parts.options.is_partial and printouts.keys() - {CARDS, BOX}:
        printouts[WHOLE] = _all_in_one(parts, printouts, manifest["kit"])
    if parts.board:
        printouts[POSTER] = Printout([parts.board], 0)
    return Kit(parts, kit_folder(parts), printouts, manifest | {"placements": cards}, parts.board)


def paged(parts: Components) -> dict[str, list[Drawing]]:
    """The files whose pages a patch compares one by one."""
    board = board_sheets(parts, parts.board, parts.options.setup) if parts.board else []
    return {RULES: parts.rules, BOARD: board, SCORES: parts.score_sheets}


def kit_folder(parts: Components, more: str = "") -> Path:
    return Path(parts.game.id) / f"{parts.game.language}-{parts.options.paper_name}{parts.options.suffix}{more}"


def imposed(
    parts: Components, wanted: Sequence[tuple[Printed, int]], kit_id: str
) -> tuple[dict[str, Printout], list[Record]]:
    """cards.pdf and pieces.pdf, and the placements in cards.pdf."""
    setup = parts.options.setup

    def sheets(pieces: bool) -> Sheets:
        chosen = [(item, count) for item, count in wanted if item.deck.is_pieces == pieces]
        return parts.reader.attempt(lambda: card_sheets(parts, chosen, setup, kit_id)) or Sheets((), (), ())

    found = {CARDS: sheets(False), PIECES: sheets(True)}
    printouts = {
        name: Printout(
            s.drawings, s.count, s.has_backs and setup.layout == "duplex", folded=any(p.fold for p in s.pages)
        )
        for name, s in found.items()
    }
    return {name: printout for name, printout in printouts.items() if printout.pages}, record.placements(found[CARDS])


def single(pages: Sequence[Drawing]) -> Printout:
    return Printout(pages, len(pages))


def booklet(pages: Sequence[Drawing], parts: Components) -> Printout:
    if parts.options.layout != "duplex":
        return single(pages)
    return Printout(pages, (len(pages) + 1) // 2, len(pages) > 1)


def own_document(parts: Components, name: str, names: Mapping[str, object]) -> list[Drawing]:
    """One of pnpkit's Markdown pages, or the game's own in its place."""
    written = Scalar(name, parts.game.where)
    return parts.document(lambda: parts.studio.templates.find(written, ".md"), f"the {name}", names)


def own_word(parts: Components, text: str) -> str:
    return parts.translator.translate(Message(OWN, Scalar(text, Where(str(installed.SHARED))), "A part of the kit."))


def _all_in_one(parts: Components, printouts: Mapping[str, Printout], kit_id: str) -> Printout:
    """Each section starts on a new sheet, and whatever is cut out has nothing else on its back.

    The layouts other than duplex are for a printer that can't turn paper, so then it has no blank backs.
    """
    options = parts.options
    two_sided = options.layout == "duplex"
    sections = [(own_word(parts, title), printouts[name]) for name, title in SECTIONS if name in printouts]
    names = {
        "kit": kit_id,
        "sections": [{"name": title, "sheets": printout.sheets} for title, printout in sections],
        "print": {
            "paper": options.paper_name.capitalize(),
            "flip": options.flip,
            "two_sided": two_sided,
            "turned": any(printout.is_turned for printout in printouts.values()),
            "folded": any(printout.folded for printout in printouts.values()),
            "bleed": options.bleed,
            "has_board": BOARD in printouts,
        },
        "components": [parts.studio.facts["decks"][key] for key, deck in parts.game.decks.items() if deck.total],
    }
    sections.insert(0, (own_word(parts, COVER), booklet(own_document(parts, "cover", names), parts)))
    pages: list[Drawing] = []
    bookmarks = {}
    blanks = {
        size: parts.pages("blank", size, "a blank page") for size in {p.size for _, s in sections for p in s.pages}
    }
    for title, printout in sections:
        bookmarks[len(pages)] = title
        for index, page in enumerate(printout.pages):
            pages.append(page)
            if two_sided and len(pages) % 2 and (not printout.two_sided or index == len(printout.pages) - 1):
                pages += blanks[page.size]
    return Printout(pages, 0, two_sided, bookmarks)


def files_of(kit: Kit, progress: Progress = quiet) -> Iterator[tuple[str, bytes]]:
    """Each file's name and bytes, with the manifest last."""
    from pnpkit.writers.pdf import pdf

    game, options = kit.parts.game, kit.parts.options
    language = kit.parts.translator.locale.code

    def counted(name: str, pages: Sequence[Drawing]) -> Iterator[Drawing]:
        for done, page in enumerate(pages, 1):
            yield page
            progress(f"Writing {name}", done, len(pages))

    for name, printout in kit.printouts.items():
        flip = options.flip if printout.two_sided else ""
        yield (
            name,
            pdf(
                counted(name, printout.pages),
                title=game.title,
                language=language,
                flip=flip,
                bookmarks=printout.bookmarks,
            ),
        )
    if kit.board:
        from pnpkit.writers.svg import svg

        yield BOARD_SVG, svg(kit.board, game.title)
    yield MANIFEST, record.as_bytes({"format": record.FORMAT, "files": file_names(kit), **kit.manifest})


def file_names(kit: Kit) -> list[str]:
    return [*kit.printouts, *[BOARD_SVG] * bool(kit.board), MANIFEST]


def write_kit(kit: Kit, output: Path, progress: Progress = quiet) -> Path:
    def with_history() -> Iterator[tuple[str, bytes]]:
        for name, data in files_of(kit, progress):
            yield name, data
            if name == MANIFEST:
                yield f"{HISTORY}/{kit.manifest['kit']}.json", data

    folder = output / kit.folder
    replace_files(folder, with_history(), written_before(folder / MANIFEST))
    return folder
