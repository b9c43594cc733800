"""Text so near the edge that a cut could take it."""

from collections.abc import Iterator

from pnpkit.drawing import paths
from pnpkit.drawing.items import Drawing, Flaw, Text
from pnpkit.problems import excerpt
from pnpkit.proof.marks import Mark

_SLACK_MM = 0.05


def check(drawing: Drawing, marks: list[Mark]) -> Iterator[Flaw]:
    safe = drawing.trim.grown(_SLACK_MM - drawing.safe)
    left, top, right, bottom = safe.x, safe.y, safe.right, safe.bottom
    shape = drawing.outline and drawing.outline.moved(paths.onto(drawing.trim, safe))
    for mark in marks:
        for x, y, width, height in mark.boxes:
            inside = left <= x and top <= y and x + width <= right and y + height <= bottom
            if inside and shape:
                inside = all(shape.holds(*corner) for corner in paths.Box(x, y, width, height).corners())
            if not inside and isinstance(mark.item, Text):
                message = f"'{excerpt(mark.item.text)}' is outside the safe area, {drawing.safe:.2g} mm inside the edge"
                yield Flaw("safe-area", mark.where, message, "move it inwards, or lower the template's 'safe'")
                break
