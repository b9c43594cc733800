"""The language, calendar and numerals that a number format asks for, as in `[$-411]` and `[DBNum1]`."""

import re
from locale import windows_locale
from types import MappingProxyType

from msgspec import Struct

# Either a Windows language number after a byte each for numerals and calendar, or a tag with those after a comma.
_LOCALE = re.compile(
    r"\[\$(?P<currency>[^-]*)-(?:(?P<number>[0-9a-f]{1,8})|(?P<tag>[a-z][a-z0-9-]*)(?:,(?P<bytes>[0-9a-f]{1,4}))?)\]"
)
_NATIVE = re.compile(r"\[(?:dbnum\d|natnum1)\]")
_SYSTEM_TAGS = MappingProxyType({0xF800: "x-sysdate", 0xF400: "x-systime", 0xFC19: "ru-ru"})
_CALENDARS = MappingProxyType(
    dict.fromkeys((0, 1, 2, 9, 10, 11, 12), "gregorian")
    | {3: "japanese", 4: "roc", 6: "islamic-tbla", 7: "buddhist", 0x16: "persian", 0x17: "islamic-umalqura"}
)
# The zero of each script, in the order of Excel's numbers for them, from 1.
_ZEROS = "0\u0660\u06f0\u0966\u09e6\u0a66\u0ae6\u0b66\u0be6\u0c66\u0ce6\u0d66\u0e50\u0ed0\u0f20\u1040"
_FULL_WIDTH = "".join(chr(0xFF10 + digit) for digit in range(10))


class Numerals(Struct, frozen=True):
    """`units` are the signs for 10, 100, 1,000, and then for 10,000 and its powers. `gap` stands for inner zeros."""

    digits: str = "0123456789"
    point: str = "."
    units: str = ""
    gap: str = ""
    bare_units: bool = False

    def digit_by_digit(self, text: str) -> str:
        return text.translate(str.maketrans("0123456789", self.digits))

    def write(self, text: str) -> str:
        """`text` with each number in it in these numerals."""
        return re.sub(r"([0-9]+)(?:\.([0-9]+))?", self._number, text)

    def _number(self, match: re.Match[str]) -> str:
        whole, decimals = match.groups()
        counted = self.units and not whole.startswith("0") and len(whole) <= 16
        text = self._with_units(whole) if counted else self.digit_by_digit(whole)
        return text + self.point + self.digit_by_digit(decimals) if decimals else text

    def _with_units(self, whole: str) -> str:
        text = ""
        for index, digit in enumerate(whole):
            myriad, place = divmod(len(whole) - 1 - index, 4)
            if digit != "0":
                if index and whole[index - 1] == "0" and place != 3:
                    text += self.gap
                if not (digit == "1" and place and self.bare_units):
                    text += self.digits[int(digit)]
                if place:
                    text += self.units[place - 1]
            if myriad and not place and int(whole[max(0, index - 3) : index + 1]):
                text += self.units[2 + myriad]
        return text


_WESTERN = Numerals()
_KANJI = "\u3007一二三四五六七八九"
_FORMAL = Numerals("零壹貳參肆伍陸柒捌玖", "點", "拾佰仟萬億兆", "零")
_WIDE = Numerals(_FULL_WIDTH, "\uff0e")
# For each language: [DBNum1], [DBNum2] and so on.
_EAST_ASIAN = MappingProxyType(
    {
        "ja": (
            Numerals(_KANJI, "・", "十百千万億兆", bare_units=True),
            Numerals("零壱弐参四伍六七八九", "・", "拾百阡萬億兆", bare_units=True),
            _WIDE,
        ),
        "zh": (
            Numerals(_KANJI, "\uff0e", "十百千万亿兆", _KANJI[0]),
            Numerals("零壹贰叁肆伍陆柒捌玖", "点", "拾佰仟万亿兆", "零"),
            _WIDE,
        ),
        "zh-tw": (Numerals(_KANJI, "\uff0e", "十百千萬億兆", _KANJI[0]), _FORMAL, _WIDE),
        "ko": (
            Numerals(_KANJI, "\uff0e", "十百千万億兆"),
            _FORMAL,
            Numerals(_FULL_WIDTH, "\uff0e", "십백천만억조"),
            Numerals("영일이삼사오육칠팔구", "점", "십백천만억조"),
        ),
    }
)


class FormatLocale(Struct, frozen=True):
    """`tag` is in lower case, and empty if the format names no language. `unknown` holds codes that are not obeyed."""

    tag: str = ""
    calendar: str = "gregorian"
    numerals: Numerals = _WESTERN
    sets_separators: bool = False
    unknown: tuple[str, ...] = ()

    @property
    def language(self) -> str:
        """The tag without its private part, such as `-x-gannen`."""
        return f"-{self.tag}".partition("-x-")[0][1:] or "en"

    def separators(self) -> tuple[str, str]:
        """The decimal point, and what stands between thousands."""
        if not self.sets_separators:
            return ".", ","
        import icu

        symbols = icu.DecimalFormatSymbols(icu.Locale(f"{self.language}@numbers=latn"))
        point = (
            "\u066b" if self.numerals.digits[0] in _ZEROS[1:3] else symbols.getSymbol(symbols.kDecimalSeparatorSymbol)
        )
        return str(point), str(symbols.getSymbol(symbols.kGroupingSeparatorSymbol))

    def date_separator(self) -> str:
        """What a bare `/` stands for. German Excel saves `5. März` as `d/ mmmm`."""
        if not self.tag:
            return "/"
        import icu

        pattern = icu.DateFormat.createDateInstance(icu.DateFormat.kShort, icu.Locale(self.language)).toPattern()
        return next((sign for sign in str(pattern) if sign in "/.-"), "/")


NO_LOCALE = FormatLocale()


def is_locale_token(token: str) -> bool:
    code = token.lower()
    return bool(_LOCALE.fullmatch(code) or _NATIVE.fullmatch(code)) or code in ("b1", "b2")


def locale_of(tokens: list[str]) -> FormatLocale:
    written = {token.lower(): token for token in tokens}
    stated = next(filter(None, map(_LOCALE.fullmatch, written)), None)
    tag, numerals_number, calendar_number = _decoded(stated) if stated else ("", 0, 0)
    calendar = "islamic-tbla" if "b2" in written else _CALENDARS.get(calendar_number)
    numerals = _numbered_numerals(numerals_number)
    unknown = [written[stated[0]]] if stated and (tag is None or not calendar or not numerals) else []
    if native := next(filter(_NATIVE.fullmatch, written), None):
        numerals = _native_numerals(native, tag or "")
        if not numerals:
            unknown.append(written[native])
    sets_separators = bool(stated and tag and not stated["currency"])
    return FormatLocale(tag or "", calendar or "gregorian", numerals or _WESTERN, sets_separators, tuple(unknown))


def _decoded(stated: re.Match[str]) -> tuple[str | None, int, int]:
    """The language, or None for an unknown one, and Excel's numbers for the numerals and the calendar."""
    if stated["tag"]:
        tag = stated["tag"] if _is_known(stated["tag"]) else "" if stated["currency"] else None
        return tag, *divmod(int(stated["bytes"] or "0", 16), 0x100)
    extras, language = divmod(int(stated["number"], 16), 0x10000)
    tag = _SYSTEM_TAGS.get(language) or windows_locale.get(language) or windows_locale.get(language & 0x3FF | 0x400)
    if tag and _is_known(tag):
        return tag.lower().replace("_", "-"), *divmod(extras, 0x100)
    return None if language > 1 and not stated["currency"] else "", *divmod(extras, 0x100)


def _is_known(tag: str) -> bool:
    """For a language that it lacks, ICU would fall back on the computer's own."""
    import icu

    return tag in _SYSTEM_TAGS.values() or (
        len(tag) < 30 and re.split("[-_]", tag)[0] in icu.Locale.getAvailableLocales()
    )


def _numbered_numerals(number: int) -> Numerals | None:
    if number <= len(_ZEROS):
        return _counted_from(_ZEROS[max(number - 1, 0)])
    east_asian = [numerals for choices in _EAST_ASIAN.values() for numerals in choices]
    return dict(enumerate(east_asian, 0x1B)).get(number)


def _counted_from(zero: str) -> Numerals:
    return Numerals("".join(chr(ord(zero) + digit) for digit in range(10)))


def _native_numerals(code: str, tag: str) -> Numerals | None:
    if code == "[natnum1]":
        import icu

        system = icu.NumberingSystem.createInstance(icu.Locale(f"{tag or 'en'}@numbers=native"))
        return None if system.isAlgorithmic() else Numerals(str(system.getDescription()))
    language = "zh-tw" if tag in ("zh-tw", "zh-hk", "zh-mo") else tag.partition("-")[0]
    return dict(enumerate(_EAST_ASIAN.get(language, ()), 1)).get(int(code[-2]))
