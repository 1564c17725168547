"""Names for the game's things. Every sentence a player reads from Python passes through `say`."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar, cast
from unicodedata import bidirectional

from whot._game.cards import Card, Suit
from whot._game.modes import LIMITS
from whot._game.moves import Move
from whot._setup.emotes import Emote

Catalogue = Mapping[str, str]  # From the English. static/locale has one for each other language.
_F = TypeVar("_F", bound=Callable[..., Any])

_catalogue: Catalogue = {}
_remembered: list[Any] = []


def set_language(catalogue: Catalogue) -> None:
    global _catalogue
    _catalogue = catalogue
    for cached in _remembered:
        cached.cache_clear()


def say(sentence: str, **blanks: object) -> str:
    """Fill a whole sentence. Give it as a literal, which is how the catalogues find it."""
    sentence = _catalogue.get(sentence, sentence)
    for blank, it in blanks.items():
        if type(it) is str and not it.isascii():
            blanks[blank] = isolated(it)
        if type(it) is str and it.endswith("."):  # As a name with an initial does.
            sentence = sentence.replace(f"{{{blank}}}.", f"{{{blank}}}")
    return sentence.format(**blanks)


def isolated(text: str) -> str:
    """Fence in right-to-left writing, as in a name, or it would reorder the words around it."""
    loose = "\u2068" not in text and any(bidirectional(it) in ("R", "AL", "AN") for it in text)
    return f"\u2068{text}\u2069" if loose else text


def remembered(most: int) -> Callable[[_F], _F]:
    """A cache for anything with words in it, emptied when the language changes."""

    def remember(function: _F) -> _F:
        _remembered.append(cached := lru_cache(most)(function))
        return cast(_F, cached)

    return remember


@remembered(5)
def suit_name(suit: Suit) -> str:
    return {
        Suit.CIRCLE: say("circle"),
        Suit.TRIANGLE: say("triangle"),
        Suit.CROSS: say("cross"),
        Suit.SQUARE: say("square"),
        Suit.STAR: say("star"),
    }[suit]


@remembered(54)
def card_name(card: Card) -> str:
    if card.suit is None:
        return say("Whot")
    return say("{suit} {number}", suit=suit_name(card.suit), number=card.number)


def alike(count: int, number: int) -> str:
    """Cards of one number, as in "two 5s"."""
    return (
        say("an {number}", number=number)
        if number in (8, 11)
        else say("a {number}", number=number),
        say("two {number}s", number=number),
        say("three {number}s", number=number),
        say("four {number}s", number=number),
        say("five {number}s", number=number),
    )[count - 1]


def cards(count: int) -> str:
    return say("1 card") if count == 1 else say("{count} cards", count=count)


def points(count: int) -> str:
    return say("1 point") if count == 1 else say("{count} points", count=count)


def wins(count: int) -> str:
    return say("1 win") if count == 1 else say("{count} wins", count=count)


def player_name(name: str, seat: int, mine: bool) -> str:
    return name or (say("You") if mine else say("Player {number}", number=seat + 1))


def choice(setting: str, value: str, limit: int = LIMITS[0]) -> str:
    """A setting's value in words. A mode's name may hold the table's `limit`."""
    if setting == "timer":
        return say("Off") if value == "0" else say("{seconds} s", seconds=value)
    if setting == "whots":
        return say("Off") if value == "0" else say("On")
    return _choices(limit).get(value, value)


@remembered(len(LIMITS))
def _choices(limit: int) -> dict[str, str]:
    return {
        "one": say("One round"),
        "three": say("Three rounds"),
        "five": say("Five rounds"),
        "highest-out": say("Highest out"),
        "hundred": say("Out at {limit}", limit=limit),
        "easy": say("Easy"),
        "normal": say("Normal"),
        "hard": say("Hard"),
        "master": say("Master"),
        "legend": say("Legend"),
        "mixed": say("Mixed"),
        "friends": say("Friends"),
        "brisk": say("Brisk"),
        "fast": say("Fast"),
        "rulebook": say("Rulebook"),
        "classic-naija": say("Classic Naija"),
        "british": say("British"),
    }


def card_names(laid: Sequence[Card]) -> str:
    return listed(list(map(card_name, laid)))


def move_name(move: Move) -> str:
    """A move in words, as advice: "Play star 7"."""
    if not move.cards:
        return say("Go to market")
    if move.suit:
        return say("Play Whot for a {suit}", suit=suit_name(move.suit))
    if len(move.cards) == 1:
        return say("Play {card}", card=card_name(move.cards[0]))
    cards, top = alike(len(move.cards), move.cards[0].number), card_name(move.cards[-1])
    return say("Play {cards}, {card} on top", cards=cards, card=top)


def listed(names: Sequence[str]) -> str:
    if len(names) == 1:
        return names[0]
    return say("{others} and {last}", others=", ".join(map(isolated, names[:-1])), last=names[-1])


def emote_name(emote: Emote) -> str:
    return {
        Emote.LAUGH: say("Ha ha!"),
        Emote.COOL: say("Too easy"),
        Emote.RESPECT: say("Nice one"),
        Emote.SHOCK: say("Chai!"),
        Emote.CRY: say("Why me?"),
        Emote.VEX: say("Just wait"),
        Emote.OYA: say("Oya, play!"),
        Emote.NO_VEX: say("No vex"),
        Emote.WAIT: say("Wait for me"),
        Emote.BACK: say("I’m back"),
        Emote.HELLO: say("How far?"),
        Emote.READY: say("I’m ready"),
        Emote.SORRY: say("Sorry o!"),
        Emote.THANKS: say("Thank you"),
        Emote.SHUFFLED: say("Who shuffled?"),
        Emote.WELL_PLAYED: say("Well played"),
        Emote.ONE_MORE: say("One more!"),
        Emote.GOOD_NIGHT: say("Good night"),
    }[emote]
