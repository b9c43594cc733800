"""Find every text that a translator must see, by composing the kit and noting what it asks for."""

from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pnpkit import installed
from pnpkit.drawing.items import Text, leaves
from pnpkit.kit.artwork import Artwork
from pnpkit.kit.options import Options
from pnpkit.kit.pages import Pager
from pnpkit.kit.printouts import COVER, TITLES
from pnpkit.language import patterns
from pnpkit.language.edition import edition
from pnpkit.language.files import own_catalogue
from pnpkit.language.locale import Locale, fallbacks
from pnpkit.language.translator import OWN, SHARED_CONTEXTS, Message
from pnpkit.layout.documents.flow import read_markdown
from pnpkit.layout.documents.words import WORDS, own_words
from pnpkit.model.load import Loaded
from pnpkit.pipeline.drawing import draw_artwork
from pnpkit.problems import GameError, Where, has_errors
from pnpkit.sources.filenames import legible
from pnpkit.sources.values import Scalar

# An error of these kinds means that some text could not be read, and so would drop out of the catalogue.
_UNREAD = ("template", "missing-file", "unknown-key", "syntax", "limit", "outside")
_ALIKE = 0.7
# Text with room for this many square em, as a share of the card, has no box of its own.
_LOOSE = 0.7


class Wanted(NamedTuple):
    context: str
    source: str
    note: str
    file: str


def extract(loaded: Loaded, code: str, *, own: bool = False, reworded: Collection[str] = ()) -> list[Wanted]:
    """The game's texts, and pnpkit's own where it lacks the language. With `own`, only pnpkit's.

    `reworded` are those of pnpkit's texts that the game translates for itself, and which stay in its catalogue.
    """
    found = edition(loaded, code, new=True)
    if has_errors(found.problems):
        raise GameError(found.problems)
    artwork = draw_artwork(found, Options())
    pager = Pager(artwork.edition, artwork.options)
    _read_built_in(pager)
    problems = pager.problems(*artwork.problems)
    if unread := [problem for problem in problems if problem.code in _UNREAD and problem.severity == "error"]:
        raise GameError(unread)
    rooms = _rooms(artwork)
    translator = pager.context.translator
    has_own = own_catalogue(code) is not None or "en" in fallbacks(code)
    wanted = []
    for message, text in translator.seen.values():
        in_table = text is not None and not text.where.file.endswith(".po")
        belongs = (own or not has_own or message.source in reworded) if message.context == OWN else not own
        if belongs and not in_table:
            room = _room(text or message.source, rooms) if message.context not in SHARED_CONTEXTS else None
            note = "\n".join(_notes(message, room, translator.locale))
            wanted.append(Wanted(message.context, str(message.source), note, _file(message.source.where, loaded)))
    return sorted(wanted, key=lambda item: item.context == OWN)


def _read_built_in(pager: Pager) -> None:
    """A box or a patch prints text that a plain kit does not."""
    context = pager.context
    for path in sorted(installed.SHARED.glob("*.yaml")):
        pager.attempt(partial(context.templates.get, Scalar(path.stem, context.game.where)))
    for path in sorted(installed.SHARED.glob("*.md")):
        read_markdown(context, context.templates.find(Scalar(path.stem, context.game.where), ".md"))
    for title in (COVER, *TITLES.values()):
        pager.own_word(title)
    for words in WORDS:
        own_words(context, words)


def _rooms(artwork: Artwork) -> dict[Where, dict[str, int]]:
    """By place and text: about how many characters the tightest box on a card holds."""
    rooms: dict[Where, dict[str, int]] = {}
    for face in (side.drawing for art in artwork.cards for side in (art.front, art.back) if side):
        texts = [item for item, _ in leaves(face.items) if isinstance(item, Text)]
        loose = {text.text for text in texts if text.room * text.size**2 > _LOOSE * face.size.width * face.size.height}
        for text in texts:
            # The texts in a stack were each offered all of its room, and must share it.
            rivals = loose if text.text in loose else {other.text for other in texts if other.room == text.room}
            room = text.room * len(text.text) // max(1, sum(map(len, rivals)))
            here = rooms.setdefault(text.origin, {})
            here[text.text.lower()] = min(room, here.get(text.text.lower(), room))
    return rooms


def _room(text: Scalar, rooms: dict[Where, dict[str, int]]) -> int | None:
    """The cells of a table's row share one place, so the text that is most like this one counts."""
    here = rooms.get(text.where, {})
    likeness = {printed: SequenceMatcher(None, printed, text.lower()).quick_ratio() for printed in here}
    best = max(here, key=likeness.__getitem__, default="")
    return here[best] if best and (likeness[best] > _ALIKE or text.lower() in best) else None


def _notes(message: Message, room: int | None, locale: Locale) -> Iterator[str]:
    yield message.note
    if room:
        yield f"There is room for about {room} characters."
    slots = list(patterns.slots(patterns.parse(message.source))) if message.placeholders else []
    if slots:
        yield "Keep " + ", ".join(dict.fromkeys(f"{{{slot.name}}}" for slot in slots)) + ": pnpkit fills each in."
    if any(slot.forms for slot in slots):
        forms = ", ".join(dict.fromkeys((*locale.plural_forms, "other")))
        yield f"In a plural, # is the number. {locale.name} needs these forms: {forms}."


def _file(where: Where, loaded: Loaded) -> str:
    """The source file's name, with nothing of the machine that it is on."""
    path = Path(where.file).resolve()
    roots = (loaded.folder.root.resolve(), installed.TEMPLATES.parent)
    return legible(next((path.relative_to(root).as_posix() for root in roots if path.is_relative_to(root)), path.name))
