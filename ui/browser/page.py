"""Paints the app, and wakes it when it next has something to do."""

from collections import deque
from collections.abc import Callable
from math import ceil
from typing import TYPE_CHECKING

from js import document, window
from pyodide.ffi import create_once_callable, create_proxy

from ..actions import Screen
from ..app import App
from ..draw.screens import dialog, overlay, picture
from ..draw.widgets.nodes import Node, el
from ..parts.menu import Menu
from ..table.motion import Flight
from ..table.signals import Channel, Signal
from . import animation, chat_field, keyboard, platform
from .audio import Audio
from .bridge import crash
from .dialogs import DialogElement
from .dom import Mount, set_attribute
from .files import Files
from .history import History
from .menu import MenuForm
from .posting import Posting
from .updater import Updater
from .wake_lock import WakeLock

if TYPE_CHECKING:
    from ..invites.code_panel import CodePanel
    from .code_taps import CodeTaps
    from .qr import Qr

_LINES_KEPT = 12  # For the screen reader, which reads each as it is added.


class Page:
    """The loop round the app: advance it, make the change, paint its frame, and set an alarm."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.frame = app.frame()  # The one that was last painted.
        self._menu = MenuForm()
        self._game = Mount(document.getElementById("game"))
        self.dialogs = DialogElement()
        self.history = History()
        self.codes: CodeTaps | None = None  # From the first table with friends.
        self._qr: Qr | None = None
        self._wake_lock = WakeLock()
        self.files = Files(app, self.later)
        self.posting = Posting(self.files, self.guarded)
        self._updater = Updater(app, self.later)
        self.audio = Audio()
        self.by_keyboard = False  # Or by screen reader: the last input was no touch.
        self._announcer = Mount(document.getElementById("announcer"))
        self._announced = 0
        self._lines: deque[Node] = deque(maxlen=_LINES_KEPT)
        self._read_to: object = None  # The table whose lines those are.
        self._language: str | None = None
        self._alarm = 0
        self._wake = create_proxy(self.guarded(self.update))
        self._whot = window.whot
        self._behind = self._my_turn = False
        self._motion: list[Flight] = []
        self.screen_since = 0.0
        self._shown: tuple[Screen, bool, object] | None = None
        self.read_window()

    def guarded(self, handler: Callable[..., None]) -> Callable[..., None]:
        """Wraps a handler so that an error is shown to the player, and can't freeze the table."""

        def run(*args: object) -> None:
            if self._whot.failed:
                return
            try:
                handler(*args)
            except Exception as error:
                crash(error)

        return run

    def use_tap(self) -> None:
        """Ask for what a browser gives only within a tap."""
        self._wake_lock.ask()
        self.audio.wake(self.app.profile.preferences.muted)

    def read_window(self) -> None:
        """Take in the window's size, and whether the player can see the table."""
        sideways = platform.sideways()
        document.querySelector("[data-rotate]").hidden = not sideways
        document.getElementById("app").inert = sideways
        self._size = platform.table_size()
        self.app.sideways, self.app.hidden = sideways, document.hidden

    def later(self, change: Callable[[], None]) -> None:
        """Makes a change from the network now, and paints once however many more come."""

        def apply() -> None:
            if not self._behind:
                self._behind = True
                self._motion += self.app.advance(platform.now())
                self._wake_in(0)
            change()

        self.guarded(apply)()

    def update(self, change: Callable[[], None] | None = None) -> None:
        app, now = self.app, platform.now()
        motion, self._motion, self._behind = self._motion + app.advance(now), [], False
        if change:
            change()
            motion += app.advance(now)
            if app.table and self._shown and self._shown[0] is Screen.MENU:
                # Dealing and drawing the first table are too much for one task on a cheap phone.
                self._motion = motion
                self._wake_in(0)
                return
        self._updater.follow()
        starts = animation.take_off(motion)
        self._paint()
        if motion and not app.hidden:  # With the frame, which has to lay the page out anyway.
            fly = self.guarded(lambda _: animation.fly(motion, starts))
            window.requestAnimationFrame(create_once_callable(fly))
        if (table := app.table) is not self._read_to:  # The lines name a player's own cards.
            self._read_to = table
            self._lines.clear()
            self._announcer.show()
        if signals := app.take_signals():  # After the frame, so that no tap waits for a sound.
            give = create_once_callable(self.guarded(lambda: self._give(signals, table)))
            window.setTimeout(give, 0)
        self.files.follow()
        self._wake_in(app.wait)

    def _give(self, signals: list[Signal], table: object) -> None:
        self.audio.give(signals)
        for channel, line in signals:
            if channel is Channel.READER and table is self._read_to:
                self._announced += 1
                self._lines.append(el("p", text=line, key=self._announced))
        self._announcer.show(*self._lines)

    def _wake_in(self, seconds: float | None) -> None:
        window.clearTimeout(self._alarm)
        if seconds is not None:
            self._alarm = window.setTimeout(self._wake, ceil(seconds * 1000))

    def _paint(self) -> None:
        app = self.app
        self.frame = frame = app.frame()
        screen, table = frame.screen, frame.table
        if frame.choices.language != self._language:
            self._language = frame.choices.language
            self._whot.setLanguage(frame.choices.language)
        if isinstance(frame.content, Menu):
            self._menu.show(frame.content, frame.choices)
        self._game.show(*filter(None, [picture(frame, self._size), overlay(frame)]))
        chat_field.show_draft(frame.open_chat)
        self.dialogs.show(dialog(frame), aside=app.sideways)
        if screen is not Screen.TABLE or frame.dialog:  # The table itself has nothing to post.
            self.posting.follow()
        if screen is not Screen.REVIEW and not app.parts.challenges.from_url:
            self.history.drop_fragment()
        self.history.follow(frame.closable, app.sessions.leaving_costs)
        if frame.my_turn != self._my_turn:
            self._my_turn = frame.my_turn
            set_attribute(document.body, "data-turn", "mine" if frame.my_turn else None)
        panel = frame.lobby.panel if frame.lobby else None
        session = app.sessions.shown
        self._follow_panel(session.code_panel if session and panel else None)
        if panel:
            self.history.drop_query()
        self._wake_lock.hold(screen not in (Screen.MENU, Screen.REPLY) and not app.hidden)
        shown = (
            screen,
            bool(table and table.board.naming_suit),
            panel and (panel.outgoing and panel.outgoing.links, panel.helping),
        )
        if shown != self._shown:
            self._shown = shown
            self._enter(screen)
        if self.by_keyboard:
            keyboard.find_focus()

    def _follow_panel(self, panel: "CodePanel | None") -> None:
        if panel and not self.codes:
            from .code_taps import CodeTaps  # Kept out of the start-up.
            from .qr import Qr

            self.codes, self._qr = CodeTaps(self.later), Qr(self.later)
        if self.codes and self._qr:
            self._qr.follow(panel)
            self.codes.follow(panel)

    def _enter(self, screen: Screen) -> None:
        self.screen_since = platform.now()
        set_attribute(document.body, "data-screen", screen.value)
        document.getElementById("sky").replaceChildren()
        if screen is not Screen.MENU:
            self._menu.hide()
        if not chat_field.is_typing() and (wanted := document.querySelector("[data-focus]")):
            ended = screen in (Screen.ROUND_END, Screen.GAME_END)
            # With large text an end screen scrolls, and should open on its winner.
            wanted.focus(preventScroll=ended and not self.by_keyboard)
