"""What a table agrees on before the deal."""

from enum import StrEnum

from .value import value

SEATS = range(2, 7)
HAND_SIZES = range(3, 8)


class Mode(StrEnum):
    ONE = "one"
    THREE = "three"
    FIVE = "five"
    HIGHEST_OUT = "highest-out"

    @property
    def rounds(self) -> int | None:
        """How many rounds are played before any tie-break; None where players are knocked out."""
        return {Mode.ONE: 1, Mode.THREE: 3, Mode.FIVE: 5}.get(self)


@value
class Rules:
    whots: bool = True
    hand_size: int = 5
