"""A lighter `@dataclass(frozen=True)`.

The standard one compiles six methods for each class, which was a fifth of the game's start-up.
This compiles only `__init__`, and leaves it to mypy to see that no field is assigned.
"""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

_T = TypeVar("_T")


def _equal(one: object, other: object) -> bool:
    return type(one) is type(other) and one.__dict__ == other.__dict__


def _hash(one: object) -> int:
    return hash(tuple(one.__dict__.values()))


def _repr(one: object) -> str:
    fields = ", ".join(f"{name}={it!r}" for name, it in one.__dict__.items())
    return f"{type(one).__name__}({fields})"


@dataclass_transform(frozen_default=True)
def value(kind: type[_T]) -> type[_T]:
    kind.__doc__ = kind.__doc__ or kind.__name__  # Or one is made from the signature, slowly.
    for name, method in (("__eq__", _equal), ("__hash__", _hash), ("__repr__", _repr)):
        setattr(kind, name, method)
    return dataclass(eq=False, repr=False)(kind)
