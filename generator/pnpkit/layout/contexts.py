"""Make ready to draw an edition."""

from functools import cache

from pnpkit.drawing import paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Item
from pnpkit.drawing.paths import Box
from pnpkit.language.edition import Edition
from pnpkit.layout.art.library import Art
from pnpkit.layout.elements import KINDS
from pnpkit.layout.low_ink.redraw import LowInk
from pnpkit.layout.scope import Context
from pnpkit.problems import NOWHERE, Problem
from pnpkit.templating.expressions.engine import Engine
from pnpkit.templating.expressions.facts import all_facts
from pnpkit.templating.inline.marker import Marker
from pnpkit.templating.phrases import Phrases
from pnpkit.templating.templates import Templates
from pnpkit.text.fonts import Fonts
from pnpkit.text.typesetter import Typesetter


def new_context(edition: Edition, *, low_ink: bool = False) -> Context:
    """It has its own copy of the translator, so that drawing leaves the edition as it was."""
    game, folder, translator = edition.game, edition.folder, edition.translator.copy()
    notes: list[Problem] = []
    engine = Engine(game, translator.locale, notes)
    art = Art(folder, notes, translator.code)
    fonts = Fonts(game, folder, translator.locale, notes)
    phrases = Phrases(engine, translator, Marker(game, translator.locale, art.is_icon, notes))

    @cache
    def icon_aspect(name: str) -> float:
        return art.aspect(art.icon(name, NOWHERE))

    def draw_icon(name: str, box: Box, colour: Colour) -> Item:
        return art.draw(art.icon(name, NOWHERE), paths.fitted(icon_aspect(name), 1, box), colour, NOWHERE)

    return Context(
        game=game,
        folder=folder,
        translator=translator,
        facts=all_facts(game, translator.locale) | {"low_ink": low_ink},
        kinds=KINDS,
        templates=Templates(game, folder, KINDS, engine, phrases, notes),
        phrases=phrases,
        budget=engine.budget,
        art=art,
        fonts=fonts,
        typesetter=Typesetter(fonts, translator.locale, icon_aspect, draw_icon),
        low_ink=LowInk() if low_ink else None,
        notes=notes,
    )
