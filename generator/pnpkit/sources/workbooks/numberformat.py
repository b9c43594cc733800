"""Write a cell's value by its Excel number format, with a point for decimals and commas for thousands."""

import operator
import re
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cached_property
from math import isfinite
from types import MappingProxyType

from pnpkit import limits
from pnpkit.sources.workbooks.dateformat import is_date_token, write_date

# Excel shows these by the computer's region, which the file does not record. No code of a user's starts with [ISO].
REGIONAL_DATES = ("[ISO]yyyy-mm-dd", "[ISO]yyyy-mm-dd h:mm")
BUILT_IN = MappingProxyType(
    {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??"}
    | dict.fromkeys((5, 6, 42), "$#,##0;($#,##0)")
    | dict.fromkeys((7, 8, 44), "$#,##0.00;($#,##0.00)")
    | dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), REGIONAL_DATES[0])
    | {15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss"}
    | {22: REGIONAL_DATES[1], 32: "h:mm", 33: "h:mm:ss", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0"}
    | dict.fromkeys((37, 38, 41), "#,##0;(#,##0)")
    | dict.fromkeys((39, 40, 43), "#,##0.00;(#,##0.00)")
)

_TOKEN = re.compile(r'"[^"]*"?|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*(-?\d+(?:\.\d+)?)\]")
_COMPARE = MappingProxyType(
    {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
)
_DIGITS = ("0", "#", "?")
_LONGEST_CODE = 255
_PRECISION = 1200  # a double's 308 digits, and all that a code can add to them


@dataclass(frozen=True)
class NumberFormat:
    code: str

    @cached_property
    def _sections(self) -> list[list[str]]:
        sections: list[list[str]] = [[]]
        for token in _TOKEN.findall(self.code[:_LONGEST_CODE] or "General"):
            if token == ";":
                sections.append([])
            else:
                sections[-1].append(token)
        return sections

    def text(self, value: str) -> str:
        section = self._sections[-1]
        if "@" not in section or not value or section.count("@") * len(value) > limits.FIELD_CHARACTERS:
            return value
        return "".join(value if token == "@" else _literal(token) for token in section)

    def number(self, saved: str, from_1904: bool = False) -> str:
        """`saved` is the number as the file spells it."""
        try:
            value = float(saved)
        except ValueError:
            return saved
        if not isfinite(value):
            return saved
        number = Decimal(f"{value:.15g}")  # Excel keeps 15 digits, so 0.1 + 0.2 is 0.3
        tokens, signed = self._section_for(number)
        if any(map(is_date_token, tokens)):
            return write_date(tokens, value, from_1904, _literal) or _general(number)
        text = _written(tokens, abs(number))
        return "-" + text.lstrip() if signed and number < 0 and re.search("[1-9]", text) else text

    def _section_for(self, number: Decimal) -> tuple[list[str], bool]:
        """The section that applies, and whether it leaves the minus sign to us."""
        sections = [section for section in self._sections[:3] if "@" not in section] or [["General"]]
        tests = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
        if any(tests):
            for section, test in zip(sections, tests, strict=True):
                if test is None or _COMPARE[test[1]](number, Decimal(test[2])):
                    return section, not (test and test[1].startswith("<") and Decimal(test[2]) <= 0)
            return ["General"], True
        if number < 0 and len(sections) > 1:
            return sections[1], False
        return sections[2 if number == 0 and len(sections) > 2 else 0], True


def _literal(token: str) -> str:
    if token.startswith('"'):
        return token.strip('"')
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in "\\_*[":
        return token[1] if token[0] == "\\" else ""  # the others are padding, colours and conditions
    return token


def _rounded(number: Decimal, places: int) -> str:
    return f"{number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=_PRECISION)):f}"


def _general(number: Decimal) -> str:
    if number and not -10 < number.adjusted() < 15:
        return f"{float(number):.6G}"
    text = _rounded(number, max(0, 9 - max(0, number.adjusted())))
    return text.rstrip("0").rstrip(".") if "." in text else text


def _written(tokens: list[str], number: Decimal) -> str:
    if not any(token in _DIGITS for token in tokens):
        return "".join(_general(number) if token.lower() == "general" else _literal(token) for token in tokens)
    number = number.scaleb(2 * tokens.count("%"))
    for index, token in enumerate(tokens):
        if token.lower() in ("e+", "e-"):
            return _scientific(tokens[:index], token, tokens[index + 1 :], number)
        if token == "/" and index and tokens[index - 1] in _DIGITS:
            return _fraction(tokens[:index], tokens[index + 1 :], number)
    return _decimal(tokens, number)


def _decimal(tokens: list[str], number: Decimal) -> str:
    places = [index for index, token in enumerate(tokens) if token in _DIGITS] or [0]
    end = places[-1] + 1
    while tokens[end : end + 1] == [","]:  # each comma after the digits divides by a thousand
        number, end = number.scaleb(-3), end + 1
    grouped = "," in tokens[places[0] : places[-1]]
    tokens = [token for index, token in enumerate(tokens) if token != "," or not places[0] < index < end]
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = tokens[:point], tokens[point + 1 :]
    whole, _, decimals = _rounded(number, sum(token in _DIGITS for token in after)).partition(".")
    digits = iter(decimals.rstrip("0"))
    rest = "".join(next(digits, "0" * (token == "0")) if token in _DIGITS else _literal(token) for token in after)
    return _whole(before, whole, grouped=grouped) + "." * (point < len(tokens)) + rest


def _whole(tokens: list[str], digits: str, *, grouped: bool = False) -> str:
    """Digits fill the places from the right, and the first place takes all that are left."""
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    least = sum(index >= tokens.index("0") for index in places) if "0" in tokens else 0
    digits = digits.lstrip("0").zfill(least)
    if grouped:
        digits = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", digits)
    parts = ["" if token in _DIGITS else _literal(token) for token in tokens]
    for index in reversed(places):
        taken = len(digits) if index == places[0] else min(1, len(digits))
        digits, parts[index] = digits[: len(digits) - taken], digits[len(digits) - taken :]
    return "".join(parts) + digits


def _scientific(before: list[str], mark: str, after: list[str], number: Decimal) -> str:
    point = before.index(".") if "." in before else len(before)
    step = max(1, sum(token in _DIGITS for token in before[:point]))
    decimals = sum(token in _DIGITS for token in before[point:])
    power = number.adjusted() // step * step if number else 0
    if Decimal(_rounded(number.scaleb(-power), decimals)) >= 10**step:
        power += step
    sign = "-" if power < 0 else "+" * (mark[1] == "+")
    return _decimal(before, number.scaleb(-power)) + mark[0] + sign + _whole(after, str(abs(power)))


def _fraction(before: list[str], after: list[str], number: Decimal) -> str:
    while before and before[-1] in _DIGITS:
        before = before[:-1]
    size = next((index for index, token in enumerate(after) if token not in (*_DIGITS, *"123456789")), len(after))
    written, suffix = "".join(after[:size]), "".join(map(_literal, after[size:]))
    fixed = int(written) if written.isdigit() else 0
    below = fixed or Fraction(number).limit_denominator(10 ** min(max(size, 1), 9) - 1).denominator
    above = int(_rounded(number * below, 0))
    if not any(token in _DIGITS for token in before):
        return "".join(map(_literal, before)) + f"{above}/{below}{suffix}"
    whole, above = divmod(above, below)
    start = _decimal(before, Decimal(whole))
    return (f"{start}{above}/{below}" if above else start.rstrip() + "0" * (not whole and "0" not in start)) + suffix
