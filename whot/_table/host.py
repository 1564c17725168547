"""Runs the one engine and the clock, and plays the computer's seats."""

from collections.abc import Callable, Sequence
from random import Random

from .._ai import Level, choose
from .._ai.banter import Banter, Emote
from .._game.chance import Chance
from .._game.events import Event
from .._game.legal import IllegalMove
from .._game.match import Match
from . import pacing
from . import protocol as msg
from .clock import soonest
from .players import Player
from .settings import Settings

# A person's next turn waits this long after their move, so a double tap can't make two.
_DOUBLE_TAP = 0.5
_REACTION = 0.3


class Host:
    def __init__(
        self,
        settings: Settings,
        players: Sequence[Player],
        chance: Chance,
        whim: Random,
        now: float,
    ) -> None:
        """`chance` deals the cards. `whim` only varies how computer players behave."""
        self.speed = settings.speed
        self._settings = settings
        self._players = tuple(players)
        self._people = [seat for seat, player in enumerate(players) if player.level is None]
        self._chance = chance
        self._whim = whim
        self._now = now
        self._outbox: list[tuple[int, msg.Report]] = []
        self._next: tuple[float, Callable[[], None]] | None = None
        self._turn_number = 0
        self._open: msg.Turn | None = None
        self._between_rounds = False
        self._moved_at: dict[int, float] = {}
        self._emoted_at: dict[int, float] = {}
        self._banter = Banter(Random(whim.getrandbits(32)))
        self._reactions: list[tuple[float, int, Emote]] = []
        self._begin_game()

    @property
    def due(self) -> float | None:
        """When `advance` next has something to do."""
        return soonest(self._next[0] if self._next else None, *(at for at, _, _ in self._reactions))

    def advance(self, now: float) -> None:
        self._now = now
        for at, seat, emote in self._reactions:
            if at <= now:
                self._emote(seat, emote)
        self._reactions = [reaction for reaction in self._reactions if reaction[0] > now]
        if self._next and self._next[0] <= now:
            (_, step), self._next = self._next, None
            step()

    def receive(self, seat: int, request: msg.Request, now: float) -> None:
        """Act on a request. One that is stale, out of turn or against the rules changes nothing."""
        self._now = now
        match request:
            case msg.MakeMove(turn, move):
                if self._open and (self._open.number, self._open.seat) == (turn, seat):
                    try:
                        events = self._round.play(move)
                    except IllegalMove:
                        return
                    self._moved_at[seat] = now
                    self._show(events)
            case msg.SendEmote(emote):
                self._emote(seat, emote)
            case msg.NextRound() if self._between_rounds and self._match.winner is None:
                self._begin_round()
            case msg.Rematch() if self._between_rounds and self._match.winner is not None:
                self._begin_game()

    def take_outbox(self) -> list[tuple[int, msg.Report]]:
        """What is waiting to be sent, each with the seat it is for."""
        outbox, self._outbox = self._outbox, []
        return outbox

    def _tell_all(self, report: msg.Report) -> None:
        self._outbox.extend((seat, report) for seat in self._people)

    def _begin_game(self) -> None:
        settings = self._settings
        self.speed = settings.speed
        self._match = Match(settings.mode, settings.rules, len(self._players), self._chance)
        for seat in self._people:
            self._outbox.append((seat, msg.Seated(seat, self._players, settings)))
        self._begin_round()

    def _begin_round(self) -> None:
        game = self._match
        self._between_rounds = False
        self._round = game.deal()
        dealer = game.playing[self._round.deal.dealer]
        wins = tuple(map(game.wins, range(game.seats)))
        self._tell_all(
            msg.RoundBegun(game.round_number, game.tie_break, game.playing, dealer, wins)
        )
        self._show(self._round.opening_events)

    def _show(self, events: tuple[Event, ...]) -> None:
        """Send out what happened, and wait for the tables to show it."""
        self._open = None
        playing = self._match.playing
        for seat in self._people:
            view = self._round.view(playing.index(seat) if seat in playing else None)
            self._outbox.append((seat, msg.Update(events, view, self.speed)))
        at = self._now
        for event in events:
            length = pacing.seconds(event, self.speed)
            self._react(event, at + min(_REACTION, length))
            at += length
        if self._round.over:
            self._next = (at, self._end_round)
        else:
            moved_at = self._moved_at.get(playing[self._round.turn], -_DOUBLE_TAP)
            self._next = (max(at, moved_at + _DOUBLE_TAP), self._open_turn)

    def _open_turn(self) -> None:
        seat = self._match.playing[self._round.turn]
        level = self._players[seat].level
        seconds = None if level else self._settings.timer or None
        self._turn_number += 1
        self._open = msg.Turn(self._turn_number, seat, seconds)
        self._tell_all(self._open)
        if level:
            thinking = pacing.thinking(self.speed, self._whim.random())
            self._next = (self._now + thinking, lambda: self._move_for(level))
        elif seconds:
            self._next = (self._now + seconds + msg.GRACE, self._time_out)

    def _move_for(self, level: Level) -> None:
        view = self._round.view(self._round.turn)
        self._show(self._round.play(choose(level, view, self._whim.getrandbits(32))))

    def _time_out(self) -> None:
        self._show(self._round.time_out())

    def _end_round(self) -> None:
        game = self._match
        result = game.score(self._round)
        self._between_rounds = True
        tie_break = game.tie_break and game.winner is None
        self._tell_all(
            msg.RoundOver(result, game.standings(), game.playing, tie_break, game.winner)
        )

    def _react(self, event: Event, at: float) -> None:
        seats = list(enumerate(self._match.playing))
        self._whim.shuffle(seats)  # Or the low seats would always get their word in first.
        for place, seat in seats:
            if self._players[seat].level and (emote := self._banter.react(event, place, seat, at)):
                self._reactions.append((at, seat, emote))

    def _emote(self, seat: int, emote: Emote) -> None:
        if self._now >= self._emoted_at.get(seat, -msg.EMOTE_COOLDOWN) + msg.EMOTE_COOLDOWN:
            self._emoted_at[seat] = self._now
            self._tell_all(msg.Emoted(seat, emote))
