"""The list of the site's files that the page and the service worker fetch by."""

import hashlib
import json
from fnmatch import fnmatch
from pathlib import Path

from .._bots.neural import weights
from . import preview

# A large file is served in parts, so that a cut loses little even where a server can't resume.
PART = 128 * 1024  # bytes
_LARGE = 200_000
# When a phone fetches each file. Those not listed are kept for offline play once it has started.
_GROUPS = {
    "never": ("licences/*", "config.json", preview.PICTURE),
    "qr": ("qr/*", "*.whl"),
    "master": (weights.FILE,),
    "rest": ("code/rest/*",),
    # In the order of the download, so that Python can start while the game's code is on its way.
    "boot": (
        "static/unpack.js",
        "pyscript.toml",
        "pyodide/*.json",
        "*.js.xz",
        "*.wasm.xz",
        "*.zip.xz",
        "code/*",
    ),
}
_PATTERNS = [(group, it) for group, patterns in _GROUPS.items() for it in patterns]
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


def short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def as_json(site: dict[str, bytes]) -> str:
    entries = [
        _entry(name, site[name]) for name in sorted(site, key=_place) if _group(name) != "never"
    ]
    return json.dumps(entries, separators=(",", ":"))


def as_served(site: dict[str, bytes]) -> dict[str, bytes]:
    """Returns the site with NAME.0, NAME.1 and so on in place of each large file."""
    served: dict[str, bytes] = {}
    for name, data in site.items():
        parts = {f"{name}.{index}": part for index, part in enumerate(_parts(name, data))}
        served |= parts or {name: data}
    return served


def _place(name: str) -> tuple[int, str]:
    """The number of the first pattern that fits a file, and its name."""
    fitting = (number for number, (_, it) in enumerate(_PATTERNS) if fnmatch(name, it))
    return next(fitting, len(_PATTERNS)), name


def _group(name: str) -> str:
    return next((group for group, it in _PATTERNS if fnmatch(name, it)), "later")


def _parts(name: str, data: bytes) -> list[bytes]:
    """Splits a packed file into parts. Only our own scripts ask for those."""
    if len(data) <= _LARGE or not name.endswith(".xz"):
        return []
    return [data[start : start + PART] for start in range(0, len(data), PART)]


def _entry(name: str, data: bytes) -> dict[str, object]:
    entry: dict[str, object] = {
        "path": name,
        "hash": short_hash(data),
        "size": len(data),
        "type": _TYPES.get(Path(name.removesuffix(".xz")).suffix, "application/octet-stream"),
        "group": _group(name),
    }
    if parts := _parts(name, data):
        entry |= {"parts": list(map(short_hash, parts)), "partSize": PART}
    return entry
