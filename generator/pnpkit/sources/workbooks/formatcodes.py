"""Split an Excel number format into its sections and codes, and choose the section for a number."""

import operator
import re
from decimal import Decimal
from types import MappingProxyType

from msgspec import Struct

from pnpkit.sources.workbooks.formatlocale import NO_LOCALE, FormatLocale, is_locale_token, locale_of

DIGITS = ("0", "#", "?")
_DATE = r"y+|m+|d+|h+|s+|g+|e+|b+|a{3,}|\[(?:h+|m+|s+)\]"
_DATE_TOKEN = re.compile(_DATE, re.IGNORECASE | re.ASCII)
_TOKEN = re.compile(
    rf'"[^"]*"?|[\\_*].|\[[^\]]*\]|general|boolean|am/pm|上午/下午|a/p|(?<=[0#?.,])e[+-]|b[12]|{_DATE}|.',
    re.IGNORECASE | re.DOTALL | re.ASCII,
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?)\s*\]")
_UNPRINTED = re.compile(r"\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+|iso|\$[^-]*)\]", re.IGNORECASE)
_COMPARE = MappingProxyType(
    {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
)
_LONGEST_CODE = 255


class FormatCondition(Struct, frozen=True):
    sign: str
    limit: Decimal = Decimal(0)

    def holds(self, number: Decimal) -> bool:
        return bool(_COMPARE[self.sign](number, self.limit))


class FormatSection(Struct, frozen=True):
    """What stands between two semicolons. `unknown` holds the codes in it that are not obeyed."""

    tokens: list[str]
    locale: FormatLocale = NO_LOCALE
    condition: FormatCondition | None = None
    is_date: bool = False
    unknown: tuple[str, ...] = ()


GENERAL = FormatSection(["General"])


def sections_of(code: str) -> list[FormatSection]:
    split: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:_LONGEST_CODE] or "General"):
        if token == ";":
            split.append([])
        else:
            split[-1].append(token)
    return [_section(tokens) for tokens in split]


def _section(tokens: list[str]) -> FormatSection:
    locale = locale_of(tokens)
    stated = next(filter(None, map(_CONDITION.fullmatch, tokens)), None)
    condition = FormatCondition(stated[1], Decimal(stated[2])) if stated else None
    dates = [token for token in tokens if is_date_token(token)]
    if dates and re.search(r"[0#?]", re.sub(r"\.0+", "", "".join(token for token in tokens if len(token) == 1))):
        return FormatSection(
            GENERAL.tokens, locale, condition, unknown=tuple(dates)
        )  # such as `0 gold`, with no quotes
    return FormatSection(tokens, locale, condition, bool(dates), (*locale.unknown, *filter(_is_unknown, tokens)))


def _is_unknown(token: str) -> bool:
    if is_date_token(token) or is_locale_token(token):
        return False
    if token.startswith("["):
        return not (_CONDITION.fullmatch(token) or _UNPRINTED.fullmatch(token))
    return len(token) == 1 and token.isalpha() and (token.isascii() or "ก" <= token <= "ฮ")  # Thai has its own codes


def is_date_token(token: str) -> bool:
    return bool(_DATE_TOKEN.fullmatch(token))


def literal(token: str) -> str:
    if token.startswith('"'):
        return token.strip('"')
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in "\\_*[bB":
        return token[1] if token[0] == "\\" else ""  # the others are padding, colours, conditions and calendars
    return token


def section_for(sections: list[FormatSection], number: Decimal) -> tuple[FormatSection, bool]:
    """The section that applies, and whether a minus sign goes before it. These are LibreOffice's rules."""
    sections = [section for section in sections[:3] if "@" not in section.tokens] or [GENERAL]
    first = sections[0].condition
    if first is None and len(sections) == 1:
        return sections[0], True
    first = first or FormatCondition(">" if len(sections) == 3 else ">=")
    second = sections[1].condition if len(sections) > 1 else None
    if first.holds(number):
        return sections[0], first not in (FormatCondition("<"), FormatCondition("<="))
    if second is None and len(sections) == 3:
        second = FormatCondition("<")
    index = 1 if second is None or second.holds(number) else 2
    return (sections[index], False) if index < len(sections) else (GENERAL, True)


def is_shared(sections: list[FormatSection], section: FormatSection) -> bool:
    """Whether a section also takes numbers above zero."""
    limits = [other.condition.limit for other in sections if other.condition] + [Decimal(0)]
    probes = [limit + step for limit in limits for step in (Decimal("-1e-9"), 0, Decimal("1e-9"))]
    return any(section_for(sections, probe)[0] is section for probe in probes if probe > 0)
