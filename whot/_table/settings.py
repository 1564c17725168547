"""A table's settings, and their text form, which links, the menu and storage all share."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Self

from .._ai import Level
from .._game.rules import HAND_SIZES, SEATS, Mode, Rules
from .._game.value import value


class Speed(StrEnum):
    NORMAL = "normal"
    BRISK = "brisk"
    FAST = "fast"


CHOICES: dict[str, tuple[str, ...]] = {
    "mode": tuple(Mode),
    "seats": tuple(map(str, SEATS)),
    "level": tuple(Level),
    "timer": ("0", "10", "15", "20", "30", "60"),
    "whots": ("0", "1"),
    "hand": tuple(map(str, HAND_SIZES)),
    "speed": tuple(Speed),
}


@value
class Settings:
    mode: Mode = Mode.ONE
    seats: int = 3
    level: Level = Level.NORMAL
    timer: int = 10  # Seconds; 0 is no timer.
    rules: Rules = Rules()
    speed: Speed = Speed.NORMAL

    def as_text(self) -> dict[str, str]:
        return {
            "mode": self.mode.value,
            "seats": str(self.seats),
            "level": self.level.value,
            "timer": str(self.timer),
            "whots": str(int(self.rules.whots)),
            "hand": str(self.rules.hand_size),
            "speed": self.speed.value,
        }

    def changed(self, changes: Mapping[str, str]) -> Self:
        """Apply those changes that are among the CHOICES."""
        text = self.as_text()
        text |= {name: value for name, value in changes.items() if value in CHOICES.get(name, ())}
        return type(self)(
            mode=Mode(text["mode"]),
            seats=int(text["seats"]),
            level=Level(text["level"]),
            timer=int(text["timer"]),
            rules=Rules(whots=text["whots"] == "1", hand_size=int(text["hand"])),
            speed=Speed(text["speed"]),
        )
