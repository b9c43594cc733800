"""A colour and a pattern for each kind of card."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import MappingProxyType
from zlib import crc32

from pnpkit.drawing import colours
from pnpkit.drawing.colours import Colour
from pnpkit.guess.columns import colour_in

_INK = Colour(0x1F, 0x24, 0x30)
# Shades that print well, for the words that suggest them. A screen's pure red and blue do not.
_SHADES = (
    ("#b3302b", "red fire ruby heart hearts diamonds ♥ ♦ blood rot rouge rojo rosso vermelho красный 赤 红 火"),
    ("#2a62a8", "blue water sapphire sea blau bleu azul blu синий 青 蓝 水 cups"),
    ("#2e7446", "green nature forest grass plant emerald grün vert verde зелёный 緑 绿 木"),
    (
        "#e9b824",
        "yellow gold sun light electric lightning gelb jaune amarillo giallo amarelo жёлтый 黄 pentacles coins",
    ),
    ("#6a4094", "purple violet arcane psychic poison lila morado 紫"),
    ("#d9731a", "orange naranja laranja"),
    ("#c94f86", "pink rosa rose"),
    ("#7a5230", "brown earth wood braun marron 土 wands"),
    ("#262a35", "black dark shadow death onyx spade spades club clubs ♠ ♣ schwarz noir negro nero preto чёрный 黒 黑"),
    ("#e3e6ec", "white diamond weiß weiss blanc blanco bianco branco белый 白"),
    ("#69707d", "grey gray metal steel stone neutral colorless colourless grau gris swords"),
    ("#2592a3", "cyan ice air wind"),
)
_BY_WORD = MappingProxyType({word: shade for shade, names in _SHADES for word in names.split()})
_OTHERS = (
    *("#2f5580", "#9c3038", "#2f6b45", "#6a4088", "#b0600f", "#1f7580"),
    *("#9a3570", "#4d5563", "#6b7016", "#4350b5", "#7a5230", "#c2492a"),
)
_PATTERNS = ("lattice", "waves", "dots", "zigzag", "diamonds", "stripes", "rings", "triangles", "crosses", "checks")


def kind_colours(kinds: Iterable[str], palette: Mapping[str, Colour]) -> dict[str, tuple[Colour, str]]:
    """A kind's colour comes from its own name, so that a new kind seldom changes those that are printed already."""
    named = {name.lower(): colour for name, colour in palette.items()}
    chosen: dict[str, tuple[Colour, str]] = {}
    taken: set[int] = set()
    for kind in sorted(kinds):
        word = kind.lower()
        place = crc32(word.encode()) % len(_OTHERS)
        stated = named.get(word) or (colours.parse(_BY_WORD[word]) if word in _BY_WORD else colour_in(kind))
        if not stated:
            places = ((place + step) % len(_OTHERS) for step in range(len(_OTHERS)))
            place = next((free for free in places if free not in taken), place)
            taken.add(place)
        chosen[kind] = stated or colours.parse(_OTHERS[place]), _PATTERNS[place % len(_PATTERNS)]
    return chosen


@lru_cache(maxsize=256)
def shades(colour: Colour) -> dict[str, str]:
    """`deep` is dark enough for text on white and on `tint`, and `motif` is for a pattern on the colour itself."""
    on_colour = colours.WHITE if colours.contrast(colours.WHITE, colour) >= 3.2 else _INK
    deep = colour
    while colours.contrast(deep, colours.WHITE) < 5.5:
        deep = deep.mixed(_INK, 0.15)
    base = colour if colours.luminance(colour) < 0.7 else colour.mixed(_INK, 0.3)
    return {
        "colour": str(colour),
        "on_colour": str(on_colour),
        "deep": str(deep),
        "edge": str(colour if on_colour == colours.WHITE else colour.mixed(_INK, 0.3)),
        "motif": str(colour.mixed(colours.WHITE if on_colour == colours.WHITE else _INK, 0.13)),
        "wash": str(base.mixed(colours.WHITE, 0.72)),
        "tint": str(base.mixed(colours.WHITE, 0.87)),
    }
