"""Each day's puzzle: a hand that can go out in one turn, if it is played in the right order.

A date must give the same puzzle in every version. So the cards, the random numbers and the
measures are all spelt out here and in `chains`, and none of them may be changed.
"""

from functools import cache
from typing import NamedTuple

from .._game.cards import Card
from .._game.deal import Deal
from .._game.moves import Move
from .._game.seats import Place
from .._game.value import value
from .chains import AGAIN, CERTAIN, Chains, Face
from .days import date_of

_LONG, _SHORT = (1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14), (1, 2, 3, 5, 7, 10, 11, 13, 14)
_SUITS = ("circle", "triangle", "cross", "square", "star")
_FACES = [
    (suit, number)
    for suit, numbers in enumerate((_LONG, _LONG, _SHORT, _SHORT, _LONG[:7]))
    for number in numbers
]
_AGAIN_CARDS = [it for it in _FACES if it[1] in AGAIN]
_PLAIN = [it for it in _FACES if it[1] not in (*AGAIN, 5)]  # The rival could answer a 5.
_STRIDE = 271  # It has no factor in common with the 702 pairs of plain cards.


class _Grade(NamedTuple):
    cards: int
    plays: int  # The fewest that it may take.
    luck: range  # How often random plays may solve it, in a thousand tries.
    patience: int = 0  # Hands to look through for one in which a straight has to be split.


# From Monday. No two ranges of luck overlap.
_WEEK = (
    _Grade(5, 3, range(120, 180)),
    _Grade(6, 4, range(80, 120)),
    _Grade(6, 4, range(50, 80)),
    _Grade(6, 4, range(34, 50)),
    _Grade(7, 4, range(23, 34), 40),
    _Grade(7, 4, range(13, 23), 80),
    _Grade(7, 4, range(5, 13), 140),
)


@value
class Puzzle:
    deal: Deal  # The solver has place 0, and the call card is on top of the market.
    solution: tuple[Move, ...]  # One of the shortest.
    luck: float  # The chance that random plays solve it.


class _Dice:
    """A linear congruential generator, with Knuth's constants."""

    def __init__(self, seed: int) -> None:
        self._state = seed * 0x9E3779B97F4A7C15

    def below(self, bound: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return self._state * bound >> 64


def puzzle_for(day: int) -> Puzzle:
    """The call card and the plain card come round in a fixed order, and each weekday has its own
    range of luck. So no puzzle can come again within 702 weeks."""
    plain, dice = list(_PLAIN), _Dice(day)
    pair = day * _STRIDE % (len(plain) * (len(plain) - 1))
    call = plain.pop(pair % len(_PLAIN))
    last = plain[pair // len(_PLAIN)]
    twins = [it for it in plain if it[1] == last[1] and it > last]
    hand = _find_hand(call, last, twins, _WEEK[date_of(day).weekday()], dice)
    chains = Chains(call, hand)
    solution = tuple(Move(map(_card, it)) for it in chains.solution())
    return Puzzle(_deal(call, hand, dice), solution, chains.measure()[0] / CERTAIN)


def _find_hand(call: Face, last: Face, twins: list[Face], grade: _Grade, dice: _Dice) -> list[Face]:
    @cache  # A long search meets the same hands again and again.
    def plays_needed(*hand: Face) -> int:
        """The fewest plays that go out, or 0 for a hand that doesn't suit the day."""
        chains = Chains(call, hand)
        luck, needed = chains.measure()
        suits = luck * 1000 // CERTAIN in grade.luck and not chains.steady_goes_out()
        return needed if suits else 0

    found, tried = None, 0
    while found is None or tried < grade.patience:
        tried += 1
        size = min(grade.cards + tried // 40, 7)  # Some pairs have no puzzle in a smaller hand.
        ending = [last, twins[dice.below(len(twins))]] if twins and not dice.below(4) else [last]
        hand = _chain(call, ending, size, dice)
        if hand and (needed := plays_needed(*hand)) >= grade.plays:
            found = hand
            if needed > len({number for _, number in hand}):
                break
    return found


def _chain(call: Face, ending: list[Face], size: int, dice: _Dice) -> list[Face] | None:
    """Cards that lead one by one from the call card to the ending, unless they lose their way."""
    hand: list[Face] = []
    suit, number = call
    left = _AGAIN_CARDS if dice.below(2) else [it for it in _AGAIN_CARDS if it[1] != 1]
    for to_go in range(size - len(ending), 0, -1):
        fitting = [it for it in left if number in (1, it[1]) or it[0] == suit]
        if to_go == 1:
            fitting = [it for it in fitting if it[1] == 1 or it[0] == ending[0][0]]
        if not fitting:
            return None
        suit, number = card = fitting[dice.below(len(fitting))]
        hand.append(card)
        # A second free play would leave little to work out.
        left = [it for it in left if it != card and not it[1] == number == 1]
    return sorted(hand + ending)


def _deal(call: Face, hand: list[Face], dice: _Dice) -> Deal:
    left = [_card(it) for it in _FACES if it != call and it not in hand] + [Card(None, 20)] * 5
    rest = tuple(left.pop(dice.below(len(left))) for _ in range(len(left)))
    hands = tuple(map(_card, hand)), rest[: len(hand)]
    return Deal(hands, (_card(call), *rest[len(hand) :]), Place(0), 1, Place(1))


def _card(face: Face) -> Card:
    return Card(_SUITS[face[0]], face[1])
