"""A code that this phone makes, for the player to send."""

from enum import Enum, auto
from typing import NamedTuple

from whot._mesh.transport import STOPPED, Device, OwnEnds
from whot._net.invite_codes import Code
from whot._net.reach import Reach


class Purpose(Enum):
    PERSONAL = auto()
    GROUP = auto()
    MEND = auto()
    REPLY = auto()
    RETURN = auto()


class OutgoingView(NamedTuple):
    """The state of an outgoing code at one moment."""

    purpose: Purpose
    links: range
    to: str  # The name of whoever it is for, if that is known.
    ends: OwnEnds | None = None
    code: Code | None = None
    failure: str | None = None
    sent: bool = False
    copied: bool = False
    by_qr: bool = False
    improved: bool = False  # It has gained a public address since it was sent.
    stopped_for: float = 0.0  # The longest that the page has been stopped since it was made.

    @property
    def is_reply(self) -> bool:
        return self.purpose in (Purpose.REPLY, Purpose.RETURN)

    @property
    def making(self) -> bool:
        return self.ends is None and self.failure is None

    @property
    def offline(self) -> bool:
        return self.ends is not None and self.ends.reach is Reach.NONE

    @property
    def usable(self) -> bool:
        """Whether the code is good, or may yet be."""
        return not (self.failure or self.offline)

    def has_lost_ports(self, device: Device) -> bool:
        """Whether a stop of the page has probably made the code useless."""
        if not (self.ends and device.doubts_ports(self.stopped_for)):
            return False
        return device.loses_ports or self.ends.reach not in (Reach.KEEPS_PORTS, Reach.LOCAL)


class Outgoing:
    """Follows one code from being asked for until it is no longer good."""

    def __init__(self, purpose: Purpose, links: range, to: str = "") -> None:
        self.links = links
        self.view = OutgoingView(purpose, links, to)

    def complete(self, ends: OwnEnds, code: Code) -> None:
        old = self.view
        if old.ends and old.ends.reach is Reach.LOCAL and ends.reach is not Reach.LOCAL:
            old = old._replace(improved=old.sent, sent=False, copied=False)
        offline = ends.reach is Reach.NONE
        self.view = old._replace(ends=ends, code=None if offline else code)

    def fail(self, why: str) -> None:
        self.view = self.view._replace(failure=why)

    def note_gap(self, seconds: float) -> None:
        """Takes the time between two looks, which are meant to be a second apart."""
        if self.view.ends and seconds > max(STOPPED, self.view.stopped_for):
            self.view = self.view._replace(stopped_for=seconds)

    def note_sent(self, copied: bool) -> None:
        self.view = self.view._replace(sent=True, copied=copied, by_qr=False, improved=False)

    def note_shown(self) -> None:
        """A reply has been shown as a QR code, to a friend in the room."""
        self.view = self.view._replace(sent=True, by_qr=self.view.by_qr or not self.view.sent)
