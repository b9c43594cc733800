"""Cut a Markdown file into the lines that hold one message each, or one row of them."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pnpkit.templating.expressions import braces
from pnpkit.templating.expressions.braces import STATEMENT

LineKind = Literal["statement", "no text", "fence", "code", "row", "figures", "command", "heading", "prose"]

FIGURE = re.compile(
    r"(?P<link>\[)?!\[(?P<caption>(?:(?!!\[).)*?)\]"
    r"(?:\((?P<target>(?:[^()]|\([^()]*\))*)\)|\[(?P<label>[^\]]*)\])"
    r"(?(link)\]\([^()]*\))(?:\{(?P<attributes>[^{}%][^{}]*)\})?"
)
COMMANDS = {
    "page": re.compile(r"\\(?:newpage|pagebreak|clearpage|page)"),
    "column": re.compile(r"\\(?:columnbreak|column)"),
    "contents": re.compile(r"(?i)\[toc\]|\[\[_?toc_?\]\]|\\tableofcontents"),
}

_LEADING_STATEMENTS = re.compile(r"(?:\s*\{%(?:(?!%\}).)*%\})*")
_MARKER = re.compile(
    r"\s*(?:\[\^[^\]\s]+\]:\s*|:\s+)?(?:(?:[-*+]|\d{1,9}[.)])\s+(?:\[[ xX]\]\s+)?|>\s*)*"
    r"(?P<hashes>#{1,6}\s+(?:(?:#{1,6}|[-*+]|\d{1,9}[.)])\s+|>\s?)*)?"
)
_NO_TEXT = re.compile(r"[\s|:*_=>-]*")
_FENCE = re.compile(r"(`{3,})[^`]*|(~{3,}).*")
_UNDER_HEADER = re.compile(r"(?=.*\|)(?=.*-)[\s|:>-]*")


class MarkdownLine(NamedTuple):
    """`marker` is what stands before the text: statements, indentation, bullets, `>`, and `#` with any number.

    `joined` counts the further lines of its paragraph that are part of `text`.
    """

    number: int
    kind: LineKind
    marker: str
    text: str
    joined: int = 0


def logical_lines(text: str) -> Iterator[MarkdownLine]:
    lines = list(_classified(text.split("\n")))
    at = 0
    while at < len(lines):
        line = lines[at]
        at += 1
        while at < len(lines) and (more := _continuation(line, lines[at])) is not None:
            joint = "\u2028" if line.text.endswith(("  ", "\\")) else " "
            line = line._replace(text=line.text.rstrip("\\ ") + joint + more, joined=line.joined + 1)
            if not STATEMENT.sub("", line.text).strip():
                line = line._replace(kind="statement")
            at += 1
        if line.kind == "prose":
            line = line._replace(text=re.sub(r"(?<!\\)\\\s*$", "", line.text))
        yield line


def _continuation(line: MarkdownLine, following: MarkdownLine) -> str | None:
    """The following line's text, if it goes on with this one's paragraph or its unclosed braces."""
    written = following.marker + following.text
    if line.marker.lstrip().startswith(">"):
        written = written.lstrip().removeprefix(">")
    outside = STATEMENT.sub("", braces.outside(line.text))
    unclosed = ("{{" in outside or "{%" in outside) and written.strip()
    has_marker = _marker(written)[0].strip() or _marker(STATEMENT.sub("", written))[0].strip()
    # Stored translations have a line such as "#1 wins" as a message of its own.
    has_hash = any((part.marker + part.text).lstrip().startswith("#") for part in (line, following))
    if unclosed or (line.kind == following.kind == "prose" and not has_marker and not has_hash):
        # Two spaces at its end break the line there.
        return written.lstrip()
    return None


def _classified(texts: list[str]) -> Iterator[MarkdownLine]:
    fence, in_table = "", False
    for number, text in enumerate(texts, 1):
        line = _line(number, text)
        opening = _FENCE.fullmatch(line.text.strip())
        if line.kind == "statement":
            pass
        elif opening and (not fence or (line.text.strip().startswith(fence) and not line.text.strip(fence[0] + " \t"))):
            fence = "" if fence else opening[1] or opening[2]
            line = line._replace(kind="fence")
        elif fence:
            line = line if line.kind == "no text" else line._replace(kind="code")
        else:
            has_bar = "|" in braces.outside(STATEMENT.sub("", text))
            is_lone_cell = line.kind == "prose" and not line.marker.strip(" \t>")
            in_table = (in_table or _heads_table(texts, number)) if has_bar else in_table and is_lone_cell
            cells = _LEADING_STATEMENTS.sub("", text, count=1).lstrip(" \t>")
            if in_table and has_bar and not cells.startswith("|"):
                kind = line.kind if line.kind == "no text" else "row"
                line = MarkdownLine(number, kind, text.removesuffix(cells), "| " + cells)
        yield line


def _heads_table(texts: list[str], number: int) -> bool:
    return number < len(texts) and bool(_UNDER_HEADER.fullmatch(texts[number]))


def _line(number: int, text: str) -> MarkdownLine:
    bare = STATEMENT.sub("", text)
    if text.strip() and not bare.strip():
        return MarkdownLine(number, "statement", "", text)
    if _NO_TEXT.fullmatch(text):
        return MarkdownLine(number, "no text", "", text)
    leading = _LEADING_STATEMENTS.match(text)
    start = leading.end() if leading else 0
    marker = _marker(text[start:])
    end = start + marker.end()
    rest = text[end:]
    kind: LineKind = "prose"
    if marker["hashes"]:
        kind = "heading"
    elif rest.startswith("|") and not marker[0].strip(" \t>"):
        kind = "row"
    elif "![" in rest and not STATEMENT.sub("", FIGURE.sub("", rest)).strip():
        kind = "figures"
    elif any(command.fullmatch(rest.strip()) for command in COMMANDS.values()):
        kind = "command"
    return MarkdownLine(number, kind, text[:end], rest)


def _marker(text: str) -> re.Match[str]:
    match = _MARKER.match(text)
    assert match, "every part of the pattern is optional"
    return match
