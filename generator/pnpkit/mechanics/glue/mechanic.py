"""How glue plugs in."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

from msgspec.structs import replace

from pnpkit.mechanics.glue.checks import examples, leads, words
from pnpkit.mechanics.glue.facts import glue_facts
from pnpkit.mechanics.glue.glue import Glue, glue_classes, glue_examples, printable_example
from pnpkit.mechanics.glue.keys import GLUE, LOCALE_GLUE
from pnpkit.mechanics.glue.texts import translated_glue
from pnpkit.model.decks import decks_known
from pnpkit.model.game import Deck, Game
from pnpkit.model.mechanic import Mechanic, Translating
from pnpkit.model.queries import is_pseudo
from pnpkit.model.schema import KeySpec
from pnpkit.problems import Problem, warning


class GlueMechanic(Mechanic[Glue], frozen=True):
    key = KeySpec(GLUE, "Turns on the checks for a game of word cards and glue words.")
    locale_key = KeySpec(LOCALE_GLUE, "The language's own glue.")

    @classmethod
    def read(cls, section: Any, decks: Mapping[str, Deck], language: str, problems: list[Problem]) -> Self | None:
        word_decks = tuple(section.get("words", ()))
        if not decks_known([section["deck"], section.get("leads"), *word_decks], decks, problems):
            return None
        classes, rounds = glue_classes(section["classes"]), glue_examples(section.get("examples", ()))
        return cls(Glue(section["deck"], classes, word_decks, section.get("leads"), rounds, language))

    def check(self, game: Game) -> Iterator[Problem]:
        if not is_pseudo(game):
            for rule in (words, leads, examples):
                yield from rule.check(game, self.data)

    def check_selection(self, game: Game) -> Iterator[Problem]:
        if self.data.examples and printable_example(self.data, game.decks) is None:
            message = "each example round uses a card that is left out, so the rules have no example"
            yield warning("example", self.data.examples[-1].where, message, "add one that uses none of them")

    def facts(self, game: Game, facts: Mapping[str, Any], language: str) -> dict[str, Any]:
        return {"glue": glue_facts(game, self.data, facts["decks"])}

    def localised(self, section: Any, language: str) -> Self:
        glue = self.data
        if "classes" in section:
            glue = replace(glue, classes=glue_classes(section["classes"]), language=language)
        if "examples" in section:
            glue = replace(glue, examples=glue_examples(section["examples"]))
        return type(self)(glue)

    def translated(self, texts: Translating) -> Self:
        return type(self)(translated_glue(self.data, texts))
