"""Build a game's optional parts from their validated values."""

from collections.abc import Iterable, Mapping
from typing import Any

from pnpkit import limits, units
from pnpkit.model.definitions import span
from pnpkit.model.game import Chances, Checks, Colours, Deck, Enough, Players, Unique
from pnpkit.model.glue import Glue, glue_classes, glue_examples
from pnpkit.model.scoring import Band, Payout, Scoring
from pnpkit.model.track import Symbol, Track, lay_tiles
from pnpkit.problems import Problem, error, suggest
from pnpkit.sources.values import Scalar, where_of


def read_sections(data: Any, decks: Mapping[str, Deck], language: str, problems: list[Problem]) -> dict[str, Any]:
    """The keyword arguments of `Game` for these parts. A part that names an unknown deck is reported and left out."""

    def known(names: Iterable[Scalar | None]) -> bool:
        unknown = [name for name in names if name is not None and name not in decks]
        for name in unknown:
            problems.append(error("unknown-name", name.where, f"there is no deck '{name}'", suggest(name, decks)))
        return not unknown

    found: dict[str, Any] = {}
    if "players" in data:
        found["players"] = _players(data["players"], problems)
    if "scoring" in data:
        found["scoring"] = _scoring(data["scoring"], problems)
    if "board" in data and known([data["board"]["deck"]]):
        found["track"] = _track(data["board"], problems)
    if (glue := data.get("glue")) and known([glue["deck"], glue.get("leads"), *glue.get("words", ())]):
        classes, examples = glue_classes(glue["classes"]), glue_examples(glue.get("examples", ()))
        words = tuple(glue.get("words", ()))
        found["glue"] = Glue(glue["deck"], classes, words, glue.get("leads"), examples, language)
    rules = {
        name: [
            item for item in items if name == "numbers" or known(item["decks"] if "decks" in item else [item["deck"]])
        ]
        for name, items in data.get("checks", {}).items()
    }
    return found | {"checks": _checks(rules)}


def _checks(rules: Mapping[str, list[Any]]) -> Checks:
    return Checks(
        tuple(Unique(item["field"], tuple(item["decks"])) for item in rules.get("unique", ())),
        tuple(Enough(tuple(item["decks"]), item["at_least"], item.get("for", "")) for item in rules.get("enough", ())),
        tuple(Chances(item["deck"], bool(item.get("ranked"))) for item in rules.get("chances", ())),
        tuple(Colours(item["deck"], item.get("field", "colour"), item.get("cue")) for item in rules.get("colours", ())),
        tuple(rules.get("numbers", ())),
    )


def _players(data: Any, problems: list[Problem]) -> Players:
    least, most = int(data["min"]), int(data["max"])
    if most < least:
        problems.append(error("value", data["max"].where, f"max is {most}, below min, {least}", "swap them"))
    return Players(min(least, most), max(least, most), data.where)


def _scoring(data: Any, problems: list[Problem]) -> Scoring:
    bands = []
    for band in data["bands"]:
        payouts = []
        for rounds, points in band["points"].items():
            try:
                payouts.append(Payout(*span(rounds), tuple(map(int, points)), where_of(rounds)))
            except ValueError as failure:
                message, _, hint = str(failure).rpartition(": ")
                problems.append(error("value", where_of(rounds), message, hint))
        add, every = tuple(map(int, band.get("add", ()))), int(band.get("every", 1))
        bands.append(Band(*span(band["players"]), tuple(payouts), add, every, band.where))
    return Scoring(int(data["rounds"]), data["medals"], tuple(bands), data.where)


def _track(data: Any, problems: list[Problem]) -> Track | None:
    tiles = sum(map(len, data["rows"]))
    if not 0 < tiles <= limits.BOARD_TILES:
        message = f"the board has {tiles:,} tiles, and may have from 1 to {limits.BOARD_TILES:,}"
        problems.append(error("limit", data["rows"].where, message, "change the rows"))
        return None
    for row in (row for row in data["rows"] if not row):
        problems.append(error("value", where_of(row, data["rows"].where), "this row has no tiles", "delete it"))
    symbols = {
        str(key): Symbol(
            str(key),
            item.get("name", Scalar(key, where_of(key))),
            item.get("text", Scalar("")),
            item.get("kind"),
            item.get("move"),
        )
        for key, item in data.get("symbols", {}).items()
    }
    return Track(
        tiles=lay_tiles([row for row in data["rows"] if row]),
        symbols=symbols,
        deck=data["deck"],
        blank=data.get("blank"),
        finish=data.get("finish"),
        mostly=data.get("mostly", {}),
        template=data["template"],
        size=units.card_size(data["size"]),
        where=data["rows"].where,
    )
