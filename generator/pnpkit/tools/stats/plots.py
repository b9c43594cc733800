"""The shapes of the stats' plots. Lengths and places are percentages of a plot."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import count
from math import ceil, floor

from msgspec import Struct

from pnpkit.model.cells import plain_number
from pnpkit.model.queries import folded
from pnpkit.tools.stats.fit import CostFit, Priced
from pnpkit.tools.stats.spreads import Share, Spread
from pnpkit.tools.stats.terms import Term

# Kinds beyond these share the last colour.
COLOURS = 7
_MOST_COLUMNS, _MOST_TEXTS, _MOST_TICKS = 14, 3, 6
_LONGEST_RUN = 20
# How much of a scatter plot a numbered pin covers.
_PIN = 5
_OTHERS = "Others"
_LESS_THAN_ANY_DECIMAL = Fraction(1, 10**16)


class Segment(Struct, frozen=True):
    kind: str
    colour: int
    count: int


class Bar(Struct, frozen=True):
    """`short` is the label for an axis. `old_count` is None unless versions are compared."""

    label: str
    short: str
    count: int
    length: float
    segments: tuple[Segment, ...]
    old_count: int | None
    old_length: float


class Dot(Struct, frozen=True):
    """Cards that fall on one spot. Those that stand out have `ranks`, and share a pin if theirs would overlap."""

    cards: tuple[Priced, ...]
    x: float
    y: float
    ranks: tuple[int, ...] = ()


class Scatter(Struct, frozen=True):
    """Both axes have the same ticks, so the diagonal is the fit."""

    dots: tuple[Dot, ...]
    ticks: tuple[tuple[str, float], ...]


class _Slot(Struct, frozen=True):
    label: str
    short: str
    shares: Sequence[Share]
    old: Sequence[Share]


def legend(spreads: Sequence[Spread], kinds: Mapping[str, int]) -> tuple[Segment, ...]:
    """The kinds that show in these plots."""
    return _segments(Counter(kind for spread in spreads for share in spread.shares for kind in share.by), kinds)


def curve_bars(curve: Spread, old: Spread | None, kinds: Mapping[str, int]) -> list[Bar]:
    """Each whole number has its place, even with no cards, so that a gap in the curve shows."""
    sides = curve.shares, old.shares if old else ()
    slots = []
    for low, high, label in _ranges([*sides[0], *sides[1]]):
        now, before = ([s for s in shares if s.number is not None and low <= s.number <= high] for shares in sides)
        slots.append(
            _Slot(label, label if len(label) <= 5 else _compact(low) + ("+" if high > low else ""), now, before)
        )
    now, before = ([share for share in shares if share.number is None] for shares in sides)
    return _bars(slots + _fewer(_text_slots(now, before)), kinds, compared=old is not None)


def split_bars(split: Spread, old: Spread | None, kinds: Mapping[str, int]) -> list[Bar]:
    return _bars(_text_slots(split.shares, old.shares if old else ()), kinds, compared=old is not None)


def term_bars(terms: Sequence[Term], old: Sequence[Term] | None) -> list[Bar]:
    now, before = ([Share(term.text, None, term.times, {}) for term in side] for side in (terms, old or ()))
    return _bars(_text_slots(now, before), {}, compared=old is not None)


def scatter(fit: CostFit) -> Scatter:
    costs = [cost for card in fit.cards for cost in (card.cost, card.expected)]
    step = _round_step(Fraction(max(costs) - min(costs)) / _MOST_TICKS)
    first, last = floor(round(min(costs) / step, 6)), ceil(round(max(costs) / step, 6))

    def place(cost: float) -> float:
        return round(4 + 92 * (cost / step - first) / (last - first), 1)

    spots: dict[tuple[float, float], list[Priced]] = {}
    for card in fit.cards:
        spots.setdefault((place(card.expected), place(card.cost)), []).append(card)
    pins: list[Dot] = []
    for rank, card in enumerate((*fit.cheap, *fit.dear), 1):
        pins = _pinned(pins, Dot((card,), place(card.expected), place(card.cost), (rank,)))
    dots = [*(Dot(tuple(cards), x, y) for (x, y), cards in spots.items()), *pins]
    ticks = ((_compact(tick * step), place(float(tick * step))) for tick in range(first, last + 1))
    return Scatter(tuple(dots), tuple(ticks))


def _pinned(pins: Sequence[Dot], new: Dot) -> list[Dot]:
    for index, pin in enumerate(pins):
        is_near = abs(pin.x - new.x) < _PIN * (1 + len(pin.ranks)) / 2 and abs(pin.y - new.y) < _PIN
        if is_near and pin.cards[0].gap * new.cards[0].gap > 0:
            shared = Dot(pin.cards + new.cards, pin.x, pin.y, pin.ranks + new.ranks)
            return [*pins[:index], shared, *pins[index + 1 :]]
    return [*pins, new]


def _ranges(shares: Sequence[Share]) -> list[tuple[Fraction, Fraction, str]]:
    """The lowest and highest number in each column, and its label."""
    every_card = sorted(share.number for share in shares if share.number is not None for _ in range(share.count))
    if not every_card:
        return []
    low, high, numbers = every_card[0], every_card[-1], list(dict.fromkeys(every_card))
    whole = all(number.denominator == 1 for number in numbers)
    if whole and high - low <= _LONGEST_RUN and len(numbers) <= _MOST_COLUMNS:
        return [(Fraction(number), Fraction(number), str(number)) for number in range(int(low), int(high) + 1)]
    if len(numbers) <= _MOST_COLUMNS:
        return [(number, number, plain_number(number, 6)) for number in numbers]
    # The top tenth may share the last column, or a few bosses would squeeze all the other cards into the first.
    usual_high = max(every_card[len(every_card) * 9 // 10], numbers[1])
    step = max(_round_step((usual_high - low) / _MOST_COLUMNS), Fraction(1 if whole else 0))
    ranges: list[tuple[Fraction, Fraction, str]] = []
    start = floor(low / step) * step
    while start <= high and len(ranges) < _MOST_COLUMNS - 1:
        end = start + step - (1 if whole else _LESS_THAN_ANY_DECIMAL)
        label = plain_number(start, 6)
        if end > start:
            label += f"–{plain_number(end)}" if whole else f" to under {plain_number(end, 6)}"
        ranges.append((start, end, label))
        start += step
    if start <= high:
        ranges.append((start, high, plain_number(start, 6) + "+"))
    return ranges


def _round_step(least: Fraction) -> Fraction:
    """The first of … 0.5, 1, 2, 5, 10 … that is large enough."""
    steps = (step * Fraction(10) ** power for power in count(-6) for step in (1, 2, 5))
    return next(step for step in steps if step >= least)


def _compact(number: Fraction) -> str:
    for size, letter in ((10**6, "M"), (1000, "k")):
        if abs(number) >= size and number * 10 % size == 0:
            return plain_number(number / size) + letter
    return plain_number(number, 3)


def _text_slots(shares: Sequence[Share], old: Sequence[Share]) -> list[_Slot]:
    now, before = ({folded(share.value): [share] for share in side} for side in (shares, old))
    labels = {key: (now.get(key) or before[key])[0].value for key in (*now, *before)}
    return [_Slot(label, label, now.get(key, []), before.get(key, [])) for key, label in labels.items()]


def _fewer(slots: list[_Slot]) -> list[_Slot]:
    """A curve has room for only a few texts beside its numbers."""
    if len(slots) <= _MOST_TEXTS:
        return slots
    kept, rest = slots[: _MOST_TEXTS - 1], slots[_MOST_TEXTS - 1 :]
    shares, old = [share for slot in rest for share in slot.shares], [share for slot in rest for share in slot.old]
    return [*kept, _Slot(f"{len(rest):,} others", "…", shares, old)]


def _bars(slots: Sequence[_Slot], kinds: Mapping[str, int], *, compared: bool) -> list[Bar]:
    counts = [[sum(share.count for share in side) for side in (slot.shares, slot.old)] for slot in slots]
    longest = max(map(max, counts), default=0) or 1
    bars = []
    for slot, (now, before) in zip(slots, counts, strict=True):
        by: Counter[str] = Counter()
        for share in slot.shares:
            by.update(share.by)
        segments = _segments(by, kinds)
        length, old_length = (round(100 * number / longest, 1) for number in (now, before))
        bars.append(Bar(slot.label, slot.short, now, length, segments, before if compared else None, old_length))
    return bars


def _segments(by: Mapping[str, int], kinds: Mapping[str, int]) -> tuple[Segment, ...]:
    named = list(kinds) if len(kinds) <= COLOURS else list(kinds)[: COLOURS - 1]
    segments = [Segment(kind, colour, by[kind]) for colour, kind in enumerate(named) if by.get(kind)]
    if others := sum(by.values()) - sum(segment.count for segment in segments):
        segments.append(Segment(_OTHERS, COLOURS - 1, others))
    return tuple(segments)
