"""Translate every text in a game's data. The contexts here are stored in users' PO files, so they must never change."""

from msgspec.structs import replace

from pnpkit.language.locale import fallbacks
from pnpkit.language.translator import Message, Translator
from pnpkit.model.game import Card, Deck, Game
from pnpkit.model.mechanic import mechanics_of, with_mechanics
from pnpkit.problems import excerpt
from pnpkit.sources.values import Fields, Items, Scalar, Value


def translate_game(game: Game, translator: Translator) -> Game:
    texts = _Texts(translator)
    translated = replace(
        game,
        language=translator.code,
        title=texts.text("game/title", game.title, "The game's name."),
        tagline=game.tagline and texts.text("game/tagline", game.tagline, "One line on the cover."),
        credit=game.credit and texts.text("game/credit", game.credit, "The credit on the cover."),
        decks={key: texts.deck(deck) for key, deck in game.decks.items()},
        values={key: texts.value(f"values/{key}", value, f"The value '{key}'.") for key, value in game.values.items()},
    )
    return with_mechanics(translated, {key: mechanic.translated(texts) for key, mechanic in mechanics_of(game).items()})


def _may_print(deck: Deck, key: str) -> bool:
    return key not in deck.untranslated and deck.may_print(key)


class _Texts:
    def __init__(self, translator: Translator) -> None:
        self.translator = translator
        self.language, self.is_source = translator.code, translator.is_source

    def text(self, context: str, text: Scalar, note: str, *, placeholders: bool = False) -> Scalar:
        """Text that is in this language already stays, and so does a name taken from a file's name."""
        if text.source is not None or not text.where.file:
            return text
        return self.translator.translate(Message(context, text, note, placeholders))

    def value(self, context: str, value: Value, note: str, card: str = "", beside: Value | None = None) -> Value:
        if beside and not (isinstance(beside, Scalar) and isinstance(value, Scalar)):
            return beside
        if isinstance(value, Items):
            items = (self.value(f"{context}/{index}", item, note, card) for index, item in enumerate(value, 1))
            return Items(items, value.where)
        if isinstance(value, Fields):
            # The keys of a mapping on a card print, as in "Attack: 3".
            keys = [self.text(f"{context}/{key}/label", Scalar(key, value[key].where), note) for key in value if card]
            items = (self.value(f"{context}/{key}", item, note, card) for key, item in value.items())
            return Fields(zip(keys or value, items, strict=True), value.where)
        if value.source is not None:
            return value
        cell = beside if isinstance(beside, Scalar) else None
        return self.translator.translate(Message(context, value, note, card=card), cell)

    def deck(self, deck: Deck) -> Deck:
        name = self.text(f"deck/{deck.id}", deck.name, "The name of a deck or a set of pieces.")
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
        # A formula is translated in place of what it gives, unless the card's table has the translation.
        computed = tuple(key for key in card.computed if not beside.get(key))
        for key in (*card.fields, *(key for key in beside if key not in card.fields)):
            if key not in computed and _may_print(deck, key):
                note = f"The field '{key}' of the card '{name}' in the deck '{deck.id}'."
                if card.shared and key in card.shared:
                    note = f"The field '{key}' of cards such as '{name}' in the deck '{deck.id}'."
                context = f"{(card.shared or {}).get(key, label)}/{key}"
                value = card.fields.get(key, Scalar("", card.where))
                fields[key] = self.value(context, value, note, label, beside.get(key))
        return replace(card, fields=fields, computed=computed)
