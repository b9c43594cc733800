"""The stats as one self-contained web page, with no scripts."""

from pnpkit.model.cells import plain_number
from pnpkit.problems import counted, excerpt
from pnpkit.tools.stats import plots, wording
from pnpkit.tools.stats.gather import Stats
from pnpkit.writers.html import report_page


def stats_page(stats: Stats) -> bytes:
    return report_page(
        "stats.html", stats=stats, plots=plots, wording=wording, number=plain_number, counted=counted, excerpt=excerpt
    )
