"""Kinds of cell that only colour tells apart must differ for colour-blind players too."""

from collections.abc import Iterator
from contextlib import suppress

from pnpkit.drawing import colours
from pnpkit.drawing.colours import PLAYERS, Colour
from pnpkit.mechanics.boards.plans import BoardPlan, CellMap, MapKind
from pnpkit.model.game import Game
from pnpkit.problems import Problem, excerpt, warning

_MOST_COMPARED = 40


def look_alikes(plan: BoardPlan, game: Game) -> Iterator[Problem]:
    if not isinstance(plan.map, CellMap) or not plan.whole or plan.cell_template or plan.image:
        return
    plain: list[tuple[MapKind, Colour]] = []
    for kind in list(plan.kinds.values())[:_MOST_COMPARED]:
        if kind.fill and not (kind.icon or kind.text or kind.pattern or kind.template):
            with suppress(ValueError):  # drawing reports a wrong colour
                plain.append((kind, game.colour(kind.fill)))
    for index, (kind, fill) in enumerate(plain):
        for other, other_fill in plain[:index]:
            # Kinds with the very same fill are meant to look alike.
            if fill != other_fill and (confusion := colours.confusion(fill, other_fill)):
                names = f"'{excerpt(kind.name)}' and '{excerpt(other.name)}'"
                message = f"{names} look alike to a {PLAYERS[confusion[0]]} player (ΔE {confusion[1]:.1f})"
                hint = "give one an icon, a pattern or a text, or make its fill lighter or darker"
                yield warning("colour-vision", kind.name.where, message, hint)
                break
