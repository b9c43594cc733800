"""pnpkit build"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnpkit.cli.options import format_option, games_argument, langs_option, reading_options, workers_option
from pnpkit.cli.printing import output_option, print_options, save_option, strict_option
from pnpkit.cli.progress import progress
from pnpkit.cli.report import inert, print_json, print_problems
from pnpkit.cli.settings import mention, save_settings, saved_settings
from pnpkit.problems import GameError, counted

if TYPE_CHECKING:
    from pnpkit.model.load import ReadOptions
    from pnpkit.pipeline.kit import Kit

_EXAMPLES = """\b
Examples:
  pnpkit build bluff --paper letter
  pnpkit build cards.xlsx --size tarot
  pnpkit build my-game --since output/my-game/en-a4/manifest.json"""


@click.command(epilog=_EXAMPLES)
@games_argument
@output_option
@langs_option
@click.option("--since", metavar="OLD", help="Print only what changed since a kit id, manifest, git revision or game.")
@print_options()
@save_option
@strict_option
@reading_options
@workers_option
@format_option()
def command(
    games: tuple[str, ...],
    output: Path,
    lang: tuple[str, ...],
    since: str | None,
    given: dict[str, Any],
    save: bool,
    strict: bool,
    read: ReadOptions,
    workers: int,
    form: str,
) -> None:
    """Check games, and write their kits to print. Nothing is written if there is an error."""
    from pnpkit.pipeline.jobs import Job, plan
    from pnpkit.pipeline.kit import file_names, write_kit
    from pnpkit.sources.locate import locate_all

    saved = saved_settings()
    with progress() as step:
        planned = plan(Job(locate_all(games), read, lang, given, saved, output, since, strict, step, workers))
        if planned.failed:
            raise GameError(planned.problems)
        written = [(kit, write_kit(kit, output, step)) for kit in planned.kits]
    if save:
        save_settings(given)
    if form == "json":
        kits = [
            {"folder": str(folder), "files": file_names(kit), "sheets": _sheets(kit)}
            | {key: kit.manifest[key] for key in ("game", "language", "kit")}
            for kit, folder in written
        ]
        print_json({"kits": kits, "unchanged": planned.unchanged, "problems": [p.as_json() for p in planned.problems]})
        return
    print_problems(planned.problems)
    # A patch is printed as the old kit was, whatever is saved.
    mention({key: value for key, value in saved.items() if key not in planned.inherited}, given)
    for game in planned.unchanged:
        click.echo(inert(f"{game}: nothing has changed since {since}, so there is nothing to print."))
    for kit, folder in written:
        _summarise(kit, folder, file_names(kit))


def _sheets(kit: Kit) -> int:
    return sum(printout.sheets for printout in kit.printouts.values())


def _summarise(kit: Kit, folder: Path, names: list[str]) -> None:
    options, manifest = kit.parts.options, kit.manifest
    click.secho(inert(f"{manifest['title']} ({manifest['language']}), kit {manifest['kit']}: {folder}"), bold=True)
    cards = sum(placement["side"] == "front" for placement in manifest["placements"])
    whole = kit.printouts.get("kit.pdf")
    others = {
        "kit.pdf": f"a cover and all of the above, to print {'two' if whole and whole.two_sided else 'one'}-sided",
        "board-poster.pdf": "the board on one page",
    }
    for name in names:
        printout = kit.printouts.get(name)
        about = others.get(name, "")
        if printout and printout.sheets:
            sides = f"two-sided, {options.flip} edge" if printout.two_sided else "one-sided"
            if printout.is_turned:
                sides = f"print pages 1-{printout.sheets}, turn the stack on its {options.flip} edge, print the rest"
            about = (
                f"{counted(cards, 'card')} on " * (name == "cards.pdf")
                + f"{counted(printout.sheets, 'sheet')}, {sides}"
            )
        click.echo(f"  {name:<17} {about}".rstrip())
    for key, verb in (("take_out", "Take out"), ("put_in", "Put in")):
        if listed := manifest.get("patch", {}).get(key):
            some = ", ".join(f"{item['count']} × {item['name']}" for item in listed[:8]) + ", …" * (len(listed) > 8)
            click.echo(inert(f"  {verb}: {some}"))
    fold = " Fold each sheet on its dashed line and glue it before you cut." * any(
        printout.folded for printout in kit.printouts.values()
    )
    paper = options.paper_name.capitalize()
    sheets = f"{counted(_sheets(kit), 'sheet')} of {paper}" + ", and the cover," * bool(whole)
    click.echo(f"  Print {sheets} at actual size (100%), not 'fit to page'.{fold}")
