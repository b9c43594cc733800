"""A question's choices, in an order that gives nothing away, and its answer."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any, NamedTuple
from zlib import crc32

from pnpkit.guess import words
from pnpkit.guess.columns import header_words
from pnpkit.sources.values import readable

_RIGHT_KEYS = ("correct", "right", "is correct", "iscorrect", "is right", "true", "valid")


class Choice(NamedTuple):
    text: Any
    is_right: bool = False
    key: str = ""


def choices_in(key: str, value: Any) -> list[Choice]:
    """From one cell: a text, a list, a list of `{text, correct}`, or a mapping of letters to texts."""
    if isinstance(value, Mapping):
        return [Choice(text, key=str(name)) for name, text in value.items() if text]
    if isinstance(value, list):
        return [_marked(item) if isinstance(item, Mapping) else Choice(item) for item in value if item]
    return [Choice(value, key=key)] if value else []


def _marked(item: Mapping[str, Any]) -> Choice:
    named = {" ".join(header_words(key)): value for key, value in item.items()}
    is_right = any(readable(named.get(key)).lower() in ("1", *words.YES) for key in _RIGHT_KEYS)
    texts = [value for key, value in named.items() if key not in (*_RIGHT_KEYS, "id", "key", "letter")]
    said = [named[key] for key in ("text", "answer", "option", "choice", "value", "label") if key in named]
    return Choice(next(iter(said or texts), ""), is_right)


def settled(choices: Sequence[Choice], answer: Any, first: int | None, *, are_wrong: bool) -> list[Choice]:
    """With the right ones marked. If the choices `are_wrong` answers, the right one is shuffled in among them."""
    said = readable(answer).strip().casefold()
    if not choices or not said:
        return list(choices)
    if are_wrong:
        return shuffled([*choices, Choice(answer, True)])
    places = [place for place, choice in enumerate(choices) if readable(choice.text).casefold() == said]
    if first is not None and said.isdecimal() and len(said) < 4:
        places = [int(said) - first]
    if not places:
        places = [
            place for place, choice in enumerate(choices) if choice.key.casefold() in (said, said.replace("_", " "))
        ]
    if not places and len(letter := said.strip("().")) == 1:
        places = [ascii_uppercase.find(letter.upper())]
    return [choice._replace(is_right=place in places) for place, choice in enumerate(choices)]


def shuffled(choices: Sequence[Choice]) -> list[Choice]:
    """By their source texts alone, so that the order is the same in every build and language."""
    salt = "".join(sorted(readable(choice.text) for choice in choices))
    return sorted(choices, key=lambda choice: crc32(f"{readable(choice.text)}{salt}".encode()) % 9973)


def lettered(choices: Sequence[Choice]) -> list[dict[str, Any]]:
    return [
        {
            "letter": ascii_uppercase[place] if place < 26 else str(place + 1),
            "text": choice.text,
            "is_right": choice.is_right,
        }
        for place, choice in enumerate(choices)
    ]
