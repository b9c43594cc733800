"""pnpkit pull"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click
from msgspec import to_builtins

from pnpkit.cli.options import deck_option, format_option, game_argument, listed
from pnpkit.cli.report import inert, print_json, print_problems
from pnpkit.problems import counted, excerpt, has_errors

if TYPE_CHECKING:
    from pnpkit.tools.pull.changes import PulledChanges
    from pnpkit.tools.pull.pulling import PulledFile

_EXAMPLES = """\b
Examples:
  pnpkit pull my-game
  pnpkit pull my-game --deck spells
  pnpkit pull my-game --allow-host cloud.example.org"""

_MOST_LINES = 60


@click.command(epilog=_EXAMPLES)
@game_argument
@deck_option
@click.option(
    "--allow-host", multiple=True, metavar="HOST", callback=listed, help="Download from this host too, not only Google."
)
@click.option("--force", is_flag=True, help="Replace a file that you have edited, and keep a copy of it.")
@click.option(
    "--timeout",
    type=click.IntRange(1, 3600),
    default=60,
    metavar="SECONDS",
    help="How long each download may take. Default: 60.",
)
@format_option()
def command(
    game: str | None, deck: tuple[str, ...], allow_host: tuple[str, ...], force: bool, timeout: int, form: str
) -> None:
    """Download each deck's `source`, a shared sheet, to its `cards` file, and say what changed.

    This is the only command that uses the network.
    """
    from pnpkit.mechanics.loading import load_game
    from pnpkit.sources.files import shown
    from pnpkit.sources.locate import locate_one
    from pnpkit.tools.pull.download import Network
    from pnpkit.tools.pull.links import allowed_host
    from pnpkit.tools.pull.pulling import pull

    network = Network(tuple(map(allowed_host, allow_host)), timeout)
    done = pull(load_game(locate_one(game)), deck, network, force=force)
    if form == "json":
        files = [
            to_builtins(file, enc_hook=str) | {"path": shown(file.path), "copy": file.copy and shown(file.copy)}
            for file in done.files
        ]
        problems = [problem.as_json() for problem in done.problems]
        print_json({"files": files, "left": list(map(shown, done.left)), "problems": problems})
    else:
        for file in done.files:
            click.echo("\n".join(map(inert, _file_lines(file, shown(file.path)))))
        print_problems(done.problems)
        for path in done.left:
            click.echo(
                inert(f"{shown(path)} is left as it was." if path.exists() else f"{shown(path)} was not written."),
                err=True,
            )
    if has_errors(done.problems):
        raise click.exceptions.Exit(1)


def _file_lines(file: PulledFile, name: str) -> Iterator[str]:
    for deck in file.decks:
        lead = f"{name} ({deck.id}): {counted(deck.cards, 'card')}"
        if deck.changes is None:
            yield f"{lead}, downloaded."
            continue
        yield f"{lead}, {_summary(deck.changes)}."
        lines = list(_change_lines(deck.changes))
        yield from lines[:_MOST_LINES]
        if len(lines) > _MOST_LINES:
            yield f"  … and {counted(len(lines) - _MOST_LINES, 'more line')}."
    if file.copy:
        yield f"The earlier {file.path.name} is kept as {file.copy.name}."


def _summary(changes: PulledChanges) -> str:
    kinds = {"added": changes.added, "removed": changes.removed, "changed": changes.changed}
    phrases = [f"{len(cards):,} {kind}" for kind, cards in kinds.items() if cards]
    if changes.reordered:
        phrases.append("in a new order")
    return ", ".join(phrases) or "none changed"


def _change_lines(changes: PulledChanges) -> Iterator[str]:
    for kind, cards in (("Removed", changes.removed), ("Added", changes.added), ("Changed", changes.changed)):
        for card in cards:
            yield f"  {kind} {excerpt(card.name)}"
            for field in card.fields:
                old, new = (excerpt(text, 200) or "(none)" for text in (field.old, field.new))
                yield f"    {excerpt(field.name)}: {old} → {new}"
