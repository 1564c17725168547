"""What happens in a round, in the order a watcher would see it.

Every event is public: none names a card that is face down. A seat learns which cards it was
dealt or has picked from its own view.
"""

from enum import Enum, auto

from .cards import Card, Suit
from .value import value


class Cause(Enum):
    """Why cards were picked."""

    CHOICE = auto()
    PICK_TWO = auto()
    PICK_THREE = auto()
    GENERAL_MARKET = auto()
    FINE = auto()
    FINISH = auto()


@value
class Dealt:
    counts: tuple[int, ...]
    market: int
    first: int


@value
class TurnedUp:
    """The market's top card is turned. A Whot goes back under; anything else opens the round."""

    card: Card


@value
class Played:
    seat: int
    cards: tuple[Card, ...]
    suit: Suit | None = None


@value
class Picked:
    """A pick that empties the market comes in two parts, with a reshuffle between them."""

    seat: int
    count: int
    cause: Cause


@value
class Reshuffled:
    market: int


@value
class MarketEmpty:
    """A seat had more to pick, but there was nothing left to shuffle."""

    seat: int


@value
class HoldOn:
    seat: int


# In the next three, `by` is the seat that played the cards, or None for the opening card.


@value
class Penalty:
    """Pick Two or Pick Three, by `number`. What may not be answered is picked at once."""

    by: int | None
    target: int
    number: int
    count: int
    may_answer: bool


@value
class Suspension:
    by: int | None
    targets: tuple[int, ...]


@value
class GeneralMarket:
    by: int | None
    count: int


@value
class Defended:
    seat: int
    still_owed: int


@value
class PassedOn:
    """A debt moves on, and now stands at `count`."""

    by: int
    target: int
    number: int
    count: int


@value
class Lapsed:
    """A debt would have come round to a seat that has checked."""

    seat: int


@value
class CannotFinish:
    """A seat went out on a special card, at a table that doesn't allow it."""

    seat: int


@value
class Fined:
    """For not calling "last card"."""

    seat: int


@value
class LastCard:
    seat: int


@value
class TimedOut:
    seat: int


@value
class Checked:
    winner: int


@value
class Blocked:
    """The market has run dry, and the lowest hand wins."""

    winner: int


Event = (
    Dealt
    | TurnedUp
    | Played
    | Picked
    | Reshuffled
    | MarketEmpty
    | HoldOn
    | Penalty
    | Suspension
    | GeneralMarket
    | Defended
    | PassedOn
    | Lapsed
    | CannotFinish
    | Fined
    | LastCard
    | TimedOut
    | Checked
    | Blocked
)
