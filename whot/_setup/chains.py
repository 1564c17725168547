"""The ways to play out a hand in one turn, by the rulebook at two seats.

The daily puzzles are chosen by these sums, so their results must never change. That is why this
file repeats a few rules, and the `steady` yardstick, instead of asking the engine or the bots.
"""

from collections.abc import Sequence
from functools import cache

Face = tuple[int, int]  # A suit, by its place in the deck, and a number. No Whots and no 5s.
CERTAIN = 1_000_000  # Chances are whole parts of this, so that no rounding can differ.
AGAIN = (1, 2, 8, 14)  # Each gives another play.
_NEVER = 99  # Plays needed, where there is no way out.


class Chains:
    """Finds a hand's ways out. Cards are a mask over `hand`; a play adds its top card's index."""

    def __init__(self, call: Face, hand: Sequence[Face]) -> None:
        self._hand = hand
        self._all = (1 << len(hand)) - 1
        self._suits, self._numbers = [0] * 5, [0] * 15  # The cards that have each.
        for index, (suit, number) in enumerate(hand):
            self._suits[suit] |= 1 << index
            self._numbers[number] |= 1 << index
        self._first = self._fitting(call)
        # What may lead after each card. Nothing may, once the turn has passed.
        self._next = [
            self._all if it[1] == 1 else self._fitting(it) if it[1] in AGAIN else 0 for it in hand
        ]
        self._alike = list(filter(None, self._numbers))
        self._known: dict[int, tuple[int, int]] = {}

    def measure(self) -> tuple[int, int]:
        """The chance that random plays go out, and the fewest plays that do."""
        return self._measure(self._all, self._first)

    def solution(self) -> list[list[Face]]:
        """A shortest way out, with each play's cards in the order that they go down."""
        left, leads, line = self._all, self._first, []
        while left:
            cards, top = min(
                sorted(self._plays(left, leads), key=lambda it: it[1]),
                key=lambda it: self._measure(left ^ it[0], self._next[it[1]])[1],
            )
            order = sorted(self._indexes(cards), key=lambda n: (n == top, not leads >> n & 1))
            line.append([self._hand[n] for n in order])
            left, leads = left ^ cards, self._next[top]
        return line

    def steady_goes_out(self) -> bool:
        def preference(play: tuple[int, int]) -> tuple[int, ...]:
            suit, number = self._hand[play[1]]
            kept = sum(self._hand[n][0] == suit for n in self._indexes(left ^ play[0]))
            return (number in AGAIN, play[0].bit_count(), kept, -number, -suit)

        left, leads = self._all, self._first
        while left & leads:
            cards, top = max(self._plays(left, leads), key=preference)
            left, leads = left ^ cards, self._next[top]
        return not left

    def _measure(self, left: int, leads: int) -> tuple[int, int]:
        if not left & leads:
            return (0, _NEVER) if left else (CERTAIN, 0)
        # A slow day spends most of its time in this loop, so it calls as little as it can.
        chance, fewest, plays = 0, _NEVER, self._plays(left, leads & left)
        known, following = self._known, self._next
        for cards, top in plays:
            rest = left ^ cards
            if may_lead := following[top] & rest:
                key = rest * self._all + may_lead
                luck, needed = known.get(key) or known.setdefault(
                    key, self._measure(rest, may_lead)
                )
                chance += luck
                if needed < fewest:
                    fewest = needed + 1
            elif not rest:
                chance, fewest = chance + CERTAIN, 1
        return chance // len(plays), fewest

    def _plays(self, left: int, leads: int) -> list[tuple[int, int]]:
        found = []
        for alike in self._alike:
            if alike & leads & left:
                found += _straights(alike & left, alike & leads & left)
        return found

    def _fitting(self, call: Face) -> int:
        return self._suits[call[0]] | self._numbers[call[1]]

    def _indexes(self, cards: int) -> list[int]:
        return [n for n in range(len(self._hand)) if cards >> n & 1]


@cache
def _straights(cards: int, leads: int) -> list[tuple[int, int]]:
    """Every play that can be made of some cards of one number, if those in `leads` may lead."""
    found = []
    for top in range(cards.bit_length()):
        if cards & (bit := 1 << top):
            if leads & bit:
                found.append((bit, top))
            under = others = cards ^ bit
            while under:
                if under & leads:
                    found.append((under | bit, top))
                under = (under - 1) & others
    return found
