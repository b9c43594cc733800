"""A PDF/X of each component for a printer or a manufacturer, and the list that they quote from."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pnpkit.exports.card_sizes import is_cards, margin_problems
from pnpkit.exports.common import QUANTITIES, ExportSettings, FileNames, Files, Target, quantities, table
from pnpkit.kit.artwork import Artwork
from pnpkit.problems import Problem

if TYPE_CHECKING:
    from pnpkit.exports.prepress.conditions import PressCondition

COMPONENTS = "components.csv"

_SAFE_MM = 3
_HEADINGS = (
    *("component", "kind", "quantity", "designs", "width (mm)", "height (mm)", "shape", "colours (front/back)"),
    *("bleed (mm)", "pages", "file", "standard", "colour profile", "notes"),
)


def advice(artwork: Artwork, export: ExportSettings) -> Iterator[Problem]:
    from pnpkit.exports.components import components
    from pnpkit.exports.prepress.shifts import colour_shifts

    condition, problems = _condition(export), list[Problem]()
    drawings = [page.drawing for component in components(artwork, problems) for page in component.pages]
    yield from problems
    yield from margin_problems((art for art in artwork.cards if is_cards(art.deck)), _SAFE_MM, "the press")
    yield from colour_shifts(drawings, condition, artwork.game.where)


def files(artwork: Artwork, export: ExportSettings) -> Files:
    from pnpkit.exports.components import components
    from pnpkit.exports.prepress.blacks import Blacks
    from pnpkit.exports.prepress.pdfx import Press

    game, condition, names = artwork.game, _condition(export), FileNames()
    press = Press(condition, Blacks(condition, game.palette["ink"], overprint=True))
    rows, cards = [], []
    for component in components(artwork, []):
        name, first = f"{names.new(game.id, component.id)}.pdf", component.pages[0].drawing
        yield name, press.file(component.pages, f"{game.title}: {component.name}", export.progress)
        what = component.name, component.kind, component.quantity, component.designs
        form = *(f"{round(side, 2):g}" for side in first.size), component.shape, component.colours, f"{first.bleed:g}"
        rows.append((*what, *form, len(component.pages), name, press.standard, condition.name, component.notes))
        cards += [
            (art, f"{name} page {front}", f"{name} page {back}" if back else "") for art, front, back in component.cards
        ]
    yield COMPONENTS, table(_HEADINGS, rows)
    yield QUANTITIES, quantities(cards)


def _condition(export: ExportSettings) -> "PressCondition":
    from pnpkit.exports.prepress import conditions

    return conditions.from_file(export.profile) if export.profile else conditions.fogra39()


PRESS = Target(files, advice=advice)
