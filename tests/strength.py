"""Win rates against the yardsticks. `python -m tests.strength` prints the table in the docs."""

from math import sqrt
from random import Random

from tests.yardsticks import random_player, steady
from whot._ai import Level, choose
from whot._game.chance import Chance
from whot._game.deal import deal
from whot._game.round import Round
from whot._game.rules import Rules

PLAYERS = {
    "random": random_player,
    "steady": steady,
    "easy": lambda view, rng: choose(Level.EASY, view, 0),
    "normal": lambda view, rng: choose(Level.NORMAL, view, 0),
}
# Two yardsticks can go round for ever. Such a round counts as lost.
MOST_MOVES = 3000


def win_rate(player, rival, rounds, seats=2):
    """Percent of rounds won, with every deal played from every seat."""
    wins = 0
    for number in range(rounds):
        rng, mine = Random(number // seats), number % seats
        chance = Chance(rng.randbytes)
        game = Round(deal(Rules(), seats, chance), chance.shuffled)
        while not game.over and len(game.history) < MOST_MOVES:
            mover = PLAYERS[player if game.turn == mine else rival]
            game.play(mover(game.view(game.turn), rng))
        wins += game.winner == mine
    return 100 * wins / rounds


if __name__ == "__main__":
    ROUNDS = 10_000
    for player, rival, seats in [
        ("steady", "random", 2),
        ("steady", "random", 4),
        ("easy", "random", 2),
        ("easy", "steady", 2),
        ("normal", "random", 2),
        ("normal", "steady", 2),
        ("normal", "steady", 4),
    ]:
        rate = win_rate(player, rival, ROUNDS, seats)
        margin = 1.96 * sqrt(rate * (100 - rate) / ROUNDS)
        print(f"{player} against {seats - 1} {rival}: {rate:.1f}% ± {margin:.1f}")
