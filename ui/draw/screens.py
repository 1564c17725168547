"""Chooses what to draw. The menu and the rules are plain HTML, and are not drawn here."""

from ..app import App
from ..friends import Friends
from ..hosting import Hosting
from ..joining import Joining
from ..layout import Size
from ..words import say
from . import dialogs
from .ending import closed_screen, end_screen
from .lobby import courier_screen, lobby_screen
from .nodes import Node, icon_button
from .table import table_screen


def picture(app: App, size: Size) -> Node | None:
    table, friends = app.table, app.friends
    if app.courier:
        return courier_screen(app.courier)
    if table is None:
        return lobby_screen(app, friends) if friends else None
    ending, closed = table.ending, table.client.closed
    if closed and not (ending and ending.winner is not None):
        return closed_screen(table, closed)
    if ending:
        return end_screen(table, ending, _mend(friends))
    return table_screen(table, app.preferences.sort, app.hurried, size, _mend(friends))


def dialog(app: App) -> Node | None:
    friends = app.friends
    if app.dialog == "connection":
        return dialogs.connection(app.preferences.connection)
    if friends is None:
        return None
    if friends.exchange.showing == "qr":
        return dialogs.qr(friends.exchange)
    if friends.exchange.showing == "scan":
        return dialogs.scanner()
    return dialogs.rejoining(app, friends) if friends.exchange.reopened else None


def _mend(friends: Friends | None) -> Node | None:
    if friends is None or friends.exchange.reopened or friends.table.client.closed:
        return None
    if isinstance(friends, Hosting) and friends.lost:
        return icon_button("invite", "add-friend", say("Invite a friend back"), data_lit=True)
    if isinstance(friends, Joining) and friends.host_silent:
        return icon_button("join", "add-friend", say("Rejoin with a new code"), data_lit=True)
    return None
