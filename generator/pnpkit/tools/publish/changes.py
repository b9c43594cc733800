"""What a player is told has changed. It holds nothing that the cards don't print, such as a column of notes."""

import re
from collections.abc import Iterator

from pnpkit.kit.artwork import Artwork
from pnpkit.kit.assembly import recorded, title_of
from pnpkit.kit.manifest import Manifest, RecordedCard
from pnpkit.kit.migration import migrated
from pnpkit.kit.pages import Pager
from pnpkit.kit.printouts import BOOKLET
from pnpkit.problems import NOWHERE
from pnpkit.templating.expressions.engine import Names
from pnpkit.tools.diff.changes import CardEdit, Edit, differences

_MOST_NAMED = 12


def change_names(pager: Pager, artwork: Artwork, old: Manifest) -> Names:
    """The values for the template `changes`."""
    new, paged = recorded(artwork, pager)
    changes = differences(migrated(old, artwork, paged), new)
    deck_names = {**old.deck_names, **new.deck_names}
    words = {art.key: " ".join(face.words for face in (art.front, art.back) if face) for art in artwork.cards}

    def named(card: RecordedCard) -> dict[str, object]:
        return {"name": card.name, "deck_name": deck_names.get(card.deck, card.deck), "count": card.copies}

    reworded = []
    redrawn: dict[str, list[str]] = {}
    for edit in changes.changed:
        if edits := list(_printed_edits(pager, edit, words[f"{edit.new.deck}/{edit.new.id}"])):
            reworded.append(named(edit.new) | {"edits": [field._asdict() for field in edits]})
        else:
            redrawn.setdefault(edit.new.deck, []).append(edit.new.name)
    return {
        "added": list(map(named, changes.added)),
        "removed": list(map(named, changes.removed)),
        "reworded": reworded,
        "recounted": [named(card) | {"old": before} for card, before, _ in changes.recounted],
        "redrawn": [
            {"deck_name": deck_names[deck], "names": names if len(names) <= _MOST_NAMED else [], "count": len(names)}
            for deck, names in redrawn.items()
        ],
        "parts": [title_of(file, pager) for file in changes.pages if file != BOOKLET],
    }


def _printed_edits(pager: Pager, card: CardEdit, printed: str) -> Iterator[Edit]:
    on_card = set(re.findall(r"\w+", printed.casefold()))
    for edit in card.fields:
        spans = pager.context.phrases.markup(str(edit.new), NOWHERE)
        words = set(re.findall(r"\w+", "".join(span.text for span in spans).casefold()))
        if words <= on_card and (words or any(span.is_picture for span in spans)):
            yield edit._replace(name=str(edit.name).replace("_", " "), old=edit.old or "–")
