"""Passing the phone: who is playing, and the cover between their turns."""

from whot._game.seats import Seat, all_seats
from whot._setup.players import Player

from ..actions import Action
from ..sessions.passing_screens import Cover, Gathering
from ..text import words
from ..text.words import say
from .friends import kept_table
from .setup.lobby_settings import settings_panel
from .widgets.nodes import Node, art, el, icon_button
from .widgets.tools import tool
from .widgets.top_bar import top_bar


def gathering_screen(gathering: Gathering) -> Node:
    kept, players = gathering.tonight.kept, gathering.players
    title = kept.title if kept else say("Pass the phone")
    offer = kept_table.gathering(gathering.tonight, lit=False)
    adding = el(
        "div.tools.wide",
        tool(Action.ADD_PERSON, "add-friend", say("Add a person")),
        tool(Action.ADD_COMPUTER, "computer", say("Add a computer")),
    )
    return el(
        "section.lobby",
        top_bar(title),
        el(
            "div.sheet",
            None if kept else offer,
            el("ul.chairs", (_chair(it, players[it], gathering) for it in all_seats(len(players)))),
            None if gathering.full else adding,
            kept_table.kept_panel(gathering.tonight, may_match=False),
            settings_panel(gathering.settings, computers=gathering.people < len(players)),
            offer if kept else None,
            tabindex="0",
            role="group",
            aria_label=title,
        ),
        el(
            "footer.actions",
            el("button.button", text=say("Start"), data_action=Action.START, data_lit=True),
        ),
    )


def cover_screen(cover: Cover) -> Node:
    name = words.isolated(words.player_name(cover.player.name, cover.seat, mine=False))
    missed = el(
        "div.missed",
        el("h3", text=say("What you missed")),
        el("ol", (el("li", text=it) for it in cover.missed)),
    )
    return el(
        "section.cover",
        top_bar(say("Pass the phone")),
        el(
            "div.sheet",
            art(f"avatar-{cover.player.avatar}", "avatar"),
            el("h2", text=say("Pass to {name}", name=name), id="pass-to", role="alert"),
            missed if cover.missed else None,
            tabindex="0",
            role="group",
            aria_labelledby="pass-to",
        ),
        el(
            "footer.actions",
            el(
                "button.button",
                text=say("Show my cards"),
                data_action=Action.UNCOVER,
                data_lit=True,
                data_focus=True,
            ),
        ),
        key=cover.seat,
        data_cover=cover.seat,
    )


def _chair(seat: Seat, player: Player, gathering: Gathering) -> Node:
    name, face = (
        words.player_name(player.name, seat, False),
        art(f"avatar-{player.avatar}", "avatar"),
    )
    remove = icon_button(
        Action.REMOVE, "close", say("Remove {name}", name=name), data_argument=seat
    )
    hooks = {"data_seat": seat, "data_count": 0, "data_link": "local"}
    if player.level:
        named = el("p", el("bdi", text=name), el("small", text=say("Computer")))
        return el("li.chair", face, named, remove, **hooks)
    numbered = words.player_name("", seat, False)
    return el(
        "li.chair.me",
        el(
            "button.own-face",
            face,
            art("clockwise"),
            data_action=Action.NEXT_FACE,
            data_argument=seat,
            aria_label=say("Change the face of {name}", name=name),
        ),
        el(
            "input",
            type="text",
            name=f"name-{seat}",
            value=player.name,
            dir="auto",
            placeholder=numbered,
            aria_label=numbered,
            autocomplete="off",
        ),
        kept_table.tally(gathering.tonight.row_at(seat)),
        remove if seat and gathering.people > 2 else None,
        key=(
            len(gathering.players),
            gathering.tonight.kept is None,
        ),  # A field keeps what was typed, so a new order needs new ones.
        **hooks,
    )
