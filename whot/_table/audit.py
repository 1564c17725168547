"""A guest's side of the fair deal: adds its share, then replays the round to check the host."""

from dataclasses import replace
from enum import StrEnum

from .._game import events as ev
from .._game.chance import Chance
from .._game.legal import IllegalMove
from .._game.match import Match
from .._game.moves import PICK, Move
from .._game.round import Round
from . import protocol as msg
from .fair_deal import SECRET_BYTES, is_kept, joint_chance, promise


class Verdict(StrEnum):
    FAIR = "fair"
    UNSURE = "unsure"  # The round replays, but this phone can't vouch for how it was cut.
    UNFAIR = "unfair"


class Auditor:
    def __init__(self, chance: Chance) -> None:
        self.verdict: Verdict | None = None  # Of the round that has just ended.
        self.owing: msg.Pledge | msg.Share | None = None  # What the host is waiting for.
        self._chance = chance
        self._seated: msg.Seated | None = None
        self._seal: bytes | None = None
        self._share = b""
        self._story: list[msg.Report] = []  # What the host has said since the seal.
        self._told = 0
        self._at_best = Verdict.FAIR
        self._after_gap = False

    def hear(self, report: msg.Report) -> None:
        match report:
            case msg.Welcome():
                self._after_gap = True
            case msg.Seated():
                self._seated = report
            case msg.Sealed(seal):
                if seal != self._seal:
                    self._begin(seal)
                self._told, self._after_gap = 0, False
            case msg.Pledged() | msg.RoundBegun() | msg.Update() | msg.RoundOver():
                if self._told == len(self._story):
                    self._note(report)
                elif report != self._story[self._told]:  # A retelling must be the same story.
                    self._at_best = self.verdict = Verdict.UNFAIR
                self._told += 1

    def _begin(self, seal: bytes) -> None:
        self._at_best = Verdict.FAIR
        if self._seal and self.verdict is None:
            # A host who drops a deal it doesn't like looks the same, so only a gap excuses this.
            self._at_best = Verdict.UNSURE if self._after_gap else Verdict.UNFAIR
        self._seal, self._story, self.verdict = seal, [], None
        self._share = self._chance.random_bytes(SECRET_BYTES)
        self.owing = msg.Pledge(seal, promise(self._share))

    def _note(self, report: msg.Report) -> None:
        self._story.append(report)
        # The share is given only once every pledge is fixed.
        first_pledges = isinstance(report, msg.Pledged) and len(self._story) == 1
        self.owing = msg.Share(self._share) if first_pledges else None
        if isinstance(report, msg.RoundOver):
            self.verdict = self._judge()

    def _judge(self) -> Verdict:
        match self._seated, self._story:
            case msg.Seated() as seated, [
                msg.Pledged(pledges),
                msg.RoundBegun() as begun,
                *updates,
                msg.RoundOver() as over,
            ] if (
                self._at_best is not Verdict.UNFAIR
                and is_kept(self._seal, over.secret)
                and all(is_kept(pledges.get(seat), it) for seat, it in begun.shares.items())
                and _replays(seated, begun, updates, over)
            ):
                mine = begun.shares.get(seated.seat) == self._share
                return self._at_best if mine else Verdict.UNSURE
        return Verdict.UNFAIR


def _replays(
    seated: msg.Seated, begun: msg.RoundBegun, updates: list[msg.Report], over: msg.RoundOver
) -> bool:
    """Whether the agreed chance and the moves seen give all that this seat was told."""
    game = Match(seated.settings.mode, seated.settings.rules, len(seated.players))
    game.playing = playing = begun.playing
    me = playing.index(seated.seat) if seated.seat in playing else None
    try:
        chance = joint_chance(over.secret, begun.shares)
        again = game.deal(chance)
        for number, told in enumerate(updates):
            if not isinstance(told, msg.Update):
                return False
            events = _repeat(again, told.events[0]) if number else again.opening_events
            if (told.events, told.view) != (events, replace(again.view(me), history=())):
                return False
        result = replace(game.score(again, chance), number=begun.number, tie_break=begun.tie_break)
    except (IllegalMove, ValueError, IndexError):
        return False
    return result == over.result and begun.dealer == playing[again.deal.dealer]


def _repeat(again: Round, first: ev.Event) -> tuple[ev.Event, ...]:
    if isinstance(first, ev.TimedOut):
        return again.time_out()
    return again.play(Move(first.cards, first.suit) if isinstance(first, ev.Played) else PICK)
