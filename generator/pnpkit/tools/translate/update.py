"""Create or update a game's PO file."""

from pathlib import Path

from msgspec import Struct

from pnpkit.language.edition import normal_code
from pnpkit.language.files import locale_files
from pnpkit.language.locale import PSEUDO, fallbacks
from pnpkit.language.translator import OWN
from pnpkit.model.load import Loaded, ReadOptions, is_game_file
from pnpkit.problems import CallError, Problem, Where, note
from pnpkit.sources.files import shown
from pnpkit.sources.po import PoFile, open_po
from pnpkit.sources.po_syntax import Catalogue
from pnpkit.tools.backups import keep_copy
from pnpkit.tools.translate.basic_texts import kept_for_basic
from pnpkit.tools.translate.extract import extract
from pnpkit.tools.translate.merge import merged
from pnpkit.tools.translate.po_writer import as_po
from pnpkit.tools.translate.workbook.reading import read_returned
from pnpkit.tools.translate.workbook.rows import paired
from pnpkit.tools.translate.workbook.taking import taken_back
from pnpkit.tools.translate.workbook.writing import new_workbook, refreshed_workbook
from pnpkit.writers.saving import require_editable, save


class Updated(Struct, frozen=True):
    path: Path
    language: str
    translated: int
    fuzzy: int
    missing: int
    imported: int
    problems: tuple[Problem, ...]


def update(
    loaded: Loaded,
    code: str,
    *,
    to_xlsx: Path | None = None,
    from_xlsx: Path | None = None,
    read: ReadOptions | None = None,
) -> Updated:
    code = normal_code(code)
    if code == PSEUDO:
        raise CallError("pseudo needs no file: run 'pnpkit check --lang pseudo'")
    if code == loaded.game.language and "en" in fallbacks(code):
        raise CallError(f"the game is written in '{code}': if it is not, set 'language:' in game.yaml")
    if to_xlsx and to_xlsx.exists() and not (from_xlsx and to_xlsx.samefile(from_xlsx)):
        hint = f"to update it, use --from-xlsx {to_xlsx} --to-xlsx {to_xlsx}"
        raise CallError(f"'{to_xlsx}' exists and may hold a translator's work: {hint}")
    returned = read_returned(from_xlsx, code) if from_xlsx else None
    if to_xlsx and to_xlsx.exists() and returned and not returned.is_xlsx:
        raise CallError(f"'{to_xlsx}' is not an Excel workbook, so it can't be updated: give --to-xlsx a new name")

    folder, problems = loaded.folder, list[Problem]()
    path = locale_files(folder).get((code, ".po"), folder.root / "locales" / f"{code}.po")
    folder.guard(path)
    old = open_po(folder, path, problems) if path.exists() else PoFile(Catalogue(), b"", guessed=False)
    in_use = (entry for entry in old.catalogue.entries if entry.text and not entry.obsolete)
    wanted = extract(loaded, code, reworded={entry.source for entry in in_use if entry.context == OWN})
    wanted += kept_for_basic(loaded, read or ReadOptions(), code, old.catalogue, wanted)
    catalogue = merged(old.catalogue, wanted, code, loaded.game.title, _neighbours(loaded.game.path))
    keys = dict.fromkeys((item.context, item.source) for item in wanted)
    pairs = paired(returned.rows, keys) if returned else []
    catalogue, imported = taken_back(catalogue, returned.rows if returned else (), pairs)
    live = [entry for entry in catalogue.entries if entry.key in keys]

    if catalogue != old.catalogue:
        require_editable(path)
        if old.guessed:
            message = f"the file is saved as UTF-8, and its earlier bytes are in {keep_copy(path, old.data).name}"
            problems.append(note("encoding", Where(shown(path)), message, "if the accents are right, delete that copy"))
        save(path, as_po(catalogue))
    if to_xlsx:
        book = refreshed_workbook(returned, live, pairs) if returned and returned.is_xlsx else new_workbook(live, code)
        save(to_xlsx, book)
    fuzzy, missing = sum(bool(entry.text) and entry.fuzzy for entry in live), sum(not entry.text for entry in live)
    return Updated(path, code, len(live) - fuzzy - missing, fuzzy, missing, imported, tuple(problems))


def _neighbours(path: Path) -> set[str]:
    """Lone files of cards in one folder share its locales/, and must leave each other's entries alone."""
    files = () if is_game_file(path) else path.parent.iterdir()
    return {file.name.replace(" ", "_") for file in files if file.stem != path.stem}
