"""The pages of the standings dialog, as values."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from whot._mesh import standings
from whot._mesh.kept_table import KeptTable
from whot._mesh.standings import Meeting, PersonLine
from whot._setup.days import month_of
from whot._setup.players import Player

from .scoreboard import title_of


class Period(StrEnum):
    TONIGHT = "tonight"
    MONTH = "month"
    ALL_TIME = "all-time"
    CHAMPIONS = "champions"


class Visit(NamedTuple):
    """What the page knows, besides the table, when the dialog is drawn."""

    today: int
    table_id: bytes  # Of the evening, if the phone is at this table now.
    seated: Mapping[str, Player]  # By person.
    may_match: bool  # Only the table's host can say who is who.
    notice: str | None


class TablePage(NamedTuple):
    title: str
    name: str  # As it was typed.
    period: Period
    day: int  # Of the evening that Tonight stands for, or else today.
    is_tonight: bool  # That evening is not an earlier one.
    lines: tuple[PersonLine, ...]
    champions: tuple[tuple[int, tuple[Player, ...], int], ...]  # Each month, and their wins.
    forgettable: bool
    notice: str | None


class PersonPage(NamedTuple):
    line: PersonLine
    meetings: tuple[Meeting, ...]
    could_be: tuple[PersonLine, ...]  # The people whom they may be on a new phone.
    matched: tuple[str, ...]  # The persons whose games count as this one's.
    forgettable: bool


class Forgetting(NamedTuple):
    """The question before a table or a person is forgotten."""

    name: str
    is_table: bool


def table_page(table: KeptTable, period: Period, visit: Visit) -> TablePage:
    day, table_id, _ = standings.evenings(table, 1)[-1]
    if visit.table_id not in (b"", table_id):
        day, table_id = visit.today, visit.table_id
    month = month_of(visit.today)
    totals = {
        Period.TONIGHT: lambda: standings.on_evening(table, table_id),
        Period.MONTH: lambda: standings.in_month(table, month),
        Period.ALL_TIME: lambda: standings.all_time(table),
    }.get(period, list)()
    # Games from before results had dates lie in month 0.
    months = sorted(filter(None, table.results.months), reverse=True)
    best = [(it, standings.champions(table, it)) for it in months if period is Period.CHAMPIONS]
    return TablePage(
        title_of(table),
        table.name.text if table.name.version else "",
        period,
        day if period is Period.TONIGHT else visit.today,
        bool(visit.table_id) or day == visit.today,
        tuple(standings.ranked(table, totals)),
        tuple((it, tuple(at.player for at in lines), lines[0].wins) for it, lines in best if lines),
        not visit.table_id,
        visit.notice,
    )


def person_page(table: KeptTable, person: str, visit: Visit) -> PersonPage | None:
    totals, person = standings.all_time(table), table.who(person)
    seated = {table.who(it): player for it, player in visit.seated.items()}
    lines = {it.person: it for it in standings.ranked(table, totals)}
    if person not in lines and person not in seated:
        return None
    meetings = standings.head_to_head(table, totals, person, lines.values())
    met = {person, *seated, *(it.rival.person for it in meetings)}
    return PersonPage(
        lines.get(person) or PersonLine(person, seated[person], 0, 0),
        tuple(meetings),
        tuple(it for it in lines.values() if visit.may_match and it.person not in met),
        tuple(it for it in table.matches if visit.may_match and it != person == table.who(it)),
        person not in seated,
    )
