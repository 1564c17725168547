"""The host's side of inviting: which invite is on show, and what the host can do about it."""

from collections.abc import Mapping
from typing import NamedTuple

from whot._game.seats import Seat
from whot._mesh.peers import Peers
from whot._mesh.transport import WAITING_MINUTES, OwnEnds
from whot._net.invite_codes import Code
from whot._net.protocol import Presence
from whot._setup.players import Player
from whot._table.chairs import Chair
from whot._table.room import Room

from ..actions import Action, Dialog, Handlers
from ..storage.mailbox import Delivery, Mailbox, Receipt
from ..text import invite_words
from ..text.words import say
from .code_panel import CodePanel
from .invitations import Invitations, Invite, Stage, TakenReply
from .paste_field import Take

_POLL_EVERY = 1.0  # Seconds, at the mailbox and the invites.


class HostInvitesView(NamedTuple):
    """What the lobby shows of the invites, besides the code panel."""

    expects_replies: bool
    inviting: Seat | None  # The seat whose invite is on show.
    connecting: Mapping[Seat, Player]  # The friends whose replies have been taken.
    unreached: tuple[Seat, ...]  # Those of them who need another message.


class HostInvites:
    """Makes invites to a room's chairs and takes the replies, until each friend's link opens."""

    wait = _POLL_EVERY

    def __init__(
        self, address: str, room: Room, peers: Peers, mailbox: Mailbox, let_in: Take, now: float
    ) -> None:
        """`let_in` is given any return code that is pasted."""
        assert room.own_chair.player is not None
        self.panel = CodePanel(address, peers.transport, self.take, False, room.own_chair.player)
        self._room = room
        self._let_in = let_in
        self._invitations = Invitations(room, peers, self.panel.note, now)
        self._mailbox = mailbox
        mailbox.collect()  # Whatever is there was for an earlier table.
        self._mail_at = now
        self._mailed: dict[Code, Receipt | None] = {}  # With what their tabs were last told.
        self._shown: Invite | None = None
        self._has_invited = False
        self._arriving: list[TakenReply] = []  # Replies to a group invite, taken in the popup.

    @property
    def view(self) -> HostInvitesView:
        chairs = self._room.chairs
        chair = self._shown.chair if self._shown and self.panel.outgoing else None
        taken = {chairs.seat_of(it): self._invitations.connecting(it) for it in chairs}
        return HostInvitesView(
            self._has_invited,
            chairs.seat_of(chair) if chair and chair in chairs else None,
            {seat: it.reply.sender for seat, it in taken.items() if it},
            tuple(seat for seat, it in taken.items() if it and it.stage is not Stage.TRYING),
        )

    @property
    def any_open(self) -> bool:
        return bool(self._invitations.invites)

    @property
    def can_invite(self) -> bool:
        return bool(self._room.seating.has_room or self._with(Presence.LOST, Presence.WAITING))

    @property
    def trouble(self) -> str | None:
        """What is wrong with the invites. It is worked out afresh, so it ends with its cause."""
        for taken in filter(None, map(self._invitations.connecting, self._room.chairs)):
            name, invite = taken.reply.sender.name or say("your friend"), taken.invite
            if taken.stage is Stage.UNREACHABLE:
                return invite_words.what_would_work(name)
            if taken.stage is Stage.MENDING and invite is None:
                return say("Whot! was restarted. Send {name} one more message.", name=name)
            if taken.stage is Stage.MENDING:
                return say("Can’t reach {name} yet. One more message should do it.", name=name)
        if self._invitations.expired and self._shown is None:
            return say(
                "An invite ran out after {minutes} minutes. Make a new one if you need it.",
                minutes=WAITING_MINUTES,
            )
        return None

    def handlers(self) -> Handlers:
        return self.panel.handlers(self._renew) | {
            Action.INVITE: lambda _: self._invite_someone(),
            Action.INVITE_NEW: lambda _: self._invite_new(),
            Action.INVITE_GROUP: lambda _: self.invite_group(),
            Action.SHOW_CODE: self._invite_seat,
        }

    def invite(self, chair: Chair) -> None:
        """Shows the chair's newest invite, or makes one if that has been answered."""
        invite = self._invitations.unanswered(chair)
        usable = invite and invite.outgoing.view.usable
        self._show(invite if invite and usable else self._invitations.invite(chair))

    def invite_group(self) -> None:
        """Shows a group invite. In a game, those who answer it watch until the next one."""
        room, shown, group = self._room, self._shown, self._invitations.group
        if room.started:
            self.panel.open_popup(Dialog.INVITING)
            unused = shown and shown.free and not (shown.mends or shown.outgoing.view.sent)
            if shown and unused and shown.chair and shown.chair.player is None:
                room.seating.remove(shown.chair)  # Opening the popup made it.
        self._show(
            group if group and group.outgoing.view.usable else self._invitations.invite(None)
        )

    def take(self, code: Code) -> str | None:
        """Uses a pasted code, or says why not."""
        if code.holders:
            return self._let_in(code)
        if code.is_invite:
            return say("That is an invite. Paste the reply that your friend sends back.")
        why = self._invitations.take(code)
        taken = None if why else self._invitations.taken(code)
        if taken and self._room.started and not (taken.invite and taken.invite.chair):
            self._arriving.append(taken)
        if taken and taken.stage is Stage.MENDING:
            self.invite(taken.chair)
        return why

    def advance(self, now: float, keep_open: bool = False) -> None:
        """`keep_open` keeps the panel's popup up although nobody is left to invite."""
        self.panel.advance(now)
        self._invitations.advance(now)
        if now >= self._mail_at:
            self._mail_at = now + _POLL_EVERY / 2
            self._see_to_mail()
        if self._shown not in self._invitations.invites:
            self._shown = None
        if self.panel.popup:
            self._go_on_inviting(keep_open)
        else:
            self._arriving = []
        self._choose_invite()

    def back_in_lobby(self) -> None:
        self._has_invited = self.any_open

    def described(self, link: int, ends: OwnEnds) -> None:
        self._invitations.described(link, ends)

    def broke(self, link: int, why: str) -> None:
        self._invitations.broke(link, why)

    def close(self) -> None:
        self._invitations.close()

    @property
    def _mends(self) -> list[Invite]:
        newest = map(self._invitations.unanswered, self._room.chairs)
        return [it for it in newest if it and it.mends]

    def _with(self, *presences: Presence) -> list[Chair]:
        return [chair for chair in self._room.chairs if chair.presence in presences]

    def _invite_seat(self, seat: str) -> None:
        if chair := {str(n): it for n, it in enumerate(self._room.chairs)}.get(seat):
            self.invite(chair)

    def _invite_someone(self) -> None:
        """Invites a new friend, unless there is a game on from which one is lost."""
        if self._room.started and (lost := self._with(Presence.LOST)):
            shown = self._shown.chair if self._shown and self.panel.popup else None
            self.panel.open_popup(Dialog.INVITING)
            self.invite(min(lost, key=lambda it: (it is not shown, len(it.invites))))
        else:
            self._invite_new()

    def _invite_new(self) -> None:
        waiting = self._with(Presence.WAITING) if self._room.started else []
        if chair := next(iter(waiting), None) or self._room.seating.add_chair():
            if self._room.started:
                self.panel.open_popup(Dialog.INVITING)
            else:
                self.panel.close_popup()
            self.invite(chair)

    def _renew(self) -> None:
        if self._shown:
            self._show(self._invitations.invite(self._shown.chair))

    def _show(self, invite: Invite) -> None:
        self._shown, self._has_invited = invite, True
        self.panel.clear_problem()
        self.panel.show(invite.outgoing)

    def _choose_invite(self) -> None:
        """Chooses the invite on show: a mend, unless the host is sending another friend's code."""
        shown = self._shown
        if not (shown and shown.free and shown.chair):
            shown = next(iter(self._mends), shown or self._invitations.group)
        self._shown = shown
        spent = shown and shown.mends and not shown.free  # Sending it again would not help.
        self.panel.show(shown.outgoing if shown and not spent else None)
        # A game that goes on is not waiting for anyone, whatever invites are out.
        waits = self.panel.popup or not self._room.started
        open_ = [it for it in self._invitations.invites if waits and it.free]
        self.panel.await_answers(
            [it.outgoing for it in open_ if it.chair or self._room.seating.has_room]
        )

    def _go_on_inviting(self, keep_open: bool) -> None:
        """Moves a game's popup on to the next friend, and closes it once everyone is back."""
        shown, empty = self._shown, self._with(Presence.LOST, Presence.WAITING)
        if coming := [it for it in self._arriving if it.chair in empty]:
            if coming[0].stage is Stage.MENDING:
                self._shown = self._invitations.unanswered(coming[0].chair) or shown
            return
        if shown and not self._arriving and (shown.chair is None or shown.chair in empty):
            return
        self._shown, self._arriving = None, []
        if keep_open or self._invitations.expired:
            return
        if lost := self._with(Presence.LOST):
            self.invite(lost[0])
        else:
            self.panel.close_popup()

    def _see_to_mail(self) -> None:
        """Takes the replies that were opened in other tabs, and tells those tabs how they fare."""
        for reply in self._mailbox.collect():
            if self._invitations.taken(reply) or not (why := self.take(reply)):
                self._mailed[reply] = None
            else:
                self._mailbox.tell(reply, Receipt(Delivery.REFUSED, why))
        for reply, told in list(self._mailed.items()):
            if (receipt := self._receipt(reply)) != told:
                self._mailbox.tell(reply, receipt)
                self._mailed[reply] = receipt
            if receipt.final:
                del self._mailed[reply]

    def _receipt(self, reply: Code) -> Receipt:
        taken = self._invitations.taken(reply)
        if taken and taken.stage is Stage.CONNECTED:
            return Receipt(Delivery.SEATED)
        if taken and taken.stage is Stage.TRYING:
            return Receipt(Delivery.CONNECTING)
        if taken and taken.stage is Stage.MENDING:
            return Receipt(Delivery.UNREACHED)
        if taken and taken.stage is Stage.UNREACHABLE:
            name = reply.sender.name or say("your friend")
            return Receipt(Delivery.REFUSED, invite_words.what_would_work(name))
        gone = say("That reply is for a seat that is no longer open. Send a new invite.")
        return Receipt(Delivery.REFUSED, gone)
