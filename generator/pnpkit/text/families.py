"""Find font files: the game's own, those that come with pnpkit, and the system's."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from pnpkit.text.font_damage import is_cut_short

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
SANS = "Fira Sans"
SERIF = "Vollkorn"
SYMBOLS = ("DejaVu Sans", "Emoji", "Symbols")


class FontFile(NamedTuple):
    """One face in a file. A variable font's weight comes from its axis instead."""

    path: Path
    number: int = 0
    weight: float = 400
    italic: bool = False


class Family(NamedTuple):
    """`leading` is the least line spacing that its script needs. `boldness` is how heavy its regular looks."""

    name: str
    files: tuple[FontFile, ...]
    serif: bool = False
    leading: float = 0
    boldness: float = 0
    from_system: bool = False

    @property
    def script(self) -> str:
        """For one of pnpkit's families: what it serves. A sans and a serif for one script give the same."""
        return "Latin" if self.name in (SANS, SERIF) else re.sub(r"Noto (Sans |Serif |Naskh )?", "", self.name)


_FIRA = (
    ("Light", 300),
    ("", 400),
    ("Medium", 500),
    ("SemiBold", 600),
    ("Bold", 700),
    ("ExtraBold", 800),
    ("Black", 900),
)
_CJK = (("jp", "JP"), ("zh_cn", "SC"), ("zh_tw", "TC"), ("ko", "KR"))
_MORE_SCRIPTS = (
    *("Armenian", "Bengali", "Ethiopic", "Georgian", "Gujarati", "Gurmukhi", "Kannada", "Khmer", "Lao", "Malayalam"),
    *("Myanmar", "Oriya", "Sinhala", "Tamil", "Telugu"),
)


def packaged() -> list[Family]:
    """The installed font packages' families, in the order in which they are tried for a missing character."""
    folders: dict[str, Path | None] = {}

    def family(name: str, package: str, *files: tuple[str, float, bool], leading: float = 0) -> Family:
        if package not in folders:
            spec = find_spec(package)
            folders[package] = Path(spec.origin).parent if spec and spec.origin else None
        folder = folders[package]
        found = tuple(FontFile(folder / file, 0, weight, italic) for file, weight, italic in files if folder)
        return Family(name, found, name == SERIF or "Serif" in name or "Naskh" in name, leading)

    def noto(name: str, package: str, suffix: str, leading: float) -> Family:
        return family(f"Noto {name}", package, (f"Noto{name.replace(' ', '')}{suffix}", 400, False), leading=leading)

    fira = [
        (f"files/FiraSans-{name + 'Italic' * italic or 'Regular'}.ttf", weight, italic)
        for name, weight in _FIRA
        for italic in (False, True)
    ]
    vollkorn = ("files/Vollkorn[wght].ttf", 400, False), ("files/Vollkorn-Italic[wght].ttf", 400, True)
    noto_sans = ("NotoSans[wght].ttf", 400, False), ("NotoSans-Italic[wght].ttf", 400, True)
    scripts = (("Hebrew", "he", 0), ("Devanagari", "hi", 1.4), ("Thai", "th", 1.45))
    kinds = ("Sans", "Serif")
    families = [
        family(SANS, "fontpkg_fira_sans", *fira),
        family(SERIF, "fontpkg_vollkorn", *vollkorn),
        *(noto(f"{kind} Arabic", "pylopdf_fonts_ar", "-Variable.ttf", 1.45) for kind in ("Sans", "Naskh")),
        *(noto(f"{k} {s}", f"pylopdf_fonts_{code}", "-Variable.ttf", gap) for s, code, gap in scripts for k in kinds),
        family("Noto Sans", "manimgx_fonts", *noto_sans),
        *(noto(f"Sans {script}", "manimgx_fonts", "[wght].ttf", 1.4) for script in _MORE_SCRIPTS),
        family("DejaVu Sans", "ziafont", ("fonts/DejaVuSans.ttf", 400, False)),
        noto("Emoji", "manimgx_fonts", "[wght].ttf", 0),
        noto("Sans Symbols", "manimgx_fonts", "[wght].ttf", 0),
        *(noto(f"{k} {region}", f"pylopdf_fonts_{code}", "-Regular.otf", 1.35) for code, region in _CJK for k in kinds),
        family("Lilita One", "fontpkg_lilita_one", ("files/LilitaOne-Regular.ttf", 400, False))._replace(boldness=800),
    ]
    return [family for family in families if family.files]


def faces_in(path: Path) -> list[tuple[str, FontFile]]:
    """Each face in a file, with its family's name. None for a file that is not a font."""
    try:
        return _faces(path, hb.Blob.from_file_path(str(path)))
    except (hb.HarfBuzzError, UnicodeDecodeError):
        return []


def _faces(path: Path, blob: hb.Blob) -> list[tuple[str, FontFile]]:
    """Raises UnicodeDecodeError if the name of a table is garbled."""
    found = []
    for number in range(min(hb.Face(blob).count, 64)):
        face = hb.Face(blob, number)
        if face.glyph_count and "cmap" in face.table_tags:
            font = hb.Font(face)
            weight, italic = font.get_style_value(hb.StyleTag.WEIGHT), font.get_style_value(hb.StyleTag.ITALIC)
            name = face.get_name(16) or face.get_name(1) or path.stem
            found.append((name, FontFile(path, number, weight, bool(italic))))
    return found


def grouped(faces: Iterable[tuple[str, FontFile]], *, from_system: bool = False) -> list[Family]:
    files: dict[str, list[FontFile]] = {}
    for name, file in faces:
        files.setdefault(name, []).append(file)
    return [Family(name, tuple(found), from_system=from_system) for name, found in files.items()]


def system() -> list[Family]:
    paths = sorted(
        path for folder in _system_folders() for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES
    )
    # LastResort draws a box for every character, which is no better than none.
    faces = (face for path in paths if "LastResort" not in path.name for face in faces_in(path))
    return grouped(((name, file) for name, file in faces if not is_cut_short(file.path, file.number)), from_system=True)


def _system_folders() -> Iterator[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises where there is none)
    if sys.platform == "win32":
        yield Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
        yield home / "AppData/Local/Microsoft/Windows/Fonts"
    elif sys.platform == "darwin":
        yield from (Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts")
    else:
        yield from (
            Path("/usr/share/fonts"),
            Path("/usr/local/share/fonts"),
            home / ".local/share/fonts",
            home / ".fonts",
        )
