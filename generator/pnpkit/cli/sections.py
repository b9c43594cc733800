"""Sort a long list of options under headings in `--help`. An option stands under the same heading on every command."""

import click

_SECTIONS = (
    ("Which cards", ("--deck", "--card", "--without")),
    ("Paper and ink", ("--paper", "--margin", "--low-ink", "--full-resolution", "--save")),
    ("Backs", ("--layout", "--flip", "--back-offset")),
    ("Cutting", ("--marks", "--bleed", "--gap", "--cutter", "--mark-length", "--mark-width")),
    ("Boxes", ("--box", "--stock")),
    ("Problems", ("--strict", "--draft", "--fix", "--all")),
    ("Reading a file of cards", ("--template", "--size", "--fields", "--sheet", "--encoding", "--allow")),
    ("Other options", ("--workers", "--format", "--help")),
)


class SectionedCommand(click.Command):
    """Its own options come first, and with them any that would stand alone under a heading."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        records = {
            max(option.opts, key=len): record
            for option in self.get_params(ctx)
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx))
        }
        sections = {}
        for title, flags in _SECTIONS:
            present = [flag for flag in flags if flag in records]
            if len(present) > 1:
                sections[title] = [records.pop(flag) for flag in present]
        for title, rows in {"Options": list(records.values()), **sections}.items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)
