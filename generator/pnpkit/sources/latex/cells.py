"""Cards that are typed straight into LaTeX's tables: a card in each cell, or in each row under a header."""

import re
from collections.abc import Sequence

from pnpkit.problems import Where
from pnpkit.sources.latex.fields import CardFieldReader
from pnpkit.sources.latex.syntax import Macro, TexNode, macros_in
from pnpkit.sources.latex.tabling import TexCard
from pnpkit.sources.tables.headers import is_header_word

_TABLES = ("tabular", "tabularx", "longtable", "supertabular")
_END_OF_RUNNING = re.compile("end(?:first|last)?(?:head|foot)")
_RULES = ("hline", "midrule", "cline", "hdashline")

# The rows between two rules, each a list of cells.
Band = list[list[list[TexNode]]]


def cell_cards(nodes: Sequence[TexNode], reader: CardFieldReader) -> list[TexCard]:
    tables = [macro for macro in macros_in(nodes) if macro.name in _TABLES and macro.body]
    inner = {id(macro) for table in tables for macro in macros_in(table.body or [])}
    return [card for table in tables if id(table) not in inner for card in _cards(table, reader)]


def _cards(table: Macro, reader: CardFieldReader) -> list[TexCard]:
    """Where rules part it into bands of several rows, a card is one column of a band."""
    bands = _bands(table.body or [], reader)
    rows = [row for band in bands for row in band]
    headers = [reader.text(cell).strip("*") for cell in rows[0]] if rows else []
    if len(rows) > 2 and len(headers) > 1 and sum(map(is_header_word, headers)) * 2 >= len(headers):
        whole = (row for row in rows[1:] if len(row) > 1)
        return [TexCard(list(zip(headers, map(reader.text, row), strict=False)), table.where) for row in whole]
    is_ruled = any(isinstance(node, Macro) and node.name in _RULES for node in table.body or ())
    cards = []
    for band in bands if is_ruled and max(map(len, bands), default=0) < 8 else [[row] for row in rows]:
        for column in range(max(map(len, band))):
            lines = [node for row in band if column < len(row) for node in (*row[column], "\n\n")]
            cards.append(TexCard(reader.of_drawing(lines), _where(lines, table.where)))
    return [card for card in cards if card.fields]


def _where(nodes: Sequence[TexNode], otherwise: Where) -> Where:
    return next((macro.where for macro in macros_in(nodes)), otherwise)


def _without_running_rows(body: Sequence[TexNode]) -> list[TexNode]:
    """A long table's first header, and its rows. Its later headers and its feet are no cards."""
    ends = [at for at, node in enumerate(body) if isinstance(node, Macro) and _END_OF_RUNNING.fullmatch(node.name)]
    return [*body[: ends[0]], *body[ends[-1] + 1 :]] if ends else list(body)


def _bands(body: Sequence[TexNode], reader: CardFieldReader) -> list[Band]:
    bands: list[Band] = [[[[]]]]
    for node in _without_running_rows(body):
        if isinstance(node, str):
            first, *others = node.split("&")
            bands[-1][-1][-1].append(first)
            bands[-1][-1] += ([other] for other in others)
        elif isinstance(node, Macro) and node.name in ("\\", "tabularnewline"):
            bands[-1].append([[]])
        elif isinstance(node, Macro) and node.name in _RULES:
            bands.append([[[]]])
        else:
            bands[-1][-1][-1].append(node)
    filled = ([row for row in band if any(map(reader.text, row))] for band in bands)
    return [band for band in filled if band]
