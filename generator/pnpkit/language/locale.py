"""What ICU knows of a language: its direction, numbers, plural forms and case."""

from functools import cached_property
from typing import Any

import icu

PSEUDO = "pseudo"


class Locale:
    def __init__(self, code: str) -> None:
        self.code = code
        self.icu = icu.Locale(code.replace("-", "_"))

    def __reduce__(self) -> tuple[Any, ...]:
        return Locale, (self.code,)

    @cached_property
    def script(self) -> str:
        """The four-letter code of the script that the language is usually written in."""
        likely = icu.Locale(self.icu.getName())
        likely.addLikelySubtags()
        return str(likely.getScript())

    @cached_property
    def rtl(self) -> bool:
        return self.script in ("Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg")

    @property
    def name(self) -> str:
        return str(self.icu.getDisplayName(icu.Locale.getEnglish()))

    @cached_property
    def _numbers(self) -> Any:
        return icu.NumberFormat.createInstance(self.icu)

    @cached_property
    def _plurals(self) -> Any:
        return icu.PluralRules.forLocale(self.icu)

    def number(self, value: float) -> str:
        return str(self._numbers.format(float(value)))

    def percent(self, whole: float) -> str:
        """`13` gives 13%, 13 % or %13."""
        formatter = icu.NumberFormat.createPercentInstance(self.icu)
        formatter.setMaximumFractionDigits(2)
        return str(formatter.format(whole / 100))

    def plural(self, value: float) -> str:
        return str(self._plurals.select(float(value)))

    @cached_property
    def plural_forms(self) -> tuple[str, ...]:
        """The forms that a game's numbers can need."""
        return tuple(dict.fromkeys(self.plural(number) for number in range(1, 200)))

    def upper(self, text: str) -> str:
        return str(icu.UnicodeString(text).toUpper(self.icu))

    def lower(self, text: str) -> str:
        return str(icu.UnicodeString(text).toLower(self.icu))

    def capitalized(self, text: str) -> str:
        return self.upper(text[:1]) + text[1:]


def fallbacks(code: str) -> list[str]:
    """`zh-Hant-HK` gives itself, `zh-Hant` and `zh`."""
    parts = code.split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]
