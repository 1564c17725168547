"""A guest's side of being invited: reading an invite, replying, and mending, until a link opens."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from whot._mesh.peers import Peers
from whot._mesh.transport import WAITING_MINUTES, OwnEnds
from whot._net.invite_codes import Code, Mend
from whot._net.reach import Reach, on_one_network, reach_of
from whot._setup.players import Player

from ..actions import Action, Handlers
from ..text import invite_words
from ..text.words import say
from .code_panel import CodePanel
from .outgoing import Outgoing, Purpose
from .paste_field import Take

# Seconds.
_POLL_EVERY = 1.0
_MEND_PATIENCE = 12.0  # Then a fresh reply is made as well.
_OLD_REPLY_KEPT = 120.0  # After a fresh one is made, in case the host pastes the old one.
_LONG_WAIT = 90.0
# Minutes by which an invite seems old. A clock that is set for the wrong zone is hours out.
_MAY_HAVE_RUN_OUT = WAITING_MINUTES + 10
_HAS_RUN_OUT = 27 * 60


class Age(Enum):
    """How old an invite seems. Either phone's clock may be wrong, so any can still be answered."""

    FRESH = auto()
    DOUBTFUL = auto()
    RUN_OUT = auto()


class Invited(NamedTuple):
    """What a guest is shown, from reading an invite until being seated."""

    host: Player
    known: Player  # The guest when the invite came. They are asked only for what this lacks.
    accepted: bool  # They are past the step that asks for a name.
    connecting: bool  # There is nothing to send: a link is open, or a mend is being tried.
    same_wifi_only: bool
    long_wait: bool
    age: Age
    renewed: bool  # The page was stopped after a reply was sent, so this one replaces it.
    last_try: bool  # No further message is likely to help.


class GuestInvites:
    """Answers one invite at a time, and says which of the reply's links has opened."""

    def __init__(
        self, address: str, peers: Peers, me: Player, on_invite: Take, let_in: Take, now: float
    ) -> None:
        """`on_invite` is asked before each new invite is answered, and may refuse it.

        `let_in` is given any return code that is pasted.
        """
        self.panel = CodePanel(address, peers.transport, self.take, True, me)
        self._peers = peers
        self._on_invite = on_invite
        self._let_in = let_in
        self._invite: Code | None = None
        self._accepted = self._connected = False
        self._age = Age.FRESH
        self._known = me
        self._links: list[int] = []  # Those that are being tried, and then the one that opened.
        self._replies: list[Outgoing] = []  # To this invite: the first, and any that replaced it.
        self._old_until: float | None = None
        self._mending_until: float | None = None
        self._now = self._invited_at = now

    @property
    def view(self) -> Invited | None:
        """What the guest is shown, or None until an invite has been read."""
        if (invite := self._invite) is None:
            return None
        return Invited(
            invite.sender,
            self._known,
            self._accepted,
            connecting=self._mending_until is not None or self._connected,
            same_wifi_only=reach_of(invite.slots[0].candidates) is Reach.LOCAL,
            long_wait=self._now > self._invited_at + _LONG_WAIT,
            age=self._age,
            renewed=len(self._replies) > 1 and self._replies[0].view.sent,
            last_try=self._is_last_try,
        )

    @property
    def wait(self) -> float | None:
        return _POLL_EVERY if self._links else None

    def handlers(self) -> Handlers:
        return self.panel.handlers(self._renew) | {Action.ACCEPT: lambda _: self.accept()}

    def accept(self) -> None:
        """Goes on from the step that says who invites, and asks for a name."""
        self._accepted = True

    def take(self, code: Code) -> str | None:
        """Uses a pasted code, or says why not."""
        old, outgoing = self._invite, self.panel.outgoing
        if code.holders:
            return self._let_in(code)
        if not code.is_invite:
            return invite_words.not_for_you(code.to)
        same = old is not None and (code.link, code.slots) == (old.link, old.slots)
        evening = self._peers.evening
        if evening and evening.table_id == code.table_id and self._peers.hears(evening.host):
            return say("You are already seated at this table.")
        if same and self._connected:
            return say("That invite has already been used. Ask the host for a new one.")
        if same and outgoing and outgoing.view.usable:
            return None
        age = self._age_of(code)
        if age is Age.RUN_OUT and (self._connected or (old and self._age is not Age.RUN_OUT)):
            return say("That invite has run out.")  # It must not displace a good one.
        if why := self._on_invite(code):
            return why
        if old is None or old.table_id != code.table_id:
            self._known = self.panel.me
            self._accepted = self._known.is_named and age is Age.FRESH
        mended, doubted = self._mended_link(code)
        self._age, self._replies, self._old_until = age, [], None
        self._invite, self._invited_at, self._connected = code, self._now, False
        self.panel.close_popup()
        self._keep_only(mended)
        if mended is not None:
            self._mending_until, self._accepted = self._now + _MEND_PATIENCE, True
            self.panel.show(None)
            self.panel.note("trying a mend")
            self._peers.transport.aim(mended, code.slots[0])
        if mended is None or doubted:
            self._reply()
        return None

    def advance(self, now: float) -> None:
        gap, self._now = now - self._now, now
        self.panel.advance(now)
        if self._connected or not (invite := self._invite):
            return
        for reply in self._replies:
            reply.note_gap(gap)
        if now >= self._invited_at + WAITING_MINUTES * 60:
            self._expire()
        elif self._mending_until is not None and now >= self._mending_until:
            self._reply()
        elif len(self._replies) == 1 and not invite.mend and self._is_dead(self._replies[0]):
            self._old_until = now + _OLD_REPLY_KEPT
            self._reply()
        elif self._old_until is not None and now >= self._old_until:
            self._old_until = None
            self._give_up(self._replies[0].links)

    def connected(self, link: int | None) -> None:
        """The phone has reached its host by this link, so the reply's others are given up."""
        self._connected = True
        if self._links and self._links != [link]:
            self._settle(None)

    def described(self, link: int, ends: OwnEnds) -> None:
        outgoing, invite = self.panel.outgoing, self._invite
        if outgoing and invite and link == outgoing.links[0]:
            reply = Code(
                False,
                invite.table_id,
                invite.link,
                ends.slots,
                self.panel.me,
                to=invite.sender.name,
                host_in_app=invite.host_in_app,
            )
            outgoing.complete(ends, reply)

    def broke(self, link: int, why: str) -> None:
        if self._mending_until is not None:  # Firefox can't aim a link twice.
            self._reply()
        elif (outgoing := self.panel.outgoing) and link in outgoing.links:
            outgoing.fail(why)

    def opened(self, link: int) -> bool:
        """Whether this is the first of the reply's links to open, and so leads to the host."""
        first = link in self._links and not self._connected
        if first:
            self._settle(link)
        return first

    def close(self) -> None:
        self._keep_only(None)

    def _settle(self, link: int | None) -> None:
        self._keep_only(link)
        self._mending_until, self._accepted, self._connected = None, True, True
        self._replies, self._old_until = [], None
        self.panel.note("connected")
        self.panel.reset()

    def _expire(self) -> None:
        self._keep_only(None)
        self._invite = self._mending_until = self._old_until = None
        self._replies = []
        self.panel.note("the invite ran out")
        self.panel.show(None)
        self.panel.complain(
            say(
                "That invite ran out after {minutes} minutes. Ask for a new one.",
                minutes=WAITING_MINUTES,
            )
        )

    @property
    def _is_last_try(self) -> bool:
        """Whether a second reply, or one to a mend, has died or has waited long."""
        second = len(self._replies) > 1 or (self._invite and self._invite.mend)
        if not (second and self._replies):
            return False
        mended_long_ago = len(self._replies) == 1 and self._now > self._invited_at + _LONG_WAIT
        return mended_long_ago or self._is_dead(self._replies[-1])

    def _age_of(self, invite: Code) -> Age:
        minutes = self._peers.transport.minute() - invite.made if invite.made else 0
        old = self._invite
        if old and old.table_id == invite.table_id and invite.made >= old.made and self._accepted:
            return Age.FRESH  # The player has gone on in spite of this host's clock.
        if minutes > _HAS_RUN_OUT:
            return Age.RUN_OUT
        return Age.DOUBTFUL if minutes > _MAY_HAVE_RUN_OUT else Age.FRESH

    def _is_dead(self, reply: Outgoing) -> bool:
        """Whether a stop of the page has probably cost the reply its ports."""
        found, device, invite = reply.view.ends, self._peers.transport.device, self._invite
        if not (found and invite and reply.view.has_lost_ports(device)):
            return False
        return device.loses_ports or not on_one_network(found.slots[0], invite.slots[0])

    def _mended_link(self, invite: Code) -> tuple[int | None, bool]:
        """The link of this phone's that a mend is aimed at, and whether it is probably dead."""
        for reply in self._replies:
            code, mend = reply.view.code, invite.mend
            if not (code and mend and mend.slot < len(code.slots)):
                continue
            link = reply.links[mend.slot]
            mine = (invite.table_id, mend) == (code.table_id, Mend.of(code, mend.slot))
            if mine and link in self._links:
                return link, self._is_dead(reply)
        return None, False

    def _reply(self) -> None:
        """Makes the reply. A link that is being mended is still tried; the first to open wins."""
        if invite := self._invite:
            links = self._peers.reserve(len(invite.slots))
            self._mending_until = None
            self._links += links
            self._replies.append(Outgoing(Purpose.REPLY, links, invite.sender.name))
            self.panel.show(self._replies[-1])
            self._peers.transport.answer(links, invite.slots)

    def _renew(self) -> None:
        if not self._connected:
            self._keep_only(None)
            self._replies, self._old_until = [], None
            self._reply()

    def _keep_only(self, kept: int | None) -> None:
        self._give_up([it for it in self._links if it != kept])

    def _give_up(self, links: Sequence[int]) -> None:
        for link in links:
            if not self._peers.member_at(link):
                self._peers.transport.close(link)
        self._links = [it for it in self._links if it not in links]
