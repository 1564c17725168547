"""Several people on one phone."""

import pytest

from tests.support.family import take_turn
from tests.support.paths import SAMPLES
from tests.support.sitting import Memory, Sitting, text_of
from ui.storage import statistics
from whot._game.modes import Mode
from whot._setup.level import Level


def gathered(query="", people=2, computers=0, seed=0):
    phone = Sitting(f"speed=fast&hand=3&{query}", seed=seed)
    phone.act("pass-phone")
    for action in ["add-person"] * (people - 2) + ["add-computer"] * computers:
        phone.act(action)
    phone.app.change("name-1", "<b>Ngozi</b>")
    return phone


def until_needed(phone):
    while phone.screen in ("lobby", "table") and not (
        phone.app.my_turn or phone.find("data-cover")
    ):
        assert phone.app.wait is not None, "the table has frozen"
        phone.step()
    return phone


def until_cover_for(phone, seat):
    while until_needed(phone).values("data-cover") != [str(seat)]:
        phone.act("uncover" if phone.find("data-cover") else "pick")


@pytest.mark.parametrize(
    ("mode", "people", "computers"),
    [(it, *size) for it, size in zip(Mode, [(6, 0), (2, 0), (2, 1), (3, 2), (2, 0)], strict=True)],
)
def test_a_hand_is_shown_only_to_whoever_has_lifted_the_cover(mode, people, computers):
    phone = gathered(f"mode={mode}&timer=0", people, computers)
    phone.act("start")
    holder = None
    while phone.screen != "game-end":
        if cover := phone.values("data-cover"):
            assert phone.find("data-card") == []
            holder = int(cover[0])
            phone.act("uncover")
        elif phone.screen == "round-end":
            holder = None
            phone.act("next-round")
            phone.step()
        elif phone.app.my_turn:
            take_turn(phone)
        else:
            phone.step()
        if phone.find("data-card"):
            assert phone.table.seated.seat == holder
    assert statistics.KEY not in phone.storage
    phone.act("rematch")
    phone.wait(1)
    assert until_needed(phone).find("data-cover")


def test_the_cover_names_the_next_player_says_what_they_missed_and_stops_the_clock():
    phone = gathered("timer=10&hand=7")
    phone.act("start")
    until_cover_for(phone, 0)
    until_cover_for(phone, 1)
    told = text_of(phone.picture())
    assert "Pass to <b>Ngozi</b>" in told
    assert "Player 1 goes to market" in told
    phone.wait(600)
    phone.act("uncover")
    assert (phone.app.my_turn, phone.table.countdown.seconds) == (True, 10)


def test_it_resumes_behind_the_cover_with_the_same_hand():
    phone = gathered("timer=0&hand=7", computers=1)
    phone.act("start")
    until_cover_for(phone, 1)
    phone.act("uncover")
    hand = phone.values("data-card")
    phone.act("leave")
    for each in (phone, Sitting(storage=phone.storage)):
        each.act("resume")
        assert until_needed(each).values("data-cover") == ["1"]
        each.act("uncover")
        assert each.values("data-card") == hand


def test_a_table_keeps_two_people_and_seats_six():
    phone = gathered()
    phone.act("remove", "1")
    assert len(phone.find("data-seat")) == 2
    for _ in range(9):
        phone.act("add-person")
    assert len(phone.find("data-seat")) == 6
    phone.act("leave")
    assert not phone.app.sessions.can_resume


def names(phone):
    return [it.attributes["value"] for it in phone.find("placeholder")]


def reloaded(phone):
    phone = Sitting("speed=fast&hand=3&timer=0", storage=phone.storage, seed=5, rng=b"again")
    phone.act("resume")
    return phone


def finish(phone):
    phone.wait(1)
    while until_needed(phone).screen != "game-end":
        if phone.app.my_turn:
            take_turn(phone)
        else:
            phone.act("uncover")
    return list(map(int, phone.values("data-evening")))


def test_tonight_outlasts_reloads_and_the_lobby():
    phone = gathered("timer=0")
    phone.act("start")
    first = finish(phone)
    phone = reloaded(phone)
    assert finish(phone) == first
    phone.act("rematch")
    phone.wait(1)
    second = finish(phone := reloaded(phone))
    assert (sum(first), sum(second)) == (1, 2)
    assert "lobby" in phone.values("data-action")
    phone.act("lobby")
    assert (phone.screen, names(phone)) == ("lobby", ["", "<b>Ngozi</b>"])
    phone.act("add-person")
    phone.act("start")
    third = finish(phone)
    gained = [now - before for now, before in zip(third, [*second, 0], strict=True)]
    assert sorted(gained) == [0, 0, 1]


@pytest.mark.parametrize("lifted", [False, True])
@pytest.mark.parametrize("upset", ["reload", "language"])
def test_what_you_missed_is_only_what_you_missed_after_a(upset, lifted):
    phone = gathered("timer=0&hand=7")
    phone.act("start")
    for seat in (0, 1, 0, 1):
        until_cover_for(phone, seat)
    missed = phone.app.frame().content.missed
    if lifted:
        phone.act("uncover")
        phone.act("leave")
        phone.act("resume")
    if upset == "reload":
        phone = reloaded(phone)
    else:
        phone.app.change("language", "pcm")
        phone.app.change("language", "en")
    assert until_needed(phone).app.frame().content.missed == ([] if lifted else missed)


def test_the_players_are_remembered_for_the_next_time():
    phone = gathered(people=3, computers=1)
    phone.act("next-face", "2")
    seated = phone.app.frame().content.players
    again = Sitting(storage=phone.storage, rng=b"again")
    again.act("pass-phone")
    assert again.app.frame().content.players == seated


def test_the_players_that_an_earlier_version_remembered_sit_down_again():
    phone = Sitting(storage=Memory({"whot.passing": (SAMPLES / "passing-1.json").read_text()}))
    phone.act("pass-phone")
    assert [(it.name, it.avatar, it.level) for it in phone.app.frame().content.players][1:] == [
        ("Ngozi", "circle", None),
        ("Bisi", "gele", Level.NORMAL),
    ]


def test_a_computer_gives_up_its_name_to_a_person():
    phone = gathered(computers=1)
    name = phone.app.frame().content.players[2].name
    phone.app.change("name-1", name)
    _, person, computer = phone.app.frame().content.players
    assert (person.name, computer.name.startswith(name)) == (name, False)


def test_the_rest_can_be_skipped_once_all_the_people_are_out():
    phone = gathered("mode=highest-out&timer=0", computers=3)
    phone.act("start")
    while "skip" not in until_needed(phone).values("data-action"):
        phone.act("uncover" if phone.find("data-cover") else "pick")
        phone.act("next-round")
        phone.step(0.1)
    assert all(seat > 1 for seat in phone.table.ending.next_lineup)
    phone.act("next-round")
    phone.wait(1)
    assert (phone.screen, "skip" in phone.values("data-action")) == ("table", True)
    phone.act("skip")
    phone.wait(0.01)
    assert phone.screen == "game-end"
