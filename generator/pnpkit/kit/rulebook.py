"""The files that the rules print as.

rules.pdf always has the pages at their own size, in order. If that is not the paper's size, rules-sheets.pdf has them
on the paper, and is what kit.pdf holds and the sheets are counted from.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from pnpkit.drawing.bookmarks import Bookmark
from pnpkit.drawing.items import Drawing
from pnpkit.impose.leaves import booklet_scale, booklet_sides, leaf_scale, leaf_sheets
from pnpkit.kit.artwork import Artwork
from pnpkit.kit.pages import Pager
from pnpkit.kit.printouts import RULE_SHEETS, RULES, Printout, on_sheets
from pnpkit.problems import Problem, counted, note, warning

_HARD_TO_READ = 0.7


def booklet_of(pager: Pager, pages: Sequence[Drawing]) -> list[Drawing]:
    """The sides of its sheets. Blank pages fill it up, and its back says how to print it."""
    if not pages or not pager.context.game.rulebook.booklet:
        return []
    padded = [*pages, *(Drawing(pages[0].size, ()) for _ in range(-len(pages) % 4))]
    for advice in pager.pages("booklet-back", pages[0].size, "the booklet"):
        padded[-1] = replace(padded[-1], items=padded[-1].items + advice.items)
    return booklet_sides(padded, pager.options.setup, rtl=pager.context.translator.locale.rtl)


def booklet_printout(sides: Sequence[Drawing]) -> Printout:
    about = f"or {counted(len(sides) // 2, 'sheet')} of rules to fold and staple: two-sided, always short edge"
    return Printout(sides, 0, two_sided=True, flip="short", about=about)


def rules_printouts(
    pager: Pager, pages: Sequence[Drawing], bookmarks: Sequence[Bookmark] = (), *, two_sided: bool
) -> dict[str, Printout]:
    """`pages` may be only those that a patch replaces, in whole leaves."""
    setup = pager.options.setup
    if not pages or pages[0].size == setup.paper:
        return {RULES: on_sheets(pages, two_sided=two_sided, bookmarks=bookmarks)}
    about = f"{counted(len(pages), 'page')} of {pages[0].size}, for a screen or a print shop"
    return {
        RULE_SHEETS: on_sheets(list(leaf_sheets(pages, setup, two_sided=two_sided)), two_sided=two_sided),
        RULES: Printout(pages, 0, two_sided and len(pages) > 1, bookmarks, about=about),
    }


def shrunk_rules(artwork: Artwork) -> Iterator[Problem]:
    book, paper = artwork.game.rulebook, artwork.options.setup.paper
    if not artwork.rules:
        return
    page = artwork.rules[0].size
    scale = booklet_scale(page, paper) if book.booklet else leaf_scale(page, paper)
    if scale < 0.995:
        what = "two pages side by side" if book.booklet else "the rules' pages"
        message = f"{what} don't fit on paper of {paper}, so they print at {scale:.0%}"
        hint = "leave out the rules' size, and the pages will suit any paper"
        if scale < _HARD_TO_READ:
            yield warning("page-size", book.where, message, hint)
        else:
            yield note("page-size", book.where, message, hint)
