"""One person's end of a game: takes the host's reports and gives them out at the table's pace."""

from collections import deque
from dataclasses import dataclass

from .._ai.banter import Emote
from .._game.events import Event
from .._game.moves import Move
from .._game.view import View
from . import pacing
from . import protocol as msg


@dataclass(frozen=True, slots=True)
class Beat:
    """One event, the time it has, and the view once its whole move is done."""

    event: Event
    seconds: float
    view: View


Cue = msg.Seated | msg.RoundBegun | Beat | msg.Turn | msg.RoundOver | msg.Emoted


class Client:
    def __init__(self) -> None:
        self.seat = 0
        self.turn: msg.Turn | None = None  # The turn that is open, whoever's it is.
        self.deadline: float | None = None  # When its grace begins.
        self.emote_ready_at = 0.0
        self._cues: deque[tuple[float, Cue]] = deque()
        self._shown_until = 0.0
        self._outbox: list[msg.Request] = []

    @property
    def my_turn(self) -> bool:
        return self.turn is not None and self.turn.seat == self.seat

    @property
    def due(self) -> float | None:
        return self._cues[0][0] if self._cues else None

    def receive(self, report: msg.Report, now: float) -> None:
        self._shown_until = max(self._shown_until, now)
        match report:
            case msg.Emoted():
                self._cues.appendleft((now, report))
            case msg.Update(events, view, speed):
                self.turn = self.deadline = None
                for event in events:
                    beat = Beat(event, pacing.seconds(event, speed), view)
                    self._cues.append((self._shown_until, beat))
                    self._shown_until += beat.seconds
            case _:
                self._cues.append((self._shown_until, report))

    def next_cue(self, now: float) -> Cue | None:
        if not self._cues or self._cues[0][0] > now:
            return None
        at, cue = self._cues.popleft()
        if isinstance(cue, msg.Seated):
            self.seat = cue.seat
        elif isinstance(cue, msg.Turn) and not any(isinstance(c, Beat) for _, c in self._cues):
            self.turn = cue
            self.deadline = None if cue.seconds is None else at + cue.seconds
        return cue

    def move(self, move: Move) -> None:
        """Answer the open turn, once."""
        if self.turn and self.my_turn:
            self._outbox.append(msg.MakeMove(self.turn.number, move))
            self.turn = self.deadline = None

    def emote(self, emote: Emote, now: float) -> bool:
        """Send an emote, unless the last one was too recent."""
        if now < self.emote_ready_at:
            return False
        self.emote_ready_at = now + msg.EMOTE_COOLDOWN
        self._outbox.append(msg.SendEmote(emote))
        return True

    def ask(self, request: msg.NextRound | msg.Rematch) -> None:
        self._outbox.append(request)

    def take_outbox(self) -> list[msg.Request]:
        outbox, self._outbox = self._outbox, []
        return outbox
