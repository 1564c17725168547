"""The parts of swapping codes that the host and the guest share."""

from whot._mesh.transport import WAITING_MINUTES

from ...actions import Action
from ...invites.code_panel import PanelView
from ...invites.outgoing import OutgoingView
from ...text import invite_words
from ...text.words import say
from ..widgets.nodes import Node, art, el
from ..widgets.tools import copy_tool, tool


def status(outgoing: OutgoingView, advice: str | None) -> list[Node | None]:
    """Draws what the player should know of a code before sending it."""
    if outgoing.offline:
        return [
            el("p.notice", text=invite_words.no_network(), role="alert", data_error=True),
            el(
                "div.tools.wide",
                tool(Action.ALLOW_CAMERA, "camera", say("Allow camera"), data_lit=True),
                tool(Action.NEW_CODE, "clockwise", say("Try again")),
            ),
        ]
    if outgoing.improved:
        advice = say("Your data has woken up. Send this again, for anyone who is far away.")
    note = el(
        "p.network", art("warning"), el("span", text=advice), role="status", data_network=True
    )
    warning = outgoing.ends and outgoing.ends.warning
    return [trouble(warning or None), note if advice else None]


def music_line(panel: PanelView) -> Node | None:
    """Says why the music plays, or offers it, while a sent code waits for its answer."""
    if not (panel.music or panel.awaiting):
        return None
    why = say(
        "The music keeps Whot! awake while you’re in the chat."
        if panel.music
        else "Music can keep Whot! awake while you’re in the chat."
    )
    label, name = (
        (say("Stop"), say("Stop the music"))
        if panel.music
        else (say("Play"), say("Play the music"))
    )
    return el(
        "div.music",
        art("speaker"),
        el("span", text=why),
        el("button.quiet", text=label, aria_label=name, data_action=Action.MUSIC),
        key="music",
        data_music="playing" if panel.music else "offered",
    )


def paste_field(panel: PanelView, label: str, scan: bool = True) -> Node:
    return el(
        "div.paste",
        el(
            "textarea",
            key=panel.field_key,
            name="code",
            rows=1,
            placeholder=say("Paste here"),
            aria_label=label,
            autocapitalize="off",
            autocomplete="off",
            spellcheck="false",
            data_code_in=True,
        ),
        tool(Action.PASTE, "copy", say("Paste")),
        tool(Action.CONNECT, "tick", say("Connect")),
        tool(Action.SCAN, "camera", say("Scan")) if scan else None,
    )


def help_fold(panel: PanelView, *more: Node | None, qr: bool = False) -> Node:
    """Draws the folded help. The code is in the page even while it is folded."""
    code, outgoing = panel.code, panel.outgoing
    own = (
        None
        if outgoing is None
        else [
            el(
                "code.code",
                text=code,
                data_code_out=True,
                data_placeholder=say("Making the code…") if outgoing.making else say("No code yet"),
            ),
            el(
                "div.tools",
                copy_tool(panel.url, outgoing.copied, data_needs_name=panel.needs_name),
                tool(Action.QR, "qr", say("QR"), disabled=not code) if qr else None,
                None
                if outgoing.offline
                else tool(Action.NEW_CODE, "clockwise", say("New"), aria_label=say("New code")),
            ),
        ]
    )
    advice = say(
        "Both phones must keep Whot! open. An invite lasts {minutes} minutes. The same Wi-Fi or "
        "hotspot nearly always works; some mobile networks need a relay, which goes in the "
        "connection settings.",
        minutes=WAITING_MINUTES,
    )
    return el(
        "div.help",
        el(
            "button.quiet",
            text=say("Not working?"),
            data_action=Action.HELP,
            aria_expanded=str(panel.helping).lower(),
        ),
        el(
            "div.panel",
            own,
            more,
            el("p.hint", text=advice),
            el("button.quiet", text=say("Connection settings"), data_action=Action.CONNECTION),
            el(
                "button.quiet",
                text=say("Copied" if panel.report_copied else "Copy a report of this attempt"),
                data_action=Action.COPY_REPORT,
                data_argument=panel.report,
            ),
            hidden=not panel.helping,
            data_focus=panel.helping,
            tabindex="-1",
        ),
        key="help",
    )


def trouble(text: str | None) -> Node | None:
    return el("p.notice", text=text, key=text, role="alert", data_error=True) if text else None
