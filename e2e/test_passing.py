"""Several people on one phone."""

from e2e.support import access, evenings
from e2e.support.harness import SMALL


def test_a_game_is_passed_round_with_a_reload_and_no_hand_under_the_cover(new_phone):
    phone, found = new_phone(SMALL, reduced_motion="reduce"), {}
    evenings.passing_the_phone(phone, lambda name: found.update({name: access.violations(phone)}))
    assert {name: it for name, it in found.items() if it} == {}
