"""Pictures of every screen. The same build gives the same pixels, so two runs can be compared."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.support import access, evenings, tours
from e2e.support.harness import DESKTOP, PHONE, SMALL, SUB_PATH, TABLET, THRIFTY
from e2e.support.repeatable import SeededPhone, SteppedPhone
from e2e.support.rig import URL, Rig
from tests.support.paths import ROOT

SIZES = {"small": SMALL, "phone": PHONE, "tablet": TABLET, "desktop": DESKTOP}
TOURS = [
    "first_visit",
    "tour_with_friends",
    "tour",
    "long_end",
    "lesson",
    "house_and_coach",
    "on_the_clock",
    "challenges",
    "same_deal",
    "an_evening",
    "a_table_of_two",
    "table_talk",
    "two_weeks",
    "ten_years",
    "passing_the_phone",
]
# How many phones, for tours that need a real clock: to download, or to talk to each other.
_IN_REAL_TIME = {
    "first_visit": 1,
    "tour_with_friends": 2,
    "an_evening": 3,
    "a_table_of_two": 2,
    "table_talk": 2,
    "two_weeks": 2,
}
# What no seed can fix: codes hold the browser's own keys, and the crash report and the progress
# bar follow the build's line numbers and sizes.
_MASK = """
    body:not([data-screen=review]) [data-code-out], [data-code-in], #report {
        color: transparent !important;
    }
    [data-qr] *, progress { visibility: hidden !important; }
    .percent { display: none; }
    #report { height: 6rem; overflow: hidden !important; }
"""
# The text of a drop-down lies a pixel off if it was laid out before its font came.
_LAY_OUT_AGAIN = """async () => {
    await document.fonts.ready;
    for (const select of document.querySelectorAll("select")) {
        select.style.fontFamily = "serif";
        select.getBoundingClientRect();
        select.removeAttribute("style");
    }
}"""
# Redrawing only a part of a tile shades its edges a little differently.
_STEADY = ("--disable-partial-raster",)


def photograph(browser, size, args):
    """Returns the pictures' paths within `args.into`."""
    folder = Path(f"{size}-{args.language}{'-large' * args.large_text}")
    taken = []

    def new_phone(kind, seed):
        scale = 2 if size in ("small", "phone") else 1
        phone = kind(browser, URL, SIZES[size], seed=seed, device_scale_factor=scale)
        phone.speak(args.language)
        if args.large_text:
            access.double_the_text(phone)
        return phone

    def shoot(name, phone=None):
        if phone:  # Its clock is real, so wait for what passes to pass.
            phone.until("body:not(:has(.call:not(.note), .talk, .bubble))")
        page = (phone or phones[0]).page
        page.evaluate(_LAY_OUT_AGAIN)
        taken.append(folder / f"{name}.png")
        page.screenshot(path=args.into / taken[-1], style=_MASK)

    wanted = set(args.tour or TOURS)
    if "long_end" in wanted:
        wanted.add("tour")  # It goes on from there.
    phones = []
    for name in filter(wanted.__contains__, TOURS):
        if name != "long_end":  # New phones, so that a tour looks the same when run alone.
            close(phones)
            kinds = [SeededPhone] * _IN_REAL_TIME.get(name, 0) or [SteppedPhone]
            phones = [new_phone(kind, seed) for seed, kind in enumerate(kinds)]
        (getattr(tours, name, None) or getattr(evenings, name))(*phones, shoot)
    close(phones)
    print(f"Wrote {args.into / folder}", flush=True)
    return taken


def close(phones):
    for phone in phones:
        phone.context.close()


def build_revision(revision, site):
    """With that revision's own build."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder) / "revision.tar"
        subprocess.run(["git", "archive", "--output", archive, revision], cwd=ROOT, check=True)
        subprocess.run(["tar", "-xf", archive], cwd=folder, check=True)
        shutil.rmtree(site)
        subprocess.run([sys.executable, "-m", "whot", "build", site], cwd=folder, check=True)


def differences(pictures, new, old):
    """A line for each picture that is not the same in both folders."""
    for picture in pictures:
        if not (old / picture).exists():
            yield f"{picture} is not in {old}"
        elif (old / picture).read_bytes() != (new / picture).read_bytes():
            yield f"{picture} differs"


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", help=", ".join(SIZES))
    parser.add_argument("--language", default="en")
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--tour", action="append", choices=TOURS)
    parser.add_argument("--revision", help="photograph this commit, not the working files")
    parser.add_argument("--into", type=Path, default=Path("screenshots"), metavar="DIR")
    parser.add_argument("--against", type=Path, metavar="DIR", help="compare with an earlier run")
    args = parser.parse_args()
    if unknown := set(args.sizes) - set(SIZES):
        parser.error(f"no such size: {', '.join(sorted(unknown))}")
    if args.against and not args.against.is_dir():
        parser.error(f"there is no earlier run in {args.against}")
    if args.against and args.against.resolve() == args.into.resolve():
        parser.error("this run would overwrite the earlier one: name another folder with --into")
    return args


def main():
    args = arguments()
    with sync_playwright() as it, tempfile.TemporaryDirectory() as folder, Rig(Path(folder)) as rig:
        if args.revision:
            build_revision(args.revision, rig.folder / "www" / SUB_PATH)
            rig.configure(ice_servers=())
        browser = rig.one_lan().chromium(it, *THRIFTY, *_STEADY)
        taken = [path for size in args.sizes or SIZES for path in photograph(browser, size, args)]
    if args.against:
        found = list(differences(taken, args.into, args.against))
        print(*found, f"{len(taken) - len(found)} of {len(taken)} screens are the same.", sep="\n")
        sys.exit(1 if found else 0)


if __name__ == "__main__":
    main()
