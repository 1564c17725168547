"""What a session with friends is made from, and how it makes each role."""

from collections.abc import Callable, Iterable
from random import Random

from whot._game.chance import Chance
from whot._mesh.peers import Peers
from whot._mesh.transport import Transport
from whot._net.evidence import Evidence
from whot._setup.days import Today
from whot._setup.evening import TABLE_BYTES, Evening, key_of, token_for
from whot._setup.identity import person_of
from whot._table.handover import rebuild
from whot._table.room import Room

from ..sessions.own_game import OwnGame
from ..storage.items import Storage
from ..storage.kept_seat import SeatStore
from ..storage.mailbox import Mailbox
from ..storage.profile import Profile
from .guest_role import GuestRole
from .host_role import HostRole
from .role import SessionParts


class Kit:
    """Holds the phone's storage, transport and randomness, so that a session needn't."""

    def __init__(
        self,
        profile: Profile,
        address: str,
        chance: Chance,
        rng: Random,
        transport: Transport,
        storage: Storage,
        calendar: Callable[[], Today],
    ) -> None:
        self.profile, self.address, self.calendar = profile, address, calendar
        self.transport = transport
        self.mailbox = Mailbox(storage)
        self.seats = SeatStore(storage)
        self._chance, self._rng = chance, rng

    def first_link(self) -> int:
        """Returns a random first link number, so that those from before a reload don't recur."""
        return self._rng.randrange(1, 30_000)

    def game(self, table_id: bytes | None, now: float) -> OwnGame:
        """An empty room for that table, or with None for a new one."""
        profile, table_id = self.profile, table_id or self._chance.random_bytes(TABLE_BYTES)
        room = Room(profile.settings, profile.player, self._chance, self._rng, now, table_id)
        secret = profile.secret(self._chance)
        room.chairs.know(room.own_chair, key_of(token_for(secret, table_id)), person_of(secret))
        return OwnGame(room, lambda: self.calendar().day)

    def reopen(self, evening: Evening, now: float) -> OwnGame:
        """The room of a host who has its evening but no save: a lobby, or else a fresh deal."""
        game = self.game(evening.table_id, now)
        game.snapshot.take_over(evening, evening.host, (), None)
        return game

    def take_over(
        self, peers: Peers, own: Evidence | None, others: Iterable[Evidence], now: float
    ) -> tuple[OwnGame, bool]:
        """The new host's room, and whether a round that had been dealt had to be dealt afresh."""
        evening = peers.evening
        assert evening is not None
        game, rebuilt = self.game(evening.table_id, now), rebuild(own, others, evening)
        game.snapshot.take_over(evening, peers.me, peers.in_touch, rebuilt)
        had_cards = own is not None and (own.terms.game, own.terms.score) == (
            evening.game,
            evening.score,
        )
        return game, had_cards and rebuilt is None

    def host_role(self, parts: SessionParts, game: OwnGame, now: float) -> HostRole:
        self.profile.edit_from(game.room.settings)
        return HostRole(parts, game, self.mailbox, self.profile.edit_from, now)

    def guest_role(self, parts: SessionParts, audit: str, now: float) -> GuestRole:
        profile, chance = self.profile, self._chance
        return GuestRole(parts, profile.player, profile.secret(chance), chance, audit, now)
