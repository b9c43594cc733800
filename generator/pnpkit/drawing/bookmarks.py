"""The headings that a PDF reader lists beside the pages."""

from typing import NamedTuple


class Bookmark(NamedTuple):
    """`page` counts from 0. It stands under the last bookmark before it that has a lower `level`."""

    page: int
    title: str
    level: int = 0
