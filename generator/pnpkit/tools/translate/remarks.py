"""Tell the notes and references that pnpkit wrote in a PO file from those that a person added."""

import re
from collections.abc import Collection, Iterable

from pnpkit.sources.po_syntax import PoEntry

_QUOTED = re.compile(r"'.*?'(?=\.| of | in | on )")
_USUAL_NOTE = re.compile(
    r"There is room for about \d+ characters\."
    r"|Keep \{[\w{}, ]+\}: pnpkit fills each in\."
    r"|In a plural, # is the number\. [^.]+ needs these forms: [a-z, ]+\."
    r"|Text in .+\.(?:yaml|yml|md)\."
)
_GAME_FILE = re.compile(r"(?i)[^\s:]+\.(?:ya?ml|jsonl?|md|[ct]sv|txt|xls[xm]|ods)|templates/shared")


class Remarks:
    """`notes` are the lines that pnpkit would write today. `neighbours` are other games' files in the same folder."""

    def __init__(self, notes: Iterable[str], neighbours: Collection[str]) -> None:
        self._shapes = {_shape(note) for note in notes}
        self._neighbours = neighbours

    def typed_notes(self, entry: PoEntry) -> tuple[str, ...]:
        return tuple(
            note for note in entry.notes if _shape(note) not in self._shapes and not _USUAL_NOTE.fullmatch(note)
        )

    def other_references(self, entry: PoEntry, file: str = "") -> tuple[str, ...]:
        """All but pnpkit's one reference, which is to `file` or else to the first file of a game that is named."""
        names = [name for line in entry.references for name in line.split(" ") if name not in self._neighbours]
        ours = file if file in names else next(filter(_GAME_FILE.fullmatch, names), None)
        lines = (" ".join(name for name in line.split(" ") if name != ours) for line in entry.references)
        return tuple(filter(None, lines))

    def is_neighbours(self, entry: PoEntry) -> bool:
        return any(name in self._neighbours for line in entry.references for name in line.split(" "))

    def holds_work(self, entry: PoEntry) -> bool:
        flags = set(entry.flags) - {"fuzzy"}
        return any((*entry.forms, entry.comments, flags, self.typed_notes(entry), self.other_references(entry)))


def _shape(note: str) -> str:
    """A note without the names of its card, field and deck."""
    return _QUOTED.sub("''", note)
