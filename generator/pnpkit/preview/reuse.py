"""Draw only the cards whose inputs have changed.

A card's drawing can depend on four things, and it is reused only while each is as it was:

- the setting: the game less its cards, its facts, the options, and each file that drawing has read;
- the card itself;
- what the built-in layouts have worked out from its whole deck;
- every card of each deck that anything else had looked at by the time that it was drawn.
"""

import pickle
from collections.abc import Generator, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from pnpkit.drawing.typeface import Typeface
from pnpkit.kit.artwork import Progress
from pnpkit.kit.cards import Sides, draw_sides
from pnpkit.language.edition import Edition
from pnpkit.language.translator import Translator
from pnpkit.layout.art.library import Art
from pnpkit.layout.contexts import new_context
from pnpkit.layout.parts import Parts
from pnpkit.layout.roles.facts import RoleFacts
from pnpkit.layout.scope import Context
from pnpkit.model.game import Deck, Game
from pnpkit.pipeline.volumes import Chosen
from pnpkit.pipeline.workers import Order
from pnpkit.preview.snapshots import WatchedCards, card_snapshot, snapshot
from pnpkit.preview.watch import Stamp, stamp_of
from pnpkit.problems import GameError, Problem
from pnpkit.sources import zipped
from pnpkit.sources.cutouts import pdf_of
from pnpkit.sources.files import Folder
from pnpkit.sources.pictures.listing import all_pictures_under

# Any file under these can change a card that never asked for it by name.
_SEARCHED = ("fonts", "icons")


class _KeptCard(NamedTuple):
    """`notes` and `fonts` are those that it was the first to bring up, since a context tells of each only once."""

    inputs: object
    decks_read: frozenset[str]
    sides: Sides
    notes: Sequence[Problem]
    fonts: frozenset[Typeface]


class KeptCards(Struct, frozen=True):
    """One drawing of a game's cards, by `deck/id`, with what it depended on. With no `setting`, none is reused."""

    setting: bytes | None = None
    files: Mapping[Path, Stamp | None] = field(default_factory=dict)
    decks: Mapping[str, object] = field(default_factory=dict)
    summaries: Mapping[tuple[type, str], bytes | None] = field(default_factory=dict)
    cards: Mapping[str, _KeptCard] = field(default_factory=dict)


class Redrawing:
    """Pass `sides` to `draw_artwork`. Afterwards `kept` is for the next drawing. No file is read before `began_ns`."""

    def __init__(self, kept: KeptCards, began_ns: int, progress: Progress, *, needs_notes: bool) -> None:
        self.kept = kept
        self._began_ns, self._progress, self._needs_notes = began_ns, progress, needs_notes

    def sides(self, context: Context, order: Order, chosen: Chosen) -> Generator[Sides, None, None]:
        """As a worker does, it draws with a context of its own, and tells `context` what that one noted."""
        inputs = _Inputs(order)
        reusable = self.kept if inputs.share_setting_with(self.kept) else KeptCards()
        try:
            cards = self._cards(inputs, reusable, chosen)
            if self._needs_notes and _has_lost_track(reusable, cards):
                inputs, reusable = _Inputs(order), KeptCards()
                cards = self._cards(inputs, reusable, chosen)
        finally:
            context.folder.used |= inputs.context.folder.used | reusable.files.keys()
        self.kept = inputs.keeping(cards, reusable, self._began_ns)
        for card in cards.values():
            context.notes.extend(card.notes)
            context.fonts.in_use |= card.fonts
            yield card.sides

    def _cards(self, inputs: "_Inputs", kept: KeptCards, chosen: Chosen) -> dict[str, _KeptCard]:
        unchanged = inputs.unchanged_cards(kept)
        keys = [f"{deck.id}/{card.id}" for deck, card in chosen]
        changed = {key: pair for key, pair in zip(keys, chosen, strict=True) if key not in unchanged}
        context, drawn = inputs.context, {}
        notes, faults, fonts = len(context.notes), len(context.translator.problems), set[Typeface]()
        sides_in_turn = draw_sides(context, list(changed.values()), draft=inputs.order.options.draft, singly=True)
        for sides, key in zip(sides_in_turn, changed, strict=True):
            noted = [*context.notes[notes:], *context.translator.problems[faults:]]
            new_fonts = frozenset(context.fonts.in_use - fonts)
            drawn[key] = _KeptCard(inputs.cards[key], frozenset(inputs.looked_at), sides, noted, new_fonts)
            notes, faults, fonts = len(context.notes), len(context.translator.problems), fonts | new_fonts
            self._progress("Drawing", len(drawn), len(changed))
        return {key: unchanged.get(key) or drawn[key] for key in keys}


class _Inputs:
    """What the cards depend on now, and a context to draw them with that notes which decks it looks at."""

    def __init__(self, order: Order) -> None:
        self.order, game = order, order.edition.game
        self.looked_at: set[str] = set()
        self.context = new_context(_watched(order.edition, self.looked_at), low_ink=order.options.low_ink)
        # What the facts took from the cards is in the setting, so only a later look counts.
        self.setting = _setting(self.context, order)
        for facts in self.context.facts["decks"].values():
            facts.forget_cards()
        self.looked_at.clear()
        self.decks = {key: [card_snapshot(card) for card in deck.cards] for key, deck in game.decks.items()}
        self.cards = {
            f"{key}/{card.id}": inputs
            for key, deck in game.decks.items()
            for card, inputs in zip(deck.cards, self.decks[key], strict=True)
        }
        self._summaries: dict[tuple[type, str], bytes | None] = {}

    def share_setting_with(self, kept: KeptCards) -> bool:
        if self.setting is None or self.setting != kept.setting:
            return False
        return all(_stamp(path) == stamp for path, stamp in kept.files.items())

    def unchanged_cards(self, kept: KeptCards) -> dict[str, _KeptCard]:
        edited = {key for key, cards in kept.decks.items() if cards != self.decks[key]}
        restyled = {
            key for (kind, key), old in kept.summaries.items() if old is None or old != self._summary(kind, key)
        }
        return {
            key: card
            for key, card in kept.cards.items()
            if card.inputs == self.cards.get(key)
            and card.decks_read.isdisjoint(edited)
            and not any(key.startswith(f"{deck}/") for deck in restyled)
        }

    def keeping(self, cards: Mapping[str, _KeptCard], reused: KeptCards, began_ns: int) -> KeptCards:
        files = {path: _stamp(path) for path in self.context.folder.used}
        files |= {path: _stamp(path) for path in _translations(self.order.edition)}
        if any(stamp and stamp.is_after(began_ns) for stamp in files.values()):
            return KeptCards()  # There is no telling whether it was read before that save or after.
        memo = self.context.memo
        used = {*reused.summaries, *((Parts, key) for key in memo.parts), *((RoleFacts, key) for key in memo.roles)}
        summaries = {(kind, key): self._summary(kind, key) for kind, key in used}
        return KeptCards(self.setting, {**files, **reused.files}, self.decks, summaries, cards)

    def _summary(self, kind: type, deck_id: str) -> bytes | None:
        if (kind, deck_id) not in self._summaries:
            self._summaries[kind, deck_id] = _summary(kind, self.order.edition, deck_id)
        return self._summaries[kind, deck_id]


def _stamp(path: Path) -> Stamp | None:
    """A file in a zip changes with the zip, and a card in a PDF with the PDF."""
    return stamp_of(zipped.archive_of(path) or pdf_of(path) or path)


def _translations(edition: Edition) -> list[Path]:
    return [path for path in edition.folder.used if path.suffix.lower() == ".po"]


def _watched(edition: Edition, looked_at: set[str]) -> Edition:
    """With a folder of its own, which lists only the files that drawing asks for."""
    game, folder = edition.game, edition.folder
    decks = {key: replace(deck, cards=WatchedCards(deck.cards, key, looked_at)) for key, deck in game.decks.items()}
    return replace(edition, game=replace(game, decks=decks), folder=Folder(folder.root, folder.also_allowed))


def _setting(context: Context, order: Order) -> bytes | None:
    folder = context.folder
    pictures = [path for top in (folder.root, *folder.also_allowed) if top.is_dir() for path in all_pictures_under(top)]
    searched = [path for name in _SEARCHED for path in (folder.root / name).rglob("*") if path.is_file()]
    # What is said of a guess, such as the number of cards, prints nowhere.
    game = replace(context.game, guessed=())
    # Which cards are chosen makes no difference to each.
    options = replace(order.options, cards=(), decks=(), boxes=())
    files = [(str(path), _stamp(path)) for path in sorted((*pictures, *searched, *_translations(order.edition)))]
    return _attempted((game, context.facts, context.translator.code, options, files))


def _summary(kind: type, edition: Edition, deck_id: str) -> bytes | None:
    """Worked out afresh and apart, since one that has drawn cards has caches in it."""
    game, folder, notes = edition.game, Folder(edition.folder.root, edition.folder.also_allowed), list[Problem]()
    deck, translator = game.decks[deck_id], edition.translator.copy()
    art, earlier_faults = Art(folder, notes, translator.code), len(translator.problems)
    try:
        if kind is Parts:
            summary: object = Parts(deck, game, translator, art, notes)
        else:
            summary = RoleFacts(deck, game, folder, translator, art, notes)
    except GameError:
        return None
    return _attempted((summary, notes, translator.problems[earlier_faults:]), (Deck, Game, Folder, Art, Translator))


def _attempted(value: object, leaving_out: tuple[type, ...] = ()) -> bytes | None:
    """None for a value that has no snapshot, such as an open file, which can only be taken to have changed."""
    try:
        return snapshot(value, leaving_out)
    except (pickle.PicklingError, AttributeError, TypeError, ValueError, RecursionError):
        return None


def _has_lost_track(kept: KeptCards, cards: Mapping[str, _KeptCard]) -> bool:
    """Whether a note or font went with a card that was replaced. A reused card may have it too, and not say."""
    replaced = [card for key, card in kept.cards.items() if cards.get(key) is not card]
    has_reused = len(replaced) < len(kept.cards)
    return has_reused and not _traces(replaced) <= _traces(cards.values())


def _traces(cards: Iterable[_KeptCard]) -> set[object]:
    return {trace for card in cards for trace in (*card.notes, *(face.key for face in card.fonts))}
