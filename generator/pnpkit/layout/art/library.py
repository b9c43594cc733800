"""A game's icons and images, each read once."""

from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any

from pnpkit import installed
from pnpkit.drawing import paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import ART, ICON, Flaw, Group, Item, Picture, Raster, shared
from pnpkit.drawing.paths import Box
from pnpkit.problems import Problem, Where, refusal, suggest, warning
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.values import where_of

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
        self._opened: dict[Path, Any] = {}
        self._drawn: dict[tuple[Path, Colour, int], Group | None] = {}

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
        from pnpkit.layout.art.rasters import upright

        opened = self._open(path)
        if isinstance(opened, Raster):
            _, width, height = upright(opened)
            return width / height
        view = self._view(path)
        return view.width / view.height

    def draw(self, path: Path, box: Box, colour: Colour, origin: Where) -> Item:
        """The image stretched over a box. `colour` is an SVG's `currentColor`."""
        from pnpkit.layout.art.rasters import upright

        opened = self._open(path)
        if isinstance(opened, Raster):
            return Picture(opened, paths.then(upright(opened)[0], paths.onto(Box(0, 0, 1, 1), box)), origin)
        group = self._vectors(path, colour) or self._rendered(path, colour, box.width)
        role = ICON if max(box.width, box.height) <= _LARGEST_ICON_MM else ART
        view = self._view(path)
        return Group(group.items, paths.onto(view, box), paths.rectangle(view), role=role)

    def _open(self, path: Path) -> Any:
        if path not in self._opened:
            if path.suffix.lower() == ".svg":
                from pnpkit.layout.art.svg_files import open_svg

                self._opened[path] = open_svg(self._folder, path)
            else:
                from pnpkit.layout.art.rasters import open_raster

                self._opened[path] = open_raster(path, self._folder.read(path))
        return self._opened[path]

    def _view(self, path: Path) -> Box:
        from pnpkit.layout.art.vectors import view_box

        return view_box(self._open(path))

    def _vectors(self, path: Path, colour: Colour) -> Group | None:
        from pnpkit.layout.art.vectors import NotSimple, read_shapes

        key = path, colour, 0
        if key not in self._drawn:
            try:
                self._drawn[key] = shared(Group(read_shapes(self._open(path), colour)))
            except NotSimple:
                self._drawn[key] = None
        return self._drawn[key]

    def _rendered(self, path: Path, colour: Colour, width_mm: float) -> Group:
        from pnpkit.layout.art import svg_files

        root = self._open(path)
        key = path, colour, svg_files.pixels_across(root, width_mm)
        if not (group := self._drawn.get(key)):
            raster = svg_files.rendered(self._folder, path, root, colour, key[2])
            items: list[Item] = [Picture(raster, paths.onto(Box(0, 0, 1, 1), self._view(path)))]
            if svg_files.has_text(root):
                message = "text inside an SVG is not checked or translated, and may print in another font"
                items.append(Flaw("svg-text", Where(shown(path)), message, "convert the text to paths", "warning"))
            group = self._drawn[key] = shared(Group(tuple(items)))
        return group
