"""Who sits at a table."""

from dataclasses import dataclass
from random import Random

from .._ai import Level

# Each avatar, with the name that a computer player takes when it wears it.
AVATARS = {
    "fila": "Tunde",
    "gele": "Bisi",
    "red-cap": "Emeka",
    "hijab": "Zainab",
    "puffs": "Ada",
    "kufi": "Musa",
    "beads": "Osas",
    "shades": "Tega",
}
MAX_NAME = 16  # characters


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    avatar: str
    level: Level | None = None  # None for a person.


def tidy_name(text: str) -> str:
    """One line of at most MAX_NAME characters, in any script."""
    # The two joiners shape emoji and some scripts; other invisible characters only hide things.
    shown = "".join(c for c in " ".join(text.split()) if c.isprintable() or c in "\u200c\u200d")
    return shown.strip()[:MAX_NAME].strip()


def opponents(person: Player, count: int, level: Level, whim: Random) -> list[Player]:
    """Computer players who can't be mistaken for the person."""
    free = [
        Player(name, avatar, level)
        for avatar, name in AVATARS.items()
        if avatar != person.avatar and name.casefold() != person.name.casefold()
    ]
    return whim.sample(free, count)
