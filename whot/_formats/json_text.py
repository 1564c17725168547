"""Parses JSON that was stored, imported or received."""

import json
import re
from typing import Any

# Far more than any format has. In a browser the parser overflows the stack before Python's own
# limit is reached, and that kills the interpreter.
MAX_DEPTH = 32
_BRACKET = re.compile(r"[\[\]{}]")


def loads(text: str) -> Any:
    """Raises ValueError for text that is not JSON, or is nested too deeply."""
    if text.count("[") + text.count("{") > MAX_DEPTH:
        depth = 0
        for bracket in _BRACKET.findall(_outside_strings(text)):
            depth += 1 if bracket in "[{" else -1
            if depth > MAX_DEPTH:
                raise ValueError("nested too deeply")
    return json.loads(text)


def _outside_strings(text: str) -> str:
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    return "".join(unescaped.split('"')[::2])
