"""Find the files that hold each language."""

from pathlib import Path

from pnpkit import installed
from pnpkit.language.locale import fallbacks
from pnpkit.model.definitions import LANGUAGE_CODE, language_code
from pnpkit.sources.files import Folder


def own_catalogue(code: str) -> Path | None:
    """The translation of pnpkit's own printed text, if it comes in this language."""
    paths = (installed.SHARED / "locales" / f"{step}.po" for step in fallbacks(code))
    return next((path for path in paths if path.is_file()), None)


def locale_files(folder: Folder) -> dict[tuple[str, str], Path]:
    found = (path for path in folder.listing("locales", ".po", ".yaml") if path.parent == folder.root / "locales")
    return {(language_code(path.stem), path.suffix.lower()): path for path in found if _is_language(path.stem)}


def _is_language(stem: str) -> bool:
    """`pt-BR` is one, and `de-glue`, a file that de.yaml includes, is not."""
    scripts = (
        [part for part in language_code(stem).split("-")[1:] if len(part) > 3]
        if LANGUAGE_CODE.fullmatch(stem)
        else None
    )
    return scripts is not None and all(part in ("Hans", "Hant", "Latn", "Cyrl", "Arab", "Deva") for part in scripts)
