"""Invites as they go through a chat group: for several, gone stale, and pasted every which way."""

from itertools import permutations

import pytest

from tests.support.ether import invite, paste, reply_to, seat_a_guest
from tests.support.paths import SAMPLES
from tests.support.sitting import ADDRESS, Memory, text_of, walk
from whot._mesh.transport import WAITING_MINUTES, OwnEnds
from whot._net.reach import Reach
from whot._setup.characters import CHARACTERS

NAMES = ["Ngozi", "Femi", "Amina", "Uche", "Kemi"]


def links(phone):
    return phone.values("data-link")


def in_view(phone):
    """The text that is not folded away."""
    folded = [it for node in phone.find("hidden") for it in walk(node)]
    shown = (it for it in walk(phone.picture()) if isinstance(it.content, str))
    return " ".join(it.content for it in shown if it not in folded)


def message_of(phone):
    (button,) = (it for it in phone.find("data-action") if it.attributes["data-action"] == "share")
    return button.attributes["data-argument"]


def group_replies(ether, host, count):
    code = invite(ether, host, "invite-group")
    return zip(*(reply_to(ether, code, name) for name in NAMES[:count]), strict=True)


def go_stale(ether, phone):
    ether.stale |= set(phone.radio.own.values())


@pytest.mark.parametrize("order", [*permutations(range(3))])
def test_a_group_is_seated_in_the_order_that_its_replies_are_pasted(ether, host, order):
    guests, replies = group_replies(ether, host, 3)
    paste(ether, host, replies[order[0]])
    paste(ether, host, f"Femi: {replies[order[1]]}\nAmina: {replies[order[2]]} 🎉")
    assert (links(host), host.find("data-error")) == (["local", *["connected"] * 3], [])
    assert [links(guests[n]).index("local") for n in order] == [1, 2, 3]
    host.act("start")
    ether.run()
    # The host also keeps the invite's two free slots, and its late one.
    assert [len(it.radio.own.keys() - it.radio.spares) for it in (host, *guests)] == [6, 3, 3, 3]
    assert {it.screen for it in guests} == {"table"}


def test_a_group_invite_seats_five_and_tells_the_host_of_a_sixth(ether, host):
    _, replies = group_replies(ether, host, 5)
    _, sixth = reply_to(ether, host.text("data-code-out"), "Bola")
    paste(ether, host, " ".join([*replies, sixth]))
    assert links(host).count("connected") == 5
    assert "Bola answered an invite that has already been used" in host.text("data-error")


def test_a_reply_with_no_seat_can_be_pasted_again_once_there_is_one(ether, host):
    (guest,), (reply,) = group_replies(ether, host, 1)
    for _ in range(5):
        host.act("add-computer")
    paste(ether, host, reply)
    assert "no seat for Ngozi" in host.text("data-error")
    host.act("remove", "1")
    assert host.find("data-error") == []
    host.act("connect")
    ether.run()
    assert (guest.screen, host.find("data-error")) == ("lobby", [])


def test_a_personal_invite_opened_by_two_seats_one_and_names_the_other(ether, host):
    code = invite(ether, host)
    (first, one), (second, other) = (reply_to(ether, code, name) for name in NAMES[:2])
    paste(ether, host, f"{other} {one}")
    assert (first.screen, second.screen) == ("join", "lobby")
    assert "Ngozi answered" in host.text("data-error")
    assert "new one" in host.text("data-error")


def test_the_guest_has_three_steps_with_one_button_each(ether, host):
    host.app.change("name", "Chidi")
    code = invite(ether, host)
    assert "In the room, or far away?" in in_view(host)
    assert message_of(host).startswith("Chidi invites you")
    assert message_of(host).endswith(f" {ADDRESS}#{code}")
    guest, _ = reply_to(ether, code, "Ngozi")
    for words, action in [
        ("Chidi invites you", "accept"),
        ("Send to Chidi", "sent"),
        ("Sent. Waiting for Chidi", "cancel"),
    ]:
        assert words in in_view(guest)
        assert guest.values("class").count("button") == 1
        assert not {"WHOT", "relay", "route"} & {
            it[:5].strip("3r") for it in in_view(guest).split()
        }
        assert guest.find("data-code-in")
        guest.act(action)
    assert message_of(guest).startswith("Ngozi is ready")
    ether.run(120, step=1)
    assert guest.find("data-error") == []
    guest.act("help")
    assert guest.text("data-code-out") in in_view(guest)
    assert "relay" in in_view(guest)


def test_an_invite_that_came_by_qr_is_answered_by_qr(ether, host):
    guest, _ = reply_to(ether, f"{invite(ether, host)}.qr")
    guest.act("accept")
    assert ("qr" in guest.values("data-action"), "share" in guest.values("data-action")) == (
        True,
        False,
    )


@pytest.mark.parametrize("kind", ["invite", "invite-group"])
def test_a_stale_invite_is_mended_with_one_message(ether, host, kind):
    code = invite(ether, host, kind)
    if kind == "invite-group":  # So that the stale friend has a slot other than the first.
        paste(ether, host, reply_to(ether, code)[1])
    guest, reply = reply_to(ether, code, "Ngozi")
    go_stale(ether, host)
    paste(ether, host, reply)
    assert "Ngozi Connecting…" in in_view(host)
    ether.run(12)
    assert "Can’t reach Ngozi yet" in host.text("data-error")
    assert "Send to Ngozi" in in_view(host)
    paste(ether, guest, message_of(host))
    assert (guest.screen, host.find("data-error")) == ("lobby", [])
    assert len(guest.radio.own.keys() - guest.radio.spares) == 1


@pytest.mark.parametrize("cause", ["stopped", "Firefox", "unreachable", "new tab"])
def test_a_guest_whose_link_cannot_be_mended_replies_again(ether, host, cause):
    ether.reach = Reach.CHANGES_PORTS
    guest, reply = reply_to(ether, invite(ether, host))
    go_stale(ether, host)
    if cause == "Firefox":
        guest.radio.aims_twice = False
    else:
        go_stale(ether, guest)
    if cause == "stopped":
        guest.now += 60
    paste(ether, host, reply)
    ether.run(13)
    if cause == "new tab":
        guest, _ = reply_to(ether, host.text("data-code-out"))
    else:
        paste(ether, guest, message_of(host))
    ether.run(13 if cause == "unreachable" else 0)
    paste(ether, host, guest.text("data-code-out"))
    assert (guest.screen, links(host)) == ("lobby", ["local", "connected"])


def test_a_mend_for_someone_else_does_not_use_a_waiting_friends_link(ether, host):
    (_, other), (reply, _) = group_replies(ether, host, 2)
    go_stale(ether, host)
    paste(ether, host, reply)
    ether.run(13)
    paste(ether, other, message_of(host))
    assert (other.screen, "Connecting to" in in_view(other)) == ("join", False)


def test_time_that_the_host_was_stopped_is_not_held_against_a_reply(ether, host):
    ether.routed = False
    seat_a_guest(ether, host)
    host.now += 60
    ether.run(2)
    assert host.find("data-error") == []


@pytest.mark.parametrize("kind", ["invite", "invite-group"])
def test_waiting_ends_at_the_stated_limit(ether, host, kind):
    guest, reply = reply_to(ether, invite(ether, host, kind))
    for phone in (host, guest):
        phone.wait(WAITING_MINUTES * 60 - 5)
        assert phone.radio.own
        phone.wait(10)
        assert f"after {WAITING_MINUTES} minutes" in phone.text("data-error")
        assert phone.radio.own == {}
    paste(ether, host, reply)
    assert "no longer open" in host.text("data-error")
    paste(ether, guest, invite(ether, host, kind))
    assert (host.find("data-error"), guest.find("data-error")) == ([], [])


@pytest.mark.parametrize(
    ("reach", "for_host", "for_guest"),
    [
        (Reach.KEEPS_PORTS, "", ""),
        (Reach.RELAYED, "", ""),
        (Reach.CHANGES_PORTS, "Works best if someone on home Wi-Fi hosts.", ""),
        (Reach.SYMMETRIC, "This network is hard to reach. Works", "This network is hard"),
        (Reach.LOCAL, "This invite works only on this Wi-Fi.", "This invite works only on"),
    ],
)
def test_each_phone_says_what_its_network_allows(ether, host, reach, for_host, for_guest):
    ether.reach = reach
    guest, _ = reply_to(ether, invite(ether, host))
    guest.act("accept")
    for phone, words in [(host, for_host), (guest, for_guest)]:
        assert phone.text("data-network")[: len(words) or None] == words
    assert ("Far away" in text_of(host.picture())) == (reach is not Reach.LOCAL)


def test_a_code_that_improves_after_it_was_sent_is_to_be_sent_again(ether, host):
    ether.reach = Reach.LOCAL
    invite(ether, host)
    host.act("sent")
    link, ends = min(host.radio.own), tuple(host.radio.own.values())
    host.radio.listener.described(link, OwnEnds(ends, Reach.KEEPS_PORTS, True))
    assert "Send this again" in host.text("data-network")


def test_a_hotspot_with_its_data_off_is_told_what_to_do(ether, host):
    ether.reach = Reach.NONE
    assert invite(ether, host) == ""
    assert "tap Allow camera" in host.text("data-error")
    host.act("allow-camera")
    ether.run()
    assert (host.text("data-code-out")[:4], host.find("data-error")) == ("WHOT", [])


def test_a_cut_off_reply_is_named_beside_a_good_one_and_beside_its_invite(ether, host):
    guests, (good, cut) = group_replies(ether, host, 2)
    paste(ether, host, f"> {host.text('data-code-out')}\n{cut[:90]}")
    assert "cut off" in host.text("data-error")
    paste(ether, host, f"{cut[:90]}\n{good}")
    ether.run(5)
    assert (guests[0].screen, "cut off" in host.text("data-error")) == ("lobby", True)


@pytest.mark.parametrize("size", [1, 5, 40])
def test_a_paste_in_several_input_events_is_read_as_one(ether, host, size):
    _, (first, second, cut) = group_replies(ether, host, 3)
    text = f"{first}\n{second}\n{cut[:50]}\nok"
    for end in range(size, len(text) + size, size):
        host.act("cancel")
        host.app.change("code", text[:end])
    ether.run(2)
    assert links(host).count("connected") == 2
    assert host.text("data-error").startswith("One of those codes is cut off")
    assert "used" not in host.text("data-error")


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_the_two_parts_of_a_text_can_be_pasted_one_by_one(ether, host, order):
    guest, reply = reply_to(ether, invite(ether, host))
    for n in order:
        paste(ether, host, [f"(1/2) {reply[:80]}", f"(2/2) {reply[80:]}"][n])
    assert (guest.screen, host.find("data-error")) == ("lobby", [])


def test_the_tab_of_a_reply_link_says_how_it_went(ether):
    storage = Memory()
    host = ether.phone(storage=storage)
    host.act("host")
    code = invite(ether, host)
    replies = [reply_to(ether, code, name)[1] for name in NAMES[:2]]
    stale, last = reply_to(ether, invite(ether, host), "Amina")
    go_stale(ether, stale)
    for reply, words in [
        (replies[0], "Ngozi is seated"),
        (replies[0], "Ngozi is seated"),
        (replies[1], "Femi was not seated Femi answered an invite"),
        (last, "Amina can’t be reached yet"),
    ]:
        tab = ether.phone(storage=storage)
        tab.app.follow(f"#{reply}")
        ether.run(15 if reply is last else 2)
        assert words in text_of(tab.picture())
        tab.act("leave")
        ether.phones.remove(tab)
    assert [key for key in storage if "replies" in key] == []
    assert links(host) == ["local", "connected", "waiting"]


def test_a_refusal_is_seen_on_every_screen_and_then_goes(ether, host):
    link = "#" + (SAMPLES / "review-1.txt").read_text().strip().rpartition("#")[2]
    guest, reply = reply_to(ether, invite(ether, host))
    seen = set()
    while "game-end" not in seen:
        for phone in (host, guest):
            if phone.screen not in seen:
                seen.add(phone.screen)
                phone.app.follow(link)
                assert "Leave this table" in phone.text("data-error"), phone.screen
                ether.run(4)
                assert phone.find("data-error") == []
            if phone.app.my_turn:
                phone.act("pick")
        if guest.screen == "join":
            paste(ether, host, reply)
            host.act("start")
        ether.run()
    assert seen == {"lobby", "join", "table", "game-end"}


def test_the_lobby_shows_only_what_applies(ether, host):
    assert not {"Paste", "Computers"} & set(in_view(host).split())
    invite(ether, host)
    host.act("add-computer")
    assert {"Paste", "Computers"} <= set(in_view(host).split())


def test_a_guest_chooses_among_the_characters_faces(ether, host):
    guest, _ = reply_to(ether, invite(ether, host))
    fields = [it.attributes for it in walk(guest.picture()) if it.tag == "input"]
    offered = [it["value"] for it in fields if it["name"] == "avatar"]
    assert offered == list(CHARACTERS)
    guest.app.change("avatar", offered[-1])
    paste(ether, host, guest.text("data-code-out"))
    assert f"#avatar-{offered[-1]}" in host.values("href")


def test_servers_that_are_chosen_in_the_lobby_serve_its_next_code(host):
    host.app.change("route", "own")
    host.app.change("stun", "stun:example.org")
    assert host.connection().servers() == [{"urls": "stun:example.org"}]
