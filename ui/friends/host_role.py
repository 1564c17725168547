"""The host's role: it runs the room, and carries the room's text over the mesh."""

from collections.abc import Callable
from functools import partial

from whot._mesh.election import KeepHosting, StandDown
from whot._mesh.kept_table import KeptTable
from whot._mesh.transport import OwnEnds
from whot._net import notes
from whot._net.evidence import Evidence
from whot._net.invite_codes import Code
from whot._net.protocol import PlayOn, Presence
from whot._setup.players import Player
from whot._setup.settings import Settings
from whot._table.admission import Admission
from whot._table.clock import soonest

from ..actions import Action, Handlers
from ..invites.host_invites import HostInvites
from ..sessions.own_game import OwnGame
from ..storage.mailbox import Mailbox
from ..table.motion import Flight
from ..text.words import say
from .host_lobby import HostLobby
from .lobby import Lobby
from .role import SessionParts
from .seat_questions import SeatQuestions
from .tonight import TableCard, Tonight


class HostRole:
    ended = None
    audit = ""

    def __init__(
        self,
        parts: SessionParts,
        game: OwnGame,
        mailbox: Mailbox,
        on_gather: Callable[[Settings], None],
        now: float,
    ) -> None:
        """`on_gather` is given the rules of a kept table whose lobby this has become."""
        self._on_gather = on_gather
        self.own_game = game
        self.table = game.table
        self._parts = parts
        self._room = room = game.room
        self._peers = peers = parts.mesh.peers
        self._invites = HostInvites(parts.address, room, peers, mailbox, parts.take_code, now)
        self.code_panel = self._invites.panel
        self._admission = Admission(room, lambda it: parts.mesh.catch_up.table.knows(it))
        self._lobby = HostLobby(room, self._invites)
        self._questions = SeatQuestions(room, self._admission)
        self._recorded: int | None = None  # The last game whose result was recorded.

    @property
    def wait(self) -> float | None:
        return soonest(self.own_game.wait, self._invites.wait)

    @property
    def inviting(self) -> bool:
        in_lobby = not self._room.started and self._invites.any_open
        return in_lobby or self.code_panel.popup is not None

    @property
    def leaving_notice(self) -> str | None:
        playing = self._room.started and not self.table.finished
        if playing or self._invites.any_open or self._peers.others:
            return say("Leaving the table. Resume now if you didn’t mean to.")
        return None

    def evidence(self) -> Evidence | None:
        return self._room.host.hosted.evidence() if self._room.host else None

    def lobby(self) -> Lobby:
        return Lobby(
            self.table.people(),
            self.table.refusal,
            self.code_panel.view,
            self.code_panel.problem or self._lobby.warning or self._invites.trouble,
            Action.INVITE if self._invites.can_invite else None,
            self._lobby.view,
            news=self._questions.news,
            tonight=Tonight(gatherable=self._gatherable),
        )

    def handlers(self) -> Handlers:
        handlers = self._invites.handlers() | self._questions.handlers() | self._lobby.handlers()
        if self._gatherable:
            handlers[Action.GATHER] = self._gather
        return handlers | {Action.PLAY_ON: lambda _: self._play_on()}

    def take(self, code: Code) -> str | None:
        return self._invites.take(code)

    def elect(self) -> StandDown | None:
        mesh, snapshot = self._parts.mesh, self.own_game.snapshot
        for evening in mesh.take_given_way():
            self._room.chairs.take_in(evening, self._room.awake.time)
        step = mesh.election.step_as_host(snapshot.evening, self._moves)
        if isinstance(step, KeepHosting):
            snapshot.supersede(step.met)
            return None
        return step

    def advance(self, now: float) -> list[Flight]:
        motion = self.own_game.advance(now)
        self._invites.advance(now, keep_open=self._admission.unknown is not None)
        self._questions.advance()
        self._peers.publish(self.own_game.snapshot.evening, self._moves)
        self._record_matches()
        self._record_result()  # First, so that no guest sees an end whose result it lacks.
        self._flush()
        return motion

    def attend(self, in_sight: bool) -> None:
        self.own_game.pause(self.code_panel.popup is not None or not in_sight)

    def introduce(self, me: Player, settings: Settings) -> None:
        room = self._room
        room.seating.rename(room.own_chair, me.name, me.avatar)
        seated = room.own_chair.player  # A game keeps the names that it began with.
        self.code_panel.introduce(seated if seated and seated.name else me)
        if not room.started:
            room.settings = settings

    def say_goodbye(self) -> None:
        """Hands the round over. Its secret goes too, unless two guests' pieces can rebuild it."""
        room, peers = self._room, self._peers
        here = [it for it in room.chairs if it.presence is Presence.CONNECTED]
        game = room.host.hosted if room.host else None
        holders = [it for it in here if game and game.has_piece(room.chairs.seat_of(it))]
        if here and len(holders) < 2:
            peers.tell((holders or here)[0].member, notes.HandOver(self.evidence()))
        if len(peers.others) == 1:  # That guest has nobody left to play with.
            room.close()
        self._flush()
        farewell = notes.Latest(self.own_game.snapshot.farewell(), self._moves)
        for member in peers.neighbours:
            peers.tell(member, farewell)

    def close(self) -> None:
        self._invites.close()

    def described(self, link: int, ends: OwnEnds) -> None:
        self._invites.described(link, ends)

    def broke(self, link: int, why: str) -> None:
        self._invites.broke(link, why)

    def opened(self, link: int) -> None:
        """Does nothing, since a guest speaks first on a new link."""

    def heard(self, link: int, text: str) -> None:
        self._admission.receive(link, text)

    def closed(self, link: int) -> None:
        self._admission.link_closed(link)

    @property
    def _moves(self) -> int:
        return self._room.host.hosted.moves if self._room.host else 0

    @property
    def _gatherable(self) -> tuple[TableCard, ...]:
        """The kept tables, less the one that has been chosen, until a game is dealt."""
        snapshot = self.own_game.snapshot
        cards = self._parts.scores.board.cards if snapshot.is_fresh else ()
        return tuple(it for it in cards if it.id != snapshot.evening.kept_id.hex())

    def _gather(self, kept_id: str) -> None:
        """Takes a kept table's id and rules, and makes its invite unless one is out already."""
        card = next((it for it in self._gatherable if it.id == kept_id), self._gatherable[0])
        table, room = self._parts.scores.tables.get(bytes.fromhex(card.id)), self._room
        self.own_game.snapshot.gather(table.id)
        room.settings = table.settings or room.settings
        self._on_gather(room.settings)
        if not (self._invites.any_open or self._peers.others):
            self._invites.invite_group()

    def _record_matches(self) -> None:
        tables, kept_id = self._parts.scores.tables, self.own_game.snapshot.evening.kept_id
        for person, earlier in self._admission.take_matches():
            tables.change(kept_id, partial(KeptTable.matching, person=person, earlier=earlier))

    def _play_on(self) -> None:
        self.code_panel.close_popup()
        self.table.client.ask(PlayOn())

    def _record_result(self) -> None:
        scores, snapshot = self._parts.scores, self.own_game.snapshot
        new = self._room.game_over and snapshot.evening.game != self._recorded
        if new and (result := snapshot.result()):
            self._recorded = result.game
            scores.record(result)

    def _flush(self) -> None:
        for link, text in self._room.guest_links.take_outbox():
            if text is None:
                self._peers.close(link)
            else:
                self._peers.send(link, text)
        for chair in self._room.chairs:
            if chair.link:
                self._peers.adopt(chair.link, chair.member)
