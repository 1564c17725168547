"""Ranks a kept table's people by their wins. Computers play, but are not ranked."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from .._setup.players import Player
from .._setup.result import Result
from .kept_table import KeptTable
from .results import totals_of

_RECENT = 4  # Evenings. Someone who was at half of them usually comes.

Totals = Iterable[Mapping[str, int]]  # Each is as a month's `totals`.


class PersonLine(NamedTuple):
    person: str
    player: Player
    wins: int
    games: int


class Meeting(NamedTuple):
    """Of the games that two people have both played: how many each won."""

    rival: PersonLine
    wins: int
    losses: int


def all_time(table: KeptTable) -> Totals:
    return [it.totals for it in table.results.months.values()]


def in_month(table: KeptTable, month: int) -> Totals:
    return [it.totals] if (it := table.results.months.get(month)) else []


def on_evening(table: KeptTable, table_id: bytes) -> Totals:
    return [totals_of(table.results.of_evening(table_id), table.results.persons)]


def scores(table: KeptTable, totals: Totals) -> list[PersonLine]:
    """A line for everyone who played, computers and the forgotten included. The best is first."""
    played, won = _counts(), _counts()
    for some in totals:
        for key, count in some.items():
            lineup, _, winners = key.partition("/")
            played[lineup] += count
            won[winners] += count
    people = _reader(table)
    games, wins = _per_person(played, people), _per_person(won, people)
    found = {table.who(it): player for it, player in table.people.items()} | dict(table.people)
    lines = (PersonLine(it, found[it], wins[it], count) for it, count in games.items())
    return sorted(lines, key=lambda it: (-it.wins, it.games, it.person))


def ranked(table: KeptTable, totals: Totals) -> list[PersonLine]:
    people = (it for it in scores(table, totals) if not it.player.level)
    return [it for it in people if it.person not in table.forgotten]


def champions(table: KeptTable, month: int) -> list[PersonLine]:
    """Whoever won most in that month. Nobody takes the place of a champion who is forgotten."""
    people = [it for it in scores(table, in_month(table, month)) if not it.player.level]
    best = (it for it in people if it.wins and it.wins == people[0].wins)
    return [it for it in best if it.person not in table.forgotten]


def head_to_head(
    table: KeptTable, totals: Totals, person: str, lines: Iterable[PersonLine]
) -> list[Meeting]:
    """One person against each of those in `lines` whom they have played, in that order."""
    people, played, beat, lost_to = _reader(table), _counts(), _counts(), _counts()
    for some in totals:
        for key, count in some.items():
            lineup, _, winners = key.partition("/")
            if person in people(lineup):
                played[lineup] += count
                if person in people(winners):
                    beat[lineup] += count
                else:
                    lost_to[winners] += count
    met, wins, losses = (_per_person(it, people) for it in (played, beat, lost_to))
    rivals = (it for it in lines if it.person in met and it.person != person)
    return [Meeting(it, wins[it.person], losses[it.person]) for it in rivals]


def evenings(table: KeptTable, count: int = _RECENT) -> list[tuple[int, bytes, set[str]]]:
    """The day, the id and the people of each of the last `count` evenings. The latest is last."""
    results: list[Result] = []
    for month in sorted(table.results.months, reverse=True):
        results[:0] = table.results.in_months([month])
        if len({it.table_id for it in results}) >= count:
            break
    found: dict[bytes, tuple[int, set[str]]] = {}
    for result in results:
        day, people = found.pop(result.table_id, (0, set()))
        people.update(table.who(it.person) for it in result.placings)
        found[result.table_id] = max(day, result.day), people
    listed = [(day, table_id, people) for table_id, (day, people) in found.items()]
    return sorted(listed, key=lambda it: it[0])[-count:]


def usual(table: KeptTable) -> set[str]:
    """The people who came last time, or to half of the last few evenings."""
    recent = [people for _, _, people in evenings(table)]
    visits = Counter(it for people in recent for it in people)
    return {it for it, count in visits.items() if 2 * count >= len(recent) or it in recent[-1]}


def _counts() -> defaultdict[str, int]:
    return defaultdict(int)


def _reader(table: KeptTable) -> Callable[[str], set[str]]:
    """Makes a function from a list of indexes, as totals have them, to the people in it."""
    who = {str(index): table.who(it) for index, it in enumerate(table.results.persons)}.__getitem__
    return cache(lambda indexes: set(map(who, indexes.split())))


def _per_person(counts: Mapping[str, int], people: Callable[[str], set[str]]) -> Mapping[str, int]:
    """Turns a count for each list of indexes into one for each person.

    Years of games have few different lists, so it is much quicker to count by list first.
    """
    found = _counts()
    for indexes, count in counts.items():
        for it in people(indexes):
            found[it] += count
    return found
