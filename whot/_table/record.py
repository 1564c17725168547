"""A game as it is saved: its table, and each round's chance and moves. The rest follows."""

from .._game.chance import Chance
from .._game.value import value
from .players import Player
from .settings import Settings

TIMED_OUT = "timeout"  # In place of a move.


@value
class RoundRecord:
    draws: bytes  # Every random byte that the round has used.
    secret: bytes  # This and the next two are from the fair deal, and empty in a solo game.
    pledges: dict[int, bytes]
    shares: dict[int, bytes]
    moves: tuple[str, ...]


@value
class GameRecord:
    settings: Settings
    players: tuple[Player, ...]
    seed: int  # Of the computer players, so that a reload can't change their minds.
    rounds: tuple[RoundRecord, ...]


class NotedChance(Chance):
    """Repeats the bytes of a saved round, and notes all that it gives."""

    def __init__(self, source: Chance, repeat: bytes = b"") -> None:
        super().__init__(self._give)
        self.given = b""
        self._source = source
        self._repeat = repeat

    def _give(self, count: int) -> bytes:
        fresh = self._source.random_bytes(count)  # Always drawn, to keep an agreed stream in step.
        data = self._repeat[len(self.given) :][:count] or fresh
        self.given += data
        return data
