"""Text that prints over other text."""

from collections.abc import Iterator

from pnpkit.drawing.items import Drawing, Flaw, Text
from pnpkit.problems import excerpt
from pnpkit.proof.marks import Mark

_SLACK_MM = 0.3
_FAINT = 0.5


def check(drawing: Drawing, marks: list[Mark]) -> Iterator[Flaw]:
    # A turned line's box is far larger than its ink, and faint text is a watermark.
    lines = sorted(
        (box[1], index, box)
        for index, mark in enumerate(marks)
        if mark.boxes and not mark.matrix[0] * mark.matrix[1] and mark.opacity > _FAINT
        for box in mark.boxes
    )
    for at, (top, index, box) in enumerate(lines):
        for other_top, other, other_box in lines[at + 1 :]:
            if other_top >= top + box[3] - _SLACK_MM:
                break
            first, second = marks[index].item, marks[other].item
            if other == index or not (isinstance(first, Text) and isinstance(second, Text)):
                continue
            # The same text twice is a shadow.
            if first.text != second.text and box.grown(-_SLACK_MM).meets(other_box):
                message = f"'{excerpt(first.text, 24)}' and '{excerpt(second.text, 24)}' print over each other"
                hint = "give the upper one a height, or put both in a stack"
                yield Flaw("overlap", marks[max(index, other)].where, message, hint, "warning")
