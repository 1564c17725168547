"""Pictures of every screen, to look over: `python -m e2e.screenshots [small|phone|...]`."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e import party
from e2e.harness import DESKTOP, PHONE, SMALL, TABLET, Phone
from e2e.rig import URL, Rig
from tests.arrange import arranged
from tests.sitting import script_for_big_hand

SIZES = {"small": SMALL, "phone": PHONE, "tablet": TABLET, "desktop": DESKTOP}
FOLDER = Path("screenshots")
SIX_SEATS = "mode=highest-out&seats=6&hand=7&level=easy&timer=60&speed=fast"


def first_visit(phone, shoot):
    held = []
    phone.page.route("**/python_stdlib.zip*", lambda route: held.append(route))
    phone.page.goto(phone.url)
    phone.page.wait_for_function("document.querySelector('progress').value > 70")
    shoot("menu-loading")
    phone.press("solo")
    shoot("loading")
    held[0].abort()
    phone("#trouble").wait_for()
    shoot("failed")
    phone.page.unroute("**/python_stdlib.zip*")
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
    phone("[data-timer=grace]").wait_for()
    phone.press("cancel")
    phone.press("emotes")
    shoot("grace-and-emotes")
    phone.press("emote-laugh")
    phone.play("whot")
    phone.press("suit-triangle")
    shoot("whot")
    phone("[data-tone=attack]").wait_for()
    shoot("pick-two")
    phone.until_needed()
    shoot("why")
    phone.press("leave")
    shoot("resume")

    phone.open("seats=2&hand=3&timer=0&level=grand")
    shoot("bad-link")
    phone.start(arranged("circle-7", ["circle-3 star-3 cross-3", "whot star-8 square-13"]))
    phone.play("circle-3", "star-3", "cross-3")
    phone.until_needed()
    phone.page.wait_for_timeout(1500)
    shoot("won")

    phone.open(SIX_SEATS).start(script=script_for_big_hand(SIX_SEATS, 30))
    shoot("six-seats")
    phone.pick_until_holding(14)
    shoot("fourteen-cards")
    phone.pick_until_holding(30)
    phone.tap(phone.hand[14])
    phone.tap(phone.hand[14])
    shoot("thirty-cards")
    while phone.until_needed().screen == "table":
        phone.press("pick")
    shoot("round-end")
    phone.press("next-round")
    phone.press("hurry")
    phone.page.wait_for_timeout(3000)
    shoot("watching")
    phone.press("hurry")
    while phone.until_needed().screen == "round-end":
        phone.press("next-round")
    shoot("game-end")
    if phone.touch and min(phone.page.viewport_size.values()) < 600:
        phone.resize(sorted(phone.page.viewport_size.values(), reverse=True))
        shoot("sideways")


def tour_with_friends(host, guest, shoot):
    host.open("timer=0&hand=3&speed=fast&mode=three").press("host")
    shoot("lobby-empty", host)
    guest.open().press("join")
    shoot("join", guest)
    guest("[name=name]").fill("Oluwadamilola A.")
    code = party.invite(host)
    shoot("lobby-invite", host)
    host.press("qr")
    host("[data-qr]").wait_for()
    shoot("qr", host)
    host.press("cancel")
    host.press("connection")
    host.touch_on(host("[value=own]"))
    shoot("connection", host)
    host.touch_on(host("[value=wifi]"))
    host.press("cancel")
    party.paste(guest, code)
    reply = party.code_of(guest)
    shoot("reply", guest)
    party.paste(host, reply[:50])
    shoot("bad-code", host)
    party.paste(host, reply)
    party.expect_connected(host, 1)
    for action in ["add-computer"] * 3 + ["invite"]:
        host.press(action)
    party.code_of(host)
    host(".sheet").evaluate("it => it.scrollTo(0, 0)")
    shoot("lobby-full", host)
    shoot("lobby-guest", guest)
    party.deal(host, [host, guest])
    party.finish_round([host, guest])
    shoot("fair-deal", guest)
    party.deal(host, [host, guest], "next-round")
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
    guest.page.goto(f"{guest.url}?again#{reply}")
    guest("[data-code-out]").wait_for()
    shoot("reply-link", guest)


def photograph(browser, size):
    scale = 2 if size in ("small", "phone") else 1
    phone, guest = (Phone(browser, URL, SIZES[size], device_scale_factor=scale) for _ in range(2))

    def shoot(name, phone=phone):
        phone.settle()
        phone.page.screenshot(path=FOLDER / size / f"{name}.png")

    first_visit(phone, shoot)
    tour_with_friends(phone, guest, shoot)
    guest.context.close()
    tour(phone, shoot)
    phone.context.close()
    print(f"Wrote {FOLDER / size}")


if __name__ == "__main__":
    with sync_playwright() as it, tempfile.TemporaryDirectory() as folder, Rig(Path(folder)) as rig:
        browser = rig.one_lan().chromium(it)
        for size in sys.argv[1:] or SIZES:
            photograph(browser, size)
