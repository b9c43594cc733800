"""Images for print-on-demand services, at their exact sizes in pixels."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pnpkit.drawing.items import Drawing, quarter_turned
from pnpkit.drawing.marks import marks_of
from pnpkit.exports import common
from pnpkit.exports.common import QUANTITIES, Export, FileNames, Files, Target, look
from pnpkit.impose.bleed import with_bleed
from pnpkit.kit.artwork import Artwork, CardArt
from pnpkit.kit.findings import as_problems, named
from pnpkit.model.game import Deck, Game
from pnpkit.problems import Problem, error, note, warning
from pnpkit.proof import safe_area
from pnpkit.proof.page import page_of
from pnpkit.units import INCH, Size

_DPI = 300
_SAME_SIZE_MM = 1


@dataclass(frozen=True, slots=True)
class Shop:
    """`sizes` are in pixels with the bleed, which is also the width of the safe inset. `tagged` names carry counts."""

    name: str
    bleed: float
    sizes: tuple[tuple[str, int, int], ...]
    tagged: bool = False

    @property
    def bleed_mm(self) -> float:
        return self.bleed / _DPI * INCH

    def nearest(self, size: Size) -> tuple[str, Size]:
        """The name and trim of the size sold that is most like this one, turned as this one is."""
        trims = (
            (name, Size(*((side - 2 * self.bleed) / _DPI * INCH for side in sides))) for name, *sides in self.sizes
        )
        name, trim = min(trims, key=lambda found: math.dist(found[1], sorted(size)))
        return name, trim.turned() if size.width > size.height else trim

    def adapt(self, game: Game, export: Export, chosen: Sequence[str], problems: list[Problem]) -> Game:
        """Each deck is drawn afresh at the shop's own trim, so that nothing is stretched."""
        decks = {
            key: self._resized(deck, export, problems) if key in chosen else deck for key, deck in game.decks.items()
        }
        return replace(game, decks=decks)

    def _resized(self, deck: Deck, export: Export, problems: list[Problem]) -> Deck:
        if deck.is_pieces:
            problems.append(
                note("shop", deck.where, f"'{deck.id}' is pieces, not cards, and is left out", "use --to png")
            )
            return deck
        name, trim = self.nearest(deck.size)
        if math.dist(trim, deck.size) > _SAME_SIZE_MM or deck.shape != "rectangle":
            shape = "" if deck.shape == "rectangle" else f"{deck.shape} "
            message = f"{self.name} does not sell {shape}cards of {deck.size}, as in '{deck.id}'"
            message += f"; the nearest is {name}, {trim}"
            if not export.nearest:
                problems.append(error("shop", deck.where, message, "pass --nearest to lay the deck out at that size"))
                return deck
            problems.append(note("shop", deck.where, f"{message}, which is used"))
        if deck.back is None:
            problems.append(
                warning("shop", deck.where, f"'{deck.id}' has no back, and the shop needs one", "add 'back: plain'")
            )
        return replace(deck, size=trim, shape="rectangle")

    def advice(self, artwork: Artwork, export: Export) -> Iterator[Problem]:
        hint = f"move it inwards, or accept that {self.name}'s cut may come close"
        for art in artwork.cards:
            for face in (art.front, art.back):
                if face and not art.deck.is_pieces:
                    page = page_of(face.drawing._replace(safe=self.bleed_mm), marks_of(face.drawing.items))
                    flaws = (flaw._replace(severity="warning", hint=hint) for flaw in safe_area.check(page))
                    yield from named(as_problems(flaws, art.card.where), f"for {self.name}", art.key)

    def files(self, artwork: Artwork, export: Export) -> Files:
        from pnpkit.writers.png import Shot, pngs

        cards = [
            (art, look(art.front.drawing), look(art.side("back"))) for art in artwork.cards if not art.deck.is_pieces
        ]
        counts: Counter[tuple[str, str, str]] = Counter()
        for art, front, back in cards:
            counts[art.deck.id, front, back] += art.card.count
        backs = Counter(deck for deck, _ in {(deck, back) for deck, _, back in counts})
        names, faces, rows = FileNames(), {}, []
        found: dict[tuple[str, ...], tuple[str, str]] = {}
        for art, front, back in cards:
            key = art.deck.id, front, back
            if key not in found:
                stem = names.new(art.deck.id, art.card.id)
                shared = found.setdefault((art.deck.id,), (names.new(art.deck.id, "all"), ""))[0]
                found[key] = self._names(stem, shared if backs[art.deck.id] == 1 else stem, counts[key], art)
                faces[found[key][0]] = self._upright(art.front.drawing, 90)
                if art.back:
                    faces[found[key][1]] = self._upright(art.back.drawing, -90)
            rows.append((art, *found[key]))
        shots = [Shot.at(face, _DPI) for face in faces.values()]
        yield from common.counted(list(faces), pngs(shots, export.workers), export)
        yield QUANTITIES, common.quantities(rows)

    def _names(self, front: str, back: str, count: int, art: CardArt) -> tuple[str, str]:
        face_tag, back_tag = ".face", ".back"
        if self.tagged:
            face_tag, back_tag = f"[face,{count}]" if count > 1 else "[face]", "[back]"
        return f"{front}{face_tag}.png", f"{back}{back_tag}.png" if art.back else ""

    def _upright(self, face: Drawing, turn: int) -> Drawing:
        """The shops take portrait images. A landscape card's back turns the other way from its front."""
        whole = with_bleed(face, self.bleed_mm)
        return quarter_turned(whole, turn) if face.size.width > face.size.height else whole

    def target(self) -> Target:
        return Target(self.files, self.adapt, self.advice)


_GAME_CRAFTER_SIZES = (
    ("poker", 825, 1125),
    ("bridge", 750, 1125),
    ("mini", 600, 825),
    ("tarot", 900, 1500),
    ("small-square", 825, 825),
)
_MPC_SIZES = (
    ("poker", 822, 1122),
    ("bridge", 747, 1122),
    ("mini", 597, 822),
    ("mini-us", 555, 816),
    ("tarot", 897, 1497),
    ("small-square", 822, 822),
)

GAME_CRAFTER = Shop("The Game Crafter", 37.5, _GAME_CRAFTER_SIZES, tagged=True).target()
MPC = Shop("MakePlayingCards", 36, _MPC_SIZES).target()
