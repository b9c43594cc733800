"""Rules about the print. To add one, write its `check` in a file of its own and give it a line here."""

from pnpkit.drawing.items import Drawing, Flaw
from pnpkit.drawing.marks import Marks
from pnpkit.proof import contrast, covered, fit, off_card, overlap, resolution, safe_area
from pnpkit.proof.page import page_of

RULES = (
    fit.check,
    safe_area.check,
    overlap.check,
    covered.check,
    off_card.check,
    resolution.check,
    contrast.check,
)

# The errors that a draft prints in spite of.
PRINT_CODES = frozenset(("overflow", "glyph", "safe-area"))
# Text that spills out of its box lands on other things and crowds them out, which is the same fault again.
_AFTER_OVERFLOW = frozenset(("safe-area", "overlap", "covered", "contrast", "off-card", "no-room"))


def proofread(drawing: Drawing, marks: Marks) -> list[Flaw]:
    page = page_of(drawing, marks)
    flaws = [flaw for rule in RULES for flaw in rule(page)]
    if flaws and any(flaw.code == "overflow" for flaw in flaws):
        return [flaw for flaw in flaws if flaw.code not in _AFTER_OVERFLOW]
    return flaws
