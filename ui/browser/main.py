"""Starts the game in the page."""

import gc
from importlib import import_module
from random import Random
from typing import Any

from js import document, window

from whot._game.chance import Chance
from whot._mesh.transport import Transport
from whot._setup import names

from ..actions import Action, Dialog, parse
from ..app import App
from ..parts.wiring import Parts
from ..storage.connection import ChosenConnection
from ..table.signals import Channel
from . import installing, platform
from .input import Input
from .locks import WebLocks
from .page import Page
from .segmenter import graphemes

_QR_DELAY = 4000  # Milliseconds.


def start() -> None:
    if window.whot.failed:
        return  # Its message must stay, not be painted over by a menu that answers no tap.

    def connect(connection: ChosenConnection) -> Transport:
        from .webrtc import WebRtc  # Kept out of the start-up.

        # They are kept for offline use, but must not hold up the first code.
        window.setTimeout(window.whot.keepQrParts, _QR_DELAY)
        return WebRtc(connection, page.later)

    names.graphemes = graphemes
    chance, rng = Chance(platform.random_bytes), Random(platform.random_bytes(16))
    catalogues = import_module("ui.catalogues").CATALOGUES  # Written by the build.
    storage, locks = platform.LocalStorage(), WebLocks(lambda change: page.later(change))
    app = App(
        Parts(
            storage, locks, window.location.href, chance, rng, connect, catalogues, platform.today
        )
    )
    app.parts.offers.installing = installing.needs
    page = Page(app)
    input_ = Input(page)
    input_.listen()
    if Channel.SOUND not in app.profile.preferences.muted:
        page.audio.prepare()
    # What the player did while Python loaded.
    early = window.whot.early
    app.advance(platform.now())
    for name, value in early.changes.to_py().items():
        app.change(name, value)
    if early.taught:
        app.act(Action.NO_LESSON)
    if pressed := parse(early.action or ""):
        app.act(*pressed)
    if opened := document.querySelector("#dialogs dialog"):
        _take_over(opened, page)
    input_.follow_url()
    gc.freeze()  # What start-up made lives for good, so no collection need look at it again.
    document.body.setAttribute("data-ready", "")


def _take_over(opened: Any, page: Page) -> None:
    """Adopts a dialog that was opened before Python started, so that it goes on undisturbed."""
    from ..draw.setup.early import EARLY

    name = opened.dataset.opener
    if document.documentElement.lang == page.app.profile.language:
        opener = document.querySelector(f"#menu [data-action={name}]")
        page.dialogs.adopt(EARLY[Dialog(name)](), opener)
    else:
        opened.remove()
    page.app.act(Action(name))
