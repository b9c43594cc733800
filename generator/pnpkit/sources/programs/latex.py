r"""Read the cards that a LaTeX file makes with its own commands, such as `\card{Owl}{Hoots.}`, or its environments."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from pnpkit import limits
from pnpkit.problems import Problem, Where, excerpt, refusal, warning
from pnpkit.sources.programs.arguments import named_by_content
from pnpkit.sources.programs.names import text_value
from pnpkit.sources.tables.grid import too_many_values
from pnpkit.sources.values import Fields, Items, Scalar, Value

_COMMENT = re.compile(r"(\\.)|%[^\n]*")
_UNPRINTED = re.compile(
    r"(?s)\\iffalse\b.*?(?:\\fi\b|\Z)|\\begin\{comment\}.*?(?:\\end\{comment\}|\Z)|\\end\{document\}.*|\A.*?\\begin\{document\}"
)
_COMMAND = re.compile(r"\\([A-Za-z]+)\*?|\\.")
_OPENING = re.compile(r"[ \t]*+\n?[ \t]*+([{\[])")
_BRACKET = re.compile(r"\\.|[{}\]]")
_DEFINES = re.compile(r"(?:(?:re)?new|provide)(?:command|environment)|[gex]?def|\w+Document(?:Command|Environment)")
_DEFINED = re.compile(r"\s*\\[A-Za-z@]+(?:#\d)*")
_LATEX = re.compile(
    r"begin|end|input|include\w*|use\w+|documentclass|[vh]space|(?:sub)*section|chapter|label|set\w+|define\w+"
    r"|text(?:bf|it|sc|tt|sf|rm|color|width)|underline|emph|item|color|\w*box|node|draw|fill|path|clip|foreach"
    r"|multi(?:col\w*|row)|new\w+|page\w+|caption|url|href|cline|rule"
)
_OF_A_CARD = re.compile(r"(?i)\w*(?:card|karte|carte|carta)|spell")
_LINE_END = re.compile(r"\\\\(?:\[[^\[\]]{1,20}\])?|\n[ \t]*\n")
_ACCENTS = {"'": "\u0301", "`": "\u0300", "^": "\u0302", '"': "\u0308", "~": "\u0303"}
_ACCENTED = re.compile(r"""\\(['`^"~])(?:\{([A-Za-z])\}|([A-Za-z]))""")
_FEW_CARDS = 4


class _Call(NamedTuple):
    """`options` are the arguments in square brackets."""

    name: str
    arguments: list[Scalar]
    options: list[Scalar]
    where: Where


def parse_latex(text: str, file: str, problems: list[Problem]) -> Value:
    """A list for each command that makes a card. If several take turns, each gives a field of one card."""
    text = _UNPRINTED.sub(lambda part: "\n" * part[0].count("\n"), _COMMENT.sub(r"\1", text))
    calls = list(islice(_calls(text, file), limits.ROWS + 1))
    if len(calls) > limits.ROWS:
        raise too_many_values(Where(file), limits.ROWS)
    uses = Counter(call.name for call in calls)
    least = max(2, min(_FEW_CARDS, max(uses.values(), default=0)) / 2)
    usual = [call for call in calls if uses[call.name] >= least]
    if not usual:
        hint = r"write two or more cards, each as \card{Lamp}{Draw a card.}, or put them in a spreadsheet"
        raise refusal("empty", Where(file), "no command in this file makes one card after another", hint)
    below_definitions = text.split("\n", usual[0].where.line - 1)[-1]
    written = Counter(re.findall(r"\\([A-Za-z]+)\*?[{\[]", below_definitions))
    if unread := [call for call in calls if uses[call.name] < least or written[call.name] > uses[call.name] > 0]:
        names = excerpt(", ".join(dict.fromkeys(f"\\{call.name}" for call in unread)), 120)
        message = f"where these commands are seldom used, or stand inside others, they make no cards: {names}"
        problems.append(
            warning("skipped-row", unread[0].where, message, "if one is a card, write it as the others are")
        )
    turns = sum(before.name != call.name for before, call in pairwise(usual))
    if turns > 0.8 * len(usual) and sum(len(call.arguments) == 1 for call in usual) * 2 >= len(usual):
        return _cards_of_fields(usual)
    by_name: dict[str, list[_Call]] = {}
    for call in usual:
        by_name.setdefault(call.name, []).append(call)
    lists = {Scalar(_plain_name(name), same[0].where): _cards_of_calls(same) for name, same in by_name.items()}
    return Fields(lists.items(), usual[0].where) if len(lists) > 1 else next(iter(lists.values()))


def _calls(text: str, file: str) -> Iterator[_Call]:
    """Of commands that are not LaTeX's own, and that stand neither in a sentence nor inside another."""
    at, line, counted_to, is_in_words = 0, 1, 0, False
    while command := _COMMAND.search(text, at):
        _, line_break, before = text[at : command.start()].rpartition("\n")
        is_in_words = (is_in_words and not line_break) or any(map(str.isalnum, before))
        line += text.count("\n", counted_to, command.start())
        name, counted_to, at, where = command[1] or "", command.start(), command.end(), Where(file, line)
        if _DEFINES.fullmatch(name) and (defined := _DEFINED.match(text, at)):
            at = defined.end()
        call = _Call(name, [], [], where)
        while name and (opening := _OPENING.match(text, at)):
            at = _closing(text, opening, where)
            (call.arguments if opening[1] == "{" else call.options).append(_text(text[opening.end() : at - 1], where))
        if name == "begin" and call.arguments and _OF_A_CARD.fullmatch(call.arguments[0]):
            end = text.find(f"\\end{{{call.arguments[0]}}}", at)
            if end < 0:
                raise refusal("syntax", where, "this environment never ends", f"add \\end{{{call.arguments[0]}}}")
            yield _Call(call.arguments[0], [*call.arguments[1:], _text(text[at:end], where)], call.options, where)
            at = end
        elif any(call.arguments) and not (is_in_words or _DEFINES.fullmatch(name) or _LATEX.fullmatch(name)):
            yield call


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
    accented = _ACCENTED.sub(lambda found: (found[2] or found[3]) + _ACCENTS[found[1]], written)
    lines = (" ".join(line.split()) for line in _LINE_END.split(unicodedata.normalize("NFC", accented)))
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
        texts = filter(None, (*call.options, *call.arguments))
        cards[-1][Scalar(name, call.where)] = text_value("\n".join(texts), call.where)
    return Items(cards, calls[0].where)


def _cards_of_calls(calls: Sequence[_Call]) -> Value:
    width = max(len(call.arguments) for call in calls)
    cards = Items(where=calls[0].where)
    for call in calls:
        placed = (*enumerate(call.arguments), *enumerate(call.options, width))
        cards.append(Fields(((str(place), text_value(text, call.where)) for place, text in placed), call.where))
    return named_by_content(cards)
