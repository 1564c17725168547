"""Small helps for crossing between Python and JavaScript."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Any

from js import JSON

# Takes a change to the app that did not come from the player, and sees that it is painted.
Later = Callable[[Callable[[], None]], None]

_tasks: set[asyncio.Future[None]] = set()


def to_js(value: object) -> Any:
    """Plain data as plain JavaScript objects, with no proxies to destroy."""
    return JSON.parse(json.dumps(value))


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Future[None]:
    task = asyncio.ensure_future(work)
    _tasks.add(task)  # The event loop holds a task only weakly.
    task.add_done_callback(_tasks.discard)
    return task
