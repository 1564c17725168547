"""A table's settings as a lobby shows them, with friends or on a phone that is passed round."""

from whot._setup.settings import CHOICES, Settings

from ...text import words
from ...text.words import say
from ..widgets.nodes import Node, el, select
from .house import presets


def settings_panel(settings: Settings, computers: bool) -> Node:
    return el(
        "div.panel",
        presets(settings),
        settings_fields(settings, editable=True, computers=computers),
        key="settings",
    )


def settings_fields(settings: Settings, editable: bool, computers: bool) -> Node:
    chosen = settings.as_text()

    def field(name: str) -> Node:
        if not editable:
            return el("b", text=words.choice(name, chosen[name], settings.limit))
        return select(
            name, {it: words.choice(name, it, settings.limit) for it in CHOICES[name]}, chosen[name]
        )

    titles = {
        "mode": say("Game"),
        "timer": say("Timer"),
        "hand": say("Cards"),
        "whots": say("Whots"),
    }
    if computers:
        titles |= {"level": say("Computers"), "speed": say("Speed")}
    return el(
        "div.extras",
        (el("label", el("span", text=title), field(name)) for name, title in titles.items()),
        data_editable=editable,
        data_computers=computers,
    )
