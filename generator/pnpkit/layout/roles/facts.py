"""The value `roles`, which templates use."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from pnpkit.guess import room, series, words
from pnpkit.guess.columns import colour_in, header_words
from pnpkit.guess.decks import Surroundings
from pnpkit.language.translator import Translator
from pnpkit.layout.art.library import Art
from pnpkit.layout.later import Later
from pnpkit.layout.roles import quiz, sizing
from pnpkit.layout.roles.colouring import kind_colours, pattern_for, shades
from pnpkit.layout.roles.counters import counter_lines
from pnpkit.layout.roles.emblems import Emblems
from pnpkit.layout.roles.labels import heading_of, label_of, whole_roles
from pnpkit.layout.roles.pictures import Image, Pictures
from pnpkit.layout.roles.replacing import Replacer
from pnpkit.model.game import Card, Deck, Game
from pnpkit.problems import Problem, excerpt, warning
from pnpkit.sources.files import Folder
from pnpkit.sources.pictures.index import ArtIndex
from pnpkit.sources.values import Scalar, readable, where_of
from pnpkit.templating.expressions.values import field_value, printed

_SUITS = MappingProxyType(
    {
        name: sign
        for sign, names in (
            ("♠", "spades spade s pik pique picas"),
            ("♥", "hearts heart h herz coeur cœur corazones"),
            ("♦", "diamonds diamond d karo carreau diamantes"),
            ("♣", "clubs club c kreuz trèfle tréboles"),
        )
        for name in (sign, *names.split())
    }
)
_LONGEST_CENTRED = 110
_LONGEST_SIGN = 4
_NO_NAME = re.compile(r"(?i)cards?|deck|(?:sheet|tabelle|feuille|hoja) ?\d*")

_Series = list[tuple[str, list[list[str]]]]


class RoleFacts:
    """What is the same for a whole deck is worked out once."""

    def __init__(
        self, deck: Deck, game: Game, folder: Folder, translator: Translator, art: Art, problems: list[Problem]
    ) -> None:
        index = ArtIndex(folder)
        self._deck, self._art, self._number = deck, art, translator.locale.number
        self._index, self._emblems, self._problems = index, Emblems(), problems
        self._pictures = Pictures(folder, index, problems)
        self._roles = roles = whole_roles(deck, Surroundings(folder, index), problems)
        self._space = room.unzoomed(deck.size)
        self._replacer = Replacer(deck.replacements) if deck.replacements else None
        for meant in deck.replacements.values():
            if meant.startswith(":") and (path := index.find(meant.strip(":"))):
                art.call_icon(meant.strip(":"), path)
        stats = [*roles["stats"], *(key for keys in roles.groups.values() for key in keys)]
        self._labels = {
            key: label_of(deck, key, translator)
            for key in (*stats, *roles["notes"], *roles["back"], *roles["footer"])
            if key != "id"
        }
        self._flags = {key for key in stats if self._kinds(key, str.lower) <= words.YES | words.NO} if stats else set()
        self._flags -= {key for key in self._flags if not self._labels.get(key)}
        self._is_source = translator.is_source
        self._plain_stats = self._series(roles["stats"])
        self._groups = [
            (heading_of(deck, heading, translator), self._series(keys)) for heading, keys in roles.groups.items()
        ]
        self._plain = game.colour(deck.colour or "accent"), pattern_for(deck.id) if len(game.decks) > 1 else "lattice"
        self._colours = kind_colours(self._kinds(roles.key("colour"), str), game.palette)
        # A few backs that many cards share must not give away which kind of card each is.
        backs = self._kinds(roles.key("answer"), str)
        are_shared = not roles["choices"] and 0 < len(backs) * 6 <= len(deck.cards) and len(backs) <= 8
        self._back_colours = kind_colours(backs, game.palette) if are_shared else {}
        self._has_suits = self._kinds(roles.key("suit"), str.lower) - {"joker"} <= _SUITS.keys()
        self._deck_name = (
            self._text(field_value(deck.name)) if len(game.decks) > 1 and not _NO_NAME.fullmatch(deck.name) else ""
        )
        self._are_wrong = any(not words.WRONG.isdisjoint(header_words(deck.labels[key])) for key in roles["choices"])
        self._shuffles = bool(roles["choices"]) and self._is_always_in_one_place()
        headlines = sorted(
            (self._source(card, next(iter((*roles["title"], *roles["text"], "")))) for card in deck.cards[:200]),
            key=len,
        )
        self._headline_points = sizing.headline_points(headlines[len(headlines) // 2] if headlines else "")

    def of(self, card: Card, fields: Mapping[str, Any], side: str) -> dict[str, Any]:
        roles = self._roles
        fields = {**fields, "id": card.written_id or card.id} if "id" in roles["footer"] else fields

        def texts(role: str) -> list[str]:
            filled = (self._text(fields[key], fields) for key in roles[role])
            return [text for text in filled if text and text.lower() not in words.NOTHING]

        colour, pattern = self._colours.get(readable(fields.get(roles.key("colour"))), self._plain)
        if side == "back" and self._back_colours:
            colour, pattern = self._back_colours.get(readable(fields[roles.key("answer")]), self._plain)
        title, paragraphs = self._text(fields.get(roles.key("title")), fields), texts("text")
        notes = self._labelled(roles["notes"], fields)
        suit = next(iter(texts("suit")), "")
        sign = _SUITS.get(readable(fields.get(roles.key("suit"))).lower(), "") if self._has_suits else ""
        kinds = list(
            map(_spaced, [*([suit] if suit and not sign else []), *texts("subtitle"), *self._colour_name(fields)])
        )
        picture = self._pictures.named(
            self._cell(fields, "picture" if side == "front" else "back_picture"),
            is_optional=roles["picture"] == roles["title"],
        )
        facts: dict[str, Any] = {
            "title": title,
            "subtitle": _joined(kinds) or self._deck_name,
            "kinds": kinds,
            "cost": self._text(fields.get(roles.key("cost")), fields),
            "cost_width": sizing.corner_width(self._text(fields.get(roles.key("cost")), fields)),
            "suit": sign,
            "suit_colour": "#b3302b" if sign in ("♥", "♦") else "#1f2430",
            "text": paragraphs,
            "notes": notes,
            "flavour": texts("flavour"),
            "lines": [
                self._text(line, fields) for key in roles["lines"] for line in _listed(fields[key], len(roles["lines"]))
            ],
            "stats": self._stats(self._plain_stats, fields),
            "groups": [
                {"label": heading, "stats": stats}
                for heading, grouped in self._groups
                if (stats := self._stats(grouped, fields))
            ],
            "footer": _joined(
                [
                    *filter(None, [self._deck_name if kinds else ""]),
                    *map(self._small_print, self._labelled(roles["footer"], fields)),
                ]
            ),
            "picture": picture.name if picture else "",
            "pattern": pattern,
            **self._icon(self._cell(fields, "icon")),
            **self._quiz(fields),
            **shades(colour),
        }
        facts |= self._sizes(facts, picture)
        facts["emblem"] = self._emblem(facts, fields)
        kind = _spaced(self._text(fields.get(roles.key("colour"))))
        facts["face"] = Later(lambda: self._face(picture, self._cell(fields, "picture")))
        facts["counter"] = Later(lambda: counter_lines(facts, kind if kind in kinds else ""))
        return facts

    def _face(self, picture: Image | None, cell: str) -> Mapping[str, object]:
        if picture is None:
            return {
                "image": "",
                "width": 1,
                "height": 1,
                "bleed": 0,
                "turn": 0,
                "fit": "cover",
                "ground": "",
                "missing": cell,
            }
        return self._pictures.whole_face(picture, self._deck.size, self._deck.image_bleed)

    def _sizes(self, facts: Mapping[str, Any], picture: Image | None) -> dict[str, Any]:
        width, height = self._space.width - room.SIDES, self._space.height - room.ENDS
        paragraphs = [
            *facts["text"],
            *(f"{note['label']}: {note['value']}" for note in facts["notes"]),
            *facts["flavour"],
        ]
        stats, groups = facts["stats"], facts["groups"]
        is_table = not paragraphs and not groups and 3 <= len(stats) <= 9 and all(stat["label"] for stat in stats)
        rows = room.stat_rows(((stat["label"], stat["value"]) for stat in stats), width)
        below = len(stats) * 6.2 if is_table else rows * room.STAT_ROW
        for group in groups:
            below += 5.5 + room.STAT_ROW * room.stat_rows(((s["label"], s["value"]) for s in group["stats"]), width)
        spare = (
            height
            - room.HEAD
            - below
            - (3 if facts["footer"] else 0)
            - (3 if facts["subtitle"] and facts["title"] else 0)
        )
        most = min(0.66 * height, (width + 4.8) / picture.measure.aspect) if picture else 0.42 * height
        if not paragraphs:
            most = min(spare, (width + 4.8) / picture.measure.aspect * 1.25) if picture else spare
        art, points = sizing.shares(
            spare, paragraphs, width, most_art=max(most, min(spare, 24)), has_picture=bool(picture)
        )
        fit = picture.fit((width + 4.8) / max(art, 1)) if picture else "contain"
        is_inset = picture and fit == "contain" and picture.measure.is_opaque
        headline = facts["title"] or next(iter(facts["text"]), "")
        is_short = sum(map(room.breadth, paragraphs)) <= _LONGEST_CENTRED and not facts["notes"]
        return {
            "art_height": art,
            "art_fit": fit,
            "art_ground": self._pictures.ground(picture) if picture and is_inset else "",
            "text_size": points,
            "stats_as_table": is_table,
            "has_box": bool(paragraphs or stats or groups or facts["lines"] or not art),
            "align": "center" if is_short and not any("\n" in text for text in paragraphs) else "start",
            "headline": headline,
            "more_text": facts["text"] if facts["title"] else facts["text"][1:],
            "headline_size": min(self._headline_points, sizing.headline_points(headline)),
        }

    def _source(self, card: Card, key: str) -> str:
        return readable(field_value(card.fields.get(key, "")))

    def _kinds(self, key: str, folded: Any) -> set[str]:
        return {folded(self._source(card, key)) for card in self._deck.cards} - {""} if key else set()

    def _cell(self, fields: Mapping[str, Any], role: str) -> str:
        """As it is written in the game's own language."""
        value = fields.get(self._roles.key(role), "")
        return Scalar(readable(value), where_of(value))

    def _text(self, value: Any, fields: Mapping[str, Any] | None = None) -> str:
        text = printed(value, self._number)
        return self._replacer.applied(text, fields) if fields and self._replacer and text else text

    def _labelled(self, keys: Iterable[str], fields: Mapping[str, Any]) -> list[dict[str, Any]]:
        texts = ((key, self._text(fields[key], fields)) for key in keys)
        return [
            {"label": self._labels.get(key, ""), "value": text}
            for key, text in texts
            if text and text.lower() not in words.NOTHING
        ]

    def _stats(self, stats: _Series, fields: Mapping[str, Any]) -> list[dict[str, Any]]:
        """A mapping gives a stat for each of its keys. A yes prints as its label alone, and a no not at all."""
        pairs: list[tuple[str, str]] = []
        for name, keys in stats:
            key = keys[0][0]
            value = fields[key]
            if name:
                cells = [[_spaced(self._text(fields[one], fields)) for one in entry] for entry in keys]
                label = name if self._is_source else self._labels[key]
                pairs.append((label, Scalar(series.joined(cells).removeprefix(f"{name.lower()} "), where_of(value))))
            elif isinstance(value, Mapping):
                pairs += [(_spaced(self._text(name)), self._text(item, fields)) for name, item in value.items()]
            elif key not in self._flags:
                pairs.append((self._labels.get(key, ""), _spaced(self._text(value, fields))))
            elif value.lower() in words.YES:
                pairs.append(("", self._labels[key]))
        shown = [pairs[place] for place in room.worth_printing(dict(enumerate(text for _, text in pairs)))]
        return [
            {"label": label, "value": text, "size": 13 if room.breadth(text) < 5 else 9, "is_zero": str(text) == "0"}
            for label, text in shown
        ]

    def _series(self, keys: Sequence[str]) -> _Series:
        wordy = (
            key for key in keys if key not in self._flags and any(text[0].isalpha() for text in self._kinds(key, str))
        )
        return series.in_series({key: self._deck.labels.get(key, key) for key in keys}, wordy)

    def _small_print(self, note: Mapping[str, str]) -> str:
        is_bare_number = note["value"].isdigit() and " ".join(header_words(note["label"])) not in ("", *words.SERIAL)
        return Scalar(f"{note['label']} {note['value']}", where_of(note["value"])) if is_bare_number else note["value"]

    def _colour_name(self, fields: Mapping[str, Any]) -> list[str]:
        """A colour that is given by name prints too, for players who can't tell it from another."""
        key = self._roles.key("colour")
        if not key or any(key in keys for role, keys in self._roles.columns.items() if role != "colour"):
            return []
        source = readable(fields[key])
        is_code = colour_in(source) and not source.replace(" ", "").isalpha()
        return [self._text(fields[key])] if source and not is_code else []

    def _icon(self, cell: str) -> dict[str, str]:
        """A few letters that name no icon are a `sign`, to print as text."""
        name = cell.strip(":")
        if name and (path := self._index.find(name)) and not self._art.packs.named(path.stem):
            return {"icon": Scalar(self._index.name_of(path), where_of(cell)), "sign": ""}
        name = path.stem if name and path else name
        is_name = name.replace("-", "_").replace(" ", "_").isidentifier() or not name.isascii()
        for spelling in (name, name.lower()) if is_name and len(name) < 80 else ():
            if self._art.look_for_icon(spelling):
                return {"icon": Scalar(spelling, where_of(cell)), "sign": ""}
        if len(cell) > _LONGEST_SIGN:
            message, hint = (
                f"there is no icon '{excerpt(cell)}'",
                "put its image in icons/, or search with 'pnpkit icons WORD'",
            )
            self._problems.append(
                warning("missing-file", where_of(cell), f"{message}, so the card prints without it", hint)
            )
        return {"icon": "", "sign": cell if len(cell) <= _LONGEST_SIGN else ""}

    def _emblem(self, facts: Mapping[str, Any], fields: Mapping[str, Any]) -> str:
        if (
            not self._roles["emblem"]
            or not facts["art_height"]
            or any(facts[key] for key in ("picture", "icon", "sign", "suit"))
        ):
            return ""
        kinds = [readable(fields[key]) for key in (*self._roles["colour"], *self._roles["subtitle"])]
        return self._emblems.of(self._cell(fields, "emblem"), [*filter(None, kinds), self._deck.id])

    def _choices(self, fields: Mapping[str, Any]) -> list[quiz.Choice]:
        roles = self._roles
        offered = [choice for key in roles["choices"] for choice in quiz.choices_in(key, fields.get(key))]
        return quiz.settled(offered, fields.get(roles.key("answer")), roles.first_choice, are_wrong=self._are_wrong)

    def _is_always_in_one_place(self) -> bool:
        """Many lists of questions put the right choice first, and leave the shuffling to a program."""
        cards = [{key: field_value(value) for key, value in card.fields.items()} for card in self._deck.cards[:40]]
        places = Counter(tuple(choice.is_right for choice in self._choices(fields))[:1] for fields in cards)
        return len(cards) > 3 and places[(True,)] == len(cards)

    def _quiz(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        choices = self._choices(fields) if self._roles["choices"] else []
        choices = quiz.shuffled(choices) if self._shuffles else choices
        listed = quiz.lettered([choice._replace(text=self._text(choice.text, fields)) for choice in choices])
        written = self._text(fields.get(self._roles.key("answer")), fields)
        answers = [choice for choice in listed if choice["is_right"]] or (
            [{"letter": "", "text": written}] if written else []
        )
        return {
            "choices": listed,
            "answers": answers,
            "answer_size": min(22, sizing.headline_points(" ".join(answer["text"] for answer in answers))),
            "back": self._labelled(self._roles["back"], fields),
            "labels_back": len(self._roles["back"]) > 1,
        }


def _listed(value: Any, columns: int) -> list[Any]:
    """A list's items, or the parts of a lone cell that has commas or the like."""
    if isinstance(value, list):
        return value
    text = printed(value, str)
    mark = next((mark for mark in "\n|;,、" if mark in text and columns == 1), "\0")
    return [Scalar(part.strip(), where_of(text)) for part in text.split(mark) if part.strip()]


def _spaced(text: str) -> str:
    """A program's `fire_spell` reads better as `fire spell`."""
    return Scalar(text.replace("_", " "), where_of(text)) if "_" in text and text.isidentifier() else text


def _joined(texts: list[str]) -> str:
    return Scalar(" · ".join(dict.fromkeys(texts)), where_of(texts[0])) if texts else ""
