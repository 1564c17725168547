"""Size and speed, beside a stock PyScript page: `python -m e2e.benchmark [PART ...]`."""

import argparse
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from e2e import first_visit
from e2e.screenshots import build_revision
from e2e.support import traffic
from e2e.support.harness import PATIENCE, SUB_PATH, Phone, chromium
from e2e.support.server import Server
from whot._site import packages
from whot._site.build import build

STOCK = """<!doctype html><script type="module" src="pyscript/core.js"></script>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.append("Hello")
document.body.setAttribute("data-ready", "")
</script>"""
# The least that a tap can cost. Its cards are where a hand's are.
BARE = """<!doctype html><meta name="viewport" content="width=device-width">
<style>p { height: 200vh; margin: 0 } [data-selected] { background: gold }</style>
<body data-ready><p onpointerdown="this.toggleAttribute('data-selected')">"""
STARTS, TAPS, TAPS_IN_TURN, DRAGS, ROUNDS_WATCHED = 5, 150, 10, 12, 3
FRAME = 1000 / 60  # milliseconds

# From the finger touching until the frame that shows the selection has been painted.
TIME_TAPS = """() => {
  window.taps = [];
  addEventListener("pointerdown", ({timeStamp}) => { window.touched = timeStamp; }, true);
  new MutationObserver(() => {
    requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - touched)));
  }).observe(document.body, {subtree: true, attributeFilter: ["data-selected"]});
}"""
# The time between frames, for as long as a card is being carried.
TIME_FRAMES = """() => {
  window.gaps = [];
  let last, down;
  addEventListener("pointerdown", () => { down = true; }, true);
  addEventListener("pointerup", () => { down = false; }, true);
  requestAnimationFrame(function note(now) {
    if (down && document.querySelector("[data-carried]")) gaps.push(now - last);
    last = now;
    requestAnimationFrame(note);
  });
}"""
TIME_TASKS = """() => {
  window.tasks = [];
  const note = (list) => tasks.push(...list.getEntries().map((it) => it.duration));
  new PerformanceObserver(note).observe({type: "longtask"});
}"""
# Plays from inside the page, one tap to a task, so that the driver adds no work of its own.
PLAY_ROUNDS = """async (rounds) => {
  const find = (selector) => document.querySelector(selector);
  const pause = () => new Promise((go) => setTimeout(go, 60));
  const press = async (it) => { it.click(); await pause(); };
  while (rounds) {
    if (find("[data-action=rematch]")) {
      if (window.coached) {
        await press(find("[data-action=review]"));
        while (!find("[data-reviewed]")) await pause();
        await press(find("[data-action=leave]"));
      }
      if (--rounds) await press(find("[data-action=rematch]"));
    } else if (find("[data-turn=mine]") && window.coached) {
      await press(find("[data-action=hint]"));
      while (!find("[data-advice]")) await pause();
      const picks = find("[data-advice]").dataset.advice === "pick";
      await press(find(`[data-action=${picks ? "pick" : "play"}]`));
      if (find(".suits [data-advised]")) await press(find(".suits [data-advised]"));
    } else if (find("[data-turn=mine]")) {
      const card = find("[data-playable]");
      if (card) await press(card);
      await press(find(`[data-action=${card ? "play" : "pick"}]`));
      if (find("[data-action=suit-star]")) await press(find("[data-action=suit-star]"));
    } else await pause();
  }
}"""
# From the tap until the frame that shows the hand has been painted.
TIME_PUZZLE = """async () => {
  const began = performance.now();
  document.querySelector("[data-action=puzzle]").click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector("[data-hand] [data-card]"));
  await new Promise((go) => setTimeout(go));
  return performance.now() - began;
}"""
WATCH_MEMORY = """
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
  const made = await instantiate(...given);
  window.memory = made.instance.exports.memory ?? given[1].env.memory;
  return made;
};"""


def write_stock_page(folder):
    for package, inner, name in [
        (packages.PYODIDE, "", "pyodide"),
        (packages.PYSCRIPT, "dist/", "pyscript"),
    ]:
        (folder / name).mkdir(parents=True)
        for path, data in packages.files(package).items():
            if path.startswith(inner):
                (folder / name / path.removeprefix(inner)).write_bytes(data)
    (folder / "index.html").write_text(STOCK)


def write_pages(www, beside):
    """Builds those that `pages` names. `beside` is an earlier commit, if one is wanted."""
    build(www / SUB_PATH)
    write_stock_page(www / "stock")
    if beside:
        (www / "earlier").mkdir()
        build_revision(beside, www / "earlier")


def meter(page):
    """Its times count from now."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    return lambda: {
        it["name"]: it["value"] for it in devtools.send("Performance.getMetrics")["metrics"]
    }


def size(browser, server):
    sent = traffic.measure(Phone(browser, server.url), server)
    Phone(browser, f"{server.origin}/stock/").open()
    yield "Bytes, stock page", f"{server.take_bytes():,}"
    if earlier := pages(server).get("earlier"):
        Phone(browser, earlier).open("timer=0").start().until_kept_for_offline()
        yield "Bytes, first visit: earlier", f"{server.take_bytes():,}"
    for name, count in sent.items():
        yield f"Bytes, {name}", f"{count:,} (at most {traffic.BUDGET[name]:,})"


def pages(server):
    """Those that are measured side by side, by name."""
    beside = [it for it in ("earlier", "stock") if (server.folder / it).exists()]
    return {"ours": server.url} | {it: f"{server.origin}/{it}/" for it in beside}


def link(browser, server):
    yield from first_visit.to_first_cards(browser, server, pages(server))


def start(browser, server):
    seconds = {}
    for _ in range(STARTS):
        for name, url in pages(server).items():
            context = browser.new_context()
            context.set_default_timeout(PATIENCE)
            for visit in ("first", "later"):
                page = context.new_page()
                metrics = meter(page)
                page.goto(url)
                page.wait_for_function("document.querySelector('[data-ready]')", polling=50)
                seconds.setdefault((visit, name), []).append(metrics()["ThreadTime"])
                page.wait_for_timeout(1500)  # For what a first visit keeps.
                page.close()
            context.close()
    for (visit, name), times in sorted(seconds.items()):
        own, stock = median(times), median(seconds[visit, "stock"])
        yield f"CPU to ready, {visit}: {name}", f"{own / stock:.2f} of stock ({own:.2f} s)"


def games(server):
    return {name: url for name, url in pages(server).items() if name != "stock"}


def full_table(browser, url):
    """Six seats at the player's turn, and the middle of each card."""
    phone = Phone(browser, url).open("seats=6&hand=7&timer=0&speed=fast")
    phone.start(script=Random(0).randbytes(100)).until_kept_for_offline()
    phone.settle()
    boxes = [card.bounding_box() for card in phone("[data-hand] [data-card]").all()]
    return phone, [(it["x"] + it["width"] / 2, it["y"] + it["height"] / 2) for it in boxes]


def taps(browser, server):
    """The pages take turns, so that each meets the same load on the machine."""
    tables = {name: full_table(browser, url) for name, url in games(server).items()}
    bare = Phone(browser, f"{server.origin}/bare/").open()
    tables = {"bare": (bare, tables["ours"][1])} | tables
    devtools = {name: it.context.new_cdp_session(it.page) for name, (it, _) in tables.items()}
    for phone, _ in tables.values():
        phone.page.evaluate(TIME_TAPS)
    for turn in range(TAPS // TAPS_IN_TURN):
        for name, (phone, cards) in tables.items():
            first_visit.throttle(devtools[name])
            for card in Random(turn).choices(cards, k=TAPS_IN_TURN):
                phone.page.touchscreen.tap(*card)
                phone.wait(250)
            first_visit.throttle(devtools[name], 1)  # A throttled page spins even when idle.
    times = {name: phone.page.evaluate("taps") for name, (phone, _) in tables.items()}
    slow = {name: quantiles(it, n=20)[-1] for name, it in times.items()}
    for name, it in times.items():
        figures = f"median {median(it):.0f} ms, 95th {slow[name]:.0f} ms, of {len(it)}"
        yield f"Tap to paint, 4×: {name}", f"{slow[name] / slow['bare']:.2f} of bare ({figures})"


def drags(browser, server):
    """Each is across the felt, too slow for a flick and wide of the pile, so it springs back."""
    phone, cards = full_table(browser, server.url)
    devtools = phone.context.new_cdp_session(phone.page)
    first_visit.throttle(devtools)
    phone.page.evaluate(TIME_FRAMES)
    for x, y in Random(0).choices(cards, k=DRAGS):
        way = {"x": x, "y": y, "xDistance": 200 if x < 190 else -200, "yDistance": -120}
        gesture = way | {"speed": 200, "gestureSourceType": "touch"}
        devtools.send("Input.synthesizeScrollGesture", gesture)
        phone.wait(600)
    gaps = phone.page.evaluate("gaps")
    due = sum(max(1, round(it / FRAME)) for it in gaps)
    yield "Frames dropped in drags, 4×", f"{1 - len(gaps) / due:.1%} of {due}"


def tasks(browser, server):
    for name, url in games(server).items():
        phone = Phone(browser, url).open("seats=6&timer=60&speed=fast")
        phone.until_kept_for_offline()
        phone.page.evaluate(TIME_TASKS)
        phone.press("solo")
        phone.wait(400)
        yield f"Long tasks, first deal: {name}", listed(phone.page.evaluate("tasks.splice(0)"))
        phone.page.evaluate(PLAY_ROUNDS, ROUNDS_WATCHED)
        yield f"Long tasks, in play: {name}", listed(phone.page.evaluate("tasks"))
        phone.context.close()


def thinking(browser, server):
    for seats in (2, 6):
        phone = Phone(browser, server.url).open(f"seats={seats}&level=master&timer=0&speed=fast")
        phone.until_kept_for_offline()
        phone.page.evaluate(TIME_TASKS)
        phone.page.evaluate("coached = true")
        phone.press("solo")
        phone.page.wait_for_timeout(400)
        yield "Long tasks: first deal", listed(phone.page.evaluate("tasks.splice(0)"))
        phone.page.evaluate(PLAY_ROUNDS, ROUNDS_WATCHED)
        yield f"Long tasks: master, {seats} seats", listed(phone.page.evaluate("tasks"))


def puzzle(browser, server):
    """A usual day, and the one in five years that takes longest to make."""
    for day in ("2031-12-12", "2031-09-11"):
        for rate in (1, 4):
            phone = Phone(browser, server.url)
            phone.set_date(f"{day}T12:00")
            phone.open().until_kept_for_offline()
            phone.wait(1500)
            metrics, devtools = meter(phone.page), phone.context.new_cdp_session(phone.page)
            first_visit.throttle(devtools, rate)
            waited = phone.page.evaluate(TIME_PUZZLE)
            busy = f", {metrics()['ThreadTime'] * 1000:.0f} ms of CPU" * (rate == 1)
            yield f"Puzzle of {day}, {rate}×", f"{waited:.0f} ms{busy}"
            phone.context.close()


def listed(tasks):
    return ", ".join(f"{it:.0f} ms" for it in tasks) or "none over 50 ms"


def memory(browser, server):
    phone = Phone(browser, server.url)
    phone.page.add_init_script(WATCH_MEMORY)
    phone.open("seats=2&hand=3&timer=0&speed=fast").page.evaluate("hurry(50)")
    devtools, played = phone.context.new_cdp_session(phone.page), 0
    for rounds in (20, 200):
        phone.page.evaluate("document.querySelector('[data-action=solo]').click()")
        phone.page.evaluate(PLAY_ROUNDS, rounds - played)
        played = rounds
        # Counted at the menu, since an end screen's size depends on its hands.
        phone.page.evaluate("document.querySelector('[data-action=leave]').click()")
        for _ in range(3):
            phone.page.wait_for_timeout(300)
            devtools.send("HeapProfiler.collectGarbage")
        counts, wasm = meter(phone.page)(), phone.page.evaluate("memory.buffer.byteLength") / 2**20
        found = f"{counts['Nodes']} nodes, {counts['JSEventListeners']} listeners"
        yield f"After {rounds} rounds", f"{wasm:.0f} MiB of wasm, {found}"


PARTS = {
    it.__name__: it for it in (link, start, taps, drags, tasks, thinking, puzzle, memory, size)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--beside", metavar="REVISION", help="an earlier commit to measure too")
    given = parser.parse_args()
    if unknown := set(given.parts) - PARTS.keys():
        parser.error(f"there is no part called {min(unknown)}")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as temporary:
        www = Path(temporary) / "www"
        write_pages(www, given.beside)
        (www / "bare").mkdir()
        (www / "bare/index.html").write_text(BARE)
        for part in given.parts or PARTS:
            with Server(www) as server, chromium(playwright) as browser:
                for measure, figure in PARTS[part](browser, server):
                    print(f"{measure:32} {figure}", flush=True)
        if sys.platform == "linux" and "link" in (given.parts or PARTS):
            for measure, figure in first_visit.to_a_reply(playwright, Path(temporary) / "rig"):
                print(f"{measure:32} {figure}", flush=True)
