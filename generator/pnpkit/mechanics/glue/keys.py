"""What `glue` may hold, in game.yaml and in a locale's YAML."""

from pnpkit import limits
from pnpkit.model.definitions import NAMES
from pnpkit.model.schema import Included, KeySpec, ListOf, MapOf, RecordSpec, TextSpec, Whole

GLUE_CLASS = RecordSpec(
    {
        "name": KeySpec(TextSpec(), "The class's printed name."),
        "examples": KeySpec(NAMES, "A few words to print."),
        "words": KeySpec(NAMES, "Every word of the class. An affix has a hyphen where it joins.", required=True),
    }
)

BOAST = RecordSpec(
    {
        "parts": KeySpec(NAMES, "In order: `deck/id` for a word card, and anything else for glue.", required=True),
        "medal": KeySpec(TextSpec(), "The id of the medal that it wins, if any."),
        "why": KeySpec(TextSpec(), "The judge's reason."),
    }
)

EXAMPLE = RecordSpec(
    {
        "judge": KeySpec(TextSpec(), "The id of the card with the lead.", required=True),
        "round": KeySpec(Whole(1, limits.ROUNDS), "The round. Default: 1."),
        "hint": KeySpec(TextSpec(), "What the judge tells the players."),
        "boasts": KeySpec(ListOf(BOAST), "One for each player but the judge.", required=True),
    }
)

_CLASSES = KeySpec(Included(MapOf(GLUE_CLASS)), "The classes of glue, by id, or a file of them.")
_EXAMPLES = KeySpec(
    Included(ListOf(EXAMPLE)), "Example rounds, or a file. The first whose cards are in the kit prints."
)

GLUE = RecordSpec(
    {
        "deck": KeySpec(TextSpec(), "The deck of glue cards, each with a `word` and a `class`.", required=True),
        "classes": KeySpec(_CLASSES.spec, _CLASSES.doc, required=True),
        "words": KeySpec(NAMES, "The decks of word cards, each with a `word`."),
        "leads": KeySpec(TextSpec(), "The deck whose cards have a `lead` with one blank, written `...`."),
        "examples": _EXAMPLES,
    }
)

LOCALE_GLUE = RecordSpec({"classes": _CLASSES, "examples": _EXAMPLES})
