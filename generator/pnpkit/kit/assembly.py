"""The stage from artwork to a kit: its sheets, its cover and its manifest."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing.bookmarks import Bookmark
from pnpkit.drawing.items import Drawing
from pnpkit.kit.artwork import Artwork, CardArt
from pnpkit.kit.boards import board_sheets, is_large_piece, large_piece_sheets
from pnpkit.kit.boxes import as_printout, box_sheets
from pnpkit.kit.credits import icon_credits
from pnpkit.kit.game_box import game_box
from pnpkit.kit.manifest import Manifest, PagedFiles, manifest_of
from pnpkit.kit.pages import Pager
from pnpkit.kit.pieces import components
from pnpkit.kit.printouts import (
    BOOKLET,
    BOX,
    CARDS,
    COVER,
    GAME_BOX,
    LARGE,
    PIECES,
    RULES,
    SCORES,
    TITLES,
    WHOLE,
    Printout,
    on_sheets,
)
from pnpkit.kit.rulebook import booklet_of, booklet_printout, rules_printouts, shrunk_rules
from pnpkit.kit.sheets import CardSheets, card_sheets
from pnpkit.language.translator import Translator
from pnpkit.problems import Problem


class PlannedKit(Struct, frozen=True):
    """All that a build is about to write. `folder` is relative to the output folder.

    `problems` includes the artwork's, and `translator` has seen every text that the kit prints.
    """

    artwork: Artwork
    folder: Path
    printouts: Mapping[str, Printout]
    svgs: Mapping[str, Drawing]
    manifest: Manifest
    translator: Translator
    problems: tuple[Problem, ...]


def plan_kit(artwork: Artwork) -> PlannedKit:
    """Faults in the layout, such as a card too large for the paper, are among its problems."""
    pager = Pager(artwork.edition, artwork.options)
    manifest, paged = recorded(artwork, pager)
    wanted = [(art, art.card.count * art.deck.making.dice) for art in artwork.cards]
    cut_out, manifest = imposed(pager, wanted, manifest)
    box, inside = game_box(pager, artwork)
    rules = rules_printouts(pager, artwork.rules, artwork.rule_headings, two_sided=RULES in manifest.two_sided)
    others = {file: on_sheets(pages) for file, pages in paged.items() if file not in (RULES, BOOKLET)}
    printouts = {
        **{file: printout for file, printout in rules.items() if printout.sheets},
        **cut_out,
        **others,
        BOX: boxes(pager),
        GAME_BOX: box,
    }
    printouts = {file: printout for file, printout in printouts.items() if printout.pages}
    if not (artwork.options.is_partial or artwork.options.cutter) and printouts.keys() - {CARDS, BOX}:
        printouts[WHOLE] = _all_in_one(pager, printouts, manifest.kit, icon_credits(artwork))
    if paged[BOOKLET]:
        printouts[BOOKLET] = booklet_printout(paged[BOOKLET])
    if artwork.rules:
        printouts[RULES] = rules[RULES]
    for board, drawing in artwork.boards:
        printouts[f"{board.file}-poster.pdf"] = Printout([drawing], 0, about="the board on one page")
    return PlannedKit(
        artwork=artwork,
        folder=kit_folder(artwork),
        printouts=printouts,
        svgs={f"{board.file}.svg": drawing for board, drawing in artwork.boards},
        manifest=replace(manifest, box=inside),
        translator=pager.context.translator,
        problems=pager.problems(*artwork.problems, *shrunk_rules(artwork)),
    )


def recorded(artwork: Artwork, pager: Pager) -> tuple[Manifest, PagedFiles]:
    """The artwork's manifest, and the files whose pages a patch compares one by one."""
    boards = {f"{board.file}.pdf": board_sheets(pager, board, drawing) for board, drawing in artwork.boards}
    paged = {RULES: artwork.rules, BOOKLET: booklet_of(pager, artwork.rules), **boards, SCORES: artwork.score_sheets}
    two_sided = [RULES] if artwork.options.layout == "duplex" and artwork.rules else []
    if paged[BOOKLET]:
        two_sided.append(BOOKLET)
    return manifest_of(artwork, paged, two_sided), paged


def kit_folder(artwork: Artwork, ending: str = "") -> Path:
    game, options = artwork.game, artwork.options
    return Path(game.id) / f"{game.language}-{options.paper_name}{options.suffix}{ending}"


def imposed(
    pager: Pager, wanted: Sequence[tuple[CardArt, int]], manifest: Manifest
) -> tuple[dict[str, Printout], Manifest]:
    """cards.pdf and pieces.pdf, and the manifest with their placements. `wanted` gives each card's number of copies."""
    setup = pager.options.setup
    large = [(art, count) for art, count in wanted if is_large_piece(art, setup)]
    wanted = [(art, count) for art, count in wanted if not is_large_piece(art, setup)]

    def sheets_of(*, pieces: bool) -> CardSheets:
        chosen = [(art, count) for art, count in wanted if art.deck.is_pieces == pieces]
        return pager.attempt(lambda: card_sheets(pager, chosen, manifest.kit)) or CardSheets((), (), ())

    files = {CARDS: sheets_of(pieces=False), PIECES: sheets_of(pieces=True)}
    printouts = {
        file: Printout(
            sheets.drawings,
            sheets.count,
            two_sided=sheets.has_backs and pager.options.layout == "duplex",
            folded=any(page.fold for page in sheets.pages),
            advice=sheets.notes(),
            cuts=sheets.cuts() if pager.options.cutter else (),
        )
        for file, sheets in files.items()
        if sheets.pages
    }
    if large:
        printouts[LARGE] = on_sheets(large_piece_sheets(pager, large))
    cards, pieces = files[CARDS].placements(), files[PIECES].placements()
    return printouts, replace(manifest, placements=cards, piece_placements=pieces)


def boxes(pager: Pager) -> Printout:
    return as_printout(pager.attempt(lambda: box_sheets(pager)) or [])


def title_of(file: str, pager: Pager) -> str:
    if file in TITLES:
        return pager.own_word(TITLES[file])
    return next((board.name for board in pager.context.game.boards.values() if file == f"{board.file}.pdf"), file)


def _all_in_one(pager: Pager, printouts: Mapping[str, Printout], kit_id: str, credits: Sequence[str]) -> Printout:
    """Each section starts on a new sheet, and whatever is cut out has nothing else on its back.

    The layouts other than duplex are for a printer that can't turn paper, so then it has no blank backs.
    """
    two_sided = pager.options.layout == "duplex"
    sections = [(title_of(file, pager), printout) for file, printout in printouts.items()]
    cover = on_sheets(_cover(pager, sections, kit_id, credits), two_sided=two_sided)
    sections.insert(0, (pager.own_word(COVER), cover))
    sizes = dict.fromkeys(page.size for _, printout in sections for page in printout.pages)
    blanks = {size: pager.pages("blank", size, "a blank page") for size in sizes}
    pages: list[Drawing] = []
    bookmarks = []
    for title, printout in sections:
        bookmarks.append(Bookmark(len(pages), title))
        bookmarks += [Bookmark(len(pages) + page, name, level + 1) for page, name, level in printout.bookmarks]
        for number, page in enumerate(printout.pages, 1):
            pages.append(page)
            ends_its_sheet = not printout.two_sided or number == len(printout.pages)
            if two_sided and ends_its_sheet and len(pages) % 2:
                pages += blanks[page.size]
    about = f"a cover and all of the above, to print {'two' if two_sided else 'one'}-sided"
    return Printout(pages, 0, two_sided, bookmarks, about=about)


def _cover(
    pager: Pager, sections: Sequence[tuple[str, Printout]], kit_id: str, credits: Sequence[str]
) -> Sequence[Drawing]:
    options, game = pager.options, pager.context.game
    names = {
        "kit": kit_id,
        "icon_credits": "; ".join(credits),
        "sections": [{"name": title, "sheets": printout.sheets} for title, printout in sections],
        "print": {
            "paper": options.paper_name.capitalize(),
            "flip": options.flip,
            "two_sided": options.layout == "duplex",
            "turned": any(printout.is_turned for _, printout in sections),
            "folded": any(printout.folded for _, printout in sections),
            "has_nets": any(deck.is_folded and deck.total for deck in game.decks.values()),
            "bleed": options.bleed,
            "cut_rules": game.rulebook.page(options.setup.paper) != options.setup.paper,
            "has_booklet": game.rulebook.booklet,
            "has_board": bool(game.boards),
            "boards": len(game.boards),
        },
        "components": components(pager.context),
    }
    return pager.own_document("cover", names)
