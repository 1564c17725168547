"""The transport: links as WebRTC data channels."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from js import navigator, window
from pyodide.ffi import JsException

from whot._mesh.transport import Device, Listener, OwnEnds, ServerState
from whot._net.reach import Reach, reach_of
from whot._net.sdp import Endpoint, read_candidates, read_sdp

from ..storage.connection import ChosenConnection
from ..text.words import say
from . import installing, platform, servers
from .bridge import Later, spawn, to_js
from .knocking import Knocker
from .peer import Peer, can_hush

# Seconds.
_FIRST_CODE = 2.8  # One unreachable STUN server would hold a code up for 40.
_IMPROVING = 12.0  # For this much longer, a slow server's answer still improves the code.
_CAMERA = 5.0  # Some browsers show their networks only while the camera is on.


class WebRtc:
    """Holds a peer for each link. They share one certificate, so a code needs one fingerprint."""

    listener: Listener  # Set by the session.

    def __init__(self, connection: ChosenConnection, later: Later) -> None:
        self._servers = servers.ServerChoice(connection)
        self._connection = connection
        self._later = later
        self._links: dict[int, Knocker] = {}
        self._wanted: set[int] = set()
        self._prepared: asyncio.Future[tuple[Any, bool]] | None = None

    @cached_property
    def device(self) -> Device:
        return installing.device()

    def minute(self) -> int:
        return int(window.Date.new().getTime() // 60_000)

    @property
    def aims_twice(self) -> bool:
        return self._prepared is not None and self._prepared.result()[1]

    def offer(self, links: range, spare: bool = False, late: bool = False) -> None:
        self._wanted.update(links)
        self._attempt(links[0], self._describe(links, [None] * len(links), spare, late))

    def answer(self, links: range, invites: Sequence[Endpoint]) -> None:
        self._wanted.update(links)
        # Knocking at a phone's other addresses makes a relay here admit its late slot.
        known = {it.fingerprint: it.candidates for it in reversed(invites)}
        aimed = [replace(it, candidates=it.candidates or known[it.fingerprint]) for it in invites]
        self._attempt(links[0], self._describe(links, aimed))

    def aim(self, link: int, other: Endpoint) -> None:
        if knocker := self._links.get(link):
            self._attempt(link, knocker.aim(other))

    def send(self, link: int, text: str) -> None:
        if knocker := self._links.get(link):
            knocker.peer.send(text)

    def close(self, link: int) -> None:
        self._wanted.discard(link)
        if knocker := self._links.pop(link, None):
            spawn(knocker.peer.close())

    def test_servers(self, report: Callable[[dict[str, ServerState] | str], None]) -> None:
        async def test_all() -> None:
            chosen = await self._servers.get()
            if isinstance(chosen, str):
                self._later(lambda: report(chosen))
                return
            entries = servers.by_address(chosen.servers)
            states = dict.fromkeys(entries, ServerState.ASKING)
            self._later(lambda: report(states))

            async def test(url: str) -> None:
                states[url] = await servers.test(url, entries[url])
                self._later(lambda: report(states))

            await asyncio.gather(*map(test, entries))

        spawn(test_all())

    def ask_for_camera(self, then: Callable[[bool], None]) -> None:
        async def ask() -> None:
            try:
                stream = await navigator.mediaDevices.getUserMedia(to_js({"video": True}))
            except (JsException, AttributeError):
                self._later(lambda: then(False))
                return
            self._later(lambda: then(True))
            await asyncio.sleep(_CAMERA)
            for track in stream.getTracks():
                track.stop()

        spawn(ask())

    def _tell(self, link: int, news: Callable[..., None], *details: object) -> None:
        if link in self._wanted:
            self._later(lambda: news(link, *details))

    def _attempt(self, link: int, work: Coroutine[Any, Any, None]) -> None:
        async def attempt() -> None:
            try:
                await work
            except (JsException, ValueError) as error:
                why = say("The connection could not be set up. {cause}", cause=str(error)[:200])
                self._tell(link, self.listener.broke, why)

        spawn(attempt())

    async def _describe(
        self,
        links: range,
        invites: Sequence[Endpoint | None],
        spare: bool = False,
        late: bool = False,
    ) -> None:
        chosen = await self._servers.get()
        if isinstance(chosen, str):
            self._tell(links[0], self.listener.broke, chosen)
            return
        self._prepared = self._prepared or asyncio.ensure_future(_prepare())
        certificate, hushes = await self._prepared
        config, stun = to_js({"iceServers": chosen.servers}), servers.udp_addresses(chosen.servers)
        config.certificates = window.Array.of(certificate)

        async def make(link: int, invite: Endpoint | None, late: bool) -> Peer:
            peer = Peer(config, invite is None, self._handlers(link))
            knocker = self._links[link] = Knocker(peer, stun, hushes, self._waiting)
            await (peer.describe_late() if late else peer.describe(invite))
            if invite:
                await knocker.aim(invite, described=True)
            spawn(knocker.run(spare))
            return peer

        peers = []
        for link, invite in zip(links, invites, strict=True):
            if not self._wanted.issuperset(links):
                return
            peers.append(await make(link, invite, late and link == links[-1]))
        first = await self._own_ends(peers, _FIRST_CODE)
        if late and first and first.reach is Reach.RELAYED and self._connection().route == "site":
            # Every friend has the site's relay too, so each can have a late slot.
            for n, link in enumerate(links[1:-1], start=1):
                spawn(peers[n].close())
                if link in self._wanted:
                    peers[n] = await make(link, None, late=True)
        await self._report(links[0], peers, chosen.warning)

    async def _own_ends(self, peers: list[Peer], patience: float) -> OwnEnds | None:
        """Waits for the peers' addresses, but no longer than this. None if they were closed."""
        until = platform.now() + patience
        while not (settled := all(it.has_addresses for it in peers)) and platform.now() < until:
            await asyncio.sleep(0.05)
        if any(it.closed for it in peers):
            return None
        slots = tuple(read_sdp(it.sdp) for it in peers)
        return OwnEnds(slots, reach_of(read_candidates(peers[0].sdp)), settled)

    async def _report(self, link: int, peers: list[Peer], warning: str | None) -> None:
        until, told = platform.now() + _IMPROVING, None
        while found := await self._own_ends(peers, 0):
            found = found._replace(settled=found.settled or platform.now() > until, warning=warning)
            if found != told:
                self._tell(link, self.listener.described, told := found)
            if found.settled:
                return
            await asyncio.sleep(0.5)

    def _waiting(self) -> int:
        aimed = (it for it in self._links.values() if it.aimed)
        return max(1, sum(it.peer.channel.readyState == "connecting" for it in aimed))

    def _handlers(self, link: int) -> dict[str, Callable[[Any], None]]:
        def message(event: Any) -> None:
            if (knocker := self._links.get(link)) and (text := knocker.peer.read(event.data)):
                self._tell(link, self.listener.heard, text)

        return {
            "open": lambda _: self._tell(link, self.listener.opened),
            "close": lambda _: self._tell(link, self.listener.closed),
            "message": message,
        }


async def _prepare() -> tuple[Any, bool]:
    kind = to_js({"name": "ECDSA", "namedCurve": "P-256"})
    return await window.RTCPeerConnection.generateCertificate(kind), await can_hush()
