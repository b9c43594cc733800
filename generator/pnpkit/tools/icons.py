"""Search the icons that a game can use."""

from collections.abc import Sequence
from difflib import get_close_matches

from pnpkit.layout.art.emoji_icons import plain_name
from pnpkit.layout.art.finding import ArtFile, Finder, Icon
from pnpkit.sources.files import Folder

_NEAR = 0.8


def search(folder: Folder, words: Sequence[str]) -> list[Icon]:
    """The icons whose names hold every word, the closest first and each once. Failing any, those with a like name."""
    wanted = [piece for word in words for piece in plain_name(word).split("_")]
    icons = list(Finder(folder, []).icons())
    if not wanted:
        return [icon for icon in icons if icon.source != "emoji"]
    typed = "".join(words).replace("\ufe0f", "")
    hits = [icon for icon in icons if icon.file.emoji.replace("\ufe0f", "") == typed]
    if any(wanted):
        hits += [icon for icon in icons if all(word in plain_name(icon.name) for word in wanted)]
    if not hits:
        near = get_close_matches("_".join(wanted), [plain_name(icon.name) for icon in icons], 10, _NEAR)
        hits = [icon for icon in icons if plain_name(icon.name) in near]
    best: dict[ArtFile, Icon] = {}
    for icon in sorted(hits, key=lambda icon: _distance(plain_name(icon.name), wanted)):
        best.setdefault(icon.file, icon)
    return list(best.values())


def _distance(name: str, wanted: list[str]) -> tuple[int, int]:
    """Whole words come before parts of words, and short names before long."""
    return sum(word not in name.split("_") for word in wanted), len(name)
