"""Text that prints over other text."""

from collections.abc import Iterator

from pnpkit.drawing.items import Flaw
from pnpkit.drawing.paths import Box
from pnpkit.problems import excerpt
from pnpkit.proof.page import ProofPage, Writing

_SLACK_MM = 0.3


def check(page: ProofPage) -> Iterator[Flaw]:
    for upper in page.writings.all[1:]:
        for lower in page.writings.under(upper.box, upper.layer):
            # The same text twice is a shadow.
            if lower.text.text != upper.text.text and _overlap(lower, upper):
                first, second = excerpt(lower.text.text, 24), excerpt(upper.text.text, 24)
                message = f"'{first}' and '{second}' print over each other"
                hint = "give the upper one a height, or put both in a stack"
                yield Flaw("overlap", upper.mark.where, message, hint, "warning", str(upper.mark.where))
                break


def _overlap(lower: Writing, upper: Writing) -> bool:
    if lower.is_watermark or upper.is_watermark or not lower.extent.meets(upper.extent):
        return False
    theirs = _upright_lines(lower)
    return any(line.grown(-_SLACK_MM).meets(other) for line in _upright_lines(upper) for other in theirs)


def _upright_lines(writing: Writing) -> list[Box]:
    """A slanting line's box is far larger than its ink, but not that of one letter on a curve."""
    if writing.mark.matrix[0] * writing.mark.matrix[1]:
        return []
    lines = zip(writing.lines, writing.text.runs, strict=True)
    return [line for line, run in lines if not run.turn or run.width < 2 * run.size]
