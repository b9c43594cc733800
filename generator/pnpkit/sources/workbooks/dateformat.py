"""Write a workbook's day number as a date or a time."""

from datetime import datetime, timedelta
from math import floor
from types import MappingProxyType

from msgspec.structs import replace

from pnpkit.sources.workbooks.formatcodes import FormatSection, is_date_token, literal, sections_of
from pnpkit.sources.workbooks.formatlocale import FormatLocale

_SECONDS = MappingProxyType({"h": 3600, "m": 60, "s": 1})
_HALF_DAYS = ("am/pm", "a/p", "上午/下午")
_ERA_CALENDARS = MappingProxyType({"ja": "japanese", "zh-tw": "roc", "th": "buddhist"})
# These follow the computer's region, whatever codes come after them.
_SYSTEM_FORMATS = MappingProxyType({"x-sysdate": "dddd, mmmm d, yyyy", "x-systime": "h:mm:ss AM/PM"})


def _epoch(from_1904: bool) -> datetime:
    return datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)


def serial_of(written: str, from_1904: bool) -> str:
    """The day number of an ISO date or time. Anything else stays as it is."""
    try:
        dated = written if "-" in written[:5] else f"{_epoch(from_1904):%Y-%m-%d}T{written.lstrip('T')}"
        moment = datetime.fromisoformat(dated).replace(tzinfo=None)
    except ValueError:
        return written
    return str((moment - _epoch(from_1904)) / timedelta(days=1))


def write_date(section: FormatSection, days: float, from_1904: bool) -> str | None:
    """None for a number that is no date."""
    if not -600_000 < days < 2_950_000:
        return None
    if section.locale.tag in _SYSTEM_FORMATS:
        section = sections_of(_SYSTEM_FORMATS[section.locale.tag])[0]
    codes = [token.lower() for token in section.tokens]
    elapsed = any(code.startswith("[") and is_date_token(code) for code in codes)
    seconds = (abs(days) if elapsed else days) * 86400
    decimals = min(3, codes.count("0"))
    seconds = round(seconds, decimals) if decimals or elapsed else floor(round(seconds, 2))  # as a clock does
    # Excel counts a 29 February 1900 that never was.
    leap = timedelta(days=1 if 1 <= days < 60 and not from_1904 else 0)
    moment = _epoch(from_1904) + timedelta(seconds=seconds) + leap
    numerals, fraction = section.locale.numerals, iter(f"{moment.microsecond:06}")
    text = "-" if elapsed and days < 0 and seconds else ""
    for index, (token, code) in enumerate(zip(section.tokens, codes, strict=True)):
        if code == "am/pm":
            text += _by_icu("a", moment, section.locale.language)
        elif code in _HALF_DAYS:
            text += token.split("/")[moment.hour >= 12]
        elif code == "0":
            text += numerals.write(next(fraction, "0"))
        elif code == "/":
            text += section.locale.date_separator()
        elif not is_date_token(code):
            text += literal(token)
        elif code.startswith("["):
            text += numerals.write(str(int(seconds / _SECONDS[code[1]])).zfill(len(code) - 2))
        else:
            text += _field(codes, index, moment, section.locale)
    return text


def _field(codes: list[str], index: int, moment: datetime, locale: FormatLocale) -> str:
    letter, size = codes[index][0], len(codes[index])
    if letter in "yeb":
        return _year(codes, codes[index], moment, locale)
    if letter == "g":
        return _era(size, moment, locale)
    if letter in "da" and size > 2:
        narrow = letter == "a" and locale.language.startswith("zh")
        return _by_icu("EEEE" if size > 3 else "EEEEE" if narrow else "ccc", moment, locale.language)
    if letter == "m" and size > 2:
        # Many languages decline a month's name beside a day.
        form = "M" if size > 3 and ("d" in codes or "dd" in codes) else "L"
        name = _by_icu(form * min(size, 4), moment, locale.language, locale.calendar)
        return name[0] if size == 5 else name
    if letter == "h":
        value = (moment.hour % 12 or 12) if any(code in _HALF_DAYS for code in codes) else moment.hour
    elif letter == "s":
        value = moment.second
    elif letter == "m" and _is_minute(codes, index):
        value = moment.minute
    else:
        value = int(_by_icu("d" if letter == "d" else "M", moment, "en", locale.calendar))
    return replace(locale.numerals, bare_units=True).write(str(value).zfill(min(size, 2)))


def _is_minute(codes: list[str], index: int) -> bool:
    """`m` is the minute after an hour or beside a second, and otherwise the month."""
    before = next(filter(is_date_token, reversed(codes[:index])), "")
    return "h" in before or "s" in before or "s" in next(filter(is_date_token, codes[index + 1 :]), "")


def _era_calendar(locale: FormatLocale) -> str:
    if locale.calendar != "gregorian":
        return locale.calendar
    return _ERA_CALENDARS.get(locale.language) or _ERA_CALENDARS.get(locale.language.partition("-")[0], "gregorian")


def _era(size: int, moment: datetime, locale: FormatLocale) -> str:
    calendar = _era_calendar(locale)
    if calendar == "gregorian":
        return ""
    if calendar == "roc":
        return "中華民國" if size > 2 else "民國"
    if calendar != "japanese":
        return _by_icu("G", moment, locale.language, calendar)
    name = _by_icu("GGGGG" if size == 1 else "G", moment, "ja", calendar)
    return name[0] if size == 2 else name


def _year(codes: list[str], code: str, moment: datetime, locale: FormatLocale) -> str:
    """`y` counts in the format's calendar, `e` in its language's eras, and `b` in the Buddhist era."""
    calendar = {"y": locale.calendar, "e": _era_calendar(locale), "b": "buddhist"}[code[0]]
    year = int(_by_icu("y", moment, "en", calendar))
    if calendar in ("japanese", "roc"):
        named_first = locale.tag.endswith("x-gannen") or locale.numerals.units
        if year == 1 and named_first and any("年" in other for other in codes):
            return "元"
        return locale.numerals.write(str(year).zfill(2 if code == "ee" else 1))
    return locale.numerals.digit_by_digit(str(year) if len(code) > 2 or code[0] == "e" else f"{year % 100:02}")


def _by_icu(pattern: str, moment: datetime, language: str, calendar: str = "gregorian") -> str:
    if calendar == "gregorian" and pattern in ("y", "M", "d"):  # ICU turns Julian before 1582, and is slower
        return str({"y": moment.year, "M": moment.month, "d": moment.day}[pattern])
    import icu

    writer = icu.SimpleDateFormat(pattern, icu.Locale(f"{language}@calendar={calendar};numbers=latn"))
    writer.setTimeZone(icu.TimeZone.getGMT())
    return str(writer.format((moment - datetime(1970, 1, 1)).total_seconds()))
