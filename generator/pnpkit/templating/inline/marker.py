"""One game's markup: all that turns a text into spans."""

from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from pnpkit.drawing import colours
from pnpkit.language.locale import Locale
from pnpkit.model.game import Game
from pnpkit.model.mechanic import data_of
from pnpkit.model.symbols import Symbols
from pnpkit.problems import Problem, Where, amended, note, suggest, warning
from pnpkit.sources.styled import CellStyle, StyledText
from pnpkit.templating.expressions.engine import Names
from pnpkit.templating.inline.keywords import Keywords
from pnpkit.templating.inline.reading import ALL, NONE, Dialect, is_plain, read
from pnpkit.templating.inline.styles import TagStyles, written_style
from pnpkit.templating.markup import IsIcon, Span, SpanStyle, SpanText, Stretch

_NOTHING: Mapping[str, Callable[[Names], SpanStyle]] = MappingProxyType({})


class Voice(NamedTuple):
    """How one text of a template reads its markup. `level` is its `markup` key, if it has one."""

    styles: TagStyles = _NOTHING
    level: str = ""


class Marker:
    """`notes` gathers a note for each deck whose HTML was read unasked, and a warning for each misspelt tag."""

    def __init__(self, game: Game, locale: Locale, is_icon: IsIcon, notes: list[Problem]) -> None:
        self._game, self._locale, self._is_icon, self._notes = game, locale, is_icon, notes
        self._symbols = data_of(game, Symbols)
        self._written: dict[tuple[str, Where, str], list[Span]] = {}
        self.keywords = data_of(game, Keywords)
        self._keyword_styles: dict[str, SpanStyle] = {
            keyword.id: written_style(keyword.look, game)[0] for keyword in (self.keywords.all if self.keywords else ())
        }

    def written(self, text: str, where: Where, voice: Voice, names: Names) -> list[Span]:
        """The spans of a template's or a rulebook's own text."""
        if is_plain(text, self._symbols):
            return [Span(text, where)] if text else []
        if "</" in text:  # a tag's style may differ from card to card
            return read(text, where, self._dialect(voice, names, voice.level, where)).spans
        key = text, where, voice.level
        if key not in self._written:
            self._written[key] = read(text, where, self._dialect(voice, names, voice.level, where)).spans
        return list(self._written[key])

    def value(self, text: str, where: Where, voice: Voice, names: Names) -> list[Span]:
        """The spans of a value, for which its deck's `markup` holds too."""
        kind = type(text)
        if kind is not StyledText and kind is not SpanText and is_plain(text, self._symbols):
            return [Span(text, where)] if text else []
        if isinstance(text, SpanText):
            return list(text.spans)
        level = voice.level or deck_level(names)
        styled = list(map(_stretch, text.styles)) if isinstance(text, StyledText) else []
        spans, html = read(text, where, self._dialect(voice, names, level, where), styled)
        if html and not level and "card" in names:
            self._notes.append(_html_note(html, where, names["deck"]["id"], self._game))
        return spans

    def with_keywords(self, spans: list[Span]) -> list[Span]:
        return self.keywords.styled(spans, self._keyword_styles) if self.keywords else spans

    def with_reminders(self, spans: list[Span], voice: Voice, names: Names) -> list[Span]:
        if not self.keywords:
            return spans
        return self.keywords.reminded(spans, partial(self.written, voice=voice, names=names), self._locale)

    def _dialect(self, voice: Voice, names: Names, level: str, where: Where) -> Dialect:
        def named(name: str) -> SpanStyle | None:
            if name in voice.styles:
                return voice.styles[name](names)
            if name in self._game.palette:
                return SpanStyle(colour=self._game.palette[name])
            if (hint := suggest(name, [*voice.styles, *self._game.palette])).startswith("did"):
                message = f"there is no style or colour '{name}', so <{name}> prints as typed"
                self._notes.append(warning("unknown-name", where, message, f"{hint} If not, write &lt;{name}>"))
            return None

        return Dialect(self._is_icon, named, self._game, self._symbols, level or ALL)


def deck_level(names: Names) -> str:
    """The `markup` key of the deck that is being drawn."""
    return getattr(names.get("deck"), "markup", "")


def has_markup(voice: Voice, names: Names) -> bool:
    return (voice.level or deck_level(names)) != NONE


def _stretch(part: tuple[int, int, CellStyle]) -> Stretch:
    start, end, cell = part
    style = SpanStyle(
        colour=colours.parse(cell.colour) if cell.colour else None,
        underline=cell.underline or None,
        strike=cell.strike or None,
        shift=cell.shift or None,
    )
    return Stretch(start, end, cell.bold, cell.italic, style if any(style) else None)


def _html_note(html: str, where: Where, deck: str, game: Game) -> Problem:
    message = f"{html} in the deck '{deck}' is read as markup"
    hint = "give the deck 'markup: all' to confirm that, or 'markup: none' to print its text as typed"
    if game.path.name.lower() not in ("game.yaml", "game.yml"):
        hint = r"if that is meant, do nothing; to print it as typed, write &lt; for <, &amp; for & and \\n for \n"
    return amended(note("markup", where, message, hint), cause=deck)
