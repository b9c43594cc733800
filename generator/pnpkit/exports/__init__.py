"""The export targets. To add one, write its `Target` in a file of its own and give it a line here."""

from types import MappingProxyType

from pnpkit.exports import drivethru, images, press, screentop, shops, tabletop, vtt

TARGETS = MappingProxyType(
    {
        "png": images.PNG,
        "svg": images.SVG,
        "gamecrafter": shops.GAME_CRAFTER,
        "mpc": shops.MPC,
        "drivethrucards": drivethru.DRIVETHRU,
        "press": press.PRESS,
        "tts": tabletop.TTS,
        "vtt": vtt.VTT,
        "screentop": screentop.SCREENTOP,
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
