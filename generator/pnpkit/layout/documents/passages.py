"""Turn the parser's tokens into passages: the paragraphs, headings, tables and figures of a document."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it.token import Token

from pnpkit.layout.documents.cues import Cue, split_text, without_cues
from pnpkit.layout.scope import Context
from pnpkit.problems import Where, excerpt, refusal, warning
from pnpkit.templating.markup import TOKEN, Span
from pnpkit.templating.phrases import filled

Spans = tuple[Span, ...]
HEADINGS = ("h1", "h2", "h3")

_BLOCK_CUES = ("figure", "page", "column", "contents")
_TASK = re.compile(r"\[([ xX])\]\s+")


class Figure(NamedTuple):
    """`target` names an image or a template, and `width` is as it was typed."""

    target: str
    where: Where
    caption: Spans = ()
    width: str = ""


class Passage(NamedTuple):
    """`kind` is a heading's, or text, term, code, rule, table, figures, quote, footnote, contents, page or column.

    `marker` is a list item's bullet or number, or a footnote's label. A quote or footnote has `inner` passages.
    `anchors` are the names that links know it by, and `notes` the footnotes that it is the first to refer to.
    """

    kind: str
    where: Where
    spans: Spans = ()
    depth: int = 0
    marker: str = ""
    rows: tuple[tuple[Spans, ...], ...] = ()
    aligns: tuple[str, ...] = ()
    figures: tuple[Figure, ...] = ()
    inner: tuple["Passage", ...] = ()
    anchors: tuple[str, ...] = ()
    notes: tuple["Passage", ...] = ()


def anchor_of(text: str) -> str:
    """Tools make different names of one heading, such as `set-up` and `set--up`, but keep its letters and digits."""
    return "".join(filter(str.isalnum, text.casefold()))


class PassageReader:
    def __init__(self, text: str, said: list[list[Span]], file: str, context: Context, *, may_skip: bool) -> None:
        """A list's numbers `may_skip` where conditions can leave items out."""
        self._may_skip = may_skip
        self._lines = text.split("\n")
        self._said, self._where, self._context = said, Where(file, 1, 1), context

    def passages(self, tokens: Iterator[Token]) -> Iterator[Passage]:
        """To the end of the document, or of the quote or footnote that `tokens` is in."""
        lists: list[int | None] = []
        kind, marker, jumped_to = "text", "", ""
        for token in tokens:
            read: list[Passage] = []
            if token.type in ("blockquote_close", "footnote_reference_close"):
                return
            if token.type in ("bullet_list_open", "ordered_list_open", "dd_open"):
                lists.append(int(token.attrs.get("start", 1)) if token.type == "ordered_list_open" else None)
            elif token.type in ("bullet_list_close", "ordered_list_close", "dd_close"):
                lists.pop()
            elif token.type == "list_item_open":
                if marker:
                    yield self._bare_marker(marker, len(lists) - 1)
                # Numbers that repeat, as in 1. 1. 1., are meant to be counted. One that jumps ahead is not.
                jumped_to = token.info if token.info.isdigit() and int(token.info) > (lists[-1] or 0) else ""
                marker = self._next_marker(lists)
            elif token.type == "list_item_close" and marker:
                yield self._bare_marker(marker, len(lists))
                marker = ""
            elif token.type == "heading_open":
                kind = min(token.tag, "h3")
            elif token.type == "dt_open":
                kind = "term"
            elif token.type == "inline":
                read, kind = list(self._text(token.content, kind)), "text"
            else:
                read = self._block(token, tokens)
            for passage in read:
                if marker and passage.kind not in ("text", *HEADINGS):
                    yield self._bare_marker(marker, len(lists))
                    marker = ""
                if marker and jumped_to and not self._may_skip:
                    message = f"this item is numbered {jumped_to}, and prints as {marker}"
                    hint = "number the items in order, or put a paragraph between two lists"
                    self._context.notes.append(warning("markdown", passage.where, message, hint))
                yield passage._replace(depth=len(lists), marker=_marker_of(passage, marker))
                marker = ""

    def _next_marker(self, lists: list[int | None]) -> str:
        number = lists[-1]
        if number is None:
            return "•"
        lists[-1] = number + 1
        digits = self._context.translator.locale.number(number)
        return "".join(filter(str.isalnum, digits)) + "."

    def _bare_marker(self, marker: str, depth: int) -> Passage:
        return Passage("text", self._where, (Span("\u00a0", self._where),), depth, marker)

    def _block(self, token: Token, tokens: Iterator[Token]) -> list[Passage]:
        if token.type == "hr":
            return [Passage("rule", self._where)]
        if token.type == "table_open":
            return [self._table(tokens)]
        if token.type == "fence":
            spans = self._spans(token.content.strip("\n").rstrip())
            return [Passage("code", self._place(spans), spans)] if spans else []
        if token.type == "code_block":
            # In a rulebook, indented text is an example and not a program, so it keeps its emphasis.
            return [Passage("quote", self._where, inner=tuple(self._text(token.content, "text", joint="\n")))]
        if token.type == "blockquote_open":
            inner = tuple(self.passages(tokens))
            return [Passage("quote", inner[0].where, inner=inner)] if inner else []
        if token.type == "footnote_reference_open":
            inner = tuple(self.passages(tokens))
            where = inner[0].where if inner else self._where
            return [Passage("footnote", where, marker=token.meta["label"], inner=inner)]
        return []

    def _spans(self, text: str) -> Spans:
        return tuple(filled(text, self._said, self._where))

    def _place(self, spans: Spans) -> Where:
        return next((span.where for span in spans if span.where != self._where), self._where)

    def _text(self, content: str, kind: str, joint: str = " ") -> Iterator[Passage]:
        lines = content.strip().split("\n")
        if not any(_block_cue(line) for line in lines):
            lines = [joint.join(lines)]
        for line in lines:
            cue = _block_cue(line)
            if cue and cue.kind == "figure":
                yield self._figures(line)
            elif cue:
                yield Passage(cue.kind, self._where)
            else:
                task = _TASK.match(line)
                spans = self._spans(line[task.end() :] if task else line)
                self._report_bars(line, spans)
                if spans:
                    box = ("☐" if task[1] == " " else "☑") if task else ""
                    yield Passage(kind, self._place(spans), spans, marker=box)

    def _report_bars(self, line: str, spans: Spans) -> None:
        """A bar in a sentence is inside its message, so one outside them all was meant for a table."""
        if "|" in line and TOKEN.search(line):
            message = "this is not read as a table, so its bars print"
            hint = (
                "put a line such as |---|---| under the first row, with as many cells, and no blank line between rows"
            )
            self._context.notes.append(warning("markdown", self._place(spans), message, hint))

    def _figures(self, line: str) -> Passage:
        figures: list[Figure] = []
        anchors = []
        for piece in split_text(line.strip()):
            if isinstance(piece, str):
                figures[-1] = figures[-1]._replace(caption=self._spans(piece.strip()))
            elif piece.kind == "figure":
                figures.append(Figure(piece.value, self._where._replace(line=piece.line)))
            elif piece.kind == "width":
                figures[-1] = figures[-1]._replace(width=piece.value)
            else:
                anchors.append(piece.value)
        return Passage("figures", figures[0].where, figures=tuple(figures), anchors=tuple(anchors))

    def _table(self, tokens: Iterator[Token]) -> Passage:
        rows: list[list[Spans]] = []
        aligns: list[str] = []
        for token in tokens:
            if token.type == "table_close":
                break
            if token.type == "tr_open":
                rows.append([])
                if aligns and token.map:
                    self._require_width(self._lines[token.map[0]], len(aligns))
            elif token.type == "th_open":
                # Numbers line up on the right in a right-to-left language too.
                side = str(token.attrs.get("style", "")).removeprefix("text-align:")
                aligns.append(side if side in ("right", "center") else "start")
            elif token.type == "inline":
                rows[-1].append(self._spans(token.content))
        where = self._place(tuple(span for row in rows for cell in row for span in cell))
        return Passage("table", where, rows=tuple(map(tuple, rows)), aligns=tuple(aligns))

    def _require_width(self, line: str, columns: int) -> None:
        """Markdown would drop the cells past the last column."""
        cells = without_cues(line).strip().lstrip("> ").removeprefix("|").split("|")
        if extra := self._spans("".join(cells[columns:]).strip()):
            message = f"this row has more cells than the table's {columns}, so '{excerpt(extra[0].text)}' has no column"
            raise refusal("ragged-row", extra[0].where, message, r"add a column, or write \| for a bar in a cell")


def _block_cue(line: str) -> Cue | None:
    first = next(split_text(line.strip()), None)
    return first if isinstance(first, Cue) and first.kind in _BLOCK_CUES else None


def _marker_of(passage: Passage, listed: str) -> str:
    """A tick box takes the place of a bullet, and follows a number."""
    return passage.marker if passage.marker and listed in ("", "•") else listed + passage.marker
