"""Keeps the results of games for which the phone is passed round."""

from collections.abc import Callable
from random import Random

from whot._mesh.kept_table import KeptTable
from whot._setup.days import Today
from whot._setup.evening import TABLE_BYTES
from whot._setup.names import lookalike_key
from whot._setup.players import Player
from whot._setup.result import Finish, Placing, Result, id_of
from whot._table.host import Host
from whot._table.room import Room

from ..friends.scoreboard import Scoreboard
from ..friends.tonight import Tonight, TonightRow
from ..storage.kept_tables import KeptTables


class PassingScores:
    """Enters a passed game's results. People are known by name, or failing that by face."""

    def __init__(
        self, room: Room, tables: KeptTables, calendar: Callable[[], Today], ids: bytes, rng: Random
    ) -> None:
        """`ids` is from a saved game, or else is empty."""
        self._room = room
        self._tables = tables
        self._calendar = calendar
        self._board = Scoreboard(tables)
        self._table_id = ids[:TABLE_BYTES] or rng.randbytes(TABLE_BYTES)
        self._kept_id = ids[TABLE_BYTES:]  # It is empty until a table is gathered or a game dealt.
        self._recorded: Host | None = None

    @property
    def ids(self) -> bytes:
        """The id of the evening, and then that of its kept table."""
        return self._table_id + self._kept_id

    @property
    def tonight(self) -> Tonight:
        seated = [
            TonightRow(self._person(it), it, seat)
            for seat, it in enumerate(self._room.chairs.players)
        ]
        tonight = self._board.tonight(self._table.id, self._table_id, seated, None)
        cards = () if self._recorded or self._room.started else self._board.cards
        return tonight._replace(
            gatherable=tuple(it for it in cards if it.id != self._kept_id.hex())
        )

    def gather(self, kept_id: bytes) -> list[Player]:
        """Makes this an evening of that kept table, and returns those who usually come to it."""
        self._kept_id = kept_id
        table = self._table
        self._room.settings = table.settings or self._room.settings
        return self._board.regulars(table, self._table_id)

    def advance(self) -> None:
        room, host = self._room, self._room.host
        if host and not self._kept_id:  # People who have passed a phone before go on there.
            people = {_named(it) for it in host.players if not it.level}
            theirs = (it for it in self._tables.tables.values() if people <= {*it.results.persons})
            self._kept_id = next((it.id for it in theirs), self._table_id)
        if host and room.game_over and host is not self._recorded:
            self._recorded = host
            self._tables.change(self._kept_id, lambda it: self._after(it, host))

    @property
    def _table(self) -> KeptTable:
        return self._tables.get(self._kept_id)

    def _person(self, player: Player) -> str:
        """Returns whom a player stands for. A name matches those who have their own phones too."""
        if player.level:
            return player.avatar
        table, named = self._table, _named(player)
        people = ((it, at) for it, at in table.people.items() if at.name and not at.level)
        return next((it for it, at in people if _named(at) == named), named)

    def _after(self, table: KeptTable, host: Host) -> KeptTable:
        game, number = host.rounds.game, host.computers.seed % 2**31
        if any(it.game == number for it in table.results.of_evening(self._table_id)):
            return table  # Its last screen has been opened again.
        persons = list(map(self._person, host.players))
        placings = tuple(
            Placing(
                persons[it.seat], it.ranking, Finish.WON if it.seat == game.winner else Finish.LOST
            )
            for it in game.standings()
        )
        settings, day = host.terms.settings, self._calendar().day
        result = Result(
            id_of(number, *self._table_id), number, self._table_id, day, settings.mode, placings
        )
        people = dict(zip(persons, host.players, strict=True))
        table = table.with_results([result], people).with_seated(people)
        return table.with_rules(settings, host.players[0])


def _named(player: Player) -> str:
    return f"name {id_of(lookalike_key(player.name)):x}" if player.name else f"face {player.avatar}"
