"""Colours, and how well people tell them apart."""

import re
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

# Each kind of colour blindness, with the coloraide filter and method that simulate it best.
VISIONS = MappingProxyType({"protan": "machado", "deutan": "machado", "tritan": "brettel"})
# Whom each kind affects, in a designer's words.
PLAYERS = MappingProxyType({"protan": "red-blind", "deutan": "green-blind", "tritan": "blue-blind"})
# Below this ΔE 2000, two colours count as alike. The closest pair of the Okabe-Ito palette is about 11 apart.
ALIKE = 10

_HEX = re.compile(r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")


class Colour(NamedTuple):
    """sRGB, with each channel from 0 to 255. As text it is `#rrggbb`, or `#rrggbbaa` if it is see-through."""

    red: int
    green: int
    blue: int
    alpha: int = 255

    def __str__(self) -> str:
        return "#" + bytes(self[:3] if self.alpha == 255 else self).hex()

    @property
    def channels(self) -> tuple[float, float, float]:
        return self.red / 255, self.green / 255, self.blue / 255

    @property
    def opacity(self) -> float:
        return self.alpha / 255

    @property
    def solid(self) -> "Colour":
        return Colour(self.red, self.green, self.blue)

    def faded(self, opacity: float) -> "Colour":
        if opacity >= 1:
            return self
        return self._replace(alpha=round(255 * max(0, opacity) * self.opacity))

    def mixed(self, other: "Colour", share: float) -> "Colour":
        """The solid colour that comes of stirring in a `share` of `other`."""
        pairs = zip(self.channels, other.channels, strict=True)
        return Colour(*(min(255, max(0, round(255 * (ours + (theirs - ours) * share)))) for ours, theirs in pairs))

    def over(self, ground: "Colour") -> "Colour":
        """What is seen when this colour lies on another."""
        if self.alpha == 255 or not ground.alpha:
            return self
        if not self.alpha:
            return ground
        opacity = self.opacity + ground.opacity * (1 - self.opacity)
        return ground.mixed(self, self.opacity / opacity).faded(opacity)


WHITE = Colour(255, 255, 255)
BLACK = Colour(0, 0, 0)
CLEAR = Colour(0, 0, 0, 0)


@lru_cache(maxsize=1024)
def parse(text: str) -> Colour:
    """Read any CSS colour. Raises ValueError."""
    written = text.strip().lower()
    if written == "transparent":
        return CLEAR
    try:
        if written.isalpha():
            from PIL import ImageColor

            return Colour(*ImageColor.getrgb(written))
        if not _HEX.fullmatch(written):
            from coloraide import Color

            written = Color(written).convert("srgb").to_string(hex=True)
    except ValueError:
        raise ValueError(f"'{text}' is not a colour: write a name or a quoted code such as \"#cc3300\"") from None
    digits = written[1:]
    if len(digits) <= 4:
        digits = "".join(digit * 2 for digit in digits)
    return Colour(*bytes.fromhex(digits))


@lru_cache(maxsize=1024)
def luminance(colour: Colour) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.channels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@lru_cache(maxsize=1024)
def contrast(one: Colour, other: Colour) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(maxsize=1024)
def confusion(one: Colour, other: Colour) -> tuple[str, float] | None:
    """The kind of colour blindness under which two colours look most alike, with their ΔE, if they are too alike."""
    from coloraide import Color

    def apart(vision: str) -> float:
        first, second = (
            Color("srgb", colour.channels).filter(vision, method=VISIONS[vision]).clip() for colour in (one, other)
        )
        return first.delta_e(second, method="2000")

    distance, vision = min((apart(vision), vision) for vision in VISIONS)
    return (vision, distance) if distance < ALIKE else None
