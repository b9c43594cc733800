"""A game's icons and images, each read once."""

from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pnpkit import installed
from pnpkit.drawing import paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import ART, ICON, Flaw, Group, Item, Picture, Raster, Shared
from pnpkit.drawing.paths import Box
from pnpkit.layout.art.rasters import LEAST_DPI, open_raster, upright
from pnpkit.problems import Problem, Where, refusal, suggest, warning
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.values import where_of
from pnpkit.units import INCH

if TYPE_CHECKING:
    from pnpkit.layout.art.svg_files import Svg

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")

_FOLDERS = ("art", "icons", "images")
_LARGEST_ICON_MM = 24
_NEAR_MISS = 0.8


def is_image(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


class Art:
    def __init__(self, folder: Folder, problems: list[Problem]) -> None:
        self._folder, self._problems = folder, problems
        self._icons: dict[str, Path | None] = {}
        self._opened: dict[Path, Raster | Svg] = {}
        self._drawn: dict[tuple[Path, Colour, int], tuple[Item, ...]] = {}

    def look_for_icon(self, name: str) -> Path | None:
        if name not in self._icons:
            own = (f"{folder}/{name}{suffix}" for folder in _FOLDERS for suffix in SUFFIXES)
            found = (self._folder.look(file, where=where_of(name)) for file in own)
            built_in = (path for path in (installed.SHARED / "icons").glob("*.svg") if path.stem == name)
            self._icons[name] = next(filter(None, found), None) or next(built_in, None)
        return self._icons[name]

    def is_icon(self, name: str) -> bool:
        """For a `:name:` in text. One that is nearly an icon's gets a warning."""
        if self.look_for_icon(name):
            return True
        if close := get_close_matches(name.lower(), self._icon_names, 1, _NEAR_MISS):
            message, hint = f"there is no icon '{name}', so it prints as typed", f"did you mean :{close[0]}:?"
            self._problems.append(warning("missing-file", where_of(name), message, rf"{hint} If not, write \:{name}:"))
        return False

    @cached_property
    def _icon_names(self) -> list[str]:
        own = (file for folder in _FOLDERS for file in self._folder.listing(folder, *SUFFIXES))
        return sorted({file.stem for file in (*own, *(installed.SHARED / "icons").glob("*.svg"))})

    def icon(self, name: str, where: Where) -> Path:
        if is_image(name):
            return self.image(name)
        if path := self.look_for_icon(name):
            return path
        hint = f"add art/{name}.svg, or {suggest(name, self._icon_names)}"
        raise refusal("missing-file", where_of(name, where), f"there is no icon '{name}'", hint)

    def look_for_image(self, name: str) -> Path | None:
        """In the game's folder, or else in its art/, icons/ or images/."""
        found = (self._folder.look(f"{folder}/{name}", where=where_of(name)) for folder in _FOLDERS)
        return self._folder.look(name) or next(filter(None, found), None)

    def image(self, name: str) -> Path:
        return self.look_for_image(name) or self._folder.find(name)

    def aspect(self, path: Path) -> float:
        """Width over height."""
        opened = self._open(path)
        if isinstance(opened, Raster):
            _, width, height = upright(opened)
            return width / height
        return opened.view.width / opened.view.height

    def draw(self, path: Path, box: Box, colour: Colour, origin: Where) -> Item:
        """The image stretched over a box. `colour` is an SVG's `currentColor`."""
        opened = self._open(path)
        if isinstance(opened, Raster):
            return Picture(opened, paths.then(upright(opened)[0], paths.onto(Box(0, 0, 1, 1), box)), origin)
        items = self._vectors(opened, colour) or self._rendered(opened, colour, box.width)
        if blurred := _blurred(opened, box, origin):
            items = (*items, blurred)
        role = ICON if max(box.width, box.height) <= _LARGEST_ICON_MM else ART
        return Group(items, paths.onto(opened.view, box), paths.rectangle(opened.view), role=role)

    def _open(self, path: Path) -> "Raster | Svg":
        if path not in self._opened:
            if path.suffix.lower() == ".svg":
                from pnpkit.layout.art.svg_files import open_svg

                self._opened[path] = open_svg(self._folder, path, self._problems)
            else:
                self._opened[path] = open_raster(path, self._folder.read(path), self._problems)
        return self._opened[path]

    def _vectors(self, svg: "Svg", colour: Colour) -> tuple[Item, ...]:
        """Nothing if it is not simple."""
        from pnpkit.layout.art.vectors import NotSimple, read_shapes

        key = svg.path, colour, 0
        if key not in self._drawn:
            try:
                self._drawn[key] = Shared((*read_shapes(svg.root, colour), *svg.flaws))
            except NotSimple:
                self._drawn[key] = ()
        return self._drawn[key]

    def _rendered(self, svg: "Svg", colour: Colour, width_mm: float) -> tuple[Item, ...]:
        from pnpkit.layout.art.svg_renderer import pixels_across, rendered

        key = svg.path, colour, pixels_across(svg, width_mm)
        if key not in self._drawn:
            picture = Picture(rendered(self._folder, svg, colour, key[2]), paths.onto(Box(0, 0, 1, 1), svg.view))
            self._drawn[key] = Shared((picture, *svg.flaws))
        return self._drawn[key]


def _blurred(svg: "Svg", box: Box, origin: Where) -> Flaw | None:
    """The proofs see only the pixels that the whole SVG was drawn with, and not those of the images in it."""
    pixel_mm = svg.pixel * max(box.width / svg.view.width, box.height / svg.view.height)
    if not pixel_mm or round(dpi := INCH / pixel_mm) >= LEAST_DPI:
        return None
    message = f"an image inside {shown(svg.path)} prints at {dpi:.0f} dpi, under {LEAST_DPI}, and will look blurred"
    return Flaw("resolution", origin, message, "put a larger image into the SVG, or print it smaller", "warning")
