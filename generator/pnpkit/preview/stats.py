"""The page of `pnpkit stats --html`, as a tree for the preview's page to build.

The preview's policy lets no string become HTML and allows no inline style, so that page can't be served as it is.
"""

from html.parser import HTMLParser
from typing import TypedDict

from pnpkit.model.game import Game
from pnpkit.tools.stats.gather import game_stats
from pnpkit.tools.stats.page import stats_page

_UNCLOSED = ("meta", "img", "br", "hr")


class PageNode(TypedDict):
    tag: str
    attributes: dict[str, str]
    children: list["PageNode | str"]


class StatsTree(TypedDict):
    css: str
    main: PageNode


def stats_tree(game: Game) -> StatsTree:
    parser = _TreeParser()
    parser.feed(stats_page(game_stats(game)).decode())
    css = "".join(text for text in parser.first["style"]["children"] if isinstance(text, str))
    return StatsTree(css=css, main=parser.first["main"])


class _TreeParser(HTMLParser):
    """`first` has the first element with each tag."""

    def __init__(self) -> None:
        super().__init__()
        self.first: dict[str, PageNode] = {}
        self._open = [PageNode(tag="", attributes={}, children=[])]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        node = PageNode(tag=tag, attributes={name: value or "" for name, value in attrs}, children=[])
        self.first.setdefault(tag, node)
        self._open[-1]["children"].append(node)
        if tag not in _UNCLOSED:
            self._open.append(node)

    def handle_endtag(self, tag: str) -> None:
        if self._open[-1]["tag"] == tag:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        self._open[-1]["children"].append(data)
