"""Create or update a game's PO file."""

from dataclasses import dataclass
from pathlib import Path

import polib

from pnpkit.catalogue import workbook
from pnpkit.catalogue.extract import extract
from pnpkit.catalogue.merge import merged
from pnpkit.language.edition import locale_files, normal_code
from pnpkit.language.locale import PSEUDO, Locale, fallbacks
from pnpkit.model.load import Loaded
from pnpkit.problems import CallError
from pnpkit.sources.po import open_po
from pnpkit.writers.saving import require_editable, save


@dataclass(frozen=True, slots=True)
class Updated:
    path: Path
    language: str
    translated: int
    fuzzy: int
    missing: int
    imported: int


def update(loaded: Loaded, code: str, *, to_xlsx: Path | None = None, from_xlsx: Path | None = None) -> Updated:
    code = normal_code(code)
    if code == PSEUDO:
        raise CallError("pseudo needs no file: run 'pnpkit check --lang pseudo'")
    if code == loaded.game.language and "en" in fallbacks(code):
        raise CallError(f"the game is written in '{code}': if it is not, set 'language:' in game.yaml")
    if to_xlsx and to_xlsx.exists() and to_xlsx != from_xlsx:
        raise CallError(f"'{to_xlsx}' exists and may hold a translator's work: add --from-xlsx {to_xlsx}, or delete it")
    folder = loaded.folder
    path = locale_files(folder).get((code, ".po"), folder.root / "locales" / f"{code}.po")
    folder.guard(path)
    old = open_po(folder, path, [])[0] if path.exists() else polib.POFile()
    before = str(old)
    catalogue = merged(old, extract(loaded, code), code, loaded.game.title)
    imported = workbook.take_back(catalogue, from_xlsx) if from_xlsx else 0
    if str(catalogue) != before:
        require_editable(path)
        save(path, str(catalogue).encode())
    if to_xlsx:
        save(to_xlsx, workbook.as_workbook(catalogue, rtl=Locale(code).rtl))
    live = [entry for entry in catalogue if not entry.obsolete]
    fuzzy, missing = sum(bool(e.msgstr) and e.fuzzy for e in live), sum(not entry.msgstr for entry in live)
    return Updated(path, code, len(live) - fuzzy - missing, fuzzy, missing, imported)
