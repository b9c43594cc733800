"""LaTeX as a tree. With no more than the text to go by, a command takes every bracket that follows it."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct

from pnpkit import limits
from pnpkit.problems import Where, refusal
from pnpkit.sources.tables.grid import too_deep, too_many_values

_COMMENT = re.compile(r"(\\.)|%[^\n]*")
_UNPRINTED = re.compile(
    r"(?s)\\iffalse\b.*?(?:\\fi\b|\Z)|\\begin\{comment\}.*?(?:\\end\{comment\}|\Z)|\\end\{document\}.*"
)
_TOKEN = re.compile(r"(?s)\\(?:[A-Za-z@]+\*?|.)|[{}\]]|[^\\{}\]]+|\\")
_BRACE = re.compile(r"[ \t\0]*+\n?[ \t\0]*+\{")
_OPTION = re.compile(r"[ \t\0]*+\n?[ \t\0]*+\[(?=[^\]]{0,4000}\])")
_ENVIRONMENT = re.compile(r"\s*\{([^{}\\]*)\}")
_SWITCH = re.compile(
    r"(?i)tiny|(?:script|footnote|normal)size|small|large|huge|bf|it|em|sc|\w\w(?:series|shape|family)"
    r"|centering|noindent|[hv]fill|hline|par|new(?:line|page)|selectfont|ragged\w+|(?:small|med|big)skip|q?quad|else|fi"
)


class Braces(Struct):
    nodes: "list[TexNode]"


class Macro(Struct):
    """A command, or with a `body` an environment. `options` are the arguments in square brackets."""

    name: str
    where: Where
    arguments: "list[list[TexNode]]"
    options: "list[list[TexNode]]"
    body: "list[TexNode] | None" = None


TexNode: TypeAlias = str | Braces | Macro


def parse_tex(text: str, file: str) -> list[TexNode]:
    """A comment leaves a null, since it joins its line to the next."""
    text = _COMMENT.sub(lambda found: found[1] or "\0", text.replace("\0", ""))
    text = _UNPRINTED.sub(lambda part: "\0\n" * part[0].count("\n"), text)
    return _TexReader(text, file).nodes("", Where(file), 0)


def macros_in(nodes: Sequence[TexNode]) -> Iterator[Macro]:
    """At any depth, in order."""
    for node in nodes:
        if isinstance(node, Braces):
            yield from macros_in(node.nodes)
        elif isinstance(node, Macro):
            yield node
            for inner in (*node.options, *node.arguments, node.body or ()):
                yield from macros_in(inner)


def as_typed(nodes: Sequence[TexNode]) -> str:
    """For a name, a file or a setting."""
    parts = (
        node if isinstance(node, str) else as_typed(node.nodes) if isinstance(node, Braces) else _typed_command(node)
        for node in nodes
    )
    return "".join(parts).replace("\0", "")


def _typed_command(macro: Macro) -> str:
    return "_" if macro.name == "_" else f"\\{macro.name}"


class _TexReader:
    def __init__(self, text: str, file: str) -> None:
        self._text, self._file = text, file
        self._at = self._counted_to = self._tokens = 0
        self._line = 1

    def nodes(self, closing: str, opened: Where, depth: int) -> list[TexNode]:
        """An environment that a definition starts and does not end goes as far as that definition's brace."""
        if depth > limits.NESTING:
            raise too_deep(opened)
        nodes: list[TexNode] = []
        while found := _TOKEN.match(self._text, self._at):
            token, self._tokens = found[0], self._tokens + 1
            if self._tokens > limits.VALUES:
                raise too_many_values(opened)
            if token == "}" and closing not in ("", "}"):
                return nodes
            self._at = found.end()
            name = _ENVIRONMENT.match(self._text, self._at) if token in ("\\begin", "\\end") else None
            self._at = name.end() if name else self._at
            if token == closing or (name and token == "\\end" and closing == f"\\end{{{name[1]}}}"):
                return nodes
            if token == "{":
                nodes.append(Braces(self.nodes("}", self._where(), depth + 1)))
            elif name and token == "\\begin":
                nodes.append(macro := self._macro(name[1].rstrip("*"), depth))
                macro.body = self.nodes(f"\\end{{{name[1]}}}", macro.where, depth + 1)
            elif token[0] == "\\" and not name:
                nodes.append(self._macro(token[1:].rstrip("*") or token[1:], depth))
            elif token != "}" and not name:
                nodes.append(token)
        if closing not in ("", "\\end{document}"):
            raise refusal("syntax", opened, "what is opened here is never closed", f"add {closing}")
        return nodes

    def _macro(self, name: str, depth: int) -> Macro:
        macro = Macro(name, self._where(), [], [])
        while (name[:1].isalpha() and not _SWITCH.fullmatch(name)) or (name == "\\" and not macro.options):
            if name != "\\" and name != "item" and (brace := _BRACE.match(self._text, self._at)):
                self._at = brace.end()
                macro.arguments.append(self.nodes("}", macro.where, depth + 1))
            elif (bracket := _OPTION.match(self._text, self._at)) and (name != "\\" or bracket[0] == "["):
                self._at = bracket.end()
                macro.options.append(self.nodes("]", macro.where, depth + 1))
            else:
                break
        return macro

    def _where(self) -> Where:
        self._line += self._text.count("\n", self._counted_to, self._at)
        self._counted_to = self._at
        return Where(self._file, self._line)
