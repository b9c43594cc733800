"""A lead has exactly one blank."""

import re
from collections.abc import Iterator

from pnpkit.checks.common import label, printed, whole_decks
from pnpkit.checks.words import is_pseudo
from pnpkit.model.game import Game
from pnpkit.problems import Problem, counted, error, excerpt

_BLANK = re.compile(r"\.\.\.|…")


def check(game: Game) -> Iterator[Problem]:
    if game.glue is None or game.glue.leads is None or is_pseudo(game):
        return
    for deck in whole_decks(game, [game.glue.leads]):
        for card in printed(deck):
            lead = card.text("lead")
            if (blanks := len(_BLANK.findall(lead))) != 1:
                found = counted(blanks, "blank") if blanks else "no blank"
                message = f"the lead '{excerpt(lead)}' has {found}" if lead else f"'{card.id}' has no lead"
                hint = "a lead has exactly one '...', where the boast goes"
                yield error("lead", card.where_of("lead"), message, hint, card=label(deck, card))
