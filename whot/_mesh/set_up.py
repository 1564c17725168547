"""The codes that phones pass to each other by themselves."""

from .._net.invite_codes import Code
from .._net.pastes import scan
from .._setup.players import NEWCOMER
from .peers import Peers
from .transport import OwnEnds


def write(peers: Peers, is_invite: bool, link: int, ends: OwnEnds) -> str:
    table_id = peers.table_id or bytes(3)
    return str(Code(is_invite, table_id, link, ends.slots, NEWCOMER))  # No person reads it.


def read(text: str) -> Code | None:
    return next((it for it in scan(text) if isinstance(it, Code)), None)
