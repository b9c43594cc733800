"""The filters that templates may use. Text filters work on a translation and its source alike."""

import math
from collections.abc import Callable, Iterable
from typing import Any

from pnpkit.drawing import colours
from pnpkit.language.locale import Locale
from pnpkit.model.game import Game, half_up
from pnpkit.model.mechanic import data_of
from pnpkit.model.symbols import Symbols
from pnpkit.sources.values import Scalar, readable, where_of
from pnpkit.templating.expressions.budget import Budget, weight
from pnpkit.templating.expressions.recasing import recased, titled
from pnpkit.templating.expressions.values import Bilingual, NotANumber, Quoted, as_decimal, numeric, printed

# Jinja2's own filters that can't make a value much larger than the one they are given.
KEPT = (
    *("count", "d", "default", "first", "items", "last", "length", "list", "map"),
    *("reject", "rejectattr", "reverse", "select", "selectattr", "unique"),
)
# pnpkit adds this filter to each quoted text that an expression prints.
TRANSLATED = "_translated"


class Filters:
    def __init__(self, game: Game, locale: Locale, budget: Budget) -> None:
        self.game, self.locale, self.budget = game, locale, budget
        self.translations: dict[str, Quoted] = {}

    def table(self) -> dict[str, Callable[..., Any]]:
        return {
            "upper": lambda value: self._recased(value, str.upper, self.locale.upper),
            "lower": lambda value: self._recased(value, str.lower, self.locale.lower),
            "capitalize": lambda value: self._recased(value, str.capitalize, self.locale.capitalized),
            "title": lambda value: self._recased(value, titled, titled),
            "trim": lambda value: self._text(value, str.strip, str.strip),
            "string": lambda value: self._text(value, str, str),
            "replace": self.replace,
            "join": self.join,
            "split": self.split,
            "int": lambda value: int(as_decimal(_number(value))),
            "float": lambda value: float(_number(value)),
            "abs": lambda value: abs(_number(value)),
            "round": _round,
            "ceil": lambda value: math.ceil(as_decimal(_number(value))),
            "floor": lambda value: math.floor(as_decimal(_number(value))),
            "sum": lambda items, attribute=None: sum(_number(i[attribute] if attribute else i) for i in items),
            "percent": lambda value: self.locale.percent(_number(value)),
            "plural": self.plural,
            "pad": self.pad,
            "pips": self.pips,
            "mix": self.mix,
            "legible": self.legible,
        }

    def translated(self, text: str) -> str:
        return self.translations.get(text, text)

    def _text(self, value: Any, source: Callable[[str], str], local: Callable[[str], str]) -> Scalar:
        text = self.budget.weighed(printed(value, self.locale.number))
        return Bilingual.of(source(readable(value)), local(text), where_of(text))

    def _recased(self, value: Any, source: Callable[[str], str], local: Callable[[str], str]) -> Scalar:
        """Conditions see all of it changed, so that `text | lower` still finds a word in any capitals."""
        return self._text(value, source, lambda text: recased(text, local, data_of(self.game, Symbols)))

    def split(self, value: Any, by: str | None = ",") -> list[str]:
        text = printed(value, self.locale.number)
        source, local = ([p.strip() for p in side.split(by) if p.strip()] for side in (readable(value), text))
        pairs = zip(source if len(source) == len(local) else local, local, strict=True)
        return [part if part == shown else Bilingual.of(part, shown, where_of(text)) for part, shown in pairs]

    def replace(self, value: Any, old: str, new: Any) -> Scalar:
        shown = printed(new, self.locale.number)
        for text in (readable(value), printed(value, self.locale.number)):
            self.budget.afford(len(text) + text.count(old) * max(len(shown), weight(new)))
        return self._text(value, lambda text: text.replace(old, readable(new)), lambda text: text.replace(old, shown))

    def join(self, items: Iterable[Any], by: str = "", attribute: str | None = None) -> Scalar:
        parts = [item[attribute] if attribute else item for item in self.budget.counted(items)]
        self.budget.afford(weight(parts) + len(parts) * len(by))
        texts = [printed(part, self.locale.number) for part in parts]
        where = next((where_of(text) for text in texts if where_of(text).file), where_of(by))
        return Bilingual.of(by.join(map(readable, parts)), printed(by, self.locale.number).join(texts), where)

    def plural(self, value: Any, one: str, other: str, two: str = "") -> str:
        number = _number(value)
        return self.budget.weighed(
            (one if number == 1 else two if two and number == 2 else other).replace("#", self.locale.number(number))
        )

    def pad(self, value: Any, width: Any) -> str:
        """Zeros in front, up to this many characters. A blank stays blank."""
        length = int(_number(width))
        self.budget.afford(length)
        if not isinstance(value, int) and not (isinstance(value, float) and value.is_integer()):
            return self._text(value, lambda text: text.zfill(length), lambda text: text.zfill(length)) if value else ""
        padded = str(int(value)).zfill(length)
        local_digits = {ord(str(digit)): self.locale.number(digit) for digit in range(10)}
        return Bilingual.of(padded, padded.translate(local_digits))

    def pips(self, cost: Any) -> Scalar:
        """A cost such as `2RR`, in the notation of the game's symbols."""
        symbols = data_of(self.game, Symbols)
        if symbols is None:
            raise ValueError("there is no symbol to make pips of: add 'symbols:' to game.yaml")
        return symbols.spelt_out(Scalar(self.budget.weighed(readable(cost)), where_of(cost)))

    def mix(self, colour: str, other: str, share: Any = 0.5) -> str:
        return str(self._colour(colour).mixed(self._colour(other), _number(share)))

    def legible(self, colour: str) -> str:
        """The game's ink or white, whichever reads better on this colour."""
        ground = self._colour(colour)
        return str(max((self.game.palette["ink"], colours.WHITE), key=lambda ink: colours.contrast(ink, ground)))

    def _colour(self, text: str) -> colours.Colour:
        return self.game.colour(str(text))


def _number(value: Any) -> float:
    number = numeric(value)
    try:
        return number if isinstance(number, int | float) else float(str(number).strip().rstrip("%"))
    except ValueError:
        raise NotANumber(value) from None


def _round(value: Any, places: int = 0) -> float:
    """Half up, as printed rules expect."""
    scale = 10 ** min(max(int(places), 0), 9)
    whole = half_up(as_decimal(_number(value) * scale))
    return whole / scale if places else whole
