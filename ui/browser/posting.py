"""Sends the picture of a Share button that has one."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from js import Array, document, navigator, window
from pyodide.ffi import JsException, create_proxy

from .bridge import spawn, to_js
from .files import Files

if TYPE_CHECKING:
    from .poster import PosterFile

_BUTTONS = "[data-poster]"
_DELAY = 50  # Milliseconds after the frame.
Guarded = Callable[[Callable[[], None]], Callable[..., None]]


class Posting:
    """Holds a picture ready for each such button in the page."""

    def __init__(self, files: Files, guarded: Guarded) -> None:
        self._files = files
        prepare = create_proxy(guarded(self._prepare))
        self._after_frame = create_proxy(lambda _: window.setTimeout(prepare, _DELAY))
        self._pictures: dict[str, PosterFile] = {}

    def follow(self) -> None:
        """Call after each paint. A new picture waits until its screen is on show."""
        if self._sources() != self._pictures.keys():
            window.requestAnimationFrame(self._after_frame)

    def _sources(self) -> set[str]:
        return {it.dataset.poster for it in document.querySelectorAll(_BUTTONS)}

    def _prepare(self) -> None:
        from .poster import PosterFile  # Kept out of the start-up.

        sources = self._sources()
        for source in self._pictures.keys() - sources:
            self._pictures.pop(source).close()
        for source in sources - self._pictures.keys():
            self._pictures[source] = PosterFile(source)

    def post(self, button: Any, send_text: Callable[[], None]) -> None:
        """Call within the tap. Where files can't be shared, it saves one and calls `send_text`."""
        self._prepare()
        picture, text = self._pictures[button.dataset.poster], button.dataset.argument

        def send() -> None:
            message, file = to_js({"text": text}), picture.paint()
            message.files = Array.of(file)
            if hasattr(navigator, "canShare") and navigator.canShare(message):
                spawn(self._await_sheet(navigator.share(message), file))
            else:
                send_text()
                self._files.save_file(file)

        async def send_when_loaded() -> None:
            with suppress(JsException):  # The screen has changed meanwhile.
                await picture.load()
                send()

        if picture.ready:
            send()
        else:
            spawn(send_when_loaded())

    async def _await_sheet(self, sheet: Any, file: Any) -> None:
        try:
            await sheet
        except JsException as error:
            if error.name not in ("AbortError", "InvalidStateError"):  # Closed, or already open.
                self._files.save_file(file)
