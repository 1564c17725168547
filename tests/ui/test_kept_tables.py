"""Tables that outlast their evening: gathering one, its standings, and who is told them."""

import json
import re

import pytest

from tests.support.family import counted, offered, press, take_turn, tally
from tests.support.season import Season, keep, month_of, page_of, seasons, shown, years_of_games
from tests.support.sitting import Browser, Sitting, text_of
from ui.draw.poster.poster import Poster
from ui.storage.kept_tables import KEY, KeptTables
from whot._setup.identity import person_of


def one_evening(*names, games=2):
    season = Season()
    host, *_ = season.meet(*names)
    for _ in range(games):
        season.play(host)
    return season


def wins(season):
    return sorted(it for it, _ in season.record().values())


def cards(phone):
    found = phone.find("data-action")
    return [text_of(it) for it in found if it.attributes["data-action"] == "gather"]


def test_every_phone_keeps_the_table_and_any_can_host_it_with_its_rules():
    season = Season()
    ada, *_ = season.meet("Ada", "Bisi", "Chidi")
    assert seasons(ada) == []
    ada.app.change("twos", "stack")
    season.play(ada)
    assert [seasons(it) for it in season.phones.values()] == [[0, 0, 1]] * 3
    season.next_week()
    chidi, ada = season.meet("Chidi", "Ada")
    assert seasons(chidi) == seasons(ada) == [0, 0, 1]
    assert ada.app.frame().settings.as_text()["twos"] == "stack"
    assert "Bisi" in text_of(ada.picture()).partition("Not here yet")[2]
    assert "gather" not in offered(chidi)
    season.play(chidi)
    assert (sorted(tally(ada)), seasons(ada)) == ([0, 1], wins(season))


def test_the_invite_is_ready_to_share_after_host_and_gather():
    season = one_evening("Ada", "Bisi", games=1)
    season.next_week()
    bisi = season.open("Bisi")
    bisi.act("host")
    press(bisi, "gather")
    season.ether.run()
    (share,) = [it for it in bisi.find("data-lit") if it.attributes["data-action"] == "share"]
    assert bisi.text("data-code-out") in share.attributes["data-argument"]


def test_last_weeks_seat_is_still_offered_but_not_first():
    season = one_evening("Ada", "Bisi", games=1)
    menus = []
    for days in (0, 7):
        season.day += days
        menus.append(season.open("Bisi").app.frame().content)
    assert [(it.can_rejoin, it.old_seat) for it in menus] == [(True, False), (True, True)]


def test_the_latest_table_is_offered_first_and_each_keeps_its_own_results():
    season = one_evening("Ada", "Bisi")
    season.next_week()
    dayo, ada = season.meet("Dayo", "Ada")
    season.play(dayo)
    assert seasons(ada) == seasons(dayo) == [0, 1]
    assert "Bisi" not in dayo.storage[KEY]
    season.next_week()
    ada = season.open("Ada")
    ada.act("host")
    assert ["Dayo" in it for it in cards(ada)] == [True, False]
    for left in (["Dayo"], ["Bisi"]):  # A wrong choice can be put right.
        press(ada, "gather")
        season.ether.run()
        assert [
            it for it in ("Bisi", "Dayo") if it in text_of(ada.picture()).partition("Invite a")[0]
        ] == left


def test_a_newcomer_is_sent_the_past_only_after_finishing_a_game():
    season = one_evening("Ada", "Bisi", "Chidi")
    season.next_week()
    ada, bisi, dayo = season.meet("Ada", "Bisi", "Dayo")
    season.ether.wait(90)
    assert (KEY in dayo.storage, seasons(dayo)) == (False, [])
    season.play(ada)
    assert shown(dayo) == shown(bisi) == season.record()
    assert counted(dayo) == season.record()["Dayo"][::-1]


def test_a_phone_that_takes_anothers_name_and_face_is_someone_else():
    season = one_evening("Ada", "Bisi")
    season.next_week()
    season.storages["Bisi"] = Browser()
    ada, other = season.meet("Ada", "Bisi")
    season.play(ada)
    assert len(page_of(ada, "all-time").lines) == 3
    assert other.app.sessions.current.own_game is None


def test_a_host_cant_replay_what_a_guest_showed_it_last_week(monkeypatch):
    season = one_evening("Ada", "Bisi", "Chidi", games=1)
    hellos = [json.loads(text)[1] for _, text in season.ether.sent if '"Hello"' in text]
    stolen = bytes.fromhex(next(it["proof"] for it in hellos if it["name"] == "Chidi"))
    season.next_week()
    monkeypatch.setattr("ui.friends.guest_role.proof_for", lambda *_: stolen)
    bisi, _ = season.meet("Bisi", "Ada")
    assert [it.new for it in bisi.app.sessions.current.tonight.rows] == [False, True]


def test_the_host_matches_a_new_phone_and_can_take_that_back():
    season = one_evening("Ada", "Bisi", "Chidi")
    season.next_week()
    season.storages["Bisi"] = Browser()
    ada, bisi, chidi = season.meet("Ada", "Bisi", "Chidi")
    assert "person" not in offered(chidi)
    press(ada, "person")
    press(ada, "match")
    season.ether.wait(8)
    assert shown(bisi) == shown(chidi) == season.record()
    press(ada, "unmatch")
    season.ether.wait(8)
    assert len(seasons(chidi)) == 4


def test_someone_who_has_played_here_is_not_asked_about_in_the_middle_of_a_game():
    season = one_evening("Ada", "Bisi", "Chidi", games=1)
    season.next_week()
    ada, bisi = season.meet("Ada", "Bisi")
    ada.act("start")
    season.ether.wait(3)
    season.ether.unplug(bisi)
    season.ether.wait(10)
    season.latecomer(ada, "Chidi")
    assert "identify" not in offered(ada)
    season.latecomer(ada, "Dayo")
    assert "identify" in offered(ada)


def test_a_game_whose_end_was_missed_is_counted_next_week():
    season = one_evening("Ada", "Bisi", "Chidi", games=1)
    ada, chidi = season.phones["Ada"], season.phones["Chidi"]
    ada.act("rematch")
    season.ether.wait(3)
    season.ether.unplug(chidi)
    season.ether.wait(10)
    press(ada, "play-on")
    season.finish(ada)
    assert counted(chidi)[0] == 1
    for _ in range(2):
        season.next_week()
        _, chidi = season.meet("Ada", "Chidi")
        assert counted(chidi)[0] == 2


def test_a_name_given_on_any_phone_reaches_the_others():
    season = one_evening("Ada", "Bisi", "Chidi", games=1)
    assert page_of(season.phones["Bisi"], "all-time").title.endswith("’s table")
    season.next_week()
    bisi = season.open("Bisi")
    bisi.act("statistics")
    press(bisi, "standings")
    bisi.app.change("table-name", " The <b>Okafor</b> family, Surulere")
    season.next_week()
    chidi, _ = season.meet("Chidi", "Bisi")
    assert page_of(chidi, "all-time").title == "The <b>Okafor</b> family"


def test_a_person_and_a_table_are_forgotten_only_after_a_question():
    season = one_evening("Ada", "Bisi", "Chidi")
    season.next_week()
    ada = season.open("Ada")
    ada.act("statistics")
    lines = page_of(ada, "all-time").lines
    ada.act("person", next(it.person for it in lines if it.player.name == "Chidi"))
    press(ada, "forget")
    ada.act("done")
    assert "Chidi" in ada.storage[KEY]
    press(ada, "forget")
    press(ada, "confirm-forget")
    assert "Chidi" not in ada.storage[KEY]
    season.next_week()
    bisi, ada = season.meet("Bisi", "Ada")
    season.play(bisi)
    assert shown(ada) == {name: it for name, it in season.record().items() if name != "Chidi"}
    assert ("Chidi" in ada.storage[KEY], shown(bisi)) == (False, season.record())
    season.next_week()
    ada = season.open("Ada")
    ada.act("statistics")
    for action in ("standings", "forget", "confirm-forget"):
        press(ada, action)
    assert (ada.app.frame().dialog, KeptTables(ada.storage).tables) == ("statistics", {})


def test_a_backup_carries_a_table_to_a_new_phone_and_is_merged_with_an_old_ones():
    season = one_evening("Ada", "Bisi", "Chidi")
    season.next_week()
    ada, _ = season.meet("Ada", "Bisi")
    season.play(ada)
    ada.act("statistics")
    backup = ada.app.profile.backup.export()
    season.next_week()
    for name in ("Dayo", "Chidi"):
        phone = season.open(name)
        phone.act("statistics")
        phone.app.parts.player.restore(backup)
        if name == "Chidi":
            assert "Games: 2 Games: 3" in phone.text("data-change")
            press(phone, "restore")
        assert shown(phone) == season.record()


def test_totals_that_were_changed_in_storage_are_worked_out_again():
    storage = Browser()
    keep(storage, table := years_of_games(20))
    storage[KEY] = re.sub(r'(/\d+": )\d+', r"\g<1>99", storage[KEY])
    assert KeptTables(storage).tables[table.id].results == table.results


def test_the_last_screen_and_the_standings_share_a_picture_under_the_tables_name():
    season = one_evening("Ada", "Bisi", games=3)
    ada = season.phones["Ada"]
    page_of(ada, "all-time")
    ada.app.change("table-name", "Okafors")
    posters = list(map(Poster.from_json, ada.values("data-poster")))
    best = max(season.record().items(), key=lambda it: it[1])[0]
    assert [(it.title, it.rows[0].name, it.rows[0].crowned) for it in posters] == [
        ("Okafors", best, True)
    ] * 2


def passed_game(storage, names=(), gather=False):
    phone = Sitting("timer=0&speed=fast&hand=3", storage=storage, rng=len(str(storage)))
    phone.act("pass-phone")
    if gather:
        press(phone, "gather")
    for seat, name in enumerate(names):
        phone.app.change(f"name-{seat}", name)
    return play_passed(phone)


def play_passed(phone):
    phone.act("start")
    while phone.screen != "game-end":
        phone.act("uncover")
        take_turn(phone) if phone.app.my_turn else phone.step(1)
    return phone


def test_a_passed_phone_keeps_its_tables_too():
    storage = Browser()
    passed_game(storage, ["Ada", "Bisi"])
    assert sum(seasons(passed_game(storage))) == 2
    assert seasons(passed_game(storage, ["Ada", "Dayo"])) == [0, 1]
    phone = passed_game(storage, gather=True)
    assert (sum(seasons(phone)), sum(tally(phone)), {*shown(phone)}) == (2, 1, {"Ada", "Dayo"})
    again = Sitting(storage=storage)
    again.act("resume")
    assert (sum(seasons(again.until_needed())), sum(tally(again))) == (2, 1)


def test_someone_who_joins_a_passed_evening_is_at_the_same_table_next_time():
    phone = passed_game(storage := Browser(), ["Ada", "Bisi"])
    for action in ("lobby", "add-person"):
        phone.act(action)
    phone.app.change("name-2", "Chidi")
    play_passed(phone)
    assert sum(seasons(passed_game(storage))) == 3


def test_people_with_phones_of_their_own_are_known_by_name_when_one_is_passed():
    season = one_evening("Ada", "Bisi", games=1)
    season.next_week()
    phone = passed_game(season.storages["Bisi"], gather=True)
    assert [games for _, games in shown(phone).values()] == [2, 2]


def test_ten_years_are_small_and_a_week_is_caught_up_cheaply():
    season = Season()
    season.meet("Ada", "Bisi")
    known = [person_of(it.app.profile.preferences.secret) for it in season.phones.values()]
    season.next_week()
    table = years_of_games()
    by_name = {player.name: it for it, player in table.people.items()}
    table = table.matching(known[0], by_name["Ada"]).matching(known[1], by_name["Bisi"])
    games = table.results.in_months(table.results.months)
    behind = table._replace(results=type(table.results)().plus(games[:-10]))
    keep(season.storages["Ada"], table)
    keep(season.storages["Bisi"], behind)
    assert len(season.storages["Ada"][KEY].encode()) < 500_000
    ada, bisi = season.meet("Ada", "Bisi")
    season.ether.wait(120)
    assert shown(bisi) == shown(ada)
    assert sum(it for it, _ in shown(bisi).values()) == 5000
    sent = [text for _, text in season.ether.sent if '"Summary"' in text or '"Games"' in text]
    assert 0 < sum(map(len, sent)) < 20_000


def test_a_new_phone_is_sent_all_ten_years():
    season = Season()
    keep(season.storages.setdefault("Ada", Browser()), years_of_games())
    ada, dayo = season.meet("Ada", "Zainab")
    season.play(ada)
    season.ether.wait(40)
    totals = [sum(it.wins for it in page_of(phone, "all-time").lines) for phone in (ada, dayo)]
    assert totals == [5001, 5001]


def split_evening(season, names):
    """Two and two lose each other between games, and each pair plays on."""
    first, second, third, fourth = season.meet(*names)
    season.play(first)
    for it in (first, second):
        season.ether.part(it, third, fourth)
    season.ether.wait(200)
    press(third, "take-over")
    season.ether.wait(5)
    for host in (first, third):
        season.play(host)


@pytest.mark.parametrize("weeks", [7, pytest.param(52, marks=pytest.mark.slow)])
def test_after_a_year_every_phone_has_the_onlookers_standings(weeks):
    names = ["Ada", "Bisi", "Chidi", "Dayo", "Emeka"]
    season = one_evening(*names, games=1)
    rng = season.rng
    for week in range(1, weeks):
        season.next_week()
        if week == 3:
            season.storages["Bisi"] = Browser()
            ada, _ = season.meet("Ada", "Bisi")
            press(ada, "person")
            old = [it for it in ada.app.frame().dialog_content.could_be if it.player.name == "Bisi"]
            ada.act("match", old[0].person)
            ada.back()
            season.play(ada)
        elif week % 20 == 5:
            split_evening(season, rng.sample(names, 4))
        else:
            host, *guests = season.meet(*rng.sample(names, rng.randint(2, 4)))
            if rng.random() < 0.3:
                host.act("add-computer")
            for _ in range(rng.randint(1, 2)):
                season.play(host)
            assert shown(guests[0], "tonight") == season.record(lambda it: it.day == season.day)
    season.next_week()
    phones = season.meet(*names)
    season.ether.wait(20)
    this_month = season.record(lambda it: month_of(it.day) == month_of(season.day))
    for phone in phones:
        assert (shown(phone), shown(phone, "month")) == (season.record(), this_month)
        best = page_of(phone, "champions").champions
        assert [({it.name for it in who}, wins) for _, who, wins in best] == season.champions()
        for line in page_of(phone, "all-time").lines:
            phone.act("person", line.person)
            met = phone.app.frame().dialog_content.meetings
            told = {it.rival.player.name: (it.wins, it.losses) for it in met}
            assert told == season.head_to_head(line.player.name)
            phone.back()
