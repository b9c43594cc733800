"""Tell which parts of a Markdown file are its cards: whichever of its rows, headings or items are the most."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from statistics import median_high
from typing import NamedTuple

from pnpkit.problems import Problem, counted, excerpt, note
from pnpkit.sources.markdown.fields import bare, fields_of, group_name, is_field, is_named, usual_labels
from pnpkit.sources.markdown.outline import Node, outline_of
from pnpkit.sources.tables.headers import field_key, known
from pnpkit.sources.values import Fields, Items, Scalar, Value

_NO_CARDS = re.compile(
    r"(?i)\W*(?:(?:table of )?contents|toc|how to .*|(?:game |basic )?(?:rules|set ?up|overview)|intro\w*|about.*"
    r"|(?:design\w* |balanc\w+ )?notes|credits|licen[cs]e|change ?log|to ?do|sources|references|glossary|legend"
    r"|summary|totals?|components|(?:removed|retired|cut|deprecated|unused|rejected)(?: \w+)?)\W*"
)
_FEW_CARDS, _LONG_LIST, _MANY_ALIKE = 4, 6, 12


class _Placed(NamedTuple):
    """A node, with the headings and items that it is under."""

    node: Node
    groups: tuple[Node, ...]

    @property
    def size(self) -> int:
        return len(self.node.grid.rows) - 1 if self.node.grid else 1


def markdown_cards(text: str, file: str, problems: list[Problem]) -> Value | None:
    """A list of cards, or several under their names. None if the file is mostly plain lines."""
    root = outline_of(text, file)
    labels = usual_labels(root)
    placed = list(_ungrouped(root, (), _group_levels(root, labels)))
    wanted = [one for one in placed if not any(_NO_CARDS.fullmatch(group_name(up)) for up in (*one.groups, one.node))]
    by_kind = {kind: [one for one in wanted if one.node.kind == kind] for kind in ("table", "heading", "item")}
    chosen = max(by_kind.values(), key=lambda some: sum(one.size for one in some))
    plain_lines = sum(one.node.kind == "line" for one in wanted)
    if sum(one.size for one in chosen) < max(1, plain_lines / 4):
        return None
    if chosen[0].node.grid:
        decks = _table_decks(chosen)
        chosen = [one for tables in decks for one in tables]
        cards = _named([(_deck_name(tables), _table_rows(tables)) for tables in decks], root)
    else:
        chosen = _without_prose(chosen, labels)
        rows = fields_of([one.node for one in chosen], labels)
        cards = Items(_with_groups(rows, [one.groups for one in chosen]), root.where)
    printed = {one.node for one in chosen}
    if others := [one.node for one in placed if one.node not in printed]:
        form = {"table": "the rows of tables", "heading": "headings", "item": "the items of lists"}[chosen[0].node.kind]
        first = f", from '{excerpt(bare(others[0].text), 40)}' on" if others[0].text else ""
        message = (
            f"the cards are read from {form}, and {counted(len(others), 'other part')} of the file left out{first}"
        )
        problems.append(
            note("skipped-row", others[0].where, message, "if they are cards, write them as the others are")
        )
    return cards


def _group_levels(root: Node, labels: Collection[str]) -> set[tuple[str, int]]:
    """The kinds and levels of heading or item that hold cards, and are none themselves."""
    levels: dict[tuple[str, int], list[Node]] = {}
    for node in root.walk():
        if node.kind == "heading" or node.children:
            levels.setdefault((node.kind, node.level), []).append(node)
    return {level for level, nodes in levels.items() if level[0] == "line" or _are_groups(nodes, labels)}


def _are_groups(nodes: Sequence[Node], labels: Collection[str]) -> bool:
    if sum(any(is_field(child, labels) for child in node.children) for node in nodes) > max(1, len(nodes) / 2):
        return False
    if len(nodes) < _FEW_CARDS:
        return nodes[0].kind == "heading" or min(len(node.children) for node in nodes) >= _LONG_LIST
    lengths = Counter(len(node.children) for node in nodes)
    are_words = all(len(child.text) < 30 and not child.grid for node in nodes for child in node.walk())
    if are_words and max(lengths.values()) > max(_MANY_ALIKE, 0.8 * len(nodes)):
        return False
    held = [_cards_held(node) for node in nodes]
    return median_high(held) > 0 or sum(held) > 2 * len(nodes)


def _cards_held(node: Node) -> int:
    """None, unless what is under it is plainly several cards."""
    below = list(node.walk())
    headings = max(Counter(one.level for one in below if one.kind == "heading").values(), default=0)
    rows = sum(len(one.grid.rows) - 1 for one in below if one.grid)
    items = [one for one in below if one.kind == "item"]
    named = sum(is_named(one) or bool(one.children) for one in items)
    least = ((headings, 2), (rows, 2), (named, 3), (len(items), _LONG_LIST))
    return max((count for count, enough in least if count >= enough), default=0)


def _ungrouped(parent: Node, groups: tuple[Node, ...], levels: Collection[tuple[str, int]]) -> Iterator[_Placed]:
    for node in parent.children:
        if (node.kind, node.level) in levels and (node.children or node.kind == "heading"):
            yield from _ungrouped(node, (*groups, node), levels)
        else:
            yield _Placed(node, groups)


def _without_prose(cards: list[_Placed], labels: Collection[str]) -> list[_Placed]:
    """Where nearly all cards have fields, a heading before or after all those is about the game."""
    places = [place for place, one in enumerate(cards) if any(is_field(below, labels) for below in one.node.walk())]
    is_usual = len(places) > 0.75 * len(cards) and cards[0].node.kind == "heading"
    return cards[places[0] : places[-1] + 1] if is_usual else cards


def _with_groups(rows: Sequence[Fields], groups: Sequence[tuple[Node, ...]]) -> Iterator[Fields]:
    """The two outermost headings that differ from card to card become fields."""
    shared = 0
    while all(len(path) > shared and path[shared] is groups[0][shared] for path in groups):
        shared += 1
    taken = {field_key(key) for row in rows for key in row}
    keys = [key for key in ("Category", "Group", "Subcategory") if key.lower() not in taken][:2]
    for row, path in zip(rows, groups, strict=True):
        names = [Scalar(group_name(group), group.where) for group in path[shared:]]
        added = ((Scalar(key, row.where), name) for key, name in zip(keys, names, strict=False))
        yield Fields([*row.items(), *added], row.where)


def _header(table: _Placed) -> list[str]:
    return [bare(cell) for cell in table.node.grid.rows[0].cells] if table.node.grid and table.node.grid.rows else []


def _table_decks(tables: Sequence[_Placed]) -> list[list[_Placed]]:
    """Tables with the same header are one deck. A small one is a legend or a sum, unless its header is of cards."""
    decks: dict[tuple[str, ...], list[_Placed]] = {}
    for table in tables:
        decks.setdefault(tuple(map(field_key, _header(table))), []).append(table)
    largest = max(decks, key=lambda header: sum(table.size for table in decks[header]))

    def is_cards(header: tuple[str, ...]) -> bool:
        grid = decks[header][0].node.grid
        is_known = (
            bool(grid and grid.rows) and grid is not None and known(grid.rows[0]._replace(cells=list(header))) > 2
        )
        is_alike = len(set(header) & set(largest)) > 1 or header[:1] == largest[:1]
        is_large = sum(table.size for table in decks[header]) * 2 > sum(table.size for table in decks[largest])
        return is_known or is_alike or is_large

    return [alike for header, alike in decks.items() if is_cards(header)]


def _table_rows(tables: Sequence[_Placed]) -> Items:
    rows, groups = [], []
    for table in tables:
        header, grid = _header(table), table.node.grid
        for row in grid.rows[1:] if grid else ():
            where = table.node.where._replace(line=row.line)
            fields = Fields(where=where)
            for place, cell in enumerate(row.cells):
                name = (header[place] if place < len(header) else "") or ("Text" if place else "Name")
                key = name if name not in fields else f"{name} {place + 1}"
                is_all_bold = cell.count("**") == 2 and cell.startswith("**") and cell.endswith("**")
                fields[Scalar(key, table.node.where)] = Scalar(bare(cell) if is_all_bold else cell, where)
            rows.append(fields)
            groups.append(table.groups)
    return Items(_with_groups(rows, groups) if rows else (), tables[0].node.where)


def _deck_name(tables: Sequence[_Placed]) -> str:
    """The innermost heading that all its tables are under."""
    shared = [group for group in tables[0].groups if all(group in table.groups for table in tables)]
    return (group_name(shared[-1]) if shared else "") or "Cards"


def _named(decks: Sequence[tuple[str, Items]], root: Node) -> Value:
    if len(decks) == 1:
        return decks[0][1]
    named = Fields(where=root.where)
    for name, cards in decks:
        named[Scalar(f"{name} {len(named) + 1}" if name in named else name, cards.where)] = cards
    return named
