"""Starts the game in the page."""

from random import Random

from js import document, window

from whot._game.chance import Chance

from ..app import App
from . import phone
from .controls import Controls
from .page import Page


def start() -> None:
    chance, whim = Chance(phone.random_bytes), Random(phone.random_bytes(16))
    page = Page(App(phone.LocalStorage(), window.location.search, chance, whim))
    Controls(page).listen()
    page.update()
    document.body.setAttribute("data-ready", "")
