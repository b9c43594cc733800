"""The icons that a guess may count on."""

from pathlib import Path

from pnpkit import installed
from pnpkit.sources.pictures.index import ArtIndex


class Icons:
    def __init__(self, art: ArtIndex) -> None:
        self._art = art
        self._known: dict[str, str] = {}

    def named(self, name: str) -> str:
        """What to give an `icon` element: the game's own file, or a built-in icon's name. Blank if there is neither."""
        if name not in self._known:
            bare = name.strip(":")
            own = self._art.find(bare)
            self._known[name] = self._art.name_of(own) if own else _built_in(bare.lower())
        return self._known[name]

    def is_icon(self, name: str) -> bool:
        return bool(self.named(name))


def _built_in(name: str) -> str:
    return (
        name if name.isalpha() and len(name) < 40 and Path(installed.SHARED / "icons" / f"{name}.svg").is_file() else ""
    )
