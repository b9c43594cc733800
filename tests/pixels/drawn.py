"""What a print should look like, written by hand as SVG in mm, and a way to compare pictures."""

import math
from functools import cache
from importlib.resources import files
from io import BytesIO

import resvg_py
import uharfbuzz as hb
from fontTools.pens.svgPathPen import SVGPathPen
from PIL import Image, ImageChops

PER_MM = 10
INK = "navy"
FIRA = files("fontpkg_fira_sans") / "files/FiraSans-Regular.ttf"

_LEVELS = 8
_STRAY_PIXELS = 4


def tag(name, *children, **attributes):
    written = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{written}>{''.join(children)}</{name}>"


def svg_file(content, view, **more):
    return tag("svg", content, xmlns="http://www.w3.org/2000/svg", viewBox=view, **more)


def box(x, y, width, height, fill="red", **more):
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def disc(x, y, radius, fill="red", **more):
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def polygon(*points, fill="red", **more):
    return tag("polygon", points=" ".join(f"{x},{y}" for x, y in points), fill=fill, **more)


def line(path, colour, width, **more):
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=width, **more)


def clipped(outline, *content):
    name = f"clip{outline.encode().hex()}"
    return tag("clipPath", outline, id=name) + tag("g", *content, clip_path=f"url(#{name})")


def gradient(*colours, **place):
    """Defines `url(#g)`, with even stops. It is radial if `place` has `r`."""
    stops = (tag("stop", offset=index / (len(colours) - 1), stop_color=colour) for index, colour in enumerate(colours))
    return tag(
        "radialGradient" if "r" in place else "linearGradient", *stops, id="g", gradientUnits="userSpaceOnUse", **place
    )


def star(x, y, width, height, radii, **more):
    """Corners at even angles from the top, at these radii, stretched to fill the box."""
    angles = [math.tau * index / len(radii) for index in range(len(radii))]
    across = _spread([radius * math.sin(angle) for radius, angle in zip(radii, angles, strict=True)], x, width)
    down = _spread([-radius * math.cos(angle) for radius, angle in zip(radii, angles, strict=True)], y, height)
    return polygon(*zip(across, down, strict=True), **more)


def _spread(values, start, length):
    return [start + length * (value - min(values)) / (max(values) - min(values)) for value in values]


@cache
def _font(file, weight=400):
    font = hb.Font(hb.Face(file.read_bytes()))
    font.set_variations({"wght": weight})
    return font


def shaped(text, font=FIRA, weight=400):
    """HarfBuzz's glyphs and positions for text in one script."""
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    hb.shape(_font(font, weight), buffer, {"lnum": True})
    return list(zip(buffer.glyph_infos, buffer.glyph_positions, strict=True))


def width_of(text, size, font=FIRA, weight=400):
    return size * sum(place.x_advance for _, place in shaped(text, font, weight)) / _font(font).face.upem


def cap_height(font=FIRA):
    return _font(font).get_metric_position(hb.OTMetricsTag.CAP_HEIGHT) / _font(font).face.upem


def words(text, x, top, size=5, *, font=FIRA, weight=400, leading=1.2, anchor=0, spacing=0, fill=INK, **more):
    """One line, with its capitals in the middle of its height. `anchor` is the share of it that lies left of `x`.

    `main_font` is the font whose capitals those are, where `font` only stands in for it.
    """
    baseline = top + size * (leading + cap_height(more.pop("main_font", font))) / 2
    scale = size / _font(font).face.upem
    x -= anchor * width_of(text, size, font, weight)
    glyphs = []
    for info, place in shaped(text, font, weight):
        _font(font, weight).draw_glyph_with_pen(info.codepoint, pen := SVGPathPen(None))
        corner = f"{x + place.x_offset * scale} {baseline - place.y_offset * scale}"
        glyphs.append(tag("path", d=pen.getCommands(), transform=f"translate({corner}) scale({scale} {-scale})"))
        x += place.x_advance * scale + spacing * size
    return tag("g", *glyphs, fill=fill, **more)


def rendered(svg):
    """An SVG file's text as pixels on white."""
    data = resvg_py.svg_to_bytes(svg, dpi=PER_MM * 25.4, background="white", skip_system_fonts=True)
    return Image.open(BytesIO(bytes(data))).convert("RGB")


def painted(content, width, height):
    return rendered(svg_file(content, f"0 0 {width} {height}", width=f"{width}mm", height=f"{height}mm"))


def difference(first, second):
    """The box in mm round what either picture has and the other lacks, or None. An edge may be one pixel out."""
    assert first.size == second.size
    if ImageChops.difference(first, second).getbbox() is None:
        return None
    wrong = ImageChops.lighter(_unexplained(first, second), _unexplained(second, first))
    red, green, blue = wrong.split()
    mask = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: 255 * (level > _LEVELS))
    # The outermost pixels may hold a little of the next card.
    mask = mask.crop((1, 1, mask.width - 1, mask.height - 1))
    if mask.histogram()[255] <= _STRAY_PIXELS:
        return None
    return tuple((side + 1) / PER_MM for side in mask.getbbox())


def _unexplained(picture, other):
    """How far each pixel lies outside the range of the other picture's nine nearest."""
    darkest, lightest = _nearby(other, ImageChops.darker), _nearby(other, ImageChops.lighter)
    outside = ImageChops.lighter(ImageChops.subtract(darkest, picture), ImageChops.subtract(picture, lightest))
    # Renderers smooth thin lines differently, so more is allowed where the contrast is high.
    return ImageChops.subtract(outside, ImageChops.subtract(lightest, darkest, scale=1.5))


def _nearby(picture, choose):
    for across, down in ((1, 0), (0, 1)):
        before, after = picture.copy(), picture.copy()
        before.paste(picture, (-across, -down))
        after.paste(picture, (across, down))
        picture = choose(picture, choose(before, after))
    return picture


def assert_same(pictures, folder):
    """`pictures` maps names to pictures, the expected one first. A failure leaves them in the folder, to look at."""
    (_, expected), *others = pictures.items()
    faults = {name: place for name, picture in others if (place := difference(expected, picture))}
    if faults:
        folder.mkdir(exist_ok=True)
        for name, picture in pictures.items():
            picture.save(folder / f"{name}.png")
    assert not faults, f"these differ from what is expected, within left, top, right, bottom: {faults}; see {folder}"
