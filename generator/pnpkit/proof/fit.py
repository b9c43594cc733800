"""Text that composing could not fit or had no glyph for, and text that a clip cuts off."""

from collections.abc import Iterator

from pnpkit.drawing import Drawing, Flaw, Text
from pnpkit.problems import excerpt
from pnpkit.proof.marks import Mark

_SLACK_MM = 0.1


def check(drawing: Drawing, marks: list[Mark]) -> Iterator[Flaw]:
    for item, _, where, _, clip, boxes in marks:
        if isinstance(item, Flaw):
            yield item if item.where.file else item._replace(where=where)
        elif clip and isinstance(item, Text):
            window = clip.grown(_SLACK_MM)
            if not all(window.holds(*corner) for box in boxes for corner in box.corners()):
                yield Flaw(
                    "overflow", where, f"'{excerpt(item.text)}' is cut off by a clip", "move it inside its parent"
                )
