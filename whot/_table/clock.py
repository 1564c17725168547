"""Table time, which stands still while the game is paused or the phone is asleep."""

_LATENESS = 0.5  # A wake-up later than this means the page was not running.


class Clock:
    def __init__(self, real: float) -> None:
        self.now = 0.0
        self.paused = False
        self._real = real

    def advance(self, real: float, due: float | None) -> None:
        """Catch up with real time, but never far past the moment that was next due."""
        elapsed, self._real = real - self._real, real
        if self.paused:
            return
        latest = float("inf") if due is None else max(due, self.now) + _LATENESS
        self.now = min(self.now + elapsed, latest)

    def until(self, moment: float | None) -> float | None:
        return None if moment is None else max(0.0, moment - self.now)


def soonest(*moments: float | None) -> float | None:
    return min((moment for moment in moments if moment is not None), default=None)
