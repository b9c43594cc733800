"""One game in progress: the players, their choices and the deck."""

from collections.abc import Callable, Sequence

from pnpkit.tools.bluff.simulator.rules import Rules

_MOST_OPENING_DEALS = 50


class Player:
    """A counter and the choices that the rules leave to its owner. These are the plainest; bots make their own.

    `holds` is the star, double or reverse that will shape the next go. `rivals` run clockwise from this player.
    """

    def __init__(self) -> None:
        self.tile = 0
        self.holds: str | None = None
        self.yellow_cards = 0
        self.banned = False
        self.rivals: Sequence[Player] = ()

    def keeps(self, cards: list[int]) -> int:
        """Which card to keep on a double."""
        return cards[0]

    def names(self, card: int) -> int:
        """The colour to name. The Nothing card's own rank shows it."""
        return card

    def calls(self, mover: "Player", named: int) -> bool:
        return False

    def forces(self, bad_tile: int, penalty_tile: int) -> bool:
        """Whether to send a liar to the bad tile that they were about to land on."""
        return False

    def accepts(self, colour: int, hops: int) -> bool:
        """Whether to take a reward."""
        return True

    def rides(self, target: int) -> bool:
        """Whether to follow a good arrow during a reward."""
        return target > self.tile

    def sends(self, choices: list[tuple["Player", int]]) -> tuple["Player", int]:
        """Whom a heart sends to which tile."""
        return choices[0]

    def strikes(self, choices: list[tuple["Player", int]], *, must: bool) -> tuple["Player", int] | None:
        """Whom lightning sends back to which tile, if anyone."""
        return choices[0]


class DrawPile:
    """Each draw is a random one of the cards that are left, so a reshuffle costs nothing."""

    def __init__(self, rules: Rules, random: Callable[[], float]) -> None:
        self._cards = list(rules.cards)
        self._least = max(1, rules.reshuffle_below)
        self._random = random
        self.left = len(self._cards)

    def reshuffle(self) -> None:
        self.left = len(self._cards)

    def draw(self) -> int:
        if self.left < self._least:
            self.reshuffle()
        return self._take()

    def deal(self, count: int) -> list[int]:
        if self.left < max(self._least, count):
            self.reshuffle()
        return [self._take() for _ in range(count)]

    def _take(self) -> int:
        cards, index = self._cards, int(self._random() * self.left)
        self.left = last = self.left - 1
        card = cards[index]
        cards[index], cards[last] = cards[last], card
        return card


class PlayTable:
    """`landings` lists every tile that a counter has come to, and `chain` each whose symbol has acted in this go."""

    def __init__(self, rules: Rules, players: list[Player], deck: DrawPile) -> None:
        self.rules = rules
        self.players = players
        self.deck = deck
        self.winner: Player | None = None
        self.landings: list[int] = []
        self.chain: list[int] = []
        for place, player in enumerate(players):
            player.rivals = players[place + 1 :] + players[:place]


def who_starts(table: PlayTable) -> int:
    """Play the opening game. Where the deck can't decide it, the first player stands for the youngest."""
    players, hand = len(table.players), table.rules.opening_hand
    if not 0 < players * hand <= len(table.rules.cards):
        return 0
    for _ in range(_MOST_OPENING_DEALS):
        dealt = table.deck.deal(players * hand)
        table.deck.reshuffle()
        laid = [max(dealt[place::players]) for place in range(players)]
        if alone := [card for card in laid if laid.count(card) == 1]:
            return laid.index(max(alone))
    return 0
