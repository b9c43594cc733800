"""Write a cell's value by its Excel number format, as LibreOffice shows it."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cached_property
from math import isfinite
from types import MappingProxyType

from msgspec import Struct

from pnpkit import limits
from pnpkit.sources.workbooks.dateformat import write_date
from pnpkit.sources.workbooks.formatcodes import DIGITS, FormatSection, is_shared, literal, section_for, sections_of
from pnpkit.sources.workbooks.formatlocale import NO_LOCALE

# Excel shows these by the computer's region, which the file does not record. No code of a user's starts with [ISO].
REGIONAL_DATES = ("[ISO]yyyy-mm-dd", "[ISO]yyyy-mm-dd h:mm")
BUILT_IN = MappingProxyType(
    {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??"}
    | dict.fromkeys((5, 6, 42), "$#,##0;($#,##0)")
    | dict.fromkeys((7, 8, 44), "$#,##0.00;($#,##0.00)")
    | dict.fromkeys((14, *range(27, 32), *range(34, 37), *range(50, 59), *range(71, 74), 81), REGIONAL_DATES[0])
    | {15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss"}
    | {22: REGIONAL_DATES[1], 32: "h:mm", 33: "h:mm:ss", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0"}
    | dict.fromkeys((37, 38, 41), "#,##0;(#,##0)")
    | dict.fromkeys((39, 40, 43), "#,##0.00;(#,##0.00)")
    | {59: "0", 60: "0.00", 61: "#,##0", 62: "#,##0.00", 67: "0%", 68: "0.00%", 69: "# ?/?", 70: "# ??/??"}
    | {74: "mmm-yy", 75: "h:mm", 76: "h:mm:ss", 77: REGIONAL_DATES[1], 78: "mm:ss", 79: "[h]:mm:ss", 80: "mm:ss.0"}
)

_PRECISION = 1200  # a double's 308 digits, and all that a code can add to them


class NumberFormat(Struct, frozen=True, dict=True):
    code: str

    @cached_property
    def _sections(self) -> list[FormatSection]:
        return sections_of(self.code)

    @cached_property
    def _text_section(self) -> FormatSection | None:
        last = self._sections[-1]
        return last if len(self._sections) > 3 or "@" in last.tokens else None

    def text(self, value: str) -> str:
        if self._text_section is None or not value:
            return value
        tokens = ["@" if token.lower() == "general" else token for token in self._text_section.tokens]
        if tokens.count("@") * len(value) > limits.FIELD_CHARACTERS:
            return value
        return "".join(value if token == "@" else literal(token) for token in tokens)

    def number(self, saved: str, from_1904: bool = False) -> str:
        """`saved` is the number as the file spells it."""
        if (number := _parsed(saved)) is None:
            return saved
        section, signed = section_for(self._sections, number)
        if section.is_date:
            return write_date(section, float(number if signed else abs(number)), from_1904) or _general(number)
        if [token.lower() for token in section.tokens] == ["boolean"]:
            return "TRUE" if number else "FALSE"
        text = _localised(section, abs(number))
        if signed and number < 0 and text != _localised(section, Decimal(0)):
            return "-" + text.lstrip()
        return text

    def unknown_codes(self, saved: str) -> tuple[str, ...]:
        """The codes that should shape this number, and don't."""
        if not any(section.unknown for section in self._sections) or (number := _parsed(saved)) is None:
            return ()
        return section_for(self._sections, number)[0].unknown

    def drops_sign(self, saved: str) -> bool:
        """Whether a number below zero reads as one above. Excel puts a minus sign there, and LibreOffice doesn't."""
        if not saved.startswith("-") or not (number := _parsed(saved)):
            return False
        section, signed = section_for(self._sections, number)
        has_digits = any(token in DIGITS or token.lower() == "general" for token in section.tokens)
        return not signed and has_digits and is_shared(self._sections, section)


def _parsed(saved: str) -> Decimal | None:
    try:
        value = float(saved)
    except ValueError:
        return None
    return Decimal(f"{value:.15g}") if isfinite(value) else None  # Excel keeps 15 digits, so 0.1 + 0.2 is 0.3


def _localised(section: FormatSection, number: Decimal) -> str:
    """The number in the section's numerals and separators, which leave its quoted text alone."""
    locale = section.locale
    if locale == NO_LOCALE:
        return _written(section.tokens, number)
    texts = {chr(0xF0000 + index): token for index, token in enumerate(section.tokens) if token[0] in '"\\['}
    tokens = [mark if (mark := chr(0xF0000 + index)) in texts else token for index, token in enumerate(section.tokens)]
    point, thousands = locale.separators()
    text = locale.numerals.write(_written(tokens, number))
    replacements = {".": point, ",": thousands} | {mark: literal(token) for mark, token in texts.items()}
    return "".join(replacements.get(character, character) for character in text)


def _rounded(number: Decimal, places: int) -> str:
    return f"{number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=_PRECISION)):f}"


def _general(number: Decimal) -> str:
    if number and not -10 < number.adjusted() < 15:
        return f"{float(number):.6G}"
    text = _rounded(number, max(0, 9 - max(0, number.adjusted())))
    return text.rstrip("0").rstrip(".") if "." in text else text


def _written(tokens: list[str], number: Decimal) -> str:
    if not any(token in DIGITS for token in tokens):
        return "".join(_general(number) if token.lower() == "general" else literal(token) for token in tokens)
    number = number.scaleb(2 * tokens.count("%"))
    for index, token in enumerate(tokens):
        if token.lower() in ("e+", "e-"):
            return _scientific(tokens[:index], token, tokens[index + 1 :], number)
        if token == "/" and index and tokens[index - 1] in DIGITS:
            return _fraction(tokens[:index], tokens[index + 1 :], number)
    return _decimal(tokens, number)


def _decimal(tokens: list[str], number: Decimal) -> str:
    places = [index for index, token in enumerate(tokens) if token in DIGITS] or [0]
    end = places[-1] + 1
    while tokens[end : end + 1] == [","]:  # each comma after the digits divides by a thousand
        number, end = number.scaleb(-3), end + 1
    grouped = "," in tokens[places[0] : places[-1]]
    tokens = [token for index, token in enumerate(tokens) if token != "," or not places[0] < index < end]
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = tokens[:point], tokens[point + 1 :]
    whole, _, decimals = _rounded(number, sum(token in DIGITS for token in after)).partition(".")
    digits = iter(decimals.rstrip("0"))
    rest = "".join(next(digits, "0" if token == "0" else "") if token in DIGITS else literal(token) for token in after)
    has_decimals = point < len(tokens) and (decimals.strip("0") or "0" in after or not decimals)
    return _whole(before, whole, grouped=grouped) + ("." if has_decimals else "") + rest


def _whole(tokens: list[str], digits: str, *, grouped: bool = False) -> str:
    """Digits fill the places from the right, and the first place takes all that are left."""
    places = [index for index, token in enumerate(tokens) if token in DIGITS]
    least = sum(index >= tokens.index("0") for index in places) if "0" in tokens else 0
    digits = digits.lstrip("0").zfill(least)
    if grouped:
        digits = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", digits)
    parts = ["" if token in DIGITS else literal(token) for token in tokens]
    for index in reversed(places):
        taken = len(digits) if index == places[0] else min(1, len(digits))
        digits, parts[index] = digits[: len(digits) - taken], digits[len(digits) - taken :]
    return "".join(parts) + digits


def _scientific(before: list[str], mark: str, after: list[str], number: Decimal) -> str:
    point = before.index(".") if "." in before else len(before)
    step = max(1, sum(token in DIGITS for token in before[:point]))
    decimals = sum(token in DIGITS for token in before[point:])
    power = number.adjusted() // step * step if number else 0
    if Decimal(_rounded(number.scaleb(-power), decimals)) >= 10**step:
        power += step
    sign = "-" if power < 0 else "+" * (mark[1] == "+")
    return _decimal(before, number.scaleb(-power)) + mark[0] + sign + _whole(after, str(abs(power)))


def _fraction(before: list[str], after: list[str], number: Decimal) -> str:
    while before and before[-1] in DIGITS:
        before = before[:-1]
    size = next((index for index, token in enumerate(after) if token not in (*DIGITS, *"123456789")), len(after))
    written, suffix = "".join(after[:size]), "".join(map(literal, after[size:]))
    fixed = int(written) if written.isdigit() else 0
    below = fixed or Fraction(number).limit_denominator(10 ** min(max(size, 1), 9) - 1).denominator
    above = int(_rounded(number * below, 0))
    if not any(token in DIGITS for token in before):
        return "".join(map(literal, before)) + f"{above}/{below}{suffix}"
    whole, above = divmod(above, below)
    start = _decimal(before, Decimal(whole))
    if above:
        return f"{start}{above}/{below}{suffix}"
    return start.rstrip() + ("" if whole or "0" in start else "0") + suffix
