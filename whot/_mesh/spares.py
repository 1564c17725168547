"""The invites that this phone keeps ready, one for each member who may lose the table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf

from .._net.invite_codes import Code
from .._net.notes import Spare
from .._net.reach import finds_new_ports
from .._net.sdp import Endpoint
from . import set_up
from .peers import Peers
from .transport import LATE_AFTER, WAITING_MINUTES, OwnEnds

# Seconds.
_KEPT_WARM = 3600.0  # For a member who is not heard. Keeping a port open spends data.
_RENEW_AFTER = 10.0  # From meeting again. Until then the old spare may yet open.
_LAST_CHANCE = 12.0  # For a link that is being tried when its spare is used or replaced.


@dataclass
class _Spare:
    links: range  # The one that is kept warm, and then perhaps a late one.
    made_at: float
    until: float
    own: Endpoint | None = None  # This end of the warm link, once it has addresses.
    answers: dict[int, Endpoint] = field(default_factory=dict)  # The far ends, by link.
    late_at: float = inf  # When the late link is to be aimed.


class Spares:
    """Each member stores the spare that it is sent, and answers it in a return code."""

    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._spares: dict[int, _Spare] = {}  # By member.
        self._retired: dict[int, tuple[int, float]] = {}  # By link: its member, and its expiry.

    def poll(self) -> None:
        peers, time = self._peers, self._peers.clock.time
        others = peers.others
        for member, spare in list(self._spares.items()):
            met_at = peers.neighbours[member].met_at if peers.hears(member) else None
            if met_at is not None and not spare.answers:
                spare.until = time + _KEPT_WARM
            stale = met_at is not None and spare.made_at < met_at <= time - _RENEW_AFTER
            if stale or time >= spare.until or (peers.settled and member not in others):
                self._retire(member)
            elif met_at is None:
                self._try_late(spare)
        for link in [it for it, (_, until) in self._retired.items() if time >= until]:
            del self._retired[link]
            peers.close(link)
        for member in others:
            if member not in self._spares and peers.hears(member):
                peers.transport.offer(self._make([member], _KEPT_WARM), spare=True, late=True)

    def renew(self, members: Sequence[int]) -> tuple[range, tuple[int, ...]]:
        """Makes fresh spares, to be sent by hand in one code. Returns the links, and whose each is.

        Only a code for one member has a late slot.
        """
        links, late = self._make(members, WAITING_MINUTES * 60), len(members) == 1
        self._peers.transport.offer(links, late=late)
        return links, (*members, *members) if late else tuple(members)

    def take(self, code: Code, late: bool = True) -> bool:
        """Aims the sender's spare at its slots in a return code. False if there is no such pair."""
        peers, spare = self._peers, self._spares.get(code.link)
        if spare is None or not (slots := code.slots_for(peers.me)):
            return False
        answers = dict(zip(spare.links, slots if late else slots[:1], strict=False))
        if answers[warm := spare.links[0]] != spare.answers.get(warm):
            time = peers.clock.time
            spare.answers, spare.until = answers, time + WAITING_MINUTES * 60
            spare.late_at = time + LATE_AFTER if len(answers) > 1 else inf
            peers.transport.aim(warm, answers[warm])
            self._try_late(spare)
        return True

    def is_hopeless(self, member: int) -> bool:
        """Whether the spare's ports may be dead, and new ones would need a message to be found."""
        spare = self._spares.get(member)
        if not (spare and spare.own and spare.answers and self._peers.doubted_at > spare.made_at):
            return False
        warm, *late = spare.answers.values()
        return not (late and finds_new_ports(spare.own, warm))

    def described(self, link: int, ends: OwnEnds) -> None:
        if member := self._member_at(link):
            self._spares[member].own = ends.slots[0]
            if self._peers.hears(member):
                self._peers.tell(member, Spare(set_up.write(self._peers, True, link, ends)))

    def opened(self, link: int) -> None:
        if member := self._member_at(link):
            self._retire(member)
        if retired := self._retired.pop(link, None):
            self._peers.adopt(link, retired[0])

    def close(self) -> None:
        for member in list(self._spares):
            self._retire(member)
        while self._retired:
            self._peers.close(self._retired.popitem()[0])

    def _try_late(self, spare: _Spare) -> None:
        """A page that has been stopped doesn't wait to see whether the warm link has lived."""
        stopped = self._peers.woke_at > spare.made_at
        if spare.late_at < inf and (stopped or self._peers.clock.time >= spare.late_at):
            spare.late_at = inf
            self._peers.transport.aim(spare.links[1], spare.answers[spare.links[1]])

    def _make(self, members: Sequence[int], seconds: float) -> range:
        each, time = 2 if len(members) == 1 else 1, self._peers.clock.time
        links = self._peers.reserve(each * len(members))
        for n, member in enumerate(members):
            if member in self._spares:
                self._retire(member)
            self._spares[member] = _Spare(links[each * n : each * (n + 1)], time, time + seconds)
        return links

    def _retire(self, member: int) -> None:
        """A link that has been answered is kept a little longer, since it may be about to open."""
        spare = self._spares.pop(member)
        for link in spare.links:
            if link in spare.answers:
                self._retired[link] = (member, self._peers.clock.time + _LAST_CHANCE)
            else:
                self._peers.close(link)

    def _member_at(self, link: int) -> int | None:
        return next((member for member, it in self._spares.items() if link in it.links), None)
