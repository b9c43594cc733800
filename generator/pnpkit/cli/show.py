"""`pnpkit show`: list the cards as pnpkit reads them."""

from typing import TYPE_CHECKING

import click

from pnpkit.cli.options import format_option, game_argument, langs_option, reading_options
from pnpkit.cli.report import print_guesses, print_json, print_problems, print_table
from pnpkit.cli.sections import SectionedCommand
from pnpkit.problems import GameError, counted, has_errors

if TYPE_CHECKING:
    from pnpkit.model.game import Card, Deck, Game
    from pnpkit.model.load import ReadOptions


@click.command(
    "show", cls=SectionedCommand, epilog="\b\nExample:\n  pnpkit show cards.xlsx --sheet Spells --format json"
)
@game_argument
@langs_option
@format_option()
@reading_options
def command(game: str | None, lang: tuple[str, ...], form: str, read: "ReadOptions") -> None:
    """List the cards as pnpkit reads them, with their ids, counts, tags and fields."""
    from pnpkit.language.edition import edition, languages
    from pnpkit.mechanics.loading import load_game
    from pnpkit.sources.locate import locate_one

    loaded = load_game(locate_one(game), read)
    if has_errors(loaded.problems):
        raise GameError(loaded.problems)
    codes = [code for word in lang for code in (languages(loaded) if word.lower() == "all" else [word])]
    editions = [edition(loaded, code) for code in codes or [loaded.game.language]]
    problems = [problem for one in editions for problem in one.problems]
    if has_errors(problems):
        raise GameError(problems)
    print_problems([*problems, *(problem for one in editions for problem in one.translator.problems)])
    print_guesses(loaded.game.guessed if form != "json" else (), err=True)
    games = {one.translator.code: one.game for one in editions}
    several = len(games) > 1 or "all" in map(str.lower, lang)
    if form == "json":
        listed = {code: _game_json(one) for code, one in games.items()}
        print_json({"languages": listed} if several else next(iter(listed.values())))
        return
    decks = [(code, deck) for code, one in games.items() for deck in one.decks.values()]
    for index, (code, deck) in enumerate(decks):
        if index:
            click.echo()
        _print_deck(deck, f"{deck.id} ({code})" if several else deck.id)


def _game_json(game: "Game") -> dict[str, object]:
    return {
        section: {
            deck.id: [_card_json(deck, card) for card in deck.cards]
            for deck in game.decks.values()
            if deck.is_pieces == (section == "pieces")
        }
        for section in ("decks", "pieces")
    }


def _card_json(deck: "Deck", card: "Card") -> dict[str, object]:
    fields = {key: card.text(key) for key in _printed(deck) if key in card.fields}
    return {"id": card.id, "count": card.count, "tags": list(card.tags), "fields": fields}


def _printed(deck: "Deck") -> list[str]:
    """`fields` narrows only what the built-in layouts print. A column that is left off is still listed."""
    is_narrowed = deck.shown is not None and (deck.template == "basic" or deck.roles)
    return [key for key in (deck.shown or () if is_narrowed else deck.labels) if key in deck.labels]


def _print_deck(deck: "Deck", name: str) -> None:
    keys, tagged = _printed(deck), any(card.tags for card in deck.cards)
    rows = (
        [card.id, card.count, *[", ".join(card.tags)] * tagged, *(card.text(key).replace("\n", " ↵ ") for key in keys)]
        for card in deck.cards
    )
    title = f"{name}: {counted(deck.total, 'piece' if deck.is_pieces else 'card')}, {deck.size}"
    print_table(["id", "count", *["tags"] * tagged, *keys], rows, title=title)
