"""The table screen, from top to bottom."""

from functools import cache, lru_cache

from whot._game.rules import Mode

from ..layout import Size
from ..table import Table
from ..words import say
from .centre import centre
from .hand import hand
from .nodes import Node, art, el, icon_button
from .prompt import prompt
from .seats import my_seat, rivals


def table_screen(
    table: Table, sort: str, hurried: bool | None, size: Size, mend: Node | None
) -> Node:
    watching = table.scene.me is None
    return el(
        "section.table",
        el("div.felt"),
        top_bar(round_title(table), _direction(table.scene.direction), mend),
        _far_side(table, table.revision, table.naming_suit, table.client.host_away),
        prompt(table),
        _watching(table) if watching else hand(table, sort, size),
        el(
            "footer.rail",
            my_seat(table),
            _hurry(hurried) if watching else _controls(table, sort),
            inert=table.naming_suit,
        ),
    )


@lru_cache(maxsize=1)
def _far_side(table: Table, *changes: object) -> tuple[Node, Node]:
    """Kept until one of `changes` does, because choosing cards alters none of this."""
    return rivals(table), centre(table)


@cache
def _direction(direction: int) -> Node:
    name = say("Clockwise") if direction == 1 else say("Anticlockwise")
    return el("p.direction", art("clockwise"), el("span", text=name), data_direction=direction)


def top_bar(title: str, subtitle: Node | None = None, mend: Node | None = None) -> Node:
    """`mend` is a button for getting a lost connection back."""
    return el(
        "header.top-bar",
        icon_button("leave", "home", say("Back to the menu")),
        el("div", el("h1", text=title), subtitle),
        mend,
        icon_button("rules", "help", say("Rules")),
    )


def round_title(table: Table) -> str:
    mode, number = table.seated.settings.mode, table.round.number
    if table.round.tie_break:
        return say("Tie-break")
    if mode is Mode.HIGHEST_OUT:
        return say("Highest out · Round {number}", number=number)
    if mode is Mode.ONE:
        return say("One round")
    return say("Round {number} of {rounds}", number=number, rounds=mode.rounds)


def _controls(table: Table, sort: str) -> list[Node]:
    mine, order = table.client.my_turn, table.preview.order
    owed = table.view.demand.owed if mine else 0
    stuck = mine and not any(map(table.view.demand.allows, table.view.hand))
    waiting = None if mine else "true"
    by_suit = sort == "suit"
    return [
        el(
            "button.sort",
            art("sort-suit" if by_suit else "sort-number"),
            el("small", text=say("Sort")),
            data_action="sort",
            aria_label=say("Sort by number") if by_suit else say("Sort by suit"),
        ),
        el(
            "button.button.pick",
            text=say("Pick {count}", count=owed) if owed else say("Pick"),
            data_action="pick",
            data_lit=stuck,
            aria_disabled=waiting,
        ),
        el(
            "button.button.play",
            text=say("Play {count}", count=len(order)) if len(order) > 1 else say("Play"),
            data_action="play",
            data_lit=bool(order) and not table.naming_suit,
            aria_disabled=waiting,
        ),
    ]


def _watching(table: Table) -> Node:
    if table.round.tie_break:
        return el("p.watching", text=say("Only the leaders play the tie-break. You are watching."))
    return el("p.watching", text=say("You are out, and watching the rest."))


def _hurry(hurried: bool | None) -> list[Node]:
    if hurried is None:
        return [el("p.aside", text=say("Tap your face to send an emote."))]
    label = say("Slow down") if hurried else say("Speed up")
    return [el("button.button", text=label, data_action="hurry")]
