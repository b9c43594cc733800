"""pnpkit odds"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from pnpkit import limits
from pnpkit.cli import options
from pnpkit.cli.report import inert, print_json, print_problems, print_table
from pnpkit.cli.sections import SectionedCommand
from pnpkit.problems import CallError, GameError, counted, excerpt, has_errors

if TYPE_CHECKING:
    from fractions import Fraction

    from pnpkit.model.game import Game
    from pnpkit.model.load import ReadOptions
    from pnpkit.tools.odds.groups import Odds
    from pnpkit.tools.odds.rolls import RollOdds
    from pnpkit.tools.odds.wanted import WantedOdds

_LONGEST_FRACTION = 21
_EXAMPLES = """\b
Examples:
  pnpkit odds bluff --deck colour --hand 3
  pnpkit odds cards.csv --by type --hand 7 --at-least 2
  pnpkit odds cards.csv --hand 7 --want "2+ type=Land" --want "1+ cost<=2"
  pnpkit odds braggart --deck creature,concept --pool --by tag
  pnpkit odds my-game --roll "2 attack + defence\""""

by_option = click.option(
    "--by",
    metavar="tag|FIELD",
    shell_complete=options.completing("card", "tag"),
    help="What to count together. Default: each card for odds, and a field such as `type` for stats.",
)


@click.command("odds", cls=SectionedCommand, epilog=_EXAMPLES)
@options.game_argument
@options.deck_option
@click.option("--pool", is_flag=True, help="Shuffle the decks into one pile.")
@by_option
@click.option("--hand", type=click.IntRange(1, limits.HAND), metavar="N", help="Add the chances in a hand of N.")
@click.option("--at-least", type=click.IntRange(1), metavar="K", help="How many the hand must hold. Default: 1.")
@click.option("--want", multiple=True, metavar="TEXT", help='What a hand or roll must hold, as "2+ type=Land".')
@click.option("--turns", type=click.IntRange(0, 100), default=5, metavar="N", help="Turns for --want. Default: 5.")
@click.option("--draw", type=click.IntRange(1), default=1, metavar="N", help="Cards drawn each turn. Default: 1.")
@click.option("--roll", multiple=True, metavar="DICE", help='Roll dice, by their ids: "2 attack + defence", or 2d6.')
@options.without_option
@options.lang_option
@options.format_option()
@options.reading_options
def command(
    *,
    game: str | None,
    deck: tuple[str, ...],
    pool: bool,
    by: str | None,
    hand: int | None,
    at_least: int | None,
    want: tuple[str, ...],
    turns: int,
    draw: int,
    roll: tuple[str, ...],
    without: tuple[str, ...],
    lang: str | None,
    form: str,
    read: ReadOptions,
) -> None:
    """Give the exact chance of drawing each card, tag or value, of holding the hand that you want, or of a roll."""
    from pnpkit.sources.locate import locate_one
    from pnpkit.tools.odds.groups import Question, odds
    from pnpkit.tools.odds.rolls import RollOdds, roll_odds
    from pnpkit.tools.odds.wanted import WantedOdds, WantedQuestion, wanted_odds

    _refuse_idle_options(want=bool(want), roll=bool(roll))
    loaded = readable_game(locate_one(game), read, lang)
    answer: Odds | WantedOdds | RollOdds
    if roll:
        answer = roll_odds(loaded, roll, want, by, without)
    elif not want:
        answer = odds(loaded, Question(deck, pool, by or "card", hand, at_least, without))
    elif hand:
        answer = wanted_odds(loaded, WantedQuestion(want, hand, turns, draw, deck, pool, without))
    else:
        raise CallError("--want needs --hand, the number of cards dealt, or --roll")
    if form == "json":
        print_json({"game": loaded.id, **answer.as_json()})
    elif isinstance(answer, RollOdds):
        _print_roll(answer)
    elif isinstance(answer, WantedOdds):
        _print_wanted(answer)
    else:
        _print_groups(answer)


def readable_game(path: Path, read: ReadOptions, lang: str | None, *, is_old: bool = False) -> Game:
    """It need not pass its checks. An old version may lack the language, and warns of nothing."""
    from pnpkit.language.edition import edition
    from pnpkit.mechanics.loading import load_game

    translated = edition(load_game(path, read), lang, new=is_old)
    if has_errors(translated.problems):
        raise GameError(translated.problems)
    if not is_old:
        print_problems(translated.problems)
    return translated.game


def _refuse_idle_options(*, want: bool, roll: bool) -> None:
    """An option that the question has no use for would seem to have been obeyed."""
    idle: dict[str, str] = {}
    if want:
        idle |= dict.fromkeys(("by", "at_least"), "does not go with --want, which says what to count")
    else:
        idle |= dict.fromkeys(("turns", "draw"), "needs --want")
    if roll:
        idle |= dict.fromkeys(("deck", "pool", "hand", "at_least", "turns", "draw"), "is for cards, and not for --roll")
    for name, reason in idle.items():
        if click.get_current_context().get_parameter_source(name) is not ParameterSource.DEFAULT:
            raise CallError(f"--{name.replace('_', '-')} {reason}")


def _print_groups(answer: Odds) -> None:
    headers = [answer.by.capitalize(), "Cards", "One draw", "Exactly"]
    if answer.hand:
        headers += [f"At least {answer.at_least} in {answer.hand}", "Exactly"]
    for index, pile in enumerate(answer.piles):
        click.echo(nl=index > 0)
        rows = ([excerpt(group.name), group.count, *_cells(group.draw), *_cells(group.hand)] for group in pile.groups)
        print_table(headers, rows, title=_pile_title(pile.decks, pile.total))
    _print_skipped(answer.skipped)


def _print_wanted(answer: WantedOdds) -> None:
    several = len(answer.wants) > 1
    alone = [excerpt(want.text) for want in answer.wants] if several else []
    for index, pile in enumerate(answer.piles):
        click.echo(nl=index > 0)
        click.secho(inert(_pile_title(pile.decks, pile.total)), bold=True)
        for want, matching in zip(answer.wants, pile.matching, strict=True):
            click.echo(inert(f"Wanted: {want} ({counted(matching, 'such card')})"))
        click.echo(f"In a hand of {answer.hand}: {_in_full(pile.turns[0].chance)}")
        rows = []
        for turn in pile.turns:
            each = [_cells(chance)[0] for chance in turn.each] if several else []
            rows.append([f"Turn {turn.number}" if turn.number else "Deal", turn.seen, *each, *_cells(turn.chance)])
        if several or len(rows) > 1:
            click.echo()
            print_table(["After", "Cards seen", *alone, "Together" if several else "Chance", "Exactly"], rows)
    _print_skipped(answer.skipped)


def _print_roll(answer: RollOdds) -> None:
    from pnpkit.model.cells import plain_number

    dice = " + ".join(f"{number} × {name}" for name, number in answer.dice.items())
    if answer.chance is not None:
        click.echo(inert(f"{dice}, for {' and '.join(map(str, answer.wants))}: {_in_full(answer.chance)}"))
    for index, table in enumerate(answer.sums):
        click.echo(nl=index > 0)
        rows = ([plain_number(row.total, 6), *_cells(row.chance), *_cells(row.at_least)] for row in table.outcomes)
        headers = [excerpt(table.of).capitalize() or "Sum", "Chance", "Exactly", "That or more", "Exactly"]
        print_table(headers, rows, title=f"{dice}: {table.of or 'the sum'} is {plain_number(table.mean)} on average")


def _pile_title(decks: Sequence[str], total: int) -> str:
    return f"{' + '.join(decks)}: {counted(total, 'card')}"


def _print_skipped(reasons: Sequence[str]) -> None:
    for reason in reasons:
        click.echo(f"Left out: {inert(reason)}.", err=True)


def _in_full(chance: Fraction) -> str:
    return f"{_cells(chance)[0]}, or exactly {chance}"


def _cells(chance: Fraction | None) -> list[str]:
    """A fraction that is too long for a table is still in the JSON."""
    from pnpkit.model.chances.wording import percentage

    if chance is None:
        return []
    return [percentage(chance), str(chance) if len(str(chance)) <= _LONGEST_FRACTION else "…"]
