"""The codes that people pass by hand to link members who have lost each other.

Every phone goes by the same steps, so it doesn't matter who sends first or who was the host.

1. A phone's first message is a return code, which answers the spares of those whom it can't hear.
   If one of them still holds its spare, that is enough.
2. A phone that is given a return code which it can't use, or which doesn't connect, makes a fresh
   spare and aims it at that code. The spare is its next message.
3. A phone that is given a fresh spare aims its own waiting link at it, which is usually enough. It
   also answers it in a new return code, for a browser that can't aim a link twice.
4. If that answer doesn't connect either, the round has failed. The next begins only when a person
   asks for it.
"""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from .._net.invite_codes import GROUP_SLOTS, Code
from .._net.notes import SetUp
from .._setup.players import Player
from . import set_up
from .peers import Peers
from .spares import Spares
from .transport import WAITING_MINUTES, OwnEnds

# Seconds.
_PATIENCE = 12.0  # For a return code to connect.
_QUICK = 4.0  # For a fresh spare to connect, before its answer is worth sending.


class ReturnRefusal(Enum):
    """Why a code was not taken."""

    OTHER_TABLE = auto()
    OWN_CODE = auto()
    SEAT_GONE = auto()
    FOR_OTHERS = auto()
    BACK_ALREADY = auto()


class Message(NamedTuple):
    """The code that this phone has to send."""

    is_invite: bool  # It holds fresh spares. Otherwise it is a return code.
    links: range
    to: tuple[int, ...]  # The member at the far end of each link.
    answers: int | None  # The member whose code it follows. None for a first message.
    until: float


class _Taken(NamedTuple):
    code: Code
    until: float


class _Waiting(NamedTuple):
    """A link that answers a member's spare."""

    member: int
    made_at: float
    late: bool  # It answers the spare's late slot.


class WayBack:
    """Holds the spares that this phone was given, its message, and the codes that it is trying."""

    def __init__(self, peers: Peers, spares: Spares) -> None:
        self.given: dict[int, str] = {}  # The others' spares for this phone, by holder.
        self.message: Message | None = None
        self.unreachable: set[int] = set()  # Those with whom a whole round of messages has failed.
        self._peers = peers
        self._spares = spares
        self._waiting: dict[int, _Waiting] = {}  # By link.
        self._taken: dict[int, _Taken] = {}  # By sender.
        self._used: dict[Code, float] = {}  # With a time from before each was first taken.
        self._to_aim: Code | None = None  # Once the fresh spare has its addresses.
        self._mended: dict[int, Code] = {}  # By sender: the code that was mended in this round.

    @property
    def connecting(self) -> list[int]:
        """The members whose codes are being tried."""
        return list(self._taken)

    @property
    def is_for_all_missing(self) -> bool:
        """Whether the message is still the one to send, or someone else has dropped since."""
        message = self.message
        return bool(message and (message.answers or {*self._peers.missing} <= {*message.to}))

    @property
    def has_run_out(self) -> bool:
        return self.message is not None and self._peers.clock.time >= self.message.until

    def drop_message(self) -> None:
        self.message, self._mended = None, {}

    def keep(self, holder: int, spare: str) -> None:
        self.given[holder] = spare

    def write(self) -> None:
        """Makes a first message, for whoever is missing, and so begins a round."""
        missing, self.unreachable, self._mended = self._peers.missing, set(), {}
        if holders := [it for it in missing if it in self.given]:
            self._answer(holders, None)
        elif missing:
            self._invite(missing, None)

    def rewrite(self) -> None:
        """Makes the return code that is to be sent again, with new ports."""
        if message := self.message:
            self._answer(list(dict.fromkeys(message.to)), message.answers)

    def code(self, ends: OwnEnds, me: Player) -> Code:
        message, peers = self.message, self._peers
        assert message is not None
        return Code(message.is_invite, peers.table_id, peers.me, ends.slots, me, holders=message.to)

    def take(self, code: Code) -> ReturnRefusal | None:
        """Uses a code that a person has brought, whose `link` is its sender's member."""
        peers, sender = self._peers, code.link
        if code.table_id != peers.table_id:
            return ReturnRefusal.OTHER_TABLE
        if sender == peers.me:
            return ReturnRefusal.OWN_CODE
        if code.is_invite and peers.me not in code.holders:
            return ReturnRefusal.FOR_OTHERS
        if sender not in peers.others and peers.hears_host:
            return ReturnRefusal.SEAT_GONE
        if peers.hears(sender) and peers.neighbours[sender].met_at > self._used.get(code, inf):
            return ReturnRefusal.BACK_ALREADY
        self._used.setdefault(code, peers.clock.time - 1)
        in_hand = self._taken[sender].code if sender in self._taken else self._mended.get(sender)
        if in_hand and in_hand.slots == code.slots:
            return None
        self.unreachable.discard(sender)
        if code.is_invite:
            self._take_spare(code)
        else:
            self._take_return(code)
        return None

    def poll(self) -> None:
        peers, time = self._peers, self._peers.clock.time
        for link, (member, made_at, _) in list(self._waiting.items()):
            # Two links may open together, and the other end may be the one that chooses.
            met = peers.has_met_since(member, made_at)
            settled = met and time >= peers.neighbours[member].met_at + _QUICK
            if settled or time >= made_at + WAITING_MINUTES * 60:
                self._stop_waiting(link)
        for sender, (code, until) in list(self._taken.items()):
            if not peers.is_missing(sender):
                del self._taken[sender]
            elif time >= until:
                del self._taken[sender]
                if not code.is_invite:
                    self._note_failure(code)
        self.unreachable = set(filter(peers.is_missing, self.unreachable))
        self._mended = {it: code for it, code in self._mended.items() if peers.is_missing(it)}
        if self.message and not any(map(peers.is_missing, self.message.to)):
            self.message = None

    def described(self, link: int, ends: OwnEnds) -> None:
        if self.message and link == self.message.links[0] and self._to_aim:
            if self._peers.transport.aims_twice:  # Otherwise its one aim is kept for the answer.
                self._spares.take(self._to_aim, late=False)
            self._to_aim = None

    def opened(self, link: int) -> None:
        if waiting := self._waiting.pop(link, None):
            self._peers.adopt(link, waiting.member)

    def close(self) -> None:
        self.given, self.message, self._taken = {}, None, {}
        self.unreachable, self._mended = set(), {}
        while self._waiting:
            self._peers.close(self._waiting.popitem()[0])

    def _take_return(self, code: Code) -> None:
        peers = self._peers
        helpers = [it for it in code.holders if peers.hears(it)]
        for holder in helpers:
            peers.tell(holder, SetUp(peers.me, holder, str(code)))
        hopeful = self._spares.take(code) and not self._spares.is_hopeless(code.link)
        if hopeful or helpers or code.link in self._mended or not peers.is_missing(code.link):
            self._taken[code.link] = _Taken(code, peers.clock.time + _PATIENCE)
        else:
            self._note_failure(code)

    def _take_spare(self, code: Code) -> None:
        peers, sender = self._peers, code.link
        slots = code.slots_for(peers.me)
        self.given[sender] = str(replace(code, slots=slots, holders=()))
        for link, (member, made_at, late) in self._waiting.items():
            if member == sender and not late:
                peers.transport.aim(link, slots[0])
                if peers.doubted_at < made_at:
                    self._taken[sender] = _Taken(code, peers.clock.time + _QUICK)
        self._answer([sender, *(it for it in peers.missing if it != sender)], sender)

    def _note_failure(self, code: Code) -> None:
        """A return code that fails is mended once in a round."""
        if (sender := code.link) in self._mended:
            del self._mended[sender]
            self.unreachable.add(sender)
        else:
            self._mended[sender] = code
            self._invite([sender], sender)
            self._to_aim = code

    def _invite(self, members: Sequence[int], answers: int | None) -> None:
        self._set_message(True, *self._spares.renew(members[:GROUP_SLOTS]), answers)

    def _answer(self, holders: Sequence[int], answers: int | None) -> None:
        peers = self._peers
        read = {it: set_up.read(self.given.get(it, "")) for it in holders}
        spares = [(it, code.slots) for it, code in read.items() if code][:GROUP_SLOTS]
        if not spares:
            self._invite(holders, answers)
            return
        newest = {(it.member, it.late): link for link, it in self._waiting.items()}
        for link, old in list(self._waiting.items()):  # The last code may be on its way.
            if old.member in dict(spares) and link not in newest.values():
                self._stop_waiting(link)
        # Every warm slot is answered, and as many late ones as the code has room for.
        slots = [(it, own[n], n > 0) for n in (0, 1) for it, own in spares if own[n:]][:GROUP_SLOTS]
        links = peers.reserve(len(slots))
        for link, (member, _, late) in zip(links, slots, strict=True):
            self._waiting[link] = _Waiting(member, peers.clock.time, late)
        self._set_message(False, links, tuple(it[0] for it in slots), answers)
        peers.transport.answer(links, [it[1] for it in slots])

    def _set_message(
        self, is_invite: bool, links: range, to: tuple[int, ...], answers: int | None
    ) -> None:
        until = self._peers.clock.time + WAITING_MINUTES * 60
        self.message, self._to_aim = Message(is_invite, links, to, answers, until), None

    def _stop_waiting(self, link: int) -> None:
        del self._waiting[link]
        self._peers.close(link)
