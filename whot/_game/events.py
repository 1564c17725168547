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


# In the next four, `by` is the seat that played the cards, or None for the opening card.


@value
class PickTwo:
    by: int | None
    target: int
    count: int


@value
class PickThree:
    by: int | None
    target: int
    count: int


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
    winner: int


Event = (
    Dealt
    | TurnedUp
    | Played
    | Picked
    | Reshuffled
    | MarketEmpty
    | HoldOn
    | PickTwo
    | PickThree
    | Suspension
    | GeneralMarket
    | Defended
    | LastCard
    | TimedOut
    | Checked
    | Blocked
)
