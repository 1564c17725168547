"""Turns taps, slides and keys into the app's actions, with one listener for each kind of event."""

from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from js import document, window
from pyodide.ffi import create_proxy

from whot._setup.names import MAX_NAME, MAX_TABLE_NAME, is_too_long, tidy_name

from ..actions import CODE_TAPS, SAVING, SHARING, Action, Screen, parse
from ..table.signals import Channel
from ..urls import outlasts_reload
from . import chat_field, installing, keyboard, platform
from .gestures import Tap, TapFilter
from .page import Page
from .sharing import hand_over

_EMOTES = "[data-action^=emote-]"


class Input:
    """Holds the gesture in progress. Each action that it finds goes to the app through `Page`."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._taps = TapFilter()
        self._pressed_in_turn = False
        self._holding: int | None = None  # The pointer that is down on the avatar.
        self._was_open = False
        # Heard only while the avatar is held, since every call into Python has its cost.
        gesture = {
            "pointermove": self._slide,
            "pointerup": self._release,
            "pointercancel": self._let_go,
        }
        self._gesture = {name: create_proxy(page.guarded(it)) for name, it in gesture.items()}
        self._spent = False  # The last press was handled on pointerdown, so skip its click.

    def listen(self) -> None:
        handlers: dict[str, Callable[[Any], None]] = {
            "click": self._click,
            "input": self._input,
            "keydown": self._key,
            "submit": lambda event: event.preventDefault(),
            "cancel": self._dialog_closing,
            "contextmenu": self._context_menu,
            "touchend": self._lift,
            "pointerdown": self._press,
            "cardtap": lambda event: self._act(Action.CARD, event.detail),  # From throw.js.
            "cardback": lambda event: self._act(Action.PUT_BACK, event.detail),
            "cardthrow": self._throw,
            "visibilitychange": self._window_changed,
            "hashchange": self._url_opened,
            "popstate": self._back,
            "storage": self._window_changed,
            "resize": self._window_changed,
        }
        for name, handler in handlers.items():
            # Capturing, because a dialog's "cancel" doesn't bubble.
            window.addEventListener(name, create_proxy(self._page.guarded(handler)), True)

    def follow_url(self) -> None:
        fragment = window.location.hash
        if fragment:
            self._page.history.take_fragment(keep=outlasts_reload(fragment))
        self._page.update(lambda: self._page.app.follow(unquote(fragment)))

    def _url_opened(self, event: Any) -> None:
        if "#" in event.newURL:  # Not Back, even if it has left a review and its URL in place.
            self.follow_url()

    def _act(self, action: Action, argument: str = "") -> None:
        if action is Action.INSTALL:
            installing.ask()
        self._page.update(lambda: self._page.app.act(action, argument))
        if action in (Action.CHAT, Action.SAY, Action.CLOSE_CHAT):
            chat_field.place_focus()
        elif action is Action.KEEP_MIX and (row := document.querySelector(".naming")):
            row.scrollIntoView(block="center")  # With any problem, which is said under it.

    def _click(self, event: Any) -> None:
        spent, self._spent = self._spent, False
        self._page.by_keyboard = not event.detail
        self._page.use_tap()
        if spent and event.detail:
            return
        control = event.target.closest("[data-action], [data-card]")
        if not (pressed := _pressed(control)):
            return
        action, argument = pressed
        if control.hasAttribute("data-needs-name"):
            document.querySelector("[name=name]").focus()
        elif control.hasAttribute("data-poster"):
            self._page.posting.post(control, lambda: self._share(control, action, argument))
        elif action in SHARING:
            self._share(control, action, argument)
        elif action in CODE_TAPS and self._page.codes:
            self._page.codes.press(action)
        elif action in SAVING:
            text = self._page.app.profile.backup.export() if action is Action.EXPORT else argument
            self._page.files.save(control.getAttribute("data-file"), text)
        elif not event.detail or self._is_meant(action, event):  # A key's click has no detail.
            self._act(action, argument)

    def _share(self, control: Any, action: Action, text: str) -> None:
        page = self._page
        music = page.codes.music if page.codes else None
        if music:  # First, since the share sheet uses up the tap.
            music.begin_sending(text, Channel.SOUND in page.app.profile.preferences.muted)

        def finish(done: Action | None) -> None:
            if music:
                music.end_sending()
            if done:
                page.app.act(Action.REPORT_COPIED if action is Action.COPY_REPORT else done, action)

        hand_over(control, lambda done: page.later(lambda: finish(done)))

    def _is_meant(self, action: Action, event: Any) -> bool:
        tap = Tap(action, (event.clientX, event.clientY), platform.now(), self._pressed_in_turn)
        return self._taps.allows(tap, self._page.frame.my_turn, self._page.screen_since)

    def _input(self, event: Any) -> None:
        field = event.target
        self._taps.forget()
        if field.type == "file":
            self._page.files.open_backup(field)
            return
        # In place of maxlength, which counts UTF-16 units and so cuts through emoji.
        most = MAX_TABLE_NAME if field.name == "table-name" else MAX_NAME
        if (
            "name" in field.name.split("-")
            and not getattr(event, "isComposing", False)
            and is_too_long(field.value, most)
        ):
            cut = tidy_name(field.value, most)
            # A space at the limit stays, or the next letter would join the word before it.
            field.value = cut if is_too_long(f"{cut}x", most) else f"{cut} "
        value = "" if field.type == "checkbox" and not field.checked else field.value
        self._page.update(lambda: self._page.app.change(field.name, value))

    def _key(self, event: Any) -> None:
        key = getattr(event, "key", "")  # Autofill sends key events that have none.
        app, self._page.by_keyboard = self._page.app, key != "Enter" or self._page.by_keyboard
        if self._page.frame.open_chat and key == "Escape" and not self._page.frame.dialog:
            self._act(Action.CLOSE_CHAT)
        elif self._page.frame.open_chat and chat_field.is_typing():
            return  # No letter is a shortcut here, and Enter presses the form's Send.
        elif key == "Escape":
            event.preventDefault()
            self._page.update(app.escape)
        elif key == "Enter" and event.target.matches(".naming input:not([readonly])"):
            event.preventDefault()
            document.querySelector(f"[data-action={Action.KEEP_MIX}]").focus()
            self._act(Action.KEEP_MIX)
        elif key == "Enter" and event.target.matches("input[type=text]"):
            event.target.blur()
        elif key == "Enter" and event.target.matches("[data-code-in]"):
            event.preventDefault()
            self._act(Action.CONNECT)
        elif (
            key
            and self._page.frame.screen is Screen.TABLE
            and not app.covered
            and (action := keyboard.shortcut(event, key))
        ):
            self._act(action)
        else:
            keyboard.move_focus(event, key)

    def _dialog_closing(self, event: Any) -> None:
        """Takes a dialog's `cancel` as Back. Closing a file chooser sends the same event."""
        if event.target.matches("dialog"):
            event.preventDefault()
            self._act(Action.CANCEL)

    def _back(self, _: Any) -> None:
        page = self._page
        if not page.history.went_back():
            return
        if page.frame.closable:
            page.update(page.app.back)
        else:
            page.history.go_on_back()

    def _context_menu(self, event: Any) -> None:
        if self._holding is not None:
            event.preventDefault()

    def _window_changed(self, _: Any) -> None:
        self._page.update(self._page.read_window)

    def _press(self, event: Any) -> None:
        if self._holding is not None and not event.isPrimary:
            return  # Another finger must not close the tray.
        self._pressed_in_turn = self._page.frame.my_turn
        people, self._spent, self._page.by_keyboard = self._page.frame.people, False, False
        self._page.history.touched()
        if people is None or event.button:
            return
        if self._page.frame.open_chat and not event.target.closest(".chat-panel, .chat, dialog"):
            self._page.update(lambda: self._page.app.act(Action.CLOSE_CHAT))
        if event.target.closest("[data-action=emotes]"):
            self._holding, self._was_open, self._spent = event.pointerId, people.tray_open, True
            for name, proxy in self._gesture.items():
                setattr(window, f"on{name}", proxy)
            if not people.tray_open:
                self._act(Action.EMOTES)
        elif people.tray_open and not event.target.closest(".tray"):
            self._spent = True
            self._act(Action.EMOTES)
        elif card := event.target.closest("[data-card]"):  # At once, not when the finger lifts.
            self._spent = True
            piece_id = card.getAttribute("data-argument")
            # A chosen card may be about to be thrown, so it is put back only by "cardtap".
            if not card.hasAttribute("data-selected") and self._is_meant(Action.CARD, event):
                self._act(Action.CARD, piece_id)

    def _throw(self, event: Any) -> None:
        had_turn = self._page.frame.my_turn
        self._act(Action.THROW, event.detail)
        if had_turn and not self._page.frame.my_turn:
            event.preventDefault()

    def _lift(self, event: Any) -> None:
        if self._spent and event.cancelable:
            event.preventDefault()  # Spares the browser working out a click that nobody wants.
            self._page.use_tap()

    def _slide(self, event: Any) -> None:
        if event.pointerId != self._holding:
            return
        over = _under(event, _EMOTES)
        for button in document.querySelectorAll(_EMOTES):
            button.toggleAttribute("data-over", button == over)

    def _release(self, event: Any) -> None:
        if event.pointerId != self._holding:
            return
        self._let_go(event)
        people = self._page.frame.people
        if not (people and people.tray_open):
            return
        if emote := _pressed(_under(event, _EMOTES)):
            self._act(*emote)
        elif self._was_open or not _under(event, "[data-action=emotes]"):
            self._act(Action.EMOTES)

    def _let_go(self, event: Any) -> None:
        if event.pointerId != self._holding:
            return
        self._holding = None
        for name in self._gesture:
            setattr(window, f"on{name}", None)


def _pressed(control: Any) -> tuple[Action, str] | None:
    """The action of a control. This is the one point at which the page's strings become actions."""
    if not control:
        return None
    name = control.getAttribute("data-action") or Action.CARD
    return parse(name, control.getAttribute("data-argument") or "")


def _under(event: Any, selector: str) -> Any:
    """Returns the element that is under a touch now, which may not be the one it began on."""
    element = document.elementFromPoint(event.clientX, event.clientY)
    return element and element.closest(selector)
