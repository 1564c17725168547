"""Starts the game in the page."""

from random import Random

from js import document, window

from whot._game.chance import Chance

from ..app import App
from ..network import Connection, Listener, Network
from . import phone
from .controls import Controls
from .page import Page
from .webrtc import SiteConfig, WebRtc


def start() -> None:
    config = SiteConfig()

    def connect(listener: Listener, connection: Connection) -> Network:
        return WebRtc(listener, connection, config, page.later)

    chance, whim = Chance(phone.random_bytes), Random(phone.random_bytes(16))
    page = Page(App(phone.LocalStorage(), window.location.href, chance, whim, connect))
    controls = Controls(page)
    controls.listen()
    controls.follow_link()
    document.body.setAttribute("data-ready", "")
