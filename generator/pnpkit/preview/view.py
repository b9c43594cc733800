"""All that the page is told about the game, for one choice of language and ink."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypedDict

from pnpkit.language.locale import PSEUDO, Locale
from pnpkit.preview.baseline import Baseline
from pnpkit.preview.changes import changes
from pnpkit.preview.drawn import Drawn
from pnpkit.preview.gallery import Gallery, Shelf, gallery
from pnpkit.preview.notices import Notice, Notices, pinned, with_cards


class Sight(TypedDict):
    """What the pictures show. `since` is the baseline's time, in ms since 1970."""

    title: str
    language: str
    paper: str
    shelves: Sequence[Shelf]
    removed: Sequence[str]
    since: int


class Report(TypedDict):
    """If `stale`, the sources can't be read, and `sight` is the last good one."""

    sight: Sight | None
    stale: bool
    languages: Sequence[tuple[str, str]]
    problems: Sequence[Notice]
    pins: Mapping[str, Sequence[Notice]]


@dataclass(frozen=True, slots=True)
class View:
    """`good` says that the gallery comes from sources that could be read, now or before."""

    drawn: Drawn
    report: Report
    gallery: Gallery | None = None
    good: bool = False


def view_of(drawn: Drawn, baseline: Baseline | None, notices: Notices, last: View | None) -> View:
    stale = bool(last and last.good and not drawn.readable)
    shown, sight = (last.gallery, last.report["sight"]) if last and stale else _fresh(drawn, baseline, notices, last)
    parts = drawn.kit.parts if drawn.kit else None
    problems = with_cards(drawn.problems, parts) if parts else drawn.problems
    report = Report(
        sight=sight,
        stale=stale,
        languages=_named(drawn.languages) or (last.report["languages"] if last else []),
        problems=[notices.of(problem) for problem in problems],
        pins={card: [notices.of(problem) for problem in found] for card, found in pinned(problems, parts).items()},
    )
    return View(drawn, report, shown, stale or drawn.readable)


def _fresh(
    drawn: Drawn, baseline: Baseline | None, notices: Notices, last: View | None
) -> tuple[Gallery | None, Sight | None]:
    if not (kit := drawn.kit):
        return None, None
    record, since_ns = baseline or (kit.manifest, 0)
    changed = changes(record, kit.manifest)
    shown = gallery(kit, changed, notices.place, last.gallery if last else None)
    sight = Sight(
        title=kit.parts.game.title,
        language=kit.parts.game.language,
        paper=kit.parts.options.paper_name.capitalize(),
        shelves=shown.shelves,
        removed=changed.removed,
        since=since_ns // 1_000_000,
    )
    return shown, sight


def _named(codes: Sequence[str]) -> list[tuple[str, str]]:
    return [*((code, Locale(code).name) for code in codes), (PSEUDO, "Pseudo-language")] if codes else []
