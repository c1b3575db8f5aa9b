# SPDX-License-Identifier: GPL-3.0-or-later
"""The streams of a flowgraph as it runs: through virtual ports and bypassed blocks."""

import re
from collections import defaultdict
from typing import Callable, Dict, Hashable, Iterable, List, NamedTuple, Set, Tuple, TypeVar

from .grc_file import Block, FlowgraphFile
from .library import TWINS, Library

Node = TypeVar("Node", bound=Hashable)

_RADIO = re.compile(r"(sdr|uhd|usrp|soapy|iio|pluto|fmcomms|hackrf|bladerf|airspy|fcd|funcube)"
                    r".*(source|sink|radio)")


class Port(NamedTuple):
    block: str
    number: str


def is_radio(block: Block) -> bool:
    return bool(_RADIO.search(block.key))


def is_display(block: Block) -> bool:
    return bool(re.match(r"(qtgui|wxgui|bokeh\w*|fosphor)_.*sink", block.key))


def reached(starts: Iterable[Node], onward: Callable[[Node], Iterable[Node]]) -> Set[Node]:
    """The starts, and all that steps lead to from them."""
    found = set(starts)
    waiting = list(found)
    while waiting:
        fresh = set(onward(waiting.pop())) - found
        found |= fresh
        waiting += fresh
    return found


class Streams:
    """A stream is known by the output port that writes it."""

    def __init__(self, graph: FlowgraphFile, library: Library) -> None:
        self.variables = graph.variables
        self.readers: Dict[Port, List[Port]] = {}
        self.inputs: Dict[str, List[Port]] = defaultdict(list)
        self.outputs: Dict[str, List[Port]] = defaultdict(list)
        self._messages: List[Tuple[str, str]] = []
        running = {one.name: one for one in graph.blocks if one.state != "disabled"}
        for source, sink in _edges(graph, running):
            if source.number.isdecimal() and sink.number.isdecimal():
                self.readers.setdefault(source, []).append(sink)
                self.inputs[sink.block].append(source)
            else:
                self._messages.append((source.block, sink.block))
        for stream in self.readers:
            self.outputs[stream.block].append(stream)
        self._running = running
        self.blocks = {name: one for name, one in running.items() if self.around(name)}
        self.values = {name: library.values(one) for name, one in self.blocks.items()}

    def around(self, name: str) -> List[Port]:
        return self.inputs[name] + self.outputs[name]

    def members(self, stream: Port) -> List[str]:
        return [stream.block, *(one.block for one in self.readers[stream])]

    def parts(self, names: Iterable[str]) -> List[Set[str]]:
        """Those blocks, in the groups that streams join."""
        left = dict.fromkeys(names)
        found = []
        while left:
            seen: Set[Port] = set()

            def beside(name: str) -> List[str]:
                fresh = set(self.around(name)) - seen
                seen.update(fresh)
                return [one for stream in fresh for one in self.members(stream) if one in left]

            found.append(reached([next(iter(left))], beside))
            for name in found[-1]:
                del left[name]
        return found

    def _streams_packets(self, name: str) -> bool:
        """Whether a block makes a stream of its messages. Others only take settings so."""
        block = self._running[name]
        return bool(self.outputs[name]) and not (
            block.key in TWINS or block.key.startswith("cudsp_") or is_radio(block)
            or is_display(block))

    def is_fed_packets(self, part: Set[str]) -> bool:
        """Messages from the part's own blocks only tell its sources when to go on."""
        return any(sink in part and source not in part and not self.inputs[sink]
                   and self._streams_packets(sink) for source, sink in self._messages)

    def in_packet_loops(self) -> Set[str]:
        """The blocks whose output comes back to them in packets."""
        sources = {sink for _, sink in self._messages if self._streams_packets(sink)}
        edges = [(stream.block, one.block) for stream, sinks in self.readers.items()
                 for one in sinks]
        edges += [edge for edge in self._messages
                  if edge[1] in sources or edge[1] not in self.blocks]
        after: Dict[str, List[str]] = defaultdict(list)
        before: Dict[str, List[str]] = defaultdict(list)
        for source, sink in edges:
            after[source].append(sink)
            before[sink].append(source)
        looped: Set[str] = set()
        for source in sources:
            onward: Set[str] = reached(after[source], after.__getitem__)
            back: Set[str] = reached(before[source], before.__getitem__)
            looped |= onward & back
        return looped


def _edges(graph: FlowgraphFile, running: Dict[str, Block]) -> List[Tuple[Port, Port]]:
    def hop(name: str, number: str) -> Tuple[bool, Port]:
        """Whether items only pass the block, and what the port is known by."""
        block = running[name]
        if block.key in ("virtual_sink", "virtual_source"):
            return True, Port(f"virtual {block.parameters.get('stream_id')}", "")
        return block.state == "bypassed", Port(name, number)

    sinks: Dict[Tuple[bool, Port], List[Tuple[bool, Port]]] = defaultdict(list)
    for one in graph.connections:
        if {one.source, one.sink} <= running.keys():
            sinks[hop(one.source, one.source_port)].append(hop(one.sink, one.sink_port))
    return [(source, sink) for (passes, source), first in list(sinks.items()) if not passes
            for is_hop, sink in sorted(reached(first, lambda one: sinks[one] if one[0] else []))
            if not is_hop]
