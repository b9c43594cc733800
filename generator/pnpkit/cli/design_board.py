"""pnpkit design-board"""

from typing import TYPE_CHECKING

import click
from msgspec import to_builtins

from pnpkit.cli import options
from pnpkit.cli.report import inert, print_json, print_problems, print_table
from pnpkit.cli.sections import SectionedCommand

if TYPE_CHECKING:
    from pnpkit.model.load import ReadOptions
    from pnpkit.tools.bluff.designer.board import Design


@click.command(
    "design-board",
    cls=SectionedCommand,
    epilog="\b\nExamples:\n"
    "  pnpkit design-board bluff --seed 7              print a new track\n"
    "  pnpkit design-board my-bluff --seed 7 --write   save it as the game's board",
)
@options.game_argument
@click.option(
    "--seed", type=click.IntRange(0), default=1, metavar="N", help="The same seed gives the same board. Default: 1."
)
@click.option("--write", is_flag=True, help="Replace the rows of the game's board.")
@options.format_option()
@options.reading_options
def command(*, game: str | None, seed: int, write: bool, form: str, read: "ReadOptions") -> None:
    """Lay out a new track with the present board's shape and symbols.

    It meets each colour's stated `distance` (or else its present one), and the board's `finish` and `mostly`.
    """
    from pnpkit.mechanics.loading import load_game
    from pnpkit.sources.locate import locate_one
    from pnpkit.tools.bluff.designer.board import design_board, save_board

    loaded = load_game(locate_one(game), read)
    design = design_board(loaded, seed)
    written = save_board(design, loaded.folder) if write else None
    print_problems(loaded.problems)
    if form == "json":
        colours = [to_builtins(colour, enc_hook=str) for colour in design.colours]
        print_json({"game": loaded.game.id, "seed": seed, "rows": design.rows, "colours": colours, "written": written})
    else:
        _print_design(design)
        click.echo(f"Saved in {inert(written)}." if written else "Not saved: add --write to keep it.", err=True)


def _print_design(design: "Design") -> None:
    click.echo(design.as_yaml())
    rows = (
        [item.id, item.tiles, item.target or "-", f"{item.distance:.2f}" if item.distance else "-", item.good, item.bad]
        for item in design.colours
    )
    print_table(["Colour", "Tiles", "Target", "Distance", "Good", "Bad"], rows)
