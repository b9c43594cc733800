"""The export targets. To add one, write its `Target` in a file of its own and give it a line here."""

from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pnpkit.exports.common import Target

# Each target's file, and its name there. Only the one that is chosen is imported.
TARGETS = MappingProxyType(
    {
        "png": ("images", "PNG"),
        "svg": ("images", "SVG"),
        "gamecrafter": ("shops", "GAME_CRAFTER"),
        "mpc": ("shops", "MPC"),
        "drivethrucards": ("drivethru", "DRIVETHRU"),
        "press": ("press", "PRESS"),
        "tts": ("tabletop", "TTS"),
        "vtt": ("vtt", "VTT"),
        "screentop": ("screentop", "SCREENTOP"),
    }
)

# The options that only some targets use.
USED_BY = (
    ("dpi", ("png", "tts", "screentop")),
    ("bleed", ("png", "svg", "press")),
    ("base_url", ("tts",)),
    ("nearest", ("gamecrafter", "mpc", "drivethrucards")),
    ("profile", ("press",)),
)


def target_named(name: str) -> "Target":
    file, attribute = TARGETS[name]
    target: Target = getattr(import_module(f"pnpkit.exports.{file}"), attribute)
    return target
