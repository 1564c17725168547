"""The log of an attempt to connect, which a player can copy as a report for the maintainers."""

from whot._mesh.transport import Device
from whot._net.protocol import VERSION

from .outgoing import OutgoingView

_MOST_STEPS = 40


class AttemptLog:
    """Lists the latest steps, in English. Callers never give it an address, a name or a code."""

    def __init__(self, device: Device) -> None:
        kind = "installed" if device.installed else "in a tab"
        self._head = f"Whot! connection report, version {VERSION}\n{device.browser}, {kind}"
        self._steps: list[tuple[float, str]] = []

    def note(self, now: float, step: str) -> None:
        self._steps = [*self._steps[1 - _MOST_STEPS :], (now, step)]

    def __str__(self) -> str:
        steps = self._steps
        lines = [f"{at - steps[0][0]:.1f} s: {step}" for at, step in steps]
        return "\n".join([self._head, *lines, f"Ended at: {steps[-1][1] if steps else 'no code'}"])


def state_of(outgoing: OutgoingView) -> str:
    """Describes a code for the log."""
    kind, found = outgoing.purpose.name.lower(), outgoing.ends
    if outgoing.failure or not found:
        return f"{'could not make' if outgoing.failure else 'making'} a {kind} code"
    network = found.reach.name.lower().replace("_", " ")
    return f"made a {kind} code; network: {network}{', a server left out' * bool(found.warning)}"
