"""Where paper is cut and folded. Printed lines, cutters' files and a press's dies all come from these."""

from collections.abc import Iterable
from typing import NamedTuple

from pnpkit.drawing import paths
from pnpkit.drawing.items import Drawing
from pnpkit.drawing.paths import Matrix, Path

_CORNER_MM = 3
_CORNER_SHARE = 0.08


class Lines(NamedTuple):
    """Each cut is one closed outline, and each fold one straight line."""

    cuts: tuple[Path, ...] = ()
    folds: tuple[Path, ...] = ()

    def moved(self, matrix: Matrix) -> "Lines":
        return Lines(tuple(cut.moved(matrix) for cut in self.cuts), tuple(fold.moved(matrix) for fold in self.folds))


def lines_round(face: Drawing) -> Lines:
    """A flat face's cut, as a machine makes it: a rectangle gets round corners."""
    radius = min(_CORNER_MM, _CORNER_SHARE * min(face.size))
    return Lines((face.outline or paths.rectangle(face.trim, radius),))


def all_of(several: Iterable[Lines]) -> Lines:
    listed = list(several)
    cuts = tuple(cut for lines in listed for cut in lines.cuts)
    return Lines(cuts, tuple(fold for lines in listed for fold in lines.folds))
