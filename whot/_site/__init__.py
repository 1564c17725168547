"""The build of the static site. Never shipped to the browser."""


class BuildError(Exception):
    """The site can't be built; the message says why and what to do."""
