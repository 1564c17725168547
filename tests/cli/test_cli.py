import json
import subprocess
import sys
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.arrange import arranged
from tests.support.paths import ROOT
from whot._bots.levels import choose
from whot._bots.yardsticks import random_player
from whot._cli import lines, main
from whot._cli.replay import replay
from whot._formats.fields import FormatError
from whot._formats.view_json import read_view
from whot._game.chance import Chance
from whot._game.deal import deal
from whot._game.round import Round
from whot._game.rules import Rules
from whot._setup.level import Level

WHOT = [sys.executable, "-m", "whot"]


def written(cards):
    return list(map(str, cards))


def record_of(dealt, moves, **more):
    return {
        "format": 1,
        "hands": list(map(written, dealt.hands)),
        "market": written(dealt.market),
        "first": dealt.first,
        "direction": dealt.direction,
        "moves": moves,
        **more,
    }


RECORD = record_of(arranged("circle-7", ["circle-5 star-4", "star-5 whot"]), ["circle-5"])
RESULT = {
    "hands": [["star-4"], ["star-5", "whot"]],
    "call": "circle-5",
    "market": 49,
    "over": False,
    "turn": 1,
    "suit": None,
    "owed": 3,
    "free": False,
}
VIEW = {
    "whots": True,
    "seat": 1,
    "hand": ["star-5", "whot"],
    "counts": [1, 2],
    "direction": 1,
    "market": 49,
    "pile": ["circle-7", "circle-5"],
    "suit": None,
    "owed": 3,
    "free": False,
    "opening": "circle-7",
    "history": [{"seat": 0, "move": "circle-5", "picked": [0, 0]}],
}


@pytest.fixture
def run(tmp_path, capsys):
    def run(*records, encoding="utf-8", ending="\n"):
        text = "".join((it if isinstance(it, str) else json.dumps(it)) + ending for it in records)
        (tmp_path / "in").write_bytes(text.encode(encoding))
        status = main(["replay", str(tmp_path / "in")])
        out, err = capsys.readouterr()
        return status, list(map(json.loads, out.splitlines())), err

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_files_from_any_editor(run, encoding, ending):
    extra = RECORD | {"note": "Ọlá", "rules": {}}
    assert run(RECORD, "", "  ", extra, encoding=encoding, ending=ending) == (0, [RESULT] * 2, "")


@pytest.mark.parametrize("move", ["whot:star", "star-55", "", "pick !"])
def test_an_illegal_move_is_a_result(run, move):
    record = RECORD | {"moves": ["circle-5", move, "pick"]}
    assert run(record) == (0, [RESULT | {"illegal": 1}], "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "bad JSON"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "expected a JSON object"),
        ({"format": 2}, "format 2 is newer"),
        ({"format": 1}, "'hands' is missing"),
        (RECORD | {"format": True}, "format: expected"),
        (RECORD | {"market": RECORD["market"][1:]}, "missing circle-7"),
        (RECORD | {"market": [*RECORD["market"], "star-4"]}, "extra star-4"),
        (RECORD | {"market": ["circle-6"]}, "'circle-6' is not a card"),
        (RECORD | {"hands": [["star-4"], []]}, "seat 1 has no cards"),
        (RECORD | {"hands": [["star-4"]]}, "2 to 6 seats"),
        (RECORD | {"hands": [*RECORD["hands"], RECORD["market"]], "market": []}, "no card to open"),
        (RECORD | {"first": 2}, "first: expected a seat from 0 to 1"),
        (RECORD | {"direction": 0}, "direction: expected 1 or -1"),
        (RECORD | {"moves": "pick"}, "moves: expected a list"),
        (RECORD | {"rules": {"jokers": True}}, "unknown rule 'jokers'"),
        (RECORD | {"moves": ["circle-5", *["pick"] * 50], "shuffles": [["whot"]]}, "entry 0"),
    ],
    ids=lambda it: it[:30] if isinstance(it, str) else "",
)
def test_a_line_that_is_no_record_is_named_and_the_rest_are_answered(run, line, cause):
    status, results, err = run(RECORD, "", line, RECORD)
    assert (status, results) == (2, [RESULT] * 2)
    assert err.startswith("line 3: ")
    assert cause in err


@pytest.mark.parametrize("indent", [0, 1, 4, "\t"])
@pytest.mark.parametrize("given", [RECORD, [RECORD, RECORD], RECORD | {"note": 'a "[{" \\'}])
def test_an_indented_record_gets_one_message(run, given, indent):
    status, results, err = run(RECORD, json.dumps(given, indent=indent), RECORD, " nonsense")
    first, second = err.splitlines()
    assert (status, results) == (2, [RESULT] * 2)
    assert first.startswith("line 2: ")
    assert "one record a line" in first
    assert "bad JSON at column 1" in second


def test_an_overlong_line_is_one_fault(run, monkeypatch):
    monkeypatch.setattr(lines, "MAX_LINE", 2000)
    message = "line 1: longer than the limit of 2,000 characters\n"
    assert run("x" * 9000, RECORD) == (2, [RESULT], message)


def test_a_missing_file(capsys):
    assert main(["replay", "nowhere.jsonl"]) == 2
    assert "nowhere.jsonl: No such file" in capsys.readouterr().err


def test_live_rounds_replay_to_the_same_end(run):
    records, ends = [], []
    for seed in range(60):
        rng, shuffles = Random(seed), []
        chance = Chance(rng.randbytes)

        def reshuffle(pile, chance=chance, shuffles=shuffles):
            shuffles.append(chance.shuffled(pile))
            return shuffles[-1]

        round_ = Round(Rules(), deal(Rules(), 2 + seed % 5, chance), reshuffle)
        while not round_.over:
            round_.play(random_player(round_.view(round_.turn), rng))
        moves = [str(past.move) for past in round_.history]
        records.append(record_of(round_.deal, moves, shuffles=list(map(written, shuffles))))
        ends.append((round_.winner, [sorted(written(hand)) for hand in round_.hands]))
    assert any(record["shuffles"] for record in records)
    assert [(it["winner"], it["hands"]) for it in run(*records)[1]] == ends


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 60) | st.floats() | st.text(max_size=5)
    | st.sampled_from(["whot", "star-5", "pick", "star", "whot:star"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
)  # fmt: skip


@settings(max_examples=500)
@given(st.sampled_from(sorted({*RECORD, *VIEW, "shuffles", "rules", "mode"})), JUNK)
def test_junk_in_any_field_gets_an_answer_or_a_message(name, junk):
    with suppress(FormatError):
        assert "over" in json.loads(replay(RECORD | {name: junk}))
    with suppress(FormatError):
        view = read_view(VIEW | {name: junk})
        assert all(set(choose(level, view, 0).cards) <= set(view.hand) for level in Level)


@pytest.mark.parametrize("level", Level)
def test_the_bot_answers_each_view_before_the_next_is_sent(level):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*WHOT, "bot", level], cwd=ROOT, text=True, **pipes) as bot:
        for _ in range(2):
            print(json.dumps(VIEW), file=bot.stdin, flush=True)
            assert bot.stdout.readline() == "star-5\n"
        _, err = bot.communicate(json.dumps(VIEW | {"pile": []}))
    assert (bot.returncode, err) == (2, "line 3: pile: there is no call card\n")


def test_a_seed_repeats_the_moves_in_any_order_of_views():
    hand = ["circle-3", "circle-4", "circle-10", "circle-11"]
    views = [json.dumps(VIEW | {"hand": hand, "counts": [n, 4], "owed": 0}) for n in range(1, 20)]

    def answers(seed, views):
        command = [*WHOT, "bot", "easy", "--seed", seed]
        return subprocess.check_output(command, input="\n".join(views), cwd=ROOT, text=True).split()

    assert answers("1", views) == answers("1", views[::-1])[::-1] != answers("2", views)
