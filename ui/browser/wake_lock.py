"""Keeps the screen on during a game, where the browser allows it."""

from contextlib import suppress
from typing import Any

from js import navigator
from pyodide.ffi import JsException

from .bridge import spawn


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._lock: Any = None

    def hold(self, wanted: bool) -> None:
        if wanted != self._wanted and hasattr(navigator, "wakeLock"):
            self._wanted = wanted
            spawn(self._settle())

    async def _settle(self) -> None:
        with suppress(JsException):  # Refused on a low battery, for one.
            new = await navigator.wakeLock.request("screen") if self._wanted else None
            old, self._lock = self._lock, new if self._wanted else None
            for lock in (old, None if self._wanted else new):
                if lock:
                    await lock.release()
