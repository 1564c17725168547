"""Counts the pages that crash as Python starts, beside the stock page: `python -m e2e.crashes`.

Run it while the machine is busy, such as with the tests.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from e2e.benchmark import pages, write_pages
from e2e.support.harness import THRIFTY, Phone, chromium
from e2e.support.server import Server

# Chromium profiles the memory of a few pages, chosen at random. This has it choose them all, and
# take a sample every 20 kB.
PROFILED = (
    "--enable-features=HeapProfilerReporting:stable-probability/1/nonstable-probability/1"
    "/renderer-prob-pct/100/renderer-sampling-rate-bytes/20000"
)


def start(browser, url):
    """Returns how a first visit ended."""
    phone = Phone(browser, url)
    try:
        phone.open()
    except Error as error:
        return "crashed" if "crashed" in error.message else "timed out"
    finally:
        phone.context.close()
    return "started"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=150, help="of each page")
    parser.add_argument("--beside", metavar="REVISION", help="an earlier commit to start too")
    parser.add_argument("--profiled", action="store_true", help="with Chromium's heap profiler")
    given, counts = parser.parse_args(), Counter()
    flags = (*THRIFTY, PROFILED) if given.profiled else THRIFTY
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as temporary:
        write_pages(Path(temporary), given.beside)
        with Server(Path(temporary)) as server, chromium(playwright, *flags) as browser:
            for _ in range(given.starts):
                counts.update(
                    f"{name} {start(browser, url)}" for name, url in pages(server).items()
                )
                print(", ".join(f"{it}: {n}" for it, n in sorted(counts.items())), flush=True)
