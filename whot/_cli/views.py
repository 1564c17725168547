"""Views as the `bot` command receives them."""

from .._game.cards import PICK_THREE, WHOT, deck, parse_suit
from .._game.legal import Demand
from .._game.moves import parse_move
from .._game.rules import SEATS, Mode
from .._game.view import PastMove, View
from . import fields
from .fields import BadLine, Fields

_count = fields.whole(range(55), "a number of cards from 0 to 54")


def read_view(line: Fields) -> View:
    line.optional("rules", fields.house_rules)
    line.optional("mode", _mode)
    counts = line.required("counts", fields.list_of(_count))
    if len(counts) not in SEATS:
        raise BadLine(f"counts: expected 2 to 6 seats, got {len(counts)}")
    any_seat = fields.seat_among(len(counts))

    def past_move(value: object) -> PastMove:
        entry = Fields(value)
        return PastMove(
            entry.required("seat", any_seat),
            entry.required("move", lambda it: parse_move(fields.text(it))),
            entry.required("picked", fields.list_of(_count)),
        )

    seat = line.required("seat", any_seat)
    pile = line.required("pile", fields.cards)
    if not pile:
        raise BadLine("pile: there is no call card")
    view = View(
        whots=line.required("whots", fields.flag),
        seat=seat,
        hand=line.required("hand", fields.cards),
        counts=counts,
        turn=seat,
        direction=line.required("direction", fields.direction),
        market=line.required("market", _count),
        pile=pile,
        demand=Demand(
            pile[-1],
            line.optional("suit", lambda it: parse_suit(fields.text(it))),
            line.required("owed", _count),
            line.required("free", fields.flag),
        ),
        opening=line.required("opening", fields.card),
        history=line.required("history", fields.list_of(past_move)),
    )
    _check_possible(view)
    return view


def _mode(value: object) -> None:
    modes = [mode.value for mode in Mode]
    if (name := fields.text(value)) not in modes:
        raise BadLine(f"{name[:40]!r} is not one of {', '.join(modes)}")


def _check_possible(view: View) -> None:
    held, demand = view.counts[view.turn], view.demand
    if not view.hand:
        raise BadLine("hand: the seat to move has no cards")
    if len(view.hand) != held:
        raise BadLine(f"hand: {len(view.hand)} cards, but counts gives this seat {held}")
    if extra := fields.surplus((*view.hand, *view.pile), deck(view.whots)):
        raise BadLine(f"hand and pile hold more than the deck does: {extra}")
    if (demand.call == WHOT) != (demand.suit is not None):
        raise BadLine("suit: must be named when the call card is a Whot, and only then")
    if demand.owed and demand.call.number != PICK_THREE:
        raise BadLine("owed: cards are owed only when the call card is a 5")
