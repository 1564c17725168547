"""Games between phones on one network, over real data channels."""

import pytest
from playwright.sync_api import expect

from e2e.support import access, party, tours
from e2e.support.harness import SMALL
from e2e.support.rig import PORT, URL

LOG_CHANNELS = """
const create = RTCPeerConnection.prototype.createDataChannel;
RTCPeerConnection.prototype.createDataChannel = function (...args) {
  window.servers = this.getConfiguration().iceServers;
  const channel = create.apply(this, args);
  (window.channels ??= []).push(channel);
  return channel;
};"""


@pytest.fixture
def phones(new_phone):
    def phones(count, query=party.QUICK):
        made = [new_phone(SMALL, reduced_motion="reduce") for _ in range(count)]
        for phone in made:
            phone.page.add_init_script(LOG_CHANNELS)
        return [phone.open(query) for phone in made]

    return phones


def gather_by_one_invite(host, guests):
    host.press("host")
    code = party.invite(host, "invite-group")
    replies = [party.reply(guest, code) for guest in guests]
    party.paste(host, replies[0])
    party.expect_connected(host, 1)
    expect(host("[data-code-in]")).to_have_value("")  # A used field is replaced by a fresh one.
    host("[data-code-in]").focus()
    host.page.keyboard.insert_text("\n".join(f"[10:42] Ọlá: {it}" for it in replies[1:]))
    party.expect_connected(host, len(guests))
    expect(host("[data-error]")).to_have_count(0)


def test_three_phones_and_a_computer_play_three_rounds_and_a_rematch(phones):
    host, *guests = everyone = phones(3, f"{party.QUICK}&mode=three")
    guests[0].set_name("<i>美玲</i>")
    gather_by_one_invite(host, guests)
    host.press("add-computer")
    expect(guests[1]("[data-seat]")).to_have_count(4)
    expect(guests[1]("[data-seat='1']")).to_contain_text("<i>美玲</i>")
    expect(guests[1](".extras")).to_contain_text("Three rounds")
    party.fix_deals(everyone, 77)
    party.deal(host, everyone)
    guests[0].press("emotes")
    guests[0].press("emote-cool")
    expect(guests[1]("[data-seat='1'] [data-emote=cool]")).to_be_visible()
    rounds = 0
    while True:
        party.finish_round(everyone)
        rounds += 1
        assert [guest.values("data-fair") for guest in guests] == [["fair"]] * 2
        if host.screen == "game-end":
            break
        party.deal(host, everyone, "next-round")
    assert rounds in (3, 4)
    party.deal(host, everyone, "rematch")
    host.press("leave")
    for guest in guests:
        expect(guest("[data-news][data-error]")).to_contain_text("has left the table")


@pytest.mark.slow
def test_six_phones_gather_by_one_invite_and_finish_a_round(phones):
    host, *guests = everyone = phones(6)
    gather_by_one_invite(host, guests)
    party.fix_deals(everyone, 7)
    party.deal(host, everyone)
    party.finish_round(everyone)


@pytest.mark.slow
def test_a_guest_floods_and_reloads_and_gets_its_seat_back(phones):
    host, guest = phones(2, "timer=0&hand=7&speed=fast")
    party.gather(host, guest)
    party.fix_deals([host, guest], 6)
    party.deal(host, [host, guest])
    while not host("body[data-turn=mine]").count():  # Then the table waits, and no hand changes.
        if guest("body[data-turn=mine]").count():
            guest.press("pick")
    expect(guest("[data-seat='0']")).to_have_attribute("data-active", "")
    hand = guest.hand
    guest.page.evaluate(
        """() => {
            const channel = channels.find((it) => it.readyState === "open");
            for (let n = 0; n < 3000; n++) {
                const text = JSON.stringify([4, {is: "MakeMove", turn: n % 9, move: "pick"}]);
                const bytes = new TextEncoder().encode(text), size = bytes.length;
                channel.send(new Uint8Array([0, size, 0, ~size, 255, ...bytes, 0])); // As it is.
            }
            channel.send("x".repeat(200000));
            channel.send(new Uint8Array(9));
        }"""
    )
    guest.open()
    expect(host("[data-seat='1']")).to_have_attribute("data-link", "lost")
    party.paste(host, party.reply(guest, party.invite(host)))
    party.expect_connected(host, 1)
    expect(guest("[data-seat='0']")).to_have_attribute("data-active", "")
    assert guest.hand == hand
    party.finish_round([host, guest])


@pytest.mark.slow
def test_a_host_reloads_and_invites_a_friend_back_into_the_same_game(phones):
    host, guest = phones(2, "timer=0&hand=7&speed=fast")
    party.gather(host, guest)
    party.fix_deals([host, guest], 6)
    party.deal(host, [host, guest])
    while not host("body[data-turn=mine]").count():
        if guest("body[data-turn=mine]").count():
            guest.press("pick")
    expect(guest("[data-seat='0']")).to_have_attribute("data-active", "")
    hands = host.hand, guest.hand
    host.reload().press("resume")
    party.paste(host, party.reply(guest, party.invite(host)))
    party.expect_connected(host, 1)
    expect(guest("[data-seat='0']")).to_have_attribute("data-active", "")
    assert (host.hand, guest.hand) == hands
    party.finish_round([host, guest])
    assert guest.values("data-fair") == ["fair"]


def test_friends_connect_and_draw_qr_codes_with_the_server_gone(lan, new_phone):
    port = PORT + 1
    server = lan.start_server(port)
    host, guest = phones = [new_phone(SMALL, URL.replace(str(PORT), str(port))) for _ in range(2)]
    for phone, action in zip(phones, ("host", "join"), strict=True):
        phone.open().until_kept_for_offline()
        phone.press(action)
        phone.page.wait_for_function("performance.getEntries().some(it => /segno/.test(it.name))")
        phone.page.evaluate("whot.keepQrParts().then(() => {})")
    server.kill()
    server.wait()
    host.open(party.QUICK).press("host")
    code = party.invite(host)
    host.press("qr")
    expect(host("[data-qr]")).to_be_visible()
    host.press("cancel")
    party.paste(host, party.reply(guest.open(), code))
    party.expect_connected(host, 1)


def test_codes_travel_as_links(phones, new_phone):
    (host,) = phones(1)  # By a link with presets, which a reply's link lacks.
    host.context.grant_permissions(["clipboard-read", "clipboard-write"])
    host.press("host")
    host("[name=name]").fill("Ada")
    assert len(party.invite(host)) <= 200
    party.unfold_help(host)
    host.press("copy")
    expect(host("[data-action=copy]")).to_have_text("Copied")
    guest = new_phone()
    guest.page.add_init_script("navigator.share = async (it) => { window.shared = it.text }")
    guest.page.goto(host.page.evaluate("navigator.clipboard.readText()"))
    party.code_of(guest)
    assert guest.page.url == guest.url
    guest.press("accept")
    guest.press("share")
    expect(guest("[data-step]")).to_contain_text("Sent. Waiting for")
    link = guest.page.evaluate("shared").split()[-1]
    host.page.goto(link)
    party.expect_connected(host, 1)
    tab = host.context.new_page()
    tab.goto(link)
    expect(tab.locator("[data-delivered=seated]")).to_be_visible()


def test_a_player_can_override_the_sites_servers(new_phone):
    host, silent = (
        new_phone(service_workers="block"),
        "stun:10.9.0.77:3478",
    )  # Inside the rig, where nothing answers.
    host.page.add_init_script(LOG_CHANNELS)
    config = {"iceServers": [{"urls": silent}]}
    host.page.route("**/config.json", lambda route: route.fulfill(json=config))
    host.open().press("host")
    party.invite(host)
    assert host.page.evaluate("servers.flatMap(it => it.urls)") == [silent]
    expect(host("[data-network]")).to_contain_text("only on this Wi-Fi")
    party.unfold_help(host)
    host.press("connection")
    host("[value=own]").tap()
    host("[name=stun]").fill("example")
    expect(host("dialog [data-error]")).to_contain_text("looks like stun:")
    host("[value=wifi]").tap()
    host.press("cancel")
    party.invite(host)
    assert host.page.evaluate("servers") == []


def as_film(matrix, path):
    """One frame of video, with the code in the middle."""
    scale = 5
    left, top = ((side - len(matrix) * scale) // 2 for side in (640, 480))
    grey = bytearray(b"\xeb" * (640 * 480))
    for y in range(len(matrix) * scale):
        row = bytes(16 if dark else 235 for dark in matrix[y // scale] for _ in range(scale))
        start = (top + y) * 640 + left
        grey[start : start + len(row)] = row
    header = b"YUV4MPEG2 W640 H480 F10:1 Ip A1:1 C420jpeg\nFRAME\n"
    path.write_bytes(header + grey + b"\x80" * (640 * 480 // 2))


def test_a_qr_code_is_scanned_by_the_camera(phones, new_phone, lan, playwright, tmp_path):
    (host,) = phones(1)
    fetched = "performance.getEntries().some(it => /qr|micropip/.test(it.name))"
    assert not host.page.evaluate(fetched)
    host.press("host")
    party.invite(host)
    host.press("scan")
    expect(host("[data-error]")).to_contain_text("camera")
    host.page.wait_for_timeout(500)
    host.press("qr")
    matrix = host("[data-qr]").evaluate(
        """svg => {
            const all = [...Array(svg.viewBox.baseVal.width - 8).keys()];
            return all.map(y => all.map(x => svg.firstChild.isPointInFill({x: x + .5, y: y + .5})));
        }"""
    )
    host.press("cancel")
    as_film(matrix, tmp_path / "code.y4m")
    camera = lan.chromium(
        playwright,
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={tmp_path / 'code.y4m'}",
    )
    guest = new_phone(browser=camera).open()
    guest.press("join")
    guest.press("scan")
    guest.press("accept")
    expect(guest("footer [data-action=qr]")).to_be_visible()
    party.paste(host, party.code_of(guest))
    party.expect_connected(host, 1)


@pytest.mark.slow
def test_a_hosted_game_under_a_preset(phones):
    host, guest = everyone = phones(2, f"preset=classic-naija&{party.QUICK}")
    guest.open()
    party.gather(host, guest)
    expect(guest("[data-house]")).to_contain_text("Pick TwoStacks up")
    party.fix_deals(everyone, 10)
    party.deal(host, everyone)
    expect(guest("[data-action=last-card]")).to_be_visible()
    expect(host("[data-action=hint]")).to_have_count(0)
    party.finish_round(everyone)
    assert guest.values("data-fair") == ["fair"]
    guest.press("leave")
    guest.press("statistics")
    expect(guest("[data-tally='one friends'] td").first).to_have_text("1")


@pytest.mark.slow
def test_axe_finds_nothing_serious_among_friends(phones):
    host, guest = phones(2)
    found = {}
    tours.tour_with_friends(
        host, guest, lambda name, it: found.update({name: access.violations(it)})
    )
    assert len(found) > 10
    assert {name: it for name, it in found.items() if it} == {}


def test_with_large_text_a_pastes_field_and_its_error_are_in_sight(phones):
    host, guest = everyone = phones(2)
    for phone in everyone:
        access.double_the_text(phone)
    host.press("host")
    reply = party.reply(guest, party.invite(host))
    right = "document.querySelector('[data-code-in]').getBoundingClientRect().right"
    assert 0 < guest.page.evaluate(right) <= SMALL[0]
    party.paste(host, reply[:50])
    expect(host("[data-error]")).to_be_in_viewport(ratio=1)
