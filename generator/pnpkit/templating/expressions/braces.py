"""Find the `{{ }}` in a text, as Jinja2 would, without the time that importing it takes."""

import re
from collections.abc import Callable

QUOTED = r"'(?:[^'\\]|\\.)*'" + r'|"(?:[^"\\]|\\.)*"'
STATEMENT = re.compile(r"(\{%.*?%\}|\{#.*?#\})", re.DOTALL)

_TOKEN = re.compile(rf"""{QUOTED}|[{{}}"']""")


def split(text: str) -> list[str]:
    """Plain text and the code inside `{{ }}` by turns, with text at both ends. An unclosed `{{` stays in the text."""
    pieces, start, searched = [], 0, 0
    while (opening := text.find("{{", searched)) >= 0:
        closing = _closing(text, opening + 2)
        if closing is None:
            searched = opening + 1
            continue
        pieces += [text[start:opening], text[opening + 2 : closing].removeprefix("-").removesuffix("-")]
        start = searched = closing + 2
    return [*pieces, text[start:]]


def substituted(text: str, replacement: Callable[[str], str]) -> str:
    """The text with each `{{ }}` replaced by what is made of its code."""
    return "".join(replacement(piece) if index % 2 else piece for index, piece in enumerate(split(text)))


def outside(text: str) -> str:
    return "".join(split(text)[::2])


def alone(text: str) -> str | None:
    """The code, if the text is one `{{ }}` and nothing else."""
    pieces = split(text.strip())
    return pieces[1] if len(pieces) == 3 and not pieces[0] and not pieces[2] else None


def _closing(text: str, start: int) -> int | None:
    depth = 0
    for token in _TOKEN.finditer(text, start):
        if token[0] in ("'", '"'):
            return None
        if token[0] == "{":
            depth += 1
        elif token[0] == "}" and depth:
            depth -= 1
        elif text.startswith("}}", token.start()):
            return token.start()
    return None
