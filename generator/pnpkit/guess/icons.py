"""The icons that a guess may count on."""

from functools import cached_property

from pnpkit import installed
from pnpkit.sources.pictures.index import ArtIndex

# The emoji of such names are only letters in a box, and these words mean something else on a card.
_LETTERED = ("_button", "_arrow", "keycap")


class Icons:
    def __init__(self, art: ArtIndex) -> None:
        self._art = art

    def is_at_hand(self, name: str) -> bool:
        """Whether it is the game's own image, or a built-in icon."""
        bare = name.strip(":")
        return bare.lower() in self._built_in or self._art.find(bare) is not None

    def is_elsewhere(self, name: str) -> bool:
        """Whether it is the game's own image, in a folder where `:name:` would not look for it."""
        path = self._art.find(name)
        return path is not None and self._art.name_of(path).partition("/")[0] not in ("art", "icons", "images")

    def is_icon(self, name: str) -> bool:
        """Or an emoji's name. Those are everyday words, so something else must show that an icon is meant."""
        if self.is_at_hand(name):
            return True
        import emoji

        code = f":{'_'.join(name.strip(':').lower().replace('-', ' ').split())}:"
        entry = emoji.EMOJI_DATA.get(emoji.emojize(code, language="alias"))
        return entry is not None and len(code) > 4 and not any(word in entry["en"] for word in _LETTERED)

    @cached_property
    def _built_in(self) -> set[str]:
        return {path.stem for path in (installed.SHARED / "icons").glob("*.svg")}
