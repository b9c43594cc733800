"""pnpkit stats"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnpkit.cli import options
from pnpkit.cli.odds import by_option, readable_game
from pnpkit.cli.report import inert, print_json, print_table
from pnpkit.cli.sections import SectionedCommand
from pnpkit.problems import CallError, counted, excerpt

if TYPE_CHECKING:
    from pnpkit.model.load import ReadOptions
    from pnpkit.tools.stats.deck import DeckStats
    from pnpkit.tools.stats.gather import DeckPicture
    from pnpkit.tools.stats.plots import Bar

_BAR_WIDTH, _MOST_ROWS, _MOST_BEATEN, _MOST_MOVES = 24, 20, 10, 60
_EXAMPLES = """\b
Examples:
  pnpkit stats cards.xlsx --html stats.html
  pnpkit stats my-game --by faction --cost energy
  pnpkit stats my-game --against HEAD"""


@click.command("stats", cls=SectionedCommand, epilog=_EXAMPLES)
@options.game_argument
@options.deck_option
@by_option
@click.option("--cost", metavar="FIELD", help="What a card costs. Default: a field such as `cost` or `price`.")
@click.option(
    "--numbers", multiple=True, metavar="A,B", callback=options.listed, help="The numbers to weigh. Default: all."
)
@click.option(
    "--lower", multiple=True, metavar="A,B", callback=options.listed, help="Other numbers in which less is better."
)
@click.option("--against", "old", metavar="OLD", help="Compare with another version: a game or a git revision.")
@options.html_option
@options.without_option
@options.lang_option
@options.format_option("html")
@options.reading_options
def command(
    *,
    game: str | None,
    deck: tuple[str, ...],
    by: str | None,
    cost: str | None,
    numbers: tuple[str, ...],
    lower: tuple[str, ...],
    old: str | None,
    html: Path | None,
    without: tuple[str, ...],
    lang: str | None,
    form: str,
    read: ReadOptions,
) -> None:
    """Show each deck's curves, splits, keywords and symbols, and the cards whose numbers look too strong or weak.

    These are hints from the numbers, not from play.
    """
    from pnpkit.sources.locate import locate_one
    from pnpkit.sources.revisions import version_of
    from pnpkit.tools.stats.as_json import stats_json
    from pnpkit.tools.stats.columns import Focus
    from pnpkit.tools.stats.gather import game_stats
    from pnpkit.tools.stats.page import stats_page
    from pnpkit.tools.stats.wording import CAVEAT
    from pnpkit.writers.saving import save

    path = locate_one(game)
    current, earlier = readable_game(path, read, lang), None
    if old is not None:
        with version_of(old, path) as old_path:
            earlier = readable_game(old_path, read, lang, is_old=True)
    stats = game_stats(current, Focus(deck, by, cost, numbers, lower, without), earlier)
    if not stats.decks:
        raise CallError(f"{current.id} has no decks" + (": name a set of pieces with --deck" if current.decks else ""))
    if html:
        save(html, stats_page(stats))
        click.echo(f"Wrote {inert(html)}", err=True)
    if form == "html":
        click.echo(stats_page(stats), nl=False)
    elif form == "json":
        print_json(stats_json(stats))
    else:
        click.echo(CAVEAT)
        for picture in stats.decks:
            _print_deck(picture)


def _print_deck(picture: DeckPicture) -> None:
    deck = picture.stats
    _heading(f"{deck.id}: {counted(deck.total, 'card')}, {deck.designs:,} different")
    if picture.old:
        _print_moves(picture)
        return
    _print_spreads(deck)
    for title, terms in (("Keyword", deck.keywords), ("Symbol", deck.symbols)):
        if terms:
            click.echo()
            print_table([title, "Cards", "Times"], ([excerpt(term.text), term.cards, term.times] for term in terms))
    if len(deck.compared) > 1:
        _print_fit(deck)
        _print_beaten(deck)


def _print_moves(picture: DeckPicture) -> None:
    from pnpkit.tools.stats.wording import figure

    if not picture.moves:
        click.echo("No figure moved.")
    topic = None
    for move in picture.moves[:_MOST_MOVES]:
        if move.topic != topic:
            topic = move.topic
            click.echo(inert(excerpt(topic)))
        click.echo(inert(f"  {excerpt(move.what, 60)}: {excerpt(figure(move.old))} → {excerpt(figure(move.new))}"))
    _print_rest(len(picture.moves) - _MOST_MOVES)


def _print_spreads(deck: DeckStats) -> None:
    from pnpkit.tools.stats import plots, wording

    kinds = [segment.kind for segment in plots.legend(deck.curves + deck.splits, deck.kinds)]
    for curve in deck.curves:
        _heading(f"{excerpt(curve.label)}: {wording.curve_summary(curve)}")
        _print_bars(curve.label, plots.curve_bars(curve, None, deck.kinds), deck.total, kinds)
    for split in deck.splits:
        click.echo()
        own_kinds = [] if split.label == deck.by else kinds
        bars = plots.split_bars(split, None, deck.kinds)
        _print_bars(split.label, bars[:_MOST_ROWS], deck.total, own_kinds)
        _print_rest(len(bars) - _MOST_ROWS)


def _print_bars(label: str, bars: Sequence[Bar], total: int, kinds: Sequence[str]) -> None:
    from pnpkit.tools.stats.wording import share

    counts = [{segment.kind: segment.count for segment in bar.segments} for bar in bars]
    present = [kind for kind in kinds if any(kind in by for by in counts)]
    shown = present if len(present) > 1 else []
    rows = []
    for bar, by in zip(bars, counts, strict=True):
        blocks = "█" * max(round(bar.length * _BAR_WIDTH / 100), min(bar.count, 1))
        sizes = [bar.count, share(bar.count, total), *(by.get(kind, "") for kind in shown)]
        rows.append([excerpt(bar.label), *sizes, blocks.ljust(_BAR_WIDTH, "·")])
    print_table([excerpt(label), "Cards", "Share", *(excerpt(kind, 14) for kind in shown), ""], rows)


def _print_fit(deck: DeckStats) -> None:
    from pnpkit.tools.stats import wording

    _heading("Cost against the other numbers")
    if deck.fit is None:
        click.echo(inert(deck.no_fit))
        return
    _paragraph(" ".join(wording.formula(deck.fit)))
    _paragraph(wording.fit_summary(deck.fit))
    rows = [
        [
            excerpt(card.name),
            wording.figure(card.cost),
            wording.tenths(card.expected),
            wording.signed(card.gap),
            verdict,
        ]
        for verdict, cards in (("cheap", deck.fit.cheap), ("dear", deck.fit.dear))
        for card in cards
    ]
    if rows:
        print_table(["Card", excerpt(deck.fit.label), "Expected", "Gap", "Looks"], rows)


def _print_beaten(deck: DeckStats) -> None:
    from pnpkit.tools.stats import wording

    _heading(f"Beaten on every number: {counted(len(deck.beaten), 'card')}")
    _paragraph(wording.beaten_summary(deck))
    rows = [
        [
            excerpt(card.name),
            excerpt(card.winner_name),
            wording.edges(card),
            "the same" if card.same_words else "differ",
        ]
        for card in deck.beaten[:_MOST_BEATEN]
    ]
    if rows:
        print_table(["Card", "Beaten by", "With", "Words"], rows)
    _print_rest(len(deck.beaten) - _MOST_BEATEN)


def _print_rest(number: int) -> None:
    if number > 0:
        click.echo(f"… and {number:,} more, which --format json lists.")


def _heading(text: str) -> None:
    click.secho(f"\n{inert(text)}", bold=True)


def _paragraph(text: str) -> None:
    click.echo(click.wrap_text(inert(text), 100))
