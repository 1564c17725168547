"""Works out Tonight from a kept table, for phones at a table and for one that is passed round."""

from collections.abc import Sequence
from typing import NamedTuple

from whot._mesh import standings
from whot._mesh.kept_table import KeptTable
from whot._setup.players import Player

from ..storage.kept_tables import KeptTables
from ..text import words
from ..text.words import say
from .tonight import Absentee, KeptView, TableCard, Tonight, TonightRow


class _Figures(NamedTuple):
    """The part that takes time, which is kept until the table changes."""

    table: KeptTable
    table_id: bytes
    tonight: dict[str, standings.PersonLine]
    season: dict[str, standings.PersonLine]
    usual: set[str]


class Scoreboard:
    def __init__(self, tables: KeptTables) -> None:
        self._tables = tables
        self._figures: _Figures | None = None
        self._cards: tuple[object, tuple[TableCard, ...]] = (None, ())
        tables.refresh()

    @property
    def cards(self) -> tuple[TableCard, ...]:
        """Every kept table, the latest first."""
        drawn_from = self._tables.tables, say("English")
        if self._cards[0] != drawn_from:
            self._cards = drawn_from, cards_of(self._tables)
        return self._cards[1]

    def tonight(
        self, kept_id: bytes, table_id: bytes, seated: Sequence[TonightRow], own_seat: int | None
    ) -> Tonight:
        """Everyone at the table with their wins, and then any of tonight's winners who has gone."""
        table = self._tables.get(kept_id)
        _, _, tonight, season, usual = self._figures_for(table, table_id)
        here = {table.who(it.person) for it in seated}
        gone = (it for it in tonight.values() if it.wins and it.person not in here)
        rows = []
        for it in (*seated, *(TonightRow(it.person, it.player) for it in gone)):
            who = table.who(it.person)
            line, ranked = season.get(who), table.has_games and not it.player.level
            rows.append(
                it._replace(
                    wins=tonight[who].wins if who in tonight else 0,
                    season=(line.wins if line else 0) if ranked else None,
                    new=ranked and line is None,
                )
            )
            here.add(who)
        absent = (it for it in season.values() if it.person not in here)
        absentees = tuple(Absentee(it.player, it.wins, it.person in usual) for it in absent)
        kept = KeptView(table.id.hex(), title_of(table), absentees) if table.has_games else None
        return Tonight(tuple(rows), own_seat, table_id, kept)

    def regulars(self, table: KeptTable, table_id: bytes) -> list[Player]:
        """Those who usually come, by their wins. If they are fewer than two, the best join them."""
        _, _, _, season, usual = self._figures_for(table, table_id)
        lines = sorted(season.values(), key=lambda it: it.person not in usual)
        return [it.player for it in lines[: max(2, len(usual & season.keys()))]]

    def _figures_for(self, table: KeptTable, table_id: bytes) -> _Figures:
        if self._figures is None or self._figures[:2] != (table, table_id):
            tonight = standings.scores(table, standings.on_evening(table, table_id))
            season = standings.ranked(table, standings.all_time(table))
            self._figures = _Figures(
                table,
                table_id,
                {it.person: it for it in tonight},
                {it.person: it for it in season},
                standings.usual(table),
            )
        return self._figures


def cards_of(tables: KeptTables) -> tuple[TableCard, ...]:
    cards = []
    for table in tables.tables.values():
        day, _, came = standings.evenings(table, 1)[-1]
        people = (table.people.get(it) for it in sorted(came - table.forgotten))
        players = tuple(it for it in people if it and not it.level)
        cards.append(TableCard(table.id.hex(), title_of(table), players, day))
    return tuple(cards)


def title_of(table: KeptTable) -> str:
    """Returns a table's title. Until someone names it, that comes from its first host's name."""
    version, text = table.name
    if version or not text:
        return text or say("Our table")
    return say("{name}’s table", name=words.isolated(text))
