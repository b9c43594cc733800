"""A deck's `source`: the shared sheet that `pnpkit pull` downloads to its file of cards."""

from typing import Any

from msgspec import Struct

from pnpkit.problems import Problem, amended, error
from pnpkit.sources.values import Scalar


class SharedSheet(Struct, frozen=True):
    """`file` is the deck's `cards`. `sheet` and `encoding` say how that file is read."""

    link: Scalar
    file: Scalar
    sheet: Scalar | None
    encoding: Scalar | None


def read_shared_sheet(deck: Any, problems: list[Problem]) -> SharedSheet | None:
    """`deck` is its validated keys. The problems of reading its cards must be in `problems` already."""
    if "source" not in deck:
        return None
    file = deck.get("cards")
    if not isinstance(file, Scalar):
        message = "'source' needs 'cards' to name one file, to download the sheet to"
        problems.append(error("value", deck["source"].where, message, "write, for example, 'cards: cards.csv'"))
        return None
    for at, problem in enumerate(problems):
        if (problem.code, problem.where) == ("missing-file", file.where):
            problems[at] = amended(problem, hint="download it from the deck's source with 'pnpkit pull'")
    return SharedSheet(deck["source"], file, deck.get("sheet"), deck.get("encoding"))
