"""The whole page as a state machine: actions and the time go in, and a picture comes out."""

from dataclasses import fields
from random import Random

from whot._game.chance import Chance
from whot._table.clock import soonest
from whot._table.codes import BadCode, Code, Fault, find_codes
from whot._table.players import AVATARS, Player, tidy_name
from whot._table.settings import Speed

from .courier import Courier, Mailbox
from .friends import Friends, explain
from .hosting import Hosting
from .joining import Joining
from .motion import Flight
from .network import MAX_FIELD, Connect, Connection
from .preferences import SORTS, Store, read_link
from .saves import Saves
from .session import OwnTable, Session
from .storage import Storage, is_usable
from .table import Table
from .words import say

_SECOND_THOUGHTS = 4.0  # Seconds in which leaving friends can be taken back.
_PASTE_LIKE = 8  # Nobody types this many characters in one stroke.


class App:
    def __init__(
        self, storage: Storage, address: str, chance: Chance, whim: Random, connect: Connect
    ) -> None:
        self._store = Store(storage)
        self.preferences = self._store.preferences
        self._address, _, query = address.partition("#")[0].partition("?")
        presets, self._notice = read_link(query)
        self.settings = self.preferences.settings.changed(presets)
        self.dialog: str | None = None  # "rules" or "connection".
        self.hidden = self.sideways = False
        self.courier: Courier | None = None
        self._chance = chance
        self._whim = whim
        self._connect = connect
        self._mailbox = Mailbox(storage)
        self._session: Session | None = None
        self._in_menu = True
        self._leaving_at: float | None = None
        self._real = 0.0
        self._saves = Saves(storage, f"{whim.getrandbits(64):x}")
        self._saves.load()  # To say at once if it can't be read.
        if not is_usable(storage):
            self._store.save()  # To say so.

    @property
    def table(self) -> Table | None:
        """The table, if it is what is shown."""
        session = None if self._in_menu else self._session
        return session.table if session and session.table.dealt else None

    @property
    def friends(self) -> Friends | None:
        return self._session if isinstance(self._session, Friends) and not self._in_menu else None

    @property
    def screen(self) -> str:
        if self.courier:
            return "reply"
        if table := self.table:
            return "game-end" if table.finished else "round-end" if table.ending else "table"
        if self.friends:
            return "lobby" if self.friends.table.client.roster else "join"
        return "menu"

    @property
    def covered(self) -> bool:
        reopened = self.friends is not None and self.friends.exchange.reopened
        return self.dialog is not None or self.sideways or reopened

    @property
    def my_turn(self) -> bool:
        return bool(self.table and self.table.client.my_turn and not (self.covered or self.hidden))

    @property
    def can_resume(self) -> bool:
        return self._still_seated or self._saves.exists

    @property
    def hurried(self) -> bool | None:
        """None where the pace is not this player's alone to set."""
        host = self._solo.room.host if self._solo else None
        return host.speed is Speed.FAST if host else None

    @property
    def notice(self) -> str | None:
        if self._leaving_at is not None:
            if isinstance(self._session, Hosting):
                return say("Closing the table for everyone. Resume now if you didn’t mean to.")
            return say("Leaving the table. Resume now if you didn’t mean to.")
        return (
            " ".join(filter(None, (self._notice, self._saves.notice, self._store.notice))) or None
        )

    @property
    def wait(self) -> float | None:
        """Seconds until `advance` has something to do."""
        return soonest(
            self._session.wait if self._session else None,
            self.courier.wait if self.courier else None,
            None if self._leaving_at is None else self._leaving_at - self._real,
        )

    @property
    def _solo(self) -> OwnTable | None:
        return self._session if type(self._session) is OwnTable else None

    @property
    def _still_seated(self) -> bool:
        """Whether there is a table to go back to without loading one."""
        session = self._session
        return isinstance(session, Friends) or (session is not None and not session.table.finished)

    @property
    def _me(self) -> Player:
        return Player(self.preferences.name, self.preferences.avatar)

    def link_for(self, code: Code) -> str:
        return f"{self._address}#{code}"

    def advance(self, real: float) -> list[Flight]:
        """Call before an action, so that it happens at the right time, and again after it."""
        self._real = real
        if self.courier:
            self.courier.advance(real)
        if self._leaving_at is not None and real >= self._leaving_at:
            self._sit(None)
        # Friends are playing in this tab, so a hosted table never gives way.
        if self._solo and self._saves.taken_over():
            self._sit(None)
            self._notice = say("Your game has gone on in another tab, or been replaced there.")
        session = self._session
        if session is None:
            return []
        motion = session.advance(real)
        if isinstance(session, OwnTable):
            session.keep(self._saves)
        session.attend(in_sight=not (self.hidden or self._in_menu), covered=self.covered)
        if (closed := session.table.client.closed) and not session.table.dealt:
            self._sit(None)
            removed = say("The host has given up your seat. Ask for a new invite.")
            self._notice = removed if closed.removed else say("The host has closed the table.")
        return motion

    def follow(self, fragment: str) -> None:
        """Act on the code in a link."""
        try:
            code = find_codes(fragment)[0]
        except BadCode as bad:
            if bad.fault is not Fault.NO_CODE:
                self._notice = explain(bad.fault)
            if not self.friends or bad.fault is Fault.NO_CODE:
                return
        else:
            if not self.friends and not code.is_invite:
                self.courier = Courier(code, self._mailbox, self._real)
            elif not self.friends:
                self._sit(self._new_session("join"))
        if self.friends:
            self.friends.paste(fragment)

    def change(self, name: str, value: str) -> None:
        """A field was changed. A link's presets are for this visit, so they aren't kept."""
        kept, friends = self.preferences, self.friends
        if name == "code" and friends:
            before, friends.exchange.pasted = friends.exchange.pasted, value
            friends.exchange.problem = None
            if value and not (value.startswith(before) and len(value) - len(before) < _PASTE_LIKE):
                friends.paste(value)
            return
        if name == "name":
            kept.name = tidy_name(value)
        elif name in (field.name for field in fields(Connection)):
            setattr(kept.connection, name, value.strip()[:MAX_FIELD])
        else:
            self.settings = self.settings.changed({name: value})
            kept.settings = kept.settings.changed({name: value})
        self._save()

    def act(self, action: str, argument: str = "") -> None:
        kept, friends = self.preferences, self.friends
        if friends and not self.dialog and friends.act(action, argument):
            return
        match action:
            case "solo" | "host" | "join" if self._in_menu:
                self._sit(self._new_session(action))
            case "resume" if self._in_menu:
                self._resume()
            case "leave" | "menu":
                self._leave()
            case "rules" | "connection":
                self.dialog = action
            case "cancel" if self.dialog:
                self.dialog = None
            case "copied" if self.courier:
                self.courier.copied = True
            case "avatar":
                kept.avatar = _following(kept.avatar, list(AVATARS))
                self._save()
            case "sort":
                kept.sort = _following(kept.sort, list(SORTS))
                self._save()
            case "hurry" if self._solo and self._solo.room.host:
                room, host = self._solo.room, self._solo.room.host
                usual = Speed.NORMAL if room.settings.speed is Speed.FAST else room.settings.speed
                host.speed = usual if self.hurried else Speed.FAST
            case _ if self.table and not self.covered:
                self.table.act(action, argument)

    def _new_session(self, action: str) -> Session:
        kept = self.preferences
        if action == "join":
            kept.secret = kept.secret or self._chance.random_bytes(24)
            self._store.save()
            return Joining(
                self._me, kept.secret, self._chance, self._real, self._connect, kept.connection
            )
        table = self._own_table(hosting=action == "host")
        if action == "solo":
            table.deal_solo()
        return table

    def _resume(self) -> None:
        if self._still_seated:
            self._in_menu, self._leaving_at = False, None
        elif saved := self._saves.load():
            table = self._own_table(hosting=bool(saved.table))
            try:
                table.resume(saved)
            except ValueError:
                self._saves.reject()
            else:
                self._sit(table)

    def _own_table(self, hosting: bool) -> OwnTable:
        own = (self.settings, self._me, self._chance, self._whim, self._real)
        if hosting:
            return Hosting(*own, self._connect, self.preferences.connection, self._mailbox)
        return OwnTable(*own)

    def _sit(self, session: Session | None) -> None:
        if isinstance(self._session, Hosting) and self._session.room.host:
            self._saves.clear()  # Its guests are being told that it is over.
        self._saves.let_go()
        if session and self._saves.notice:  # The menu may never have been seen.
            session.table.refuse(self._saves.notice)
        self._saves.notice = None
        if isinstance(self._session, Friends):
            self._session.close()
        self._session, self._in_menu = session, session is None
        self._leaving_at = self._notice = None

    def _leave(self) -> None:
        if self.courier:
            self.courier.close()
            self.courier = None
        elif self.friends and not self.friends.has_company:
            self._sit(None)
        elif self.friends:
            self._leaving_at = self._real + _SECOND_THOUGHTS
        self._in_menu = True

    def _save(self) -> None:
        self._store.save()
        if self.friends:
            self.friends.introduce(self._me)
        if isinstance(self.friends, Hosting) and not self.friends.room.host:
            self.friends.room.settings = self.settings


def _following(current: str, options: list[str]) -> str:
    return options[(options.index(current) + 1) % len(options)]
