"""Write a workbook's day number as a date or a time."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta

_DATE_TOKEN = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]", re.IGNORECASE | re.ASCII)
_LANGUAGE = re.compile(r"\[\$[^-]*-(?:[0-9a-f]*?([0-9a-f]{1,4})|([a-z]{2,3}(?:-\w+)*))\]")
_SECONDS = (("h", 3600), ("m", 60), ("s", 1))


def is_date_token(token: str) -> bool:
    return bool(_DATE_TOKEN.fullmatch(token))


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


def write_date(tokens: list[str], days: float, from_1904: bool, literal: Callable[[str], str]) -> str | None:
    """None for a number that is no date."""
    if not -600_000 < days < 2_950_000:
        return None
    codes = [token.lower() for token in tokens]
    decimals = min(3, codes.count("0"))
    # Excel counts a 29 February 1900 that never was.
    leap = timedelta(days=1 if 1 <= days < 60 and not from_1904 else 0)
    span = timedelta(seconds=round(days * 86400, decimals))
    moment = _epoch(from_1904) + span + leap
    fraction = iter(f"{moment.microsecond:06}")
    parts = []
    for index, (token, code) in enumerate(zip(tokens, codes, strict=True)):
        if code in ("am/pm", "a/p"):
            parts.append((token.upper() if code == "am/pm" else token).split("/")[moment.hour >= 12])
        elif code == "0":
            parts.append(next(fraction, "0"))
        elif not is_date_token(code):
            parts.append(literal(token))
        elif code.startswith("["):
            parts.append(str(int(span.total_seconds() / dict(_SECONDS)[code[1]])).zfill(len(code) - 2))
        else:
            parts.append(_field(codes, index, moment))
    return "".join(parts)


def _field(codes: list[str], index: int, moment: datetime) -> str:
    letter, size = codes[index][0], len(codes[index])
    if letter == "y":
        return str(moment.year) if size > 2 else f"{moment.year % 100:02}"
    if letter in "md" and size > 2:
        return _name(codes, letter, size, moment)
    twelve = "am/pm" in codes or "a/p" in codes
    values = {
        "d": moment.day,
        "h": (moment.hour % 12 or 12) if twelve else moment.hour,
        "m": moment.minute if _is_minute(codes, index) else moment.month,
        "s": moment.second,
    }
    return str(values[letter]).zfill(min(size, 2))


def _is_minute(codes: list[str], index: int) -> bool:
    """`m` is the minute after an hour or before a second, and otherwise the month."""
    before = next(filter(is_date_token, reversed(codes[:index])), "")
    return "h" in before or "s" in next(filter(is_date_token, codes[index + 1 :]), "")


def _name(codes: list[str], letter: str, size: int, moment: datetime) -> str:
    """A month or a weekday in the format's own language, else in English."""
    from locale import windows_locale

    import icu

    found = next(filter(None, map(_LANGUAGE.fullmatch, codes)), None)
    language = (found[2] or windows_locale.get(int(found[1], 16))) if found else None
    symbols = icu.DateFormatSymbols(icu.Locale(language or "en"))
    if letter == "d":
        return str((symbols.getShortWeekdays() if size == 3 else symbols.getWeekdays())[moment.isoweekday() % 7 + 1])
    name = str((symbols.getShortMonths() if size == 3 else symbols.getMonths())[moment.month - 1])
    return name[0] if size == 5 else name
