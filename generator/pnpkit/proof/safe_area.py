"""Text so near the edge that a cut could take it."""

from collections.abc import Iterator

from pnpkit.drawing import paths
from pnpkit.drawing.items import Flaw
from pnpkit.problems import excerpt
from pnpkit.proof.page import ProofPage

_SLACK_MM = 0.05


def check(page: ProofPage) -> Iterator[Flaw]:
    drawing = page.drawing
    safe = drawing.trim.grown(_SLACK_MM - drawing.safe)
    shape = drawing.outline and drawing.outline.moved(paths.onto(drawing.trim, safe))
    for writing in page.writings.all:
        inside = safe.surrounds([writing.extent])
        if inside and shape:
            inside = all(shape.holds(*corner) for line in writing.lines for corner in line.corners())
        if not inside:
            message = f"'{excerpt(writing.text.text)}' is outside the safe area, {drawing.safe:.2g} mm inside the edge"
            hint = "move it inwards, or lower the template's 'safe'"
            yield Flaw("safe-area", writing.mark.where, message, hint, cause=str(writing.mark.where))
