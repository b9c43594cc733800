"""Work out which of a deck's fields are the title, the body and the short stats, for the `basic` template."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any
from zlib import crc32

from pnpkit.drawing import colours
from pnpkit.language.translator import Message, Translator
from pnpkit.layout.art.finding import ArtFile
from pnpkit.layout.art.library import Art
from pnpkit.model.game import NAME_FIELDS, Card, Deck, Game
from pnpkit.problems import Problem, warning
from pnpkit.sources.files import is_image
from pnpkit.sources.tables.headers import is_number
from pnpkit.sources.values import Scalar, readable, untranslated
from pnpkit.templating.expressions.values import BLANK, field_value, worded

_SUBTITLES = ("type", "subtitle", "kind", "category", "class", "card type", "suit", "faction")
_BODIES = ("text", "body", "description", "effect", "rules", "rule", "ability", "definition", "card text", "rules text")
_FLAVOURS = ("flavour", "flavor", "flavour text", "flavor text", "flavour_text", "flavor_text", "quote", "lore")
_IMAGES = ("image", "art", "picture", "illustration", "img", "artwork", "icon")
_LONGEST_STAT = 7
_LONGEST_TITLE = 48
_SHORTEST_BODY = 24
_LONGEST_CENTRED = 70
_ACCENTS = (
    "#2f5580",
    "#8c2f39",
    "#2f6b45",
    "#6a4088",
    "#96540f",
    "#1f6b72",
    "#8a3468",
    "#4d5563",
    "#5f6419",
    "#3f47a0",
    "#a33f1f",
)


class Parts:
    """The roles go by whole columns, so that a deck's cards look alike."""

    def __init__(self, deck: Deck, game: Game, translator: Translator, art: Art, problems: list[Problem]) -> None:
        self._deck, self._art, self._problems = deck, art, problems
        self._accent = game.colour(deck.colour or "accent")
        keys = list(
            deck.labels if deck.shown is None else (key for key in deck.shown if key in (*deck.labels, "id", "tags"))
        )
        columns = {
            key: texts for key in keys or ["id"] if (texts := [t for card in deck.cards if (t := _source(card, key))])
        }
        longest = {key: max(map(len, texts)) for key, texts in columns.items()}

        def take(test: Callable[[str], bool], most: int | None = None) -> list[str]:
            found = [key for key in columns if test(key)][:most]
            for key in found:
                del columns[key]
            return found

        self._images = take(lambda key: self._holds_images(key, columns[key]), 1)
        named = next((key for key in NAME_FIELDS if key in columns), None)
        self._title = take(
            lambda key: (
                key == named
                if named
                else key not in (*_BODIES, *_FLAVOURS, *_SUBTITLES)
                and longest[key] <= _LONGEST_TITLE
                and any(map(str.isalpha, "".join(columns[key])))
            ),
            1,
        ) or take(lambda key: len(columns) == 1, 1)
        self._subtitle = take(lambda key: key in _SUBTITLES and longest[key] <= _LONGEST_TITLE, 1)
        self._flavour = take(lambda key: key in _FLAVOURS)
        self._body = take(lambda key: key in _BODIES, 1) or take(
            lambda key: longest[key] == max(map(longest.__getitem__, columns)) >= _SHORTEST_BODY, 1
        )
        self._stats = take(lambda key: longest[key] <= _LONGEST_STAT * (1 + _is_numbers(columns[key])))
        self._notes = list(columns)
        self._has_more = bool(self._images or self._body or self._flavour or self._notes)
        self._labels = {key: self._label(key, translator) for key in (*self._stats, *self._notes)}

    def of(self, card: Mapping[str, Any]) -> dict[str, Any]:
        def one(keys: list[str]) -> Any:
            return worded(card[keys[0]]) if keys else BLANK

        def labelled(keys: list[str]) -> list[dict[str, Any]]:
            return [{"label": self._labels[key], "value": card[key]} for key in keys if card[key]]

        subtitle, image, body = one(self._subtitle), one(self._images), one(self._body)
        flavour, notes = [card[key] for key in self._flavour if card[key]], labelled(self._notes)
        if image and not (self._art.look_for_image(image) if is_image(image) else self._icon(image)):
            message = f"there is no image '{image}', so its name prints in its place"
            self._problems.append(warning("missing-file", image.where, message, "put it beside the cards, or in art/"))
            flavour, image = [*flavour, image], BLANK
        title, has_text = one(self._title), bool(body or flavour or notes)
        is_photo = image.lower().endswith((".jpg", ".jpeg", ".webp"))
        by_type = subtitle and self._deck.colour is None
        colour = self._accent
        if by_type:
            colour = colours.parse(_ACCENTS[crc32(readable(subtitle).lower().encode()) % len(_ACCENTS)])
        length = sum(len(readable(text)) for text in (body, *flavour, *(note["value"] for note in notes)))
        return {
            "title": title,
            "heading": title if self._has_more else BLANK,
            "headline": BLANK if self._has_more else title,
            "has_head": bool(subtitle or (title and self._has_more)),
            "subtitle": subtitle,
            "image": image,
            "image_height": "38%" if has_text else "58%",
            "image_fit": "cover" if is_photo else "contain",
            "image_padding": 0 if is_photo else "2 2 0",
            "body": body,
            "flavour": flavour,
            "notes": notes,
            "stats": labelled(self._stats),
            "align": "center" if length <= _LONGEST_CENTRED and not notes and "\n" not in readable(body) else "start",
            **_shades(colour),
        }

    def _holds_images(self, key: str, texts: list[str]) -> bool:
        if any("://" in text or text.startswith(("/", "\\")) for text in texts):
            return False
        if key in _IMAGES:
            return any(map(is_image, texts)) or all(map(self._icon, texts))
        return all(map(is_image, texts)) and any(map(self._art.look_for_image, texts[:20]))

    def _icon(self, name: str) -> ArtFile | None:
        return self._art.look_for_icon(name, emoji=False) if name.replace("-", "_").isidentifier() else None

    def _label(self, key: str, translator: Translator) -> Any:
        header = self._deck.labels.get(key, Scalar(key, self._deck.where))
        note = f"The label of the field '{key}' on the cards of the deck '{self._deck.id}'."
        return field_value(translator.translate(Message(f"label/{self._deck.id}/{key}", header, note)))


def _is_numbers(texts: list[str]) -> bool:
    """Mostly, so that one `2 or more` among the costs does not move them all."""
    return sum(map(is_number, texts)) * 2 > len(texts)


def _source(card: Card, key: str) -> str:
    if key in ("id", "tags"):
        return card.id if key == "id" else ", ".join(card.tags)
    value = card.fields.get(key, "")
    return untranslated(value) if isinstance(value, str) else readable(value)


@lru_cache(maxsize=64)
def _shades(colour: colours.Colour) -> dict[str, str]:
    on_colour = max((colours.parse("#1f2430"), colours.WHITE), key=lambda ink: colours.contrast(ink, colour))
    return {"colour": str(colour), "on_colour": str(on_colour), "tint": str(colour.mixed(colours.WHITE, 0.87))}
