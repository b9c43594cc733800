"""Look up translations, check them, and remember every text that was asked for."""

import copy
import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from pnpkit.language import patterns
from pnpkit.language.locale import PSEUDO, Locale, fallbacks
from pnpkit.language.pseudo import pseudo
from pnpkit.problems import Problem, Where, error, excerpt, refusal, warning
from pnpkit.sources.po import Entry
from pnpkit.sources.styled import restyled
from pnpkit.sources.values import Scalar

# Contexts that many texts share. Every other context is the id of one text.
OWN = "pnpkit"
LAYOUT = "layout"
RULES = "rules"
SHARED_CONTEXTS = (OWN, LAYOUT, RULES)

_CLOSING_TAG = re.compile(r"</([\w -]{1,41})>")
_ICON = re.compile(r"(?<![A-Za-z0-9]):[a-z][a-z0-9_-]*:")
_TAGGED = re.compile(r"<([\w-]{1,40})>(?=.{0,2000}?</\1>)", re.DOTALL)
_PLURAL_HINT = "write it like {n, plural, one {# tile} other {# tiles}}"
_NUMBER = re.compile(r"\d{1,9}(?:[.,\u00a0\u202f\u066b\u066c]\d{1,9}){0,3}")
_BLANK = re.compile(r"_{3,}")


class Message(Struct, frozen=True):
    """A text to translate. `note` tells the translator what it is, and `card` is `deck/id` for a card's field."""

    context: str
    source: Scalar
    note: str = ""
    placeholders: bool = False
    card: str = ""


# By context and source text.
Asked = dict[tuple[str, str], tuple[Message, Scalar | None]]


class Translator:
    """`catalogues` are in order of preference. `seen` maps each message asked for to its translation, or to None."""

    def __init__(self, code: str, source: str, catalogues: Sequence[Sequence[Entry]] = (), remedy: str = "") -> None:
        self.code = code
        self.locale = Locale(source if code == PSEUDO else code)
        self.is_source = source in fallbacks(code) or code in fallbacks(source)
        self.problems: list[Problem] = []
        self.seen: Asked = {}
        self._remedy = remedy
        self._entries: dict[tuple[str, str], list[Entry]] = {}
        self._by_context: dict[str, Entry] = {}
        for catalogue in catalogues:
            for entry in catalogue:
                self._entries.setdefault((entry.context, entry.source), []).append(entry)
                if entry.text and entry.context not in SHARED_CONTEXTS:
                    self._by_context.setdefault(entry.context, entry)

    def translate(self, message: Message, beside: Scalar | None = None) -> Scalar:
        """The translation, or else the source text. `beside` is the cell for this language in the card's own table."""
        source = message.source
        key = message.context, str(source)
        if key not in self.seen:
            if message.placeholders:
                _require_pattern(source)
            # en-GB needs no translation of an English game, though it may have one for a few texts.
            needless = "en" in fallbacks(self.code) if message.context == OWN else self.is_source
            wanted = not needless and has_words(source, placeholders=message.placeholders)
            if not (wanted or beside or self._ready(key)):
                return source
            self.seen[key] = message, beside or self._find(message, beside)
            if beside:
                self.problems += _changed_numbers(message, beside)
        found = self.seen[key][1]
        return source if found is None else restyled(Scalar(found, found.where, str(source)), found)

    def copy(self) -> "Translator":
        """One that goes on from here, and leaves this one as it is."""
        other = copy.copy(self)
        other.seen, other.problems = dict(self.seen), list(self.problems)
        return other

    def without_own_words(self) -> "Translator":
        """A copy that leaves pnpkit's own text in English."""
        other = self.copy()
        other._entries = {key: entries for key, entries in self._entries.items() if key[0] != OWN}
        other.seen = {key: asked for key, asked in self.seen.items() if key[0] != OWN}
        return other

    def absorb(self, asked: Asked, problems: Sequence[Problem]) -> None:
        """Take note of what a copy of this translator was asked in another process."""
        self.seen |= asked
        self.problems += problems

    def coverage(self) -> tuple[int, int]:
        """How many of the texts asked for are translated, and how many there are."""
        return sum(found is not None for _, found in self.seen.values()), len(self.seen)

    def _ready(self, key: tuple[str, str]) -> Entry | None:
        return next((entry for entry in self._entries.get(key, ()) if entry.text.strip() and not entry.fuzzy), None)

    def _find(self, message: Message, beside: Scalar | None) -> Scalar | None:
        source = message.source
        if self.code == PSEUDO:
            return Scalar(pseudo(source, placeholders=message.placeholders), source.where)
        key = message.context, str(source)
        if ready := self._ready(key):
            faults = list(self._faults(message, ready.text))
            self.problems += faults
            return None if any(fault.severity == "error" for fault in faults) else ready.text
        entries = self._entries.get(key, [])
        stale = next((entry for entry in entries if entry.text.strip()), None) or self._by_context.get(message.context)
        quoted = f"'{excerpt(source)}'"
        if stale:
            text = f"the {self.code} translation of {quoted} is stale, so the source text prints"
            hint = "correct it and remove its fuzzy mark" if stale.source == source else self._remedy
            self.problems.append(warning("stale", stale.text.where, text, hint, card=message.card))
        else:
            here: Where = entries[0].text.where if entries else source.where if beside is None else beside.where
            text = f"{quoted} has no {self.code} translation, so the source text prints"
            hint = "fill it in" if entries or beside is not None else self._remedy
            self.problems.append(warning("untranslated", here, text, hint, card=message.card))
        return None

    def _faults(self, message: Message, text: Scalar) -> Iterator[Problem]:
        source, card = message.source, message.card
        if len(_BLANK.findall(source)) != len(_BLANK.findall(text)):
            said = f"the translation of '{excerpt(source)}' has not the same number of blanks (___)"
            yield error("blank", text.where, said, "keep each blank", card=card)
        for icon in sorted(set(_ICON.findall(source)) - set(_ICON.findall(text))):
            yield warning("placeholder", text.where, f"the translation lacks {icon}", "copy it unchanged", card=card)
        for name in sorted(set(_TAGGED.findall(source)) - set(_TAGGED.findall(text))):
            said = f"the translation lacks <{name}>…</{name}>"
            yield warning("placeholder", text.where, said, "put both tags round the same words", card=card)
        if text.count("**") % 2 and not source.count("**") % 2:
            yield warning("placeholder", text.where, "a ** is not closed, so it prints", "add the other", card=card)
        if message.placeholders:
            yield from self._placeholder_faults(source, text)

    def _placeholder_faults(self, source: str, text: Scalar) -> Iterator[Problem]:
        try:
            slots = list(patterns.slots(patterns.parse(text)))
        except ValueError as failure:
            yield error("placeholder", text.where, str(failure), _PLURAL_HINT)
            return
        wanted = {slot.name for slot in patterns.slots(patterns.parse(source))}
        given = {slot.name for slot in slots}
        hint = "use " + (", ".join("{" + name + "}" for name in sorted(wanted)) or "no placeholders") + ", untranslated"
        for name in sorted(given - wanted):
            yield error("placeholder", text.where, f"the placeholder {{{name}}} is not in the source text", hint)
        for name in sorted(wanted - given):
            yield error("placeholder", text.where, f"the translation lacks the placeholder {{{name}}}", hint)
        if _loose_braces(text) > _loose_braces(source):
            yield error("placeholder", text.where, "the translation has a brace that belongs to no placeholder", hint)
        for name in sorted(given & _counted(patterns.parse(source)) - _counted(patterns.parse(text))):
            said = f"the translation never prints the number {{{name}}}"
            yield warning("placeholder", text.where, said, "write # for it in the plural's 'other' form")
        for slot in slots:
            if slot.forms and (lacking := [form for form in self.locale.plural_forms if form not in slot.forms]):
                said = f"the plural of {{{slot.name}}} lacks forms that {self.locale.name} needs: {', '.join(lacking)}"
                yield warning("placeholder", text.where, said, "add them, so that any number reads right")


def _changed_numbers(message: Message, text: Scalar) -> Iterator[Problem]:
    """A table's column can't be marked fuzzy, so a number that each side has and the other lacks must tell."""
    theirs, ours = (
        {int(re.sub(r"\D", "", number)) for number in _NUMBER.findall(side)} for side in (message.source, text)
    )
    if theirs - ours and ours - theirs:
        said = f"'{excerpt(text)}' has other numbers than '{excerpt(message.source)}', so it may be stale"
        yield warning("stale", text.where, said, "bring the translation up to date", card=message.card)


def _require_pattern(text: Scalar) -> None:
    try:
        patterns.parse(text)
    except ValueError as failure:
        raise refusal("placeholder", text.where, str(failure), _PLURAL_HINT) from None


def _counted(pattern: patterns.Pattern) -> set[str]:
    """The placeholders whose value prints, whatever it is."""
    slots = [part for part in pattern if isinstance(part, patterns.Placeholder)]
    return {name for slot in slots for name in (_counted(slot.forms["other"]) if slot.forms else [slot.name])}


def _loose_braces(text: str) -> int:
    return sum(part.count("{") + part.count("}") for part in patterns.parse(text) if isinstance(part, str))


def has_words(text: str, *, placeholders: bool = False) -> bool:
    """Whether there is anything to translate: more than numbers, icons, tags, a colour's code or a file's name."""
    if placeholders:
        text = re.sub(r"\{\w+\}", "", text)
    if re.fullmatch(r"#[0-9A-Fa-f]{3,8}|\S+\.(?i:png|jpe?g|webp|svg|ya?ml)", text):
        return False
    for tag in set(_CLOSING_TAG.findall(text)):
        text = text.replace(f"<{tag}>", "").replace(f"</{tag}>", "")
    return any(map(str.isalpha, _ICON.sub("", text)))
