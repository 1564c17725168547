"""A sound club player: looks for a way out this turn, and otherwise keeps a flexible hand."""

from collections.abc import Sequence
from random import Random

from .._game.cards import GENERAL_MARKET, HOLD_ON, PICK_THREE, PICK_TWO, SUSPENSION, WHOT, Card
from .._game.legal import Demand
from .._game.moves import PICK, Move
from .._game.view import View
from .plays import plays, without

# Positions looked at for each candidate: a count of work, so that a seed repeats on any machine.
_WAY_OUT_BUDGET = 60
_WAY_OUT_HAND = 8
# After this many moves the choices get looser, which breaks any loop between computer players.
_PATIENCE = 150


def choose(view: View, whim: Random) -> Move:
    options = plays(view.demand, view.hand)
    if not options:
        return PICK
    looseness = 0.1 + max(0, len(view.history) - _PATIENCE) / 20
    return max(options, key=lambda move: _worth(view, move) + whim.random() * looseness)


def _worth(view: View, move: Move) -> float:
    left = without(view.hand, move.cards)
    top, k, seats = move.cards[-1], len(move.cards), len(view.counts)
    again = not view.demand.owed and _plays_again(move, seats)
    if not left or (again and _goes_out(top, left, seats)):
        return 1000.0

    suit = move.suit or top.suit
    # A hand takes about one turn to shed for each number in it.
    worth = -4.0 * len({card.number for card in left if card != WHOT}) + 0.5 * k
    worth += 0.8 * sum(card.suit is suit for card in left)
    if top == WHOT:
        worth -= 6
    if again and any(map(_demand_after(top).allows, left)):
        worth += 4
    next_count = view.counts[(view.turn + view.direction) % seats]
    if not view.demand.owed and top.number in (PICK_TWO, PICK_THREE, GENERAL_MARKET):
        worth += 5 if next_count <= 2 else 0.5
    return worth


def _plays_again(move: Move, seats: int) -> bool:
    number = move.cards[0].number
    if number == SUSPENSION:
        return len(move.cards) >= seats - 1
    return number in (HOLD_ON, GENERAL_MARKET) or (number == PICK_TWO and seats == 2)


def _demand_after(top: Card) -> Demand:
    return Demand(top, free=top.number == HOLD_ON)


def _goes_out(top: Card, hand: Sequence[Card], seats: int) -> bool:
    """Whether this hand can all go down on `top` without anyone else getting a turn."""
    if len(hand) > _WAY_OUT_HAND:
        return False
    positions = [(top, hand)]
    for _ in range(_WAY_OUT_BUDGET):
        if not positions:
            break
        top, hand = positions.pop()
        for move in plays(_demand_after(top), hand):
            if len(move.cards) == len(hand):
                return True
            if _plays_again(move, seats):
                positions.append((move.cards[-1], without(hand, move.cards)))
    return False
