"""Names can be seen, told apart and put in a sentence."""

from random import Random

import pytest

from tests.support.arrange import arranged
from tests.support.ether import Ether, seat_a_guest
from tests.support.sitting import Sitting, text_of, walk
from ui.text import words
from whot._net import protocol as msg
from whot._net import wire
from whot._setup.characters import CHARACTERS
from whot._setup.players import AVATARS, Player, computer, tidy_name, welcomed

FLAG = "🇳🇬"
FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
ARABIC = "عائشة"


@pytest.mark.parametrize(
    "typed",
    [
        *"\u200d\u200c\u200b\u2060\u3164\uffa0\u115f\u1160\u2800\ufe0f\u034f\u17b4\u0301",
        "\u200d \u200d",
    ],
)
def test_an_invisible_name_is_no_name(typed):
    assert tidy_name(typed) == tidy_name(typed * 3) == ""
    assert tidy_name(f"{typed} Ada {typed}") == "Ada"


@pytest.mark.parametrize(
    "last",
    [
        FLAG,
        FAMILY,
        SCOTLAND,
        "👍🏾",
        "❤\ufe0f",
        "1\ufe0f\u20e3",
        "o\u0323\u0301",
        "क्षि",
        "\U0001fae9",
    ],
)
def test_the_limit_never_splits_what_is_seen_as_one_character(last):
    assert tidy_name("x" * 15 + last + "y") == "x" * 15 + last
    assert tidy_name("x" * 16 + last) == "x" * 16


def test_flags_in_a_row_stay_in_pairs_and_half_of_one_is_dropped():
    assert tidy_name("x" + FLAG * 20) == "x" + FLAG * 15
    assert tidy_name("Ada" + FLAG[0]) == "Ada"


def test_joiners_that_shape_a_script_are_kept():
    for name in ("علی\u200cرضا", "രാജന്\u200d"):  # noqa: RUF001 (it is Persian)
        assert tidy_name(name) == name


def test_any_name_is_tidy_once_tidied_and_fits_a_message_and_a_link():
    parts = [FLAG, FLAG[0], FAMILY, SCOTLAND, "🏾", *"a \u200d\u200c\u0301\u3164\u094d\ud800\x00"]
    rng = Random(0)
    for _ in range(2000):
        name = tidy_name("".join(rng.choices(parts, k=rng.randrange(40))))
        assert tidy_name(name) == name
        taken = welcomed(name, "fila", [Player(name, "gele")]).name
        assert taken == tidy_name(taken)
        assert len(taken.encode()) < 256
        assert len(wire.write_request(msg.Hello(name, "red-cap", bytes(32), 1))) <= wire.MAX_REQUEST


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ada", "Ada"),
        ("Ada", "aDA"),
        ("Ada", "A\u200cda"),
        ("Ada", "Ada\ufe0f"),
        ("Ada", "\uff21da"),
        ("Ada", "\u0410d\u0430"),
        ("Ọlá", "O\u0323la\u0301"),
    ],
)
def test_a_name_that_looks_like_anothers_is_numbered(first, second):
    assert welcomed(second, "fila", [Player(first, "gele")]).name == f"{second} 2"


def test_the_number_fits_within_the_limit_and_is_one_that_is_free():
    table = []
    for _ in range(3):
        table.append(welcomed("x" * 16, "fila", table))
    assert [it.name for it in table] == ["x" * 16, "x" * 14 + " 2", "x" * 14 + " 3"]
    assert welcomed("Ọla", "fila", [Player("Ola", "gele")]).name == "Ọla"
    assert welcomed("", "fila", [Player("", "gele")]).name == ""


@pytest.mark.parametrize("name", ["You", "you", "Player 2", "PLAYER  3"])
def test_nobody_takes_what_the_nameless_are_called(name):
    assert welcomed(name, "fila", []).name == ""


def test_a_computer_is_numbered_if_every_free_characters_name_is_taken():
    names = [CHARACTERS[it].name for it in list(CHARACTERS)[4:]]
    people = [Player(name, face) for name, face in zip(names, AVATARS, strict=False)]
    assert computer(people, None, Random(0)).name in [f"{it} 2" for it in names]


def test_a_table_has_no_two_alike_whoever_came_first():
    ether = Ether()
    host = ether.phone()
    host.act("host")
    host.act("add-computer")
    guest = seat_a_guest(ether, host)
    ether.run()
    taken = next(it.content for it in walk(host.picture()) if it.tag == "bdi")
    for phone in (host, guest):
        phone.app.change("name", taken.upper())
        ether.run(3)
    host.act("start")
    ether.run(3)
    names = [it.name for it in guest.table.seated.players]
    assert names == [f"{taken.upper()} 2", taken, f"{taken.upper()} 3"]


def test_a_right_to_left_name_is_isolated_in_every_sentence():
    hands = ["circle-3 star-3 cross-3", "star-4 star-7 square-13"]
    sitting = Sitting("seats=2&hand=3", arranged("circle-7", hands))
    sitting.app.change("name", ARABIC)
    sitting.start().tap(*hands[0].split())
    sitting.act("play")
    sitting.until_needed().act("review")
    assert f"\u2068{ARABIC}\u2069 plays circle 3" in text_of(sitting.picture())
    both = words.say("{names} miss a turn", names=words.listed([ARABIC, "שרה", "Ọlá"]))
    assert both == f"\u2068{ARABIC}\u2069, \u2068שרה\u2069 and Ọlá miss a turn"


def test_a_name_that_ends_in_a_full_stop_ends_its_sentence():
    assert words.say("Waiting for {names}.", names="Chidinma O.") == "Waiting for Chidinma O."
    assert words.say("Waiting for {names}.", names="O. Chidinma") == "Waiting for O. Chidinma."
