"""`pnpkit simulate`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnpkit.cli.options import completing, format_option, game_argument, html_option, workers_option
from pnpkit.cli.progress import progress
from pnpkit.cli.report import inert, print_json, print_table

if TYPE_CHECKING:
    from pnpkit.tools.bluff.simulator.comparison import Comparison
    from pnpkit.tools.bluff.simulator.results import Results

_EXAMPLES = """\b
Examples:
  pnpkit simulate bluff --html bluff.html
  pnpkit simulate bluff --strategy liar,odds,odds
  pnpkit simulate my-bluff --against HEAD
"""


def _split(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> list[str]:
    """Like `listed`, but a name may come twice."""
    return [part.strip() for value in values for part in value.split(",") if part.strip()]


@click.command(epilog=_EXAMPLES)
@game_argument
@click.option("--players", type=click.IntRange(min=1), metavar="N", help="Default: one for each strategy named, or 4.")
@click.option("--games", type=click.IntRange(1, 10_000_000), default=10_000, metavar="N", help="Default: 10,000.")
@click.option("--seed", type=int, default=1, metavar="N", help="The same seed gives the same results. Default: 1.")
@click.option(
    "--strategy",
    "strategies",
    multiple=True,
    metavar="NAME",
    callback=_split,
    shell_complete=completing("honest", "liar", "sceptic", "odds"),
    help="honest, liar, sceptic or odds: one for all players, or one for each. Default: each in turn.",
)
@click.option("--against", "old", metavar="OLD", help="Compare with another version: a game or a git revision.")
@html_option
@workers_option
@format_option("html")
def command(
    game: str | None,
    players: int | None,
    games: int,
    seed: int,
    strategies: list[str],
    old: str | None,
    html: Path | None,
    workers: int,
    form: str,
) -> None:
    """Have bots play Bluff from the game's own data, and report its length, who wins, and what pays.

    The bots sit in a new random order for each game. They are not people: use them to compare versions.
    """
    from pnpkit.mechanics.loading import load_game
    from pnpkit.sources.locate import locate_one
    from pnpkit.tools.bluff.simulator.as_json import as_json
    from pnpkit.tools.bluff.simulator.run import simulate
    from pnpkit.writers.saving import save

    loaded = load_game(locate_one(game))
    with progress() as step:
        results, comparison = simulate(
            loaded,
            players=players,
            strategies=strategies,
            games=games,
            seed=seed,
            against=old,
            workers=workers,
            step=step,
        )
    if html or form == "html":
        from pnpkit.tools.bluff.simulator.page import page

        document = page(loaded, results, comparison)
    if html:
        save(html, document)
        click.echo(f"Wrote {inert(html)}", err=True)
    if form == "html":
        click.echo(document, nl=False)
    elif form == "json":
        print_json(as_json(results, comparison))
    else:
        _print_text(results, comparison)


def _print_text(results: "Results", comparison: "Comparison | None") -> None:
    from pnpkit.tools.bluff.simulator import summary

    click.secho(inert(summary.heading(results)), bold=True)
    click.echo(click.wrap_text(" ".join(summary.preamble(results)), 100))
    for section in summary.sections(results, comparison):
        click.secho(f"\n{inert(section.title)}", bold=True)
        if section.rows:
            print_table(section.headers, section.rows)
        for note in section.notes:
            click.echo(click.wrap_text(inert(note), 100))
