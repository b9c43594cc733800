"""A patch of a lone file that was printed with `basic` needs texts that a guessed layout leaves out."""

from collections.abc import Sequence

from msgspec.structs import replace

from pnpkit.mechanics.loading import load_game
from pnpkit.model.load import Loaded, ReadOptions, is_game_file
from pnpkit.problems import GameError
from pnpkit.sources.po_syntax import Catalogue
from pnpkit.tools.translate.extract import Wanted, extract


def kept_for_basic(
    loaded: Loaded, read: ReadOptions, code: str, old: Catalogue, wanted: Sequence[Wanted]
) -> list[Wanted]:
    """Those that are translated already, and are not otherwise wanted."""
    translated = {entry.key for entry in old.entries if entry.text and not entry.obsolete}
    spare = translated - {(item.context, item.source) for item in wanted}
    if not spare or is_game_file(loaded.game.path) or not read.guesses:
        return []
    try:
        printed = extract(load_game(loaded.game.path, replace(read, template="basic")), code)
    except GameError:
        return []  # Then no kit was printed that way.
    return [item for item in printed if (item.context, item.source) in spare]
