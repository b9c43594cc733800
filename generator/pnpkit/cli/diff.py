"""pnpkit diff"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnpkit.cli.options import complete_game, format_option, html_option, lang_option, reading_options
from pnpkit.cli.printing import output_option, print_options
from pnpkit.cli.report import inert, print_json, print_problems
from pnpkit.problems import excerpt

if TYPE_CHECKING:
    from pnpkit.model.load import ReadOptions

_EXAMPLES = """\b
Examples:
  pnpkit diff HEAD~1 my-game
  pnpkit diff 3fa9c01e my-game
  pnpkit diff old.xlsx new.xlsx --html changes.html"""


@click.command(epilog=_EXAMPLES)
@click.argument("old", shell_complete=complete_game)
@click.argument("new", default=".", shell_complete=complete_game)
@html_option
@lang_option
@print_options("without")
@output_option
@reading_options
@format_option("html")
def command(
    old: str,
    new: str,
    html: Path | None,
    lang: str | None,
    given: dict[str, Any],
    output: Path,
    read: ReadOptions,
    form: str,
) -> None:
    """List what changed from OLD to NEW, which is the game in this folder unless you name it.

    Each is a game, a file of cards, a git revision, a kit's id or a manifest.json. Kit ids are looked up in -o.
    """
    from pnpkit.tools.diff.changes import differences
    from pnpkit.tools.diff.compare import two_versions

    with two_versions(old, new, read, lang, given, output) as (before, after):
        found = differences(before.manifest, after.manifest)
        if after.artwork and form == "text":
            print_problems(after.artwork.edition.problems)
        if html or form == "html":
            from pnpkit.tools.diff.page import diff_page
            from pnpkit.writers.saving import save

            page = diff_page(found, before, after, (old, new))
            if html:
                save(html, page)
                click.echo(inert(f"Wrote {html}"), err=True)
    if form == "json":
        print_json(found.as_json())
    elif form == "html":
        click.echo(page)
    else:
        click.echo("\n".join(map(inert, _lines(found.as_json()))) or "Nothing has changed.")


def _lines(found: dict[str, Any]) -> Iterator[str]:
    from pnpkit.mechanics.numbers import NUMBER_TITLES

    def card(item: dict[str, Any]) -> str:
        return f"{excerpt(item['name'])} ({item['deck']}/{item['id']})"

    def change(item: dict[str, Any], unit: str = "") -> str:
        return " → ".join(f"{excerpt(str(item[key]), 200) or '(none)'}{unit}" for key in ("old", "new"))

    def edited(item: dict[str, Any]) -> list[str]:
        fields = [f"  {field['name']}: {change(field)}" for field in item["fields"]]
        return [card(item), *(fields or [f"  a new look on the {' and '.join(item['sides'])}"])]

    numbers = {**NUMBER_TITLES, "values": "Values"}
    sections = {
        "Added": [f"{item['count']} × {card(item)}" for item in found["added"]],
        "Removed": [f"{item['count']} × {card(item)}" for item in found["removed"]],
        "Changed": [line for item in found["changed"] for line in edited(item)],
        "Recounted": [f"{card(item)}: {change(item)}" for item in found["recounted"]],
        "Odds": [f"{card(item)}: {change(item, '%')}" for item in found["odds"]],
        **{title: [f"{item['name']}: {change(item)}" for item in found[key]] for key, title in numbers.items()},
        "Pages": [f"{name}: {', '.join(map(str, numbers))}" for name, numbers in found["pages"].items()],
        "Data only, with the same print": [line for item in found["unprinted"] for line in edited(item)],
    }
    for title, lines in sections.items():
        if lines:
            yield from (title, *(f"  {line}" for line in lines))
