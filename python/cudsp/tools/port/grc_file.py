# SPDX-License-Identifier: GPL-3.0-or-later
"""A GNU Radio Companion file, as text that is changed in place. Nothing in it is evaluated."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Dict, Iterator, List, NamedTuple, Set, Tuple

import yaml

_MOST_BYTES = 2**24
_CURE = "open the file in GNU Radio Companion and save it, then port that"
_CONNECTION_KEYS = ("src_blk_id", "src_port_id", "snk_blk_id", "snk_port_id")


class Connection(NamedTuple):
    source: str
    source_port: str
    sink: str
    sink_port: str


def _entries(node: Any) -> Dict[str, Any]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return {key.value: value for key, value in pairs if isinstance(key, yaml.ScalarNode)}


def _texts(node: Any) -> Dict[str, str]:
    return {key: value.value for key, value in _entries(node).items()
            if isinstance(value, yaml.ScalarNode)}


def _items(node: Any) -> List[Any]:
    return node.value if isinstance(node, yaml.SequenceNode) else []


@dataclass
class Block:
    node: Any

    def __post_init__(self) -> None:
        parts, texts = _entries(self.node), _texts(self.node)
        if not ({"name", "id"} <= texts.keys()
                and isinstance(parts.get("parameters"), yaml.MappingNode)):
            raise ValueError(f"the block at line {self.node.start_mark.line + 1} needs a name, "
                             "an id and parameters")
        self.name, self.key = texts["name"], texts["id"]
        self.parameters = _texts(parts["parameters"])
        state = _texts(parts.get("states")).get("state", "enabled").lower()
        self.state = {"true": "enabled", "false": "disabled"}.get(state, state)


class FlowgraphFile:
    def __init__(self, path: Path) -> None:
        with open(path, "rb") as file:
            data = file.read(_MOST_BYTES + 1)
        try:
            self._read(data)
        except (ValueError, yaml.YAMLError, RecursionError) as error:
            raise ValueError(f"{path}: {' '.join(str(error).split())}") from None
        self._edits: List[Tuple[int, int, str]] = []

    def _read(self, data: bytes) -> None:
        if len(data) > _MOST_BYTES:
            raise ValueError(f"it is larger than {_MOST_BYTES} bytes")
        self._text = data.decode()
        if self._text.lstrip("\ufeff \t\r\n").startswith("<"):
            raise ValueError("it is in the XML of GNU Radio 3.7; " + _CURE)
        parts = _entries(yaml.compose(self._text, yaml.BaseLoader))
        if "options" not in parts:
            raise ValueError("it is no flowgraph of GNU Radio Companion")
        self.options = _texts(_entries(parts["options"]).get("parameters"))
        self._block_list = parts.get("blocks")
        self.blocks = [Block(node) for node in _items(self._block_list)]
        self.connections = [self._connection(node) for node in _items(parts.get("connections"))]

    @staticmethod
    def _connection(node: Any) -> Connection:
        ends = ([one.value for one in _items(node)]
                or [_texts(node).get(key) for key in _CONNECTION_KEYS])
        if len(ends) != 4 or not all(isinstance(one, str) for one in ends):
            raise ValueError(f"the connection at line {node.start_mark.line + 1} needs two "
                             "blocks and two ports")
        return Connection(*ends)

    def stream_edges(self) -> Iterator[Tuple[str, str]]:
        """Between blocks that run, through virtual ports and bypassed blocks."""
        blocks = {one.name: one for one in self.blocks if one.state != "disabled"}

        def hop(name: str) -> Tuple[bool, str]:
            """Whether samples only pass it, and what all its ends are known by."""
            block = blocks[name]
            is_virtual = block.key in ("virtual_sink", "virtual_source")
            return (is_virtual or block.state == "bypassed",
                    f"virtual {block.parameters.get('stream_id')}" if is_virtual else name)

        sinks = defaultdict(list)
        for one in self.connections:
            if one.source_port.isdecimal() and {one.source, one.sink} <= blocks.keys():
                sinks[hop(one.source)].append(hop(one.sink))
        for (passes, source), first in list(sinks.items()):
            waiting = [] if passes else list(first)
            seen: Set[Tuple[bool, str]] = set()
            while waiting:
                if not (sink := waiting.pop(0))[0]:
                    yield source, sink[1]
                elif sink not in seen:
                    seen.add(sink)
                    waiting += sinks[sink]

    def _prepend(self, collection: Any, item: str) -> None:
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

    def replace(self, block: Block, key: str, more_parameters: Dict[str, str]) -> None:
        parts = _entries(block.node)
        start, end = parts["id"].start_mark.index, parts["id"].end_mark.index
        if self._text[start] == "&":
            raise ValueError(f"the id of {block.name} is a YAML anchor or alias; {_CURE}")
        self._edits.append((start, end, key))
        for name, value in more_parameters.items():
            self._prepend(parts["parameters"], f"{name}: {json.dumps(value)}")

    def add_imports(self, lines: List[str]) -> None:
        """In a row below the other blocks."""
        heights = [one.value for block in self.blocks for one in _items(
            _entries(_entries(block.node).get("states")).get("coordinate"))[1:]]
        bottom = max((int(whole) for one in heights
                      if (whole := str(one).partition(".")[0]).isdecimal()), default=0)
        taken = {one.name for one in self.blocks}
        names = (f"import_{number}" for number in range(len(taken) + len(lines))
                 if f"import_{number}" not in taken)
        for column, (name, line) in enumerate(zip(names, lines)):
            self._prepend(self._block_list, json.dumps({
                "name": name, "id": "import", "parameters": {"imports": line},
                "states": {"coordinate": [8 + 200 * column, bottom + 200], "rotation": 0,
                           "state": "enabled"}}))

    def edited(self) -> bytes:
        pieces, done = [], 0
        for start, end, text in sorted(self._edits):
            pieces += [self._text[done:start], text]
            done = end
        return "".join([*pieces, self._text[done:]]).encode()
