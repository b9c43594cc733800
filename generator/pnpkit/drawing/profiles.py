"""Convert an image's pixels from its own colour space to sRGB, which is what every writer declares."""

from collections.abc import Callable
from contextlib import closing
from functools import lru_cache, partial
from io import BytesIO
from itertools import product

from PIL import Image, ImageChops, ImageFilter

# From L, RGB or CMYK pixels to sRGB ones.
Conversion = Callable[[Image.Image], Image.Image]

# The many profiles that call themselves sRGB differ by up to this many levels of 255.
_SAME_COLOUR = 3
_PROFILE_MODES = {"RGB": "RGB", "GRAY": "L", "CMYK": "CMYK"}
_SRGB_GAMMA = 1 / 2.2
# The x and y of white, red, green and blue, in the order of PNG's cHRM chunk.
_SRGB_CORNERS = (0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06)
_TABLE_SIDE = 33


def conversion_of(image: Image.Image) -> Conversion | None:
    """None if the pixels are sRGB already, or nothing says that they aren't."""
    if has_usable_profile(image):
        return _from_profile(image.info["icc_profile"])
    if image.mode == "CMYK":
        return _from_press
    if image.format == "PNG" and "srgb" not in image.info and 0.05 < image.info.get("gamma", 0) < 20:
        return _from_gamma(image.info["gamma"], image.info.get("chromaticity", _SRGB_CORNERS))
    return None


def has_usable_profile(image: Image.Image) -> bool:
    """Like a browser, this passes over a profile that is damaged, or is for another kind of pixel."""
    profile = image.info.get("icc_profile")
    if not profile:
        return False
    if image.mode == "CMYK":
        return _mode_of(profile) == "CMYK"
    return _mode_of(profile) in (("L", "RGB") if Image.getmodebase(image.mode) == "L" else ("RGB",))


@lru_cache(maxsize=16)
def _mode_of(profile: bytes) -> str | None:
    """The kind of pixel that a profile describes, or None if it can't be used."""
    from PIL import ImageCms

    mode = _PROFILE_MODES.get(profile[16:20].decode("latin-1").strip())
    try:
        if mode:
            _transform(profile, mode)
    except (OSError, ImageCms.PyCMSError):
        return None
    return mode


@lru_cache(maxsize=16)
def _transform(profile: bytes, mode: str) -> Conversion:
    from PIL import ImageCms

    transform = ImageCms.buildTransform(
        ImageCms.ImageCmsProfile(BytesIO(profile)),
        ImageCms.createProfile("sRGB"),
        mode,
        "RGB",
        ImageCms.Intent.PERCEPTUAL,
    )
    return lambda image: transform.apply(image.convert(mode))


@lru_cache(maxsize=16)
def _from_profile(profile: bytes) -> Conversion | None:
    mode = _mode_of(profile) or "RGB"
    convert = _transform(profile, mode)
    return convert if mode == "CMYK" or _changes_colours(convert, mode) else None


def _changes_colours(convert: Conversion, mode: str) -> bool:
    """The samples keep clear of the gamut's edge, where rounding in any profile moves a dark channel a long way."""
    samples = [*product(range(48, 209, 40), repeat=3), *((level,) * 3 for level in range(0, 256, 5))]
    before = Image.frombytes("RGB", (len(samples), 1), b"".join(map(bytes, samples))).convert(mode)
    return max(ImageChops.difference(before.convert("RGB"), convert(before)).tobytes()) > _SAME_COLOUR


def _from_press(image: Image.Image) -> Image.Image:
    """CMYK that names no press, as PDF viewers show it. PDFium holds their table of colours, and takes only JPEG."""
    import pypdfium2

    image.save(packed := BytesIO(), "JPEG", quality=100)
    packed.seek(0)
    with closing(pypdfium2.PdfDocument.new()) as document, closing(pypdfium2.PdfImage.new(document)) as picture:
        picture.load_jpeg(packed, inline=True)
        converted: Image.Image = picture.get_bitmap().to_pil().convert("RGB")
    return converted


@lru_cache(maxsize=16)
def _from_gamma(gamma: float, corners: tuple[float, ...]) -> Conversion | None:
    """For a PNG's gAMA and cHRM chunks. Programs write a gamma of 2.2 when they mean sRGB."""
    curve = list(range(256))
    if abs(gamma / _SRGB_GAMMA - 1) > 0.02:
        curve = [round(255 * _encoded((level / 255) ** (1 / gamma))) for level in range(256)]
    table = _primaries_table(corners)
    return partial(_through, curve, table) if table or curve != list(range(256)) else None


def _through(curve: list[int], table: ImageFilter.Color3DLUT | None, image: Image.Image) -> Image.Image:
    image = image.convert("RGB").point(curve * 3)
    return image.filter(table) if table else image


def _primaries_table(corners: tuple[float, ...]) -> ImageFilter.Color3DLUT | None:
    if len(corners) != len(_SRGB_CORNERS) or min(corners[1::2]) <= 0:
        return None
    if all(abs(ours - usual) < 0.005 for ours, usual in zip(corners, _SRGB_CORNERS, strict=True)):
        return None
    from coloraide import Color, algebra

    white, *primaries = ([x / y, 1, (1 - x - y) / y] for x, y in zip(corners[::2], corners[1::2], strict=True))
    if abs(algebra.det(primaries)) < 1e-6:
        return None
    columns = []
    for strength, primary in zip(algebra.solve(algebra.transpose(primaries), white), primaries, strict=True):
        light = [strength * part for part in primary]
        adapted = Color.chromatic_adaptation((corners[0], corners[1]), (_SRGB_CORNERS[0], _SRGB_CORNERS[1]), light)
        columns.append(Color("xyz-d65", adapted).convert("srgb-linear").coords())

    def converted(*channels: float) -> tuple[float, ...]:
        red, green, blue = map(_linear, channels)
        return tuple(_encoded(r * red + g * green + b * blue) for r, g, b in zip(*columns, strict=True))

    return ImageFilter.Color3DLUT.generate(_TABLE_SIDE, converted)


def _linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else float(((channel + 0.055) / 1.055) ** 2.4)


def _encoded(light: float) -> float:
    return 12.92 * light if light <= 0.0031308 else float(1.055 * light ** (1 / 2.4) - 0.055)
