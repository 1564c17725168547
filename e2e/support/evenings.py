"""Evenings with several phones, and games on one. Each step is checked, and can be shot."""

import json
from collections import Counter

from playwright.sync_api import expect

from e2e.support import party
from tests.support.arrange import arranged
from tests.support.season import keep, years_of_games
from tests.support.sitting import Memory
from ui.storage.kept_tables import KEY

_COUNT_TAPS = """
window.taps = 0;
addEventListener("click", () => taps++, true);
navigator.share = async (it) => { window.shared = it.text };
"""


def an_evening(ada, bisi, chidi, shoot):
    for phone, name in ((ada, "Ada"), (bisi, "Bisi"), (chidi, "Chidinma O.")):
        phone.open(party.QUICK).set_name(name)
    the_table_outlives_the_game(ada, bisi, chidi, shoot)
    the_table_outlives_a_phone(ada, bisi, chidi, shoot)
    the_round_outlives_its_host(ada, bisi, chidi, shoot)


def the_table_outlives_the_game(ada, bisi, chidi, shoot):
    party.gather(ada, bisi)
    bisi.press("emotes")
    shoot("sayings", bisi)
    bisi.press("emote-oya")
    expect(ada("[data-seat='1'] [data-emote=oya]")).to_have_text("Oya, play!")
    shoot("lobby-saying", ada)
    party.fix_deals([ada, bisi], 12)
    party.deal(ada, [ada, bisi])
    code = party.invite(ada)
    shoot("invite-latecomer", ada)
    party.paste(ada, party.reply(chidi, code))
    expect(chidi("[data-seat]")).to_have_count(2)
    expect(chidi("[data-card]")).to_have_count(0)
    expect(ada("dialog")).to_have_count(0)
    shoot("watching", chidi)
    party.finish_round([ada, bisi, chidi])
    wins = ["1", "0", "0"] if ada.values("data-winner") == ["0"] else ["0", "1", "0"]
    assert [it.values("data-evening") for it in (ada, bisi, chidi)] == [wins] * 3
    shoot("tonight-guest", bisi)
    bisi.press("again")
    expect(ada("[data-asking]")).to_have_count(1)
    shoot("tonight", ada)
    ada.press("lobby")
    expect(chidi("[data-screen=lobby] [data-seat]")).to_have_count(3)
    ada("[name=hand]").select_option("4")
    shoot("lobby-again", ada)
    party.fix_deals([ada, bisi, chidi], 163)
    party.deal(ada, [ada, bisi, chidi])
    expect(chidi("[data-hand] [data-card]").nth(3)).to_be_visible()


def the_table_outlives_a_phone(ada, bisi, chidi, shoot):
    party.until_turn_of(ada, [bisi, chidi])  # The table then stands still.
    for phone, friend in ((chidi, bisi), (ada, chidi)):
        party.until_spares_are_kept(phone, 2)
        expect(phone("[data-seat='0']")).to_have_attribute("data-active", "")
        hand = phone.hand
        phone.open(party.QUICK)
        shoot("menu-rejoin", phone)
        code = party.invite(phone, "rejoin")
        shoot("way-back", phone)
        friend("[data-action=let-in]").wait_for()
        shoot("friend-out", friend)
        friend.press("let-in")
        shoot("let-in", friend)
        party.paste(friend, code)
        for each in (ada, bisi, chidi):
            expect(each("dialog, [data-link=lost], [data-action=let-in]")).to_have_count(0)
        expect(phone("[data-hand] [data-card]")).to_have_count(len(hand))
        assert phone.hand == hand


def the_round_outlives_its_host(ada, bisi, chidi, shoot):
    hands = bisi.hand, chidi.hand
    ada.press("leave")
    bisi("[data-action=take-over]").wait_for()
    expect(bisi("[data-news]").first).to_contain_text("Ada")
    shoot("host-left", bisi)
    bisi.press("take-over")
    expect(chidi("[data-news]").last).to_contain_text("Bisi")
    expect(bisi("[data-action=take-over]")).to_have_count(0)
    bisi.press("pause")
    chidi("[data-action=unpause]").wait_for()
    for phone, hand in zip((bisi, chidi), hands, strict=True):  # A stand-in may have hit them.
        assert Counter(hand) <= Counter(phone.hand)
    shoot("taken-over", chidi)
    chidi.press("unpause")
    party.finish_round([bisi, chidi])
    # The round replays, but the reload has lost this phone's share of the shuffle.
    expect(chidi("[data-fair]")).to_have_attribute("data-fair", "unsure")
    assert chidi.values("data-evening") == bisi.values("data-evening")
    ada.press("statistics")  # Walking out has cost her the game.
    expect(ada("[data-tally='one friends'] td").first).to_have_text("2")
    bisi.page.close()
    chidi("[data-news] [data-action=rejoin]").wait_for()
    shoot("evening-over", chidi)


def a_table_of_two(ada, bisi, shoot):
    """Each kind of drop, from the lobby on. Nobody's hand changes, and the one result is kept."""
    for phone, name in ((ada, "Ada"), (bisi, "Bisi")):
        phone.open("timer=0&hand=5&speed=fast").set_name(name)
    party.gather(ada, bisi)
    party.until_spares_are_kept(ada, 1)
    ada.open()
    bisi("[data-news] [data-action=rejoin]").wait_for()
    shoot("lobby-host-lost", bisi)
    code = party.invite(ada, "rejoin")
    shoot("lobby-way-back", ada)
    _reconnect(ada, bisi, code)
    expect(ada("[name=hand]")).to_have_value("5")
    party.fix_deals([ada, bisi], 72)
    party.deal(ada, [ada, bisi])
    party.until_turn_of(bisi, [ada])  # The table then stands still.
    bisi.press("pause")
    ada("[data-action=unpause]").wait_for()
    shoot("paused", ada)
    ada.press("unpause")
    hands = ada.hand, bisi.hand

    party.until_spares_are_kept(bisi, 1)
    bisi.open()
    ada("[data-action=play-on]").wait_for()
    shoot("waiting", ada)
    _reconnect(bisi, ada, party.invite(bisi, "rejoin"))
    bisi.until("body[data-turn=mine]")

    party.until_spares_are_kept(ada, 1)
    ada.open()
    bisi("[data-news] [data-action=rejoin]").wait_for()
    assert bisi("[data-action=take-over]").count() == 0
    shoot("host-lost", bisi)
    bisi.open()
    first = party.invite(ada, "rejoin")
    own = party.invite(bisi, "rejoin")
    party.paste(bisi, first)
    second = party.next_code(bisi, own)
    shoot("one-more-message", bisi)
    party.paste(ada, second)
    bisi.until("body[data-turn=mine]")
    expect(ada("dialog")).to_have_count(0)
    expect(ada("[data-hand] [data-card]")).to_have_count(len(hands[0]))
    assert (ada.hand, bisi.hand) == hands

    bisi.open()
    ada.press("play-on")
    shoot("playing-on", ada)
    party.finish_round([ada])
    shoot("ended-without-them", ada)
    party.paste(ada, party.reply(bisi, party.invite(ada)))
    bisi.until("[data-screen=game-end] [data-season]")
    assert bisi.values("data-evening") == ada.values("data-evening")


def table_talk(ada, bisi, shoot):
    """A long line and a short one, in the lobby, at the table and on the last screen."""
    for phone, name in ((ada, "Ada"), (bisi, "Oluwadamilola A.")):
        phone.open(party.QUICK).set_name(name)
    party.gather(ada, bisi)
    bisi.press("chat")
    bisi.page.keyboard.type("Good evening o! " * 8 + "\n")
    expect(ada("[data-chat]")).to_contain_text("Good evening")
    shoot("talk-lobby", bisi)
    bisi.page.keyboard.press("Escape")
    party.fix_deals([ada, bisi], 12)
    party.deal(ada, [ada, bisi])
    party.until_turn_of(bisi, [ada])  # The table then stands still.
    shoot("friends-table", bisi)
    bisi.press("chat")
    bisi.page.keyboard.type("Who shuffled?")
    shoot("talk-table", bisi)
    bisi.page.keyboard.press("Enter")
    expect(ada("[data-chat]").first).to_have_text("Who shuffled?")
    party.finish_round([ada, bisi])
    ada.press("chat")
    shoot("talk-end", ada)


def _reconnect(phone, friend, code):
    friend.press("let-in")
    party.paste(friend, code)
    for each in (phone, friend):
        expect(each("dialog, [data-link=lost], [data-action=let-in]")).to_have_count(0)


def two_weeks(ada, bisi, shoot):
    """Two evenings a week apart under different hosts. Returns the second week's taps."""
    for phone, name in ((ada, "Ada"), (bisi, "Bisi")):
        phone.set_date("2027-03-01T20:00")
        phone.open(party.QUICK).set_name(name)
    party.gather(ada, bisi)
    party.fix_deals([ada, bisi], 12)
    party.deal(ada, [ada, bisi])
    party.finish_round([ada, bisi])
    winners = [("Ada", "Bisi")[int(ada.values("data-winner")[0])]]
    bisi.press("standings")
    bisi("[name=table-name]").fill("The Okafor family")
    shoot("standings-two", bisi)
    ada.page.wait_for_function("localStorage['whot.tables'].includes('Okafor')")
    for phone in (ada, bisi):
        phone.set_date("2027-03-08T20:00")
        phone.page.add_init_script(_COUNT_TAPS)
        phone.open()
    bisi.press("host")
    shoot("gather", bisi)
    party.invite(bisi, "gather")
    bisi.wait(500)  # Any sooner, and it is taken for a double tap.
    shoot("gathered", bisi)
    bisi.press("share")
    ada.page.goto(bisi.page.wait_for_function("window.shared").json_value().split()[-1])
    party.code_of(ada)
    ada.press("share")
    party.paste(bisi, ada.page.wait_for_function("window.shared").json_value())
    party.expect_connected(bisi, 1)
    taps = [it.page.evaluate("taps") for it in (bisi, ada)]
    expect(ada(".top-bar h1")).to_have_text("The Okafor family")
    shoot("second-lobby", ada)
    party.fix_deals([bisi, ada], 12)
    party.deal(bisi, [bisi, ada])
    party.finish_round([bisi, ada])
    winners.append(("Bisi", "Ada")[int(ada.values("data-winner")[0])])
    for phone in (ada, bisi):
        assert phone.values("data-season") == [str(winners.count(it)) for it in ("Bisi", "Ada")]
        assert sorted(phone.values("data-evening")) == ["0", "1"]
    shoot("second-evening", bisi)
    return taps


def ten_years(phone, shoot):
    """Twelve people's standings, on one phone."""
    storage = Memory()
    keep(storage, years_of_games())
    phone.page.add_init_script(f"localStorage[{KEY!r}] ??= {json.dumps(storage[KEY])}")
    phone.set_date("2027-02-24T20:00")
    phone.open().press("statistics")
    shoot("your-tables")
    phone.press("standings")
    assert sum(int(it.split("/")[0]) for it in phone.values("data-standing")) == 5000
    shoot("standings-twelve")
    phone("[name=period][value=champions]").check()
    expect(phone("[data-champion]")).to_have_count(116)
    shoot("champions")
    phone("[name=period][value=month]").check()
    phone("[data-action=person]").first.press("Enter")
    shoot("head-to-head")
    phone("[data-action=forget]").press("Enter")
    shoot("forget")
    for _ in range(4):
        phone.close_dialog()
    phone.press("pass-phone")
    phone.wait(500)
    phone.press("gather")
    expect(phone("[data-season]")).to_have_count(12)
    phone(".others, .awaited").last.scroll_into_view_if_needed()
    shoot("gathered-twelve")


def passing_the_phone(phone, shoot):
    phone.open("timer=0&hand=3&speed=fast").press("pass-phone")
    phone("[name=name-1]").fill("Oluwadamilola Adeyemi")
    expect(phone("[name=name-1]")).to_have_value("Oluwadamilola Ad")
    phone("[name=name-1]").fill("Ngozi")
    phone.press("add-computer")
    shoot("pass-the-phone")
    # The computer never has a card to play, so the two people take turns until Ngozi checks.
    hands = ["circle-4 circle-7 star-4", "circle-3 circle-10 circle-11", "star-1 star-2 star-5"]
    phone.load_dice(arranged("circle-13", hands, "square-1 square-2 square-5"))
    phone.press("start")

    def until_covered_for(seat):
        phone.until("[data-cover]")
        assert phone.values("data-cover") == [str(seat)]
        assert phone("[data-card]").count() == 0
        assert "You got" not in phone("#announcer").text_content()

    def hand_to(seat):
        until_covered_for(seat)
        phone("[data-action=uncover]").press("Enter")
        return phone.until_needed()

    hand_to(0).pick()  # So that the screen reader's log names a card of this player's.
    until_covered_for(1)
    shoot("cover")
    phone.reload().press("resume")
    for seat, card in ((1, 3), (0, 4), (1, 10), (0, 7), (1, 11)):
        hand_to(seat).play(f"circle-{card}")
    phone.until("body[data-screen=game-end]")
    assert phone.values("data-winner") == ["1"]
    shoot("passed-round")
