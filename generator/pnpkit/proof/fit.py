"""What the layout could not fit or had no glyph for, and text that a clip cuts off."""

from collections.abc import Iterator

from pnpkit.drawing.items import Flaw
from pnpkit.problems import excerpt
from pnpkit.proof.page import ProofPage

_SLACK_MM = 0.1


def check(page: ProofPage) -> Iterator[Flaw]:
    yield from page.flaws
    if page.flaws and any(flaw.code == "overflow" for flaw in page.flaws):
        return
    for writing in page.writings.all:
        clip, where = writing.mark.setting.clip, writing.mark.where
        if clip and not clip.box.surrounds([writing.extent], _SLACK_MM):
            message = f"'{excerpt(writing.text.text)}' is cut off by a clip"
            yield Flaw("overflow", where, message, "move it inside its parent", cause=f"clip {where}")
