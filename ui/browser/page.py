"""Paints the app, and wakes it when it next has something to do."""

import traceback
from collections.abc import Callable
from math import ceil
from typing import Any

from js import document, window
from pyodide.ffi import create_proxy

from ..app import App
from ..draw.ending import end_screen
from ..draw.table import table_screen
from . import flights, phone
from .dom import Mount, set_attribute
from .menu import Menu


class Page:
    def __init__(self, app: App) -> None:
        self.app = app
        self._menu = Menu()
        self._game = Mount(document.getElementById("game"))
        self._rules: Any = None
        self._alarm = 0
        self._wake = create_proxy(self.guarded(self.update))
        self._broken = False
        self._shown: tuple[str, bool] | None = None
        self.look_around()

    def guarded(self, handler: Callable[..., None]) -> Callable[..., None]:
        """An error in a handler is shown to the player, never left as a frozen table."""

        def run(*args: object) -> None:
            if self._broken:
                return
            try:
                handler(*args)
            except Exception:
                self._broken = True
                window.whotFailed("crash", traceback.format_exc())

        return run

    def look_around(self) -> None:
        """Take in the window's size, and whether the player can see the table."""
        sideways = phone.sideways()
        document.querySelector("[data-rotate]").hidden = not sideways
        document.getElementById("app").inert = sideways
        self._size = phone.table_size()
        self.app.out_of_sight = sideways or document.hidden

    def update(self, change: Callable[[], None] | None = None) -> None:
        app, now = self.app, phone.now()
        motion = app.advance(now)
        if change:
            change()
            motion += app.advance(now)
        starts = flights.take_off(motion)
        self._paint()
        flights.fly(motion, starts)
        window.clearTimeout(self._alarm)
        if (wait := app.wait) is not None:
            self._alarm = window.setTimeout(self._wake, ceil(wait * 1000))

    def _paint(self) -> None:
        app, table = self.app, self.app.table
        if table is None:
            self._game.show()
            self._menu.show(app)
        else:
            self._menu.hide()
            self._game.show(
                end_screen(table, table.ending)
                if table.ending
                else table_screen(table, app.preferences.sort, app.hurried, self._size)
            )
        self._paint_rules()
        set_attribute(document.body, "data-screen", app.screen)
        set_attribute(document.body, "data-turn", "mine" if app.my_turn else None)
        shown = (app.screen, bool(table and table.naming_suit))
        if shown != self._shown:
            self._shown = shown
            document.getElementById("sky").replaceChildren()
            if wanted := document.querySelector("[data-focus]"):
                wanted.focus()

    def _paint_rules(self) -> None:
        if self.app.rules_open and not self._rules:
            self._rules = document.getElementById("rules").content.firstElementChild.cloneNode(True)
            document.body.append(self._rules)
            self._rules.showModal()
        elif self._rules and not self.app.rules_open:
            self._rules.close()
            self._rules.remove()
            self._rules = None
