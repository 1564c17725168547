"""The player's settings and records as one file, to keep or to take to another phone."""

import json
from dataclasses import replace
from typing import NamedTuple

from whot._formats.setup_json import read_settings

from ..text.words import say
from . import kept_tables, mixes, puzzles, rivalry, statistics
from .items import Unreadable, parse, versioned
from .kept import Kept
from .preferences import Preferences, PreferenceStore, read_preferences
from .progress import Progress
from .statistics import Statistics, Tallies

FORMAT = 3
FILE_NAME = "whot-backup.json"
MAX_LENGTH = 10_000_000  # Characters: twice what a browser stores, so any export is shorter.


class Contents(NamedTuple):
    preferences: Preferences
    tallies: Tallies
    efforts: puzzles.Efforts
    ladder: rivalry.Rivalry
    named: mixes.Mixes
    tables: kept_tables.Tables


class Backup:
    """Exports and imports. An import replaces the settings, and only adds to the rest."""

    def __init__(
        self,
        store: PreferenceStore,
        counted: Statistics,
        progress: Progress,
        named: Kept[mixes.Mixes],
        tables: kept_tables.KeptTables,
    ) -> None:
        self.problem: str | None = None
        self.restored = False
        self._offered: Contents | None = None  # A file that the player has yet to confirm.
        self._store = store
        self._statistics = counted
        self._progress = progress
        self._mixes = named
        self._tables = tables

    @property
    def pending(self) -> tuple[Contents, Contents] | None:
        """What this phone has now and would have after the import, while one is unconfirmed."""
        if (theirs := self._offered) is None:
            return None
        mine = self._here()
        connection = theirs.preferences.connection
        if connection.turn == mine.preferences.connection.turn:
            password = mine.preferences.connection.turn_password
            connection = replace(connection, turn_password=password)
        secret = mine.preferences.secret
        taught = mine.preferences.lesson_offered or theirs.preferences.lesson_offered
        return mine, Contents(
            replace(
                theirs.preferences, secret=secret, connection=connection, lesson_offered=taught
            ),
            statistics.merged(mine.tallies, theirs.tallies),
            puzzles.merged(mine.efforts, theirs.efforts),
            rivalry.merged(mine.ladder, theirs.ladder),
            mixes.merged(mine.named, theirs.named),
            kept_tables.merged(mine.tables, theirs.tables),
        )

    def export(self) -> str:
        """Returns the file's text, without this phone's secret or its TURN password."""
        kept = self._store.preferences
        shared = replace(kept, secret=b"", connection=replace(kept.connection, turn_password=""))
        backup = {
            "whot": "backup",
            "format": FORMAT,
            "settings": shared.as_stored(),
            "statistics": statistics.as_stored(self._statistics.load()),
            "puzzles": puzzles.as_stored(self._progress.puzzles.load()),
            "ladder": rivalry.as_stored(self._progress.rivalry.load()),
            "mixes": mixes.as_stored(self._mixes.load()),
            "tables": kept_tables.as_stored(self._tables.refresh()),
        }
        return json.dumps(backup, indent=1) + "\n"

    def offer(self, text: str) -> None:
        """Import a file at once on a phone with no records, and otherwise ask first."""
        self.forget()
        if len(text) > MAX_LENGTH:
            self.problem = say("That file is over 10 MB, so it is no Whot! backup.")
            return
        try:
            given = parse(text)
            if not isinstance(given, dict) or given.get("whot") != "backup":
                self.problem = say("That file is not a Whot! backup.")
                return
            self._offered = _read(versioned(given, FORMAT))
        except Unreadable as fault:
            self.problem = say(
                "That backup is from a newer Whot! Reload this page to update."
                if fault.newer
                else "That file is damaged or cut off."
            )
        here = self._here()
        has_records = here.tallies or here.efforts or here.tables
        if self._offered and not (has_records or here.ladder != rivalry.Rivalry()):
            self.restore()

    def restore(self) -> None:
        """Import the file that is waiting: all of it, or if the browser refuses, none."""
        if (pending := self.pending) is None:
            return
        before, after = pending
        self.forget()
        self.restored = all(self._save_records(after)) and self._store.replace(after.preferences)
        if self.restored:
            for it in (self._statistics.kept, self._progress.puzzles, self._progress.rivalry):
                it.fault = None
            self._mixes.fault = self._tables.kept.fault = None
        else:
            self._save_records(before)
            self.problem = say("This browser won’t keep what is in that backup.")

    def forget(self) -> None:
        self.problem, self.restored, self._offered = None, False, None

    def _here(self) -> Contents:
        progress, tallies = self._progress, self._statistics.load()
        efforts, ladder = progress.puzzles.load(), progress.rivalry.load()
        named, tables = self._mixes.load(), self._tables.refresh()
        return Contents(self._store.preferences, tallies, efforts, ladder, named, tables)

    def _save_records(self, it: Contents) -> list[bool]:
        return [
            self._statistics.save(it.tallies),
            self._progress.puzzles.save(it.efforts),
            self._progress.rivalry.save(it.ladder),
            self._mixes.save(it.named),
            self._tables.save(it.tables),
        ]


def _read(backup: dict[str, object]) -> Contents:
    older, newer = backup["format"] == 1, backup["format"] not in (1, 2)
    return Contents(
        _read_settings(backup),
        statistics.read_tallies(backup.get("statistics")),
        {} if older else puzzles.read_efforts(backup.get("puzzles")),
        rivalry.Rivalry() if older else rivalry.read_rivalry(backup.get("ladder")),
        mixes.read_mixes(backup.get("mixes")) if newer else (),
        kept_tables.read_tables(backup.get("tables"), trusted=False) if newer else {},
    )


def _read_settings(backup: dict[str, object]) -> Preferences:
    """Reads more strictly than from storage, since a backup is refused whole or taken whole.

    It may lack what was added after it was made, but all that it has must be understood.
    """
    stored = backup.get("settings")
    preferences = read_preferences(stored)
    assert isinstance(stored, dict)
    try:
        read_settings(stored["table"])
    except ValueError:
        raise Unreadable from None
    texts = all(isinstance(it, str) for it in stored["connection"].values())
    if not texts or stored.get("muted") != sorted(preferences.muted):
        raise Unreadable
    return preferences
