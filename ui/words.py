"""Names for the game's things. Every sentence a player reads from Python passes through `say`."""

from collections.abc import Sequence
from functools import cache

from whot._ai.banter import Emote
from whot._game.cards import Card, Suit
from whot._game.legal import Demand, Refusal


def say(sentence: str, **blanks: object) -> str:
    """Fill a whole sentence. Sentences are never built from parts, so each can be translated."""
    return sentence.format(**blanks)


@cache
def suit_name(suit: Suit) -> str:
    return {
        Suit.CIRCLE: say("circle"),
        Suit.TRIANGLE: say("triangle"),
        Suit.CROSS: say("cross"),
        Suit.SQUARE: say("square"),
        Suit.STAR: say("star"),
    }[suit]


@cache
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


def wins(count: int) -> str:
    return say("1 win") if count == 1 else say("{count} wins", count=count)


def player_name(name: str, seat: int, mine: bool) -> str:
    return name or (say("You") if mine else say("Player {number}", number=seat + 1))


def choice(setting: str, value: str) -> str:
    if setting == "timer":
        return say("Off") if value == "0" else say("{seconds} s", seconds=value)
    if setting == "whots":
        return say("Off") if value == "0" else say("On")
    return {
        "one": say("One round"),
        "three": say("Three rounds"),
        "five": say("Five rounds"),
        "highest-out": say("Highest out"),
        "easy": say("Easy"),
        "normal": say("Normal"),
        "brisk": say("Brisk"),
        "fast": say("Fast"),
    }.get(value, value)


def listed(names: Sequence[str]) -> str:
    if len(names) == 1:
        return names[0]
    return say("{others} and {last}", others=", ".join(names[:-1]), last=names[-1])


def emote_name(emote: Emote) -> str:
    return {
        Emote.LAUGH: say("Ha ha!"),
        Emote.COOL: say("Too easy"),
        Emote.RESPECT: say("Nice one"),
        Emote.SHOCK: say("Chai!"),
        Emote.CRY: say("Why me?"),
        Emote.VEX: say("Just wait"),
    }[emote]


def wanted(demand: Demand) -> str:
    """What would answer the call card."""
    if demand.owed:
        return say("Defend with a 5, or pick {count}", count=demand.owed)
    if demand.free:
        return say("Free play: any card will do")
    suit = demand.suit or demand.call.suit
    assert suit is not None  # A Whot on the pile always has a suit named.
    if demand.suit:
        return say("Play a {suit}", suit=suit_name(suit))
    return say(
        "Play a {suit} or {number}", suit=suit_name(suit), number=alike(1, demand.call.number)
    )


def why_not(refusal: Refusal, card: Card, demand: Demand) -> str:
    """Why a card of the player's own hand can't lead."""
    if refusal is Refusal.MUST_DEFEND:
        return say("Only a 5 stops Pick Three. Defend, or pick {count}.", count=demand.owed)
    if demand.suit:
        return say(
            "The Whot asked for a {suit}, so {card} can’t go down.",
            suit=suit_name(demand.suit),
            card=card_name(card),
        )
    return say(
        "Your {card} shares no suit or number with {call}.",
        card=card_name(card),
        call=card_name(demand.call),
    )
