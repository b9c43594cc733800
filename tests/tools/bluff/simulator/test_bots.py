import pytest

from pnpkit.tools.bluff.simulator.bots import STRATEGIES, Memory
from pnpkit.tools.bluff.simulator.outlook import outlook_of
from pnpkit.tools.bluff.simulator.table import PlayTable

NOTHING, RED, ORANGE, YELLOW, GREEN, BLUE, NAVY, PURPLE, PINK = range(9)


@pytest.fixture
def bots(rules):
    def seat(**tiles):
        outlook, memory = outlook_of(rules), Memory(8)
        players = [STRATEGIES[name](outlook, memory) for name in tiles]
        for player, tile in zip(players, tiles.values(), strict=True):
            player.tile = tile
        return PlayTable(rules, players, None).players

    return seat


def test_the_liar_names_the_best_colour_and_honest_the_card(bots):
    liar, honest = bots(liar=45, honest=45)
    assert {liar.names(card) for card in range(9)} == {PURPLE}
    assert [honest.names(card) for card in range(9)] == list(range(9))
    assert not honest.calls(liar, PURPLE)


def test_the_sceptic_doubts_only_the_best_claims(bots):
    sceptic, mover = bots(sceptic=0, honest=45)
    assert [colour for colour in range(1, 9) if sceptic.calls(mover, colour)] == [PURPLE, PINK]


def test_odds_learns_to_call_a_boaster_and_to_trust_the_modest(bots):
    odds, boaster, modest = bots(odds=45, liar=45, honest=45)
    for _ in range(10):
        odds.memory.note(boaster, 0, None)
        odds.memory.note(modest, 5, None)
    assert odds.calls(boaster, PURPLE)
    assert not odds.calls(modest, PURPLE)


def test_odds_keeps_its_last_call_for_a_win(bots):
    odds, mover = bots(odds=45, liar=45)
    odds.yellow_cards = 4
    for _ in range(50):
        odds.memory.note(mover, 0, None)
    assert not odds.calls(mover, PURPLE)
    mover.tile = 95
    assert odds.calls(mover, RED)


def test_odds_stops_lying_when_always_called_and_starts_again_when_nobody_may_call(bots):
    odds, rival = bots(odds=45, sceptic=0)
    assert odds.names(RED) == PURPLE
    for rank in [0, 1, 2] * 20:
        odds.memory.note(odds, rank, rival)
    assert odds.names(RED) == RED
    rival.banned = True
    assert odds.names(RED) == PURPLE


def test_every_bot_makes_the_lesser_choices_for_its_own_good(bots):
    bot, leader, last = bots(honest=26, liar=97, sceptic=5)
    assert bot.sends([(last, 6), (leader, 98), (leader, 99)]) == (leader, 98)
    assert bot.strikes([(last, 0), (leader, 85)], must=False) == (leader, 85)
    assert bot.forces(98, 91) and not bot.forces(48, 41)
    assert bot.keeps([NOTHING, PINK, RED]) == PINK
    bot.holds = "star"
    assert bot.accepts(PINK, 1) and not bot.accepts(ORANGE, 1)
