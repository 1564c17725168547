"""The STUN and TURN servers: which to use, and whether each one answers."""

import asyncio
import json
import re
from functools import cache
from typing import Any, NamedTuple

from js import window
from pyodide.ffi import JsException, create_proxy

from whot._formats import site_config
from whot._mesh.transport import ServerState
from whot._net.sdp import Candidate, Route, read_candidates

from ..storage.connection import ChosenConnection, Servers
from ..text.words import say
from . import platform
from .bridge import spawn, to_js
from .peer import Peer

# Seconds.
_CONFIG_PATIENCE = 8.0  # The service worker answers in 1, so this is for slow data without it.
_TEST_PATIENCE = 6.0
_UNAUTHORISED = (400, 401)  # Chromium reports a refused login as either.


class Chosen(NamedTuple):
    servers: Servers
    warning: str | None  # Why some have been left out.


class ServerChoice:
    """The player's own servers, or else those in the site's config.json."""

    def __init__(self, connection: ChosenConnection) -> None:
        self._connection = connection
        self._servers: Servers = []
        self._problem: str | None = None
        self._loaded = spawn(self._load())

    async def get(self) -> Chosen | str:
        """Returns the servers that can be used, or why there can be no connection at all."""
        if not getattr(window, "RTCPeerConnection", None):
            return say("This browser can’t connect to other phones. Try Chrome or Safari.")
        connection = self._connection()
        servers, problem = connection.servers(), connection.problem
        if servers is None:
            await asyncio.wait([self._loaded], timeout=_CONFIG_PATIENCE)
            servers, problem = self._servers, self._problem
        entries = by_address(servers)
        good = {
            url: it
            for url, it in entries.items()
            if site_config.kind_of(url) and _is_accepted(json.dumps(it))
        }
        if refused := [url for url in entries if url not in good]:
            left_out = say("This browser refuses {address}, so it is left out.", address=refused[0])
            problem = problem or left_out
        return Chosen(list(good.values()), problem)

    async def _load(self) -> None:
        cause = None
        try:
            response = await window.fetch("config.json", to_js({"cache": "no-cache"}))
            if response.ok:
                self._servers, cause = site_config.read_usable(await response.text())
        except JsException:
            pass  # With no servers, one Wi-Fi still works.
        if cause:
            self._problem = say(
                "This site’s config.json is damaged ({cause}). Choose under Connection.",
                cause=cause,
            )


def by_address(servers: Servers) -> dict[str, dict[str, object]]:
    """Splits the servers into one entry for each address."""
    return {url: server | {"urls": url} for server in servers for url in _listed(server["urls"])}


def _listed(urls: object) -> list[str]:
    return list(map(str, urls if isinstance(urls, list) else [urls]))


def udp_addresses(servers: Servers) -> list[Candidate]:
    """The servers that take UDP, as addresses to send to."""
    pattern = r"(?i)(?:stun|turn):\[?(.+?)\]?(?::(\d+))?(?:\?transport=udp)?"
    found = (re.fullmatch(pattern, it) for it in by_address(servers) if "=tcp" not in it.lower())
    return [Candidate(Route.PUBLIC, it[1], int(it[2] or 3478)) for it in found if it]


@cache
def _is_accepted(server: str) -> bool:
    """Whether the browser takes one server, given as JSON. One bad one would spoil a whole list."""
    try:
        window.RTCPeerConnection.new(to_js({"iceServers": [json.loads(server)]})).close()
    except JsException:
        return False
    return True


async def test(url: str, server: dict[str, object]) -> ServerState:
    wanted = Route.RELAY if url.lower().startswith("turn") else Route.PUBLIC
    errors: list[Any] = []
    note = create_proxy(lambda event: errors.append(event.errorCode))
    peer = Peer(to_js({"iceServers": [server]}), is_host=True)
    peer.connection.onicecandidateerror = note
    await peer.describe()
    until, found = platform.now() + _TEST_PATIENCE, False
    while not (found or peer.has_addresses or platform.now() > until):
        await asyncio.sleep(0.1)
        found = any(it.route is wanted for it in read_candidates(peer.sdp))
    await peer.close()
    note.destroy()
    if found:
        return ServerState.ANSWERS
    return ServerState.WRONG_LOGIN if {*errors} & {*_UNAUTHORISED} else ServerState.SILENT
