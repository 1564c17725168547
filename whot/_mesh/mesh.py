"""Holds the parts of the mesh, and hands each piece of the transport's news to the right one."""

from dataclasses import replace

from .._net import notes, wire
from .._setup.evening import Evening
from . import set_up
from .catch_up import CatchUp, Tables
from .election import Election
from .peers import Peers
from .reconnect import Reconnect
from .seat import KeptSeat
from .spares import Spares
from .talk import Talk
from .transport import Listener, OwnEnds, Transport
from .way_back import WayBack


class Mesh:
    """Keeps this phone linked to every other at its table. The game's own text passes through."""

    def __init__(
        self, transport: Transport, listener: Listener, tables: Tables, first_link: int, now: float
    ) -> None:
        """`listener` is given all the news that is not the mesh's own."""
        self.peers = peers = Peers(transport, first_link, now, listener.closed)
        self.election = Election(peers)
        self.catch_up = CatchUp(peers, tables)
        self.talk = Talk(peers)
        self._spares = Spares(peers)
        self.way_back = WayBack(peers, self._spares)
        self._reconnect = Reconnect(peers)
        self._listener = listener
        self._given_way: list[Evening] = []
        transport.listener = self

    @property
    def seat(self) -> KeptSeat | None:
        """All that this phone would need to come back."""
        peers, evening = self.peers, self.peers.evening
        if evening is None or peers.me not in evening.phones:
            return None
        given = {holder: it for holder, it in self.way_back.given.items() if holder in peers.others}
        return KeptSeat(peers.me, evening, given)

    def restore(self, seat: KeptSeat) -> None:
        self.peers.sit_as(seat.member)
        self.peers.publish(seat.evening)
        for holder, spare in seat.spares.items():
            self.way_back.keep(holder, spare)

    def take_given_way(self) -> list[Evening]:
        """Returns the last evenings of any hosts who have stood down for this phone."""
        evenings, self._given_way = self._given_way, []
        return evenings

    def poll(self) -> None:
        self.peers.poll(self.catch_up.table.digest)
        for part in (self._reconnect, self._spares, self.way_back, self.catch_up):
            part.poll()

    def close(self) -> None:
        """Leaves the table. The phone may then be invited to another, or to this one again."""
        for part in (self._reconnect, self._spares, self.way_back, self.election):
            part.close()
        self.peers.forget()

    def described(self, link: int, ends: OwnEnds) -> None:
        for part in (self._reconnect, self._spares, self.way_back, self._listener):
            part.described(link, ends)

    def broke(self, link: int, why: str) -> None:
        self._listener.broke(link, why)

    def opened(self, link: int) -> None:
        for part in (self._reconnect, self._spares, self.way_back, self._listener):
            part.opened(link)

    def heard(self, link: int, text: str) -> None:
        if not self.peers.member_at(link):
            self.opened(link)  # A message may overtake the news that its link is open.
        note, sender = self.peers.hear(link, text), self.peers.member_at(link) or 0
        match note:
            case notes.Spare(code):
                self.way_back.keep(sender, code)
                self.peers.poll_now()  # So that it is stored.
            case notes.SetUp():
                self._carry(sender, note)
            case notes.Propose() | notes.HandOver():
                self.election.hear(sender, note)
            case notes.Summary() | notes.Games():
                self.catch_up.hear(sender, note)
            case notes.Said():
                self.talk.hear(sender, note)
            case notes.GivenWay(evening) if evening.table_id == self.peers.table_id:
                self._given_way = [evening]
            case None if not wire.is_note(text):
                self._listener.heard(link, text)

    def closed(self, link: int) -> None:
        if self.peers.member_at(link):
            self.peers.close(link)
        self._listener.closed(link)

    def _carry(self, sender: int, note: notes.SetUp) -> None:
        if note.target != self.peers.me:
            self.peers.tell(note.target, replace(note, origin=sender))
        elif (code := set_up.read(note.code)) and code.holders:
            self._spares.take(code)
        elif code:
            self._reconnect.take(note.origin, code)
