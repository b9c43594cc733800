"""Update the translation of pnpkit's own printed text: `python -m pnpkit.tools.translate.own CODE`."""

import sys

import polib

from pnpkit import installed
from pnpkit.model.load import bare_game
from pnpkit.tools.translate.extract import extract
from pnpkit.tools.translate.merge import merged


def own_po(code: str) -> polib.POFile:
    path = installed.SHARED / "locales" / f"{code}.po"
    old = polib.pofile(str(path), wrapwidth=0) if path.exists() else polib.POFile()
    return merged(old, extract(bare_game(), code, own=True), code, "pnpkit")


if __name__ == "__main__":
    for language in sys.argv[1:]:
        own_po(language).save(str(installed.SHARED / "locales" / f"{language}.po"))
