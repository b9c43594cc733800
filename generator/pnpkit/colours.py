"""Colours, held as `#rrggbb` or `#rrggbbaa`, and how well people tell them apart."""

import re
from functools import lru_cache
from types import MappingProxyType

WHITE = "#ffffff"
BLACK = "#000000"

# Each kind of colour blindness, with the coloraide filter and method that simulate it best.
VISIONS = MappingProxyType({"protan": "machado", "deutan": "machado", "tritan": "brettel"})
# Below this ΔE 2000, two colours count as alike. The closest pair of the Okabe-Ito palette is about 11 apart.
ALIKE = 10

_HEX = re.compile(r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")


@lru_cache(maxsize=1024)
def parse(text: str) -> str:
    """Read any CSS colour."""
    written = text.strip().lower()
    if not _HEX.fullmatch(written):
        from PIL import ImageColor

        try:
            return _hex(ImageColor.getrgb(written)) if written.isalpha() else _css(written)
        except ValueError:
            raise ValueError(f"'{text}' is not a colour: write a name or a quoted code such as \"#cc3300\"") from None
    if len(written) <= 5:
        written = "#" + "".join(digit * 2 for digit in written[1:])
    return written[:7] if written[7:] == "ff" else written


def _css(text: str) -> str:
    from coloraide import Color

    return Color(text).convert("srgb").to_string(hex=True)


def _hex(values: tuple[float, ...]) -> str:
    return "#" + "".join(f"{min(255, max(0, round(value))):02x}" for value in values)


def channels(colour: str) -> tuple[float, float, float]:
    return int(colour[1:3], 16) / 255, int(colour[3:5], 16) / 255, int(colour[5:7], 16) / 255


def alpha(colour: str) -> float:
    return int(colour[7:], 16) / 255 if len(colour) > 7 else 1.0


def with_alpha(colour: str, opacity: float) -> str:
    return colour if opacity >= 1 else colour[:7] + f"{round(255 * max(0, opacity) * alpha(colour)):02x}"


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with a `share` of `other` stirred in."""
    return _hex(tuple(255 * (a + (b - a) * share) for a, b in zip(channels(colour), channels(other), strict=True)))


@lru_cache(maxsize=1024)
def luminance(colour: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@lru_cache(maxsize=1024)
def contrast(one: str, other: str) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def confusion(one: str, other: str) -> tuple[str, float] | None:
    """The kind of colour blindness under which two colours look most alike, with their ΔE, if they are too alike."""
    from coloraide import Color

    def apart(vision: str) -> float:
        first, second = (Color(colour[:7]).filter(vision, method=VISIONS[vision]).clip() for colour in (one, other))
        return first.delta_e(second, method="2000")

    distance, vision = min((apart(vision), vision) for vision in VISIONS)
    return (vision, distance) if distance < ALIKE else None
