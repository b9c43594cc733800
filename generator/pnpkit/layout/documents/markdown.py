"""Read Markdown with Jinja2 values into blocks.

Each paragraph, heading, list item and table cell is one message for translators. Messages and values go in only after
the structure is read, so that neither can change it.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from markdown_it import MarkdownIt

from pnpkit.layout.scope import Context
from pnpkit.problems import Where, excerpt, refusal
from pnpkit.templating.expressions import braces
from pnpkit.templating.expressions.braces import STATEMENT
from pnpkit.templating.expressions.engine import Names
from pnpkit.templating.markup import Span, with_icons
from pnpkit.templating.phrases import Phrases, Sentence, filled

_MARKER = re.compile(r"\s*(?:(?:#{1,6}|[-*+]|\d{1,9}[.)])\s+|>\s?)*")
_NO_TEXT = re.compile(r"[\s|:*_=-]*|\s*(?:```|~~~).*")
_FIGURE = re.compile(r"(\s*)!\[(.*)\]\(([^)]*)\)\s*")
_COMMENT = re.compile(r"<!--.*?-->|\{#.*?#\}", re.DOTALL)
_CELL = re.compile(r"((?:\{\{.*?\}\}|\{%.*?%\}|\\\||[^|])+)")


class Passage(NamedTuple):
    """`kind` is h1, h2, h3, text, quote, rule, figure or table. `marker` is a list item's bullet or number."""

    kind: str
    where: Where
    spans: tuple[Span, ...] = ()
    depth: int = 0
    marker: str = ""
    target: str = ""
    rows: tuple[tuple[tuple[Span, ...], ...], ...] = ()
    aligns: tuple[str, ...] = ()


class Markdown:
    def __init__(self, text: str, file: str, domain: str, context: Context) -> None:
        self._context, self._where = context, Where(file, 1, 1)
        self._parser = MarkdownIt("commonmark", {"html": False}).enable("table")
        sentences: list[Sentence] = []
        skeleton = "".join(_skeleton(text, file, domain, context.phrases, sentences))
        self._script = context.phrases.script(skeleton, sentences, self._where, self._inline)

    def blocks(self, names: Names) -> list[Passage]:
        text, said = self._script(names)
        return list(_PassageReader(text, said, self._where, self._context).blocks(iter(self._parser.parse(text))))

    def _inline(self, text: str, where: Where) -> list[Span]:
        spans: list[Span] = []
        bold = italic = 0
        address = ""
        for token in self._parser.parseInline(text)[0].children or ():
            if token.type == "image":
                hint = "give it a line of its own, or write an image of art/ as :name:"
                raise refusal("template", where, "a picture can't stand inside a sentence", hint)
            if token.type == "link_open" and not token.markup:
                address = self._parser.normalizeLinkText(str(token.attrs["href"]))
            bold += {"strong_open": 1, "strong_close": -1}.get(token.type, 0)
            italic += {"em_open": 1, "em_close": -1}.get(token.type, 0)
            content = {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content)
            if token.type == "link_close" and ":" in address:  # paper can't be clicked
                content, address = f" ({address})", ""
            spans += with_icons(Span(content, where, bool(bold), bool(italic)), self._context.art.is_icon)
        # Markdown leaves ** alone where it touches both a letter and punctuation, as it must in Chinese and Japanese.
        return self._context.phrases.markup(text, where) if any("**" in span.text for span in spans) else spans


def _skeleton(text: str, file: str, domain: str, phrases: Phrases, sentences: list[Sentence]) -> Iterator[str]:
    """Jinja2 source with the same lines as the text, and a call in place of each message."""
    for number, line, joined in _logical_lines(_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)):

        def spoken(part: str, number: int = number) -> str:
            return phrases.skeleton(part, Where(file, number, 1), domain, sentences)

        hidden = "{#" + "\n" * joined + "#}"
        if line.strip() and not STATEMENT.sub("", line).strip():
            yield line.strip() + hidden + "{#\n#}"
        elif _NO_TEXT.fullmatch(line):
            yield line + "\n"
        elif figure := _FIGURE.fullmatch(line):
            yield f"{figure[1]}![{spoken(figure[2])}](<{figure[3].strip('<>')}>)\n"
        elif line.lstrip().startswith("|"):
            yield _CELL.sub(lambda cell: spoken(cell[0]), line) + hidden + "\n"
        else:
            marker = _marker(line)
            yield marker + spoken(line[len(marker) :]) + hidden + "\n"


def _marker(line: str) -> str:
    found = _MARKER.match(line)
    return found[0] if found else ""


def _logical_lines(text: str) -> Iterator[tuple[int, str, int]]:
    """Each line's number and text, and how many more lines of its paragraph were joined to it."""
    lines = text.split("\n")
    at, fenced = 0, False

    def is_prose(line: str) -> bool:
        special = _NO_TEXT.fullmatch(STATEMENT.sub("", line)) or _FIGURE.fullmatch(line)
        return not (special or line.lstrip().startswith(("|", "#")))

    while at < len(lines):
        start, line = at, lines[at]
        at += 1
        fenced ^= line.lstrip().startswith(("```", "~~~"))
        while at < len(lines):
            rest = STATEMENT.sub("", braces.outside(line))
            unclosed = ("{{" in rest or "{%" in rest) and lines[at].strip()
            more = lines[at].lstrip().removeprefix(">") if line.lstrip().startswith(">") else lines[at]
            if not (unclosed or (not fenced and is_prose(line) and is_prose(more) and not _marker(more).strip())):
                break
            line = line.rstrip("\\ ") + ("\u2028" if line.endswith(("  ", "\\")) else " ") + more.strip()
            at += 1
        yield start + 1, line, at - start - 1


class _PassageReader:
    def __init__(self, text: str, said: list[list[Span]], where: Where, context: Context) -> None:
        self._lines = text.split("\n")
        self._said, self._where, self._number = said, where, context.translator.locale.number

    def _spans(self, text: str) -> tuple[Span, ...]:
        return tuple(filled(text, self._said, self._where))

    def blocks(self, tokens: Iterator[Any]) -> Iterator[Passage]:
        lists: list[int | None] = []
        kind, marker, quoted = "text", "", 0
        for token in tokens:
            if token.type in ("bullet_list_open", "ordered_list_open"):
                lists.append(int(token.attrs.get("start", 1)) if token.type[0] == "o" else None)
            elif token.type.endswith("list_close"):
                lists.pop()
            elif token.type == "list_item_open":
                number = lists[-1]
                marker, lists[-1] = ("•", None) if number is None else (self._number(number) + ".", number + 1)
            elif token.type.startswith("blockquote"):
                quoted += token.nesting
            elif token.type == "heading_open":
                kind = min(token.tag, "h3")
            elif token.type == "hr":
                yield Passage("rule", self._where)
            elif token.type == "table_open":
                yield self._table(tokens)
            elif token.type in ("inline", "fence", "code_block"):
                yield from self._text(token, "quote" if quoted or token.type != "inline" else kind, len(lists), marker)
                kind, marker = "text", ""

    def _text(self, token: Any, kind: str, depth: int, marker: str) -> Iterator[Passage]:
        lines = token.content.strip().split("\n")
        if not any(map(_FIGURE.fullmatch, lines)):
            lines = [("\n" if token.type != "inline" else " ").join(lines)]
        for line in lines:
            figure = _FIGURE.fullmatch(line)
            spans = self._spans(figure[2] if figure else line)
            where = spans[0].where if spans else self._where
            if figure:
                yield Passage("figure", where, spans, target=figure[3].strip("<>"))
            elif spans:
                yield Passage(kind, where, spans, depth, marker)
                marker = ""

    def _table(self, tokens: Iterator[Any]) -> Passage:
        rows: list[list[tuple[Span, ...]]] = []
        aligns: list[str] = []
        for token in tokens:
            if token.type == "table_close":
                break
            if token.type == "tr_open":
                rows.append([])
                if aligns:
                    self._require_width(self._lines[token.map[0]], len(aligns))
            elif token.type == "th_open":
                # Numbers line up on the right in a right-to-left language too.
                side = str(token.attrs.get("style", "")).removeprefix("text-align:")
                aligns.append(side if side in ("right", "center") else "start")
            elif token.type == "inline":
                rows[-1].append(self._spans(token.content))
        return Passage("table", self._where, rows=tuple(map(tuple, rows)), aligns=tuple(aligns))

    def _require_width(self, line: str, columns: int) -> None:
        """Markdown would drop the cells past the last column."""
        if extra := self._spans("".join(line.strip().removeprefix("|").split("|")[columns:]).strip()):
            message = f"this row has more cells than the table's {columns}, so '{excerpt(extra[0].text)}' has no column"
            raise refusal("ragged-row", extra[0].where, message, r"add a column, or write \| for a bar in a cell")
