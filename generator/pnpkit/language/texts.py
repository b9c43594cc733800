"""Translate every text in a game's data. The contexts here are stored in users' PO files, so they must never change."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from pnpkit.language.locale import fallbacks
from pnpkit.language.translator import Message, Translator
from pnpkit.model.game import Card, Deck, Game
from pnpkit.model.glue import Boast, Example, Glue, GlueClass, card_named
from pnpkit.model.track import Symbol
from pnpkit.problems import excerpt
from pnpkit.sources.values import Fields, Items, Scalar, Value


def translate_game(game: Game, translator: Translator) -> Game:
    texts = _Texts(translator)
    track, scoring = game.track, game.scoring
    return replace(
        game,
        language=translator.code,
        title=texts.one("game/title", game.title, "The game's name."),
        tagline=game.tagline and texts.one("game/tagline", game.tagline, "One line on the cover."),
        credit=game.credit and texts.one("game/credit", game.credit, "The credit on the cover."),
        decks={key: texts.deck(deck) for key, deck in game.decks.items()},
        values={key: texts.value(f"values/{key}", value, f"The value '{key}'.") for key, value in game.values.items()},
        track=track and replace(track, symbols={key: texts.symbol(item) for key, item in track.symbols.items()}),
        scoring=scoring and replace(scoring, medals=texts.each("medal", scoring.medals, "A medal's name.")),
        glue=game.glue and texts.glue(game.glue),
    )


class _Texts:
    def __init__(self, translator: Translator) -> None:
        self.translator = translator

    def one(self, context: str, text: Scalar, note: str, *, placeholders: bool = False) -> Scalar:
        """Text that is in this language already stays, and so does a name taken from a file's name."""
        if text.source is not None or not text.where.file:
            return text
        return self.translator.translate(Message(context, text, note, placeholders))

    def each(self, context: str, texts: Mapping[str, Scalar], note: str) -> dict[str, Scalar]:
        return {key: self.one(f"{context}/{key}", text, note) for key, text in texts.items()}

    def value(self, context: str, value: Value, note: str, card: str = "", beside: Value | None = None) -> Value:
        if beside and not (isinstance(beside, Scalar) and isinstance(value, Scalar)):
            return beside
        if isinstance(value, Items):
            items = (self.value(f"{context}/{index}", item, note, card) for index, item in enumerate(value, 1))
            return Items(items, value.where)
        if isinstance(value, Fields):
            # The keys of a mapping on a card print, as in "Attack: 3".
            keys = [self.one(f"{context}/{key}/label", Scalar(key, value[key].where), note) for key in value if card]
            items = (self.value(f"{context}/{key}", item, note, card) for key, item in value.items())
            return Fields(zip(keys or value, items, strict=True), value.where)
        if value.source is not None:
            return value
        cell = beside if isinstance(beside, Scalar) else None
        return self.translator.translate(Message(context, value, note, card=card), cell)

    def deck(self, deck: Deck) -> Deck:
        name = self.one(f"deck/{deck.id}", deck.name, "The name of a deck or a set of pieces.")
        return replace(deck, name=name, cards=tuple(self._card(deck, card) for card in deck.cards))

    def _card(self, deck: Deck, card: Card) -> Card:
        if not card.count:
            return card
        beside: dict[str, Value] = {}
        for code in reversed(fallbacks(self.translator.code)):
            cells = (card.translations or {}).get(code, {})
            beside |= {key: cell for key, cell in cells.items() if cell or key not in beside}
        label, name = f"{deck.id}/{card.id}", excerpt(deck.name_of(card))
        fields = dict(card.fields)
        for key in (*card.fields, *(key for key in beside if key not in card.fields)):
            if key not in deck.untranslated and (deck.shown is None or key in deck.shown or deck.template != "basic"):
                note = f"The field '{key}' of the card '{name}' in the deck '{deck.id}'."
                value = card.fields.get(key, Scalar("", card.where))
                fields[key] = self.value(f"{label}/{key}", value, note, label, beside.get(key))
        return replace(card, fields=fields)

    def symbol(self, symbol: Symbol) -> Symbol:
        name = self.one(f"symbol/{symbol.id}/name", symbol.name, "The name of a symbol on the board.")
        text = self.one(f"symbol/{symbol.id}/text", symbol.text, "What a symbol does.", placeholders=True)
        return replace(symbol, name=name, text=text)

    def glue(self, glue: Glue) -> Glue:
        classes = {key: self._class(key, item) for key, item in glue.classes.items()}
        examples = tuple(map(self._example, glue.examples))
        return replace(glue, classes=classes, examples=examples)

    def _class(self, key: str, item: GlueClass) -> GlueClass:
        name = self.one(f"glue/class/{key}", item.name, "The name of a class of glue words.")
        return replace(item, name=name, examples=self._glue_words(item.examples))

    def _example(self, example: Example) -> Example:
        context, note = f"glue/example/{example.judge}", "Part of an example round in the rulebook."

        def boast(index: int, item: Boast) -> Boast:
            return Boast(self._glue_words(item.parts), item.medal, self.one(f"{context}/{index}", item.why, note))

        boasts = tuple(boast(index, item) for index, item in enumerate(example.boasts, 1))
        return replace(example, hint=self.one(f"{context}/hint", example.hint, note), boasts=boasts)

    def _glue_words(self, words: Iterable[Scalar]) -> tuple[Scalar, ...]:
        note = "A glue word in the rules. A locale's YAML can give the language its own glue instead."
        return tuple(word if card_named(word) else self.one(f"glue/word/{word}", word, note) for word in words)
