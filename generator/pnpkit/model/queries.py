"""What checks and mechanics ask about a game's decks and cards."""

import unicodedata
from collections.abc import Iterable, Iterator

from pnpkit.model.game import Card, Deck, Game
from pnpkit.problems import Problem, error, suggest
from pnpkit.sources.values import Scalar, untranslated, where_of

_SAME = str.maketrans("’‘ʼ‐‑–", "'''---")


def label(deck: Deck, card: Card) -> str:
    return f"{deck.id}/{card.id}"


def whole_decks(game: Game, names: Iterable[str]) -> list[Deck]:
    """Those of the named decks that were read in full, each once."""
    return [game.decks[name] for name in dict.fromkeys(names) if game.decks[name].whole]


def printed(deck: Deck) -> Iterator[Card]:
    return (card for card in deck.cards if card.count)


def field_key(name: str) -> str:
    return " ".join(name.lower().split())


def code_of(card: Card, key: str) -> str:
    """A field that names something, such as a class or a colour, and so is the same in every language."""
    return untranslated(card.text(key)).strip()


def no_such_field(name: str, decks: Iterable[Deck], near: Scalar) -> Problem | None:
    """A problem if the decks have cards and none has this field, since its rule would pass in silence."""
    filled = [deck for deck in decks if deck.cards]
    known = {key for deck in filled for key in deck.labels}
    if not filled or field_key(name) in known:
        return None
    message = f"no card in {', '.join(deck.id for deck in filled)} has the field '{name}'"
    return error("unknown-name", where_of(name, near.where), message, suggest(name, known))


def is_fixable(deck: Deck, stated: object) -> bool:
    """Whether a note on a card may be rewritten: not if it is a translation, or only a locale's cards make it wrong."""
    if not isinstance(stated, Scalar) or untranslated(stated) != stated:
        return False
    if any(stated.where == formula.where for formula in deck.formulas.values()):
        return False  # the fix would replace the formula
    return stated.source is not None or deck.expect is None or deck.expect.source is None


def folded(text: str) -> str:
    """The text without the differences of case, spacing, and style of apostrophe or hyphen."""
    if not text.isascii():
        # Folding the Turkish İ leaves its dot behind.
        text = unicodedata.normalize("NFKC", text).translate(_SAME).casefold().replace("i\u0307", "i")
    return " ".join(text.lower().split())


def is_pseudo(game: Game) -> bool:
    """The pseudo language garbles every word on purpose."""
    return game.language == "pseudo"
