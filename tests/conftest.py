import gc

import pytest
from hypothesis import HealthCheck, settings

from ui.text.words import set_language

# Each run draws the same examples, and a busy machine fails none of them.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def in_english():
    """The language belongs to the page, so one test's choice would outlive it."""
    set_language({})


def pytest_collection_finish():
    """Simulations make objects fast, and each collection would walk every imported library."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption("--record-golden", action="store_true", help="rewrite tests/golden/*.txt")
