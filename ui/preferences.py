"""What the phone remembers between visits, and what a link may preset."""

import json
from dataclasses import asdict, dataclass, field
from urllib.parse import parse_qsl

from whot._table.players import AVATARS, tidy_name
from whot._table.settings import CHOICES, Settings

from . import words
from .network import ROUTES, Connection
from .storage import Storage, set_aside
from .words import say

KEY = "whot.settings"
FORMAT = 1
SORTS = ("number", "suit")


@dataclass
class Preferences:
    name: str = ""
    avatar: str = next(iter(AVATARS))
    sort: str = SORTS[0]
    settings: Settings = field(default_factory=Settings)
    connection: Connection = field(default_factory=Connection)
    secret: bytes = b""  # How a host knows this phone again.


class Store:
    def __init__(self, storage: Storage) -> None:
        self.preferences = Preferences()
        self.notice: str | None = None
        self._storage = storage
        self._writable = True
        self._seen = storage.read(KEY)
        if self._seen is not None:
            self._load(self._seen)

    def save(self) -> None:
        kept = self.preferences
        if self._writable and self._storage.read(KEY) not in (self._seen, None):
            latest = Store(self._storage)  # Another tab has written since.
            self._writable, self.notice = latest._writable, latest.notice
            kept.secret = latest.preferences.secret or kept.secret
        stored = {
            "format": FORMAT,
            "name": kept.name,
            "avatar": kept.avatar,
            "sort": kept.sort,
            "table": kept.settings.as_text(),
            "connection": asdict(kept.connection),
            "secret": kept.secret.hex(),
        }
        if self._writable and not self._storage.write(KEY, json.dumps(stored)):
            self.notice = say("This browser won’t keep your settings or your game.")
        self._seen = self._storage.read(KEY)

    def _load(self, text: str) -> None:
        try:
            stored = json.loads(text)
        except (ValueError, RecursionError):
            stored = None
        match stored:
            case {"format": int(version)} if version > FORMAT:
                self._writable = False
                self.notice = say(
                    "Your settings are from a newer Whot!, so changes made here won’t be kept."
                )
            case {"format": 1} if preferences := _read(stored):
                self.preferences = preferences
            case _:
                self._writable = set_aside(self._storage, KEY)
                self.save()
                self.notice = say("Your saved settings were damaged, so these are the usual ones.")


def _read(stored: object) -> Preferences | None:
    match stored:
        case {
            "name": str(name),
            "avatar": str(avatar),
            "sort": str(sort),
            "table": dict(table),
            "connection": {"route": str(route)} as servers,
            "secret": str(secret),
        } if avatar in AVATARS and sort in SORTS and route in ROUTES:
            try:
                connection = Connection(**{str(key): str(it) for key, it in servers.items()})
                token = bytes.fromhex(secret)
            except (TypeError, ValueError):
                return None
            settings = Settings().changed(table)
            return Preferences(tidy_name(name), avatar, sort, settings, connection, token)
    return None


def read_link(query: str) -> tuple[dict[str, str], str | None]:
    """A link's presets, and a notice of any that make no sense."""
    presets: dict[str, str] = {}
    senseless: list[str] = []
    for name, value in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
        name, value = name.strip().lower(), value.strip().lower()
        if name not in CHOICES:
            continue  # Chat apps add tracking parameters of their own.
        if value in CHOICES[name]:
            presets[name] = value
        else:
            senseless.append(f"{name}={value[:20]}")
    if not senseless:
        return presets, None
    return presets, say(
        "The link asked for {settings}, which this game doesn’t have. That part was skipped.",
        settings=words.listed(senseless[: len(CHOICES)]),
    )
