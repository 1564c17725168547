"""Whot!, the Nigerian card game.

The public interface is the command line, `python -m whot`. Every module in this package is
private and may change.
"""

__all__: list[str] = []
