"""Find the files that hold each language."""

import re
from collections.abc import Iterator
from pathlib import Path

import icu

from pnpkit import installed
from pnpkit.language.locale import Locale, fallbacks
from pnpkit.model.definitions import LANGUAGE_CODE, language_code
from pnpkit.problems import Problem, Where, warning
from pnpkit.sources.files import Folder, shown

_GETTEXT_NAME = re.compile(r"(?P<code>[^.@]+)(?:\.(?i:utf-?8|iso[\w-]+))?(?:@(?P<modifier>[A-Za-z]+))?")
# What gettext's modifiers that are no plain variant stand for: a script, which follows the language, and a variant.
_MODIFIERS = {
    "latin": ("Latn", ""),
    "cyrillic": ("Cyrl", ""),
    "arabic": ("Arab", ""),
    "devanagari": ("Deva", ""),
    "iqtelif": ("Latn", ""),
    "ijekavian": ("", "ijekavsk"),
    "ijekavianlatin": ("Latn", "ijekavsk"),
    "euro": ("", ""),
}
_LONGEST_VARIANT = 8
# Scripts that are a part or a style of another.
_WHOLE_SCRIPTS = {"Hira": "Jpan", "Kana": "Jpan", "Hrkt": "Jpan", "Hang": "Kore", "Latf": "Latn", "Aran": "Arab"}


def code_of(name: str) -> str:
    """The language code for a name in BCP 47's spelling or gettext's: `sr_RS@latin` gives `sr-Latn-RS`.

    Raises ValueError for any other name.
    """
    spelled = _GETTEXT_NAME.fullmatch(name)
    if spelled is None or not LANGUAGE_CODE.fullmatch(spelled["code"]):
        return language_code(name)
    modifier = (spelled["modifier"] or "").lower()
    plain = (modifier, "") if len(modifier) == 4 else ("", modifier[:_LONGEST_VARIANT])
    script, variant = _MODIFIERS.get(modifier, plain)
    language, *rest = re.split("[-_]", spelled["code"])
    return language_code("-".join(filter(None, (language, script, *rest, variant))))


def own_catalogue(code: str) -> Path | None:
    """The translation of pnpkit's own text, if it comes in this language and script: `zh` is not for `zh-TW`."""
    paths = (installed.SHARED / "locales" / f"{step}.po" for step in fallbacks(code))
    return next((path for path in paths if path.is_file() and _script(path.stem) == _script(code)), None)


def _script(code: str) -> str:
    script = Locale(code).script
    return _WHOLE_SCRIPTS.get(script, script)


def locale_files(folder: Folder) -> dict[tuple[str, str], Path]:
    """By language code and suffix."""
    codes = {path: code for path in folder.listing("locales", ".po", ".yaml") if (code := _file_code(path, folder))}
    translated = {code for path, code in codes.items() if path.suffix.lower() == ".po"}
    return {
        (code, path.suffix.lower()): path
        for path, code in codes.items()
        if code in translated or all(map(_is_script_or_region, code.split("-")[1:]))
    }


def unread_catalogues(folder: Folder) -> Iterator[Problem]:
    """A warning for each PO file in locales/ that no language would read."""
    files = locale_files(folder)
    for path in folder.listing("locales", ".po"):
        code = _file_code(path, folder)
        if code is None:
            message = "this file is not read, since its place and name give no language"
            yield warning("unread-locale", Where(shown(path)), message, "name it like locales/de.po, or move it away")
        elif (chosen := files[code, ".po"]) != path:
            message = f"this file is not read, since {chosen.name} also holds '{code}'"
            yield warning("unread-locale", Where(shown(path)), message, "put the translations of both in one file")


def _file_code(path: Path, folder: Folder) -> str | None:
    try:
        return code_of(path.stem) if path.parent == folder.root / "locales" else None
    except ValueError:
        return None


def _is_script_or_region(subtag: str) -> bool:
    """`sr-Latn.yaml` is a language's file, and `de-glue.yaml`, which de.yaml includes, is not."""
    if len(subtag) != 4:
        return len(subtag) < 4
    return any(icu.Script(script).getShortName() == subtag for script in icu.Script.getCode(subtag))
