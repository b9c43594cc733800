"""How keywords plug in. templating/inline/keywords.py finds them in a text."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self

from msgspec.structs import replace

from pnpkit.language import patterns
from pnpkit.language.locale import PSEUDO, Locale
from pnpkit.mechanics.card_texts import card_texts
from pnpkit.mechanics.keywords.keys import KEYWORD
from pnpkit.model.game import Deck, Game
from pnpkit.model.mechanic import Mechanic, Translating
from pnpkit.model.schema import Included, KeySpec, MapOf
from pnpkit.model.symbols import ANY_NUMBER
from pnpkit.problems import Problem, error, excerpt, warning
from pnpkit.sources.values import Fields, Scalar, where_of
from pnpkit.templating.expressions.values import field_value
from pnpkit.templating.inline.keywords import ANY_LETTERS, Keyword, Keywords, with_number
from pnpkit.templating.inline.styles import written_style

_BETWEEN_FORMS = "|"
_FORMS_NOTE = (
    "A keyword. Give its name and each other form that cards use, with | between them: Stun | Stuns | Stunned."
    " A * at either end stands for any more letters, and # for its number."
)
# In the glossary, this stands for a keyword's number.
_SOME_NUMBER = "N"


class KeywordsMechanic(Mechanic[Keywords], frozen=True):
    key = KeySpec(
        Included(MapOf(KEYWORD)), "Words that take a style wherever they occur: see [Text](text.md#keywords)."
    )

    @classmethod
    def read(cls, section: Any, decks: Mapping[str, Deck], language: str, problems: list[Problem]) -> Self | None:
        keywords = []
        for key, keys in section.items():
            name = Scalar(key, where_of(key, keys.where))
            forms = (name, *keys.get("forms", ()))
            for form in forms:
                if not _has_letters(form):
                    problems.append(error("value", form.where, f"'{form}' is no word", "for a sign, use 'symbols'"))
            forms = tuple(filter(_has_letters, forms))
            reminder, text = (_sound(keys.get(key), problems) for key in ("reminder", "text"))
            if forms:
                keywords.append(
                    Keyword(name, name, forms, forms, _look(keys), reminder, text, bool(keys.get("match_case")))
                )
        return cls(Keywords(tuple(keywords))) if keywords else None

    def check(self, game: Game) -> Iterable[Problem]:
        for keyword in self.data.all:
            yield from written_style(keyword.look, game)[1]
            for text in filter(None, (keyword.reminder, keyword.text)):
                if text.source and ANY_NUMBER in text.source and ANY_NUMBER not in text:
                    message = f"the translation of '{excerpt(text.source)}' never prints the keyword's number"
                    yield warning("placeholder", text.where, message, "write # for it")
        if game.language != PSEUDO:
            yield from self._dropped(game)

    def _dropped(self, game: Game) -> Iterator[Problem]:
        in_source = Keywords(tuple(replace(keyword, forms=keyword.source_forms) for keyword in self.data.all))
        for card, text in card_texts(game):
            if text.source is None:
                continue
            kept = {use.keyword.id for use in self.data.uses(text)}
            for keyword in dict.fromkeys(use.keyword.id for use in in_source.uses(text.source)):
                if keyword not in kept:
                    name = next(each.name for each in self.data.all if each.id == keyword)
                    message = f"the translation '{excerpt(text)}' lacks the keyword '{keyword}'"
                    hint = f"write '{name}', or add this form to the keyword's translation, after a |"
                    yield warning("dropped-term", text.where, message, hint, card=card)

    def facts(self, game: Game, facts: Mapping[str, Any], language: str) -> dict[str, Any]:
        import icu

        locale = Locale(language)
        order = icu.Collator.createInstance(locale.icu).getSortKey
        keywords = sorted(self.data.all, key=lambda keyword: order(str(keyword.name)))
        return {"glossary": [_entry(keyword, locale) for keyword in keywords]}

    def translated(self, texts: Translating) -> Self:
        return type(self)(Keywords(tuple(_translated(keyword, texts) for keyword in self.data.all)))


def _has_letters(form: str) -> bool:
    return any(map(str.isalpha, form))


def _look(keys: Fields) -> Fields:
    look = Fields(((key, keys[key]) for key in ("weight", "colour", "case", "font") if key in keys), keys.where)
    look |= {key: keys[key] or Scalar("false") for key in ("italic", "underline") if key in keys}
    return look or Fields([("weight", Scalar("bold"))])


def _sound(text: Scalar | None, problems: list[Problem]) -> Scalar | None:
    try:
        patterns.parse(text or "")
    except ValueError as failure:
        hint = "write it like {n, plural, one {# card} other {# cards}}"
        problems.append(error("placeholder", where_of(text), str(failure), hint))
        return None
    return text


def _translated(keyword: Keyword, texts: Translating) -> Keyword:
    context = f"keyword/{keyword.id}"

    def sentence(kind: str, text: Scalar | None) -> Scalar | None:
        note = f"The {kind} of the keyword '{keyword.id}'." + (" # is its number." if keyword.takes_number else "")
        return text and texts.text(f"{context}/{kind}", text, note, placeholders="{" in text)

    listed = texts.text(context, keyword.name, _FORMS_NOTE)
    keyword = replace(keyword, reminder=sentence("reminder", keyword.reminder), text=sentence("text", keyword.text))
    forms = tuple(form.strip(" «»·") for form in listed.split(_BETWEEN_FORMS) if _has_letters(form))
    if listed.source is None or not forms:
        return keyword
    return replace(keyword, name=Scalar(forms[0], listed.where, listed.source), forms=forms)


def _entry(keyword: Keyword, locale: Locale) -> dict[str, Any]:
    def printed(text: Scalar | None) -> Any:
        return field_value(Scalar(with_number(text or "", _SOME_NUMBER, locale), where_of(text)))

    name = keyword.name.strip(ANY_LETTERS)
    if keyword.takes_number and ANY_NUMBER not in name:
        name += f" {ANY_NUMBER}"
    return {
        "id": str(keyword.id),
        "name": printed(Scalar(name, keyword.name.where)),
        "text": printed(keyword.text or keyword.reminder),
        "reminder": printed(keyword.reminder),
    }
