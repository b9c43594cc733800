"""All that the page is told about the game, for one choice of language and ink."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from msgspec import Struct

from pnpkit.kit.assembly import PlannedKit
from pnpkit.language.locale import PSEUDO, Locale
from pnpkit.preview.changes import Changes
from pnpkit.preview.drawn import Drawn
from pnpkit.preview.gallery import Gallery, Shelf, gallery
from pnpkit.preview.notices import Notice, Notices, pinned, with_cards
from pnpkit.tools.diff.gaps import causes_of_gaps


class Sight(TypedDict):
    """What the pictures show. `since` is the baseline's time, in ms since 1970."""

    title: str
    language: str
    shelves: Sequence[Shelf]
    removed: Sequence[str]
    since: int


class Report(TypedDict):
    """If `broken`, the sources can't be read, and `sight` is the last good one, if there was one."""

    sight: Sight | None
    broken: bool
    languages: Sequence[tuple[str, str]]
    problems: Sequence[Notice]
    pins: Mapping[str, Sequence[Notice]]


class View(Struct, frozen=True):
    drawn: Drawn
    report: Report
    gallery: Gallery | None


def fresh_view(
    drawn: Drawn, kit: PlannedKit, changed: Changes, since_ns: int, notices: Notices, last: View | None
) -> View:
    shown = gallery(kit, changed, notices.place, last.gallery if last else None)
    game, since = kit.artwork.game, since_ns // 1_000_000
    sight = Sight(title=game.title, language=game.language, shelves=shown.shelves, removed=changed.removed, since=since)
    return View(drawn, _report(drawn, sight, _named(drawn.languages), notices), shown)


def broken_view(drawn: Drawn, notices: Notices, last: View | None) -> View:
    if not last:
        return View(drawn, _report(drawn, None, _named(drawn.languages), notices), None)
    languages = _named(drawn.languages) or last.report["languages"]
    return View(drawn, _report(drawn, last.report["sight"], languages, notices), last.gallery)


def _report(drawn: Drawn, sight: Sight | None, languages: Sequence[tuple[str, str]], notices: Notices) -> Report:
    artwork = drawn.kit.artwork if drawn.kit else None
    problems = with_cards(drawn.problems, artwork) if artwork else drawn.problems
    pins = pinned(problems, artwork)
    if artwork and sight:
        # A board or rules that failed have no pages to tell which files they are made from.
        errors = [problem for problem in causes_of_gaps(artwork) if not problem.card]
        shelves = (shelf for shelf in sight["shelves"] if shelf["tab"] in ("board", "rules"))
        pins |= {tile["key"]: errors for shelf in shelves for tile in shelf["tiles"] if tile.get("stale")}
    return Report(
        sight=sight,
        broken=not artwork,
        languages=languages,
        problems=[notices.of(problem) for problem in problems],
        pins={key: [notices.of(problem) for problem in pins[key]] for key in pins},
    )


def _named(codes: Sequence[str]) -> list[tuple[str, str]]:
    return [*((code, Locale(code).name) for code in codes), (PSEUDO, "Pseudo-language")] if codes else []
