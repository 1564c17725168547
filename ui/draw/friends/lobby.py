"""Before the deal: who is at the table, its settings, and the codes that bring friends in."""

from whot._game.seats import Seat, all_seats
from whot._net.protocol import Presence, Roster
from whot._setup.players import Player

from ...actions import Action
from ...friends.lobby import HostView, Lobby
from ...text import words
from ...text.words import say
from ..invites.code_panel import trouble
from ..invites.inviting import host_help, inviting
from ..invites.joining import joining
from ..setup.house import differences, name_of
from ..setup.lobby_settings import settings_fields, settings_panel
from ..setup.own_seat import name_field, own_face
from ..table.emotes import bubble, opener
from ..table.seats import link_hook
from ..widgets.nodes import Node, art, el, icon_button
from ..widgets.tools import tool
from ..widgets.top_bar import top_bar
from .chat import chat_button, just_said
from .kept_table import gathering, kept_panel, tally
from .news import news_strip


def lobby_screen(lobby: Lobby, me: Player) -> Node:
    roster = lobby.people.roster
    if roster is None and lobby.last_seen:
        faces = (_last_seen(it, seat) for seat, it in enumerate(lobby.last_seen))
        return _screen(say("Your table"), lobby, [el("ul.chairs", faces)], None)
    if roster is None:
        return _screen(say("Join a game"), lobby, *joining(lobby.panel, lobby.invited, me))
    seats = el("ul.chairs", (_chair(lobby, me, roster, n) for n in all_seats(len(roster.sitters))))
    title = lobby.tonight.kept.title if lobby.tonight.kept else None
    if view := lobby.host:
        offer = gathering(lobby.tonight, lit=_is_first_step(view) and not title)
        parts = [
            seats,
            kept_panel(lobby.tonight, may_match=True),
            *_hosting(lobby, roster, view),
        ]
        parts = [*parts, offer] if title else [offer, *parts]
        return _screen(title or say("Your table"), lobby, parts, _start(view))
    host = _name(roster, roster.host)
    computers = any(it.player and it.player.level for it in roster.sitters)
    house = differences(roster.settings)
    waiting = say("Shuffling…" if roster.playing else "Waiting for {name} to start", name=host)
    return _screen(
        title or say("{name}’s table", name=host),
        lobby,
        [
            el(
                "div.panel",
                el("div.step", el("h2", text=name_of(roster.settings)), house),
                key="house",
            )
            if house
            else None,
            seats,
            kept_panel(lobby.tonight, may_match=False),
            el("div.panel", settings_fields(roster.settings, editable=False, computers=computers)),
        ],
        el(
            "p.aside",
            text="" if lobby.people.stopped or lobby.has_next_step else waiting,
            role="status",
        ),
    )


def _last_seen(player: Player, seat: int) -> Node:
    name = words.player_name(player.name, seat, mine=False)
    return el("li.chair", art(f"avatar-{player.avatar}", "avatar"), el("p", el("bdi", text=name)))


def _screen(title: str, lobby: Lobby, parts: list[Node | None], onward: Node | None) -> Node:
    sitters = lobby.people.roster.sitters if lobby.people.roster else ()
    company = any(it.presence is Presence.CONNECTED for it in sitters)
    chat = chat_button(lobby.chat)
    return el(
        "section.lobby",
        top_bar(title, lobby=None if lobby.host else lobby),
        el("div.sheet", parts, tabindex="0", role="group", aria_label=title),
        just_said(lobby.chat),
        news_strip(lobby),
        None if lobby.panel.popup else trouble(lobby.refusal or lobby.trouble),
        el("footer.actions", opener(lobby.people) if company else None, chat, onward)
        if onward or chat
        else None,
    )


def _start(view: HostView) -> Node:
    label = say("Start without them") if view.warned else say("Start")
    return el(
        "button.button",
        text=say("Shuffling…") if view.started else label,
        data_action=Action.START,
        data_lit=view.can_start,
    )


def _hosting(lobby: Lobby, roster: Roster, view: HostView) -> list[Node | None]:
    panel = lobby.panel
    whom = "" if view.invites.inviting is None else _name(roster, view.invites.inviting)
    swapping = inviting(panel, whom)
    computers = any(it.player and it.player.level for it in roster.sitters)
    codes = [
        el("div.panel", swapping, key="codes") if view.invites.expects_replies else None,
        host_help(panel, *([] if view.invites.expects_replies else swapping)),
    ]
    return [
        None
        if view.full
        else _adding(view, lit=bool(lobby.tonight.kept or not lobby.tonight.gatherable)),
        *([] if panel.popup else codes),
        settings_panel(view.settings, computers),
    ]


def _is_first_step(view: HostView) -> bool:
    return view.chairs == 1 and not view.invites.expects_replies


def _adding(view: HostView, lit: bool) -> Node:
    first = lit and _is_first_step(view)
    return el(
        "div.tools.adding",
        tool(Action.INVITE_GROUP, "group", say("Invite a group"), data_lit=first),
        tool(Action.INVITE, "add-friend", say("Invite a friend"), data_lit=first),
        tool(Action.ADD_COMPUTER, "computer", say("Add a computer")),
    )


def _name(roster: Roster, seat: Seat) -> str:
    player = roster.sitters[seat].player
    if player is None:
        return say("Friend {number}", number=seat)
    return words.player_name(player.name, seat, mine=False)


def _chair(lobby: Lobby, me: Player, roster: Roster, seat: Seat) -> Node:
    player, presence = roster.sitters[seat].player, lobby.people.presence(seat)
    hooks = {"data_seat": seat, "data_count": 0, "data_link": link_hook(presence)}
    extras = [tally(lobby.tonight.row_at(seat)), bubble(lobby.people, seat)]
    if player and seat == roster.seat:
        field = name_field(me, say("Your name"))
        return el("li.chair.me", own_face(player.avatar), field, extras, **hooks)
    status = {
        Presence.LOCAL: say("Computer"),
        Presence.WAITING: say("Invited"),
        Presence.CONNECTED: say("Host") if seat == roster.host else say("Connected"),
        Presence.LOST: say("Away"),
        Presence.LEFT: say("Left"),
    }[presence]
    name = _name(roster, seat)
    controls: list[Node] = []
    if (view := lobby.host) and seat < view.chairs:
        unreached = seat in view.invites.unreached
        if coming := view.invites.connecting.get(seat):
            status = say("Not reached yet") if unreached else say("Connecting…")
            player, name = player or coming, name if player else coming.name or name
        wanted = unreached or (presence in (Presence.WAITING, Presence.LOST) and not coming)
        if wanted and seat != view.invites.inviting:
            send = say("Send")
            controls = [
                el("button.quiet", text=send, data_action=Action.SHOW_CODE, data_argument=seat)
            ]
        remove = say("Remove {name}", name=name)
        controls.append(icon_button(Action.REMOVE, "close", remove, data_argument=seat))
    return el(
        "li.chair",
        art(f"avatar-{player.avatar}", "avatar") if player else el("i.vacant", art("add-friend")),
        el("p", el("bdi", text=name), el("small", text=status)),
        extras,
        controls,
        **hooks,
    )
