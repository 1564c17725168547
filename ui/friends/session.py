"""A session with other phones."""

from whot._mesh.election import StandDown, State, TakeOver
from whot._mesh.mesh import Mesh
from whot._mesh.seat import KeptSeat
from whot._mesh.transport import OwnEnds
from whot._net.evidence import Evidence
from whot._net.invite_codes import Code
from whot._net.protocol import Pause
from whot._setup.players import Player
from whot._setup.settings import Settings
from whot._table.audit import Notice
from whot._table.clock import soonest

from ..actions import Action, Handlers
from ..invites.code_panel import CodePanel
from ..layers import InlineLayer
from ..sessions.own_game import OwnGame
from ..sessions.session import Session
from ..storage.statistics import Statistics
from ..table.motion import Flight
from ..table.state import TableState
from ..text.fairness import deal_notice
from ..text.words import say
from .chat import Chat
from .kit import Kit
from .lobby import Lobby
from .news import Flashes, new_host_line
from .rejoin import Rejoin
from .role import Role, SessionParts
from .scores import Scores
from .situation import news_of, situation_of
from .tonight import Tonight


class FriendsSession(Session):
    """Holds the mesh, the scores and the way back, and the phone's role, which can change."""

    with_friends = True

    def __init__(self, kit: Kit, game: OwnGame | None, seat: KeptSeat | None, now: float) -> None:
        """With a `game` this phone is its host. `seat` is where it sat before a reload."""
        self._kit = kit
        self._mesh = mesh = Mesh(kit.transport, self, kit.profile.tables, kit.first_link(), now)
        self._scores = Scores(mesh, kit.profile.tables, kit.profile.statistics, kit.calendar)
        self._flashes = Flashes()
        self._chat = Chat(mesh)
        self.rejoin = Rejoin(kit.address, mesh, kit.mailbox, kit.profile.player, self._take)
        self._parts = SessionParts(kit.address, mesh, self._scores, self._flashes, self.rejoin.take)
        self._now = now
        self._given_up = False
        self._game_seen: int | None = None  # The last that was on the table while it was in sight.
        self._audit = seat.audit if seat else ""  # It outlasts a spell as the host.
        if seat:
            mesh.restore(seat)
            kit.seats.take_up()
        if game:
            mesh.peers.sit_as(game.room.own_chair.member)
            mesh.peers.publish(game.snapshot.evening)
            mesh.election.open_table()
            self._role: Role = kit.host_role(self._parts, game, now)
        else:
            if seat:
                mesh.election.follow(seat.evening.host)
            self._role = kit.guest_role(self._parts, self._audit, now)

    @property
    def table(self) -> TableState:
        return self._role.table

    @property
    def own_game(self) -> OwnGame | None:
        return self._role.own_game

    @property
    def code_panel(self) -> CodePanel:
        return self.rejoin.panel if self.rejoin.panel.popup else self._role.code_panel

    @property
    def lock_id(self) -> bytes:
        if game := self.own_game:
            return game.table_id
        seat = self._mesh.seat
        return seat.lock_id if seat else b""

    @property
    def wait(self) -> float | None:
        return soonest(
            self._role.wait, self.code_panel.wait, self._mesh.peers.wait, self._chat.wait
        )

    @property
    def leaving_notice(self) -> str | None:
        return self._role.leaving_notice

    @property
    def keeps_seat(self) -> bool:
        """Whether leaving now would keep the seat, because nobody would hear the goodbye."""
        peers, state = self._mesh.peers, self._mesh.election.state
        if self.ended or not peers.others:
            return False
        if state is State.HOSTING:
            return not peers.in_touch
        return state not in (State.FOLLOWING, State.HOST_AWAY)

    @property
    def ended(self) -> str | None:
        return say("You have left that table.") if self._given_up else self._role.ended

    def lobby(self) -> Lobby:
        lobby, mesh, table = self._role.lobby(), self._mesh, self.table
        answering = lobby.invited is not None and lobby.people.roster is None
        found = None if answering else situation_of(mesh, table.client)
        situation = [news_of(*found, mesh, table.dealt and not table.ending)] if found else []
        # A question for the host comes first, since its answer ends the wait.
        news = lobby.news if any(it.urgent for it in lobby.news) else situation or lobby.news
        evening = mesh.peers.evening if not (answering or lobby.people.roster) else None
        return lobby._replace(
            panel=self.code_panel.view,
            news=(*news, *self._flashes.news),
            tonight=self.tonight._replace(gatherable=lobby.tonight.gatherable),
            chat=None if answering else self._chat.view,
            rejoin=self.rejoin.view,
            last_seen=tuple(it.player for it in evening.members if not it.left) if evening else (),
        )

    @property
    def tonight(self) -> Tonight:
        return self._scores.tonight(self.table.client.roster)

    def wins(self, statistics: Statistics) -> Tonight:
        return self.tonight

    def handlers(self) -> Handlers:
        client = self.table.client
        handlers = self._role.handlers() | self.rejoin.handlers() | self._chat.handlers()
        handlers |= {
            Action.PAUSE: lambda _: client.ask(Pause(True)),
            Action.UNPAUSE: lambda _: client.ask(Pause(False)),
            Action.GIVE_UP_SEAT: lambda _: self._give_up_seat(),
        }
        if self.table.finished and not self.code_panel.dialog:  # Tonight's line was copied.
            copied = say("Copied. Paste it in your chat.")
            handlers[Action.COPIED] = lambda _: self._flashes.add(copied)
        return self.table.emote_handlers() | handlers

    def change(self, name: str, value: str) -> bool:
        if name == "chat":
            self._chat.edit(value)
        return name == "chat" or super().change(name, value)

    def inline_layers(self) -> tuple[InlineLayer, ...]:
        return (InlineLayer(self._chat.close),) if self._chat.open else ()

    def advance(self, now: float) -> list[Flight]:
        self._now, panel = now, self.code_panel
        self._mesh.peers.advance(now)
        panel.advance(now)
        self.rejoin.panel.advance(now)  # Even while it is closed, its message can lose its ports.
        if self.table.dealt and not panel.popup and (problem := panel.clear_problem()):
            self.table.refuse(problem)  # The code came by a link.
        self._flashes.advance(now, self.table.client.roster)
        match self._role.elect():
            case TakeOver(evidence):
                self._take_over(evidence)
            case StandDown(after_split):
                self._become_guest()
                self._flashes.add(new_host_line(self._mesh.peers.evening, after_split))
        motion = self._role.advance(now)
        self._scores.advance()
        self._chat.advance(now, self.table)
        if self._mesh.peers.poll_is_due:
            self._mesh.poll()
            self.rejoin.poll()
            self._keep_seat()
        return motion

    def attend(self, in_sight: bool, covered: bool) -> None:
        """Tells the others whether the player is in sight. A dialog doesn't keep them waiting."""
        swapping = self._role.inviting or self.rejoin.panel.popup is not None
        self._mesh.peers.announce(in_sight, swapping)
        self._role.attend(in_sight)
        if in_sight:
            self._game_seen = self._game

    def introduce(self, me: Player, settings: Settings) -> None:
        self.rejoin.panel.introduce(me)
        self._role.introduce(me, settings)

    def close(self) -> None:
        if not self.keeps_seat:
            # A rematch that was dealt while the player was leaving is not theirs to give up.
            if not self.ended and self._game == self._game_seen:
                self._scores.give_up()
            self._kit.seats.give_up()
            self._role.say_goodbye()
        self._role.close()
        self._mesh.close()

    # The transport's news, less what the mesh has taken.

    def described(self, link: int, ends: OwnEnds) -> None:
        self.rejoin.described(link, ends)
        self._role.described(link, ends)

    def broke(self, link: int, why: str) -> None:
        self.rejoin.broke(link, why)
        self._role.broke(link, why)

    def opened(self, link: int) -> None:
        self._role.opened(link)

    def heard(self, link: int, text: str) -> None:
        self._role.heard(link, text)

    def closed(self, link: int) -> None:
        self._role.closed(link)

    # Changes of role.

    @property
    def _game(self) -> int | None:
        return evening.game if (evening := self._mesh.peers.evening) else None

    def _take_over(self, theirs: tuple[Evidence, ...]) -> None:
        peers, old = self._mesh.peers, self._role
        game, dealt_afresh = self._kit.take_over(peers, old.evidence(), theirs, self._now)
        old.close()
        self._role = self._kit.host_role(self._parts, game, self._now)
        self._flashes.add(say("You are the host now."))
        if dealt_afresh:
            self._flashes.add(deal_notice(Notice.DEALT_AFRESH))

    def _become_guest(self) -> None:
        self._role.close()
        self._role = self._kit.guest_role(self._parts, self._audit, self._now)

    def _take(self, code: Code) -> str | None:
        """Takes a code. A host with nobody in touch can answer its table's new host's invite."""
        peers, evening = self._mesh.peers, self._mesh.peers.evening
        members = evening.members if evening and code.table_id == evening.table_id else ()
        faces = [it.player.avatar for it in members if it.number in peers.others]
        if self.own_game and code.is_invite and code.sender.avatar in faces and not peers.in_touch:
            self._mesh.close()
            self._become_guest()
        return self._role.take(code)

    def _give_up_seat(self) -> None:
        self._given_up = True

    def _keep_seat(self) -> None:
        seat, self._audit = self._mesh.seat, self._role.audit or self._audit
        if seat and (len(seat.evening.members) > 1 or self._role.inviting):
            self._kit.seats.keep(seat._replace(audit=self._audit))
        elif seat:
            self._kit.seats.give_up()
