r"""A file's own commands, and the files that it takes in with `\input`."""

import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from typing import NamedTuple

from pnpkit.sources.latex.syntax import Braces, Macro, TexNode, as_typed

_NEW_COMMAND = re.compile(r"(?:(?:re)?new|provide)command|DeclareRobustCommand|\w+DocumentCommand|[gex]?def")
_NEW_ENVIRONMENT = re.compile(r"(?:re)?newenvironment|\w+DocumentEnvironment")
_ENDINGS = {"input": ".tex", "include": ".tex", "usepackage": ".sty", "documentclass": ".cls"}
_PARAMETERS = re.compile(r"[\s\0#\d]*")

# Gives the nodes of the file that a call names, while they are being read. None are there if the file is not.
Opener = Callable[[str, Macro], AbstractContextManager[list[TexNode]]]


class OwnCommand(NamedTuple):
    """It `takes` so many arguments. With a `default`, the first is optional."""

    takes: int
    default: list[TexNode] | None
    body: list[TexNode]

    def given(self, call: Macro) -> list[list[TexNode]]:
        first = [] if self.default is None else [next(iter(call.options), self.default)]
        return [*first, *call.arguments]


SETTING = "="


def resolved(nodes: list[TexNode], own: dict[str, OwnCommand], open_file: Opener) -> list[TexNode]:
    """With other files in their places. Each definition goes into `own`, and one of plain words stays, as a setting."""
    kept: list[TexNode] = []
    rest = iter(nodes)
    for node in rest:
        if isinstance(node, Braces):
            kept.append(Braces(resolved(node.nodes, own, open_file)))
        elif isinstance(node, str):
            kept.append(node)
        elif _NEW_COMMAND.fullmatch(node.name) or _NEW_ENVIRONMENT.fullmatch(node.name):
            name, command = _defined(node, rest)
            own.setdefault(name, command)
            kept += [] if command.takes else [Macro(SETTING, node.where, [[name], command.body], [])]
        elif node.name in _ENDINGS:
            name = as_typed(node.arguments[0]).strip().replace('"', "") if node.arguments else _bare_name(rest)
            with open_file(name if name.endswith(".tex") else name + _ENDINGS[node.name], node) as taken:
                inner = resolved(taken, own, open_file)
            kept += inner if _ENDINGS[node.name] == ".tex" else []
        else:
            node.arguments = [resolved(argument, own, open_file) for argument in node.arguments]
            node.options = [resolved(option, own, open_file) for option in node.options]
            node.body = None if node.body is None else resolved(node.body, own, open_file)
            kept.append(node)
    return kept


def _bare_name(rest: Iterator[TexNode]) -> str:
    r"""As in `\input cards`."""
    following = next(rest, "")
    return next(iter(as_typed([following]).split()), "")


def _defined(call: Macro, rest: Iterator[TexNode]) -> tuple[str, OwnCommand]:
    r"""As in `\newcommand{\card}[2]{…}`, `\newcommand\card[2]{…}` and `\def\card#1#2{…}`."""
    if call.arguments:
        name, parts = as_typed(call.arguments[0]).strip().lstrip("\\"), call.arguments[1:]
    else:
        call = next((node for node in rest if isinstance(node, Macro)), call)
        name, parts = call.name, call.arguments
    for node in rest if not parts else ():
        if not (isinstance(node, str) and _PARAMETERS.fullmatch(node)):
            parts = [node.nodes] if isinstance(node, Braces) else []
            break
    if parts and re.fullmatch(r"[\s+!mosO]+", as_typed(parts[0])[:40]) and len(parts) > 1:
        parts = parts[1:]
    body = parts[0] if parts else []
    stated = as_typed(call.options[0]).strip() if call.options else ""
    count = int(stated) if re.fullmatch(r"\d", stated) else _highest_parameter(body)
    return name, OwnCommand(count, call.options[1] if len(call.options) > 1 else None, body)


def _highest_parameter(nodes: list[TexNode]) -> int:
    highest = 0
    for node in nodes:
        if isinstance(node, str):
            highest = max(highest, 0, *map(int, re.findall(r"#([1-9])", node)))
        else:
            parts = [node.nodes] if isinstance(node, Braces) else [*node.arguments, *node.options, node.body or []]
            highest = max(highest, 0, *map(_highest_parameter, parts))
    return highest
