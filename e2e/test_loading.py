"""Starting up, and what the page says when it can't."""

import pytest
from playwright.sync_api import expect

from e2e.support.harness import SUB_PATH
from e2e.support.loading import ask_for_five_seats, gets_five_seats
from e2e.support.server import Server
from e2e.support.traffic import PATIENT_FOR_PAINT
from tests.support.arrange import arranged
from tests.support.paths import ROOT
from whot._setup.players import AVATARS
from whot._site import listing

# A slow phone paints the background some frames before the menu.
BACKGROUND_ONLY = """
document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync(
  "html { background: red !important } html::before, html::after, body { display: none !important }"
);
"""


def test_the_download_waits_for_the_menu_and_not_just_its_background(phone):
    phone.page.add_init_script(PATIENT_FOR_PAINT + BACKGROUND_ONLY)
    phone.page.goto(phone.url)
    phone.page.wait_for_function("performance.getEntriesByName('first-paint').length")
    phone.wait(300)
    assert phone("html[data-painted]").count() == 0
    phone.page.evaluate("document.adoptedStyleSheets = []")
    phone.until("html[data-painted]")


def test_the_download_starts_even_if_no_paint_is_reported(phone):
    phone.page.add_init_script(BACKGROUND_ONLY)
    phone.page.goto(phone.url)
    phone.until("html[data-painted]")
    assert phone.page.evaluate("performance.getEntriesByName('first-contentful-paint')") == []


def test_the_menu_works_while_real_progress_is_shown_and_a_tap_on_play_is_honoured(
    new_phone, server
):
    phone = new_phone(address=server.url)
    server.held = "python_stdlib.zip.xz.0"
    phone.page.clock.install()
    phone.page.goto(f"{phone.url}?mode=five&seats=9")
    files = [it for it in phone.page.evaluate("JSON.parse(files.text)") if it["group"] == "boot"]
    runtime = sum(it["size"] for it in files if not it["path"].startswith("code/"))
    percent = 100 * (runtime - listing.PART) // sum(it["size"] for it in files)
    expect(phone("#menu .percent")).to_have_text(f"{percent}%")
    expect(phone("#table-line")).to_contain_text("Five rounds")
    phone.press("rules")
    expect(phone(".specials")).to_be_attached()
    phone.press("cancel")
    phone.set_table(seats="5")
    phone.press("avatar")
    phone(f"[name=avatar][value={AVATARS[1]}]").check()
    phone.press("done")
    phone.press("solo")
    expect(phone("#loading progress")).to_be_visible()
    phone.page.clock.fast_forward(31_000)
    expect(phone("[data-trouble=slow]")).to_be_visible()
    server.held = None
    expect(phone("[data-seat]")).to_have_count(5)
    expect(phone(".top-bar")).to_contain_text("Round 1 of 5")
    expect(phone(f".mine [href='#avatar-{AVATARS[1]}']")).to_be_attached()
    expect(phone("#loading")).to_be_hidden()


def test_python_starts_while_the_games_code_is_on_its_way(new_phone, server):
    phone = new_phone(address=server.url, service_workers="block")
    phone.page.add_init_script(
        """const instantiate = WebAssembly.instantiateStreaming;
        WebAssembly.instantiateStreaming = (...given) =>
            instantiate(...given).finally(() => { window.hasPython = true; });"""
    )
    server.held = "/code/"
    phone.page.goto(phone.url)
    phone.page.wait_for_function("window.hasPython")
    server.held = None
    phone.until("body[data-ready]")


@pytest.mark.parametrize(
    ("fault", "file"),
    [
        ("refused", "python_stdlib.zip.xz.1"),
        ("broken", "pyscript.toml"),
        ("refused", "core-"),
        ("broken", "pyodide.mjs"),
        ("broken", "unpack.js"),
    ],
)
def test_a_lasting_fault_says_so_and_trying_again_fetches_only_what_is_missing(
    new_phone, server, fault, file
):
    phone = new_phone(address=server.url, service_workers="block")
    setattr(server, fault, file)
    server.held = file
    phone.page.goto(phone.url)
    ask_for_five_seats(phone)
    phone.page.evaluate("hurry(20)")
    server.held = None
    expect(phone("[data-screen=failed] [data-error] [data-trouble=load]")).to_be_visible()
    expect(phone("#report")).to_contain_text(file)
    setattr(server, fault, None)
    server.log.clear()
    phone("#retry").tap()
    gets_five_seats(phone)
    assert not [path for path, size in server.log if size and "wasm" in path]


def test_a_cut_download_goes_on_by_itself_and_fetches_little_twice(new_phone, server):
    phone = new_phone(address=server.url, service_workers="block")
    server.held = ".xz"
    phone.page.goto(phone.url)
    ask_for_five_seats(phone)
    server.cuts, server.held = [600_000, 1_200_000, 1_800_000], None
    gets_five_seats(phone)
    assert server.outages == 3
    once = sum(it.stat().st_size for it in server.folder.rglob("*.xz*") if "qr" not in it.parts)
    assert sum(size for path, size in server.log if ".xz" in path) < once + 3 * 3 * listing.PART


def test_an_early_tap_and_other_peoples_errors_dont_stop_the_game(new_phone, server):
    """The page's own scripts are held up behind its menu, as on a slow first visit."""
    folder = server.folder / SUB_PATH
    page = (folder / "index.html").read_text("utf-8")
    stalled = page.replace("</main>", '</main><script src="late.js"></script>')
    (folder / "index.html").write_text(stalled, "utf-8")
    (folder / "late.js").write_text(
        """const nuisance = setInterval(() => {
            if (document.body.hasAttribute("data-ready")) return clearInterval(nuisance);
            for (const reason of [new TypeError("theirs"), "theirs"]) Promise.reject(reason);
        }, 50)"""
    )
    phone = new_phone(address=server.url, service_workers="block")
    server.held = "late.js"
    phone.page.goto(f"{phone.url}?seats=5", wait_until="commit")
    phone("[name=language]").select_option("pcm")
    phone.press("solo")
    expect(phone("#loading progress")).to_be_visible()
    server.held = None
    gets_five_seats(phone)
    assert '"pcm"' in phone.page.evaluate("localStorage['whot.settings']")
    assert set(phone.faults) == {"theirs"}
    phone.faults.clear()


@pytest.mark.parametrize(
    ("lacks", "agent", "told"),
    [
        ("WebAssembly", None, "old"),
        ("DecompressionStream", None, "old"),  # As Firefox 112 does.
        ("WebAssembly", "Opera/9.80 (Android; Opera Mini/36.2.2254/191.2; U; en)", "mini"),
        ("DecompressionStream", "Mozilla/5.0 (Android 7; wv) Chrome/70 OPR/62.0.2254.6", "mini"),
    ],
)
def test_an_unfit_browser_is_told_before_it_spends_any_data(new_phone, lacks, agent, told):
    phone, asked = new_phone(user_agent=agent), []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.page.add_init_script(f"delete window.{lacks}")
    phone.page.goto(phone.url)
    expect(phone(f"[data-trouble={told}]")).to_be_visible()
    assert not any("pyodide" in address for address in asked)


def test_python_never_runs_on_a_switched_stack(phone):
    phone.page.add_init_script(
        """const { promising } = WebAssembly;
        WebAssembly.promising = (it) => ((window.switched = true), promising(it));"""
    )
    assert phone.page.evaluate("'Suspending' in WebAssembly")
    assert phone.open().page.evaluate("window.switched") is None


def test_a_whole_round_with_nothing_kept(phone):
    phone.page.add_init_script(
        """for (const name of ["localStorage", "caches"]) {
            Object.defineProperty(window, name, {get() { throw new DOMException("refused") }});
        }
        delete Navigator.prototype.serviceWorker"""
    )
    phone.open("seats=2&hand=3&speed=fast&timer=0")
    expect(phone("[data-error]")).to_contain_text("won’t keep your settings or your game")
    expect(phone(".no-offline")).to_be_visible()
    phone.start(script=range(100)).finish_round()
    assert phone.screen == "game-end"


def test_an_unexpected_error_gives_a_report_and_a_way_to_resume(phone):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.open("seats=2&hand=3&timer=0")
    phone.start(arranged("circle-7", ["circle-3 star-3 cross-7", "cross-11 square-11 square-13"]))
    phone.page.evaluate("() => { Element.prototype.animate = null }")
    phone.play("circle-3")
    expect(phone("[data-trouble=crash]")).to_be_visible()
    phone("#copy-report").tap()
    assert "ui/browser/animation.py" in phone.page.evaluate("navigator.clipboard.readText()")
    with phone.page.expect_navigation():
        phone.press("resume")
    assert phone.until_needed().hand == ["star-3", "cross-7"]


def test_the_unbuilt_page_says_what_to_run(new_phone):
    with Server(ROOT) as server:
        phone = new_phone(address=f"{server.origin}/")
        phone.page.goto(phone.url)
        expect(phone.page.get_by_text("python3 dev.py play")).to_be_visible()
        expect(phone("#loading")).to_be_hidden()
