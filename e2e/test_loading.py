"""Starting up, and what the page says when it can't."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.harness import SUB_PATH, serving
from tests.arrange import arranged

ROOT = Path(__file__).parent.parent


def test_progress_counts_real_bytes_and_a_stall_is_reported_until_it_ends(phone, site):
    held, asked = [], []
    phone.page.clock.install()
    phone.page.route("**/python_stdlib.zip*", lambda route: held.append(route))
    phone.page.on("request", lambda request: asked.append(request.url.split("?")[0]))
    phone.page.goto(phone.url)
    files = ["pyodide/python_stdlib.zip", "pyodide/*.asm.*", "pyodide/*.json", "app.zip", "*.toml"]
    sizes = [path.stat().st_size for it in files for path in (site / SUB_PATH).glob(it)]
    expect(phone("#percent")).to_have_text(f"{100 * sum(sizes[1:]) // sum(sizes)}%")
    phone.page.clock.fast_forward(31_000)
    expect(phone("[data-trouble=slow]")).to_be_visible()
    held[0].continue_()
    expect(phone("body[data-ready] #menu")).to_be_visible()
    expect(phone("[data-error]")).to_have_count(0)
    assert len(asked) == len(set(asked)), "a file was downloaded twice"


@pytest.mark.parametrize(
    ("file", "answer"),
    [
        ("pyodide.asm.wasm*", {"status": 404}),
        ("app.zip*", {"body": "cut short"}),
        ("core.js", {"status": 503}),
        ("pyscript.toml*", {"status": 404}),
        ("pyodide.mjs", {"status": 404}),
        ("pyodide-lock.json*", {"status": 404}),
    ],
)
def test_a_failed_download_says_so_and_can_be_tried_again(phone, file, answer):
    phone.page.route(f"**/{file}", lambda route: route.fulfill(**answer))
    phone.page.goto(phone.url)
    expect(phone("[data-error] [data-trouble=load]")).to_be_visible()
    phone.page.unroute(f"**/{file}")
    with phone.page.expect_navigation():
        phone("#retry").tap()
    phone.faults.clear()
    expect(phone("body[data-ready] #menu")).to_be_visible()


def test_an_old_browser_is_told_before_it_spends_any_data(phone):
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.page.add_init_script("delete window.WebAssembly")
    phone.page.goto(phone.url)
    expect(phone("[data-trouble=old]")).to_be_visible()
    assert not any("pyodide" in address for address in asked)


def test_it_plays_with_no_storage_and_no_wasm_stack_switching(phone):
    phone.page.add_init_script(
        """delete WebAssembly.Suspending; delete WebAssembly.promising;
        Object.defineProperty(window, "localStorage", {get() { throw new DOMException("no") }})"""
    )
    phone.open("seats=2&hand=3&speed=fast&timer=0").press("avatar")
    expect(phone("[data-error]")).to_contain_text("won’t keep your settings")
    phone.start(arranged("circle-7", ["circle-3 star-3 cross-3", "whot star-8 square-13"]))
    phone.play("circle-3", "star-3", "cross-3")
    assert phone.until_needed().screen == "game-end"


def test_an_unexpected_error_is_shown_not_left_as_a_frozen_table(phone):
    phone.open().page.evaluate("() => { crypto.getRandomValues = null }")
    phone.press("solo")
    expect(phone("[data-trouble=crash]")).to_be_visible()
    expect(phone("#trouble-detail")).to_contain_text("Traceback")


def test_the_unbuilt_page_says_what_to_run(new_phone):
    with serving(ROOT) as origin:
        phone = new_phone(address=f"{origin}/")
        phone.page.goto(phone.url)
        expect(phone.page.get_by_text("python3 dev.py play")).to_be_visible()
        expect(phone("#loading")).to_be_hidden()
