"""Everything that composing one edition needs, and its caches."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from pnpkit.drawing import paths, patterns
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Drawing, Group, Item
from pnpkit.drawing.paths import Box
from pnpkit.language.edition import Edition
from pnpkit.layout import layout
from pnpkit.layout.art.library import Art
from pnpkit.layout.elements.shape import outline
from pnpkit.layout.low_ink import LowInk
from pnpkit.layout.nodes import Instance, Room, Scope
from pnpkit.layout.parts import Parts
from pnpkit.layout.phrases import Phrases
from pnpkit.layout.templates import Template, Templates
from pnpkit.mechanics.facts import all_facts
from pnpkit.model.game import Card, Deck
from pnpkit.problems import NOWHERE, Problem, Where
from pnpkit.sources.values import Scalar
from pnpkit.templating.expressions.budget import OverBudget
from pnpkit.templating.expressions.engine import Engine, Names, over_budget
from pnpkit.text.families import Family
from pnpkit.text.fonts import Fonts
from pnpkit.text.typesetter import Typesetter
from pnpkit.units import Size

_SAFE_MM = 3
_SAFE_SHARE = 0.06


class Studio:
    """Its methods raise GameError for a fault in a template. `problems` gathers the warnings."""

    def __init__(self, edition: Edition, *, low_ink: bool = False) -> None:
        game, folder, locale = edition.game, edition.folder, edition.translator.locale
        self.edition, self.era = edition, 0
        self.game, self.folder, self.translator = game, folder, edition.translator
        self.engine = Engine(game, locale)
        self.problems: list[Problem] = []
        self.art = Art(folder, self.problems)
        self.fonts = Fonts(game, folder, locale)
        self.typesetter = Typesetter(self.fonts, locale, self._icon_aspect, self._icon)
        self.phrases = Phrases(self.engine, edition.translator, self.art)
        self.templates = Templates(game, folder, self.engine, self.phrases, self.problems)
        self.facts: dict[str, Any] = all_facts(game, locale) | {"low_ink": low_ink}
        self._low_ink = LowInk() if low_ink else None
        self._families: dict[str, Family] = {}
        self._patterns: dict[tuple[Any, ...], Group] = {}
        self._parts: dict[str, Parts] = {}

    def start_afresh(self) -> None:
        """Reuse no element that was drawn before now."""
        self.era += 1

    def face(self, deck: Deck, card: Card, side: str, depth: int = 0) -> Drawing | None:
        """One side of a card. None for a card with no back."""
        written = deck.template if side == "front" else deck.back
        if written is None:
            return None
        deck_facts = self.facts["decks"][deck.id]
        fields = deck_facts.card(card)
        names = {**self.facts, **fields, "card": fields, "deck": deck_facts, "game": self.facts["game"]}
        name = self.templates.chosen(written, names)
        if side == "back" and name in ("", "none"):
            return None
        template = self.templates.get(name or Scalar("basic", written.where))
        if template.uses_parts and ("parts" not in fields or name in ("basic", "token")):
            if deck.id not in self._parts:
                self._parts[deck.id] = Parts(deck, self.game, self.translator, self.art, self.problems)
            names["parts"] = self._parts[deck.id].of(fields)
        drawing = self._pages(template, deck.size, names, depth)[0]
        return drawing if deck.shape == "rectangle" else drawing._replace(outline=outline(deck.shape, drawing.trim))

    def pages(self, name: Scalar, size: Size, names: Mapping[str, Any] | None = None) -> list[Drawing]:
        """A template's drawings: one, or one for each turn of its `for`."""
        page = {"width": size.width, "height": size.height}
        return self._pages(self.templates.get(name), size, {**self.facts, "page": page, **(names or {})}, 0)

    def figure(self, name: Scalar, width: float, most_height: float, names: Names) -> tuple[list[Item], float]:
        """A template at this width and at the height that it needs."""
        template = self.templates.get(name)
        with self.budgeted(template.root.where):
            roots = layout.instances([template.root], self.scope(names))
            drawn = [layout.draw(root, Room(width, most_height, True, False)) for root in roots]
        return [one.group for one in drawn], max((one.height for one in drawn), default=0)

    def scope(self, names: Names, depth: int = 0) -> Scope:
        return Scope(names, self, self.translator.locale.rtl, 1, depth)

    def inked(self, drawing: Drawing) -> Drawing:
        return self._low_ink.lighten(drawing) if self._low_ink else drawing

    @contextmanager
    def budgeted(self, where: Where, *, renew: bool = True) -> Iterator[None]:
        if renew:
            self.engine.budget.renew()
        try:
            yield
        except OverBudget as failure:
            raise over_budget(failure, where) from None

    def _pages(self, template: Template, size: Size, names: Names, depth: int) -> list[Drawing]:
        with self.budgeted(template.root.where, renew=not depth):
            pages = [self._page(root, size) for root in layout.instances([template.root], self.scope(names, depth))]
        # A picture of a card is lightened with the page that it is on.
        return [page if depth else self.inked(page) for page in pages] or [Drawing(size, ())]

    def _page(self, root: Instance, size: Size) -> Drawing:
        zoom = root.values.get("zoom", 1)
        if zoom != 1:
            root = root._replace(scope=replace(root.scope, zoom=zoom))
        group = layout.draw(root, Room(size.width / zoom, size.height / zoom)).group
        if zoom != 1:
            group = group._replace(matrix=(zoom, 0, 0, zoom, 0, 0))
        return Drawing(size, (group,), root.values.get("safe", min(_SAFE_MM, _SAFE_SHARE * min(size))))

    def family(self, name: str, where: Where) -> Family:
        if name not in self._families:
            self._families[name] = self.fonts.family(name, where)
        return self._families[name]

    def pattern(self, name: str, width: float, height: float, size: float, colour: Colour) -> Group:
        key = name, round(width, 3), round(height, 3), size, colour
        if key not in self._patterns:
            self._patterns[key] = patterns.pattern(*key)
        return self._patterns[key]

    def _icon_aspect(self, name: str) -> float:
        return self.art.aspect(self.art.icon(name, NOWHERE))

    def _icon(self, name: str, box: Box, colour: Colour) -> Item:
        path = self.art.icon(name, NOWHERE)
        return self.art.draw(path, paths.fitted(self.art.aspect(path), 1, box), colour, NOWHERE)
