"""The whole page as a state machine: actions and the time go in, and a picture comes out."""

from random import Random

from whot._ai.banter import Emote
from whot._game.cards import Suit
from whot._game.chance import Chance
from whot._table import protocol as msg
from whot._table.players import AVATARS, Player, tidy_name
from whot._table.settings import Speed

from .motion import Flight
from .preferences import SORTS, Storage, Store, read_link
from .solo import Solo
from .table import Table
from .words import say


class App:
    def __init__(self, storage: Storage, query: str, chance: Chance, whim: Random) -> None:
        self._store = Store(storage)
        self.preferences = self._store.preferences
        presets, self._link_notice = read_link(query)
        self.settings = self.preferences.settings.changed(presets)
        self.rules_open = False
        self.out_of_sight = False  # The page is hidden, or the phone is sideways.
        self._chance = chance
        self._whim = whim
        self._game: Solo | None = None
        self._in_menu = True
        self._real = 0.0

    @property
    def table(self) -> Table | None:
        """The table, unless the menu is shown."""
        return self._game.table if self._game and not self._in_menu else None

    @property
    def screen(self) -> str:
        if self.table is None:
            return "menu"
        if self.table.ending is None:
            return "table"
        return "round-end" if self.table.ending.winner is None else "game-end"

    @property
    def paused(self) -> bool:
        return self._in_menu or self.rules_open or self.out_of_sight

    @property
    def my_turn(self) -> bool:
        return self.table is not None and self.table.client.my_turn and not self.paused

    @property
    def can_resume(self) -> bool:
        if self._game is None:
            return False
        ending = self._game.table.ending
        return ending is None or ending.winner is None

    @property
    def hurried(self) -> bool:
        return self._game is not None and self._game.host.speed is Speed.FAST

    @property
    def notice(self) -> str | None:
        return " ".join(filter(None, (self._link_notice, self._store.notice))) or None

    @property
    def wait(self) -> float | None:
        """Seconds until `advance` has something to do."""
        if self._game is None or self.paused or (due := self._game.due) is None:
            return None
        return max(0.0, due - self._game.clock.now)

    def advance(self, real: float) -> list[Flight]:
        """Call before an action, so that it happens at the right time, and again after it."""
        self._real = real
        if self._game is None:
            return []
        motion = self._game.advance(real)
        self._game.clock.paused = self.paused
        return motion

    def change(self, name: str, value: str) -> None:
        """A field of the menu was changed. A link's presets are for this visit, so aren't kept."""
        if name == "name":
            self.preferences.name = tidy_name(value)
        else:
            self.settings = self.settings.changed({name: value})
            self.preferences.settings = self.preferences.settings.changed({name: value})
        self._store.save()

    def act(self, action: str, piece_id: str = "") -> None:
        kept = self.preferences
        match action:
            case "solo" if self._in_menu:
                me = Player(kept.name or say("You"), kept.avatar)
                self._game = Solo(self.settings, me, self._chance, self._whim, self._real)
                self._in_menu, self._link_notice = False, None
            case "resume" if self.can_resume:
                self._in_menu = False
            case "leave":
                self._in_menu = True
            case "rules":
                self.rules_open = True
            case "cancel" if self.rules_open:
                self.rules_open = False
            case "avatar":
                kept.avatar = _following(kept.avatar, list(AVATARS))
                self._store.save()
            case "sort":
                kept.sort = _following(kept.sort, list(SORTS))
                self._store.save()
            case "hurry" if self._game:
                host = self._game.host
                host.speed = Speed.NORMAL if self.hurried else Speed.FAST
            case _ if self.table and not self.paused:
                _act_at(self.table, action, piece_id)


def _following(current: str, options: list[str]) -> str:
    return options[(options.index(current) + 1) % len(options)]


def _act_at(table: Table, action: str, piece_id: str) -> None:
    match action.split("-", 1):
        case ["card"]:
            table.tap(piece_id)
        case ["play"]:
            table.play()
        case ["pick" | "market"]:
            table.pick()
        case ["suit", suit]:
            table.name_suit(Suit(suit))
        case ["cancel"]:
            table.back_out()
        case ["emotes"]:
            table.emotes_open = not table.emotes_open
        case ["emote", emote]:
            table.emote(Emote(emote))
        case ["next", "round"]:
            table.client.ask(msg.NextRound())
        case ["rematch"]:
            table.client.ask(msg.Rematch())
