"""The guest's way in: paste an invite, and then up to three steps with one button each."""

from whot._setup.players import PLAIN_AVATARS, Player

from ...actions import Action
from ...invites.code_panel import PanelView
from ...invites.guest_invites import Age, Invited
from ...invites.outgoing import OutgoingView
from ...text import invite_words
from ...text.words import say
from ..setup.own_seat import faces, name_field, own_face
from ..widgets.nodes import Node, art, el
from ..widgets.tools import tool
from .code_panel import help_fold, music_line, paste_field, status

Parts = tuple[list[Node | None], Node | None]  # What scrolls, and the button below it.


def joining(panel: PanelView, invited: Invited | None, me: Player) -> Parts:
    if invited is None:
        label = say("Paste the host’s invite")
        hint = el("p.hint", text=say("The whole message will do. You get a reply to send back."))
        paste = el("div.panel.step", el("h2", text=label), paste_field(panel, label), hint)
        return [paste, _me(me), help_fold(panel)], None
    card, button = _step(panel, invited, me)
    label = say("Got another invite? Paste it here.")
    again = el("div.again", el("small", text=label), paste_field(panel, label, scan=False))
    by_qr = button is not None and button.attributes.get("data-action") == Action.QR
    scan = el("div.tools.wide", tool(Action.SCAN, "camera", say("Scan")))
    return [card, again, help_fold(panel, scan, qr=not by_qr)], button


def _step(panel: PanelView, invited: Invited, me: Player) -> tuple[Node, Node | None]:
    outgoing, name = panel.outgoing, invited.host.name or say("your friend")
    notes = _notes(outgoing, invited) if outgoing else []
    if invited.age is Age.RUN_OUT and not invited.accepted:
        return _run_out(invited.host, name), None
    choice = _face_choice(me) if invited.known.avatar in PLAIN_AVATARS else None
    if not invited.accepted:
        title = say(
            "{name} invites you" if invited.host.name else "A friend invites you", name=name
        )
        ask = None if invited.known.is_named else el("div.me", name_field(me, say("Your name")))
        button = el("button.button", text=say("Join"), data_action=Action.ACCEPT, data_lit=True)
        old = say("This invite may have run out. If nothing happens, ask for a new one.")
        doubt = el("p.network", text=old) if invited.age is Age.DOUBTFUL else None
        return _card(1, invited, title, doubt, ask, choice), button
    if outgoing is None or invited.connecting:
        keep = el("p", text=say("Keep this page open."))
        return _card(3, invited, say("Connecting to {name}…", name=name), keep), None
    if not outgoing.sent:
        how = say(
            "Show {name} your code, to scan."
            if panel.in_the_room
            else "Your phone stopped Whot! while you were away. Send {name} this new reply."
            if invited.renewed
            else "Send your reply to {name}, then come straight back here.",
            name=name,
        )
        title = say("Show {name}" if panel.in_the_room else "Send to {name}", name=name)
        told = el("p", text=how)
        button = _send(panel, title, lit=True)
        card = _card(2, invited, title, told, *notes, choice if invited.known.is_named else None)
        return card, None if outgoing.offline else button
    title = say(
        "Copied. Send it to {name}" if outgoing.copied else "Sent. Waiting for {name}", name=name
    )
    how = say(
        "Still waiting. Remind {name} to paste your reply, or to send one more message."
        if invited.long_wait
        else "Keep this page open. You get your seat when {name} takes your reply.",
        name=name,
    )
    told = el("p", text=invite_words.what_would_work(name) if invited.last_try else how)
    notes.append(music_line(panel))
    again = say("Show again" if panel.in_the_room else "Send again")
    return _card(3, invited, title, told, *notes), _send(panel, again, lit=False)


def _run_out(host: Player, name: str) -> Node:
    """Says that an invite has run out. It can still be answered, since a clock may be wrong."""
    anyway = say("It was sent just now. Join anyway")
    return el(
        "div.panel.invited",
        art(f"avatar-{host.avatar}", "avatar"),
        el("h2", text=say("That invite has run out"), role="alert", data_error=True),
        el("p", text=say("Ask {name} for a new one.", name=name)),
        el("button.quiet", text=anyway, data_action=Action.ACCEPT),
        key="run-out",
    )


def _notes(outgoing: OutgoingView, invited: Invited) -> list[Node | None]:
    found = outgoing.ends
    advice = found and invite_words.for_guest(found.reach, found.settled, invited.same_wifi_only)
    return status(outgoing, advice or None)


def _face_choice(me: Player) -> Node:
    return el("div", el("p.hint", text=say("Choose your face")), faces(me), key="faces")


def _card(step: int, invited: Invited, title: str, *parts: Node | None) -> Node:
    skipped = invited.known.is_named and invited.age is Age.FRESH
    count = say("Step {number} of {count}", number=step - skipped, count=3 - skipped)
    return el(
        "div.panel.invited",
        art(f"avatar-{invited.host.avatar}", "avatar"),
        el("small", text=count),
        el("h2", text=title, aria_live="polite"),
        parts,
        key="step",
        data_step=step,
    )


def _send(panel: PanelView, label: str, lit: bool) -> Node:
    ready = bool(panel.code)
    return el(
        "button.button",
        text=label if ready else say("Getting it ready…"),
        data_action=Action.QR if panel.in_the_room else Action.SHARE,
        data_argument=invite_words.reply(panel.me.name, panel.url),
        data_lit=lit and ready,
        disabled=not ready,
    )


def _me(me: Player) -> Node:
    return el("div.panel.me", own_face(me.avatar), name_field(me, say("Your name")))
