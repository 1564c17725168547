"""A table that outlives its games, its phones, its host and its evening, over real channels."""

import pytest

from e2e.support import access, evenings
from e2e.support.harness import SMALL


def phones(new_phone, count):
    return [new_phone(SMALL, reduced_motion="reduce") for _ in range(count)]


def unseen(name, phone=None):
    pass


def test_an_evening_with_a_latecomer_reloads_and_a_new_host(new_phone):
    evenings.an_evening(*phones(new_phone, 3), unseen)


def test_a_table_of_two_gets_back_from_each_kind_of_drop(new_phone):
    evenings.a_table_of_two(*phones(new_phone, 2), unseen)


def test_the_second_week_takes_the_host_three_taps_and_a_guest_one(new_phone):
    assert evenings.two_weeks(*phones(new_phone, 2), unseen) == [3, 1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tour", "count"),
    [
        ("an_evening", 3),
        ("a_table_of_two", 2),
        ("table_talk", 2),
        ("two_weeks", 2),
        ("ten_years", 1),
    ],
)
def test_axe_finds_nothing_serious_in_an_evening(new_phone, tour, count):
    found, made = {}, phones(new_phone, count)
    getattr(evenings, tour)(
        *made, lambda name, it=made[0]: found.update({name: access.violations(it)})
    )
    assert {name: it for name, it in found.items() if it} == {}


@pytest.mark.slow
def test_table_talk_stays_on_the_page_with_text_at_twice_its_size(new_phone):
    found, made = {}, phones(new_phone, 2)
    for phone in made:
        access.double_the_text(phone)
    evenings.table_talk(
        *made, lambda name, it: found.update({name: access.spilt(it) + access.broken_words(it)})
    )
    assert found == {it: [] for it in ("talk-lobby", "friends-table", "talk-table", "talk-end")}
