"""Invite and reply codes, and the messages that follow them."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import get_args

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.paths import SAMPLES
from whot._formats.base62 import DIGITS, encode, encode_with_checksum
from whot._formats.faults import BadCode, Fault
from whot._net import pastes, wire
from whot._net import protocol as msg
from whot._net.invite_codes import Code, Mend
from whot._net.notes import Note
from whot._net.pastes import Broken, find_codes, scan
from whot._net.reach import Reach, reach_of, warming_targets
from whot._net.sdp import Candidate, Endpoint, Route, read_sdp, write_sdp
from whot._setup.players import AVATARS, Player

HIDDEN = "0a1b2c3d-4e5f-6071-8293-a4b5c6d7e8f9.local"
# As Firefox makes one.
ENDPOINT = Endpoint(
    "f" * 8,
    "f" * 32,
    b"\xff" * 32,
    (Candidate(Route.LOCAL, HIDDEN, 50000), Candidate(Route.PUBLIC, "203.0.113.9", 61000)),
)
INVITE = Code(True, b"abc", 1, (ENDPOINT,), Player("Chidi", "kufi"), made=30_000_000)
CODE = str(INVITE)
fuzz = settings(max_examples=400)

ICE = DIGITS + "+/"
CANDIDATES = st.builds(
    Candidate,
    st.sampled_from(Route),
    st.ip_addresses().map(str) | st.uuids().map("{}.local".format),
    st.integers(0, 65535),
)


@st.composite
def codes(draw):
    fingerprint, digits = (
        draw(st.binary(min_size=32, max_size=32)),
        draw(st.sampled_from([ICE, "0af"])),
    )
    ufrag, password = (
        st.text(digits, min_size=size, max_size=size)
        for size in (draw(st.integers(4, 61)), draw(st.integers(22, 61)))
    )
    found = draw(st.lists(CANDIDATES, max_size=7, unique_by=lambda it: it[:2]))
    slots = tuple(
        Endpoint(
            draw(ufrag),
            draw(password),
            fingerprint,
            tuple(it._replace(port=it.port ^ n) for it in found[n > 2 :]),
        )
        for n in range(draw(st.sampled_from([1, 2, 6])))
    )
    sender = Player(draw(st.sampled_from(["", "Ọlá", "أمينة"])), draw(st.sampled_from(AVATARS)))
    mend = draw(st.none() | st.builds(Mend, st.integers(0, 4), st.integers(0, 255)))
    table_id, link = draw(st.binary(min_size=3, max_size=3)), draw(st.integers(0, 65535))
    code = Code(True, table_id, link, slots, sender, mend, host_in_app=draw(st.booleans()))
    if draw(st.booleans()):
        return replace(code, made=draw(st.integers(30_000_000, 37_000_000)))
    return replace(code, is_invite=False, to=draw(st.sampled_from(["", "Tunde", "Ọlá"])))


def fault(text):
    with pytest.raises(BadCode) as caught:
        find_codes(text)
    return caught.value.fault


def test_a_code_is_short_and_has_nothing_that_a_chat_app_would_format():
    chromium = replace(ENDPOINT, ufrag="/" * 4, password="/" * 24)
    for endpoint, name in product([ENDPOINT, chromium], ["W" * 16, "ọ" * 16, "🎉" * 16]):
        sender, late = Player(name, AVATARS[-1]), replace(endpoint, candidates=())
        for warm, most in [(1, 200), (5, 340)]:
            invite = Code(
                True, b"\xff" * 3, 65535, (*[endpoint] * warm, late), sender, Mend(4, 255)
            )
            reply = Code(False, b"\xff" * 3, 65535, (endpoint,) * (warm + 1), sender, to=name)
            slots = reply.slots[:5]
            back = replace(reply, slots=slots, to="", holders=(65535,) * len(slots))
            for code in (invite, reply, back):
                assert re.fullmatch(f"[0-9A-Za-z]{{1,{most}}}", str(code))


@pytest.mark.parametrize(
    ("own", "servers", "targets"),
    [
        ("203.0.113.9", "stun.example 198.51.100.1", "stun.example"),
        ("203.0.113.9 2001:db8::1", "stun.example 198.51.100.1", "stun.example 198.51.100.1"),
        ("203.0.113.9 2001:db8::1", "stun.example", "stun.example 192.0.2.1"),
        ("203.0.113.9 2001:db8::1", "198.51.100.1", "198.51.100.1"),
    ],
)
def test_a_phone_with_both_kinds_of_address_keeps_its_ipv4_port_warm(own, servers, targets):
    given = ([Candidate(Route.PUBLIC, it, 3478) for it in text.split()] for text in (servers, own))
    assert [it.address for it in warming_targets(*given)] == targets.split()


@pytest.mark.parametrize(
    ("name", "sent"), [("Ọláolúwa Adébáyọ̀", "Ọláolúwa"), ("Oluwadamilola🇳🇬", "Oluwadamilola")]
)
def test_a_long_name_is_cut_at_a_word_or_a_whole_character(name, sent):
    (code,) = find_codes(str(replace(INVITE, sender=Player(name, "fila"))))
    assert code.sender.name == sent


GROUP = replace(INVITE, slots=(ENDPOINT,) * 5)
SENDER = "[25/12, 10:42] Chidi Okafor: "


@pytest.mark.parametrize("code", [INVITE, GROUP])
@pytest.mark.parametrize(
    "shape",
    [
        "{a} (1/2)\n{b} (2/2)",
        "(1/2) {a}\n(2/2) {b}",
        "(1/2){a}(2/2){b}",
        f"{SENDER}(1/2) Join me: https://example.org/#{{a}}\n{SENDER}(2/2) {{b}}\nSee you",
        "(2/2) {b}\n(1/2) {a}",
        "{a} 1/2\n{b} 2/2",
    ],
)
def test_a_code_split_over_two_texts_is_read(code, shape):
    text = str(code)
    for at in range(9, len(text), 7):
        assert scan(shape.format(a=text[:at], b=text[at:])) == [code], at


def test_a_code_split_over_three_texts_is_read():
    text = str(GROUP)
    parts = (text[:60], text[60:213], text[213:])
    assert scan("\n".join(f"{SENDER}({n}/3) {it}" for n, it in enumerate(parts, 1))) == [GROUP]


def test_a_cut_off_code_is_found_beside_a_whole_one_unless_it_is_the_same():
    other = str(replace(INVITE, link=2))
    assert scan(f"{other[:70]} {CODE}") == [Broken(Fault.CUT_OFF, True, other[6:70]), INVITE]
    assert scan(f"{CODE[:70]} {CODE}") == [INVITE]


@pytest.mark.parametrize("piece", ["WHOT4rzz", "WHOT4r0z", f"{CODE[:60]} {'x' * 30} ", "WHOT2rzz"])
def test_the_work_on_a_paste_is_bounded(piece, monkeypatch):
    tried = []
    monkeypatch.setattr(pastes, "read_body", lambda _, body: tried.append(len(body)))
    assert all(isinstance(it, Broken) for it in scan(piece * 2500))
    assert sum(tried) < 10_000


@pytest.mark.parametrize(
    ("found", "reach"),
    [
        ("", Reach.NONE),
        (f"host {HIDDEN} 1", Reach.LOCAL),
        ("host 192.168.1.2 1", Reach.LOCAL),
        (f"host {HIDDEN} 1, srflx 203.0.113.9 1", Reach.KEEPS_PORTS),
        (f"host {HIDDEN} 1, srflx 2001:db8::1 2", Reach.KEEPS_PORTS),
        (f"host {HIDDEN} 1, srflx 203.0.113.9 2", Reach.CHANGES_PORTS),
        (f"host {HIDDEN} 1, srflx 203.0.113.9 2, srflx 203.0.113.9 3", Reach.SYMMETRIC),
        ("srflx 203.0.113.9 2, srflx 203.0.113.9 3, relay 198.51.100.1 4", Reach.RELAYED),
    ],
)
def test_what_a_network_allows(found, reach):
    parts = [it.split() for it in found.split(",") if it]
    assert reach_of([Candidate(Route(kind), at, int(port)) for kind, at, port in parts]) is reach


def test_this_versions_codes_are_read_and_earlier_ones_are_named_as_older():
    assert find_codes((SAMPLES / "invite-4.txt").read_text()) == [INVITE]
    assert fault((SAMPLES / "invite-3.txt").read_text()) is Fault.OLDER
    assert fault((SAMPLES / "invite-2.txt").read_text()) is Fault.OLDER
    assert fault((SAMPLES / "invite-1.txt").read_text()) is Fault.OLDER


@fuzz
@given(codes(), st.text(max_size=30), st.text(max_size=30), st.data())
def test_any_code_is_found_whatever_surrounds_or_interrupts_it(code, before, after, data):
    text = str(code)
    assume(len(text) < 900)  # No browser makes a longer one, and the reader takes none.
    gaps = st.sampled_from(["\n", "\r\n", " ", "\u200e", "\u202c", "\n> ", "\u00ad", "-\n", "*"])
    for at in data.draw(st.lists(st.integers(0, len(text)), max_size=4)):
        text = text[:at] + data.draw(gaps) + text[at:]
    assert find_codes(f"[25/12, 10:42] Ọlá: “{before}{text}{after}” 🎉") == [code]


def test_a_reply_that_quotes_its_invite_gives_both():
    reply = replace(INVITE, is_invite=False, made=0)
    assert find_codes(f"> https://example.org/whot/#{CODE}\n{reply} {reply}") == [INVITE, reply]


@pytest.mark.parametrize("kept", range(6, len(CODE)))
def test_a_cut_off_code_is_called_cut_off(kept):
    assert fault(CODE[:kept]) is fault(CODE[:kept] + "… Read more" * 30) is Fault.CUT_OFF


def test_any_one_wrong_character_is_noticed():
    for at in range(8, len(CODE)):
        assert fault(CODE[:at] + "01"[CODE[at] == "0"] + CODE[at + 1 :]) is Fault.DAMAGED
    assert fault(CODE.replace("WHOT4i", "WHOT4r")) is Fault.DAMAGED


def test_other_faults():
    assert fault(CODE.replace("WHOT4", "WHOT5")) is Fault.NEWER
    assert fault("let us play WHOT 2 nite") is fault("") is Fault.NO_CODE


@fuzz
@given(st.binary(max_size=250))
def test_junk_with_a_good_checksum_is_read_or_refused(data):
    body = encode_with_checksum("WHOT4i", data)
    with suppress(BadCode):
        (code,) = find_codes(f"WHOT4i{encode(len(body)).zfill(2)}{body}")
        assert write_sdp(code.slots[0], of_host=True).count("\n") == 14


def test_a_description_keeps_a_few_udp_addresses_of_each_kind():
    lines = [
        f"1 1 udp 1 {HIDDEN.upper()} 50000 typ host generation 0",
        "2 1 tcp 1 192.0.2.1 9 typ host tcptype active",
        "3 1 UDP 1 203.0.113.9 61000 typ srflx raddr 0.0.0.0 rport 0",
        "4 1 udp 1 203.0.113.9 61001 typ srflx raddr 0.0.0.0 rport 0",
        "5 1 udp 1 203.0.113.10 61002 typ srflx raddr 0.0.0.0 rport 0",
        "6 1 udp 1 2001:db8::1 61003 typ srflx raddr :: rport 0",
        "7 1 udp 1 example.org 1 typ relay",
    ]
    sdp = write_sdp(ENDPOINT, of_host=False) + "".join(f"a=candidate:{it}\r\n" for it in lines)
    six = Candidate(Route.PUBLIC, "2001:db8::1", 61003)
    assert read_sdp(sdp) == replace(ENDPOINT, candidates=(*ENDPOINT.candidates, six))


MESSAGES = (SAMPLES / "messages-4.jsonl").read_text().splitlines()


def read(text):
    if wire.is_note(text):
        return wire.read_note(text), wire.write_note(wire.read_note(text))
    if len(json.loads(text)) == 2:
        request = wire.read_request(text)
        return request, wire.write_request(request)
    number, report = wire.read_report(text)
    return report, wire.write_report(number, report)


def test_this_versions_messages_are_read_and_written_unchanged():
    messages, rewritten = zip(*map(read, MESSAGES), strict=True)
    assert list(rewritten) == MESSAGES
    assert set(map(type, messages)) == set(get_args(msg.Request | msg.Report | Note))


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@settings(max_examples=1500)
@given(st.sampled_from(MESSAGES), st.data())
def test_a_message_with_junk_anywhere_is_sound_or_refused(text, data):
    message = inner = json.loads(text)
    while True:
        key = data.draw(st.sampled_from(list(inner if type(inner) is dict else range(len(inner)))))
        if not (inner[key] and type(inner[key]) in (dict, list) and data.draw(st.integers(0, 4))):
            break
        inner = inner[key]
    inner[key] = data.draw(JUNK)
    with suppress(wire.Malformed):
        accepted, rewritten = read(json.dumps(message))
        assert read(rewritten)[0] == accepted


@pytest.mark.parametrize("text", ["", "null", "[]", "[4]", "[" * 999, '[4,{"is":"Pulse"}]'])
def test_text_that_is_no_request(text):
    with pytest.raises(wire.Malformed):
        wire.read_request(text)
