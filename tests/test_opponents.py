from itertools import pairwise
from random import Random

import pytest

from tests.arrange import play, position
from tests.strength import win_rate
from whot._ai import Level, choose
from whot._ai.banter import Banter, Emote
from whot._game import events as ev


@pytest.mark.parametrize(
    ("player", "rival", "least", "most"),
    [("steady", "random", 69, 75), ("easy", "random", 45, 62), ("normal", "steady", 50, 100)],
)
def test_strength(player, rival, least, most):
    assert least <= win_rate(player, rival, 2000) <= most


def moves_of(level, game):
    return {choose(level, game.view(game.turn), seed) for seed in range(30)}


@pytest.mark.parametrize("level", Level)
def test_they_defend(level):
    game = position("circle-3", ["circle-5 star-5 star-4", "cross-5 square-5 cross-7 cross-10"])
    play(game, "circle-5 star-5")
    assert {len(move.cards) for move in moves_of(level, game)} == {2}


@pytest.mark.parametrize("level", Level)
def test_they_play_straights(level):
    game = position("circle-7", ["circle-3 star-3 cross-3 square-10", "star-4"])
    assert max(len(move.cards) for move in moves_of(level, game)) == 3


def test_normal_sees_a_way_out_in_one_turn():
    game = position("circle-7", ["circle-14 cross-14 circle-1 cross-2 cross-10", "star-4"])
    while not game.over:
        assert game.turn == 0
        game.play(choose(Level.NORMAL, game.view(0), 1))
    assert game.winner == 0


def test_normal_keeps_its_whot():
    game = position("circle-7", ["whot circle-3 star-4", "cross-3"])
    assert set(map(str, moves_of(Level.NORMAL, game))) == {"circle-3"}


@pytest.mark.parametrize(
    ("event", "fitting"),
    [
        (ev.Picked(1, 2, ev.Cause.PICK_TWO), {Emote.VEX, Emote.CRY}),
        (ev.Defended(1, 0), {Emote.COOL, Emote.LAUGH}),
        (ev.LastCard(1), {Emote.COOL}),
        (ev.Checked(1), {Emote.COOL, Emote.LAUGH}),
        (ev.Picked(1, 1, ev.Cause.CHOICE), set()),
        (ev.Picked(0, 4, ev.Cause.PICK_TWO), set()),
    ],
)
def test_they_react_to_what_happens_to_them(event, fitting):
    assert {Banter(Random(seed)).react(event, 1, 1, 0) for seed in range(50)} - {None} == fitting


def test_they_do_not_chatter():
    banter = Banter(Random(1))
    spoke = [
        second
        for second in range(120)
        for seat in range(5)
        if banter.react(ev.Picked(seat, 4, ev.Cause.PICK_TWO), seat, seat, second)
    ]
    assert min(later - earlier for earlier, later in pairwise(spoke)) >= 5
