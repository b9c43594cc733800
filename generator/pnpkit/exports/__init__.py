"""The export targets. To add one, write its `Target` in a file of its own and give it a line here."""

from types import MappingProxyType

from pnpkit.exports import drivethru, images, press, shops, tabletop

TARGETS = MappingProxyType(
    {
        "png": images.PNG,
        "svg": images.SVG,
        "gamecrafter": shops.GAME_CRAFTER,
        "mpc": shops.MPC,
        "drivethrucards": drivethru.DRIVETHRU,
        "press": press.PRESS,
        "tts": tabletop.TTS,
    }
)

# The options that only some targets use.
USED_BY = (
    ("dpi", ("png", "tts")),
    ("bleed", ("png", "svg", "press")),
    ("base_url", ("tts",)),
    ("nearest", ("gamecrafter", "mpc", "drivethrucards")),
    ("profile", ("press",)),
)
