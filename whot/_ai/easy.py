"""A beginner: plays what catches the eye, with no plan, and now and then overlooks a card."""

from random import Random

from .._game.cards import SUITS, WHOT
from .._game.moves import PICK, Move
from .._game.view import View
from .plays import plays

_OVERLOOKS_ONLY_PLAY = 0.06
_SEES_STRAIGHT = 0.4


def choose(view: View, whim: Random) -> Move:
    leads = [card for card in view.hand if view.demand.allows(card)]
    if not leads:
        return PICK
    # Nobody overlooks a defence, or a card in a hand that is nearly empty.
    crowded = len(leads) == 1 and len(view.hand) > 3 and not view.demand.owed
    if crowded and whim.random() < _OVERLOOKS_ONLY_PLAY:
        return PICK
    lead = whim.choice(leads)
    if lead == WHOT:
        held = [card.suit for card in view.hand if card.suit]
        return Move((WHOT,), whim.choice(held or SUITS))
    if not view.demand.owed and whim.random() >= _SEES_STRAIGHT:
        return Move((lead,))
    straights = plays(view.demand, [card for card in view.hand if card.number == lead.number])
    longest = max(len(move.cards) for move in straights)
    return whim.choice([move for move in straights if len(move.cards) == longest])
