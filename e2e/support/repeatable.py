"""Phones that show the same thing on every run, for screenshots that can be compared."""

from e2e.support.harness import Phone

# Each size of request has a stream of its own, so that one more draw of an id moves no card.
_SEEDED = """
const streams = {};
crypto.getRandomValues = (array) => {
  for (let at = 0; at < array.length; at++) {
    const last = streams[array.length] ?? SEED + array.length;
    streams[array.length] = (Math.imul(last, 1664525) + 1013904223) >>> 0;
    array[at] = streams[array.length] >>> 24;
  }
  return array;
};
"""
# Timers with a delay run only when the test moves the clock. Their ids are negative.
_STEPPED_CLOCK = """{
  const soon = setTimeout, cancel = clearTimeout, timers = new Map();
  const breathe = () => new Promise((resolve) => soon(() => soon(resolve)));
  let now = 0, id = 0;
  const realDate = Date.now, began = Date.now();
  performance.now = () => now;
  Date.now = () => began + now; // Or the page would take the time between steps for sleep.
  window.setTimeout = (work, wait = 0, ...rest) => {
    if (wait <= 0) return soon(work, 0, ...rest);
    timers.set(--id, { id, due: now + wait, run: () => work(...rest) });
    return id;
  };
  window.clearTimeout = (it) => (it < 0 ? timers.delete(it) : cancel(it));
  window.step = async (limit = Infinity) => {
    await breathe();
    const [next] = [...timers.values()].sort((a, b) => a.due - b.due);
    if (!next || next.due > limit || !document.body.hasAttribute("data-ready")) return false;
    timers.delete(next.id);
    now = next.due;
    next.run();
    await breathe();
    return true;
  };
  window.pass = async (time) => {
    const end = now + time;
    while (await step(end));
    now = end;
  };
  window.stepUntil = async (selector, patience) => {
    const giveUp = realDate() + patience;
    await breathe();
    while (!document.querySelector(selector)) {
      if (realDate() > giveUp) throw new Error(`${selector} never came`);
      await step();
    }
  };
}"""


class SeededPhone(Phone):
    """Its randomness follows a seed. Its clock is real, as a link to another phone needs."""

    def __init__(self, *args, seed, **options):
        self.randomness = _SEEDED.replace("SEED", str(1000 * seed))
        super().__init__(*args, reduced_motion="reduce", **options)


class SteppedPhone(SeededPhone):
    """Its time passes only while the test waits, so a busy machine changes nothing."""

    init_script = Phone.init_script + _STEPPED_CLOCK

    def wait(self, milliseconds):
        self.page.evaluate("it => pass(it)", milliseconds)

    def until(self, selector):
        self.page.evaluate("it => stepUntil(it, 60_000)", selector)

    def touch_on(self, locator):
        self.scrolls = True  # Half a second between taps, or they would all be at one instant.
        super().touch_on(locator)
