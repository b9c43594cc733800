"""Name the arguments of calls that make cards, where the program does not."""

import re
from collections.abc import Sequence

from pnpkit.sources.files import is_image
from pnpkit.sources.structured.rows import are_rows
from pnpkit.sources.tables.grid import column_name
from pnpkit.sources.tables.headers import is_header_word
from pnpkit.sources.values import Fields, Items, Scalar, Value, readable

_COMMAND = re.compile(r"\\\w+\{\}")


def named_by_content(value: Value) -> Value:
    """In a list of cards, each key that is only an argument's place is replaced by a name for what it holds."""
    if isinstance(value, Items) and are_rows(value) and not any(is_header_word(readable(cell)) for cell in value[0]):
        rows = (row for row in value if isinstance(row, Items))
        value = Items(
            (Fields(((str(at), cell) for at, cell in enumerate(row)), row.where) for row in rows), value.where
        )
    cards = [card for card in value if isinstance(card, Fields)] if isinstance(value, Items) else []
    places = sorted({key for card in cards for key in card if key.isdecimal() and len(key) < 3}, key=int)
    if not isinstance(value, Items) or not places or len(cards) < len(value):
        return value
    taken = {key.lower() for card in cards for key in card}
    headers: dict[str, Scalar] = {}
    different = {tuple(readable(card.get(place)) for place in card): card for card in cards}.values()
    for place in places:
        texts = (_COMMAND.sub("", readable(card.get(place))) for card in different)
        header = _header_for(list(filter(None, texts)), len(different))
        header = "Text" if header == "Name" and "name" in taken else header
        header = f"{header} {int(place) + 1}" if header.lower() in taken else header
        headers[place] = Scalar(header or f"Column {column_name(int(place))}", value.where)
        taken.add(headers[place].lower())
    renamed = (Fields(((headers.get(key, key), item) for key, item in card.items()), card.where) for card in cards)
    return Items(renamed, value.where)


def _header_for(texts: Sequence[str], cards: int) -> str:
    if sum(len(text) > 1 and any(map(str.isalpha, text)) and not is_image(text) for text in texts) * 2 <= len(texts):
        return ""
    if sum(text.count(" ") > 3 or text.endswith(".") for text in texts) * 2 > len(texts):
        return "Text"
    return "Name" if len(set(texts)) * 2 > cards else "Category"
