"""Checks on whatever screen is showing: axe-core's, and that large text stays on the page."""

from functools import cache

from whot._site.packages import Package, files

AXE = Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
_RUN = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter((it) => ["serious", "critical"].includes(it.impact))
    .flatMap((it) => it.nodes.map((at) => `${it.id}: ${at.target}: ${at.failureSummary}`))"""
_SPILT = """() => {
    const shown = document.querySelector("dialog[open]") ?? document.getElementById("app");
    const edge = shown.getBoundingClientRect().right;
    return [...shown.querySelectorAll("button, select, h1, h2, p, li, dd, .label")]
        .filter((it) => {
            const box = it.getBoundingClientRect();
            return box.width && (box.left < -1 || box.right > edge + 1);
        })
        .map((it) => it.outerHTML.slice(0, 80));
}"""

_OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((it) => {
    const box = it.getBoundingClientRect();
    const middle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return box.top < 0 || box.bottom > innerHeight || !it.parentElement.contains(middle);
}).map((it) => it.outerHTML.slice(0, 80))"""
_BROKEN_WORDS = """() => [...document.querySelectorAll("button, button *")]
    .flatMap((it) => [...it.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE))
    .flatMap((node) => [...node.data.matchAll(/\\p{L}+/gu)].filter((word) => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        return new Set([...range.getClientRects()].map((it) => it.top)).size > 1;
    }).map((word) => word[0]))"""
_TINY = """() => [...document.querySelectorAll("body *:not(svg *)")].filter((it) =>
    (it.dataset.mark || [...it.childNodes].some((node) => node.data?.trim()))
        && it.getClientRects().length && parseFloat(getComputedStyle(it).fontSize) < 12
).map((it) => `text under 12 px: ${it.outerHTML.slice(0, 80)}`)"""


@cache
def _axe():
    return files(AXE)["axe.min.js"].decode()


def violations(phone):
    if not phone.page.evaluate("Boolean(window.axe)"):
        phone.page.evaluate(_axe())
    return phone.page.evaluate(_RUN) + phone.page.evaluate(_TINY)


def double_the_text(phone):
    """As the browser's own font size setting does."""
    sizes = {"fontSizes": {"standard": 32, "fixed": 26}}
    phone.context.new_cdp_session(phone.page).send("Page.setFontSizes", sizes)
    phone.scrolls = True


def spilt(phone):
    return phone.page.evaluate(_SPILT)


def out_of_sight(phone, selector):
    """Those that are off the screen, or covered."""
    return phone.page.evaluate(_OUT_OF_SIGHT, selector)


def broken_words(phone):
    """Words on buttons that run over more than one line."""
    return phone.page.evaluate(_BROKEN_WORDS)
