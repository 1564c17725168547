"""A guest's role: it answers an invite, and then follows whichever phone is the host."""

from whot._game.chance import Chance
from whot._mesh.election import NewHost, State, TakeOver
from whot._mesh.transport import OwnEnds
from whot._net.evidence import Evidence
from whot._net.invite_codes import Code
from whot._net.protocol import PlayOn, TakeSeat
from whot._setup.evening import token_for
from whot._setup.identity import proof_for
from whot._setup.players import Player
from whot._setup.settings import Settings
from whot._table.audit import Auditor
from whot._table.client import Client
from whot._table.clock import soonest
from whot._table.guest import Guest

from ..actions import Action, Handlers
from ..invites.guest_invites import GuestInvites
from ..table.motion import Flight
from ..table.state import TableState
from ..text.fairness import deal_notice
from ..text.words import say
from .lobby import Lobby
from .news import News, Offer, new_host_line
from .role import SessionParts

_POLL_EVERY = 1.0  # Seconds, while a refusal is on show with no game to time it.


class GuestRole:
    """Keeps a `Guest` on the link to the host that the election has chosen."""

    own_game = None
    inviting = False

    def __init__(
        self, parts: SessionParts, me: Player, secret: bytes, chance: Chance, audit: str, now: float
    ) -> None:
        self.table = TableState(Client())
        self._parts = parts
        self._peers, self._election = parts.mesh.peers, parts.mesh.election
        self._invites = GuestInvites(
            parts.address, self._peers, me, self._start_over, parts.take_code, now
        )
        self.code_panel = self._invites.panel
        self._me, self._secret, self._chance = me, secret, chance
        self._table_id = self._peers.table_id
        self._auditor = Auditor(chance, audit)
        self._guest: Guest | None = None  # It is made when a link to the host first opens.
        self._link: int | None = None
        self._now = now

    @property
    def wait(self) -> float | None:
        guest, looking = self._guest, _POLL_EVERY if self.table.refusal else None
        playing = guest.clock.until(soonest(guest.due, self.table.due)) if guest else None
        return soonest(playing, self._invites.wait, looking)

    @property
    def audit(self) -> str:
        return self._auditor.memory

    @property
    def leaving_notice(self) -> str | None:
        seated = self._election.state is not State.JOINING
        nobody_left = self._election.state is State.HOST_LEFT and not self._peers.others
        if nobody_left or not (seated or self._invites.view):
            return None
        return say("Leaving the table. Resume now if you didn’t mean to.")

    @property
    def ended(self) -> str | None:
        closed = self.table.client.closed
        if self._guest and self._guest.lacks_rules:
            return say(
                "That table plays by a rule that this phone doesn’t know yet. Reload to update, "
                "then ask for a new invite."
            )
        if self._election.state is State.REMOVED or (closed and closed.removed):
            return say("The host has given up your seat. Ask for a new invite.")
        if closed and not self.table.dealt:
            return say("The host has closed the table.")
        return None

    def evidence(self) -> Evidence | None:
        return self._auditor.evidence()

    def lobby(self) -> Lobby:
        own, news = self.table.client.own, []
        if own and own.stand_in and self._is_following and not self.table.finished:
            back = Offer(Action.HAND_BACK, say("I’m back"))
            news = [News(say("A computer is playing for you."), (back,))]
        lost = self._election.state is State.HOST_SILENT and self._guest is not None
        return Lobby(
            self.table.people(),
            self.table.refusal,
            self.code_panel.view,
            self.code_panel.problem,
            Action.JOIN if lost else None,
            invited=self._invites.view,
            news=tuple(news),
        )

    def handlers(self) -> Handlers:
        client = self.table.client
        return self._invites.handlers() | {
            Action.AGAIN: lambda _: client.go_on(),
            Action.HAND_BACK: lambda _: client.ask(TakeSeat()),
            Action.PLAY_ON: lambda _: client.ask(PlayOn()),
            Action.TAKE_OVER: lambda _: self._election.propose(),
        }

    def take(self, code: Code) -> str | None:
        return self._invites.take(code)

    def elect(self) -> TakeOver | None:
        if self._is_being_seated:
            return None
        step = self._election.step_as_guest(self.evidence)
        if isinstance(step, NewHost):
            self._parts.flashes.add(new_host_line(self._peers.evening, step.after_split))
            self._link = None
            return None
        return step

    def advance(self, now: float) -> list[Flight]:
        self._now = now
        self._keep_to_host()
        if guest := self._guest:
            self._invites.connected(self._link)
        self._invites.advance(now)
        if guest is None:
            return self.table.advance(now)
        guest.me = self._me
        guest.client.host_left = self._election.state is State.HOST_LEFT
        guest.advance(now, self.table.due)
        guest.client.host_away |= self._election.state is State.HOST_SILENT and guest.in_step
        self._flush()
        if (evening := self._peers.evening) and evening.host == self._election.host:
            self._peers.publish(evening, self._auditor.moves)
        for notice in self._auditor.take_notices():
            self._parts.flashes.add(deal_notice(notice))
        self.table.verdict = self._auditor.verdict
        return self.table.advance(guest.clock.time)

    def attend(self, in_sight: bool) -> None:
        """Does nothing, since the table doesn't wait for a guest who can be heard."""

    def introduce(self, me: Player, settings: Settings) -> None:
        self._me = me
        self.code_panel.introduce(me)

    def say_goodbye(self) -> None:
        if self._guest:
            self._guest.leave()
            self._flush()

    def close(self) -> None:
        self._invites.close()

    def described(self, link: int, ends: OwnEnds) -> None:
        self._invites.described(link, ends)

    def broke(self, link: int, why: str) -> None:
        self._invites.broke(link, why)

    def opened(self, link: int) -> None:
        if self._invites.opened(link):
            self._bind(link, host=0)

    def heard(self, link: int, text: str) -> None:
        guest, peers = self._guest, self._peers
        if not guest or link != self._link:
            return
        guest.receive(text)
        if guest.welcome and not peers.member_at(link) and not guest.client.closed:
            if guest.member != peers.me:
                self._parts.mesh.close()  # The others knew this phone by another number.
            peers.sit_as(guest.member)
            peers.adopt(link, guest.welcome.host)
            self._election.follow(guest.welcome.host)
            self._auditor.follow(guest.welcome.host, elected=False)

    def closed(self, link: int) -> None:
        """Does nothing. The election notices the silence that follows a closed link."""

    @property
    def _is_following(self) -> bool:
        return self._election.state in (State.FOLLOWING, State.HOST_AWAY)

    @property
    def _is_being_seated(self) -> bool:
        """Whether an invite's link has opened, and its host has yet to say who it is."""
        guest, link = self._guest, self._link
        new = guest and link and not (guest.welcome or self._peers.member_at(link))
        return bool(guest and new and not guest.silent)

    def _start_over(self, invite: Code) -> str | None:
        """Gets ready to answer an invite. At the same table, its other links and its audit stay."""
        if self._is_following and self._guest and not self._guest.silent:
            return say("You are at a table already. Leave it to join another.")
        self._guest = self._link = None
        self.table = TableState(Client())
        if invite.table_id != self._table_id:
            self._parts.mesh.close()
            self._table_id, self._auditor = invite.table_id, Auditor(self._chance)
        return None

    def _keep_to_host(self) -> None:
        """Says hello on any new link to the host, and again if the host has lost track of it."""
        guest, link = self._guest, self._peers.link_to(self._election.host)
        forgotten = guest is not None and guest.in_step and guest.silent
        # The table keeps waiting for a player who has come back but is still in the chat app.
        ready = self._is_following and self._peers.in_sight
        if link and (link != self._link or forgotten) and ready:
            self._bind(link, self._election.host)

    def _bind(self, link: int, host: int) -> None:
        if self._guest is None:
            token = token_for(self._secret, self._table_id)
            proof = proof_for(self._secret, self._table_id)
            self._guest = Guest(self._me, token, self._auditor, self._now, proof)
            self._guest.member, self.table = self._peers.me, TableState(self._guest.client)
        self._link = link
        self._guest.relink(host)

    def _flush(self) -> None:
        for text in self._guest.take_outbox() if self._guest else ():
            if self._link:
                self._peers.send(self._link, text)
