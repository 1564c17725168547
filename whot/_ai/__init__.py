"""Computer players. Each decides from one seat's view and nothing else."""

from dataclasses import replace
from enum import StrEnum
from random import Random

from .._game.cards import by_suit
from .._game.moves import Move
from .._game.view import View
from . import easy, normal


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"


_PLAYERS = {Level.EASY: easy.choose, Level.NORMAL: normal.choose}


def choose(level: Level, view: View, seed: int) -> Move:
    """The same level, view and seed always give the same move, whatever was asked before."""
    hand = tuple(sorted(view.hand, key=by_suit))
    cards = " ".join(map(str, (*hand, view.demand.call)))
    whim = Random(f"{seed} {len(view.history)} {view.counts} {cards}")
    return _PLAYERS[level](replace(view, hand=hand), whim)
