"""The build of the static site. Never shipped to the browser."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# An installed package carries the page's sources; a checkout has them beside the package.
PAGE = PACKAGE / "_page" if (PACKAGE / "_page").is_dir() else PACKAGE.parent


class BuildError(Exception):
    """The site can't be built; the message says why and what to do."""
