"""The host's side of swapping codes: the invite on show, and the field for replies."""

from whot._net.reach import Reach

from ...actions import Action
from ...invites.code_panel import PanelView
from ...invites.outgoing import OutgoingView, Purpose
from ...text import invite_words
from ...text.words import say
from ..widgets.nodes import Node, art, el
from .code_panel import help_fold, music_line, paste_field, status


def inviting(panel: PanelView, whom: str) -> list[Node | None]:
    """Draws the invite dialog. `whom` is the name of the seat that a personal invite is for."""
    outgoing = panel.outgoing
    label = say("Paste their reply")
    if outgoing is None or outgoing.purpose is Purpose.GROUP:
        label = say("Paste each friend’s reply")
    return [
        _sending(panel, outgoing, whom) if outgoing else None,
        el("button.quiet", text=say("Invite a group"), data_action=Action.INVITE_GROUP)
        if panel.popup and outgoing and outgoing.purpose is Purpose.PERSONAL and not whom
        else None,
        music_line(panel),
        el("div.step", el("h2", text=label), paste_field(panel, label), key="in"),
    ]


def host_help(panel: PanelView, *more: Node | None) -> Node:
    personal = panel.outgoing is not None and panel.outgoing.purpose is Purpose.PERSONAL
    return help_fold(panel, *more, qr=not personal)  # A personal invite has its own button.


def _sending(panel: PanelView, outgoing: OutgoingView, whom: str) -> Node:
    url, off = panel.url, not panel.code
    message = invite_words.invitation(panel.me.name, url)
    ways: list[Node] = []
    if outgoing.purpose is Purpose.PERSONAL:
        about = whom and say("Invite for {name}", name=whom)
        if (found := outgoing.ends) and found.settled and found.reach is Reach.LOCAL:
            title, label = say("Show it, or send it?"), say("On this Wi-Fi")
        else:
            title, label = say("In the room, or far away?"), say("Far away")
        detail = say("Send a link")
        ways = [_way(Action.QR, "qr", say("In the room"), say("Show a QR code"), disabled=off)]
    elif outgoing.purpose is Purpose.GROUP:
        about, title = say("Up to five friends can answer"), say("One invite for everyone")
        label, detail = say("Send to the group"), ""
    else:
        about, title = "", say("One more message")
        label, detail = say("Send to {name}", name=outgoing.to or say("your friend")), ""
        message = invite_words.mend(url)
    if panel.needs_name:
        detail = say("Give your name first")
    hooks = {"data_argument": message, "data_needs_name": panel.needs_name}
    ways.append(_way(Action.SHARE, "share", label, detail, disabled=off, **hooks))
    hint = el("p.hint", text=text) if (text := _next(outgoing)) else None
    return el(
        "div.step",
        el("small", text=about) if about else None,
        el("h2", text=title),
        status(outgoing, _advice(outgoing)),
        None if outgoing.offline else [el("div.ways", ways), hint],
        key=outgoing.links[0],
        tabindex="-1",
        data_focus=not panel.helping,
        data_invite=outgoing.purpose.name.lower(),
    )


def _way(action: Action, icon: str, label: str, detail: str, **attributes: object) -> Node:
    return el(
        "button.tool.way",
        art(icon),
        el("b", text=label),
        el("small", text=detail) if detail else None,
        key=action,
        data_action=action,
        data_lit=True,
        **attributes,
    )


def _advice(outgoing: OutgoingView) -> str | None:
    """Once the code is sent, the mildest advice gives its room to the music and the field."""
    found = outgoing.ends
    if not found or (outgoing.sent and found.reach is Reach.CHANGES_PORTS):
        return None
    return invite_words.for_host(found.reach, found.settled)


def _next(outgoing: OutgoingView) -> str:
    if outgoing.making:
        return say("Getting it ready…")
    if outgoing.copied:
        return say("Copied. Paste it in your chat, then come straight back here.")
    return "" if outgoing.sent else say("Come straight back here after sending.")
