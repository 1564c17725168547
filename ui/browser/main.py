"""Starts the game in the page."""

import gc
from random import Random

from js import document, window

from whot._game.chance import Chance

from ..app import App
from ..network import Connection, Listener, Network
from . import phone
from .controls import Controls
from .page import Page
from .webrtc import WebRtc


def start() -> None:
    def connect(listener: Listener, connection: Connection) -> Network:
        window.whot.keepQrParts()  # So that they are there offline.
        return WebRtc(listener, connection, page.later)

    chance, whim = Chance(phone.random_bytes), Random(phone.random_bytes(16))
    app = App(phone.LocalStorage(), window.location.href, chance, whim, connect)
    page = Page(app)
    controls = Controls(page)
    controls.listen()
    # What the player did while Python loaded.
    early = window.whot.early
    app.advance(phone.now())
    for name, value in early.changes.to_py().items():
        app.change(name, value)
    if early.action:
        app.act(early.action)
    if document.querySelector("dialog.rules"):
        app.act("rules")
    controls.follow_link()
    gc.freeze()  # What start-up made lives for good, so no collection need look at it again.
    document.body.setAttribute("data-ready", "")
