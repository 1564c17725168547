"""Messages as JSON text. The protocol's type annotations are the schema for reading them."""

import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, cast, get_args, get_origin

from .._game.cards import Card, parse_card
from .._game.moves import Move, parse_move
from . import protocol as msg
from .settings import Settings

# Characters. A longer message is dropped unread.
MAX_REQUEST = 1_000
MAX_REPORT = 16_000
_LARGEST = 2**31


class Malformed(ValueError):
    """Text that is no message of this version."""


def write_request(request: msg.Request) -> str:
    return _dumps([msg.VERSION, _codec(msg.Request).write(request)])


def write_report(number: int, report: msg.Report) -> str:
    """Reports are numbered, so that a guest can tell a repeat or a gap."""
    return _dumps([msg.VERSION, number, _codec(msg.Report).write(report)])


def read_request(text: str) -> msg.Request:
    return cast(msg.Request, _read(text, MAX_REQUEST, msg.Request)[0])


def read_report(text: str) -> tuple[int, msg.Report]:
    number, report = _read(text, MAX_REPORT, int, msg.Report)
    return number, report


def _dumps(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _read(text: str, limit: int, *kinds: object) -> list[Any]:
    if len(text) > limit:
        raise Malformed(f"over {limit} characters")
    try:
        version, *parts = _exactly(list, json.loads(text))
        if _exactly(int, version) != msg.VERSION:
            raise ValueError(f"version {version}")
        return [_codec(kind).read(part) for kind, part in zip(kinds, parts, strict=True)]
    except (ValueError, KeyError, RecursionError) as error:
        raise Malformed(repr(error)) from None


class _Codec(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def _exactly(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise ValueError(f"not a {kind.__name__}")
    return value


def _number(kind: type, value: Any) -> Any:
    if type(value) not in (int, kind) or not -_LARGEST < value < _LARGEST:
        raise ValueError("not a number in range")
    return value


@cache
def _codec(kind: Any) -> _Codec:
    as_text: dict[Any, _Codec] = {
        Card: _Codec(str, parse_card),
        Move: _Codec(str, parse_move),
        bytes: _Codec(bytes.hex, bytes.fromhex),
    }
    if isinstance(kind, type) and issubclass(kind, Enum):
        as_text[kind] = _Codec(lambda it: it.name, lambda name: kind[name])
    if text := as_text.get(kind):
        return _Codec(text.write, lambda it: text.read(_exactly(str, it)))
    if kind is Settings:
        return _Codec(Settings.as_text, lambda it: Settings().changed(_exactly(dict, it)))
    if kind in (int, float):
        return _Codec(lambda it: it, lambda it: _number(kind, it))
    if kind in (str, bool):
        return _Codec(kind, lambda it: _exactly(kind, it))
    if is_dataclass(kind):
        return _record(kind)
    return {tuple: _sequence, dict: _mapping, UnionType: _union}[get_origin(kind)](*get_args(kind))


def _record(kind: Any) -> _Codec:
    parts = {field.name: _codec(cast(Any, field.type)) for field in fields(kind)}
    return _Codec(
        lambda it: {name: part.write(getattr(it, name)) for name, part in parts.items()},
        lambda it: kind(*(part.read(_exactly(dict, it)[name]) for name, part in parts.items())),
    )


def _sequence(*kinds: Any) -> _Codec:
    item = _codec(kinds[0])
    return _Codec(
        lambda it: list(map(item.write, it)), lambda it: tuple(map(item.read, _exactly(list, it)))
    )


def _mapping(*kinds: Any) -> _Codec:
    """By seat."""
    item = _codec(kinds[1])
    return _Codec(
        lambda it: {seat: item.write(value) for seat, value in it.items()},
        lambda it: {int(seat): item.read(value) for seat, value in _exactly(dict, it).items()},
    )


def _union(*kinds: Any) -> _Codec:
    if NoneType in kinds:
        some = _codec(kinds[0])
        return _Codec(
            lambda it: None if it is None else some.write(it),
            lambda it: None if it is None else some.read(it),
        )
    named = {kind.__name__: _codec(kind) for kind in kinds}
    return _Codec(
        lambda it: {"is": type(it).__name__, **named[type(it).__name__].write(it)},
        lambda it: named[_exactly(str, _exactly(dict, it)["is"])].read(it),
    )
