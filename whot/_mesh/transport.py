"""What a session needs of WebRTC."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:  # A game alone starts without them.
    from .._net.reach import Reach
    from .._net.sdp import Endpoint

WAITING_MINUTES = 20  # An invite or a reply is then given up, since waiting spends data.
# Seconds.
STOPPED = 3.0  # A gap this long between two looks means that the page was not running.
LATE_AFTER = 6.0  # Then a late slot is tried too. A waiting phone notices a knock within this.
_FORGOTTEN_AFTER = 25.0  # A carrier forgets an idle port in about 30.


class OwnEnds(NamedTuple):
    """This phone's ends of some links, as far as it has found its addresses."""

    slots: tuple["Endpoint", ...]
    reach: "Reach"
    settled: bool  # If not, a slow server may yet improve them.
    warning: str | None = None  # Says which of the servers had to be left out.


class Device(NamedTuple):
    """What is known of this phone that bears on its links."""

    browser: str  # For a report, as in "Chrome 156 on Android 14".
    loses_ports: bool  # Its system destroys the sockets of a page that it stops, as iOS does.
    installed: bool  # The page is an installed app.

    def doubts_ports(self, stopped_for: float) -> bool:
        """Whether a stop of so many seconds may have cost the page its ports."""
        return stopped_for > (STOPPED if self.loses_ports else _FORGOTTEN_AFTER)


class ServerState(Enum):
    ASKING = auto()
    ANSWERS = auto()
    SILENT = auto()
    WRONG_LOGIN = auto()


class Listener(Protocol):
    def described(self, link: int, ends: OwnEnds) -> None:
        """The links from this one on can be put in a code. Said again if they get better."""

    def broke(self, link: int, why: str) -> None:
        """The browser could not make the link, or could not aim it anew."""

    def opened(self, link: int) -> None: ...

    def heard(self, link: int, text: str) -> None: ...

    def closed(self, link: int) -> None: ...


class Transport(Protocol):
    """Makes links, each known by a number, keeps them warm, and carries text over them."""

    listener: Listener

    @property
    def device(self) -> Device: ...

    @property
    def aims_twice(self) -> bool:
        """Whether a link can be aimed anew, which Firefox refuses. Ask once one is described."""

    def minute(self) -> int:
        """The minutes since 1970 by this phone's clock, which may be wrong."""

    def offer(self, links: range, spare: bool = False, late: bool = False) -> None:
        """A spare may wait all evening, so it is kept warm as seldom as will do.

        With `late`, the last link opens no port until it is aimed, so it can't have lost one.
        """

    def answer(self, links: range, invites: Sequence["Endpoint"]) -> None:
        """A late slot must come after another slot of the same phone, which has its addresses."""

    def aim(self, link: int, other: "Endpoint") -> None:
        """Try to reach this end, in place of any that the link was aimed at before."""

    def send(self, link: int, text: str) -> None: ...

    def close(self, link: int) -> None:
        """After what has been sent is on its way."""

    def test_servers(self, report: Callable[[dict[str, ServerState] | str], None]) -> None:
        """Reports each server's state by its address as it is learnt, or why there are none."""

    def ask_for_camera(self, then: Callable[[bool], None]) -> None:
        """With that permission, a browser also offers the networks that have no default route."""
