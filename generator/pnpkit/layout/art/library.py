"""A game's icons and images, each read once."""

from typing import TYPE_CHECKING, NamedTuple

from pnpkit.drawing import paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import ART, ICON, Flaw, Group, Item, Picture, Raster, Shared, SvgUse
from pnpkit.drawing.paths import Box
from pnpkit.layout.art import emoji_icons
from pnpkit.layout.art.derived import Derived
from pnpkit.layout.art.finding import ArtFile, Finder
from pnpkit.layout.art.rasters import LEAST_DPI, open_raster, upright
from pnpkit.problems import Problem, Where
from pnpkit.sources.files import Folder, shown
from pnpkit.units import INCH

if TYPE_CHECKING:
    from pnpkit.layout.art.svg_files import Svg

_LARGEST_ICON_MM = 24
_UNIT = Box(0, 0, 1, 1)


class _Opened(NamedTuple):
    """A `stencil` is a raster that takes the text's colour."""

    image: "Raster | Svg"
    credit: str = ""
    stencil: bool = False


class Art(Finder):
    """Draws the files that it finds."""

    def __init__(self, folder: Folder, problems: list[Problem], language: str = "") -> None:
        super().__init__(folder, problems, language)
        self.derived = Derived()
        self._opened: dict[ArtFile, _Opened] = {}
        self._shapes: dict[tuple[ArtFile, Colour], tuple[Item, ...]] = {}
        self._pixels: dict[tuple[ArtFile, Colour, int], tuple[Raster, Shared]] = {}

    def aspect(self, file: ArtFile) -> float:
        """Width over height."""
        image = self._open(file).image
        if isinstance(image, Raster):
            _, width, height = upright(image)
            return width / height
        return image.view.width / image.view.height

    def draw(self, file: ArtFile, box: Box, colour: Colour, origin: Where) -> Item:
        """The image stretched over a box. `colour` is an SVG's `currentColor`."""
        image, credit, _ = self._open(file)
        if isinstance(image, Raster):
            raster = self.raster(file, box.width, colour)
            picture = Picture(raster, paths.then(upright(raster)[0], paths.onto(_UNIT, box)), origin)
            return Group((picture,), credit=credit) if credit else picture
        items = self._vectors(file, image, colour) or self._rendered(file, image, colour, box.width)[1]
        if blurred := _blurred(image, box, origin):
            items = (*items, blurred)
        role = ICON if max(box.width, box.height) <= _LARGEST_ICON_MM else ART
        use = None if file.emoji else SvgUse(file.path, colour, box.width)
        return Group(items, paths.onto(image.view, box), paths.rectangle(image.view), role=role, credit=credit, svg=use)

    def raster(self, file: ArtFile, width_mm: float, colour: Colour) -> Raster:
        """Any image as pixels, of which an SVG gets enough for this width."""
        image, _, stencil = self._open(file)
        if not isinstance(image, Raster):
            return self._rendered(file, image, colour, width_mm)[0]
        return self.derived.tinted_raster(image, (colour, colour)) if stencil else image

    def remarks(self, file: ArtFile, box: Box, origin: Where) -> Group:
        """For an image that is drawn from its `raster`: its flaws and credit, which print nothing."""
        image, credit, _ = self._open(file)
        flaws = () if isinstance(image, Raster) else (*image.flaws, _blurred(image, box, origin))
        return Group(tuple(filter(None, flaws)), credit=credit)

    def _open(self, file: ArtFile) -> _Opened:
        if file not in self._opened:
            is_svg = file.emoji or file.path.suffix.lower() == ".svg"
            self._opened[file] = self._open_svg(file) if is_svg else self._open_raster(file)
        return self._opened[file]

    def _open_svg(self, file: ArtFile) -> _Opened:
        from pnpkit.layout.art import stencils
        from pnpkit.layout.art.svg_files import Svg, open_svg
        from pnpkit.layout.art.svg_geometry import view_box

        if file.emoji:
            root = emoji_icons.as_svg(file.emoji)
            return _Opened(Svg(file.path, root, view_box(root), (), 0))
        svg = open_svg(self._folder, file.path, self._problems)
        had_square = file.in_pack and stencils.drop_square(svg.root, svg.view)
        if file.in_pack:
            stencils.take_current_colour(svg.root)
        return _Opened(svg, self.packs.credit(file.path, had_square=had_square and svg.view.width == 512))

    def _open_raster(self, file: ArtFile) -> _Opened:
        raster = open_raster(file.path, self._folder.read(file.path), self._problems)
        credit = self.packs.credit(file.path, had_square=False)
        if file.in_pack and raster.turn == 1:
            from pnpkit.drawing.pixels import decoded
            from pnpkit.layout.art.stencils import stencil_of

            if stencil := stencil_of(decoded(raster)):
                return _Opened(
                    self.derived.made(f"{raster.digest} stencil", raster.name, lambda: stencil), credit, True
                )
        return _Opened(raster, credit)

    def _vectors(self, file: ArtFile, svg: "Svg", colour: Colour) -> tuple[Item, ...]:
        """Nothing if it is not simple."""
        from pnpkit.layout.art.vectors import NotSimple, read_shapes

        key = file, colour
        if key not in self._shapes:
            try:
                self._shapes[key] = Shared((*read_shapes(svg.root, colour), *svg.flaws))
            except NotSimple:
                self._shapes[key] = ()
        return self._shapes[key]

    def _rendered(self, file: ArtFile, svg: "Svg", colour: Colour, width_mm: float) -> tuple[Raster, Shared]:
        from pnpkit.layout.art.svg_renderer import pixels_across, rendered

        key = file, colour, pixels_across(svg, width_mm)
        if key not in self._pixels:
            raster = rendered(self._folder, svg, colour, key[2])
            self._pixels[key] = raster, Shared((Picture(raster, paths.onto(_UNIT, svg.view)), *svg.flaws))
        return self._pixels[key]


def _blurred(svg: "Svg", box: Box, origin: Where) -> Flaw | None:
    """The proofs see only the pixels that the whole SVG was drawn with, and not those of the images in it."""
    pixel_mm = svg.pixel * max(box.width / svg.view.width, box.height / svg.view.height)
    if pixel_mm <= INCH / (LEAST_DPI - 0.5):
        return None
    dpi = INCH / pixel_mm
    message = f"an image inside {shown(svg.path)} prints at {dpi:.0f} dpi, under {LEAST_DPI}, and will look blurred"
    return Flaw("resolution", origin, message, "put a larger image into the SVG, or print it smaller", "warning")
