"""Self-contained HTML reports, from the templates in templates/reports."""

from typing import Any

from pnpkit import installed
from pnpkit.sources.filenames import legible


def report_page(template: str, **values: Any) -> bytes:
    """Every value is escaped, unless it is `Markup`."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    loader = FileSystemLoader(installed.TEMPLATES / "reports")
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return legible(pages.get_template(template).render(**values)).encode()
