from collections import Counter
from random import Random

from msgspec.structs import replace

from pnpkit.tools.bluff.simulator.table import DrawPile, Player, PlayTable, who_starts


def test_the_deck_is_drawn_down_to_four_cards_and_then_reshuffled(rules):
    deck = DrawPile(rules, Random(1).random)
    drawn = Counter(deck.draw() for _ in range(68))
    assert drawn <= Counter(dict(enumerate([4, 12, 11, 10, 9, 8, 7, 6, 5])))
    assert deck.left == 4
    deck.draw()
    assert deck.left == 71


def test_a_double_discards_its_spare_and_never_runs_out(rules):
    deck = DrawPile(replace(rules, cards=(1, 2, 3), reshuffle_below=0), Random(1).random)
    assert [(len(set(deck.deal(2))), deck.left) for _ in range(3)] == [(2, 1)] * 3


def test_the_highest_card_that_nobody_else_played_starts(scene):
    table, *_ = scene(0, 0, 0, 0, 0)
    table.deck.stack("pink red blue pink yellow " + "nothing " * 10)
    assert who_starts(table) == 2
    assert table.deck.reshuffled


def test_with_no_such_card_the_opening_is_dealt_again(scene):
    table, *_ = scene(0, 0)
    table.deck.stack("red " * 6 + "red red red blue red red")
    assert who_starts(table) == 1


def test_the_youngest_starts_where_the_deck_cant_decide(rules):
    for cards in ((1,) * 20, (1, 2)):
        small = replace(rules, cards=cards)
        assert who_starts(PlayTable(small, [Player(), Player()], DrawPile(small, Random(1).random))) == 0
