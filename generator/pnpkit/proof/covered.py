"""Text that a later shape or picture hides, in whole or in part."""

from collections.abc import Iterator

from pnpkit.drawing.items import ICON, Flaw, Group
from pnpkit.drawing.paths import Box
from pnpkit.problems import excerpt
from pnpkit.proof.page import ProofPage, Writing
from pnpkit.proof.paints import Coat

# Of 255. Text can still be read through a veil that is thinner than this.
_HIDING_ALPHA = 160
# A single point of ink may be no more than a touch.
_FEWEST_HIDDEN_POINTS = 2


def check(page: ProofPage) -> Iterator[Flaw]:
    for writing in page.writings.all:
        for coat in page.coats.over(writing.box, writing.layer):
            if writing.is_watermark or _is_inline(coat, writing):
                continue
            if _may_hide(coat, writing.box) and _hides(coat, writing):
                message = f"this hides some of '{excerpt(writing.text.text)}'"
                where = coat.mark.where
                yield Flaw("covered", where, message, "move it, or list it before the text", "warning", str(where))
                break


def _is_inline(coat: Coat, writing: Writing) -> bool:
    """A text's own icons were given their room among its words."""
    item = coat.mark.item
    return isinstance(item, Group) and item.role == ICON and coat.mark.where == writing.mark.where


def _may_hide(coat: Coat, box: Box) -> bool:
    return coat.box.meets(box) and any(colour.alpha >= _HIDING_ALPHA for colour in coat.within(box))


def _hides(coat: Coat, writing: Writing) -> bool:
    hidden = 0
    for run in writing.text.runs:
        if not _may_hide(coat, writing.ink_box(run)):
            continue
        for letter in writing.letters(run):
            if _may_hide(coat, letter.box):
                hidden += sum(coat.at(x, y).alpha >= _HIDING_ALPHA for x, y in letter.ink())
                if hidden >= _FEWEST_HIDDEN_POINTS:
                    return True
    return False
