"""Where the phone keeps things."""

from itertools import count
from typing import Protocol


class Storage(Protocol):
    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> bool:
        """Whether the text was kept. If not, what was there before still is."""

    def remove(self, key: str) -> None: ...


def set_aside(storage: Storage, key: str) -> bool:
    """Move an item that can't be read to a name of its own. False if there is no room to."""
    names = (f"{key}.aside.{number}" for number in count(1))
    free = next(name for name in names if storage.read(name) is None)
    if moved := storage.write(free, storage.read(key) or ""):
        storage.remove(key)
    return moved


def is_usable(storage: Storage) -> bool:
    usable = storage.write("whot.probe", "")
    storage.remove("whot.probe")
    return usable
