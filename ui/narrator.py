"""Says what happens: a running line, the game's own calls, and why this player picked."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from whot._game import events as ev
from whot._game.cards import GENERAL_MARKET, PICK_THREE, PICK_TWO, WHOT

from . import words
from .words import say


class Call(NamedTuple):
    """An announcement across the table."""

    title: str
    detail: str
    tone: str = "plain"  # Or "attack", "good".


class Narrator:
    def __init__(self, names: Sequence[str], me: int | None, dealer: int) -> None:
        """Seats are the round's."""
        self.lines: deque[str] = deque(maxlen=3)
        self._names = names
        self._me = me
        self._dealer = self._first = dealer
        self._blame = ""  # The cards behind the next forced pick.
        self._timed_out = False
        self._picks: list[tuple[int, str]] = []

    @property
    def why_i_picked(self) -> str | None:
        """Every card forced on this player since they last chose a move."""
        if not self._picks:
            return None
        total = sum(count for count, _ in self._picks)
        if len(self._picks) == 1:
            return say("You picked {count}: {reason}.", count=total, reason=self._picks[0][1])
        reasons = [say("{reason} (+{count})", reason=why, count=n) for n, why in self._picks]
        if len(reasons) > 3:
            earlier = sum(count for count, _ in self._picks[:-2])
            reasons[:-2] = [say("earlier cards (+{count})", count=earlier)]
        return say("You picked {count}: {reason}.", count=total, reason=", ".join(reasons))

    def forget_picks(self) -> None:
        self._picks.clear()

    def tell(self, event: ev.Event) -> Call | None:
        self._account(event)
        call = self._call(event)
        line = call.detail if call else self._line(event)
        if line:
            self.lines.append(line)
        return call

    def _about(self, seat: int, mine: str, theirs: str, **blanks: object) -> str:
        return say(mine if seat == self._me else theirs, name=self._names[seat], **blanks)

    def _account(self, event: ev.Event) -> None:
        match event:
            case ev.Dealt(_, _, first):
                self._first = first
            case ev.PickTwo(by, _, count):
                self._blame = self._cards_of(by, count // 2, PICK_TWO)
            case ev.PickThree(by, _, count):
                self._blame = self._cards_of(by, count // 3, PICK_THREE)
            case ev.GeneralMarket(by, count):
                self._blame = self._cards_of(by, count, GENERAL_MARKET)
            case ev.Defended(seat, still_owed) if still_owed:
                self._blame = say("{reason} and you defended only part", reason=self._blame)
            case ev.TimedOut(seat) if seat == self._me:
                self._timed_out = True
            case ev.Picked(seat, count, cause) if seat == self._me:
                forced = cause is not ev.Cause.CHOICE
                if forced or self._timed_out:
                    reason = self._blame if forced else say("your time ran out")
                    if self._picks and self._picks[-1][1] is reason:  # Split by a reshuffle.
                        count += self._picks.pop()[0]
                    self._picks.append((count, reason))
                self._timed_out = False
            case ev.MarketEmpty():
                self._timed_out = False

    def _cards_of(self, by: int | None, count: int, number: int) -> str:
        cards = words.alike(count, number)
        if by is None:
            return say("the opening card was {cards}", cards=cards)
        return say("{name} played {cards}", name=self._names[by], cards=cards)

    def _line(self, event: ev.Event) -> str | None:
        about = self._about
        match event:
            case ev.Dealt(_, _, first):
                self.lines.append(about(self._dealer, "You deal", "{name} deals"))
                return about(first, "You play first", "{name} plays first")
            case ev.Played(seat, cards):
                what = words.alike(len(cards), cards[0].number)
                what = what if len(cards) > 1 else words.card_name(cards[0])
                return about(seat, "You play {cards}", "{name} plays {cards}", cards=what)
            case ev.Picked(seat, _, ev.Cause.CHOICE):
                return about(seat, "You go to market", "{name} goes to market")
            case ev.Picked(seat, count, ev.Cause.PICK_THREE):
                return about(seat, "You pick {count}", "{name} picks {count}", count=count)
            case ev.Reshuffled():
                return say("The pile is shuffled into a new market")
            case ev.MarketEmpty(seat):
                return about(
                    seat, "Nothing left for you to pick", "Nothing left for {name} to pick"
                )
        return None

    def _call(self, event: ev.Event) -> Call | None:
        about = self._about
        match event:
            case ev.TurnedUp(card) if card == WHOT:
                return Call(say("Whot!"), say("A Whot can’t open, so it goes under"))
            case ev.Played(seat, _, suit) if suit:
                name = words.suit_name(suit)
                detail = about(seat, "You ask for a {suit}", "{name} asks for a {suit}", suit=name)
                return Call(say("I need {suit}!", suit=name), detail)
            case ev.HoldOn(seat):
                detail = about(seat, "You play again, any card", "{name} plays again, any card")
                return Call(say("Hold on!"), detail)
            case ev.PickTwo(_, target, count):
                mine, theirs = (
                    "You pick {count} and miss a turn",
                    "{name} picks {count} and misses a turn",
                )
                title = _times(say("Pick two!"), count // 2)
                return Call(title, about(target, mine, theirs, count=count), "attack")
            case ev.PickThree(_, target, count):
                detail = about(target, "You owe {count}", "{name} owes {count}", count=count)
                return Call(_times(say("Pick three!"), count // 3), detail, "attack")
            case ev.Suspension(_, targets):
                return Call(say("Suspension!"), self._suspended(targets), "attack")
            case ev.GeneralMarket(by, count):
                mine, theirs = "Everyone but you picks {count}", "Everyone but {name} picks {count}"
                detail = about(self._first if by is None else by, mine, theirs, count=count)
                return Call(_times(say("General market!"), count), detail, "attack")
            case ev.Defended(seat, 0):
                detail = about(seat, "You pick nothing", "{name} picks nothing")
                return Call(say("Defended!"), detail, "good")
            case ev.Defended(seat, count):
                detail = about(
                    seat, "You still owe {count}", "{name} still owes {count}", count=count
                )
                return Call(say("Partly defended!"), detail)
            case ev.LastCard(seat):
                detail = about(seat, "You have one card left", "{name} has one card left")
                return Call(say("Last card!"), detail)
            case ev.TimedOut(seat):
                detail = about(seat, "You ran out of time", "{name} ran out of time")
                return Call(say("Time up!"), detail, "attack")
            case ev.Checked(winner):
                detail = about(winner, "You win the round", "{name} wins the round")
                return Call(say("Check!"), detail, "good")
            case ev.Blocked():
                return Call(say("Blocked!"), say("No cards to pick: the lowest hand wins"))
        return None

    def _suspended(self, targets: Sequence[int]) -> str:
        if len(targets) == 1:
            return self._about(targets[0], "You miss a turn", "{name} misses a turn")
        names = [self._names[seat] for seat in targets if seat != self._me]
        names += [say("you")] * (self._me in targets)
        return say("{names} miss a turn", names=words.listed(names))


def _times(title: str, k: int) -> str:
    return title if k == 1 else f"{title} ×{k}"
