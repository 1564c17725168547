"""The two fixed opponents that strength is measured against."""

from whot._ai.plays import plays, without
from whot._game.cards import SUITS, WHOT
from whot._game.moves import PICK, Move


def random_player(view, rng):
    return rng.choice(plays(view.demand, view.hand) or [PICK])


def steady(view, rng=None):
    def held(cards, suit):
        return sum(card.suit is suit for card in cards)

    def preference(move):
        top = move.cards[-1]
        kept = held(without(view.hand, move.cards), top.suit)
        special = top.number in (1, 2, 8, 14)
        return (special, len(move.cards), kept, -top.number, -SUITS.index(top.suit))

    options = plays(view.demand, view.hand)
    whole = [
        move
        for move in options
        if not move.suit
        and len(move.cards) == sum(card.number == move.cards[0].number for card in view.hand)
    ]
    if whole:
        return max(whole, key=preference)
    if options:
        return Move((WHOT,), max(SUITS, key=lambda suit: held(view.hand, suit)))
    return PICK
