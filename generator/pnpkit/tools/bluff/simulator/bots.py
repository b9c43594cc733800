"""The strategies. A bot sees its own card, the board, and what everyone has named and called in this game."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import ClassVar

from pnpkit.tools.bluff.simulator.outlook import Outlook
from pnpkit.tools.bluff.simulator.rules import REVERSE
from pnpkit.tools.bluff.simulator.table import Player

# Only the few best colours tempt anyone to lie.
_TEMPTING = 3
_DOUBTED = 2
# What `odds` believes before it has seen anything, and how many goes of evidence that belief counts for.
_FIRST_CALL_CHANCE, _CALL_WEIGHT = 0.4, 2
_FIRST_BOASTING, _BOAST_WEIGHT = 1.5, 4


class Memory:
    """What the whole table has heard. A claim's rank is 0 for the best colour that the mover could have named."""

    def __init__(self, colours: int) -> None:
        self.call_chances = [_FIRST_CALL_CHANCE] * (colours + 1)
        self.callers: set[Player] = set()
        self.claims_by: dict[Player, list[int]] = {}
        self.goes_by: dict[Player, int] = {}
        self._evidence = [_CALL_WEIGHT] * (colours + 1)

    def meet(self, player: Player) -> None:
        self.claims_by[player] = [0] * _TEMPTING
        self.goes_by[player] = 0

    def note(self, mover: Player, rank: int, accuser: Player | None) -> None:
        self.goes_by[mover] += 1
        if rank < _TEMPTING:
            self.claims_by[mover][rank] += 1
        self._evidence[rank] += 1
        self.call_chances[rank] += ((accuser is not None) - self.call_chances[rank]) / self._evidence[rank]
        if accuser is not None:
            self.callers.add(accuser)


class Honest(Player):
    """Every bot makes the lesser choices as this one does, so that strategies differ only in lying and calling."""

    about: ClassVar[str] = "never lies and never calls"

    def __init__(self, outlook: Outlook, memory: Memory) -> None:
        super().__init__()
        self.outlook = outlook
        self.prospects = outlook.prospects
        self.memory = memory
        memory.meet(self)

    def keeps(self, cards: list[int]) -> int:
        return max(cards, key=self.prospects[self.holds][self.tile].uncalled.__getitem__)

    def forces(self, bad_tile: int, penalty_tile: int) -> bool:
        return self.outlook.punished[bad_tile] < self.outlook.punished[penalty_tile]

    def accepts(self, colour: int, hops: int) -> bool:
        """A single hop may be worth less than the star or double that it would give up."""
        here = self.prospects[self.holds][self.tile]
        return hops > 1 or self.holds is None or here.rewarded[colour] > here.worth

    def sends(self, choices: list[tuple[Player, int]]) -> tuple[Player, int]:
        """The least help, or the most harm."""
        sent, prospects = self.outlook.sent, self.prospects
        gains = [sent[tile] - prospects[rival.holds][rival.tile].worth for rival, tile in choices]
        return choices[gains.index(min(gains))]

    def strikes(self, choices: list[tuple[Player, int]], *, must: bool) -> tuple[Player, int] | None:
        """The leader, of those whom lightning can move."""
        return max(choices, key=lambda choice: (choice[0].holds != REVERSE, choice[0].tile))


class Liar(Honest):
    about = "always names the best colour, and never calls"

    def names(self, card: int) -> int:
        here = self.prospects[self.holds][self.tile]
        best = here.best[0]
        return best if here.uncalled[best] > here.uncalled[card] else card


class Sceptic(Honest):
    about = "never lies, and calls whoever names one of their two best colours"

    def calls(self, mover: Player, named: int) -> bool:
        return self.prospects[mover.holds][mover.tile].rank[named] < _DOUBTED


class OddsBot(Honest):
    about = "lies or calls when it expects to gain, judging by the deck and by this game's claims and calls"

    def names(self, card: int) -> int:
        here = self.prospects[self.holds][self.tile]
        uncalled, best = here.uncalled, here.best
        if uncalled[best[0]] <= uncalled[card]:
            return card
        for rival in self.rivals:
            if not rival.banned:
                break
        else:
            return best[0]
        risks = self.memory.call_chances
        choice, most = card, uncalled[card]
        if card != self.outlook.rules.blank:
            most += risks[here.rank[card]] * (here.wrongly_accused[card] - most)
        for rank, colour in enumerate(best):
            hoped = uncalled[colour]
            if hoped <= most or colour == card or rank == _TEMPTING:
                break
            risk = 1 if hoped == self.outlook.winning and self._is_guarded() else risks[rank]
            if (expected := hoped + risk * (here.caught[colour] - hoped)) > most:
                choice, most = colour, expected
        return choice

    def calls(self, mover: Player, named: int) -> bool:
        there = self.prospects[mover.holds][mover.tile]
        rank = there.rank[named]
        if rank >= _TEMPTING:
            return False
        outlook, hoped = self.outlook, there.uncalled[named]
        if hoped == outlook.winning:
            return True
        # One who makes such a claim half the time, of a card that comes one time in ten, is truthful one time in five.
        chance, claims = outlook.chances[named], self.memory.claims_by[mover][rank]
        habit = (claims + _BOAST_WEIGHT * _FIRST_BOASTING * chance) / (self.memory.goes_by[mover] + _BOAST_WEIGHT)
        penalties = outlook.rules.call_penalties
        # The last Yellow Card is kept for stopping a win.
        if habit <= chance or self.yellow_cards == len(penalties) - 1:
            return False
        # What befalls the mover is shared with the other rivals.
        here, rivals = self.prospects[self.holds][self.tile], len(self.rivals)
        gain = here.rewarded[named] - here.worth + (hoped - there.caught[named]) / rivals
        loss = (there.wrongly_accused[named] - hoped) / rivals + here.wrong_calls[self.yellow_cards]
        return (habit - chance) * gain > chance * loss

    def _is_guarded(self) -> bool:
        """Anyone who ever calls will call a claim that wins."""
        return any(not rival.banned for rival in self.memory.callers if rival is not self)


STRATEGIES: Mapping[str, type[Honest]] = MappingProxyType(
    {"honest": Honest, "liar": Liar, "sceptic": Sceptic, "odds": OddsBot}
)
