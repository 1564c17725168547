"""Computer players. Each decides from one seat's view and nothing else."""

from enum import StrEnum
from importlib import import_module
from random import Random

from .._game.cards import by_suit
from .._game.moves import Move
from .._game.rules import Mode
from .._game.view import View
from . import weights
from .manners import break_loop, with_call


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    MASTER = "master"

    @property
    def needs_weights(self) -> bool:
        """Until `weights.loaded()`, such a level plays as normal does."""
        return self in (Level.HARD, Level.MASTER)


def choose(level: Level, view: View, seed: int, mode: Mode = Mode.ONE) -> Move:
    """The same level, view and seed always give the same move, whatever was asked before."""
    if level.needs_weights and not weights.loaded():
        level = Level.NORMAL
    cards = " ".join(map(str, (*sorted(view.hand, key=by_suit), view.demand.call)))
    whim = Random(f"{seed} {len(view.history)} {view.counts} {cards}")
    # Each level is the module of its name, left until now so that the page starts sooner.
    move = import_module(f".{level}", __name__).choose(view, whim, mode)
    return with_call(view, break_loop(view, move, whim))
