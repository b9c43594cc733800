"""A lead has exactly one blank."""

import re
from collections.abc import Iterator

from pnpkit.mechanics.glue.glue import Glue
from pnpkit.model.game import Game
from pnpkit.model.queries import label, printed, whole_decks
from pnpkit.problems import Problem, counted, error, excerpt

_BLANK = re.compile(r"\.\.\.|…")


def check(game: Game, glue: Glue) -> Iterator[Problem]:
    if glue.leads is None:
        return
    for deck in whole_decks(game, [glue.leads]):
        for card in printed(deck):
            lead = card.text("lead")
            if (blanks := len(_BLANK.findall(lead))) != 1:
                blanks_said = counted(blanks, "blank") if blanks else "no blank"
                message = f"the lead '{excerpt(lead)}' has {blanks_said}" if lead else f"'{card.id}' has no lead"
                hint = "a lead has exactly one '...', where the boast goes"
                yield error("lead", card.where_of("lead"), message, hint, card=label(deck, card))
