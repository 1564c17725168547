"""A solo game is a hosted game whose one guest is on the same phone."""

from random import Random

from whot._game.chance import Chance
from whot._table.client import Client
from whot._table.clock import Clock, soonest
from whot._table.host import Host
from whot._table.players import Player, opponents
from whot._table.settings import Settings

from .motion import Flight
from .table import Table


class Solo:
    def __init__(
        self, settings: Settings, me: Player, chance: Chance, whim: Random, real: float
    ) -> None:
        players = [me, *opponents(me, settings.seats - 1, settings.level, whim)]
        self.clock = Clock(real)
        self.host = Host(settings, players, chance, whim, self.clock.now)
        self.table = Table(Client())

    @property
    def due(self) -> float | None:
        return soonest(self.host.due, self.table.due)

    def advance(self, real: float) -> list[Flight]:
        self.clock.advance(real, self.due)
        now, client = self.clock.now, self.table.client
        for request in client.take_outbox():
            self.host.receive(client.seat, request, now)
        self.host.advance(now)
        for _, report in self.host.take_outbox():
            client.receive(report, now)
        return self.table.advance(now)
