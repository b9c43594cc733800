"""Pages, and the headings that a PDF reader lists beside them."""

from collections.abc import Sequence
from typing import NamedTuple

from pnpkit.drawing.items import Drawing


class Bookmark(NamedTuple):
    """`page` counts from 0. It stands under the last bookmark before it that has a lower `level`."""

    page: int
    title: str
    level: int = 0


class Document(NamedTuple):
    pages: Sequence[Drawing] = ()
    bookmarks: tuple[Bookmark, ...] = ()
