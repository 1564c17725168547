"""Who sits at a table."""

from collections.abc import Sequence
from random import Random

from .._ai import Level
from .._game.value import value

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


@value
class Player:
    name: str  # Empty for a person who has given none.
    avatar: str
    level: Level | None = None  # None for a person.


def tidy_name(text: str) -> str:
    """One line of at most MAX_NAME characters, in any script."""
    # The two joiners shape emoji and some scripts; other invisible characters only hide things.
    shown = "".join(c for c in " ".join(text.split()) if c.isprintable() or c in "\u200c\u200d")
    return shown.strip()[:MAX_NAME].strip()


def welcomed(name: str, avatar: str, others: Sequence[Player]) -> Player:
    """A person as the table shows them: with a tidy name, and a face that nobody else has."""
    free = [it for it in AVATARS if all(other.avatar != it for other in others)]
    return Player(tidy_name(name), avatar if avatar in free else free[0])


def computer(others: Sequence[Player], level: Level, whim: Random) -> Player:
    """A computer player who, as far as there are faces, can't be mistaken for anyone else."""
    free = [it for it in AVATARS if all(other.avatar != it for other in others)]
    taken = {other.name.casefold() for other in others}
    avatar = whim.choice([it for it in free if AVATARS[it].casefold() not in taken] or free)
    return Player(AVATARS[avatar], avatar, level)
