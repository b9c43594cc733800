"""Find the part of a page that its cards fill, inside its margins and crop marks."""

from itertools import groupby
from typing import TYPE_CHECKING

from pnpkit.sources.tiles import Box

if TYPE_CHECKING:
    from PIL import Image

_SHRINK = 2
_FAINT = 20  # levels of grey from the page's own that are no ink
# Of a row of pixels, crop marks ink less than the first share, and the edge of a row of cards more than the second.
_BARE, _EDGE = 0.02, 0.3
_LEAST_MARGIN, _WIDEST_GAP = 0.01, 0.06


def frame_of(page: "Image.Image") -> Box | None:
    """With half a gap round it, so that equal cells each hold one card. None if the page has no margin."""
    from PIL import Image, ImageChops

    small = page.convert("RGBA").reduce(_SHRINK)
    on_paper = Image.alpha_composite(Image.new("RGBA", small.size, "white"), small).convert("L")
    ground = Image.new("L", small.size, _ground_of(on_paper))
    ink = ImageChops.difference(on_paper, ground).point(lambda level: 255 * (level > _FAINT))
    across = _span(ink.resize((ink.width, 1), Image.Resampling.BOX).tobytes())
    down = _span(ink.resize((1, ink.height), Image.Resampling.BOX).tobytes())
    if not across or not down:
        return None
    left, right = (min(page.width, _SHRINK * place) for place in across)
    top, bottom = (min(page.height, _SHRINK * place) for place in down)
    filled = min((right - left) / page.width, (bottom - top) / page.height)
    return (left, top, right, bottom) if filled < 1 - _LEAST_MARGIN else None


def _ground_of(page: "Image.Image") -> int:
    """The page's own level of grey: that of its four corners if they agree, and otherwise white."""
    corners = [page.crop((x, y, x + 1, y + 1)).tobytes()[0] for x in (0, page.width - 1) for y in (0, page.height - 1)]
    return max(corners) if max(corners) - min(corners) < _FAINT / 4 else 255


def _span(shares: bytes) -> tuple[int, int] | None:
    """`shares` has the ink in each row or column, out of 255."""
    edges = [place for place, share in enumerate(shares) if share > 255 * _EDGE]
    if len(edges) < 2:
        return None
    inside = groupby(shares[edges[0] : edges[-1]], lambda share: share < 255 * _BARE)
    gaps = sorted(len(list(run)) for is_bare, run in inside if is_bare)
    half = gaps[len(gaps) // 2] // 2 if gaps and gaps[-1] < _WIDEST_GAP * len(shares) else 0
    return max(0, edges[0] - half), min(len(shares), edges[-1] + 1 + half)
