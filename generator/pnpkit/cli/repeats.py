"""Warn when an option that takes one value is given two, since click keeps the last in silence."""

from collections import Counter

import click

from pnpkit.cli.report import inert


def warn_of_repeats(parent: click.Context, command: click.Command, words: list[str]) -> None:
    # This reading forgives a wrong call, which the command's own reports.
    parser = command.make_parser(click.Context(command, parent, resilient_parsing=True))
    values, _, given = parser.parse_args(list(words))
    for option, times in Counter(given).items():
        if times > 1 and isinstance(option, click.Option) and not (option.multiple or option.is_flag or option.count):
            flag, last = max(option.opts, key=len), values[option.name or ""]
            message = f"{flag} is given {times} times, and only the last counts: {last}"
            click.echo(f"{click.style('warning', fg='yellow', bold=True)}: {inert(message)}", err=True)
