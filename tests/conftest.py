import pytest

from ui.words import speak


@pytest.fixture(autouse=True)
def in_english():
    """The language belongs to the page, so one test's choice would outlive it."""
    speak({})
