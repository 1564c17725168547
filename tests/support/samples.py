"""Opens each file in tests/samples. Run as a module, it prints what they held, as JSON."""

import json

import whot
from tests.support.ether import Ether
from tests.support.paths import SAMPLES
from tests.support.sitting import Memory
from ui.storage import (
    kept_seat,
    kept_tables,
    mixes,
    offers_made,
    passing_players,
    preferences,
    puzzles,
    rivalry,
    saves,
    statistics,
)
from ui.storage.profile import Profile
from whot._formats import deal_url
from whot._formats.faults import BadCode
from whot._formats.review_url import read_fragment
from whot._net.pastes import find_codes
from whot._setup.settings import Settings

# Never stored, and read only by a phone of the same version.
WIRE = ("messages",)


def holds(newer, older):
    """Whether some JSON has all that an older one had. It may have gained fields."""
    if isinstance(older, dict) and "table" in older and "secret" in older:
        # Settings once spelt out every default, and the preset that follows from them.
        older = older | {"table": Settings().changed(older["table"]).as_text()}
        older.pop("preset", None)
    if isinstance(older, dict):
        return all(name in newer and holds(newer[name], it) for name, it in older.items())
    return newer == older


def _backup(text):
    backup = Profile(Memory(), {}).backup
    backup.offer(text)
    assert backup.restored, backup.problem
    return json.loads(backup.export())


def _deal(text):
    shared = deal_url.read_fragment(text.strip())
    assert deal_url.read_fragment(shared.as_fragment()) == shared
    return repr((shared, shared.finish()))


def _game(text, key=saves.KEY):
    sitting = Ether().phone("", Memory({key: text}))
    sitting.act("resume")
    view = sitting.until_needed().table.view
    return repr(view)


def _invite(text):
    try:
        return repr(find_codes(text))
    except BadCode as bad:
        return bad.fault.name  # As it should be, for a code of an older version.


def _ladder(text):
    return rivalry.as_stored(rivalry.read_rivalry(json.loads(text)))


def _passing(text):
    return passing_players.as_stored(passing_players.read_players(json.loads(text)))


def _puzzles(text):
    return puzzles.as_stored(puzzles.read_efforts(json.loads(text)))


def _seat(text):
    seat = kept_seat.SeatStore(Memory({kept_seat.KEY: text})).load()
    return repr((seat.member, seat.evening.members, seat.spares))


def _review(text):
    shared = read_fragment(text.strip())
    assert read_fragment(shared.as_fragment()) == shared
    return repr(shared)


def _round(text):
    return whot.from_record(json.loads(text)).record()


def _settings(text):
    return preferences.read_preferences(json.loads(text)).as_stored()


def _statistics(text):
    return statistics.as_stored(statistics.read_tallies(json.loads(text)))


_OPENERS = {
    "backup": _backup,
    "deal": _deal,
    "game": _game,
    "invite": _invite,
    "ladder": _ladder,
    "mixes": lambda text: mixes.as_stored(mixes.read_mixes(json.loads(text))),
    "offers": lambda text: offers_made.as_stored(offers_made.read_offers(json.loads(text))),
    "passing": _passing,
    "puzzles": _puzzles,
    "result": lambda text: _game(text, "whot.result"),
    "seat": _seat,
    "review": _review,
    "round": _round,
    "settings": _settings,
    "statistics": _statistics,
    "tables": lambda text: kept_tables.as_stored(kept_tables.read_tables(json.loads(text))),
}


def open_all():
    """A sample of a new kind raises KeyError until it has an opener."""
    return {
        path.name: _OPENERS[kind](path.read_text(encoding="utf-8"))
        for path in sorted(SAMPLES.iterdir())
        if (kind := path.stem.rpartition("-")[0]) not in WIRE
    }


if __name__ == "__main__":
    print(json.dumps(open_all()))
