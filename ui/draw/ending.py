"""The end of a round, with every hand counted, and the end of a game, with the standings."""

from whot._game.cards import SUITS, Suit, by_number, total
from whot._game.match import Decider, Standing
from whot._game.rules import Mode
from whot._table.protocol import RoundOver

from .. import words
from ..table import Table
from ..words import say
from .nodes import Node, art, card_face, el
from .table import round_title, top_bar


def end_screen(table: Table, ending: RoundOver) -> Node:
    result, final = ending.result, ending.winner is not None
    winner = result.winner if ending.winner is None else ending.winner

    def rank(standing: Standing) -> tuple[int, bool, bool, int]:
        hand = result.hands.get(standing.seat)
        place = standing.place if final or hand is None else 0
        return (place, standing.seat != result.winner, hand is None, total(hand or ()))

    return el(
        "section.ending",
        _confetti() if final and winner == table.seated.seat else None,
        top_bar(say("Game over") if final else round_title(table)),
        el(
            "div.sheet",
            el(
                "div.winner",
                el(
                    "div.portrait",
                    art(f"avatar-{table.seated.players[winner].avatar}", "avatar"),
                    art("crown", "crown") if final else None,
                ),
                el("h2", text=_headline(table, winner, final)),
                el("p", text=" ".join(_verdicts(table, ending))),
                data_winner=winner,
            ),
            el("ol.scores", (_row(table, ending, it) for it in sorted(ending.standings, key=rank))),
            tabindex="0",
        ),
        el("footer.actions", _onward(ending)),
        key=final,
    )


def _name(table: Table, seat: int) -> str:
    return table.seated.players[seat].name


def _headline(table: Table, winner: int, final: bool) -> str:
    if winner == table.seated.seat:
        return say("You win the game!") if final else say("You win the round!")
    name = _name(table, winner)
    return (
        say("{name} wins the game", name=name) if final else say("{name} wins the round", name=name)
    )


def _verdicts(table: Table, ending: RoundOver) -> list[str]:
    result, me = ending.result, table.seated.seat
    said = []
    if result.blocked:
        said.append(say("The market ran dry, so the lowest hand took the round."))
    if knockout := result.knockout:
        why = {
            Decider.TOTAL: say("the highest total"),
            Decider.CARDS: say("level on points, but more cards"),
            Decider.CHANCE: say("level on points and cards, so chance decided"),
        }[knockout.decider]
        if knockout.seat == me:
            said.append(say("You are out: {why}.", why=why))
        else:
            said.append(say("{name} is out: {why}.", name=_name(table, knockout.seat), why=why))
    if ending.tie_break_next:
        leaders = [_name(table, seat) for seat in ending.playing_next if seat != me]
        leaders += [say("you")] * (me in ending.playing_next)
        said.append(say("{names} share the lead.", names=words.listed(leaders)))
    elif result.tie_break:
        said.append(say("Settled by the tie-break."))
    elif ending.winner not in (None, result.winner):
        if result.winner == me:
            said.append(say("You took the last round."))
        else:
            said.append(say("{name} took the last round.", name=_name(table, result.winner)))
    return said


def _row(table: Table, ending: RoundOver, standing: Standing) -> Node:
    seat, mode = standing.seat, table.seated.settings.mode
    hand = ending.result.hands.get(seat)
    final = ending.winner is not None
    record = None
    if standing.out_in:
        record = el("span.tag.out", text=say("Out in round {number}", number=standing.out_in))
    elif mode in (Mode.THREE, Mode.FIVE):
        record = el("span.tag", text=words.wins(standing.wins))
    counted = [
        el("li", card_face(card), el("b", text=card.value) if card.suit is Suit.STAR else None)
        for card in sorted(hand or (), key=by_number)
    ]
    return el(
        "li.score",
        el("b.place", text=standing.place) if final else None,
        art(f"avatar-{table.seated.players[seat].avatar}", "avatar"),
        el(
            "div.holding",
            el("p", el("bdi", text=_name(table, seat)), record),
            el("ul.counted", counted) if counted else None,
            el("small", text=say("No cards left")) if hand == () else None,
        ),
        None
        if hand is None
        else el(
            "p.total",
            el("b", text=total(hand), data_total=total(hand)),
            el("small", text=say("in hand")),
        ),
        data_score=seat,
        data_first=seat == (ending.winner if final else ending.result.winner),
    )


def _onward(ending: RoundOver) -> Node:
    if ending.winner is not None:
        action, label = "rematch", say("Rematch")
    else:
        action = "next-round"
        label = say("On to the tie-break") if ending.tie_break_next else say("Next round")
    return el("button.button", text=label, data_action=action, data_lit=True, data_focus=True)


def _confetti() -> Node:
    return el(
        "div.confetti",
        (
            el("i", art(SUITS[n % 5]), style=f"--x:{n * 37 % 100};--wait:{n * 13 % 17 / 10}s")
            for n in range(24)
        ),
    )
