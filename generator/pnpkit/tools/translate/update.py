"""Create or update a game's PO file."""

from copy import copy
from dataclasses import dataclass
from pathlib import Path

import polib

from pnpkit.language.edition import normal_code
from pnpkit.language.files import locale_files
from pnpkit.language.locale import PSEUDO, fallbacks
from pnpkit.model.load import Loaded, is_game_file
from pnpkit.problems import CallError
from pnpkit.sources.po import open_po
from pnpkit.tools.translate import workbook
from pnpkit.tools.translate.extract import extract
from pnpkit.tools.translate.merge import merged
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
    neighbours = _neighbours(loaded.game.path)
    others = [entry for entry in old if _file_of(entry) in neighbours]
    old[:] = [entry for entry in old if _file_of(entry) not in neighbours]
    catalogue = merged(old, extract(loaded, code), code, loaded.game.title)
    imported = workbook.take_back(catalogue, from_xlsx, code) if from_xlsx else 0
    whole = copy(catalogue)
    whole[:] = sorted([*others, *catalogue], key=lambda entry: bool(others) and _file_of(entry))
    if str(whole) != before:
        require_editable(path)
        save(path, str(whole).encode())
    if to_xlsx:
        save(to_xlsx, workbook.as_workbook(catalogue, code))
    live = [entry for entry in catalogue if not entry.obsolete]
    fuzzy, missing = sum(bool(e.msgstr) and e.fuzzy for e in live), sum(not entry.msgstr for entry in live)
    return Updated(path, code, len(live) - fuzzy - missing, fuzzy, missing, imported)


def _neighbours(path: Path) -> set[str]:
    """Lone files of cards in one folder share its locales/, and must leave each other's entries alone."""
    files = () if is_game_file(path) else path.parent.iterdir()
    return {file.name.replace(" ", "_") for file in files if file.stem != path.stem}


def _file_of(entry: polib.POEntry) -> str:
    return entry.occurrences[0][0] if entry.occurrences else ""
