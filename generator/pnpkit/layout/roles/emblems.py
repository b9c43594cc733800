"""An emblem for a card that has no picture, from a word in its name or else from its kind."""

import re
from collections.abc import Sequence
from types import MappingProxyType
from zlib import crc32

from pnpkit.layout.art import emoji_icons

# Words of games that are not the name of an emoji, or that name the wrong one.
_MEANINGS = """
    crossed_swords: attack battle combat fight duel strike assault warrior soldier army war sword blade weapon fighter
    crossed_swords: espada
    shield: defense defence guard guardian armor armour block defend ward knight paladin protection defender
    magic_wand: spell magic sorcery enchantment ritual wand charm
    mage: wizard witch sorcerer warlock magician shaman druid apprentice
    crown: king queen prince princess emperor lord baron royal ruler leader boss noble countess
    paw_prints: creature beast animal pet familiar minion
    ogre: monster enemy orc demon fiend giant
    high_voltage: event lightning thunder storm energy power shock instant spark bolt
    backpack: item equipment gear supply inventory
    hammer_and_wrench: tool repair craft build workshop hardware upgrade builder smith blacksmith
    gem_stone: treasure jewel crystal artifact artefact relic diamond ruby emerald sapphire
    money_bag: gold money merchant trader trade tax market thief wealth loot dealer
    package: resource material cargo goods
    test_tube: potion elixir poison alchemist research science
    scroll: quest mission contract law decree blueprint plan strategy tactic
    world_map: location land map territory place region explore scout
    classical_building: building temple palace senate
    castle: fortress fort tower keep wall citadel
    bust_in_silhouette: character person hero ally unit friend role user
    bow_and_arrow: archer bow arrow hunter ranger
    skull: death curse undead skeleton necromancer grave
    fire: flame fireball burn inferno blaze
    water_wave: wave sea ocean water river flood tide
    evergreen_tree: forest tree wood grove
    herb: plant leaf nature moss fern
    sparkling_heart: heal healing health life heart love cure
    rocket: missile spaceship starship
    gear: engine machine tech technology mechanism
    dagger: assassin rogue
    crescent_moon: moon night
    open_book: book tome library knowledge lore skill
    game_die: chance luck dice gamble
    running_shoe: move movement run dash sprint
    bullseye: action target objective goal
    trophy: victory prize champion cup copa coppe
    church: priest cleric monk
    houses: village town
    cityscape: city
    rock: stone ore
    wood: log timber lumber baton basto bastoni
    coin: oro denari pentacle
    sheaf_of_rice: grain wheat farm harvest farmer
    locked: lock jail prison lockdown
    mouse_trap: trap
    pirate_flag: pirate
"""
_BY_WORD = MappingProxyType(
    {
        word: name.strip()
        for name, _, words in (line.partition(":") for line in _MEANINGS.split("\n"))
        for word in words.split()
    }
)
_ORNAMENTS = ("sparkles", "fleur_de_lis", "diamond_with_a_dot", "glowing_star", "rosette")
# The first code point of the emoji that are pictures, rather than signs, and the range of flags and letters in boxes.
_PICTURES, _LETTERS = 0x2600, range(0x1F100, 0x1F300)
_NOT_PICTURES = re.compile(r"_(?:button|arrow|sign|mark|symbol|face|hands?|up|down)\b|keycap|^(?:no|thumbs|middle)_")


class Emblems:
    def __init__(self) -> None:
        self._by_word: dict[str, str] = {}

    def of(self, name: str, kinds: Sequence[str]) -> str:
        """An English name's last noun says what the card is, as far as any `of`."""
        head, _, rest = name.lower().partition(" of ")
        for text in (head, rest, *map(str.lower, kinds)):
            for word in reversed(re.findall(r"[a-z]{3,}", text[:80])):
                if word not in self._by_word:
                    self._by_word[word] = _named(word) or _named(word.removesuffix("s"))
                if self._by_word[word]:
                    return self._by_word[word]
        return _ORNAMENTS[crc32(kinds[0].encode()) % len(_ORNAMENTS) if kinds else 0]


def _named(word: str) -> str:
    if word in _BY_WORD:
        return _BY_WORD[word]
    import emoji

    text = emoji_icons.names().get(word, "")
    if not text or ord(text[0]) < _PICTURES or ord(text[0]) in _LETTERS:
        return ""
    official = emoji.EMOJI_DATA[text]["en"].lower()
    is_picture = not _NOT_PICTURES.search(official.strip(":")) and word in official
    return word if is_picture and emoji_icons.named(word) else ""
