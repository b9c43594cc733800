"""From a game to its stats."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.model.cells import number_in
from pnpkit.model.game import Deck, Game
from pnpkit.model.select import without_tags
from pnpkit.problems import CallError, suggest
from pnpkit.tools.decks import chosen_decks
from pnpkit.tools.stats.columns import Focus, columns_of, key_in, without_dashes
from pnpkit.tools.stats.deck import DeckStats, deck_stats
from pnpkit.tools.stats.moves import Move, moves_between


class DeckPicture(Struct, frozen=True):
    """A deck's stats and, if another version was given, that one's and what moved."""

    stats: DeckStats
    old: DeckStats | None = None
    moves: tuple[Move, ...] = ()


class Stats(Struct, frozen=True):
    game: str
    title: str
    decks: tuple[DeckPicture, ...]


def game_stats(game: Game, focus: Focus | None = None, old: Game | None = None) -> Stats:
    """Raises CallError if `focus` names a deck, tag or field that the game lacks. A game with no decks has no stats."""
    focus = focus or Focus()
    has_decks = any(not deck.is_pieces for deck in game.decks.values())
    decks = chosen_decks(game, focus.decks, focus.without) if has_decks or focus.decks else []
    _require_fields(decks, focus)
    if old is None:
        pictures = [DeckPicture(deck_stats(deck, columns_of(deck, focus), game)) for deck in map(without_dashes, decks)]
    else:
        pictures = []
        for pair in _pairs(without_tags(old, focus.without), game, decks, every=not focus.decks):
            before, after = map(without_dashes, pair)
            columns = columns_of(after if after.cards else before, focus)
            old_stats, stats = deck_stats(before, columns, old), deck_stats(after, columns, game)
            pictures.append(DeckPicture(stats, old_stats, moves_between(old_stats, stats)))
    return Stats(game.id, str(game.title), tuple(pictures))


def _require_fields(decks: Sequence[Deck], focus: Focus) -> None:
    numeric = [name for name in (focus.cost, *focus.numbers, *focus.lower) if name is not None]
    for name in numeric if focus.by is None else [focus.by, *numeric]:
        holders = [(deck, key) for deck in decks if (key := key_in(deck, name))]
        if not holders:
            known = [key for deck in decks for key in deck.labels]
            raise CallError(f"no card has the field '{name}': {suggest(name, known)}")
        cells = (card.text(key) for deck, key in holders for card in deck.cards)
        if name in numeric and all(number_in(cell) is None for cell in cells):
            raise CallError(f"no card's {name} is a number: name a field of numbers")


def _pairs(old: Game, new: Game, decks: Sequence[Deck], *, every: bool) -> list[tuple[Deck, Deck]]:
    """A deck that one version lacks is empty there."""
    # Two lone files of cards have decks of different names, which are the same deck all the same.
    if len(old.decks) == len(new.decks) == len(decks) == 1:
        return list(zip(old.decks.values(), decks, strict=True))
    pairs = [(old.decks.get(deck.id) or replace(deck, cards=()), deck) for deck in decks]
    removed = [deck for deck in old.decks.values() if every and deck.id not in new.decks and not deck.is_pieces]
    return pairs + [(deck, replace(deck, cards=())) for deck in removed]
