"""A Markdown file as a tree: each heading holds what follows it, and each item of a list what is indented below it."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.front_matter import front_matter_plugin
from msgspec import Struct, field

from pnpkit.problems import Where, warning
from pnpkit.sources.markdown.dialects import plain_markdown
from pnpkit.sources.tables.grid import CellBudget, Grid, tidy

_LINK = re.compile(r"(?<!!)\[([^\[\]]{1,200})\]\([^()\s]{0,500}\)")
_LINK_WITHIN = re.compile(r"\[[^\[\]]{1,200}\]\(#[^()]{0,200}\)")
_BAR = re.compile(r"(?<!\\)\|")
_CODE = re.compile(r"`([^`\n]{1,200})`")
_ESCAPE = re.compile(r"\\([_#\[\]().!+|>-])")
_ONLY_SPACE = re.compile(r"(?i)(?:\s|\\|-{2,}|&nbsp;|</?(?:br|hr|div|p|center|details)\b[^<>]{0,200}>)*+")
_LAST_BREAK = re.compile(r"(?i)<br ?/?> ?$")
_BOLD_LINE = re.compile(r"\*\*[^*]{1,200}\*\*:?|__[^_]{1,200}__:?")
# A line in bold serves as a heading, below any real one.
_BOLD_LEVEL = 7
_LONGEST_LEAD = 60


class OutlineNode(Struct, eq=False):
    """`kind` is `heading`, `item`, `line`, `quote` or `table`. `level` is a heading's, or an item's depth."""

    kind: str
    text: str
    where: Where
    level: int = 0
    children: "list[OutlineNode]" = field(default_factory=list)
    grid: Grid | None = None

    def walk(self) -> "Iterator[OutlineNode]":
        """All that is below it, in the file's order."""
        for child in self.children:
            yield child
            yield from child.walk()


def outline_of(text: str, file: str) -> OutlineNode:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code"])
    if not re.search(r"(?m)^===", text):
        parser.disable("lheading")  # Here, dashes under a line only part one card from the next.
    text = plain_markdown(text)
    budget = CellBudget(file)
    budget.spend(0, rows=text.count("\n"))
    tree = SyntaxTreeNode(parser.use(front_matter_plugin).parse(text))
    root = OutlineNode("heading", "", Where(file, 1))
    open_headings = [root]
    for node in _nodes(tree, budget, 1):
        while node.kind == "heading" and open_headings[-1].level >= node.level:
            open_headings.pop()
        open_headings[-1].children.append(node)
        if node.kind == "heading":
            open_headings.append(node)
    _report_lost_cells(root, text.split("\n"))
    return root


def _report_lost_cells(root: OutlineNode, lines: list[str]) -> None:
    """Markdown drops a row's cells beyond its header's."""
    for grid in (node.grid for node in root.walk() if node.grid):
        widths = [len(_BAR.split(lines[row.line - 1].strip(" >").strip("|"))) for row in grid.rows]
        for row in (row for row, width in zip(grid.rows, widths, strict=True) if width > widths[0]):
            message = "this row has more cells than the header, and the last of them don't print"
            grid.report(warning("ragged-row", grid.where(row.line), message, "in a cell, write | as \\|"))


def _nodes(parent: SyntaxTreeNode, budget: CellBudget, depth: int) -> list[OutlineNode]:
    nodes: list[OutlineNode] = []
    for block in parent.children:
        where = Where(budget.file, block.map[0] + 1 if block.map else 0)
        if block.type == "heading":
            nodes.append(OutlineNode("heading", _plain(block.children[0].content), where, int(block.tag[1])))
        elif block.type == "paragraph":
            lines = _lines(block.children[0].content, where, budget)
            if depth == 1 and lines and _BOLD_LINE.fullmatch(lines[0].text):
                lines[0].kind, lines[0].level = "heading", _BOLD_LEVEL
            nodes += lines
        elif block.type == "fence":
            nodes += _lines(block.content, where._replace(line=where.line + 1), budget)
        elif block.type == "blockquote":
            inside = OutlineNode("quote", "", where, children=_nodes(block, budget, depth + 1))
            nodes += [OutlineNode("quote", one.text, one.where) for one in inside.walk() if one.text]
        elif block.type == "table":
            nodes.append(OutlineNode("table", "", where, grid=_grid(block, budget)))
        elif block.type.endswith("_list"):
            items = [item for each in block.children if (item := _item(each, budget, depth))]
            (nodes[-1].children if nodes and _leads_a_list(nodes[-1]) else nodes).extend(items)
    return nodes


def _item(block: SyntaxTreeNode, budget: CellBudget, depth: int) -> OutlineNode | None:
    """None for an empty one, and for an entry in a table of contents."""
    inside = _nodes(block, budget, depth + 1)
    if not inside or (block.children[0].children and _LINK_WITHIN.fullmatch(block.children[0].children[0].content)):
        return None
    first, *others = inside
    if first.grid:
        return first
    return OutlineNode("item", first.text, first.where, depth, [*first.children, *others])


def _leads_a_list(node: OutlineNode) -> bool:
    return node.kind == "line" and len(node.text) < _LONGEST_LEAD and node.text.rstrip("*").endswith((":", "："))


def _lines(text: str, where: Where, budget: CellBudget) -> list[OutlineNode]:
    grid = Grid(budget)
    for number, line in enumerate(text.split("\n"), where.line):
        grid.add(number, ["" if _ONLY_SPACE.fullmatch(line) else _plain(line)])
    return [OutlineNode("line", row.cells[0], grid.where(row.line)) for row in grid.rows]


def _grid(table: SyntaxTreeNode, budget: CellBudget) -> Grid:
    grid = Grid(budget)
    for row in (row for part in table.children for row in part.children):
        grid.add(row.map[0] + 1 if row.map else 0, [_plain(cell.children[0].content) for cell in row.children])
    return grid


def _plain(text: str) -> str:
    """Without the marks that mean nothing on paper. Bold and italics stay."""
    text = _LAST_BREAK.sub("", text)
    return tidy(_ESCAPE.sub(r"\1", _CODE.sub(r"\1", _LINK.sub(r"\1", text))).removesuffix("\\"))
