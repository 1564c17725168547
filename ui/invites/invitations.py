"""The host's invites that are out, the replies to them, and mending one that doesn't connect."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from whot._mesh.peers import Peers
from whot._mesh.transport import LATE_AFTER, STOPPED, WAITING_MINUTES, OwnEnds
from whot._net.invite_codes import GROUP_SLOTS, Code, Mend
from whot._net.protocol import Presence
from whot._net.reach import finds_new_ports
from whot._table.chairs import Chair
from whot._table.room import Room

from ..text.words import say
from .outgoing import Outgoing, Purpose

_MEND_AFTER = 12.0  # Seconds from pasting a reply.
_GROUPS = 2  # Group invites that are kept open.


class Stage(Enum):
    """How far a reply has got."""

    TRYING = auto()
    MENDING = auto()  # A mend has been made for it.
    UNREACHABLE = auto()  # It answers a mend and has failed too, so no further mend is made.
    CONNECTED = auto()
    DROPPED = auto()  # Its chair or its links were taken away first.


@dataclass(eq=False)
class TakenReply:
    """A reply, and the links that have been aimed at it."""

    reply: Code
    invite: "Invite | None"  # None if this page did not make it, as after a restart.
    chair: Chair
    links: list[int]
    tried_from: float
    stage: Stage = Stage.TRYING

    @property
    def slot(self) -> int:
        return self.links[0] - self.reply.link if self.links else 0


@dataclass(eq=False)
class Invite:
    outgoing: Outgoing
    chair: Chair | None  # A group's friends each get one when their reply comes.
    free: list[int]  # Its links that no reply has taken, but for the late one.
    late: int | None  # The link that opens its ports only when it is aimed, until it is used.
    expires_at: float
    mends: TakenReply | None = None


class Invitations:
    """Holds every invite until its friend is seated, its chair is removed or its time is up."""

    def __init__(self, room: Room, peers: Peers, note: Callable[[str], None], now: float) -> None:
        """`note` takes each step for the log of the attempt."""
        self.invites: list[Invite] = []  # Oldest first.
        self.expired = False  # One has run out unanswered, and none has been made since.
        self._room = room
        self._peers = peers
        self._transport = peers.transport
        self._note = note
        self._taken: list[TakenReply] = []
        self._made: set[int] = set()  # The first link of every invite that this page has made.
        self._now = now

    @property
    def group(self) -> Invite | None:
        return next((it for it in reversed(self.invites) if it.chair is None), None)

    def unanswered(self, chair: Chair) -> Invite | None:
        """The chair's newest invite, if it can still be sent."""
        newest = next((it for it in reversed(self.invites) if it.chair is chair), None)
        return newest if newest and newest.free and newest.free[0] in chair.invites else None

    def connecting(self, chair: Chair) -> TakenReply | None:
        """The newest reply that is being tried for this chair."""
        over = (Stage.CONNECTED, Stage.DROPPED)
        live = (it for it in reversed(self._taken) if it.stage not in over)
        return next((it for it in live if it.chair is chair), None)

    def taken(self, reply: Code) -> TakenReply | None:
        """Finds this same friend's reply to this same invite."""
        theirs = (it for it in reversed(self._taken) if it.reply.fingerprint == reply.fingerprint)
        return next((it for it in theirs if it.reply.link == reply.link), None)

    def invite(self, chair: Chair | None, mends: TakenReply | None = None) -> Invite:
        """Makes an invite to a chair, or with None one for the group."""
        links = self._peers.reserve((1 if chair else GROUP_SLOTS) + 1)
        if chair:
            self._room.guest_links.invite(chair, links[0])
        for old in [] if chair else [it for it in self.invites if not it.chair][: 1 - _GROUPS]:
            self._withdraw(old)
        purpose = Purpose.MEND if mends else Purpose.PERSONAL if chair else Purpose.GROUP
        friend = mends.reply.sender if mends else chair and chair.player
        outgoing = Outgoing(purpose, links, friend.name if friend else "")
        expires_at = self._now + WAITING_MINUTES * 60
        self.invites.append(Invite(outgoing, chair, [*links[:-1]], links[-1], expires_at, mends))
        self._made.add(links[0])
        self.expired = False
        self._transport.offer(links, late=True)
        return self.invites[-1]

    def described(self, link: int, ends: OwnEnds) -> None:
        if not (invite := self._starting_at(link)) or not (me := self._room.own_chair.player):
            return
        transport, old, mend = self._transport, invite.outgoing.view.code, None
        if taken := invite.mends:
            mend = Mend.of(taken.reply, taken.slot)
            if invite.outgoing.view.ends is None:
                transport.aim(link, taken.reply.slots[taken.slot])
        code = Code(
            True,
            self._room.table_id,
            link,
            ends.slots,
            me,
            mend,
            made=old.made if old else transport.minute(),
            host_in_app=transport.device.installed,
        )
        invite.outgoing.complete(ends, code)

    def broke(self, link: int, why: str) -> None:
        """Takes news of a link that couldn't be aimed. It is mended like any other failure."""
        invite = self._starting_at(link)
        if invite and invite.outgoing.view.ends is None:
            invite.outgoing.fail(why)

    def take(self, reply: Code) -> str | None:
        """Aims a link at the reply, or says why not."""
        name, invite, earlier = reply.sender.name, self._starting_at(reply.link), self.taken(reply)
        if reply.table_id != self._room.table_id:
            return say("That reply is for another table. Send your friend an invite from this one.")
        if earlier and not (earlier.stage is Stage.DROPPED and invite and invite.free):
            return self._take_again(earlier, reply)
        if reply.link not in self._made:
            return self._mend_unknown(reply)
        used = any(it.reply.link == reply.link for it in self._taken)
        if used and not (invite and invite.free):
            return say(
                "{name} answered an invite that has already been used. Send them a new one."
                if name
                else "Another friend answered an invite that has already been used. "
                "Send them a new one.",
                name=name,
            )
        if invite is None or len(reply.slots) != len(invite.outgoing.links):
            return say("That reply is for a seat that is no longer open. Send a new invite.")
        if (chair := invite.chair or self._chair_for_anyone()) is None:
            return _no_seat(reply)
        self._taken.append(taken := TakenReply(reply, invite, chair, [], self._now))
        self._aim(taken, invite.free.pop(0))
        if invite.outgoing.view.stopped_for or not invite.free:
            self._try_late(taken)
        if self._needs_mend_now(invite, taken):
            self._mend(taken)
        return None

    def advance(self, now: float) -> None:
        gap, self._now = now - self._now, now
        for taken in self._taken:
            if taken.stage not in (Stage.CONNECTED, Stage.DROPPED):
                self._follow(taken, stopped=gap > STOPPED)
        for invite in list(self.invites):
            invite.outgoing.note_gap(gap)
            chair, first = invite.chair, invite.outgoing.links[0]
            if not (first in chair.invites if chair else invite.free):
                self._withdraw(invite)
            elif now >= invite.expires_at and not self._being_tried(invite):
                self._expire(invite)

    def close(self) -> None:
        for invite in list(self.invites):
            self._withdraw(invite)
        for link in [link for chair in self._room.chairs for link in chair.invites]:
            self._peers.close(link)

    def _starting_at(self, link: int) -> Invite | None:
        return next((it for it in self.invites if it.outgoing.links[0] == link), None)

    def _being_tried(self, invite: Invite) -> bool:
        return any(it.stage is Stage.TRYING and it.invite is invite for it in self._taken)

    def _chair_for_anyone(self) -> Chair | None:
        """Returns a free chair. In a game any will do, since a seated phone has its token."""
        room, empty = self._room, (Presence.WAITING, Presence.LOST)
        spare = (it for it in room.chairs if it.presence in empty and not self.connecting(it))
        return room.seating.add_chair() or (next(spare, None) if room.started else None)

    def _aim(self, taken: TakenReply, link: int) -> None:
        if link not in taken.chair.invites:
            self._room.guest_links.invite(taken.chair, link)
        taken.links.append(link)
        self._transport.aim(link, taken.reply.slots[link - taken.reply.link])

    def _try_late(self, taken: TakenReply) -> None:
        """Tries the late slot. A group has one, which goes to the first friend who needs it."""
        if (invite := taken.invite) and (link := invite.late):
            invite.late = None
            self._aim(taken, link)
            self._note("opened the late slot")

    def _needs_mend_now(self, invite: Invite, taken: TakenReply) -> bool:
        """Whether the invite's ports may be dead, and new ones would need a message to be found."""
        view, theirs = invite.outgoing.view, taken.reply.slots[0]
        doubted = self._transport.device.doubts_ports(view.stopped_for)
        if invite.mends or not (view.code and doubted):
            return False
        has_late = any(not view.code.slots[it - view.links[0]].candidates for it in taken.links)
        return not (has_late and finds_new_ports(view.code.slots[0], theirs))

    def _follow(self, taken: TakenReply, stopped: bool) -> None:
        chairs, tried_for = self._room.chairs, self._now - taken.tried_from
        links = [*taken.links, *(it.outgoing.links[0] for it in self.invites if it.mends is taken)]
        if any(it.link in links for it in chairs):
            taken.stage = Stage.CONNECTED
            self._note("connected")
        elif taken.chair not in chairs or not {*links} & {*taken.chair.invites}:
            taken.stage = Stage.DROPPED
        elif taken.stage is not Stage.TRYING:
            return
        elif stopped:  # It has not had its chance.
            taken.tried_from = self._now
            self._try_late(taken)
        elif tried_for >= _MEND_AFTER:
            self._mend(taken)
        elif tried_for >= LATE_AFTER:
            self._try_late(taken)

    def _mend(self, taken: TakenReply) -> None:
        if taken.invite and taken.invite.mends:
            taken.stage = Stage.UNREACHABLE
            self._note("gave up after one mend")
        else:
            taken.stage = Stage.MENDING
            self.invite(taken.chair, mends=taken)

    def _mend_unknown(self, reply: Code) -> str | None:
        """Mends a reply whose invite was lost in a reload, since its sender still waits."""
        if (chair := self._chair_for_anyone()) is None:
            return _no_seat(reply)
        self._taken.append(TakenReply(reply, None, chair, [], self._now))
        self._note("the reply is to an invite from before a restart")
        self._mend(self._taken[-1])
        return None

    def _take_again(self, earlier: TakenReply, reply: Code) -> str | None:
        better = reply.slots != earlier.reply.slots and len(reply.slots) == len(earlier.reply.slots)
        if better and (links := [it for it in earlier.links if it in earlier.chair.invites]):
            # Their phone has found a better address since, or has opened new ports.
            earlier.reply, earlier.tried_from = reply, self._now
            for link in links:
                self._transport.aim(link, reply.slots[link - reply.link])
            return None
        return say(
            "The reply from {name} has already been used. It works only once.",
            name=reply.sender.name or say("your friend"),
        )

    def _expire(self, invite: Invite) -> None:
        tried = [it for it in self._taken if it.invite is invite]
        self.expired |= invite.chair is not None or not (tried or self._room.started)
        self._note("an invite ran out")
        for link in invite.outgoing.links if invite.chair else ():
            self._room.guest_links.withdraw(link)
        for link in invite.mends.links if invite.mends else ():
            self._room.guest_links.withdraw(link)
        self._withdraw(invite)

    def _withdraw(self, invite: Invite) -> None:
        """Withdraws an invite, and closes those of its links that the room has not been given."""
        self.invites.remove(invite)
        for link in filter(None, (invite.late, *(() if invite.chair else invite.free))):
            self._transport.close(link)
        invite.late = None


def _no_seat(reply: Code) -> str:
    return say(
        "There is no seat for {name}. Remove one, and paste their reply again.",
        name=reply.sender.name or say("your friend"),
    )
