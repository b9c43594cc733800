import pytest

from games import edit, shipped
from pnpkit.mechanics.loading import load_game
from pnpkit.sources.locate import locate
from pnpkit.tools.bluff.simulator.go import announce, settle
from pnpkit.tools.bluff.simulator.reading import rules_of
from pnpkit.tools.bluff.simulator.table import Player, PlayTable

COLOURS = ["nothing", "red", "orange", "yellow", "green", "blue", "navy", "purple", "pink"]


class Actor(Player):
    """A player who does as the script says."""

    says = None
    calling = forcing = declining = sparing = False
    victim = None
    keeping = 0

    def keeps(self, cards):
        return cards[self.keeping]

    def names(self, card):
        return COLOURS.index(self.says) if self.says else card

    def calls(self, mover, named):
        return self.calling

    def forces(self, bad_tile, penalty_tile):
        return self.forcing

    def accepts(self, colour, hops):
        return not self.declining

    def rides(self, target):
        return not self.sparing

    def sends(self, choices):
        self.offered = choices
        return choices[choices.index(self.victim) if self.victim else 0]

    def strikes(self, choices, *, must):
        return None if self.sparing and not must else self.sends(choices)


class StackedDeck:
    def __init__(self):
        self.cards = []

    def stack(self, names):
        self.cards += map(COLOURS.index, names.split())

    def draw(self):
        return self.cards.pop(0)

    def deal(self, count):
        return [self.draw() for _ in range(count)]

    def reshuffle(self):
        self.reshuffled = True


class Scene(PlayTable):
    def go(self, mover, cards, *, says=None, callers=()):
        """Play one go, and give everyone's tile."""
        self.deck.stack(cards)
        mover.says = says
        for player in self.players:
            player.calling = player in callers
        settle(self, mover, *announce(self, mover))
        assert not self.deck.cards, "the go drew fewer cards than the script gave"
        return [player.tile for player in self.players]


@pytest.fixture(scope="session")
def bluff():
    return load_game(locate("bluff"))


@pytest.fixture(scope="session")
def rules(bluff):
    return rules_of(bluff)


@pytest.fixture
def scene(rules):
    """A table and its players, each at a tile or at (tile, the symbol that holds there)."""

    def set_up(*places, rules=rules):
        players = [Actor() for _ in places]
        for player, place in zip(players, places, strict=True):
            player.tile, player.holds = place if isinstance(place, tuple) else (place, None)
        return Scene(rules, players, StackedDeck()), *players

    return set_up


@pytest.fixture
def variant(tmp_path):
    """A copy of Bluff in ./bluff with edits, each (file, old, new)."""

    def load(*edits):
        folder = shipped("bluff", tmp_path)
        for name, old, new in edits:
            edit(folder / name, old, new)
        return load_game(folder / "game.yaml")

    return load
