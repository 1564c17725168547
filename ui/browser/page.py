"""Paints the app, and wakes it when it next has something to do."""

from collections.abc import Callable
from math import ceil
from typing import Any

from js import document, window
from pyodide.ffi import create_once_callable, create_proxy

from ..app import App
from ..draw.screens import dialog, picture
from ..motion import Flight
from . import flights, phone
from .bridge import crash
from .dom import Mount, set_attribute
from .menu import Menu
from .qr import Qr
from .wake_lock import WakeLock


class Page:
    def __init__(self, app: App) -> None:
        self.app = app
        self._menu = Menu()
        self._game = Mount(document.getElementById("game"))
        self._dialogs = Mount(document.getElementById("dialogs"))
        self._qr = Qr(app, self.later)
        self._wake_lock = WakeLock()
        self._rules: Any = document.querySelector("dialog.rules") or None  # Opened while loading.
        self._alarm = 0
        self._wake = create_proxy(self.guarded(self.update))
        self._whot = window.whot
        self._behind = self._my_turn = False
        self._motion: list[Flight] = []
        self._shown: tuple[str, bool, bool] | None = None
        self.look_around()

    def guarded(self, handler: Callable[..., None]) -> Callable[..., None]:
        """An error in a handler is shown to the player, never left as a frozen table."""

        def run(*args: object) -> None:
            if self._whot.failed:
                return
            try:
                handler(*args)
            except Exception as error:
                crash(error)

        return run

    def look_around(self) -> None:
        """Take in the window's size, and whether the player can see the table."""
        sideways = phone.sideways()
        document.querySelector("[data-rotate]").hidden = not sideways
        document.getElementById("app").inert = sideways
        self._size = phone.table_size()
        self.app.sideways, self.app.hidden = sideways, document.hidden

    def later(self, change: Callable[[], None]) -> None:
        """For what comes from the network: done now, and painted once however much comes."""

        def apply() -> None:
            if not self._behind:
                self._behind = True
                self._motion += self.app.advance(phone.now())
                self._wake_in(0)
            change()

        self.guarded(apply)()

    def update(self, change: Callable[[], None] | None = None) -> None:
        app, now = self.app, phone.now()
        motion, self._motion, self._behind = self._motion + app.advance(now), [], False
        if change:
            change()
            motion += app.advance(now)
            if app.table and self._shown and self._shown[0] == "menu":
                # Dealing and drawing the first table are too much for one task on a cheap phone.
                self._motion = motion
                self._wake_in(0)
                return
        starts = flights.take_off(motion)
        self._paint()
        if motion and not app.hidden:  # With the frame, which has to lay the page out anyway.
            fly = self.guarded(lambda _: flights.fly(motion, starts))
            window.requestAnimationFrame(create_once_callable(fly))
        self._wake_in(app.wait)

    def _wake_in(self, seconds: float | None) -> None:
        window.clearTimeout(self._alarm)
        if seconds is not None:
            self._alarm = window.setTimeout(self._wake, ceil(seconds * 1000))

    def _paint(self) -> None:
        app, table, screen = self.app, self.app.table, self.app.screen
        if screen == "menu":
            self._menu.show(app)
        self._game.show(*filter(None, [picture(app, self._size)]))
        popup = None if app.sideways else dialog(app)
        self._dialogs.show(*filter(None, [popup]))
        self._paint_rules()
        if (popup or self._rules) and (closed := document.querySelector("dialog:not([open])")):
            closed.showModal()
        if app.my_turn != self._my_turn:
            self._my_turn = app.my_turn
            set_attribute(document.body, "data-turn", "mine" if app.my_turn else None)
        exchange = app.friends.exchange if app.friends else None
        self._qr.follow(exchange)
        self._wake_lock.hold(screen not in ("menu", "reply") and not app.hidden)
        shown = (screen, bool(table and table.naming_suit), bool(exchange and exchange.making))
        if shown != self._shown:
            self._shown = shown
            self._enter(screen)

    def _enter(self, screen: str) -> None:
        set_attribute(document.body, "data-screen", screen)
        document.getElementById("sky").replaceChildren()
        if screen != "menu":
            self._menu.hide()
            if not window.history.state:
                window.history.pushState(True, "")  # Something for Back to undo.
        if wanted := document.querySelector("[data-focus]"):
            wanted.focus()

    def _paint_rules(self) -> None:
        wanted = self.app.dialog == "rules" and not self.app.sideways
        if wanted and not self._rules:
            self._rules = document.getElementById("rules").content.firstElementChild.cloneNode(True)
            document.body.append(self._rules)
        elif self._rules and not wanted:
            self._rules.close()
            self._rules.remove()
            self._rules = None
