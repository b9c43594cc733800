"""Choose the cards that each rule is about, and hold them to it."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.checks.own_rules.conditions import Condition
from pnpkit.checks.own_rules.fields import field_faults
from pnpkit.checks.own_rules.reports import broken, broken_by
from pnpkit.checks.with_facts import judged
from pnpkit.model.cells import plain_number
from pnpkit.model.chances.effort import Effort, Unanswerable
from pnpkit.model.chances.hands import hand_chances, sort_pile
from pnpkit.model.chances.wants import parse_want
from pnpkit.model.chances.wording import percentage
from pnpkit.model.game import Card, Deck, Game
from pnpkit.model.own_rules import Bounds, HandDemand, OwnRule
from pnpkit.model.queries import printed, whole_decks
from pnpkit.problems import GameError, Problem, counted, error, excerpt, note
from pnpkit.templating.expressions.engine import Engine

_QUOTED = 80

InDeck = tuple[Deck, Card]


class _Verdicts(Struct, frozen=True):
    """`problems` are of the cards that a condition could not judge."""

    true: list[InDeck]
    false: list[InDeck]
    problems: list[Problem]


def broken_rules(game: Game) -> Iterator[Problem]:
    return judged(game, game.checks.rules, _faults)


def _faults(game: Game, rule: OwnRule, engine: Engine, facts: Mapping[str, Any]) -> Iterator[Problem]:
    decks = whole_decks(game, rule.decks)
    pile = [(deck, card) for deck in decks for card in printed(deck) if set(rule.excuses).isdisjoint(card.tags)]
    must = Condition(rule.must, decks, engine, facts) if rule.must else None
    choice = _Verdicts(pile, [], [])
    if rule.condition:
        choice = _verdicts(rule, Condition(rule.condition, decks, engine, facts), pile)
        yield from choice.problems
        if pile and not (choice.true or choice.problems or rule.total or rule.hand):
            message = f"this rule checks nothing, since no card has {excerpt(rule.condition, _QUOTED)}"
            yield note("rule", rule.condition.where, message, "look for a slip: spelling and capitals must match")
    if must:
        verdicts = _verdicts(rule, must, choice.true)
        yield from verdicts.problems
        for deck, card in verdicts.false:
            fault = f"breaks the rule {excerpt(must.source, _QUOTED)}{_bracketed(must.values(deck, card))}"
            yield broken_by(rule, deck, card, card.where, fault, "change the card")
    if rule.field:
        yield from field_faults(game, rule, rule.field, choice.true)
    # With some cards unjudged, any count would be a guess.
    if rule.total and not choice.problems:
        yield from _total_faults(rule, rule.total, _size(choice.true), _size(pile))
    if rule.hand and not choice.problems:
        yield from _hand_faults(rule, rule.hand, [card for _, card in choice.true], decks)


def _verdicts(rule: OwnRule, condition: Condition, cards: Sequence[InDeck]) -> _Verdicts:
    """Raises GameError if every card fails alike, since the fault is then the rule's."""
    verdicts = _Verdicts([], [], [])
    causes = set()
    for deck, card in cards:
        try:
            (verdicts.true if condition.holds(deck, card) else verdicts.false).append((deck, card))
        except GameError as failure:
            cause = failure.problems[0]
            if cause.code == "limit":
                raise
            causes.add(cause)
            seen = _bracketed(condition.values(deck, card))
            fault = f"can't be judged by {excerpt(condition.source, _QUOTED)}{seen}, since {cause.message}"
            remedy = "correct the card, or leave it out with 'where' or 'unless_tagged'"
            verdicts.problems.append(broken_by(replace(rule, because=""), deck, card, card.where, fault, remedy))
    if len(causes) == 1 and len(verdicts.problems) == len(cards):
        raise GameError(causes)
    return verdicts


def _total_faults(rule: OwnRule, wanted: Bounds, number: int, whole: int) -> Iterator[Problem]:
    share = Fraction(number, whole or 1)
    measured = 100 * share if wanted.is_percent else number
    if not wanted.admits(measured):
        has = counted(number, "card") + (f" where {excerpt(rule.condition, _QUOTED)}" if rule.condition else "")
        has += f", which is {percentage(share)}" if wanted.is_percent else ""
        hint = f"{'add' if measured < wanted.least else 'take out'} some, or change 'total'"
        yield broken(rule, rule.where, f"'{' + '.join(rule.decks)}' has {has}, and should have {wanted}", hint)


def _hand_faults(rule: OwnRule, demand: HandDemand, cards: Sequence[Card], decks: Sequence[Deck]) -> Iterator[Problem]:
    try:
        wants = [parse_want(text) for text in demand.wants]
        pile = sort_pile(cards, wants, [card for deck in decks for card in deck.cards])
        [chance] = hand_chances(pile, [demand.hand], Effort())
    except Unanswerable as failure:
        yield error("value", demand.wants[0].where, failure.message, failure.hint)
        return
    if not demand.chance.admits(100 * chance):
        # 89.96% reads 90.0%, which would seem to keep a rule of 90%+.
        seems_kept = demand.chance.admits(round(100 * chance, 1))
        shown = f"{plain_number(100 * chance, 6)}%" if seems_kept else percentage(chance)
        held = " and ".join(excerpt(want.text, _QUOTED) for want in wants)
        fault = f"a hand of {demand.hand} holds {held} with a chance of {shown}, which should be {demand.chance}"
        yield broken(rule, rule.where, fault, "change the cards' counts, or 'chance'; 'pnpkit odds --want' shows more")


def _size(cards: Sequence[InDeck]) -> int:
    return sum(card.count for _, card in cards)


def _bracketed(text: str) -> str:
    return f" ({text})" if text else ""
