"""Pictures of every screen, to look over: `python -m e2e.screenshots [small|phone|...]`."""

import sys
import tempfile
from pathlib import Path

from e2e.harness import DESKTOP, PHONE, SMALL, TABLET, Phone, chromium, serving
from tests.arrange import arranged
from tests.sitting import script_for_big_hand
from whot._site.build import build

SIZES = {"small": SMALL, "phone": PHONE, "tablet": TABLET, "desktop": DESKTOP}
FOLDER = Path("screenshots")
SIX_SEATS = "mode=highest-out&seats=6&hand=7&level=easy&timer=60&speed=fast"


def tour(phone, shoot):
    held = []
    phone.page.route("**/python_stdlib.zip*", lambda route: held.append(route))
    phone.page.goto(phone.url)
    phone.page.wait_for_function("progress.value > 70")
    shoot("loading")
    held[0].abort()
    phone("#trouble").wait_for()
    shoot("failed")
    phone.page.unroute("**/python_stdlib.zip*")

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


def shooter(phone, size):
    def shoot(name):
        phone.settle()
        phone.page.screenshot(path=FOLDER / size / f"{name}.png")

    return shoot


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as site, serving(site) as origin, chromium() as browser:
        build(Path(site))
        for size in sys.argv[1:] or SIZES:
            scale = 2 if size in ("small", "phone") else 1
            phone = Phone(browser, f"{origin}/", SIZES[size], device_scale_factor=scale)
            tour(phone, shooter(phone, size))
            phone.context.close()
            print(f"Wrote {FOLDER / size}")
