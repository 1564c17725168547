"""Walks through every screen. `shoot` is called at each, to photograph or to check it."""

from random import Random

from e2e.support import party
from tests.support.arrange import arranged
from tests.support.challenges import THREES, WON
from tests.support.paths import SAMPLES
from tests.support.puzzles import record_for
from tests.support.sitting import script_for_big_hand

BACKUP = SAMPLES / "backup-1.json"
SIX_SEATS = "mode=highest-out&seats=6&hand=7&level=easy&timer=60&speed=fast"


def first_visit(phone, shoot):
    held, part = [], "**/python_stdlib.zip.xz.0*"
    phone.page.route(part, lambda route: held.append(route))
    phone.page.goto(phone.url)
    phone.page.wait_for_function("document.querySelector('progress').value > 70")
    shoot("menu-loading")
    phone.press("solo")
    shoot("loading")
    while not phone("[data-screen=failed]").count():
        while held:
            held.pop().fulfill(status=404)
        phone.wait(250)
    shoot("failed")
    phone.page.unroute(part)
    phone.open().page.evaluate("() => { crypto.getRandomValues = null }")
    phone.press("solo")
    shoot("crash")


def tour(phone, shoot):
    phone.open("seats=2&mode=three&hand=7")
    shoot("menu")
    phone.press("rules")
    shoot("rules")
    phone(".specials").scroll_into_view_if_needed()
    shoot("rules-specials")
    phone.press("cancel")
    mine = "circle-3 star-3 cross-3 whot square-10 triangle-14 star-5"
    theirs = "triangle-2 square-2 cross-11 cross-13 circle-12 circle-13 star-4"
    phone.start(arranged("circle-7", [mine, theirs]))
    shoot("two-seats")
    phone.tap("square-10")
    shoot("refused")
    phone.tap("star-3", "circle-3", "cross-3")
    shoot("straight")
    phone.play("whot")
    shoot("suit-dialog")
    phone.until("[data-timer=grace]")
    phone.press("cancel")
    phone.press("emotes")
    shoot("grace-and-emotes")
    phone.press("emote-laugh")
    phone.play("whot")
    phone.press("suit-triangle")
    shoot("whot")
    phone.until("[data-tone=attack]")
    shoot("pick-two")
    phone.until_needed()
    shoot("why")
    phone.press("leave")
    shoot("resume")

    phone.open("seats=2&hand=3&timer=0&level=grand")
    shoot("bad-link")
    phone.press("solo")
    shoot("give-up")
    phone.load_dice(arranged("circle-7", ["circle-3 star-3 cross-3", "whot star-8 square-13"]))
    phone.press("replace")
    phone.until_needed()
    phone.play("circle-3", "star-3", "cross-3")
    phone.until_needed()
    phone.wait(1500)
    shoot("won")
    if phone.touch and min(phone.page.viewport_size.values()) < 600:
        upright = sorted(phone.page.viewport_size.values())
        phone.resize(upright[::-1])
        phone("[data-rotate]").wait_for()
        shoot("sideways")
        phone.resize(upright)

    phone.open(SIX_SEATS).start(script=script_for_big_hand(SIX_SEATS, 30))
    shoot("six-seats")
    phone.pick_until_holding(14)
    shoot("fourteen-cards")
    phone.pick_until_holding(30)
    phone.tap(phone.hand[14])
    phone.tap(phone.hand[14])
    shoot("thirty-cards")
    phone.finish_round(phone.pick)
    shoot("round-end")
    phone.press("next-round")
    phone.until("[data-action=hurry]")
    phone.press("hurry")
    phone.wait(3000)
    shoot("watching")


def long_end(phone, shoot):
    """Goes on from the tour."""
    phone.press("hurry")
    with phone.hurried():
        while phone.until_needed().screen == "round-end":
            phone.press("next-round")
    shoot("game-end")


def tour_with_friends(host, guest, shoot):
    host.open("timer=0&hand=3&speed=fast&mode=three").press("host")
    shoot("lobby-empty", host)
    guest.open().press("join")
    shoot("join", guest)
    host("[name=name]").fill("Chidi")
    party.invite(host, "invite-group")
    shoot("lobby-group", host)
    code = party.invite(host)
    shoot("lobby-invite", host)
    host.page.evaluate("() => { navigator.share = async () => {} }")
    host.press("share")
    host("[data-music=playing]").wait_for()
    shoot("waiting-music", host)
    host.press("qr")
    host("[data-qr]").wait_for()
    shoot("qr", host)
    host.press("cancel")
    party.unfold_help(host)
    shoot("not-working", host)
    host.press("connection")
    host.touch_on(host("[value=own]"))
    host("[name=stun]").fill("stun:10.9.0.2:9")  # The rig's own address, where nothing listens.
    host.press("test-servers")
    host("[data-server=silent]").wait_for()
    shoot("connection", host)
    host.touch_on(host("[value=wifi]"))
    host.press("cancel")
    host.press("help")
    party.paste(guest, code)
    guest("[data-step] [name=name]").fill("Oluwadamilola A.")
    guest("[data-step] [value=beads]").check()
    reply = party.code_of(guest)
    shoot("step-1", guest)
    guest.press("accept")
    shoot("step-2", guest)
    guest.page.evaluate("() => { navigator.share = async () => {} }")
    guest.page.wait_for_timeout(500)  # Any sooner, and it is taken for a double tap.
    guest.press("share")
    guest("[data-step='3']").wait_for()
    shoot("step-3", guest)
    party.paste(host, reply[:50])
    shoot("bad-code", host)
    party.paste(host, reply)
    party.expect_connected(host, 1)
    host.touch_on(host("[name=preset][value=classic-naija]"))
    host("[name=hand]").select_option("3")
    for action in ["add-computer"] * 3 + ["invite"]:
        host.press(action)
    party.code_of(host)
    host(".sheet").evaluate("it => it.scrollTo(0, 0)")
    shoot("lobby-full", host)
    shoot("lobby-guest", guest)
    host.touch_on(host("[name=preset][value=rulebook]"))
    host("[name=hand]").select_option("3")
    party.fix_deals([host, guest], 25)
    host.press("start")
    shoot("start-warning", host)
    party.deal(host, [host, guest])
    party.finish_round([host, guest])
    shoot("fair-deal", guest)
    party.deal(host, [host, guest], "next-round")
    party.until_turn_of(guest, [host])  # The table then stands still.
    guest.open()
    host("[data-link=lost]").wait_for()
    shoot("guest-away", host)
    code = party.invite(host)
    shoot("invite-back", host)
    party.paste(host, party.reply(guest, code))
    party.expect_connected(host, 1)
    host.press("leave")
    guest("[data-waiting], [data-screen$=-end]").first.wait_for()
    shoot("host-away", guest)
    shoot("leaving", host)
    guest("[data-screen=game-end]").wait_for()
    shoot("host-ended", guest)
    guest.open().page.evaluate("localStorage.removeItem('whot.seat')")  # Or the link reopens it.
    guest.page.goto(f"{guest.url}?again#{reply}")
    guest("[data-code-out]").wait_for()
    shoot("reply-link", guest)


def lesson(phone, shoot):
    phone.open("speed=fast").press("rules")
    phone.touch_on(phone("dialog [data-action=lesson]"))
    step = 0
    while phone.until_needed().screen == "table":
        step += 1
        if step in (1, 5, 9):
            shoot(f"lesson-{step}")
        phone.make(phone("[data-advice]").get_attribute("data-advice"))
    shoot("lesson-end")


def house_and_coach(phone, shoot):
    phone.open("preset=classic-naija&tender=1&mode=hundred&seats=3&level=mixed&hand=4&speed=fast")
    shoot("menu-house")
    for dialog in ("avatar", "house", "rules", "options", "statistics"):
        phone.press(dialog)
        shoot(f"{dialog}-dialog")
        if dialog == "house":
            phone(".rule-grid").last.scroll_into_view_if_needed()
            shoot("house-questions")
            phone("[name=name-mix]").press_sequentially("Mama’s rules")
            phone.press("keep-mix")
            phone(".naming").scroll_into_view_if_needed()
            shoot("house-mix")
        phone.close_dialog()
    hands = ["star-2 star-8 cross-14 circle-1", "cross-2 whot cross-11 cross-13"]
    deal = arranged("circle-2", [*hands, "square-13 square-10 triangle-11 triangle-12"])
    phone.set_table(timer="0")
    phone.start(deal, script=Random(1).randbytes(500))
    shoot("owing")
    phone.press("hint")
    phone.until("[data-advice]")
    phone.press("last-card")
    shoot("hint")
    phone.press("log")
    shoot("log")
    phone.press("cancel")
    phone.finish_round(phone.pick)
    shoot("hundred")
    phone.press("review")
    phone.until("[data-reviewed]")
    shoot("review")
    phone.touch_on(phone("[data-slip]").first)
    shoot("review-slip")
    phone.press("share-round")
    shoot("share-round")
    phone.press("cancel")
    phone.press("leave")
    phone.press("next-round")
    phone.until_needed()
    shoot("points")
    phone.press("leave")
    phone.press("statistics")
    phone("[type=file]").set_input_files(
        {"name": "x.json", "mimeType": "text/plain", "buffer": b"{"}
    )
    phone("[data-error]").wait_for()
    shoot("bad-backup")
    phone("[type=file]").set_input_files(BACKUP)
    phone("[data-action=restore], [data-tally]").first.wait_for()
    shoot("backup")


def on_the_clock(phone, shoot):
    """It needs a stepped clock, to let three minutes pass."""
    rules = "ones=skip&eights=all&fourteens=pass&last_card=semi&must_play=1&clock=3"
    phone.open(f"mix=Okafor&mode=three&seats=3&hand=4&timer=0&{rules}")
    shoot("linked-mix")
    hands = ["circle-1 circle-8 star-8 cross-14", "cross-7 whot cross-11 cross-13"]
    phone.start(arranged("circle-7", [*hands, "square-13 square-10 triangle-11 triangle-12"]))
    phone.page.keyboard.press("m")
    shoot("must-play")
    phone.wait(160_000)
    phone.press("hint")
    phone.until("[data-advice]")
    shoot("last-moments")
    phone.press("play")  # The clock stands still while a hint is shown.
    phone.until("[data-clock='0']")
    phone.wait(500)
    shoot("full-time")
    phone.until("body[data-screen=round-end]")
    shoot("clock-ran-out")


def same_deal(phone, shoot):
    """The player sends a deal, plays it worse as the friend, and opens their own answer."""

    def send_and_open():
        phone.page.evaluate("() => { navigator.share = async (it) => { window.sent = it.text } }")
        phone.wait(500)  # Any sooner, and it is taken for a double tap.
        phone.press("share-deal")
        link = phone.page.evaluate("sent").split()[-1]
        phone.page.evaluate("localStorage.removeItem('whot.deal.1')")
        phone.page.goto(link)
        phone.until("[data-screen=deal]")

    phone.open("seats=3&hand=4&speed=fast").set_name("Oluwadamilola")
    hands = [THREES, "cross-11 square-10 square-13 star-4", "circle-4 cross-10 star-7 square-11"]
    phone.start(arranged("circle-7", hands)).play(*THREES.split())
    phone.until("[data-winner]")
    shoot("deal-to-send")
    send_and_open()
    shoot("deal-link")
    phone.press("play-deal")
    assert sorted(phone.until_needed().hand) == sorted(THREES.split())
    phone.finish_round(phone.pick)
    shoot("deal-compared")
    phone.reload().until("[data-better]")
    phone.press("watch")
    phone.until("[data-screen=review]")
    phone.press("leave")
    send_and_open()
    shoot("deal-answered")


def challenges(phone, shoot):
    phone.set_date("2027-03-01T12:00")
    kept = (SAMPLES / "puzzles-1.json").read_text()
    phone.page.add_init_script(f"localStorage['whot.puzzles'] ??= {kept!r}")
    phone.open("speed=fast")
    shoot("menu-streak")
    phone.press("puzzle")
    phone.until_needed()
    shoot("puzzle")
    phone.play("square-7")
    phone.until("[data-puzzle]")
    shoot("puzzle-missed")
    phone.press("next-round")
    for move in record_for("2027-03-01")["moves"]:
        phone.until_needed().make(move)
    phone.until("[data-puzzle]")
    shoot("puzzle-solved")
    phone.press("past-puzzles")
    phone.touch_on(phone("[data-way=back]"))
    shoot("past-puzzles")
    phone.touch_on(phone("dialog [data-went=missed]"))
    shoot("puzzle-failed")
    phone.press("leave")
    phone.press("ladder")
    shoot("ladder")
    phone.load_dice(WON)
    phone.press("climb")
    phone.until_needed()
    shoot("rung")
    phone.play(*THREES.split())
    phone.until("[data-winner]")
    shoot("rung-won")
    phone.press("ladder")
    phone.touch_on(phone("[data-argument=hijab]"))
    shoot("ladder-ahead")
    phone.press("rivals")
    phone.touch_on(phone("dialog [data-argument=beads]"))
    shoot("rivals")
    phone.press("cancel")
    phone.press("leave")
    phone.press("statistics")
    shoot("statistics")
    phone(".tallies").scroll_into_view_if_needed()
    shoot("statistics-end")
