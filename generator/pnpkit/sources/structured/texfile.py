r"""Read the cards that a LaTeX file makes with its own commands, such as `\card{Owl}{Hoots.}`. None of it is run."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from pnpkit import limits
from pnpkit.problems import Problem, Where, excerpt, note, refusal
from pnpkit.sources.files import is_image
from pnpkit.sources.tables.grid import column_name, too_long, too_many_values
from pnpkit.sources.values import Fields, Items, Scalar, Value

_COMMENT = re.compile(r"(\\.)|%[^\n]*")
_COMMAND = re.compile(r"\\([A-Za-z]+)\*?|\\.")
_OPENING = re.compile(r"[ \t]*+\n?[ \t]*+([{\[])")
_BRACKET = re.compile(r"\\.|[{}\]]")
_DEFINES = re.compile(r"(?:(?:re)?new|provide)(?:command|environment)|[gex]?def|\w+Document(?:Command|Environment)")
_LATEX = re.compile(
    r"begin|end|input|include\w*|use\w+|documentclass|[vh]space|(?:sub)*section|chapter|label|set\w+|define\w+|text\w+"
    r"|emph|item|color|\w*box|node|draw|fill|path|clip|foreach|multi\w+|new\w+|page\w+|caption|url|href|cline|rule"
)
_DEFINED = re.compile(r"\s*\\[A-Za-z@]+(?:#\d)*")
_LINE_END = re.compile(r"\\\\(?:\[[^\[\]]{1,20}\])?|\n[ \t]*\n")
_FEW_CARDS = 4


class _Call(NamedTuple):
    name: str
    arguments: list[Scalar]
    where: Where


def parse_tex(text: str, file: str, problems: list[Problem]) -> Value:
    """A list for each command that makes a card. If several take turns, each gives a field of one card."""
    calls = list(islice(_calls(_COMMENT.sub(r"\1", text), file), limits.ROWS + 1))
    if len(calls) > limits.ROWS:
        raise too_many_values(Where(file))
    uses = Counter(call.name for call in calls)
    least = max(2, min(_FEW_CARDS, max(uses.values(), default=0)))
    usual = [call for call in calls if uses[call.name] >= least]
    if not usual:
        hint = r"write each as \card{Lamp}{Draw a card.}, or put them in a spreadsheet"
        raise refusal("empty", Where(file), "no command in this file makes one card after another", hint)
    if rare := [call for call in calls if uses[call.name] < least]:
        names = ", ".join(dict.fromkeys(f"\\{call.name}" for call in rare))
        message = f"these commands are seldom used, and make no cards: {excerpt(names, 120)}"
        problems.append(note("skipped-row", rare[0].where, message, "if one is a card, write it as the others are"))
    turns = sum(before.name != call.name for before, call in pairwise(usual))
    if turns > 0.8 * len(usual):
        return _cards_of_fields(usual)
    by_name: dict[str, list[_Call]] = {}
    for call in usual:
        by_name.setdefault(call.name, []).append(call)
    lists = {Scalar(_plain_name(name), same[0].where): _cards_of_calls(same) for name, same in by_name.items()}
    return Fields(lists.items(), usual[0].where) if len(lists) > 1 else next(iter(lists.values()))


def _calls(text: str, file: str) -> Iterator[_Call]:
    """Of commands that are not LaTeX's own, and that start a line or follow another such."""
    at, line, counted_to, last_end = max(0, text.find("\\begin{document}")), 1, 0, -1
    while command := _COMMAND.search(text, at):
        line += text.count("\n", counted_to, command.start())
        is_first = at == last_end and not text[at : command.start()].strip()
        is_first = is_first or not text[max(0, command.start() - 80) : command.start()].rpartition("\n")[2].strip()
        name, counted_to, at, where = command[1] or "", command.start(), command.end(), Where(file, line)
        if _DEFINES.fullmatch(name) and (defined := _DEFINED.match(text, at)):
            at = defined.end()
        arguments = []
        while name and (opening := _OPENING.match(text, at)):
            at = _closing(text, opening, where)
            arguments.append(_text(text[opening.end() : at - 1], where))
        if is_first and any(arguments) and not (_DEFINES.fullmatch(name) or _LATEX.fullmatch(name)):
            last_end = at
            yield _Call(name, arguments, where)


def _closing(text: str, opening: re.Match[str], where: Where) -> int:
    """The place after the bracket that ends this argument."""
    depth, last = 0, "}" if opening[1] == "{" else "]"
    for bracket in _BRACKET.finditer(text, opening.end()):
        if bracket[0] == last and not depth:
            return bracket.end()
        depth += (bracket[0] == "{") - (bracket[0] == "}")
    raise refusal("syntax", where, "a bracket after this command is never closed", f"add {last}")


def _text(written: str, where: Where) -> Scalar:
    """In LaTeX, a blank line or two backslashes end a line, and a mere line break does not."""
    if len(written) > limits.FIELD_CHARACTERS:
        raise too_long(where)
    lines = (" ".join(line.split()) for line in _LINE_END.split(written))
    return Scalar("\n".join(filter(None, lines)), where)


def _plain_name(command: str) -> str:
    """`whitecard` gives `white`, and `cardTitle` gives `Title`."""
    return re.sub(r"(?i)^card(?=\w{3})|(?<=\w{3})card$", "", command)


def _cards_of_fields(calls: Sequence[_Call]) -> Items:
    """A card ends where one of its commands comes again."""
    cards = [Fields(where=calls[0].where)]
    for call in calls:
        name = _plain_name(call.name)
        if name in cards[-1]:
            cards.append(Fields(where=call.where))
        cards[-1][Scalar(name, call.where)] = Scalar("\n".join(filter(None, call.arguments)), call.where)
    return Items(cards, calls[0].where)


def _cards_of_calls(calls: Sequence[_Call]) -> Items:
    """Arguments have no names, so they are named by what they hold. Optional ones come first, and may be missing."""
    width = max(len(call.arguments) for call in calls)
    rows = [[Scalar("", call.where)] * (width - len(call.arguments)) + call.arguments for call in calls]
    headers: list[Scalar] = []
    for place, cells in enumerate(zip(*rows, strict=True)):
        header = _header_for([cell for cell in cells if cell], len(rows))
        header = "Text" if header == "Name" and header in headers else header
        header = f"{header} {place + 1}" if header in headers else header
        headers.append(Scalar(header or f"Column {column_name(place)}", calls[0].where))
    return Items((Fields(zip(headers, row, strict=True), row[0].where) for row in rows), calls[0].where)


def _header_for(texts: Sequence[str], cards: int) -> str:
    if sum(any(map(str.isalpha, text)) and not is_image(text) for text in texts) * 2 <= len(texts):
        return ""
    if sum(text.count(" ") > 3 or text.endswith(".") for text in texts) * 2 > len(texts):
        return "Text"
    return "Name" if len(set(texts)) * 2 > cards else "Category"
