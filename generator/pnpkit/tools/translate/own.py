"""Update the translation of pnpkit's own printed text: `python -m pnpkit.tools.translate.own CODE`."""

import sys
from pathlib import Path

from pnpkit import installed
from pnpkit.model.load import bare_game
from pnpkit.sources.files import Folder
from pnpkit.sources.po import open_po
from pnpkit.sources.po_syntax import Catalogue
from pnpkit.tools.translate.extract import extract
from pnpkit.tools.translate.merge import merged
from pnpkit.tools.translate.po_writer import as_po
from pnpkit.writers.saving import save


def own_po(code: str) -> bytes:
    path = _path(code)
    old = open_po(Folder(installed.SHARED), path, []).catalogue if path.exists() else Catalogue()
    return as_po(merged(old, extract(bare_game(), code, own=True), code, "pnpkit"))


def _path(code: str) -> Path:
    return installed.SHARED / "locales" / f"{code}.po"


if __name__ == "__main__":
    for language in sys.argv[1:]:
        save(_path(language), own_po(language))
