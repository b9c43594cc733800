"""Whether a figure is white on nothing, and so would not show on paper."""

import re
import warnings
from io import BytesIO
from pathlib import Path

from pnpkit.sources.files import Folder

_PAINT = re.compile(rb"""(?:fill|stroke|stop-color)\s*[=:]\s*["']?\s*([#\w]+)""")
_WHITES = frozenset((b"#fff", b"#ffffff", b"white"))
_CLEAR_GROUND = re.compile(rb"""<[^<>]*(?:fill-)?opacity\s*[=:]\s*["']?0["';][^<>]*>""")
_SIDE, _PALE = 48, 232


def is_pale(folder: Folder, path: Path) -> bool:
    from PIL import Image, ImageStat

    data = folder.read(path)
    if path.suffix.lower() == ".svg":
        drawn = _CLEAR_GROUND.sub(b"", data)
        paints = {paint.lower() for paint in _PAINT.findall(drawn)} - {b"none", b"transparent"}
        # A game-icons.net file has a black square behind its figure, whose path states no colour.
        return bool(paints) and paints <= _WHITES and b"<image" not in drawn and b'h512v512H0z"/>' not in drawn
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data)) as opened:
            if not opened.has_transparency_data:
                return False
            small = opened.resize((_SIDE, _SIDE), Image.Resampling.NEAREST).convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return False  # Drawing it reports the damage.
    figure = ImageStat.Stat(small.convert("L"), small.getchannel("A").point(lambda alpha: 255 * (alpha > 128)))
    return 0 < figure.count[0] < 0.9 * _SIDE**2 and figure.mean[0] > _PALE
