"""The one panel for getting back together. `whot._mesh.way_back` decides what it has to send."""

from whot._mesh.mesh import Mesh
from whot._mesh.transport import OwnEnds
from whot._mesh.way_back import ReturnRefusal
from whot._net.invite_codes import Code
from whot._setup.players import Player

from ..actions import Action, Dialog, Handlers
from ..invites.code_panel import CodePanel
from ..invites.outgoing import Outgoing, Purpose
from ..invites.paste_field import Take
from ..storage.mailbox import Delivery, Mailbox, Receipt
from ..text import invite_words, words
from ..text.words import say
from .lobby import RejoinView
from .news import name_of


class Rejoin:
    """Holds a code panel that is the same on every phone, and lies over whatever is on show."""

    def __init__(self, address: str, mesh: Mesh, mailbox: Mailbox, me: Player, other: Take) -> None:
        """`other` is given any invite or reply that is pasted here."""
        self.panel = CodePanel(address, mesh.peers.transport, self.take, False, me)
        self._peers, self._way_back = mesh.peers, mesh.way_back
        self._mailbox = mailbox
        self._other = other
        self._mailed: dict[Code, Receipt | None] = {}  # With what their tabs were last told.
        self._logged: set[int] = set()  # The unreachable members whom the report knows of.
        self._rewritten = False  # A message that had been sent has been made again, after a stop.
        mailbox.collect(returns=True)  # Whatever is there was for an earlier table.

    @property
    def view(self) -> RejoinView | None:
        if not self.panel.popup:
            return None
        way_back, message = self._way_back, self._way_back.message
        answers = [message.answers] if message and message.answers else []
        return RejoinView(
            missing=self._names(self._peers.missing or answers),
            connecting=self._names(way_back.connecting),
            answering=self._names(answers),
            unreachable=self._names(sorted(way_back.unreachable)),
            rewritten=self._rewritten,
        )

    def handlers(self) -> Handlers:
        ways_in = (Action.REJOIN, Action.LET_IN, Action.JOIN)
        handlers: Handlers = dict.fromkeys(ways_in, lambda _: self.open())
        return handlers | (self.panel.handlers(self._renew) if self.panel.popup else {})

    def open(self) -> None:
        if self._peers.missing:
            self.panel.open_popup(Dialog.REJOIN)
            outgoing = self.panel.outgoing
            if not (outgoing and outgoing.view.usable and self._way_back.is_for_all_missing):
                self._renew()
            self._replace_dead_message()
            self._show_message()

    def take(self, code: Code) -> str | None:
        """Uses any kind of code, or says why not."""
        if not code.holders:
            if not (why := self._other(code)):
                self.panel.close_popup()
            return why
        name = code.sender.name or say("your friend")
        if not (refusal := self._way_back.take(code)):
            self._rewritten = False
            self._show_message()
            self.open()
            return None
        return {
            ReturnRefusal.OTHER_TABLE: say(
                "That is for getting back to another table. To join, ask for an invite."
            ),
            ReturnRefusal.OWN_CODE: say("That is your own message. Send it to the others."),
            ReturnRefusal.SEAT_GONE: say(
                "The seat of {name} is gone. The host can invite them again.", name=name
            ),
            ReturnRefusal.BACK_ALREADY: say("{name} is back already.", name=name),
            ReturnRefusal.FOR_OTHERS: say("That is for {name}.", name=self._names([*code.holders])),
        }[refusal]

    def poll(self) -> None:
        self._see_to_mail()
        self._replace_dead_message()
        way_back, panel = self._way_back, self.panel
        if way_back.has_run_out:  # Another would spend data for someone who has walked away.
            way_back.drop_message()
            panel.close_popup()
        self._show_message()
        if not (self._peers.missing or way_back.message or way_back.connecting):
            panel.close_popup()
        elif panel.popup and not (way_back.message or way_back.connecting):
            self._renew()  # Some are back, and others have yet to be sent a message.
        if way_back.unreachable and way_back.unreachable != self._logged:
            panel.note("gave up after one mend")
        self._logged = set(way_back.unreachable)
        panel.await_answers([] if way_back.unreachable else None)

    def described(self, link: int, ends: OwnEnds) -> None:
        self._show_message()
        if (outgoing := self.panel.outgoing) and link == outgoing.links[0]:
            outgoing.complete(ends, self._way_back.code(ends, self.panel.me))

    def broke(self, link: int, why: str) -> None:
        outgoing = self.panel.outgoing
        if outgoing and link in outgoing.links and outgoing.view.making:
            outgoing.fail(why)

    def _names(self, members: list[int]) -> str:
        names = [name_of(self._peers.evening, it) for it in dict.fromkeys(members)]
        return words.listed(names) if names else ""

    def _renew(self) -> None:
        self._rewritten = False
        self._way_back.write()
        self._show_message()

    def _replace_dead_message(self) -> None:
        """Replaces a dead message. A sent one is replaced once, or two phones could loop."""
        message, outgoing = self._way_back.message, self.panel.outgoing
        if not (self.panel.popup and message and outgoing and outgoing.links == message.links):
            return
        view = outgoing.view
        if message.is_invite or not view.has_lost_ports(self._peers.transport.device):
            return
        if not (view.sent and (self._rewritten or message.answers)):
            self._rewritten |= view.sent
            self._way_back.rewrite()

    def _show_message(self) -> None:
        message, outgoing = self._way_back.message, self.panel.outgoing
        if message is None:
            self.panel.show(None)
        elif outgoing is None or outgoing.links != message.links:
            self.panel.show(Outgoing(Purpose.RETURN, message.links))
            if message.answers:  # The player has to see that there is more to send.
                self.panel.open_popup(Dialog.REJOIN)

    def _see_to_mail(self) -> None:
        """Takes the codes that were opened in other tabs, and tells those tabs how they fare."""
        for code in self._mailbox.collect(returns=True):
            if why := self.take(code):
                self._mailbox.tell(code, Receipt(Delivery.REFUSED, why))
            else:
                self._mailed[code] = None
        for code, told in list(self._mailed.items()):
            if not self._peers.is_missing(code.link):
                receipt = Receipt(Delivery.SEATED)
                del self._mailed[code]
            elif code.link in self._way_back.unreachable:
                why = invite_words.what_would_reconnect(self._names([code.link]))
                receipt = Receipt(Delivery.REFUSED, why)
                del self._mailed[code]
            else:
                trying = code.link in self._way_back.connecting
                receipt = Receipt(Delivery.CONNECTING if trying else Delivery.UNREACHED)
                self._mailed[code] = receipt
            if receipt != told:
                self._mailbox.tell(code, receipt)
