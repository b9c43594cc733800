"""pnpkit odds"""

from typing import TYPE_CHECKING

import click

from pnpkit.cli import options
from pnpkit.cli.report import inert, print_json, print_problems, print_table
from pnpkit.problems import GameError, counted, excerpt, has_errors

if TYPE_CHECKING:
    from fractions import Fraction

    from pnpkit.model.load import ReadOptions
    from pnpkit.tools.odds import Odds, Pile

# Beyond this, an exact fraction runs to thousands of digits.
_LARGEST_HAND = 1000
_LONGEST_FRACTION = 21


@click.command(
    "odds",
    epilog="\b\nExamples:\n"
    "  pnpkit odds bluff --deck colour --hand 3\n"
    "  pnpkit odds cards.csv --by type --hand 7 --at-least 2\n"
    "  pnpkit odds braggart --deck creature,concept --pool --by tag",
)
@options.game_argument
@options.deck_option
@click.option("--pool", is_flag=True, help="Shuffle the decks into one pile.")
@click.option(
    "--by",
    default="card",
    metavar="card|tag|FIELD",
    shell_complete=options.completing("card", "tag"),
    help="What to count together. Default: card.",
)
@click.option("--hand", type=click.IntRange(1, _LARGEST_HAND), metavar="N", help="Add the chances in a hand of N.")
@click.option("--at-least", type=click.IntRange(1), metavar="K", help="How many the hand must hold. Default: 1.")
@options.without_option
@options.lang_option
@options.format_option()
@options.reading_options
def command(
    *,
    game: str | None,
    deck: tuple[str, ...],
    pool: bool,
    by: str,
    hand: int | None,
    at_least: int | None,
    without: tuple[str, ...],
    lang: str | None,
    form: str,
    read: "ReadOptions",
) -> None:
    """Give the exact chance of drawing each card, tag or value, and of holding at least K in a hand of N."""
    from pnpkit.language.edition import edition
    from pnpkit.mechanics.loading import load_game
    from pnpkit.sources.locate import locate_one
    from pnpkit.tools.odds import Question, odds

    found = edition(load_game(locate_one(game), read), lang)
    if has_errors(found.problems):
        raise GameError(found.problems)
    print_problems(found.problems)
    answer = odds(found.game, Question(deck, pool, by, hand, at_least, without))
    if form == "json":
        print_json({"game": found.game.id, **answer.as_json()})
        return
    for index, pile in enumerate(answer.piles):
        click.echo(nl=index > 0)
        _print_pile(pile, answer)
    for reason in answer.skipped:
        click.echo(f"Left out: {inert(reason)}.", err=True)


def _print_pile(pile: "Pile", answer: "Odds") -> None:
    headers = [answer.by.capitalize(), "Cards", "One draw", "Exactly"]
    if answer.hand:
        headers += [f"At least {answer.at_least} in {answer.hand}", "Exactly"]
    rows = ([excerpt(group.name), group.count, *_cells(group.draw), *_cells(group.hand)] for group in pile.groups)
    print_table(headers, rows, title=f"{' + '.join(pile.decks)}: {counted(pile.total, 'card')}")


def _cells(chance: "Fraction | None") -> list[str]:
    """A fraction that is too long for a table is still in the JSON."""
    from pnpkit.tools.odds import percentage

    if chance is None:
        return []
    return [percentage(chance), str(chance) if len(str(chance)) <= _LONGEST_FRACTION else "…"]
