"""Read the lists and mappings that a JavaScript or TypeScript file writes out."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice

from pnpkit import limits
from pnpkit.problems import Problem, Where, refusal
from pnpkit.sources.programs.names import Names, missing_comma, text_value
from pnpkit.sources.tables.grid import too_deep, too_many_values
from pnpkit.sources.values import Fields, Items, Scalar, Value, readable

_TOKEN = re.compile(
    r"""//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)|"(?:[^"\\\n]|\\(?s:.))*+"|'(?:[^'\\\n]|\\(?s:.))*+'|`(?:[^`\\]|\\(?s:.))*+`"""
    r"|=>|[=!<>]==?|\.\.\.|-?[\w$]+(?:\.[\w$]+)*|\S"
)
_SIGNATURE = re.compile(
    r"(?:function (\w+)|\b(\w{1,60}) ?= ?(?:function ?)?"
    r"|class (\w+)[^{}]{0,80}\{[^(){}]{0,900}?constructor) ?\(([^(){}]{1,600})\)"
)
_PARAMETER = re.compile(r"(?:^|,)\s*(?:(?:public|private|readonly) +)*(\w+)")
_ESCAPE = re.compile(r"(?s)\\(?:u\{([0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")
_PUT_IN = re.compile(r"\$\{([^{}]{1,100})\}")
_WORD, _NUMBER = re.compile(r"-?[\w$][\w$.]*"), re.compile(r"-?\d[\d.]*")
_CLOSING = {"[": "]", "{": "}", "(": ")"}
_ENDS_A_VALUE = (",", ";", "", *_CLOSING.values())


def parse_javascript(text: str, file: str, problems: list[Problem]) -> Value:
    names = Names(file)
    for *called, parameters in _SIGNATURE.findall(text):
        names.parameters["".join(called)] = _PARAMETER.findall(parameters)
    _ScriptReader(text, names).read()
    return names.cards(problems)


def _is_text(token: str) -> bool:
    return len(token) > 1 and token[0] in "'\"`"


class _ScriptReader:
    def __init__(self, text: str, names: Names) -> None:
        tokens = (token for token in _TOKEN.finditer(text) if not token[0].startswith(("//", "/*")))
        found = [(token[0], token.start()) for token in islice(tokens, limits.VALUES + 1)]
        if len(found) > limits.VALUES:
            raise too_many_values(Where(names.file))
        self.tokens = [token for token, _ in found]
        self.starts = [*(start for _, start in found), len(text)]
        self.line_ends = [end.start() for end in re.finditer("\n", text)]
        self.names, self.at = names, 0

    def _peek(self, ahead: int = 0) -> str:
        return self.tokens[self.at + ahead] if 0 <= self.at + ahead < len(self.tokens) else ""

    def _where(self) -> Where:
        start = self.starts[min(self.at, len(self.tokens))]
        return Where(self.names.file, bisect_right(self.line_ends, start - 1) + 1)

    def read(self) -> None:
        """Names are given outside any function, unless one function wraps the whole file."""
        name, depth = "", -1 if self._peek() in ("(", "!") else 0
        while token := self._peek():
            owner, _, last_word = token.rpartition(".")
            if self._peek(-1) in ("const", "let", "var") or (self._peek(1) == "=" and not name):
                name = last_word
            if last_word == "push" and self.names.is_list(owner) and self._peek(1) == "(":
                self._push(owner, is_sure=depth < 1 and self._peek(-1) != "=>")
            elif token in ("=", "default") and depth < 1 and self._is_named() and self._is_literal():
                self.at += 1
                value = self._operand(0)
                if value is not None and not (isinstance(value, Scalar) and self._peek() in ("+", "*", "-", "/")):
                    self.names.bind(name if _WORD.fullmatch(name) else "cards", value)
                if isinstance(value, Items) and self._peek() == ".":
                    self.names.worked_out.append(self._where())
                name = ""
            else:
                name = "" if token in (";", "=") else name
                depth += (token == "{") - (token == "}")
                self.at += 1

    def _is_named(self) -> bool:
        """It is no type, and is not taken apart as in `[first, second] =`."""
        return self._peek(-2) != "type" and (self._peek(-1) not in "]}" or self._peek(-2) == "[")

    def _is_literal(self) -> bool:
        first = self._peek(1)
        is_wrapped = self._peek(2) == "(" and (first == "Object.freeze" or self._peek(3) in ("[", "{"))
        return (
            first in ("[", "{")
            or _is_text(first)
            or bool(_NUMBER.fullmatch(first))
            or (is_wrapped and first != "function")
        )

    def _push(self, name: str, *, is_sure: bool) -> None:
        """How often a loop or a function adds a card is not known."""
        where = self._where()
        self.at += 1
        if is_sure:
            self.names.extend(name, self._items(0))
        else:
            self.names.worked_out.append(where)

    def _members(self, depth: int) -> Iterator[None]:
        """Stops before each member of the list, mapping or call that opens here."""
        where, closing = self._where(), _CLOSING[self._peek()]
        if depth >= limits.NESTING:
            raise too_deep(where)
        self.at += 1
        while self._peek() != closing:
            if self._peek() in _ENDS_A_VALUE[1:]:
                raise refusal("syntax", where, "this bracket is never closed", f"add {closing}")
            yield
            self.at += self._peek() == ","
        self.at += 1

    def _items(self, depth: int) -> Items:
        items, keeps_places = Items(where=self._where()), self._peek() == "("
        for _ in self._members(depth):
            is_spread, where = self._peek() == "...", self._where()
            self.at += is_spread
            value = self._value(depth + 1)
            if is_spread and isinstance(value, Items):
                items += value
            elif is_spread:
                self.names.worked_out.append(where)
            elif value is not None or keeps_places:
                items.append(Scalar("", where) if value is None else value)
        return items

    def _fields(self, depth: int) -> Fields:
        fields = Fields(where=self._where())
        for _ in self._members(depth):
            where, is_computed = self._where(), (self._peek(), self._peek(2), self._peek(3)) == ("[", "]", ":")
            if self._peek() == "...":
                self.at += 1
                if isinstance(spread := self._value(depth + 1), Fields):
                    fields.update(spread)
                else:
                    self.names.worked_out.append(where)
            elif is_computed or self._peek(1) == ":":
                written = self._peek(is_computed)
                key = self._text(written) if _is_text(written) else written.rpartition(".")[2]
                self.at += 4 if is_computed else 2
                if (value := self._value(depth + 1)) is not None:
                    fields[text_value(key, where)] = value
            else:
                self._pass_over()
        return fields

    def _value(self, depth: int) -> Value | None:
        """None for a function, or anything else that only running the program would tell."""
        start, where = self.at, self._where()
        value = self._operand(depth)
        following = self._peek()
        is_whole = following in (*_ENDS_A_VALUE, "as", "satisfies")
        if (
            value is not None
            and not is_whole
            and (following == "{" or _is_text(following) or _WORD.fullmatch(following))
        ):
            raise missing_comma(self._where())
        self._pass_over()
        if value is not None and is_whole:
            return value
        if isinstance(value, Items) or not {"=>", "function"}.intersection(self.tokens[start : self.at]):
            self.names.worked_out.append(where)
        return None

    def _operand(self, depth: int) -> Value | None:
        self.at += self._peek() == "new"
        token, where = self._peek(), self._where()
        if token in ("[", "{"):
            return self._items(depth) if token == "[" else self._fields(depth)
        if _is_text(token):
            return self._joined_text()
        if not _WORD.fullmatch(token) or token in ("function", "async"):
            return None
        self.at += 1
        if token == "Array" and [self._peek(ahead) for ahead in (0, 2, 3, 4, 5)] == ["(", ")", ".", "fill", "("]:
            times = self.names.look_up(self._peek(1), where)
            self.at += 5
            return self.names.repeated(self._items(depth), times)
        if self._peek() == "(":
            return self.names.call(token, self._items(depth), {}, where)
        if token in ("null", "undefined") or _NUMBER.fullmatch(token):
            return text_value(token if token[-1].isdigit() else "", where)
        return self.names.look_up(token, where)

    def _joined_text(self) -> Scalar:
        where, pieces = self._where(), [self._text(self._peek())]
        self.at += 1
        while self._peek() == "+" and _is_text(self._peek(1)):
            pieces.append(self._text(self._peek(1)))
            self.at += 2
        return text_value("".join(pieces), where)

    def _text(self, token: str) -> str:
        inside = token[1:-1]
        if token[0] == "`":
            inside = _PUT_IN.sub(self._put_in, re.sub(r"\n[ \t]+", "\n", inside).strip())
        return _ESCAPE.sub(_unescaped, inside)

    def _put_in(self, place: re.Match[str]) -> str:
        value = self.names.look_up(place[1], self._where()) if _WORD.fullmatch(place[1]) else place[1]
        if place[1].endswith(readable(value)):
            self.names.worked_out.append(self._where())
        return readable(value)

    def _pass_over(self) -> None:
        """Move to the comma or bracket that ends this value."""
        depth = 0
        while self._peek() and (depth or self._peek() not in _ENDS_A_VALUE):
            depth += (self._peek() in _CLOSING) - (self._peek() in _CLOSING.values())
            self.at += 1


def _unescaped(escape: re.Match[str]) -> str:
    if code := escape[1] or escape[2] or escape[3]:
        return chr(int(code, 16))
    return {"n": "\n", "t": " ", "r": "", "\n": ""}.get(escape[4], escape[4])
