"""Icon packs: the folders inside a game's icons/. Their files are found by name, and their authors are credited."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from pnpkit import limits
from pnpkit.layout.art.emoji_icons import plain_name
from pnpkit.sources.files import Folder

FOLDER = "icons"

_LICENCE = re.compile(r"(licen[cs]e|copying)\b[^.]*(\.txt|\.md)?", re.IGNORECASE)
_GAME_ICONS = "game-icons.net"
_GAME_ICONS_TERMS = f"{_GAME_ICONS}, CC BY 3.0"
# An entry in game-icons.net's list of authors, and what follows the name.
_LISTED_AUTHOR = re.compile(r"^- ([^,\n]+?)((?:,| - ).*)?\r?$", re.MULTILINE)
_COPYRIGHT = re.compile(r"^\W*(Copyright (?:\(c\) |© )?.*\d{4}.*|Created.* by .*)$", re.MULTILINE)
_NO_AUTHOR = ("badges", "various_artists")
_LONGEST_NOTICE = 120


class Packs:
    def __init__(self, folder: Folder, suffixes: tuple[str, ...]) -> None:
        self._folder, self._suffixes, self._top = folder, suffixes, folder.root / FOLDER
        self._licences: dict[Path, tuple[str, str]] = {}

    @cached_property
    def files(self) -> list[Path]:
        return [file for file in self._folder.listing(FOLDER, *self._suffixes) if file.parent != self._top]

    @cached_property
    def _by_name(self) -> Mapping[str, list[Path]]:
        """lorc/sword.svg is `sword`, and `lorc_sword` too unless that is some file's own name."""
        plain: dict[str, list[Path]] = {}
        qualified: dict[str, list[Path]] = {}
        for file in self.files:
            stem, *longer = map(plain_name, self._spellings(file))
            plain.setdefault(stem, []).append(file)
            for name in longer:
                qualified.setdefault(name, []).append(file)
        return qualified | plain

    def _spellings(self, file: Path) -> list[str]:
        """Its name, with more and more of its folders before it."""
        words = (*file.parts[len(self._top.parts) : -1], file.stem)
        return ["-".join(words[start:]) for start in reversed(range(len(words)))]

    def named(self, name: str) -> list[Path]:
        """The icons of this name. A pack may hold one in several sizes and formats, of which the best counts."""
        kinds: dict[tuple[str, ...], list[Path]] = {}
        for file in self._by_name.get(plain_name(name), []):
            folders = file.parts[len(self._top.parts) : -1]
            telling = tuple(folder for folder in folders if not _is_variant(folder))
            kinds.setdefault(telling[-1:] if "1x1" in folders else telling, []).append(file)
        return [
            max(files, key=lambda file: (file.suffix.lower() == ".svg", file.stat().st_size))
            for files in kinds.values()
        ]

    def name_of(self, file: Path, *, qualified: bool = False) -> str:
        """The shortest name that finds this icon and no other. A `qualified` one has a folder's name in it."""
        spellings = self._spellings(file)[1 if qualified else 0 :]
        return next((name for name in spellings if self.named(name) == [file]), spellings[-1]).replace(" ", "-").lower()

    def credit(self, file: Path, *, had_square: bool) -> str:
        """Whom to thank for an icon. It is blank for a folder with no licence, which holds the designer's own."""
        if self._top not in file.parents[1:] or ".." in file.parts[len(self._top.parts) :]:
            return ""
        pack, licence = self._licence(file.parent)
        if had_square or file.parent.parent.name == "1x1" or _is_listed(file.parent.name, licence):
            return _game_icons_credit(file.parent.name, licence)
        if not pack:
            return ""
        notice = _COPYRIGHT.search(licence)
        return f"{pack} ({notice[1].strip()[:_LONGEST_NOTICE]})" if notice else pack

    def _licence(self, folder: Path) -> tuple[str, str]:
        """The name of the nearest folder, from this one up to icons/, that has a licence, and the licence's text."""
        if folder not in self._licences:
            path = min(
                (path for path in folder.iterdir() if _LICENCE.fullmatch(path.name) and path.is_file()), default=None
            )
            if path:
                text = self._folder.read(path, limits.TEXT_FILE_BYTES).decode(errors="replace")
                self._licences[folder] = ("" if folder == self._top else folder.name), text
            else:
                self._licences[folder] = ("", "") if folder == self._top else self._licence(folder.parent)
        return self._licences[folder]


def _is_variant(folder: str) -> bool:
    """Whether a folder's name tells only a format or a size."""
    return bool(re.fullmatch(r"(svg|png|webp|vector)s?|\d+(x\d*|px)?", folder.lower()))


def _is_listed(folder: str, licence: str) -> bool:
    return _GAME_ICONS in licence and (plain_name(folder) in _NO_AUTHOR or _listed(folder, licence) is not None)


def _listed(folder: str, licence: str) -> tuple[str, str] | None:
    """The author whose folder this is, and the rest of their line in the licence."""
    key = plain_name(folder).replace("_", "")
    entries = _LISTED_AUTHOR.findall(licence)
    return next(((name, more) for name, more in entries if plain_name(name).replace("_", "") == key), None)


def _game_icons_credit(folder: str, licence: str) -> str:
    """That site has a folder for each author, and lists their names in its licence."""
    key = plain_name(folder)
    if key in _NO_AUTHOR:
        return _GAME_ICONS_TERMS
    name, more = _listed(folder, licence) or (key.replace("_", " ").title(), "")
    return f"{name} ({_GAME_ICONS}, CC0)" if "CC0" in more else f"{name} ({_GAME_ICONS_TERMS})"
