"""The messages between a host and the people at its table."""

from dataclasses import dataclass

from .._ai.banter import Emote
from .._game.events import Event
from .._game.match import RoundResult, Standing
from .._game.moves import Move
from .._game.view import View
from .players import Player
from .settings import Settings, Speed

GRACE = 5.0  # Seconds between the timer running out and the pick.
EMOTE_COOLDOWN = 3.0


@dataclass(frozen=True, slots=True)
class MakeMove:
    turn: int  # The Turn that this answers, so that a repeat or a latecomer does nothing.
    move: Move


@dataclass(frozen=True, slots=True)
class SendEmote:
    emote: Emote


@dataclass(frozen=True, slots=True)
class NextRound:
    pass


@dataclass(frozen=True, slots=True)
class Rematch:
    pass


Request = MakeMove | SendEmote | NextRound | Rematch


@dataclass(frozen=True, slots=True)
class Seated:
    """A game begins."""

    seat: int
    players: tuple[Player, ...]
    settings: Settings


@dataclass(frozen=True, slots=True)
class RoundBegun:
    """Until the next of these, events and views number seats by their place in `playing`."""

    number: int
    tie_break: bool
    playing: tuple[int, ...]
    dealer: int  # A table seat.
    wins: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Update:
    """The deal or one move: what happened, and the receiver's view afterwards."""

    events: tuple[Event, ...]
    view: View
    speed: Speed


@dataclass(frozen=True, slots=True)
class Turn:
    """A table seat may act now."""

    number: int
    seat: int
    seconds: float | None  # Time left before the grace, if there is a limit.


@dataclass(frozen=True, slots=True)
class RoundOver:
    result: RoundResult
    standings: tuple[Standing, ...]
    playing_next: tuple[int, ...]
    tie_break_next: bool
    winner: int | None  # Of the whole game, once there is one.


@dataclass(frozen=True, slots=True)
class Emoted:
    seat: int
    emote: Emote


Report = Seated | RoundBegun | Update | Turn | RoundOver | Emoted
