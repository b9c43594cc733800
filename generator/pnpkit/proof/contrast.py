"""Text that is hard to read against what lies under it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pnpkit.drawing.colours import WHITE, Colour, contrast, luminance
from pnpkit.drawing.items import Flaw, Run, Shape
from pnpkit.drawing.paths import Box
from pnpkit.problems import excerpt
from pnpkit.proof.page import Letter, ProofPage, Writing
from pnpkit.proof.paints import Coat, stacked_at, stacked_within

# WCAG's least ratio for large text. Its 4.5 for small text on screens would warn of many cards that read well.
LEAST_CONTRAST = 3

_POINTS_A_LETTER = 3
# A reader guesses a faint letter or two from the rest of the word.
_MOST_FAINT_IN_A_ROW = 2


class _Seen(NamedTuple):
    """A letter's colour and its ground's, as they print."""

    ratio: float
    ink: Colour
    ground: Colour


def check(page: ProofPage) -> Iterator[Flaw]:
    for writing in page.writings.all:
        if writing.is_watermark:
            continue
        coats = [coat for coat in page.coats.under(writing.box, writing.layer) if not _is_lettering(coat, writing)]
        inks = {run.colour for run in writing.text.runs}
        if _is_sure_to_read(inks, writing, coats, writing.box):
            continue
        faint = next(filter(None, (_faintest(run, writing, coats) for run in writing.text.runs)), None)
        if faint and not _has_a_shadow(writing, page):
            yield _flaw(writing, faint, coats)


def _is_lettering(coat: Coat, writing: Writing) -> bool:
    """A text's own shadow, or a line under or through it, is not its ground."""
    is_line = isinstance(coat.mark.item, Shape) and not coat.mark.item.fill
    return (is_line or writing.text.shadow is not None) and coat.mark.where == writing.mark.where


def _is_sure_to_read(inks: Iterable[Colour], writing: Writing, coats: Sequence[Coat], box: Box) -> bool:
    grounds, opacity = frozenset(stacked_within(coats, box)), writing.mark.setting.opacity
    return all([_stands_out(ink, opacity, grounds) for ink in inks])  # noqa: C419 (a generator is slower)


@lru_cache(maxsize=1024)
def _stands_out(ink: Colour, opacity: float, grounds: frozenset[Colour]) -> bool:
    """From the lightest and the darkest of the grounds, and without being between them."""
    seen = [_seen(ink, opacity, ground.over(WHITE)) for ground in grounds]
    is_darker = {luminance(pair.ink) < luminance(pair.ground) for pair in seen}
    return len(is_darker) == 1 and min(seen).ratio >= LEAST_CONTRAST


def _faintest(run: Run, writing: Writing, coats: Sequence[Coat]) -> _Seen | None:
    """The worst of a run's letters, if too many are faint."""
    box = writing.ink_box(run)
    coats = [coat for coat in coats if coat.box.meets(box)]
    if _is_sure_to_read({run.colour}, writing, coats, box):
        return None
    letters = [_middling(letter, run, writing, coats) for letter in writing.letters(run)]
    faint = [seen for seen in letters if seen.ratio < LEAST_CONTRAST]
    in_a_row = longest = 0
    for seen in letters:
        in_a_row = in_a_row + 1 if seen.ratio < LEAST_CONTRAST else 0
        longest = max(longest, in_a_row)
    return min(faint) if longest > _MOST_FAINT_IN_A_ROW or 2 * len(faint) > len(letters) else None


def _middling(letter: Letter, run: Run, writing: Writing, coats: Sequence[Coat]) -> _Seen:
    """The letter's median contrast, so that a thin line of a pattern behind it does not count."""
    opacity, points = writing.mark.setting.opacity, []
    for x, y in letter.ink(_POINTS_A_LETTER):
        ground = stacked_at(coats, x, y).over(WHITE)
        seen = _seen(run.colour, opacity, ground)
        for edge in filter(None, (run.outline and run.outline.colour, writing.text.shadow)):
            seen = max(seen, _seen(run.colour, opacity, _seen(edge, opacity, ground).ink))
        points.append(seen)
    return sorted(points)[len(points) // 2]


def _seen(ink: Colour, opacity: float, ground: Colour) -> _Seen:
    ink = ink.faded(opacity).over(ground)
    return _Seen(contrast(ink, ground), ink, ground)


def _has_a_shadow(writing: Writing, page: ProofPage) -> bool:
    """Whether the same words lie under or over it in a colour that sets it off."""
    near = page.writings.under(writing.box, writing.layer) + page.writings.over(writing.box, writing.layer)
    copies = (other.text for other in near if other.text.text == writing.text.text)
    return any(contrast(copy.colour.solid, writing.text.colour.solid) >= LEAST_CONTRAST for copy in copies)


def _flaw(writing: Writing, faint: _Seen, coats: Sequence[Coat]) -> Flaw:
    ratio, words, where = math.floor(faint.ratio * 10) / 10, excerpt(writing.text.text), writing.mark.where
    is_flat = len(stacked_within(coats, writing.box)) == 1
    if is_flat or all(isinstance(coat.mark.item, Shape) for coat in coats):
        message = f"'{words}' is {faint.ink} on {faint.ground}, a contrast of {ratio} to 1"
        hint = f"darken one and lighten the other, to at least {LEAST_CONTRAST} to 1"
    else:
        message = f"'{words}' is {faint.ink} on art that is {faint.ground} in places, a contrast of {ratio} to 1"
        hint = f"change its colour, or give it a fill to stand on, for at least {LEAST_CONTRAST} to 1"
    is_one_pair = is_flat and isinstance(coats[0].mark.item, Shape) if coats else True
    return Flaw(
        "contrast", where, message, hint, "warning", f"{faint.ink}{faint.ground}" if is_one_pair else str(where)
    )
