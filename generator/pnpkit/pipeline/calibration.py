"""The sheet from which one reads how far a printer's backs drift."""

from pathlib import Path

from pnpkit.kit.options import Options
from pnpkit.kit.pages import Pager
from pnpkit.language.edition import edition
from pnpkit.model.load import bare_game
from pnpkit.problems import GameError, has_errors
from pnpkit.writers.pdf import pdf
from pnpkit.writers.saving import save


def write_calibration(options: Options, language: str | None, output: Path) -> Path:
    """The back's grid moves by the offset in force, and its scales count from there, so they read the whole offset."""
    pager = Pager(edition(bare_game(), language, new=True), options)
    names = {"offset": list(options.back_offset), "command": "pnpkit calibrate --back-offset X,Y --save"}
    pages = pager.pages("calibration", options.setup.paper, "the calibration sheet", names)
    if has_errors(pager.problems()):
        raise GameError(pager.problems())
    path = output / f"calibration-{options.paper_name}.pdf"
    save(path, pdf(pages, title="Calibration", flip=options.flip))
    return path
