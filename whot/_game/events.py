"""What happens in a round, in the order a watcher would see it.

Every event is public: none names a card that is face down. A seat learns which cards it was
dealt or has picked from its own view.
"""

from dataclasses import dataclass
from enum import Enum, auto

from .cards import Card, Suit


class Cause(Enum):
    """Why cards were picked."""

    CHOICE = auto()
    PICK_TWO = auto()
    PICK_THREE = auto()
    GENERAL_MARKET = auto()


@dataclass(frozen=True, slots=True)
class Dealt:
    counts: tuple[int, ...]
    market: int
    first: int


@dataclass(frozen=True, slots=True)
class TurnedUp:
    """The market's top card is turned. A Whot goes back under; anything else opens the round."""

    card: Card


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    cards: tuple[Card, ...]
    suit: Suit | None = None


@dataclass(frozen=True, slots=True)
class Picked:
    """A pick that empties the market comes in two parts, with a reshuffle between them."""

    seat: int
    count: int
    cause: Cause


@dataclass(frozen=True, slots=True)
class Reshuffled:
    market: int


@dataclass(frozen=True, slots=True)
class MarketEmpty:
    """A seat had more to pick, but there was nothing left to shuffle."""

    seat: int


@dataclass(frozen=True, slots=True)
class HoldOn:
    seat: int


# In the next four, `by` is the seat that played the cards, or None for the opening card.


@dataclass(frozen=True, slots=True)
class PickTwo:
    by: int | None
    target: int
    count: int


@dataclass(frozen=True, slots=True)
class PickThree:
    by: int | None
    target: int
    count: int


@dataclass(frozen=True, slots=True)
class Suspension:
    by: int | None
    targets: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GeneralMarket:
    by: int | None
    count: int


@dataclass(frozen=True, slots=True)
class Defended:
    seat: int
    still_owed: int


@dataclass(frozen=True, slots=True)
class LastCard:
    seat: int


@dataclass(frozen=True, slots=True)
class TimedOut:
    seat: int


@dataclass(frozen=True, slots=True)
class Checked:
    winner: int


@dataclass(frozen=True, slots=True)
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
