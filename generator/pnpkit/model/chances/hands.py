"""The exact chance that a hand holds all that is wanted, of groups that may overlap."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb

from msgspec import Struct

from pnpkit import limits
from pnpkit.model.chances.effort import Effort, Unanswerable
from pnpkit.model.chances.wants import Amount, Want, group_test
from pnpkit.model.game import Card
from pnpkit.problems import counted

# For each want, whether a card counts towards it.
Membership = tuple[bool, ...]
# How many cards are dealt so far, and how many of them count towards each want.
_Dealt = tuple[int, tuple[int, ...]]


class SortedPile(Struct, frozen=True):
    """A pile's cards, counted by the wants that they serve. Cards that serve the same ones are interchangeable."""

    amounts: tuple[Amount, ...]
    heaps: Mapping[Membership, int]

    @property
    def total(self) -> int:
        return sum(self.heaps.values())

    def serving(self, index: int) -> int:
        return sum(size for membership, size in self.heaps.items() if membership[index])

    def for_one_want(self, index: int) -> "SortedPile":
        hits = self.serving(index)
        return SortedPile((self.amounts[index],), {(True,): hits, (False,): self.total - hits})


def sort_pile(cards: Sequence[Card], wants: Sequence[Want], known: Sequence[Card] = ()) -> SortedPile:
    """A want may also name what only the cards in `known` have, such as those that were left out of the pile."""
    tests = [group_test(want, known or cards) for want in wants]
    for want in wants:
        if want.amount.least < 0:
            raise Unanswerable(f"'{want.text}' asks for fewer than no cards", "write 0 or more")
    heaps: Counter[Membership] = Counter()
    for card in cards:
        heaps[tuple(test(card) for test in tests)] += card.count
    return SortedPile(tuple(want.amount for want in wants), +heaps)


def hand_chances(pile: SortedPile, hands: Sequence[int], effort: Effort) -> list[Fraction]:
    """The chance for each size of hand."""
    largest = max(hands)
    if largest > pile.total:
        raise Unanswerable(f"a hand of {largest:,} can't come from {counted(pile.total, 'card')}", "deal fewer")
    if largest > limits.HAND:
        raise Unanswerable(f"a hand of {largest:,} is over the limit of {limits.HAND:,}", "deal fewer")
    # Long numbers take longer to multiply.
    step_cost = 1 + comb(pile.total, min(largest, pile.total // 2)).bit_length() // 500
    useful = {membership: size for membership, size in pile.heaps.items() if any(membership)}
    undealt = [pile.serving(index) for index in range(len(pile.amounts))]
    if any(hits < amount.least for hits, amount in zip(undealt, pile.amounts, strict=True)):
        return [Fraction(0) for _ in hands]
    ways: Mapping[_Dealt, int] = {(0, (0,) * len(pile.amounts)): 1}
    # In this order the first want is settled early, then the second, which keeps the states few.
    for membership, size in sorted(useful.items(), reverse=True):
        effort.spend(step_cost * sum(min(size, largest - dealt) + 1 for dealt, _ in ways) * len(membership))
        undealt = [hits - size if serves else hits for hits, serves in zip(undealt, membership, strict=True)]
        ways = _dealt_from(ways, membership, size, pile.amounts, undealt, largest)
    others = pile.total - sum(useful.values())
    effort.spend(step_cost**2 * len(ways) * len(hands))
    return [
        Fraction(
            sum(number * comb(others, hand - dealt) for (dealt, _), number in ways.items() if dealt <= hand),
            comb(pile.total, hand),
        )
        for hand in hands
    ]


def _dealt_from(
    ways: Mapping[_Dealt, int],
    membership: Membership,
    size: int,
    amounts: Sequence[Amount],
    undealt: Sequence[int],
    hand: int,
) -> Counter[_Dealt]:
    """The ways to reach each state once any number of this heap's cards is added."""
    choices = [1]
    for taken in range(min(size, hand)):
        choices.append(choices[-1] * (size - taken) // (taken + 1))
    after: Counter[_Dealt] = Counter()
    for (dealt, held), number in ways.items():
        for taken, choice in enumerate(choices[: hand - dealt + 1]):
            now = []
            for count, serves, amount, to_come in zip(held, membership, amounts, undealt, strict=True):
                count += taken if serves else 0
                too_many = amount.most is not None and count > amount.most
                if too_many or count + min(to_come, hand - dealt - taken) < amount.least:
                    break
                # Once no later card can spoil a want, how far it was exceeded makes no difference.
                now.append(min(count, amount.least) if amount.most is None or not to_come else count)
            else:
                after[dealt + taken, tuple(now)] += number * choice
    return after
