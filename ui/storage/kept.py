"""A value that is stored as JSON under one key, and shared by the browser's tabs."""

import json
from collections.abc import Callable
from typing import Generic, TypeVar

from .items import Storage, Unreadable, parse, set_aside

_T = TypeVar("_T")


class Kept(Generic[_T]):
    """Loads and saves the value. It sets a damaged item aside, and leaves a newer one alone.

    A value that the browser refuses to store is remembered, and stored once there is room.
    """

    def __init__(
        self,
        storage: Storage,
        key: str,
        empty: _T,
        read: Callable[[object], _T],
        write: Callable[[_T], dict[str, object]],
    ) -> None:
        self.fault: Unreadable | None = None
        self.refused = False  # The browser refused the last save.
        self._storage, self._key = storage, key
        self._read, self._write = read, write
        self._value = self._empty = empty
        self._seen: str | None = None
        self._writable = True

    def load(self) -> _T:
        if (text := self._storage.read(self._key)) != self._seen:
            self._value, self._writable = self._empty, True
            try:
                if text is not None:
                    self._value, self.fault = self._read(parse(text)), None
            except Unreadable as fault:
                self._writable = not fault.newer and set_aside(self._storage, self._key)
                self.fault, text = fault, self._storage.read(self._key)
            self._seen, self.refused = text, False
        if self.refused:
            self._store()
        return self._value

    def save(self, value: _T) -> bool:
        """Returns whether the value was stored."""
        if value != self.load():
            self._value = value
            self._store()
        return not self.refused

    def _store(self) -> None:
        text = json.dumps(self._write(self._value))
        self.refused = not (self._writable and self._storage.write(self._key, text))
        if not self.refused:
            self._seen = text
