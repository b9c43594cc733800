"""Glue cards belong to their class, and word cards are more than glue."""

from collections.abc import Iterator

from pnpkit.mechanics.glue.glue import Glue
from pnpkit.mechanics.glue.lists import GlueLists
from pnpkit.model.game import Card, Deck, Game
from pnpkit.model.queries import code_of, folded, label, printed, whole_decks
from pnpkit.problems import Problem, Where, error, excerpt, suggest, warning


def check(game: Game, glue: Glue) -> Iterator[Problem]:
    lists = GlueLists(glue) if glue.language == game.language else None
    if lists is None:
        message = f"the glue lists are for '{glue.language}', so the '{game.language}' glue words are not checked"
        hint = f"give the language's own lists under 'glue: classes:' in locales/{game.language}.yaml"
        yield warning("glue-language", glue.deck.where, message, hint)
    else:
        yield from _class_examples(glue, lists)
    for deck in whole_decks(game, [glue.deck]):
        for card in printed(deck):
            yield from _glue_card(deck, card, glue, lists)
    for deck in whole_decks(game, glue.words):
        for card in printed(deck):
            yield from _word_card(deck, card, lists)


def _class_examples(glue: Glue, lists: GlueLists) -> Iterator[Problem]:
    for key, item in glue.classes.items():
        for word in item.examples:
            if lists.outside(word, key):
                message = f"the example '{excerpt(word)}' is not among the words of the class '{key}'"
                yield error("glue", word.where, message, "choose another example, or add it to the class's words")


def _glue_card(deck: Deck, card: Card, glue: Glue, lists: GlueLists | None) -> Iterator[Problem]:
    word, written, name = card.text("word"), code_of(card, "class"), label(deck, card)
    key = next((key for key in glue.classes if folded(key) == folded(written)), None)
    if key is None:
        message = f"there is no class of glue '{excerpt(written)}'" if written else f"'{card.id}' has no class"
        yield error("glue", card.where_of("class"), message, suggest(written, glue.classes), card=name)
    if not word.strip():
        yield _no_word(deck, card)
    elif key is not None and lists is not None and (outside := lists.outside(word, key)):
        message = f"'{excerpt(word)}' is not in the class '{key}'"
        if outside != [folded(word)]:
            message += f": its form '{excerpt(outside[0])}' is not listed"
        yield error("glue", card.where_of("word"), message, _remedy(word, key, glue, lists), card=name)


def _remedy(word: str, key: str, glue: Glue, lists: GlueLists) -> str:
    if others := lists.classes_of(word):
        return f"change its class to {' or '.join(others)}"
    listed = next((Where(*item.where[:2]) for item in glue.classes[key].words), glue.deck.where)
    return f"a word with a meaning of its own belongs on a word card; if it is glue, add it to the list at {listed}"


def _word_card(deck: Deck, card: Card, lists: GlueLists | None) -> Iterator[Problem]:
    word = card.text("word")
    if not word.strip():
        yield _no_word(deck, card)
    elif lists is not None and not lists.outside(word):
        classes = ", ".join(lists.classes_of(word))
        message = f"'{excerpt(word)}' is mere glue" + (f" ({classes})" if classes else "")
        hint = "anyone may play it for free: choose another word"
        yield warning("mere-glue", card.where_of("word"), message, hint, card=label(deck, card))


def _no_word(deck: Deck, card: Card) -> Problem:
    return error("glue", card.where_of("word"), f"'{card.id}' has no word", "add 'word:'", card=label(deck, card))
