"""Makes each missing link between two members, with a third phone carrying their codes."""

from dataclasses import dataclass

from .._net.invite_codes import Code
from .._net.notes import SetUp
from . import set_up
from .peers import Peers
from .transport import OwnEnds

# Seconds.
_PATIENCE = 25.0
_FIRST_REST, _LONGEST_REST = 5.0, 300.0  # Some pairs of networks can never be linked.


@dataclass
class _Attempt:
    member: int
    answers: int | None  # The link in their offer, unless the offer is this phone's.
    until: float
    sent: bool = False


class Reconnect:
    """Remakes dead links through a third phone. The member with the lower number offers."""

    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._attempts: dict[int, _Attempt] = {}  # By link.
        self._rests: dict[int, tuple[float, float]] = {}  # By member: how long, and until when.

    def poll(self) -> None:
        peers, time = self._peers, self._peers.clock.time
        for link, attempt in list(self._attempts.items()):
            if time >= attempt.until:
                self._give_up(link)
        trying = {it.member for it in self._attempts.values()}
        for member in peers.others:
            rest, until = self._rests.get(member, (_FIRST_REST / 2, 0))
            if peers.hears(member):
                self._rests.pop(member, None)
            elif not peers.way_to(member):  # They may come back on a better network.
                self._rests[member] = (min(rest, _FIRST_REST), min(until, time + _FIRST_REST))
            elif peers.me < member and member not in trying and time >= until:
                rest = min(2 * rest, _LONGEST_REST)
                self._rests[member] = (rest, time + _PATIENCE + rest)
                peers.transport.offer(self._begin(member, None))

    def take(self, origin: int, code: Code) -> None:
        attempt = self._attempts.get(code.link)
        if code.is_invite and origin in self._peers.others:
            for link in [it for it, old in self._attempts.items() if old.member == origin]:
                self._give_up(link)
            self._peers.transport.answer(self._begin(origin, code.link), code.slots[:1])
        elif attempt and attempt.member == origin and attempt.answers is None:
            self._peers.transport.aim(code.link, code.slots[0])

    def described(self, link: int, ends: OwnEnds) -> None:
        peers, attempt = self._peers, self._attempts.get(link)
        if not attempt or attempt.sent or not (way := peers.way_to(attempt.member)):
            return
        rest, _ = self._rests.get(attempt.member, (0, 0))
        # A second try waits for a slow STUN server.
        if ends.settled or rest <= _FIRST_REST:
            code = set_up.write(peers, attempt.answers is None, attempt.answers or link, ends)
            peers.tell(way, SetUp(peers.me, attempt.member, code))
            attempt.sent = True

    def opened(self, link: int) -> None:
        if attempt := self._attempts.pop(link, None):
            self._peers.adopt(link, attempt.member)

    def close(self) -> None:
        for link in list(self._attempts):
            self._give_up(link)

    def _begin(self, member: int, answers: int | None) -> range:
        new = self._peers.reserve(1)
        self._attempts[new[0]] = _Attempt(member, answers, self._peers.clock.time + _PATIENCE)
        return new

    def _give_up(self, link: int) -> None:
        del self._attempts[link]
        self._peers.close(link)
