"""Cards that differ only in colours that colour-blind players can't tell apart."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from pnpkit.drawing import colours
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.fingerprints import fingerprint
from pnpkit.drawing.items import Drawing, Gradient, Group, Item, Shape, Text
from pnpkit.problems import Problem, Where, warning

_MOST_COMPARED = 16


def twins(faces: Iterable[tuple[str, Where, Drawing]], side: str) -> Iterator[Problem]:
    """`faces` gives each card's `deck/id`, its place and that side. Only cards with the same words can be twins."""
    by_words: dict[str, list[tuple[str, Where, Drawing]]] = {}
    for face in faces:
        by_words.setdefault("\n".join(_words(face[2].items)), []).append(face)
    for same_words in by_words.values():
        by_outline: dict[str, dict[tuple[Colour, ...], tuple[str, Where]]] = {}
        for card, where, drawing in same_words if len(same_words) > 1 else ():
            inks: list[Colour] = []
            outline = fingerprint(drawing._replace(items=_colourless(drawing.items, inks)))
            by_outline.setdefault(f"{outline} {len(inks)}", {}).setdefault(tuple(inks), (card, where))
        for looks in by_outline.values():
            for one, other in combinations(list(looks)[:_MOST_COMPARED], 2):
                yield from _compared(one, other, looks[one][0], *looks[other], side)


def _compared(
    one: Sequence[Colour], other: Sequence[Colour], first: str, second: str, where: Where, side: str
) -> Iterator[Problem]:
    pairs = list(dict.fromkeys((a, b) for a, b in zip(one, other, strict=True) if a != b))
    found = [colours.confusion(*pair) for pair in pairs[:_MOST_COMPARED]]
    if found[0] and all(found):
        alike = f"{' and '.join(map(str, pairs[0]))} look alike with {found[0][0]} colour blindness"
        message = f"the {side}s of {first} and {second} differ only in colour, and {alike}"
        yield warning("colour-vision", where, message, "add a pattern, icon or word, or change a colour", card=second)


def _words(items: Iterable[Item]) -> list[str]:
    found = []
    for item in items:
        if isinstance(item, Group):
            found += _words(item.items)
        elif isinstance(item, Text):
            found.append(item.text)
    return found


def _colourless(items: Iterable[Item], inks: list[Colour]) -> tuple[Item, ...]:
    def one(item: Item) -> Item:
        if isinstance(item, Group):
            return item._replace(items=_colourless(item.items, inks))
        if isinstance(item, Text):
            inks.append(item.colour)
            return item._replace(runs=tuple(run._replace(colour=colours.BLACK) for run in item.runs))
        if isinstance(item, Shape):
            fills = item.fill.colours if isinstance(item.fill, Gradient) else (item.fill,)
            inks.extend(filter(None, (*fills, item.stroke)))
            return item._replace(fill=item.fill and colours.BLACK, stroke=item.stroke and colours.BLACK)
        return item

    return tuple(map(one, items))
