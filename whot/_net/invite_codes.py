"""Invite and reply codes, to and from their letters and digits.

docs/developers/protocol.md has the layout.
"""

import re
from binascii import crc32
from io import BytesIO
from ipaddress import ip_address

from .._formats import base62
from .._formats.base62 import DIGITS, take
from .._game.value import value
from .._setup.evening import TABLE_BYTES
from .._setup.names import shortened
from .._setup.players import AVATARS, Player, tidy_name
from .protocol import VERSION
from .sdp import Candidate, Endpoint, Route

GROUP_SLOTS = 5
MOST_SLOTS = GROUP_SLOTS + 1  # An invite ends with a late slot.
# Bytes for one name, and for the two in a reply. More would make a code longer than documented.
_NAME_BYTES, _NAMES_BYTES = 18, 21
_EPOCH = 29_453_760  # The minute at which 2026 began. Three bytes count on from it, less a flag.

_ICE_DIGITS = DIGITS + "+/"
_HEX_DIGITS = "0123456789abcdef"  # Firefox's credentials are long, but use only these.
_ROUTES = tuple(Route)
_RETURN = 7  # In place of a mend's slot.
_IPV4, _IPV6, _HIDDEN = range(3)


@value
class Mend:
    """Marks an invite that the host has already aimed at one slot of one friend's reply."""

    slot: int
    mark: int  # One byte that tells that slot from any other reply's.

    @classmethod
    def of(cls, reply: "Code", slot: int) -> "Mend":
        end = reply.slots[slot]
        return cls(slot, crc32(end.fingerprint + end.ufrag.encode()) % 256)


@value
class Code:
    """One phone's ends of some links. Slot `n` is link `link + n`, and all share a certificate."""

    is_invite: bool
    table_id: bytes
    link: int  # A reply repeats its invite's table and link.
    slots: tuple[Endpoint, ...]  # A late slot has no addresses.
    sender: Player
    mend: Mend | None = None
    # In a return code, the members whose spares the slots answer. `link` is then the sender's.
    holders: tuple[int, ...] = ()
    made: int = 0  # In an invite: the minute since 1970 by its sender's clock, or 0 if unknown.
    to: str = ""  # In a reply: the name of the host whom it is for.
    host_in_app: bool = False  # The host's page is an installed app, which a link would restart.

    @property
    def fingerprint(self) -> bytes:
        return self.slots[0].fingerprint

    def slots_for(self, member: int) -> tuple[Endpoint, ...]:
        """Returns the slots that are a holder's: its spare's warm one, and perhaps its late one."""
        return tuple(it for n, it in enumerate(self.slots) if self.holders[n : n + 1] == (member,))

    def __str__(self) -> str:
        head = f"WHOT{VERSION}{'i' if self.is_invite else 'r'}"
        body = base62.encode_with_checksum(head, _pack(self))
        return head + base62.encode(len(body)).zfill(2) + body


def read_body(is_invite: bool, body: str) -> Code | None:
    """Reads the letters and digits after a code's length. Returns None if they are damaged."""
    source = base62.decode_with_checksum(f"WHOT{VERSION}{'i' if is_invite else 'r'}", body)
    try:
        return _unpack(is_invite, source) if source else None
    except (ValueError, IndexError):
        return None


def _short(sender: str, to: str) -> tuple[bytes, bytes]:
    """Cuts the longer name until both fit."""
    while True:
        one, other = sender.encode(), to.encode()
        if max(len(one), len(other)) <= _NAME_BYTES and len(one + other) <= _NAMES_BYTES:
            return one, other
        sender, to = (shortened(sender), to) if len(one) > len(other) else (sender, shortened(to))


def _pack(code: Code) -> bytes:
    slots, mend, (name, to) = code.slots, code.mend, _short(code.sender.name, code.to)
    data = code.table_id + code.link.to_bytes(2) + bytes([len(slots) << 5 | len(name)]) + name
    kind = _RETURN if code.holders else mend.slot + 1 if mend else 0
    data += bytes([AVATARS.index(code.sender.avatar) << 3 | kind])
    data += b"".join(it.to_bytes(2) for it in code.holders)
    data += bytes([mend.mark]) if mend else b""
    if code.is_invite and not code.holders:
        minutes = code.made - _EPOCH if 0 < code.made - _EPOCH < 2**23 else 0
        data += (minutes << 1 | code.host_in_app).to_bytes(3)
    elif not code.holders:
        data += bytes([len(to) << 1 | code.host_in_app]) + to
    data += code.fingerprint
    data += _pack_texts([it.ufrag for it in slots]) + _pack_texts([it.password for it in slots])
    ports = [{(it.route, it.address): it.port for it in slot.candidates} for slot in slots]
    addresses = list(dict.fromkeys(address for slot in ports for address in slot))
    data += bytes([len(addresses)]) + b"".join(_pack_address(*it) for it in addresses)
    for slot in ports:
        held = sum(1 << n for n, it in enumerate(addresses) if it in slot)
        data += held.to_bytes(_bytes_for(len(addresses)))
        data += b"".join(slot[it].to_bytes(2) for it in addresses if it in slot)
    return data


def _unpack(is_invite: bool, source: BytesIO) -> Code:
    table_id, link = take(source, TABLE_BYTES), int.from_bytes(take(source, 2))
    count, name_length = divmod(take(source, 1)[0], 32)
    if not 0 < count <= MOST_SLOTS:
        raise ValueError("no slots, or too many")
    name = tidy_name(take(source, name_length).decode())
    avatar, kind = divmod(take(source, 1)[0], 8)
    holders = tuple(int.from_bytes(take(source, 2)) for _ in range(count * (kind == _RETURN)))
    mend = Mend(kind - 1, take(source, 1)[0]) if kind and not holders else None
    size = 0 if holders else 3 if is_invite else 1
    number, in_app = divmod(int.from_bytes(take(source, size)), 2)
    made = number + _EPOCH if is_invite and number else 0
    to = "" if is_invite else tidy_name(take(source, number).decode())
    fingerprint = take(source, 32)
    ufrags, passwords = _unpack_texts(source, count), _unpack_texts(source, count)
    addresses = [_unpack_address(source) for _ in range(take(source, 1)[0])]
    slots = []
    for ufrag, password in zip(ufrags, passwords, strict=True):
        held = int.from_bytes(take(source, _bytes_for(len(addresses))))
        candidates = [
            Candidate(*it, int.from_bytes(take(source, 2)))
            for n, it in enumerate(addresses)
            if held >> n & 1
        ]
        slots.append(Endpoint(ufrag, password, fingerprint, tuple(candidates)))
    sender = Player(name, AVATARS[avatar])
    return Code(
        is_invite, table_id, link, tuple(slots), sender, mend, holders, made, to, in_app > 0
    )


def _pack_texts(texts: list[str]) -> bytes:
    """Packs texts that all have one length, as those from one browser do."""
    text = "".join(texts)
    is_hex = set(text) <= set(_HEX_DIGITS)
    digits, bits = (_HEX_DIGITS, 4) if is_hex else (_ICE_DIGITS, 6)
    number = base62.decode(text, digits)
    return bytes([is_hex << 7 | len(texts[0])]) + number.to_bytes(_bytes_for(bits * len(text)))


def _unpack_texts(source: BytesIO, count: int) -> list[str]:
    is_hex, length = divmod(take(source, 1)[0], 128)
    digits, bits = (_HEX_DIGITS, 4) if is_hex else (_ICE_DIGITS, 6)
    number = int.from_bytes(take(source, _bytes_for(bits * length * count)))
    text = base62.encode(number, digits).rjust(length * count, "0")
    return [text[length * n : length * (n + 1)] for n in range(count)]


def _pack_address(route: Route, address: str) -> bytes:
    if address.endswith(".local"):
        family, packed = _HIDDEN, bytes.fromhex(address.removesuffix(".local").replace("-", ""))
    else:
        packed = ip_address(address).packed
        family = _IPV4 if len(packed) == 4 else _IPV6
    return bytes([_ROUTES.index(route) << 4 | family]) + packed


def _unpack_address(source: BytesIO) -> tuple[Route, str]:
    route, family = divmod(take(source, 1)[0], 16)
    packed = take(source, (4, 16, 16)[family])
    if family == _HIDDEN:
        name = re.sub("(.{8})(.{4})(.{4})(.{4})(.+)", r"\1-\2-\3-\4-\5.local", packed.hex())
        return _ROUTES[route], name
    return _ROUTES[route], str(ip_address(packed))


def _bytes_for(bits: int) -> int:
    return (bits + 7) // 8
