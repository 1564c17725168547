"""The middle of the table: what is said, the market, the pile and the suit dialog."""

from whot._game.cards import SUITS, Suit

from ...actions import Action
from ...table.commentary import Banner
from ...table.frame import Board
from ...table.scene import Scene
from ...text import words
from ...text.narrator import Announcement
from ...text.words import say
from ..widgets.nodes import Node, art, card_face, el

_PILE_SHOWN = 4


def centre(board: Board, hints: bool, hurries: bool, pausable: bool, chat: Node | None) -> Node:
    """Draws the market and the pile. `hurries` is whether a tap now speeds the others up."""
    demand = _debt(board.scene)
    return el(
        "div.centre",
        _commentary(board),
        el(
            "div.piles",
            art("flow", "flow"),
            _hint(board.my_turn) if hints else _pause() if pausable else None,
            _market(board, hurries),
            _pile(board.scene, board.my_turn),
            demand,
            chat,
            data_direction=board.scene.direction,
            inert=board.naming_suit,
        ),
        _suit_dialog(board) if board.naming_suit else None,
    )


def _commentary(board: Board) -> Node:
    if advice := board.advice:
        said = el("strong", text=advice.title), el("span", text=advice.text)
        note = el("div.call.note", said, key=advice.title, data_advice=advice.move)
        return el("div.commentary", note, inert=board.naming_suit)
    if board.brief and board.my_turn:
        said = el("strong", text=board.brief[0]), el("span", text=board.brief[1])
        return el("div.commentary", el("div.call.note", said, key="brief", data_brief=True))
    if board.in_grace:
        said_now = _banner(
            Banner(Announcement(say("Hurry!"), say("Move now, or you pick"), "attack"))
        )
    elif board.banner:
        said_now = _banner(board.banner)
    else:
        said_now = el("p.caption", text=board.caption, key=board.caption)
    # A screen reader is told all of this by the announcer.
    return el("div.commentary", said_now, aria_hidden="true", inert=board.naming_suit)


def _banner(banner: Banner) -> Node:
    announcement, emblem, number = banner
    return el(
        "div.call.banner",
        el("strong", text=announcement.title),
        el("span", text=announcement.detail),
        key=number,
        data_tone=announcement.tone,
        data_emblem=emblem,
    )


def _hint(mine: bool) -> Node:
    return el(
        "button.ask",
        art("bulb"),
        el("span", text=say("Hint")),
        data_action=Action.HINT,
        aria_keyshortcuts="H",
        aria_disabled=None if mine else "true",
    )


def _pause() -> Node:
    return el(
        "button.ask.pause", art("pause"), el("span", text=say("Pause")), data_action=Action.PAUSE
    )


def _market(board: Board, hurries: bool) -> Node:
    left = board.scene.market
    return el(
        "button.market",
        el("span.stock", art("card-back", "card") if left else None, id="market"),
        el("span.label", text=say("Market · {count}", count=left)),
        data_action=None if hurries else Action.MARKET,
        style=f"--depth:{min(5, (left + 5) // 6)}",
    )


def _pile(scene: Scene, mine: bool) -> Node:
    """Draws the pile. The last play is spread out so that a straight can be read."""
    shown = scene.pile[-max(_PILE_SHOWN, scene.last_play) :]
    cards = []
    for depth, shown_card in zip(range(len(shown) - 1, -1, -1), shown, strict=True):
        spread = depth if depth < scene.last_play else 0
        askew = (shown_card.card.number * 5 + len(str(shown_card.card))) % 17 - 8
        cards.append(
            card_face(
                shown_card.card,
                id=shown_card.id,
                data_call=shown_card.card if depth == 0 else None,
                aria_hidden="true" if depth else None,
                style=(
                    f"--spread:{spread / max(2, scene.last_play - 1):.2f};"
                    f"--tilt:{askew * 1.5 if depth >= scene.last_play else 2 - 5 * spread}"
                ),
            )
        )
    label = el("span.label", text=say("Call card"))
    named = _named(scene.suit, shown[-1].id) if scene.suit else None
    # No button, since Play is the same thing to a keyboard or a screen reader.
    return el("div.pile", cards, named, label, id="pile", data_action=Action.PILE if mine else None)


def _named(suit: Suit, whot_id: str) -> Node:
    """Draws the suit that a Whot asks for, lying on it as large as a card."""
    name = el("b", text=words.suit_name(suit))
    return el("div.named", art(suit), name, key=whot_id, data_named=suit)


def _debt(scene: Scene) -> Node | None:
    """This player's own debt. Anyone else's is shown at their seat."""
    if not scene.debt or scene.debt[0] != scene.me:
        return None
    count = el("b", text=f"+{scene.debt[1]}")
    return el("div.demand", count, el("span", text=say("owed")), data_owed=scene.debt[1])


def _suit_dialog(board: Board) -> Node:
    return el(
        "div.suit-dialog",
        el("h2", text=say("I need…"), id="suit-title"),
        el("button.quiet", text=say("Back"), data_action=Action.CANCEL),
        el(
            "div.suits",
            (
                el(
                    "button",
                    art(suit),
                    el("span", text=words.suit_name(suit)),
                    el("small", text=words.cards(sum(c.suit is suit for c in board.view.hand))),
                    data_action=f"{Action.SUIT}-{suit}",
                    data_advised=board.advice is not None and board.advice.move.suit is suit,
                )
                for suit in SUITS
            ),
        ),
        role="dialog",
        aria_modal=None if board.view.rules.needs_last_card else "true",  # That call is outside.
        aria_labelledby="suit-title",
        tabindex="-1",
        data_focus=True,
    )
