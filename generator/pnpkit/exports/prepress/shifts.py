"""Report the colours that a press can't reach."""

from collections.abc import Iterable, Iterator
from functools import cache

from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Drawing, Gradient, Picture, Raster, Shape, Text, leaves
from pnpkit.drawing.marks import marks_of
from pnpkit.exports.prepress.blacks import main_colours
from pnpkit.exports.prepress.conditions import PressCondition
from pnpkit.problems import Problem, Where, warning

# In ΔE 2000. Most bright colours lose 2 to 5 in print, which people expect.
_BADLY = 8
_LEAST_SHARE_OF_PICTURE = 0.15
_HINT = "choose a colour nearer to that, or ask the printer for a proof"


def colour_shifts(pages: Iterable[Drawing], condition: PressCondition, where: Where) -> Iterator[Problem]:
    """One problem for each colour or picture, at its first use. `where` is for those that have no place."""

    @cache
    def printed_if_far(colour: Colour) -> Colour | None:
        printed = condition.seen(condition.inks(colour))
        return printed if _apart(colour, printed) >= _BADLY else None

    colours: dict[Colour, Where] = {}
    pictures: dict[str, tuple[Raster, Where]] = {}
    for page in pages:
        for mark in marks_of(page.items).all:
            place = mark.where if mark.where.file else where
            for item, _ in leaves([mark.item]):
                if isinstance(item, Picture):
                    pictures.setdefault(item.raster.digest, (item.raster, place))
                elif isinstance(item, Shape | Text) and mark.setting.opacity > 0.5:
                    for colour in _colours_of(item):
                        colours.setdefault(colour, place)
    for colour, place in colours.items():
        if printed := printed_if_far(colour):
            message = f"the colour {colour} is beyond the press's inks, and will print more like {printed}"
            yield warning("colour-shift", place, message, _HINT)
    for raster, place in pictures.values():
        lost = {colour: share for colour, share in main_colours(raster).items() if printed_if_far(colour)}
        if sum(lost.values()) >= _LEAST_SHARE_OF_PICTURE:
            worst = max(lost, key=lost.__getitem__)
            message = f"about {sum(lost.values()):.0%} of '{raster.name}' is beyond the press's inks"
            yield warning("colour-shift", place, f"{message}: {worst} will print like {printed_if_far(worst)}", _HINT)


def _colours_of(item: Shape | Text) -> list[Colour]:
    if isinstance(item, Text):
        used = [run.colour for run in item.runs]
    else:
        fills = item.fill.colours if isinstance(item.fill, Gradient) else (item.fill,)
        used = [colour for colour in (*fills, item.stroke) if colour]
    return [colour.solid for colour in used if colour.alpha > 127]


def _apart(first: Colour, second: Colour) -> float:
    from coloraide import Color

    return Color("srgb", first.channels).delta_e(Color("srgb", second.channels), method="2000")
