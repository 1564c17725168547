"""The built site on a plain file server, and a phone that plays it through the page's hooks."""

import json
import time
from contextlib import contextmanager
from functools import cached_property

from playwright.sync_api import expect

from dev import find_chromium
from tests.support.arrange import bytes_for
from ui.storage import preferences

SUB_PATH = "games/whot"
PATIENCE = 60_000  # milliseconds; generous, because no test here is about speed
expect.set_options(timeout=PATIENCE / 2)

SMALL, PHONE, TABLET, DESKTOP = (320, 568), (390, 844), (820, 1180), (1280, 800)

# A deal is drawn a byte at a time, and these bytes are the same on every run. The window's name
# carries the stream across a reload, so that a new deal can't pass for a resumed one.
_SAME_DEALS = """{
  const genuine = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (array.length !== 1) return genuine(array);
    window.name = (Math.imul(window.name, 1664525) + 1013904223) >>> 0;
    return array.fill(window.name >>> 24);
  };
}"""
# The game has no back door for tests. To arrange a deal, they feed the browser's randomness.
_LOADED_DICE = """
window.dice = [];
const genuine = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (array) => {
  if (array.length === 16) return array.fill(0);
  if (array.length === 32 && "luck" in window) return array.fill(luck++);
  return array.length === 1 && dice.length ? array.fill(dice.shift()) : genuine(array);
};
"""
# Tests that only wait for the computers make the page's clock run fast.
_CLOCK = """
const realNow = performance.now.bind(performance), later = setTimeout;
let pace = 1, since = 0, then = 0;
performance.now = () => then + (realNow() - since) * pace;
window.setTimeout = (work, wait = 0, ...rest) => later(work, wait / pace, ...rest);
window.hurry = (times) => { [then, since, pace] = [performance.now(), realNow(), times]; };
"""
# Tests start Python about ninety times, and these save a third of each start: no address bar is
# built, and only the busiest wasm is optimised. Benchmarks run without them.
THRIFTY = (
    "--js-flags=--wasm-tiering-budget=200000000",
    # This replaces Playwright's own list, so it names again those that the tests rely on.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,PreconnectToSearch,"
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,HttpsUpgrades,PaintHolding,"
    "DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync",
)


def chromium(playwright, *args):
    """For solo play only: a browser that connects to others runs in a rig."""
    return playwright.chromium.launch(
        executable_path=find_chromium(),
        args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", *args],
    )


class Phone:
    scrolls = False
    randomness = _SAME_DEALS
    init_script = _LOADED_DICE + _CLOCK

    def __init__(self, browser, url, size=PHONE, **options):
        self.url = url
        self.touch = size != DESKTOP
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=self.touch,
            is_mobile=self.touch,
            **options,
        )
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.new_page()
        self.page.add_init_script(self.randomness + self.init_script)
        self.faults = []
        self.page.on("console", lambda it: it.type == "error" and self.faults.append(it.text))
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", self._check_request)

    def _check_request(self, request):
        if not request.url.startswith((self.url, "blob:")):
            self.faults.append(f"a request left the site: {request.url}")

    def __call__(self, selector):
        return self.page.locator(selector)

    def open(self, query=""):
        self.page.goto(f"{self.url}?{query}" if query else self.url)
        self._wait_for("body[data-ready]")
        return self

    def speak(self, language):
        """As a phone that chose this language on an earlier visit."""
        stored = json.dumps(preferences.Preferences(language=language).as_stored())
        self.page.add_init_script(f"localStorage[{preferences.KEY!r}] ??= {json.dumps(stored)}")

    def set_date(self, moment):
        """Stop the calendar at a moment, in ISO form. Timers go on."""
        script = f"""{{
            const Real = (window.RealDate ??= Date);
            window.Date = class extends Real {{
                constructor(...given) {{ super(...(given.length ? given : [{moment!r}])); }}
            }};
        }}"""
        self.page.add_init_script(script)
        self.page.evaluate(f"() => {script}")

    def load_dice(self, deal=None, script=()):
        self.page.evaluate("it => dice = it", [*(bytes_for(deal) if deal else ()), *script])

    def start(self, deal=None, script=()):
        self.load_dice(deal, script)
        self.press("solo")
        return self.until_needed()

    def until_needed(self):
        self._wait_for("body[data-turn=mine], body[data-screen$=-end]")
        return self

    def wait(self, milliseconds):
        self.page.wait_for_timeout(milliseconds)

    def until(self, selector):
        self.page.wait_for_function("it => document.querySelector(it)", arg=selector)

    def _wait_for(self, selector):
        self.until(f"{selector}, [data-screen=failed]")
        assert self.screen != "failed", self("#trouble").inner_text()

    def reload(self):
        self.page.reload()
        self._wait_for("body[data-ready]")
        return self

    def until_kept_for_offline(self):
        self.page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")

    def update(self):
        """Look for a new build, as a visit does, and say how its installation ended."""
        return self.page.evaluate(
            """async () => {
                const site = await navigator.serviceWorker.ready;
                await site.update();
                const worker = site.installing ?? site.waiting ?? site.active;
                while (!["activated", "redundant"].includes(worker.state)) {
                    await new Promise((resolve) => setTimeout(resolve, 50));
                }
                return worker.state;
            }"""
        )

    @property
    def screen(self):
        return self("body").get_attribute("data-screen")

    def values(self, attribute, within=""):
        found = self(f"{within} [{attribute}]")
        return found.evaluate_all("(all, name) => all.map(it => it.getAttribute(name))", attribute)

    @property
    def hand(self):
        return self.values("data-card", "[data-hand]")

    @property
    def call(self):
        return self("[data-call]").get_attribute("data-call")

    def touch_on(self, locator):
        if self.scrolls:  # Each control is scrolled to the same spot, which reads as a double tap.
            self.wait(500)
        locator.tap() if self.touch else locator.click()

    def press(self, action):
        self.touch_on(self(f"[data-action={action}]"))

    def set_table(self, **settings):
        """On the menu, through the line under Play."""
        self.press("house")
        for name, value in settings.items():
            if self(f"select[name={name}]").count():
                self(f"select[name={name}]").select_option(value)
            else:
                self(f"[name={name}][value='{value}']").check()
        self.close_dialog()

    def set_name(self, name):
        """On the menu."""
        self.press("avatar")
        self("[name=name]").fill(name)
        self.close_dialog()

    def close_dialog(self):
        """By the keyboard, so that the next tap is not taken for the second of a double tap."""
        self("dialog [data-action=cancel]").press("Enter")

    def tap(self, *cards):
        for card in cards:
            self.touch_on(self(f"[data-hand] [data-card={card}]").first)

    def play(self, *cards):
        self.tap(*cards)
        self.press("play")

    def finger(self, step, place):
        """`step` is Start, Move or End. On a desktop it is the mouse."""
        if self.touch:
            points = [] if step == "End" else [{"x": place[0], "y": place[1]}]
            touch = {"type": f"touch{step}", "touchPoints": points}
            self._devtools.send("Input.dispatchTouchEvent", touch)
        else:
            mouse = self.page.mouse
            mouse.move(*place)
            {"Start": mouse.down, "End": mouse.up}.get(step, lambda: None)()

    def fingers(self, step, **places):
        """Several touches, each named by a letter. End takes those that lift."""
        points = [{"x": x, "y": y, "id": ord(name) - ord("a")} for name, (x, y) in places.items()]
        touch = {"type": f"touch{step}", "touchPoints": points}
        self._devtools.send("Input.dispatchTouchEvent", touch)

    @cached_property
    def _devtools(self):
        return self.context.new_cdp_session(self.page)

    def carry(self, card, to):
        """Picks a card up and moves it, without letting go. Returns where it was."""
        self.settle()
        x, y = self.middle_of(f"[data-card={card}]")
        self.finger("Start", (x, y))
        for part in (0.2, 0.6, 1):
            self.finger("Move", (x + (to[0] - x) * part, y + (to[1] - y) * part))
        return x, y

    def drag(self, card, to):
        self.carry(card, to)
        self.wait(200)  # At rest, so that it is no flick.
        self.finger("End", to)

    def flick(self, card):
        """Straight up, and well short of the pile. Its times are given, for a busy machine."""
        self.settle()
        (x, y), began = self.middle_of(f"[data-card={card}]"), time.time()
        for n, step in enumerate(("Start", "Move", "Move", "Move", "End")):
            points = [] if step == "End" else [{"x": x, "y": y - 20 * n}]
            touch = {"type": f"touch{step}", "touchPoints": points, "timestamp": began + n / 60}
            self._devtools.send("Input.dispatchTouchEvent", touch)

    def make(self, move):
        """A move in notation."""
        cards, _, suit = move.partition(":")
        self.pick() if move == "pick" else self.play(*cards.split())
        if suit:
            self.press(f"suit-{suit}")

    def take_turn(self):
        playable = self("[data-hand] [data-playable]")
        if not playable.count():
            return self.pick()
        card = playable.first.get_attribute("data-card")
        if self("[data-action=last-card][aria-pressed=false]").count() and len(self.hand) == 2:
            self.press("last-card")
        self.play(card)
        if card == "whot":
            suits = [it.split("-")[0] for it in self.hand if it != "whot"]
            self.press(f"suit-{suits[0] if suits else 'star'}")
        return None

    def finish_round(self, take_turn=None):
        with self.hurried():
            while self.until_needed().screen == "table":
                (take_turn or self.take_turn)()

    def pick(self):
        self.press("pick")

    def pick_until_holding(self, count):
        with self.hurried():
            while len(self.until_needed().hand) < count:
                self.pick()

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def settle(self):
        """Wait for the cards to land."""
        self.page.wait_for_function(
            """() => document.getAnimations().every(it => it.playState !== "running"
                || it.effect.getComputedTiming().endTime > 900)"""
        )

    @contextmanager
    def hurried(self, times=5):
        """For solo games with a long timer or none."""
        self.page.evaluate("times => hurry(times)", times)
        yield
        self.page.evaluate("hurry(1)")

    @contextmanager
    def time_stopped(self):
        """For what must happen within a moment, however busy this machine is."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)
        yield
        self.page.clock.resume()

    def middle_of(self, selector):
        box = self(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
