"""What game.yaml and a locale's YAML may hold."""

import re

from pnpkit import limits, units
from pnpkit.drawing import colours
from pnpkit.model.schema import Choice, Flag, Included, Key, ListOf, MapOf, Ranged, Record, Spec, Text, Unchecked, Whole

FORMAT = 1

_SPAN = re.compile(r"(\d{1,6})\s*(?:(\+)|(?:-|–|to)\s*(\d{1,6}))?")
LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}")


def span(text: str) -> tuple[int, int | None]:
    """Read `3`, `3-4`, or `8+`, which has no upper end."""
    match = _SPAN.fullmatch(text.strip())
    if not match or (match[3] and int(match[3]) < int(match[1])):
        raise ValueError(f"'{text}' is not a range: write it like 3, 3-4 or 8+")
    return int(match[1]), None if match[2] else int(match[3] or match[1])


def language_code(text: str) -> str:
    """A BCP 47 code in its usual spelling: `pt_br` gives `pt-BR`."""
    if not LANGUAGE_CODE.fullmatch(text):
        raise ValueError(f"'{text}' is not a language code: write one such as de, pt-BR or zh-Hant")
    first, *rest = re.split("[-_]", text)
    return "-".join([first.lower(), *(part.title() if len(part) == 4 else part.upper() for part in rest)])


_NAMES = ListOf(Text())
_CARDS = Unchecked(("string", "array", "object"))
_SIZE = Text(units.card_size, tuple(units.CARD_SIZES))
_KIND = Choice(("good", "bad"))

_FORM = Record(
    {
        "size": Key(_SIZE, "A named size, with `landscape` if wanted, or width x height. Default: poker."),
        "shape": Key(Choice(("rectangle", "square", "round", "hex")), "The shape to cut out. Default: rectangle."),
        "template": Key(Text(), "The front's template. `{{ field }}` chooses one for each card. Default: basic."),
    }
)

DECK = Record(
    {
        "cards": Key(_CARDS, "A file of cards, or the list itself.", required=True),
        "name": Key(Text(), "The deck's printed name. Default: made from its id."),
        **_FORM.keys,
        "back": Key(Text(), "The back's template, such as `plain`, or an image. `{{ field }}` works here too."),
        "expect": Key(Whole(), "The total that you intend. `check` compares the counts with it."),
        "colour": Key(Text(), "The deck's colour, for templates: a code, a CSS name or a name in the palette."),
        "icon": Key(Text(), "The deck's emblem, for templates: the name of an SVG in art/."),
        "fields": Key(_NAMES, "The fields that `basic` prints, in order. Default: all."),
        "untranslated": Key(_NAMES, "Fields that are codes, which translators should not see."),
        "tabletop": Key(_FORM, "Another `size`, `shape` or `template` for Tabletop Simulator."),
        "sheet": Key(Text(), "The workbook's sheet. Default: the first sheet of cards."),
        "encoding": Key(Text(), "A text file's encoding, such as cp1251. Default: detected."),
    },
    short="cards",
)

SYMBOL = Record(
    {
        "name": Key(Text(), "The symbol's printed name."),
        "text": Key(Text(), "What it does. `{name}` prints the number of that name in `values`."),
        "kind": Key(_KIND, "Whether it helps or hinders."),
        "move": Key(
            Choice(("next", "previous", "above", "below")),
            "For an arrow: the next or previous tile of its colour, or the tile above or below.",
        ),
    }
)

BOARD = Record(
    {
        "deck": Key(Text(), "The deck whose card ids are the tiles' colours.", required=True),
        "blank": Key(Text(), "The id of a card in that deck that has no tiles."),
        "finish": Key(Text(), "The colour that the finish must have."),
        "mostly": Key(MapOf(_KIND), "Colours whose tiles should be mostly good or mostly bad."),
        "symbols": Key(MapOf(SYMBOL), "The symbols that tiles may carry, by id."),
        "rows": Key(ListOf(_NAMES), "Rows of `colour` or `colour symbol` in walking order, bottom first.", True),
        "template": Key(Text(), "The template that draws the board.", required=True),
        "size": Key(_SIZE, "The board's width x height.", required=True),
    }
)

BAND = Record(
    {
        "players": Key(Text(span), "The player counts, such as 3-4 or 8+.", required=True),
        "points": Key(MapOf(ListOf(Whole())), "For each range of rounds, the points of each medal.", required=True),
        "add": Key(ListOf(Whole()), "What each medal gains at each step after the last listed round."),
        "every": Key(Whole(1), "The rounds in such a step. Default: 1."),
    }
)

SCORING = Record(
    {
        "rounds": Key(Whole(1, limits.ROUNDS), "The rounds in a game.", required=True),
        "medals": Key(MapOf(Text()), "Each medal's id and printed name, best first.", required=True),
        "bands": Key(ListOf(BAND), "The points for each range of player counts.", required=True),
    }
)

GLUE_CLASS = Record(
    {
        "name": Key(Text(), "The class's printed name."),
        "examples": Key(_NAMES, "A few words to print."),
        "words": Key(_NAMES, "Every word of the class. An affix has a hyphen where it joins.", required=True),
    }
)

BOAST = Record(
    {
        "parts": Key(_NAMES, "In order: `deck/id` for a word card, and anything else for glue.", required=True),
        "medal": Key(Text(), "The id of the medal that it wins, if any."),
        "why": Key(Text(), "The judge's reason."),
    }
)

EXAMPLE = Record(
    {
        "judge": Key(Text(), "The id of the card with the lead.", required=True),
        "round": Key(Whole(1, limits.ROUNDS), "The round. Default: 1."),
        "hint": Key(Text(), "What the judge tells the players."),
        "boasts": Key(ListOf(BOAST), "One for each player but the judge.", required=True),
    }
)

_CLASSES = Key(Included(MapOf(GLUE_CLASS)), "The classes of glue, by id, or a file of them.")
_EXAMPLES = Key(Included(ListOf(EXAMPLE)), "Example rounds, or a file. The first whose cards are in the kit prints.")

GLUE = Record(
    {
        "deck": Key(Text(), "The deck of glue cards, each with a `word` and a `class`.", required=True),
        "classes": Key(_CLASSES.spec, _CLASSES.doc, required=True),
        "words": Key(_NAMES, "The decks of word cards, each with a `word`."),
        "leads": Key(Text(), "The deck whose cards have a `lead` with one blank, written `...`."),
        "examples": _EXAMPLES,
    }
)

UNIQUE = Record(
    {
        "field": Key(Text(), "The field that no two cards may share.", required=True),
        "decks": Key(_NAMES, "The decks to compare, together.", required=True),
    }
)
ENOUGH = Record(
    {
        "decks": Key(_NAMES, "The decks or pieces to count, together.", required=True),
        "at_least": Key(Text(), "A number or an expression, such as `players.max * values.hand`.", required=True),
        "for": Key(Text(), "What the cards are needed for, to print in the message."),
    }
)
CHANCES = Record(
    {
        "deck": Key(Text(), "The deck whose cards may state a `chance`.", required=True),
        "ranked": Key(Flag(), "Whether each card is better than the one before, and so should be rarer."),
    },
    short="deck",
)
COLOURS = Record(
    {
        "deck": Key(Text(), "The deck in which colour carries meaning.", required=True),
        "field": Key(Text(), "The field that holds the colour. Default: colour."),
        "cue": Key(Text(), "A field, such as a pattern, of which each colour must have its own."),
    },
    short="deck",
)
CHECKS = Record(
    {
        "unique": Key(ListOf(UNIQUE), "Fields that must not repeat."),
        "enough": Key(ListOf(ENOUGH), "The least that decks must hold."),
        "chances": Key(ListOf(CHANCES), "Decks whose stated chances must match their counts."),
        "colours": Key(ListOf(COLOURS), "Decks whose colours every player must tell apart."),
        "numbers": Key(_NAMES, "Names in `values` that must be whole numbers of 0 or more, or lists of them."),
    }
)

PLAYERS = Ranged(
    {"min": Key(Whole(1, 1000), "The fewest players.", True), "max": Key(Whole(1, 1000), "The most players.", True)}
)
FONTS = Record(
    {
        "body": Key(Text(), "The family for text. Default: Fira Sans."),
        "heading": Key(Text(), "The family for headings. Default: the body's."),
    },
    short="body",
)

GAME = Record(
    {
        "format": Key(Whole(1), f"The version of this file's format: {FORMAT}."),
        "title": Key(Text(), "The game's name. Default: its folder's."),
        "version": Key(Text(), "The game's version. A new version alone makes no card need a reprint."),
        "language": Key(Text(language_code), "The language that the game is written in. Default: en."),
        "tagline": Key(Text(), "One line for the cover."),
        "credit": Key(Text(), "Who made the game, for the cover."),
        "cover": Key(Text(), "An image for the cover and the rulebook."),
        "players": Key(PLAYERS, "How many can play, as `2-4` or with `min` and `max`."),
        "palette": Key(MapOf(Text(colours.parse)), "Named colours. Built-in pages use `ink`, `accent` and `paper`."),
        "fonts": Key(FONTS, "The families that templates call `body` and `heading`."),
        "values": Key(Included(MapOf(Spec())), "Your own numbers and texts, for templates and rules."),
        "decks": Key(MapOf(DECK), "The decks, by id. They print in cards.pdf."),
        "pieces": Key(MapOf(DECK), "Tokens, counters and slips, by id. They print in pieces.pdf."),
        "board": Key(Included(BOARD), "A track of coloured tiles, or a file that holds it."),
        "scoring": Key(Included(SCORING), "Medals and their points, or a file that holds them."),
        "glue": Key(GLUE, "Turns on the checks for a game of word cards and glue words."),
        "checks": Key(CHECKS, "More checks to turn on."),
        "rules": Key(Text(), "A Markdown file, which becomes rules.pdf."),
        "score_sheets": Key(Text(), "A template, whose pages become score-sheets.pdf."),
    }
)

DECK_CHANGES = Record(
    {
        "drop": Key(_NAMES, "Ids of cards that this language leaves out."),
        "replace": Key(_CARDS, "Cards that take the place of those with the same id. Fields left out stay."),
        "add": Key(_CARDS, "Cards that only this language has."),
        "expect": Key(Whole(), "The deck's total in this language. Default: the game's, moved by these changes."),
    }
)

LOCALE = Record(
    {
        "format": GAME.keys["format"],
        "fonts": Key(MapOf(Text()), "For `body`, `heading` or a family's name, the family to use in its place."),
        "decks": Key(MapOf(DECK_CHANGES), "Changes to decks and pieces, by id."),
        "glue": Key(Record({"classes": _CLASSES, "examples": _EXAMPLES}), "The language's own glue."),
    }
)
