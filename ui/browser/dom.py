"""Makes the page match a tree of nodes, touching only what differs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from js import document

from ..draw.nodes import Node

_SVG = "http://www.w3.org/2000/svg"
_SVG_TAGS = {"svg", "use", "circle", "path"}


class Mount:
    """An element, with the node that it was last made to match."""

    def __init__(self, element: Any) -> None:
        self.element = element
        self._node = Node("", "", {}, ())
        self._children: dict[tuple[str, int], Mount] = {}

    def show(self, *nodes: Node) -> None:
        """Make these the element's children."""
        self._fill(nodes)

    def _match(self, node: Node) -> None:
        old, self._node = self._node, node
        if node.attributes != old.attributes:
            for name in old.attributes.keys() - node.attributes.keys():
                self.element.removeAttribute(name)
            for name, value in node.attributes.items():
                if old.attributes.get(name) != value:
                    self.element.setAttribute(name, value)
        if node.content == old.content:
            return
        if isinstance(node.content, str):
            self.element.textContent = node.content
            self._children = {}
        else:
            if isinstance(old.content, str):
                self.element.textContent = ""
            self._fill(node.content)

    def _fill(self, nodes: Sequence[Node]) -> None:
        wanted = dict(_keyed(nodes))
        old, self._children = self._children, {}
        for key in old.keys() - wanted.keys():
            old.pop(key).element.remove()
        # `old` keeps those not yet placed, in the page's order.
        for key, node in wanted.items():
            in_place = key == next(iter(old), None)
            known = old.pop(key, None)
            child = self._children[key] = known or Mount(_create(node.tag))
            child._match(node)
            if not in_place:
                self._place(child, next(iter(old.values()), None), moving=known is not None)

    def _place(self, child: "Mount", before: "Mount | None", moving: bool) -> None:
        if before is None:
            self.element.append(child.element)
        elif moving and hasattr(self.element, "moveBefore"):  # Keeps focus and transitions.
            self.element.moveBefore(child.element, before.element)
        else:
            before.element.before(child.element)


def _keyed(nodes: Sequence[Node]) -> Iterator[tuple[tuple[str, int], Node]]:
    seen: Counter[str] = Counter()
    for node in nodes:
        seen[node.key] += 1
        yield (node.key, seen[node.key]), node


def _create(tag: str) -> Any:
    return document.createElementNS(_SVG, tag) if tag in _SVG_TAGS else document.createElement(tag)


def set_attribute(element: Any, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    elif element.getAttribute(name) != value:
        element.setAttribute(name, value)
