"""Tell which pages of a PDF are the backs of others, and give each card its back."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageStat

from pnpkit.drawing.paths import Box
from pnpkit.sources.pdfs.pages import PdfSheet

_SAYS_TWO_SIDED = re.compile(r"(?i)duplex|(?:double|two|2).?sided|recto.?verso|doppelseitig|beidseitig|doble.?cara")
_GLANCE = (42, 56)
_NOISE = 40  # levels of grey by which two prints of one face differ, when they lie a little differently
_FEW_LETTERS = 45
_MOST_COMPARED = 60


class Side(NamedTuple):
    """One side of a card. `turn` stands it upright."""

    sheet: PdfSheet
    box: Box
    turn: int

    @property
    def text(self) -> str:
        return "".join(letter.text for letter in self.sheet.letters_in(self.box))

    @property
    def glance(self) -> Image.Image:
        inside = self.sheet.grey.crop(self.sheet.pixels(self.box.grown(-1.5))).rotate(-self.turn, expand=True)
        return inside.resize(_GLANCE, Image.Resampling.BOX).filter(ImageFilter.BoxBlur(1))


class Pairing(NamedTuple):
    """`said` tells how the backs were found. It is blank if there are none."""

    cards: list[tuple[Side, Side | None]]
    said: str = ""


def sides_on(sheet: PdfSheet, boxes: Sequence[Box]) -> list[Side]:
    """Without the empty places. A card of one colour is a card, unless that colour fills the page's spare places."""
    has_detail = not all(map(sheet.is_empty, boxes))
    kept = [box for box in boxes if not (sheet.is_empty(box) if has_detail else sheet.is_white(box))]
    turn = _turn_of([letter.turn for box in kept for letter in sheet.letters_in(box)]) if len(boxes) > 1 else 0
    return [Side(sheet, box, turn) for box in kept]


def _turn_of(turns: Sequence[int]) -> int:
    turn, count = Counter(turns).most_common(1)[0] if turns else (0, 0)
    return turn if count > 0.8 * len(turns) else 0


def paired(sheets: Sequence[PdfSheet], pages: dict[int, list[Side]], name: str) -> Pairing:
    """`pages` has the sides on each page that has any. `name` is the file's."""
    first, last = min(pages), max(pages)
    odd = [pages[number] for number in range(first, last + 1, 2) if number in pages]
    even = [pages[number] for number in range(first + 1, last + 1, 2) if number in pages]
    follow = all(page[0].sheet.number - 1 in pages for page in even)
    if follow and len(odd) == len(even) and _are_backs(odd, even) and not _are_backs(even, odd):
        cards = _back_to_back(even, [page[0].sheet for page in odd], pages)
        return Pairing(cards, "each page of backs is before its fronts")
    following = [sheets[page[0].sheet.number] for page in odd if page[0].sheet.number < len(sheets)]
    is_possible = follow and len(following) == len(odd)
    if is_possible and (
        _SAYS_TWO_SIDED.search(name) or (_are_in_turn(odd, pages) if even else _are_one_pattern(following))
    ):
        return Pairing(_back_to_back(odd, following, pages), "every second page is the back of the one before it")
    return _with_shared_backs(list(pages.values()))


def _are_one_pattern(sheets: list[PdfSheet]) -> bool:
    """A back that fills the page has no cards to find."""
    glances = [sheet.grey.resize(_GLANCE, Image.Resampling.BOX) for sheet in sheets]
    are_same = all(_are_alike(one, other) for one, other in pairwise(glances))
    return len(sheets) > 1 and are_same and bool(sheets[0].detail.getbbox())


def _are_in_turn(fronts: list[list[Side]], pages: dict[int, list[Side]]) -> bool:
    """The odd page of backs may be blank."""
    odd = [page for page in fronts if page[0].sheet.number + 1 in pages]
    even = [pages[page[0].sheet.number + 1] for page in odd]
    if sum(map(len, even)) < 0.7 * sum(map(len, fronts)):
        return False
    return _are_backs(even, odd) or any(map(_is_mirrored, odd, even)) or _are_two_kinds(odd, even)


def _faces(sides: Sequence[Side]) -> int:
    """How many of them differ."""
    seen: dict[str, list[Image.Image]] = {}
    for side in sides:
        glance, others = side.glance, seen.setdefault(side.text, [])
        if not any(_are_alike(glance, other) for other in others[-_MOST_COMPARED:]):
            others.append(glance)
    return sum(map(len, seen.values()))


def _are_alike(one: Image.Image, other: Image.Image) -> bool:
    return max(ImageChops.difference(one, other).tobytes()) <= _NOISE


def _are_backs(backs: list[list[Side]], fronts: list[list[Side]]) -> bool:
    """Many cards share a few backs. One page of copies is a back only if it says little."""
    spare = [side for page in backs for side in page]
    is_terse = len(backs) > 1 or _is_one_terse_face(spare)
    return is_terse and _faces(spare) * 3 <= _faces([side for page in fronts for side in page])


def _is_mirrored(fronts: list[Side], backs: list[Side]) -> bool:
    """A page that is partly filled, or off the middle, shows that the next is its back."""
    if len(fronts) != len(backs) or _lie_at([side.box for side in fronts], backs, slack=6):
        return False
    return any(_lie_at([_behind(side, flip) for side in fronts], backs) for flip in "xy")


def _are_two_kinds(odd: list[list[Side]], even: list[list[Side]]) -> bool:
    """As with questions and answers: in its words or its look, each page is more like the next but one."""
    unequal = sum(len(fronts) != len(backs) for fronts, backs in zip(odd, even, strict=True))
    if len(odd) < 2 or len(odd) * len(odd[0]) < 6 or unequal > len(odd) / 5:
        return False
    pages = [page for pair in zip(odd, even, strict=True) for page in pair]
    lengths = [1 + fmean(len(side.text) for side in page) for page in pages]
    steps = [(one / other) ** (-1) ** at for at, (one, other) in enumerate(pairwise(lengths))]
    if len(odd) > 3 and max(sum(step > 1.4 for step in steps), sum(step < 0.7 for step in steps)) >= 0.9 * len(steps):
        return True
    looks = list(map(_average, pages))
    ratios = [
        (_distance(one, third) + 0.3) / (_distance(one, second) + 0.3)
        for one, second, third in zip(looks, looks[1:], looks[2:], strict=False)
    ]
    if len(odd) > 5 and min(fmean(ratios[::2]), fmean(ratios[1::2])) < 0.45:
        return True
    return fmean(ratios) < 0.6 and sum(ratio < 0.9 for ratio in ratios) >= 0.85 * len(ratios)


def _average(sides: Sequence[Side]) -> Image.Image:
    levels = zip(*(side.glance.tobytes() for side in sides), strict=True)
    return Image.frombytes("L", _GLANCE, bytes(sum(same) // len(sides) for same in levels))


def _distance(one: Image.Image, other: Image.Image) -> float:
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]


def _behind(front: Side, flip: str) -> Box:
    """Where its back is, if the sheet is turned from side to side (x), end over end (y), or not at all."""
    box, paper = front.box, front.sheet.size
    return box._replace(
        x=paper.width - box.right if flip == "x" else box.x, y=paper.height - box.bottom if flip == "y" else box.y
    )


def _nearest(box: Box, sides: Sequence[Side], slack: float) -> Side | None:
    def distance(side: Side) -> float:
        return max(abs(side.box.x - box.x), abs(side.box.y - box.y))

    return min((side for side in sides if distance(side) < slack), key=distance, default=None)


def _lie_at(boxes: Sequence[Box], sides: Sequence[Side], slack: float = 3) -> bool:
    return all(_nearest(box, sides, slack) for box in boxes)


def _flip(fronts: list[list[Side]], backs: list[list[Side]]) -> str:
    """By where the backs lie, and then by whether they are upside down."""

    def misses(flip: str) -> int:
        pairs = zip(fronts, backs, strict=True)
        return sum(
            not _nearest(_behind(side, flip), page, 0.45 * min(side.box[2:])) for own, page in pairs for side in own
        )

    is_inverted = any(
        page and (own[0].turn + page[0].turn) % 360 == 180 for own, page in zip(fronts, backs, strict=True)
    )
    return min(("y", "x", "") if is_inverted else ("x", "y", ""), key=misses)


def _back_to_back(
    fronts: list[list[Side]], sheets: list[PdfSheet], pages: dict[int, list[Side]]
) -> list[tuple[Side, Side | None]]:
    backs = [pages.get(sheet.number, []) for sheet in sheets]
    flip = _flip(fronts, backs)
    cards: list[tuple[Side, Side | None]] = []
    for own, sheet, page in zip(fronts, sheets, backs, strict=True):
        for front in own:
            box = _behind(front, flip)
            found = _nearest(box, page, 0.45 * min(box[2:]))
            turn = {"x": -front.turn, "y": 180 - front.turn, "": front.turn}[flip] % 360
            cards.append((front, Side(sheet, found.box if found else box, turn)))
    return cards


def _with_shared_backs(pages: list[list[Side]]) -> Pairing:
    """A page with nothing but a back serves the pages before it or, if the PDF starts with one, those after it."""
    few = max(_FEW_LETTERS, 0.15 * median(len(page[0].text) for page in pages))
    are_bare = [len(page) not in (2, 3) and _is_one_terse_face(page, few) for page in pages]
    if len(pages[len(pages) // 2]) == 1:
        # With a card on each page, only the first or the last can be told from a front.
        are_bare = [is_bare and at in (0, len(pages) - 1) for at, is_bare in enumerate(are_bare)]
    others = [side for page, is_bare in zip(pages, are_bare, strict=True) if not is_bare for side in page]
    are_backs = [is_bare and _stands_apart(page, others) for page, is_bare in zip(pages, are_bare, strict=True)]
    if not (are_backs[0] or are_backs[-1]):
        return Pairing([(side, None) for page in pages for side in page])
    at_backs = [at for at, is_back in enumerate(are_backs) if is_back]
    backs = [
        at_backs[bisect_left(at_backs, at) if are_backs[-1] else bisect_right(at_backs, at) - 1]
        for at in range(len(pages))
    ]
    cards: list[tuple[Side, Side | None]] = [
        (front, pages[back][0]) for at, back in enumerate(backs) if at != back for front in pages[at]
    ]
    numbers = ", ".join(str(pages[at][0].sheet.number) for at in at_backs)
    return Pairing(cards, f"the backs are on page{'s' * (len(at_backs) > 1)} {numbers}")


def _is_one_terse_face(page: list[Side], few_letters: float = _FEW_LETTERS) -> bool:
    return len(page[0].text) < few_letters and _faces(page) == 1


def _stands_apart(page: list[Side], fronts: list[Side]) -> bool:
    """It looks far less like the fronts than they do like each other."""
    sample = fronts[:: 1 + len(fronts) // _MOST_COMPARED]
    if _faces(sample) < max(4, len(sample) / 3):
        return False
    glances, own = [side.glance for side in sample], page[0].glance
    usual = median(_distance(one, other) for one, other in pairwise(glances))
    return min(_distance(own, glance) for glance in glances) > (1 if len(page) > 3 else 3) * usual + 4
