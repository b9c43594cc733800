"""Read the lists and mappings that a JavaScript or TypeScript file writes out. None of the file is run."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice

from pnpkit import limits
from pnpkit.problems import Problem, Where, counted, refusal, warning
from pnpkit.sources.tables.grid import too_deep, too_long, too_many_values
from pnpkit.sources.values import Fields, Items, Scalar, Value

_TOKEN = re.compile(
    r"""//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)|"(?:[^"\\\n]|\\(?s:.))*+"|'(?:[^'\\\n]|\\(?s:.))*+'|`(?:[^`\\]|\\(?s:.))*+`"""
    r"|=>|\.\.\.|-?[\w$]+(?:\.[\w$]+)*|\S"
)
_ESCAPE = re.compile(r"(?s)\\(?:u\{([0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")
_NUMBER = re.compile(r"-?\d[\d.]*")
_CLOSING = {"[": "]", "{": "}", "(": ")"}


def parse_script(text: str, file: str, problems: list[Problem]) -> Value:
    """Each list or mapping that is given a name, under that name."""
    reader = _Reader(text, file)
    return lists_written_out(reader.named_values(), reader.worked_out, problems)


def lists_written_out(named: Fields, worked_out: list[Where], problems: list[Problem]) -> Value:
    """What a program in any language gives. `worked_out` has the place of each value that could not be read."""
    if not named:
        hint = 'write them as: cards = [{"name": "Lamp"}, {"name": "Moth"}]'
        raise refusal("empty", Where(named.where.file), "this program writes out no list of cards", hint)
    if worked_out:
        message = f"left out {counted(len(worked_out), 'value')} that the program works out, from this one on"
        problems.append(warning("lost-text", worked_out[0], message, "write them out, or save the cards as JSON"))
    return next(iter(named.values())) if len(named) == 1 else named


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        tokens = (token for token in _TOKEN.finditer(text) if not token[0].startswith(("//", "/*")))
        found = [(token[0], token.start()) for token in islice(tokens, 2 * limits.VALUES + 1)]
        if len(found) > 2 * limits.VALUES:
            raise too_many_values(Where(file))
        self.tokens = [*(token for token, _ in found), ""]
        self.starts = [*(start for _, start in found), len(text)]
        self.line_ends = [end.start() for end in re.finditer("\n", text)]
        self.file, self.at = file, 0
        self.worked_out: list[Where] = []

    @property
    def token(self) -> str:
        return self.tokens[self.at]

    def where(self) -> Where:
        return Where(self.file, bisect_right(self.line_ends, self.starts[self.at] - 1) + 1)

    def named_values(self) -> Fields:
        """Not those inside a function, unless one function wraps the whole file."""
        named, name = Fields(where=Where(self.file, 1)), ""
        depth = -1 if self.token in ("(", "!") else 0
        while self.token:
            before = self.tokens[self.at - 1]
            if before in ("const", "let", "var") or (self.tokens[self.at + 1] == "=" and not name):
                name = self.token.rpartition(".")[2]
            if before in ("=", "default") and self.token in "[{" and depth < 1 and not self._is_type():
                unread = len(self.worked_out)
                value = self._bracketed(0)
                if len(value) > 1 or any(not isinstance(item, Scalar) for item in _members(value)):
                    named.setdefault(Scalar(name or "cards", value.where), value)
                else:
                    del self.worked_out[unread:]
                name = ""
            else:
                name = "" if self.token == ";" else name
                depth += (self.token == "{") - (self.token == "}")
                self.at += 1
        return named

    def _is_type(self) -> bool:
        return self.at > 2 and self.tokens[self.at - 3] == "type"

    def _bracketed(self, depth: int) -> Items | Fields:
        where, opening = self.where(), self.token
        if depth >= limits.NESTING:
            raise too_deep(where)
        items, fields = Items(where=where), Fields(where=where)
        self.at += 1
        while self.token != _CLOSING[opening]:
            if self.token in ("", *_CLOSING.values()):
                raise refusal("syntax", where, "this bracket is never closed", f"add {_CLOSING[opening]}")
            if opening == "{" and self.tokens[self.at + 1] == ":":
                key = Scalar(self._text() if self.token[0] in "\"'" else self.token.rpartition(".")[2], self.where())
                self.at += 2
                if (value := self._value(depth + 1)) is not None:
                    fields[key] = value
            elif opening == "{":
                self._pass_over()
            elif (value := self._value(depth + 1)) is not None:
                items.append(value)
            self.at += self.token == ","
        self.at += 1
        return fields if opening == "{" else items

    def _value(self, depth: int) -> Value | None:
        """None for a function, or anything else that only running the program would tell."""
        start, where = self.at, self.where()
        self.at += self.token == "new"
        value: Value | None = None
        if self.token in ("[", "{"):
            value = self._bracketed(depth)
        elif self.token[:1] in ("'", '"', "`") and len(self.token) > 1:
            value = self._joined_text()
        elif re.fullmatch(r"-?[\w$.]+", self.token) and self.token not in ("function", "async"):
            word = self.token
            self.at += 1
            if self.token == "(":
                arguments = self._bracketed(depth)  # As in `new Card("Lamp", 2)`.
                value = next(_members(arguments)) if len(arguments) == 1 else arguments
            else:
                name = word if _NUMBER.fullmatch(word) else word.rpartition(".")[2]
                value = Scalar("" if word in ("null", "undefined") else name, where)
        if value is not None and self.token in (",", "as", *_CLOSING.values()):
            self._pass_over()
            return value
        self._pass_over()
        if not {"=>", "function"}.intersection(self.tokens[start : self.at]):
            self.worked_out.append(where)
        return None

    def _joined_text(self) -> Scalar:
        where, text = self.where(), self._text()
        self.at += 1
        while self.token == "+" and len(self.tokens[self.at + 1]) > 1 and self.tokens[self.at + 1][0] in "'\"`":
            self.at += 1
            text += self._text()
            self.at += 1
        if len(text) > limits.FIELD_CHARACTERS:
            raise too_long(where)
        return Scalar(text, where)

    def _text(self) -> str:
        inside = re.sub(r"\n[ \t]+", "\n", self.token[1:-1]).strip() if self.token[0] == "`" else self.token[1:-1]
        return whole_characters(_ESCAPE.sub(_unescaped, inside))

    def _pass_over(self) -> None:
        """Move to the comma or bracket that ends this value."""
        depth = 0
        while self.token and (depth or self.token not in (",", *_CLOSING.values())):
            depth += (self.token in _CLOSING) - (self.token in _CLOSING.values())
            self.at += 1


def whole_characters(text: str) -> str:
    """An emoji may be written as two escapes."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _members(value: Items | Fields) -> Iterator[Value]:
    return iter(value.values() if isinstance(value, Fields) else value)


def _unescaped(escape: re.Match[str]) -> str:
    if code := escape[1] or escape[2] or escape[3]:
        return chr(int(code, 16))
    return {"n": "\n", "t": " ", "r": "", "\n": ""}.get(escape[4], escape[4])
