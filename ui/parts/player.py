"""The player's own settings and statistics: their dialogs, their fields, and their value."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from whot._setup.days import Today
from whot._setup.players import Player
from whot._setup.settings import Settings

from ..actions import Action, Dialog, Handlers
from ..challenges.challenges import Challenges
from ..friends.tonight import TableCard
from ..layers import Dialogs, Part
from ..sessions.manager import SessionManager
from ..storage.profile import Profile
from ..storage.statistics import Tallies

if TYPE_CHECKING:
    from ..storage.backup import Contents
    from ..storage.puzzles import Efforts
    from ..storage.rivalry import Rivalry


class Choices(NamedTuple):
    """What the player has chosen. Every frame has this."""

    player: Player
    settings: Settings  # For a new game.
    sort: str
    language: str
    languages: Mapping[str, str]  # Each language's own name, by its code.
    muted: frozenset[str]
    lesson_offered: bool


class StatisticsView(NamedTuple):
    tallies: Tallies
    efforts: "Efforts"
    rivalry: "Rivalry"
    tables: tuple[TableCard, ...]
    today: Today
    notice: str | None
    import_problem: str | None
    imported: bool
    importing: "tuple[Contents, Contents] | None"  # What is here, and what a yes would leave.


class PlayerSettings(Part):
    """Takes every field that no other part has taken, and tells the session what has changed."""

    def __init__(
        self, profile: Profile, sessions: SessionManager, dialogs: Dialogs, challenges: Challenges
    ) -> None:
        self._profile, self._sessions = profile, sessions
        self._dialogs, self._challenges = dialogs, challenges
        # Each catalogue has its language's own name as the word for "English".
        catalogues = profile.catalogues.items()
        self._languages = {code: it.get("English", "English") for code, it in catalogues}

    @property
    def choices(self) -> Choices:
        profile, kept = self._profile, self._profile.preferences
        return Choices(
            profile.player,
            profile.settings,
            kept.sort,
            profile.language,
            self._languages,
            kept.muted,
            kept.lesson_offered,
        )

    def handlers(self) -> Handlers:
        profile, opener = self._profile, self._dialogs.opener
        handlers: Handlers = {
            Action.RULES: opener(Dialog.RULES),
            Action.OPTIONS: opener(Dialog.OPTIONS),
            Action.AVATAR: opener(Dialog.AVATAR, applies=lambda: not self._sessions.table),
            Action.CONNECTION: opener(Dialog.CONNECTION, lambda: profile.preferences.connection),
            Action.STATISTICS: self._open_statistics,
            Action.SORT: lambda _: self.change("sort", profile.next_sort()),
            Action.RESTORE: lambda _: self.restore(None),
        }
        if (session := self._sessions.shown) and (panel := session.code_panel):
            handlers[Action.TEST_SERVERS] = lambda _: panel.test_servers()
        return handlers

    def change(self, name: str, value: str) -> bool:
        language = self._profile.language
        self._profile.change(name, value)
        self._tell_session(language)
        return True

    def choose(self, settings: Mapping[str, str]) -> None:
        """Change several of the table's settings at once."""
        self._profile.choose(settings)
        self._tell_session(self._profile.language)

    def refresh(self) -> None:
        """Follow what has been chosen in another tab."""
        language = self._profile.language
        if self._profile.refresh():
            self._tell_session(language)

    def restore(self, backup: str | None) -> None:
        """Import a file's text, or with None the file that has been waiting for a yes."""
        if self._profile.restore(backup):
            self._retell()

    def _open_statistics(self, _: str) -> None:
        self._profile.backup.forget()
        self._profile.tables.refresh()
        self._dialogs.opener(Dialog.STATISTICS, self._statistics)("")

    def _statistics(self) -> StatisticsView:
        from ..friends.scoreboard import cards_of  # Kept out of the start-up.

        progress, backup = self._profile.progress, self._profile.backup
        return StatisticsView(
            self._profile.statistics.load(),
            progress.puzzles.load(),
            progress.rivalry.load(),
            cards_of(self._profile.tables),
            self._challenges.calendar(),
            self._profile.statistics.notice or progress.notice or self._profile.tables.notice,
            backup.problem,
            backup.restored,
            backup.pending,
        )

    def _tell_session(self, language_before: str) -> None:
        if self._profile.language != language_before:
            self._sessions.message = None  # It was worded in the other language.
            self._retell()
        if session := self._sessions.shown:
            session.introduce(self._profile.player, self._profile.settings)

    def _retell(self) -> None:
        if session := self._sessions.current:
            session.retell()
