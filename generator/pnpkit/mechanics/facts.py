"""Every name that a game's templates and rules can use."""

from typing import Any

from pnpkit.language.locale import Locale
from pnpkit.model.game import Game
from pnpkit.templating.expressions.facts import game_facts, mechanic_facts


def all_facts(game: Game, locale: Locale) -> dict[str, Any]:
    """Raises GameError for a fault in a mechanic's texts."""
    facts = game_facts(game, locale)
    return facts | mechanic_facts(game, facts, locale)
