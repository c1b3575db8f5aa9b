# SPDX-License-Identifier: GPL-3.0-or-later
"""A GNU Radio Companion file, as text that is changed in place."""

import itertools
import json
from typing import Any, Dict, List, NamedTuple, Optional, Tuple

import yaml

from .expressions import Scope

_CURE = "open the file in GNU Radio Companion and save it, then port that"
_CONNECTION_KEYS = ("src_blk_id", "src_port_id", "snk_blk_id", "snk_port_id")
_BLOCK_WIDTH, _BLOCK_HEIGHT = 200, 104  # of a usual one on the canvas

Place = Tuple[int, int]


class Connection(NamedTuple):
    source: str
    source_port: str
    sink: str
    sink_port: str


def _entries(node: Any) -> Dict[str, Any]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return {key.value: value for key, value in pairs if isinstance(key, yaml.ScalarNode)}


def _texts(node: Any) -> Dict[str, str]:
    truths = {"true": "True", "false": "False"}  # GRC makes Python's of YAML's
    return {key: value.value if value.style else truths.get(value.value, value.value)
            for key, value in _entries(node).items() if isinstance(value, yaml.ScalarNode)}


def _items(node: Any) -> List[Any]:
    return node.value if isinstance(node, yaml.SequenceNode) else []


def _flow(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _ends(connection: Any) -> List[Any]:
    return _items(connection) or [_entries(connection).get(key) for key in _CONNECTION_KEYS]


class Block:
    def __init__(self, node: Any) -> None:
        parts, texts = _entries(node), _texts(node)
        if not ({"name", "id"} <= texts.keys()
                and isinstance(parts.get("parameters"), yaml.MappingNode)):
            raise ValueError(f"the block at line {node.start_mark.line + 1} needs a name, "
                             "an id and parameters")
        self.parts = parts
        self.name, self.key = texts["name"], texts["id"]
        self.parameters = _texts(parts["parameters"])
        state = _texts(parts.get("states")).get("state", "enabled").lower()
        self.state = {"true": "enabled", "false": "disabled"}.get(state, state)
        numbers = [str(one.value).partition(".")[0]
                   for one in _items(_entries(parts.get("states")).get("coordinate"))]
        x, y, *_ = [int(one[:9]) for one in numbers if one.isdecimal()] + [0, 0]
        self.place: Place = (x, y)


class FlowgraphFile:
    def __init__(self, text: str) -> None:
        self._text = text
        parts = _entries(yaml.compose(text, yaml.BaseLoader))
        if "options" not in parts:
            raise ValueError("it is no flowgraph of GNU Radio Companion")
        self.options = _texts(_entries(parts["options"]).get("parameters"))
        self.version = _texts(parts.get("metadata")).get("grc_version")
        self._block_list, self._connection_list = parts.get("blocks"), parts.get("connections")
        self.blocks = [Block(node) for node in _items(self._block_list)]
        self.connections = [self._connection(node) for node in _items(self._connection_list)]
        self.variables = Scope({
            one.name: one.parameters.get("value", "") for one in self.blocks
            if one.key.startswith(("variable", "parameter")) and one.state == "enabled"
            and one.parameters.get("type") not in ("str", "string")})
        self._names = {one.name for one in self.blocks}
        self._places = [one.place for one in self.blocks]
        self._edits: List[Tuple[int, int, str]] = []

    @staticmethod
    def _connection(node: Any) -> Connection:
        ends = _ends(node)
        if len(ends) != 4 or not all(isinstance(one, yaml.ScalarNode) for one in ends):
            raise ValueError(f"the connection at line {node.start_mark.line + 1} needs two "
                             "blocks and two ports")
        return Connection(*(one.value for one in ends))

    def _check_unshared(self, node: Any) -> None:
        if self._text[node.start_mark.index:node.start_mark.index + 1] == "&":
            raise ValueError(f"line {node.start_mark.line + 1} has a YAML anchor; {_CURE}")

    def _overwrite(self, node: Any, text: str) -> None:
        self._check_unshared(node)
        start, end = node.start_mark.index, node.end_mark.index
        old = self._text[start:end]  # a scalar in lines of its own ends with its line break
        self._edits.append((start, start + len(old.rstrip()), text if old else " " + text))

    def _prepend(self, collection: Any, item: str) -> None:
        self._check_unshared(collection)
        if collection.flow_style:
            place = self._text.index("[{"[isinstance(collection, yaml.MappingNode)],
                                     collection.start_mark.index) + 1
            self._edits.append((place, place, item + ", "))
            return
        is_list = isinstance(collection, yaml.SequenceNode)
        first = (collection.value[0] if is_list else collection.value[0][0]).start_mark
        lead = self._text[first.index - first.column:first.index]
        line_end = "\r\n" if "\r\n" in self._text else "\n"
        self._edits.append((first.index, first.index, item + line_end + lead))

    def set_key(self, block: Block, key: str) -> None:
        self._overwrite(block.parts["id"], key)

    def set_parameters(self, block: Block, values: Dict[str, str]) -> None:
        stated = _entries(block.parts["parameters"])
        for name, value in values.items():
            if name in stated:
                self._overwrite(stated[name], _flow(value))
            else:
                self._prepend(block.parts["parameters"], f"{name}: {_flow(value)}")

    def add_block(self, stem: str, key: str, parameters: Dict[str, str],
                  before: Optional[Block] = None) -> str:
        """Its name. It goes in the first free place down from the left of `before`."""
        name = next(one for number in itertools.count()
                    if (one := f"{stem}_{number}") not in self._names)
        x, y = before.place if before else (0, max(y for _, y in self._places))
        x = max(8, x - _BLOCK_WIDTH - 24)
        for other in sorted(top for left, top in self._places if abs(left - x) < _BLOCK_WIDTH):
            if abs(other - y) < _BLOCK_HEIGHT:
                y = other + _BLOCK_HEIGHT
        self._names.add(name)
        self._places.append((x, y))
        self._prepend(self._block_list, _flow({
            "name": name, "id": key, "parameters": parameters,
            "states": {"coordinate": [x, y], "rotation": 0, "state": "enabled"}}))
        return name

    def insert(self, name: str, sink: str) -> None:
        """Puts a block before all the stream inputs of `sink`."""
        added = {}
        for node, one in zip(_items(self._connection_list), self.connections):
            if one.sink == sink and one.sink_port.isdecimal():
                self._overwrite(_ends(node)[2], _flow(name))
                ends = [name, one.sink_port, sink, one.sink_port]
                added[one.sink_port] = (ends if _items(node)
                                        else dict(zip(_CONNECTION_KEYS, ends)))
        for connection in added.values():
            self._prepend(self._connection_list, _flow(connection))

    def edited(self) -> str:
        pieces, done = [], 0
        for start, end, text in sorted(self._edits):
            pieces += [self._text[done:start], text]
            done = end
        return "".join([*pieces, self._text[done:]])
