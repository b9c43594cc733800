"""What a release's files are called. The names are the same in every language, and legal on every system."""

import re

from pnpkit.kit.options import Options
from pnpkit.model.cards import slug
from pnpkit.model.game import Game

READ_ME = "README.txt"
CREDITS = "CREDITS.txt"
CHANGES = "CHANGES.txt"

_LONGEST_PART = 60  # bytes


def version_name(version: str) -> str:
    return _shortened("-".join(re.findall(r"[^\W_]+(?:\.[^\W_]+)*", version)))


def release_name(game: Game, options: Options) -> str:
    """Such as `bluff-1.0-de`."""
    words = (_shortened(slug(game.id)) or "game", version_name(game.version), game.language)
    return "-".join(filter(None, words)) + options.suffix


def variant_name(options: Options) -> str:
    """Such as `Letter-low-ink`."""
    return f"{options.paper_name.capitalize()}-{'low-ink' if options.low_ink else 'colour'}"


def _shortened(text: str) -> str:
    return text.encode()[:_LONGEST_PART].decode(errors="ignore").rstrip(".-")
