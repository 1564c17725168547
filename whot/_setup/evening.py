"""What outlives a game, a phone and a host: who is at a table, and how its game stands."""

from hashlib import sha256

from .._game.game import Score
from .._game.value import value
from .players import Player
from .result import Result
from .settings import Settings

TABLE_BYTES = 3  # The length of an evening's id, and so of a kept table's.


@value
class Member:
    number: int  # Their phone's for the evening, whichever seat they have.
    player: Player
    key: bytes  # What their phone's token must hash to. It is empty for a computer.
    person: str  # Whom the results are for: see `identity`.
    left: bool = False


@value
class Evening:
    """One sitting of a table, as the host writes it for every phone. It holds no secret."""

    table_id: bytes
    kept_id: bytes  # Of the kept table that its games count for.
    term: int  # It goes up with each change of host.
    host: int
    revision: int
    settings: Settings
    members: tuple[Member, ...]  # In the order of their seats.
    former: tuple[Member, ...]  # The last few people to leave.
    present: tuple[int, ...]  # The host, and the phones that it can hear or is waiting for.
    game: int | None  # The number of the game on the table. It is None in the lobby.
    score: Score | None  # Of that game, before the round that is being played.
    finished: tuple[int, ...] = ()  # The numbers of the last few games that ended.
    day: int = 0  # On which the game on the table was dealt. Older formats have 0.
    # Kept seat 1 and saved game 3 listed each game's winner here. These are read, never written.
    old_results: tuple[Result, ...] = ()

    @property
    def stamp(self) -> tuple[int, ...]:
        """A sort key for copies of an evening. The greater is the newer."""
        return self.term, self.host, self.revision

    @property
    def phones(self) -> list[int]:
        return [it.number for it in self.members if not (it.player.level or it.left)]

    @property
    def people(self) -> dict[str, Player]:
        return {it.person: it.player for it in (*self.former, *self.members)}

    @property
    def is_being_played(self) -> bool:
        """Whether there is a game on the table that has no winner yet."""
        return self.game is not None and self.score is not None and len(self.score.lineup) > 1

    def member(self, number: int) -> Member | None:
        return next((it for it in self.members if it.number == number), None)


def token_for(secret: bytes, table_id: bytes) -> bytes:
    """A phone's token, which differs by table so that no host can claim its seat at another."""
    return sha256(secret + table_id).digest()[:16]


def key_of(token: bytes) -> bytes:
    """A token's hash. Any phone may come to host, so all have the keys."""
    return sha256(token).digest()[:12]
