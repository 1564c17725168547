"""Draws a frame, by handing each screen and dialog what it needs of it.

What only some visits need is imported as it is used, which keeps it out of the start-up.
"""

from typing import TYPE_CHECKING, cast

from ..actions import Dialog, Screen
from ..challenges.extras import PastPuzzles, RivalsView
from ..frame import Frame
from ..friends.lobby import Lobby
from ..parts.house_rules import MixesView
from ..parts.menu import Menu
from ..parts.player import StatisticsView
from ..parts.session import AtTable
from ..sessions.gate import GiveUp
from ..sessions.passing_screens import Cover, Gathering
from ..storage.connection import Connection
from ..table.layout import Size
from .ending.screen import end_screen
from .fetching import fetching
from .table.screen import table_screen
from .widgets.nodes import Node

if TYPE_CHECKING:
    from ..challenges.ladder import LadderPage
    from ..challenges.puzzle import PuzzlePage
    from ..challenges.same_deal import DealPage
    from ..coach.review import ReviewView
    from ..invites.handoff import HandoffView


def picture(frame: Frame, size: Size) -> Node | None:
    match frame.screen, frame.content:
        case _, Menu():
            return None  # It is plain HTML, in index.html.
        case Screen.TABLE, AtTable() as at_table:
            return table_screen(at_table, frame.choices.sort, size)
        case _, AtTable() as at_table:
            return end_screen(at_table)
        case _, Lobby() as lobby:
            from .friends.lobby import lobby_screen

            return lobby_screen(lobby, frame.choices.player)
        case _, Gathering() as gathering:
            from .pass_phone import gathering_screen

            return gathering_screen(gathering)
        case _, Cover() as cover:
            from .pass_phone import cover_screen

            return cover_screen(cover)
        case Screen.REPLY, handoff:
            from .invites.reply import reply_screen

            return reply_screen(cast("HandoffView", handoff))
        case Screen.REVIEW, review:
            from .review import review_screen

            return review_screen(cast("ReviewView", review))
        case Screen.LADDER, ladder:
            from .challenges.ladder import ladder_screen

            return ladder_screen(cast("LadderPage", ladder))
        case Screen.DEAL, deal:
            from .challenges.same_deal import deal_screen

            return deal_screen(cast("DealPage", deal))
        case Screen.ROUND_END | Screen.GAME_END, puzzle:
            from .challenges.puzzle import puzzle_screen

            return puzzle_screen(cast("PuzzlePage", puzzle), frame.choices.player, frame.address)
    raise AssertionError(f"nothing draws the screen {frame.screen}")


def overlay(frame: Frame) -> Node | None:
    """Draws what stays in the page while the screen changes under it."""
    if (chat := frame.open_chat) is None:
        return None
    from .friends.chat_panel import chat_panel

    return chat_panel(chat, frame.table if frame.screen is Screen.TABLE else None)


def dialog(frame: Frame) -> Node | None:
    if frame.dialog is None:
        return None
    if frame.dialog is Dialog.FETCHING:
        return fetching()
    from .player import personal, questions

    lobby, choices, content = frame.lobby, frame.choices, frame.dialog_content
    match frame.dialog:
        case Dialog.RULES:
            from .setup.rules import rules_page

            return rules_page(frame.settings, lesson=frame.screen is Screen.MENU)
        case Dialog.SHARE_ROUND:
            from .review import share_dialog

            shown = frame.screen is Screen.REVIEW
            return share_dialog(cast("ReviewView", frame.content), frame.address) if shown else None
        case Dialog.HOUSE:
            from .setup.table_sheet import table_sheet

            menu = frame.content if isinstance(frame.content, Menu) else None
            has_save = bool(menu and menu.can_resume and not menu.only_result)
            return table_sheet(
                choices.settings,
                cast(MixesView, content),
                whole=menu is not None,
                has_save=has_save,
            )
        case Dialog.AVATAR:
            from .setup.own_seat import face_sheet

            return face_sheet(choices.player, in_lobby=lobby is not None)
        case Dialog.OPTIONS:
            return personal.options(choices.languages, choices.language, choices.muted)
        case Dialog.STATISTICS:
            from .player.statistics import statistics

            return statistics(cast(StatisticsView, content))
        case Dialog.PAST_PUZZLES:
            from .challenges.calendar import past_puzzles

            return past_puzzles(*cast(PastPuzzles, content))
        case Dialog.RIVALS:
            from .challenges.ladder import rivals_dialog

            return rivals_dialog(*cast(RivalsView, content))
        case Dialog.LOG:
            return personal.log(frame.table.log) if frame.table else None
        case Dialog.LEAVING:
            lesson = isinstance(frame.content, AtTable) and frame.content.lesson
            return questions.leaving(lesson, hosting=bool(lobby and lobby.host))
        case Dialog.REPLACING:
            return questions.replacing(cast(GiveUp, content))
        case Dialog.CONNECTION:
            from .invites.connecting import connection

            return connection(cast(Connection, content), lobby.panel.servers if lobby else None)
        case Dialog.QR:
            from .invites.connecting import qr

            return qr(lobby.panel) if lobby else None
        case Dialog.SCAN:
            from .invites.connecting import scanner

            return scanner()
        case Dialog.INVITING:
            from .friends.inviting_back import inviting_back

            return inviting_back(lobby, lobby.host) if lobby and lobby.host else None
        case Dialog.STANDINGS:
            from .friends.standings import standings

            return standings(content, frame.address)
        case Dialog.REJOIN:
            from .friends.rejoin import rejoin_panel

            return rejoin_panel(lobby.panel, lobby.rejoin) if lobby and lobby.rejoin else None
