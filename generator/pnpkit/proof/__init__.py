"""Rules about the print. To add one, write its `check` in a file of its own and give it a line here."""

from pnpkit.drawing.items import Drawing, Flaw
from pnpkit.proof import contrast, covered, fit, overlap, resolution, safe_area
from pnpkit.proof.marks import marks_of

RULES = (
    fit.check,
    safe_area.check,
    overlap.check,
    covered.check,
    resolution.check,
    contrast.check,
)

# The errors that a draft prints in spite of.
PRINT_CODES = frozenset(("overflow", "glyph", "safe-area"))


def proofread(drawing: Drawing) -> list[Flaw]:
    marks = marks_of(drawing)
    flaws = [flaw for rule in RULES for flaw in rule(drawing, marks)]
    if any(flaw.code == "overflow" for flaw in flaws):
        # Text that spills out of its box lands on other things, which is the same fault again.
        return [flaw for flaw in flaws if flaw.code not in ("safe-area", "overlap", "covered", "contrast")]
    return flaws
