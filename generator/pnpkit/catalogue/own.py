"""Update the translation of pnpkit's own printed text: `python -m pnpkit.catalogue.own CODE`."""

import sys

import polib

from pnpkit import installed
from pnpkit.catalogue.extract import extract
from pnpkit.catalogue.merge import merged
from pnpkit.model.load import bare_game


def own_po(code: str) -> polib.POFile:
    path = installed.SHARED / "locales" / f"{code}.po"
    old = polib.pofile(str(path), wrapwidth=0) if path.exists() else polib.POFile()
    return merged(old, extract(bare_game(), code, own=True), code, "pnpkit")


if __name__ == "__main__":
    for language in sys.argv[1:]:
        own_po(language).save(str(installed.SHARED / "locales" / f"{language}.po"))
