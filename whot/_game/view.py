"""What one seat may know of a round."""

from .cards import Card
from .legal import Demand
from .moves import Move
from .rules import Rules
from .value import value


@value
class PastMove:
    seat: int
    move: Move
    picked: tuple[int, ...]  # How many cards the move made each seat pick.


@value
class View:
    seat: int | None  # None for someone who is only watching.
    hand: tuple[Card, ...]  # In the order the cards came, so the newest are last.
    counts: tuple[int, ...]
    turn: int
    direction: int
    market: int
    pile: tuple[Card, ...]
    demand: Demand
    opening: Card
    history: tuple[PastMove, ...]

    @property
    def rules(self) -> Rules:
        return self.demand.rules
