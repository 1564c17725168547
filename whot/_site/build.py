"""Puts the page, the game's Python and the runtime together as one static site."""

import hashlib
import io
import json
import re
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path

from . import BuildError, deck, packages

_PACKAGE = Path(__file__).resolve().parent.parent
# An installed package carries the page's sources; a checkout has them beside the package.
_PAGE = _PACKAGE / "_page" if (_PACKAGE / "_page").is_dir() else _PACKAGE.parent

_SHIPPED = ("__init__.py", "_game/*.py", "_ai/*.py", "_table/*.py")
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip")
# PyScript loads these small plugins whatever its config says.
_PLUGINS = ("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
_PYSCRIPT_FILES = ("core.js", "core-*.js", "toml-V4*.js", *(f"{name}-*.js" for name in _PLUGINS))
# boot.js fetches these itself, side by side, to count their bytes and to notice a failure.
_DOWNLOADS = (
    "pyodide/pyodide.asm.js",
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.zip",
    "pyodide/pyodide-lock.json",
    "pyscript.toml",
    "app.zip",
)
_FONTS = {packages.DISPLAY_FONT: (400,), packages.TEXT_FONT: (600, 800)}  # With the weights used.
_SIGNATURE = '<meta name="generator" content="whot build">'


def build(target: Path) -> None:
    _check_target(target)
    site = _runtime() | _qr_parts() | _own_files()
    site["index.html"] = _index(site).encode()
    if (target / "config.json").exists():
        del site["config.json"]  # The host's own edits outlive a rebuild.
    for name, data in site.items():
        path = target / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _check_target(target: Path) -> None:
    if target.exists() and not target.is_dir():
        raise BuildError(f"{target} is a file; name a folder")
    index = target / "index.html"
    if index.exists() and _SIGNATURE.encode() not in index.read_bytes():
        raise BuildError(f"{index} is not from an earlier build; name another folder")


def _runtime() -> dict[str, bytes]:
    pyodide, pyscript = packages.files(packages.PYODIDE), packages.files(packages.PYSCRIPT)
    micropip = packages.archive(packages.MICROPIP)
    lock = json.loads(pyodide["pyodide-lock.json"])
    # PyPI's wheel is not byte for byte the one that Pyodide lists.
    entry = lock["packages"]["micropip"] | {"sha256": hashlib.sha256(micropip).hexdigest()}
    lock["packages"] = {"micropip": entry}
    site = {f"pyodide/{name}": pyodide[name] for name in _PYODIDE_FILES}
    site["pyodide/pyodide-lock.json"] = json.dumps(lock).encode()
    site[f"pyodide/{packages.MICROPIP.file_name}"] = micropip
    for path, data in pyscript.items():
        if any(fnmatch(path, f"dist/{pattern}") for pattern in _PYSCRIPT_FILES):
            site[path.replace("dist/", "pyscript/")] = data
    site["licences/pyscript.txt"] = pyscript["LICENSE"]
    for package, weights in _FONTS.items():
        font, name = packages.files(package), package.name.removeprefix("@fontsource/")
        site[f"licences/{name}.txt"] = font["LICENSE"]
        for weight in weights:
            site[f"static/{name}-{weight}.woff2"] = font[
                f"files/{name}-latin-{weight}-normal.woff2"
            ]
    return site


def _qr_parts() -> dict[str, bytes]:
    scanner = packages.files(packages.SCANNER)
    return {
        f"qr/{packages.SEGNO.file_name}": packages.archive(packages.SEGNO),
        "qr/qr-scanner.min.js": scanner["qr-scanner.min.js"],
        "qr/qr-scanner-worker.min.js": scanner["qr-scanner-worker.min.js"],
        "licences/qr-scanner.txt": scanner["LICENSE"],
    }


def _own_files() -> dict[str, bytes]:
    static = _PAGE / "static"
    styles = _joined(sorted(static.glob("styles/*.css")))
    return {
        "app.zip": _app_zip(),
        "pyscript.toml": (_PAGE / "pyscript.toml").read_bytes(),
        "config.json": (static / "config.json").read_bytes(),
        "static/boot.js": (static / "boot.js").read_bytes(),
        "static/icon.svg": (static / "icon.svg").read_bytes(),
        "static/cloth.svg": (static / "cloth.svg").read_bytes(),
        "static/style.css": styles.encode(),
        "licences/whot.txt": (_PAGE / "LICENSE").read_bytes(),
        "licences/README.txt": (static / "third-party.txt").read_bytes(),
    }


def _joined(paths: Iterable[Path]) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def _app_zip() -> bytes:
    sources = {
        path.relative_to(_PACKAGE.parent): path
        for pattern in _SHIPPED
        for path in _PACKAGE.glob(pattern)
    }
    sources |= {path.relative_to(_PAGE): path for path in _PAGE.glob("ui/**/*.py")}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, path in sorted(sources.items()):
            # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
            entry = zipfile.ZipInfo(name.as_posix())
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()


def _index(site: dict[str, bytes]) -> str:
    def url(name: str) -> str:
        """Changes with the content, so a browser never mixes the files of two builds."""
        return f"{name}?v={hashlib.sha256(site[name]).hexdigest()[:10]}"

    downloads = [{"path": name, "url": url(name), "size": len(site[name])} for name in _DOWNLOADS]
    art = _joined(sorted(_PAGE.glob("static/art/*.svg")))
    parts = {
        "head": f'{_SIGNATURE}\n<link rel="stylesheet" href="{url("static/style.css")}">',
        "unbuilt": "",
        "art": f'<div class="sprite" aria-hidden="true">{art}<svg>{deck.symbols()}</svg></div>',
        "rules": _joined([_PAGE / "static" / "rules.html"]),
        "boot": (
            f'<script id="downloads" type="application/json">{json.dumps(downloads)}</script>\n'
            f'<script src="{url("static/boot.js")}"></script>'
        ),
    }
    page = re.sub(
        r"<!-- build:(\w+) -->.*?<!-- /build -->",
        lambda found: parts[found[1]],
        _joined([_PAGE / "index.html"]),
        flags=re.DOTALL,
    )
    return re.sub(r"(?s)<!--.*?-->", "", page)
