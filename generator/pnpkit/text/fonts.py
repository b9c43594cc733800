"""Choose a typeface for a family, weight and slant, and the faces to fall back on."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from pnpkit.drawing.typeface import Typeface, damaged_font
from pnpkit.language.locale import Locale
from pnpkit.model.game import Game
from pnpkit.problems import Problem, Where, refusal, suggest, warning
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.values import where_of
from pnpkit.text import families, font_damage
from pnpkit.text.families import Family, FontFile

_HAN_REGIONS = (("Jpan", "JP"), ("Kore", "KR"), ("Hant", "TC"), ("Hans", "SC"))
_SLANT = 0.2
_EMBOLDEN_PER_WEIGHT = 0.025 / 300


class Fonts:
    """The order of search is the game's fonts/, then pnpkit's, then the system's."""

    def __init__(self, game: Game, folder: Folder, locale: Locale, problems: list[Problem]) -> None:
        self._game, self._folder, self._locale = game, folder, locale
        self._problems = problems
        self._packaged = families.packaged()
        self._sound = {file for family in self._packaged for file in family.files}
        self._faces: dict[tuple[FontFile, float, bool], Typeface] = {}
        self.in_use: set[Typeface] = set()

    @cached_property
    def _own(self) -> list[Family]:
        faces = []
        for path in self._folder.listing("fonts", *families.SUFFIXES):
            self._folder.guard(path)
            faces += _whole_faces(path)
        return families.grouped(faces)

    @cached_property
    def _system(self) -> list[Family]:
        return families.system()

    def family(self, name: str, where: Where) -> Family:
        """`body`, `heading`, a family's name or a font file's. Raises GameError."""
        chosen = self._game.fonts
        if name == "heading" and name not in chosen:
            name = "body"
        if name in ("body", "heading"):
            name = chosen.get(name, families.SANS)
        name = chosen.get(name, name)
        if name.lower().endswith(families.SUFFIXES):
            path = self._folder.look(f"fonts/{name}", where=where) or self._folder.find(name)
            return families.grouped(_whole_faces(path))[0]._replace(name=name)
        for family in self._all():
            if _plain(family.name) == _plain(name):
                return family
        for family in self._own:
            if files := tuple(file for file in family.files if _plain(file.path.stem) == _plain(name)):
                return Family(name, files)
        known = [family.name for family in self._own + self._packaged]
        hint = f"put its file in the game's fonts/ folder, or {suggest(name, known)}"
        raise refusal("font", where_of(name, where), f"there is no font '{name}'", hint)

    def _all(self) -> Iterator[Family]:
        yield from self._own
        yield from self._packaged
        yield from self._system

    def fallbacks(self, first: Family) -> Iterator[Family]:
        """Families to try in turn. Of a sans and a serif for one script, the one like `first` comes first."""
        yield first
        yield from self._own
        scripts: dict[str, list[Family]] = {}
        for family in self._packaged:
            pair = scripts.setdefault(family.script, [])
            pair.insert(0 if family.serif == first.serif else len(pair), family)
        han = [region for _, region in _HAN_REGIONS if region in scripts]
        yield from (family for script, pair in scripts.items() if script not in han for family in pair)
        yield from (family for region in sorted(han, key=self._han_region.__ne__) for family in scripts[region])
        yield from self._system

    @cached_property
    def _han_region(self) -> str:
        """Whose forms of the Chinese characters to print: the language's or, failing that, what the cards suggest."""
        if region := dict(_HAN_REGIONS).get(self._locale.script):
            return region
        cards = (card for deck in self._game.decks.values() for card in deck.cards)
        text = "".join(card.text(key) for card in cards for key in card.fields)
        return "JP" if re.search("[ぁ-ヺ]", text) else "KR" if re.search("[가-힣]", text) else "SC"

    def used(self) -> dict[str, str]:
        """The SHA-256 of each font file that has set some text, by its name."""
        return dict(sorted((face.file.name, face.digest) for face in self.in_use))

    def face(self, family: Family, weight: float, italic: bool) -> Typeface:
        file = min(family.files, key=lambda file: (file.italic != italic, abs(file.weight - weight), -file.weight))
        key = file, weight, italic
        if key not in self._faces:
            self._examine(file, family)
            self._faces[key] = self._shared(_styled(file, family, weight, italic))
        return self._faces[key]

    def _examine(self, file: FontFile, family: Family) -> None:
        """The game's own fonts are examined when they are first wanted, since a large one takes a while."""
        if family.from_system or file in self._sound:
            return
        if font_damage.is_broken(file.path, file.number):
            raise damaged_font(shown(file.path))
        if font_damage.is_altered(file.path, file.number):
            message = "this font fails its own checksums, so it may be damaged and print wrong letters"
            self._problems.append(
                warning("font-checksum", Where(shown(file.path)), message, "download or copy it again")
            )
        self._sound.add(file)

    def _shared(self, face: Typeface) -> Typeface:
        """One object for one look, so that a PDF embeds it once."""
        return next((old for old in self._faces.values() if old.file == face.file and old.key == face.key), face)


def _whole_faces(path: Path) -> list[tuple[str, FontFile]]:
    """Raises GameError."""
    faces = families.faces_in(path)
    if not faces and not font_damage.starts_as_font(path):
        raise refusal("font", Where(shown(path)), "this is not a font", "use a TTF, OTF or TTC file")
    if any(font_damage.is_cut_short(path, number) for number in [file.number for _, file in faces] or [0]):
        raise damaged_font(shown(path), "cut short or damaged")
    if not faces:
        raise damaged_font(shown(path))
    return faces


def _styled(file: FontFile, family: Family, weight: float, italic: bool) -> Typeface:
    limits = {axis.tag: (axis.min_value, axis.max_value) for axis in Typeface(file.path, file.number).face.axis_infos}
    axes = {"wght": min(max(weight, limits["wght"][0]), limits["wght"][1])} if "wght" in limits else {}
    if italic and "ital" in limits:
        axes["ital"] = 1
    elif italic and "slnt" in limits:
        axes["slnt"] = limits["slnt"][0]
    lacking = weight - max(axes.get("wght", file.weight), family.boldness)
    # Scripts that need more leading have no tradition of italics, and symbols look wrong in a made bold or italic.
    symbols = family.script in families.SYMBOLS
    upright = file.italic or "ital" in axes or "slnt" in axes or family.leading or symbols
    embolden = min(lacking, 400) * _EMBOLDEN_PER_WEIGHT if lacking >= 200 and not symbols else 0
    return Typeface(file.path, file.number, axes, embolden, _SLANT if italic and not upright else 0)


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).lower()
