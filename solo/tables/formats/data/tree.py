"""JSON and YAML as one kind of tree, whose values are all text and know their lines."""

from typing import Any, NamedTuple

from solo.errors import SoloError
from solo.tables.formats.json_text import DEEPEST, LINE, documents


class Node(NamedTuple):
    line: int
    text: str = ""
    items: tuple["Node", ...] = ()
    """The members of a list."""
    fields: tuple[tuple[str, "Node"], ...] = ()
    """The members of a mapping."""

    @property
    def is_plain(self) -> bool:
        return not self.items and not self.fields


def json_trees(text: str) -> list[Node]:
    return [_from_json(each, 1, 0) for each in documents(text)]


def yaml_trees(text: str) -> list[Node]:
    from solo.tables.formats.data.yaml_text import compose_yaml

    return [_from_yaml(each, 0) for each in compose_yaml(text)]


def _from_json(value: Any, line: int, depth: int) -> Node:
    """Only objects have lines, so any other value takes that of the object around it."""
    _check(depth)
    if isinstance(value, dict):
        line = value[LINE]
        fields = ((key, _from_json(each, line, depth + 1)) for key, each in value.items() if key != LINE)
        return Node(line, fields=tuple(fields))
    if isinstance(value, list):
        return Node(line, items=tuple(_from_json(each, line, depth + 1) for each in value))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return Node(line, "" if value is None else str(value))


def _from_yaml(node: Any, depth: int) -> Node:
    _check(depth)
    line = node.start_mark.line + 1
    if node.id == "mapping":
        pairs = ((_from_yaml(key, depth + 1).text, _from_yaml(each, depth + 1)) for key, each in node.value)
        return Node(line, fields=tuple(pairs))
    if node.id == "sequence":
        return Node(line, items=tuple(_from_yaml(each, depth + 1) for each in node.value))
    return Node(line, "" if node.value in ("null", "~") else node.value)


def _check(depth: int) -> None:
    if depth > DEEPEST:
        raise SoloError(f"it passes the limit of {DEEPEST} levels of nesting.")
