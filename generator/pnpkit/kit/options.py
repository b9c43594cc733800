"""The options of a build. The command line, the Python API and manifests all use these names."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from pnpkit import units
from pnpkit.impose.cutters import MACHINES, Cutter
from pnpkit.impose.setup import FLIPS, LAYOUTS, MARKS, Setup
from pnpkit.impose.tuck_box import STOCKS
from pnpkit.model.cards import slug
from pnpkit.model.game import Deck
from pnpkit.problems import CallError, suggest

# What a patch takes over from the kit that it updates, and what belongs to the printer and can be saved.
_OF_SHEETS = ("paper", "layout", "flip", "bleed", "margin", "marks", "gap", "mark_length", "mark_width")
INHERITED = (*_OF_SHEETS, "cutter", "low_ink", "without")
SAVED = (*_OF_SHEETS, "back_offset", "stock")
ALL_DECKS = "all"
WHOLE_GAME = "game"
# No home printer shows more than this.
FINEST_DPI = 600

_RANGES_MM = (("bleed", 0, 10), ("margin", 0, 100), ("gap", 0, 50), ("mark_length", 5, 20), ("mark_width", 0.3, 1))
_MOST_OFFSET_MM = 20


class Options(Struct, frozen=True):
    """Lengths are in mm. Raises CallError for a wrong value."""

    paper: str = "a4"
    layout: str = "duplex"
    flip: str = "long"
    bleed: float = 0
    margin: float = 5
    marks: str = "crosses"
    back_offset: tuple[float, float] = (0, 0)
    low_ink: bool = False
    draft: bool = False
    decks: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    boxes: tuple[str, ...] = ()
    stock: str = "card"
    full_resolution: bool = False
    gap: float = 0
    cutter: str = ""
    mark_length: float = 5
    mark_width: float = 1

    def __post_init__(self) -> None:
        for name, known in (("layout", LAYOUTS), ("flip", FLIPS), ("marks", MARKS), ("stock", tuple(STOCKS))):
            if getattr(self, name) not in known:
                raise CallError(f"unknown {name} '{getattr(self, name)}': {suggest(str(getattr(self, name)), known)}")
        for name, least, most in _RANGES_MM:
            if not _is_within(getattr(self, name), least, most):
                raise CallError(f"the {name.replace('_', ' ')} must be a number from {least} to {most} mm")
        if self.cutter and self.cutter not in MACHINES:
            raise CallError(f"unknown cutter '{self.cutter}': {suggest(str(self.cutter), MACHINES)}")
        if self.cutter and self.layout == "gutterfold":
            raise CallError("a machine can't cut a folded sheet: use --layout duplex, manual or fronts")
        offsets = self.back_offset if isinstance(self.back_offset, tuple) else ()
        if len(offsets) != 2 or not all(_is_within(part, -_MOST_OFFSET_MM, _MOST_OFFSET_MM) for part in offsets):
            raise CallError(f"the back offset must be two lengths, each at most {_MOST_OFFSET_MM} mm")
        try:
            paper = units.paper_size(self.paper)
        except ValueError as failure:
            raise CallError(str(failure)) from None
        if min(paper) - 2 * self.margin < 5:
            raise CallError(f"margins of {self.margin:g} mm leave no room on paper of {paper}")

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Options":
        """From values that may have come through JSON, which has lists for tuples."""
        plain: Any = {key: tuple(value) if isinstance(value, list) else value for key, value in values.items()}
        return cls(**plain)

    @property
    def setup(self) -> Setup:
        paper = units.paper_size(self.paper)
        setup = Setup(paper, self.layout, self.flip, self.bleed, self.margin, self.marks, self.back_offset, self.gap)
        if not self.cutter:
            return setup
        machine, cutter = MACHINES[self.cutter], Cutter(self.cutter, self.mark_length, self.mark_width)
        return replace(setup, bleed=self._usual_bleed, gap=max(self.gap, machine.gap), cutter=cutter)

    @property
    def is_partial(self) -> bool:
        return bool(self.decks or self.cards)

    @property
    def paper_name(self) -> str:
        return "-".join(re.findall(r"[a-z0-9.]+", re.sub(r"\s*[x×]\s*", "x", self.paper.lower().replace(",", "."))))

    @property
    def suffix(self) -> str:
        """What keeps a build that is not the full kit out of the full kit's folder."""
        words = ["without", *sorted(map(slug, self.without))] if self.without else []
        if self.cutter:
            words.append(self.cutter)
        if self.is_partial:
            words.append("partial")
        if self.draft:
            words.append("draft")
        return "".join(f"-{word}" for word in words)

    @property
    def most_dpi(self) -> float | None:
        return None if self.full_resolution else FINEST_DPI

    def bleed_of(self, deck: Deck) -> float:
        return self._usual_bleed if deck.making.bleed is None else deck.making.bleed

    @property
    def _usual_bleed(self) -> float:
        return MACHINES[self.cutter].bleed if self.cutter and not self.bleed else self.bleed

    def chooses(self, deck: str, card: str, name: str) -> bool:
        """Whether `--deck` or `--card` names the card with these ids and this name."""
        return deck in self.decks or any(is_named(chosen, deck, card, name) for chosen in self.cards)

    def inherited(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in INHERITED}

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def is_named(chosen: str, deck: str, card: str, name: str) -> bool:
    """`--card` takes an id, `deck/id` or a card's name."""
    return chosen in (card, f"{deck}/{card}") or chosen.lower() == name.lower()


def _is_within(value: object, least: float, most: float) -> bool:
    return isinstance(value, int | float) and least <= value <= most
