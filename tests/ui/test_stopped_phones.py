"""Invites on phones that stop a hidden page, close its ports or restart it."""

import re
from array import array

import pytest

from tests.support.ether import Radio, invite, paste, reply_to
from tests.support.family import offered, press
from tests.support.sitting import ADDRESS
from tests.ui.test_invites import go_stale, group_replies, in_view, links, message_of
from ui.browser.user_agent import device_of
from ui.invites import tune
from whot._mesh.transport import WAITING_MINUTES, Device, OwnEnds
from whot._net.reach import Reach

IPHONE = Device("Safari 18 on iOS 18", loses_ports=True, installed=False)


def stop(ether, phone, seconds):
    """Its ports die meanwhile."""
    go_stale(ether, phone)
    phone.now += seconds
    ether.run(0.2)


def argument_of(phone, action):
    controls = (it.attributes for it in phone.find("data-action"))
    return next(it["data-argument"] for it in controls if it["data-action"] == action)


@pytest.mark.parametrize("kind", ["invite", "invite-group"])
@pytest.mark.parametrize("stopped", [0, 40])
def test_the_late_slot_connects_a_host_whose_ports_have_died(ether, host, kind, stopped):
    ether.one_network = True
    guest, reply = reply_to(ether, invite(ether, host, kind))
    stop(ether, host, stopped)
    paste(ether, host, reply)
    assert host.find("data-error") == []
    ether.run(0 if stopped or kind == "invite" else 6)
    assert (guest.screen, host.find("data-error")) == ("lobby", [])
    ether.run(3)
    assert len(guest.radio.own.keys() - guest.radio.spares) == 1


def test_a_groups_late_slot_is_kept_for_the_friend_who_needs_it(ether, host):
    ether.one_network = True
    guests, replies = group_replies(ether, host, 3)
    paste(ether, host, replies[0])
    stop(ether, host, 40)
    paste(ether, host, " ".join(replies[1:]))
    assert [it.screen for it in guests] == ["lobby", "lobby", "join"]
    paste(ether, guests[2], message_of(host))
    assert guests[2].screen == "lobby"


@pytest.mark.parametrize(
    ("device", "seconds", "at_once"),
    [(IPHONE, 5, True), (Radio.device, 15, False), (Radio.device, 40, True)],
)
def test_a_host_that_was_stopped_offers_the_next_message_at_once(
    ether, host, device, seconds, at_once
):
    host.radio.device = device
    guest, reply = reply_to(ether, invite(ether, host))
    stop(ether, host, seconds)
    paste(ether, host, reply)
    assert (host.values("data-invite") == ["mend"]) is at_once
    ether.run(0 if at_once else 12)
    paste(ether, guest, message_of(host))
    assert guest.screen == "lobby"


@pytest.mark.parametrize("old_one_first", [False, True])
def test_a_guest_that_was_stopped_has_a_new_reply_at_once(ether, host, old_one_first):
    guest, old = reply_to(ether, invite(ether, host))
    guest.radio.device = IPHONE
    guest.act("accept")
    guest.act("sent")
    stop(ether, guest, 5)
    assert "this new reply" in in_view(guest)
    if old_one_first:
        paste(ether, host, old)
    paste(ether, host, message_of(guest))
    assert guest.screen == "lobby"


def test_a_reply_that_has_been_replaced_still_connects_if_its_ports_live(ether, host):
    guest, old = reply_to(ether, invite(ether, host))
    guest.radio.device = IPHONE
    guest.now += 5
    ether.run()
    assert guest.text("data-code-out") != old
    paste(ether, host, old)
    assert guest.screen == "lobby"


def test_two_iphones_do_not_mend_in_a_circle(ether, host):
    guest, reply = reply_to(ether, invite(ether, host), "Ngozi")
    host.radio.device = guest.radio.device = IPHONE
    stop(ether, host, 10)
    paste(ether, host, reply)
    stop(ether, guest, 10)
    paste(ether, guest, message_of(host))
    guest.act("sent")
    stop(ether, host, 10)
    paste(ether, host, last := message_of(guest))
    made = len(ether.ends)
    ether.run(100, step=1)
    stop(ether, guest, 10)
    assert (len(ether.ends), message_of(guest), host.find("data-invite")) == (made, last, [])
    for phone in (host, guest):
        assert re.search("QR code.*other phone host.*relay", in_view(phone))
    press(host, "show-code")
    ether.run()
    paste(ether, guest, message_of(host))
    paste(ether, host, message_of(guest))
    assert (guest.screen, host.find("data-error")) == ("lobby", [])


def test_a_reply_to_an_invite_from_before_a_restart_is_mended(ether):
    host = ether.phone(seed=1)
    host.act("host")
    guest, reply = reply_to(ether, invite(ether, host, "invite-group"), "Ngozi")
    ether.unplug(host)
    host = ether.phone(seed=1)  # The same table, without its invites.
    host.act("host")
    paste(ether, host, reply)
    assert host.text("data-error") == "Whot! was restarted. Send Ngozi one more message."
    paste(ether, guest, message_of(host))
    assert (guest.screen, links(host)) == ("lobby", ["local", "connected"])


@pytest.mark.parametrize("installed", [False, True])
def test_nothing_that_is_meant_for_an_installed_app_is_a_link(ether, host, installed):
    host.radio.device = Radio.device._replace(installed=installed)
    guest, reply = reply_to(ether, invite(ether, host))
    assert ADDRESS in message_of(host)
    guest.act("accept")
    for text in (message_of(guest), argument_of(guest, "copy")):
        assert (text.endswith(reply), ADDRESS in text) == (True, not installed)
    stop(ether, host, 40)
    paste(ether, host, reply)
    assert message_of(host).endswith(f" {host.text('data-code-out')}")


@pytest.mark.parametrize("installed", [False, True])
def test_a_reply_that_lands_in_another_browser_says_where_to_paste_it(ether, host, installed):
    host.radio.device = IPHONE._replace(installed=installed)
    _, reply = reply_to(ether, invite(ether, host))
    safari = ether.phone()
    safari.app.follow(f"#{reply}")
    ether.run(5)
    assert ("the app on your home screen" in in_view(safari)) is installed
    assert argument_of(safari, "copy") == reply


def test_music_is_wanted_from_sending_a_code_until_nobody_is_awaited(ether, host):
    first = invite(ether, host)
    assert host.find("data-music") == []
    host.act("sent")
    guest, reply = reply_to(ether, first)
    guest.act("accept")
    guest.act("copied")
    invite(ether, host)  # Another, which is never sent.
    assert host.values("data-music") == guest.values("data-music") == ["offered"]
    host.app.sessions.shown.code_panel.music_changed(True)
    assert "The music keeps Whot! awake" in in_view(host)
    paste(ether, host, reply)
    assert [it.app.sessions.shown.code_panel.awaiting for it in (host, guest)] == [False, False]


@pytest.mark.parametrize("end", ["start", "time"])
def test_a_group_is_awaited_until_start_or_until_its_invite_runs_out(ether, host, end):
    _, replies = group_replies(ether, host, 1)
    host.act("sent")
    paste(ether, host, replies[0])
    assert host.app.sessions.shown.code_panel.awaiting
    host.act("start") if end == "start" else host.wait(WAITING_MINUTES * 60)
    assert not host.app.sessions.shown.code_panel.awaiting


def test_the_music_is_a_quiet_seamless_loop_with_no_silence():
    data = tune.wav()
    samples, tenth = array("h", data[44:]), tune.RATE // 10
    assert (data[:4], data[8:16], data[36:40]) == (b"RIFF", b"WAVEfmt ", b"data")
    assert len(samples) > 5 * tune.RATE  # Or Android shows no notification.
    peaks = [max(map(abs, samples[n : n + tenth])) / 2**15 for n in range(0, len(samples), tenth)]
    assert 0.003 < min(peaks) < max(peaks) < 0.3
    assert abs(samples[0] - samples[-1]) < 300


def test_the_clipboard_gives_only_codes_that_are_new_and_expected(ether, host):
    stranger = ether.phone()
    stranger.act("host")
    elsewhere = invite(ether, stranger)
    code = invite(ether, host)
    guest, reply = reply_to(ether, code)
    for text in ("shopping list", code, reply[:50], elsewhere, reply_to(ether, elsewhere)[1]):
        for phone in (host, guest):
            phone.app.sessions.shown.code_panel.notice_clipboard(text)
            assert phone.find("data-error") == []
    for _ in range(2):
        host.app.sessions.shown.code_panel.notice_clipboard(f"Ngozi: {reply}")
        ether.run()
        assert (guest.screen, host.find("data-error")) == ("lobby", [])


def test_every_field_has_a_paste_button_which_says_what_is_wrong(ether, host):
    guest, reply = reply_to(ether, invite(ether, host))
    assert all("paste" in offered(it) for it in (host, guest))
    host.app.sessions.shown.code_panel.paste("")
    assert "no code" in host.text("data-error")
    host.app.sessions.shown.code_panel.paste(reply)
    ether.run()
    assert (guest.screen, host.find("data-error")) == ("lobby", [])


def test_the_report_has_each_step_and_nothing_private(ether, host):
    ether.reach = Reach.CHANGES_PORTS
    host.app.change("name", "Chidi")
    guest, reply = reply_to(ether, invite(ether, host), "Ngozi")
    host.act("sent")
    stop(ether, host, 40)
    paste(ether, host, reply)
    paste(ether, guest, message_of(host))
    report = argument_of(host, "copy-report")
    assert re.sub(r"[\d.]+ s: ", "", report).splitlines()[1:] == [
        "Chrome 156 on Android 14, in a tab",
        "making a personal code",
        "made a personal code; network: changes ports",
        "sent the code",
        "the page was stopped for 40 s",
        "given a code: reply",
        "opened the late slot",
        "making a mend code",
        "made a mend code; network: changes ports",
        "connected",
        "Ended at: connected",
    ]


def test_a_server_that_is_left_out_is_named_beside_a_code_that_works(ether, host):
    invite(ether, host)
    link, ends = min(host.radio.own), tuple(host.radio.own.values())
    host.radio.listener.described(link, OwnEnds(ends, Reach.LOCAL, True, "Left out."))
    assert (host.text("data-error"), host.text("data-code-out")[:4]) == ("Left out.", "WHOT")


@pytest.mark.parametrize(
    ("agent", "touch", "browser"),
    [
        ("(Linux; Android 14; K) Chrome/156.0.0.0 Safari/537.36", True, "Chrome 156 on Android 14"),
        ("(iPhone; CPU iPhone OS 17_5 like Mac OS X) CriOS/126.0", True, "Chrome 126 on iOS 17"),
        ("(Macintosh; Intel Mac OS X 10_15_7) Version/18.4 Safari/605", True, "Safari 18 on iOS"),
        ("(Macintosh; Intel Mac OS X 10_15_7) Version/18.4 Safari/605", False, "Safari 18 on Mac"),
        ("(X11; Linux x86_64; rv:140.0) Firefox/140.0", False, "Firefox 140 on Linux"),
    ],
)
def test_a_browser_is_named_and_any_on_ios_loses_its_ports(agent, touch, browser):
    assert device_of(agent, touch, False) == Device(browser, "iOS" in browser, False)
