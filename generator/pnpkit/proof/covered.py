"""Text that a later element hides."""

from collections.abc import Iterator

from pnpkit.drawing import paths
from pnpkit.drawing.items import Drawing, Flaw, Gradient, Picture, Shape, Text
from pnpkit.drawing.paths import Box
from pnpkit.problems import excerpt
from pnpkit.proof.marks import Mark

_UNIT = Box(0, 0, 1, 1)


def check(drawing: Drawing, marks: list[Mark]) -> Iterator[Flaw]:
    lines: list[tuple[float, Box, str]] = []
    for mark in marks:
        if isinstance(mark.item, Text):
            lines += [(line.y + line.height / 2, line, mark.item.text) for line in mark.boxes]
        elif lines and mark.opacity == 1 and (box := _solid_box(mark)):
            top, bottom = box.y, box.bottom
            near = [(line, text) for middle, line, text in lines if top <= middle <= bottom and box.meets(line)]
            for text in dict.fromkeys(text for line, text in near if _hides(mark, line)):
                message = f"this hides some of '{excerpt(text)}'"
                yield Flaw("covered", mark.where, message, "move it, or list it before the text", "warning")


def _solid_box(mark: Mark) -> Box | None:
    """None unless the mark is one that nothing shows through."""
    item = mark.item
    if isinstance(item, Picture) and item.raster.opaque:
        return _UNIT.moved(paths.then(item.matrix, mark.matrix))
    if isinstance(item, Shape) and item.fill:
        colours = item.fill.colours if isinstance(item.fill, Gradient) else (item.fill,)
        return item.path.box().moved(mark.matrix) if all(colour.opacity == 1 for colour in colours) else None
    return None


def _hides(mark: Mark, line: Box) -> bool:
    """Tried along the middle of a line, about once a letter, and clear of its ends."""
    item, steps = mark.item, max(2, round(line.width / max(line.height, 0.5)))
    back = paths.inverse(paths.then(item.matrix, mark.matrix) if isinstance(item, Picture) else mark.matrix)
    for step in range(steps):
        x, y = line.x + line.width * (step + 0.5) / steps, line.y + line.height / 2
        point = paths.apply(back, x, y)
        inside = item.path.holds(*point, even_odd=item.even_odd) if isinstance(item, Shape) else _UNIT.holds(*point)
        if inside and (mark.clip is None or mark.clip.holds(x, y)):
            return True
    return False
