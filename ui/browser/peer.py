"""One RTCPeerConnection with its data channel. Its own description is never altered."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import Any

from js import Uint8Array, window
from pyodide.ffi import JsException, create_proxy

from whot._net.packing import Packer, Unpacker
from whot._net.sdp import Candidate, Endpoint, write_sdp

from .bridge import to_js

_LINGER = 2.0  # Seconds for a goodbye to get out.
_NEVER_APPLIED = "hush"  # A browser has no password for this ufrag, so it sends nothing.


def made_up(ufrag: str, candidates: Iterable[Candidate] = ()) -> Endpoint:
    return Endpoint(ufrag, "0" * 24, bytes(32), tuple(candidates))


class Peer:
    def __init__(
        self, config: Any, is_host: bool, handlers: dict[str, Callable[[Any], None]] | None = None
    ) -> None:
        self.connection = window.RTCPeerConnection.new(config)
        self.channel = self.connection.createDataChannel(
            "whot", to_js({"negotiated": True, "id": 0})
        )
        self.channel.binaryType = "arraybuffer"
        self.closed = False
        self._is_host = is_host
        self._proxies = {name: create_proxy(it) for name, it in (handlers or {}).items()}
        for name, proxy in self._proxies.items():
            self.channel.addEventListener(name, proxy)
        self._foundations = count(1)
        self._hushed = False
        self._packets: dict[str, int] = {}
        self._late_offer: Any = None  # Made but not set, so no port is open for it yet.

    @property
    def sdp(self) -> str:
        return str((self._late_offer or self.connection.localDescription).sdp)

    @property
    def is_late(self) -> bool:
        return self._late_offer is not None

    @property
    def has_addresses(self) -> bool:
        return self.is_late or bool(self.connection.iceGatheringState == "complete")

    @property
    def in_touch(self) -> bool:
        """Whether the other end answers. It may do so before a host has this phone's reply."""
        return self.connection.iceConnectionState in ("connected", "completed")

    async def describe(self, invite: Endpoint | None = None) -> None:
        if invite:
            await self._set_remote("offer", invite)
        await self.connection.setLocalDescription()

    async def describe_late(self) -> None:
        """Chooses its credentials now, and leaves opening its ports to `aim`."""
        self._late_offer = await self.connection.createOffer()

    async def aim(self, other: Endpoint, final: bool = True) -> None:
        """Make `other` the far end. A provisional one can be changed without a new offer."""
        if self.is_late:
            await self.connection.setLocalDescription(self._late_offer)
            self._late_offer = None
        elif self.connection.signalingState == "stable":
            await self.connection.setLocalDescription()  # The same addresses and credentials.
        if self._hushed:  # Candidates outrank hushed ones only after two changes of ufrag.
            # Another fingerprint would end a link that the other end has opened meanwhile.
            await self._set_remote("pranswer", replace(other, ufrag="between"))
            self._hushed = False
        await self._set_remote("answer" if final else "pranswer", other)

    async def knock(self, candidates: Iterable[Candidate], ufrag: str = "") -> None:
        """Adds candidates. The browser tries them twenty times a second for 15 seconds."""
        for candidate in candidates:
            given = {"candidate": candidate.line(next(self._foundations), ufrag), "sdpMid": "0"}
            with suppress(JsException):  # One bad address must not stop the others.
                await self.connection.addIceCandidate(to_js(given))

    async def hush(self, candidates: Iterable[Candidate]) -> None:
        """Stops trying the candidates, until the next `aim`."""
        self._hushed = True
        await self.knock(candidates, _NEVER_APPLIED)

    async def was_heard_from(self) -> bool:
        """Whether any check has come from the other end since this was last asked."""
        before, stats = self._packets, await self.connection.getStats()
        self._packets = {
            it.id: getattr(it, "requestsReceived", 0) + getattr(it, "responsesReceived", 0)
            for it in stats.values()
            if it.type == "candidate-pair"
        }
        return any(packets > before.get(pair, 0) for pair, packets in self._packets.items())

    def send(self, text: str) -> None:
        if self.channel.readyState != "open":
            return
        data = self._packer.pack(text)
        array = Uint8Array.new(len(data))
        array.assign(data)
        with suppress(JsException):  # Closed or full: the heartbeat notices.
            self.channel.send(array)

    def read(self, data: Any) -> str | None:
        """Returns the text of a message that has come. Each must be read, and in order."""
        return None if isinstance(data, str) else self._unpacker.unpack(data.to_bytes())

    async def close(self) -> None:
        self.closed = True
        for name, proxy in self._proxies.items():
            self.channel.removeEventListener(name, proxy)
            proxy.destroy()
        if self.channel.readyState == "open":
            await asyncio.sleep(_LINGER)
        self.connection.close()

    # Most peers never open, so these take their memory only when they are first used.

    @cached_property
    def _packer(self) -> Packer:
        return Packer()

    @cached_property
    def _unpacker(self) -> Unpacker:
        return Unpacker()

    async def _set_remote(self, kind: str, other: Endpoint) -> None:
        sdp = write_sdp(other, of_host=not self._is_host)
        await self.connection.setRemoteDescription(to_js({"type": kind, "sdp": sdp}))


async def can_hush() -> bool:
    """Whether `hush` works here. It needs provisional answers, which Firefox lacks."""
    peer = Peer(to_js({}), is_host=True)
    try:
        await peer.describe()
        await peer.aim(made_up("trial"), final=False)
    except JsException:
        return False
    finally:
        await peer.close()
    return True
