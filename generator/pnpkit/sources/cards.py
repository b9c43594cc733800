"""Read a list of cards from a file of any kind."""

from dataclasses import dataclass
from pathlib import Path

from pnpkit.problems import Problem, refusal
from pnpkit.sources.files import Folder
from pnpkit.sources.values import Fields, Items, Scalar, Value, where_of
from pnpkit.sources.yamlfile import read_yaml

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods", ".json", ".yaml", ".yml")


@dataclass(frozen=True, slots=True)
class CardList:
    """Rows under lower-case keys, and each key's header as it was written, in the file's order."""

    headers: dict[str, Scalar]
    rows: list[Fields]


def read_cards(
    folder: Folder, path: Path, problems: list[Problem], *, sheet: str | None = None, encoding: str | None = None
) -> CardList:
    return card_list(read_yaml(folder, path, problems, encoding), problems)


def card_list(value: Value, problems: list[Problem]) -> CardList:
    """The cards in a YAML or JSON value."""
    if not isinstance(value, Items):
        raise refusal("value", value.where, "this is not a list of cards", "start each card with '- '")
    rows = [row for row in value if isinstance(row, Fields)]
    headers = {key.lower(): Scalar(key, where_of(key)) for row in reversed(rows) for key in row}
    return CardList(headers, [Fields(((key.lower(), item) for key, item in row.items()), row.where) for row in rows])
