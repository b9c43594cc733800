"""What the print-on-demand shops sell, as far as pnpkit knows."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnpkit.units import INCH, Size

DPI = 300
_SAME_SIZE_MM = 1


class Product(NamedTuple):
    """`trim` stands the way that the shop wants its image."""

    name: str
    trim: Size
    shape: str = "rectangle"

    def turned_like(self, size: Size) -> Size:
        if self.shape == "hex":
            # A hexagon stands on a corner only in a box that is taller than it is wide.
            return self.trim.turned() if size.height > size.width else self.trim
        short, long = sorted(self.trim)
        return Size(long, short) if size.width > size.height else Size(short, long)

    def distance(self, size: Size) -> float:
        return math.dist(self.turned_like(size), size)

    def fits(self, size: Size, shape: str = "rectangle") -> bool:
        return shape == self.shape and self.distance(size) <= max(_SAME_SIZE_MM, max(size) / 100 - 1)

    def holds(self, size: Size) -> bool:
        width, height = self.turned_like(size)
        return self.fits(size) or (size.width <= width and size.height <= height)

    def described(self, size: Size) -> str:
        return f"{self.name}, {self.turned_like(size)}"


def nearest(products: Sequence[Product], size: Size, shape: str = "rectangle") -> Product:
    """Of the same shape, if there is one."""
    alike = [product for product in products if product.shape == shape]
    others = [product for product in products if product.shape == "rectangle"]
    return min(alike or others, key=lambda product: product.distance(size))


def _in_pixels(bleed: float, rows: Iterable[tuple[str, int, int]], shape: str = "rectangle") -> tuple[Product, ...]:
    """The shops state the size of the image, with its bleed."""
    return tuple(
        Product(name, Size(*((side - 2 * bleed) / DPI * INCH for side in sides)), shape) for name, *sides in rows
    )


CRAFTER_BLEED = 37.5
MPC_BLEED = 36


def _crafter(*rows: tuple[str, int, int], shape: str = "rectangle") -> tuple[Product, ...]:
    return _in_pixels(CRAFTER_BLEED, rows, shape)


CRAFTER_CARDS = (
    *_crafter(("poker", 825, 1125), ("bridge", 750, 1125), ("mini", 600, 825), ("tarot", 900, 1500)),
    *_crafter(("small-square", 825, 825), ("Euro square", 900, 900), ("square", 1125, 1125)),
    *_crafter(("jumbo", 1125, 1725), ("micro", 450, 600), ("domino", 600, 1125), ("business", 675, 1125)),
    *_crafter(("circle", 1125, 1125), shape="round"),
    *_crafter(("hex", 1200, 1050), shape="hex"),
)
CRAFTER_CHITS = (
    *_crafter(("small square chit", 225, 225), ("medium square chit", 300, 300), ("large square chit", 375, 375)),
    *_crafter(("mini square tile", 450, 450), ("small square tile", 675, 675), ("medium square tile", 825, 825)),
    *_crafter(("large square tile", 1125, 1125), ("domino chit", 375, 675), ("domino tile", 675, 1275)),
    *_crafter(("small circle chit", 225, 225), ("medium circle chit", 300, 300), shape="round"),
    *_crafter(("large circle chit", 375, 375), ("mini circle tile", 450, 450), shape="round"),
    *_crafter(("small hex tile", 675, 600), ("large hex tile", 1200, 1050), shape="hex"),
)
CRAFTER_BOARDS = (
    *_crafter(("bi-fold board", 2775, 5475), ("quad-fold board", 5475, 5475), ("large quad-fold board", 6075, 6075)),
    *_crafter(("six-fold board", 8175, 5475), ("medium six-fold board", 4875, 4875), ("accordion board", 2475, 4875)),
    *_crafter(("small square board", 1275, 1275), ("square board", 2475, 2475), ("large square board", 3075, 3075)),
    *_crafter(("quarter board", 1575, 1575), ("half board", 1575, 3075), ("domino board", 1275, 2475)),
    *_crafter(("big mat", 3075, 4875), ("quad-fold mat", 3375, 5175)),
)
CRAFTER_BOOKLETS = (
    *_crafter(("small booklet", 825, 1125), ("tarot booklet", 900, 1500), ("medium booklet", 1125, 1575)),
    *_crafter(("tall booklet", 1425, 2475), ("large booklet", 1575, 2475), ("jumbo booklet", 2475, 3075)),
)
MPC_CARDS = (
    *_in_pixels(MPC_BLEED, [("poker", 822, 1122), ("bridge", 747, 1122), ("mini", 597, 822)]),
    *_in_pixels(MPC_BLEED, [("mini-us", 555, 816), ("tarot", 897, 1497), ("small-square", 822, 822)]),
)
DRIVETHRU_CARDS = (
    Product("US poker", Size(2.5 * INCH, 3.5 * INCH)),
    Product("Euro poker", Size(63, 88)),
    Product("bridge", Size(2.25 * INCH, 3.5 * INCH)),
    Product("tarot", Size(2.75 * INCH, 4.75 * INCH)),
    Product("mini", Size(1.625 * INCH, 2.5 * INCH)),
)
