"""Text that composing could not fit or had no glyph for, and text that a clip cuts off."""

from collections.abc import Iterator

from pnpkit.drawing.items import Drawing, Flaw, Text
from pnpkit.problems import excerpt
from pnpkit.proof.marks import Mark

_SLACK_MM = 0.1


def check(drawing: Drawing, marks: list[Mark]) -> Iterator[Flaw]:
    flaws = [(mark.item, mark.where) for mark in marks if isinstance(mark.item, Flaw)]
    for flaw, where in flaws:
        yield flaw if flaw.where.file else flaw._replace(where=where)
    if any(flaw.code == "overflow" for flaw, _ in flaws):
        return
    for mark in marks:
        item, clip = mark.item, mark.clip
        if clip and isinstance(item, Text) and not clip.grown(_SLACK_MM).surrounds(mark.boxes):
            yield Flaw(
                "overflow", mark.where, f"'{excerpt(item.text)}' is cut off by a clip", "move it inside its parent"
            )
