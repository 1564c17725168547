"""What a seat may ask to do, and how it is written."""

from .cards import WHOT, Card, NotationError, Suit, parse_card, parse_suit, tidy
from .value import value


@value
class Move:
    """Cards in the order tapped, with the suit that a Whot names. No cards is a pick."""

    cards: tuple[Card, ...] = ()
    suit: Suit | None = None

    def __str__(self) -> str:
        if self.suit:
            return f"whot:{self.suit}"
        return " ".join(map(str, self.cards)) or "pick"


PICK = Move()


def parse_move(text: str) -> Move:
    words = tidy(text).split()
    if words == ["pick"]:
        return PICK
    if words[-1:] == ["!"]:  # The last-card call, which is harmless after any play.
        words.pop()
    if not words:
        raise NotationError("a move needs a card, or the word 'pick'")
    if len(words) == 1 and words[0].startswith("whot:"):
        return Move((WHOT,), parse_suit(words[0].removeprefix("whot:")))
    return Move(tuple(map(parse_card, words)))
