# SPDX-License-Identifier: GPL-3.0-or-later
"""Chooses the blocks that go on the GPU, by what each saves and what each crossing costs."""

import math
from collections import defaultdict
from typing import Dict, List, Optional, Sequence, Set

from ...stock_ids import TWINS_AND_COSTS
from .displays import Tap, tap_for
from .expressions import low_pass_length
from .grc_file import Block, Connection, FlowgraphFile
from .library import TWINS, Library
from .min_cut import Network
from .rates import Rates, with_prefix
from .streams import Streams, is_display

# Costs are nanoseconds of the CPU for a sample, as in the descriptions.
_CROSSING_COST = 1
_FIR_TAP_COST = 0.25  # for each tap of a stock FIR filter
_FFT_COST = 0.6  # for each doubling of its size
_DISPLAY_COST = 0.1  # so little that no stream is uploaded just for a Display Tap
_WORK_COST = 1  # blocks below it, such as Throttle and Null Sink, do not touch their samples
_SMALL_COST = 5
_RESHAPING = ("blocks_stream_to_vector", "blocks_vector_to_stream")
# A run of blocks is worth a GPU from this sample rate on, or this share of a core.
_LEAST_RATE, _LEAST_LOAD = 1e6, 0.01

# Sources and sinks that run on the CPU. Their twins feed a GPU faster than stock's do.
ON_HOST = ("cudsp_radio_", "cudsp_file_", "cudsp_udp_")
# Stock's result differs from one release to the next, and follows the constellation's table.
SOFT_DECODER = "digital_constellation_soft_decoder_cf"


def is_on_card(block: Block) -> bool:
    return (block.key.startswith("cudsp_") and not block.key.startswith(ON_HOST)
            and block.parameters.get("device", "").strip("'\"") != "cpu")


def does_work(key: str) -> bool:
    return TWINS_AND_COSTS[key][1] >= _WORK_COST and not TWINS[key].startswith(ON_HOST)


class Choice:
    def __init__(self, graph: FlowgraphFile, library: Library, everything: bool = False,
                 only: Sequence[str] = (), skip: Sequence[str] = ()) -> None:
        self.streams = streams = Streams(graph, library)
        self.rates = Rates(streams)
        self.left: Dict[str, str] = {}  # why, for blocks that have a twin and for displays
        self._taps: Dict[str, Tap] = {}
        self._find_obstacles(graph, library)
        self._heed(graph, only, skip)

        possible = {one.name: TWINS[one.key] for one in graph.blocks
                    if one.key in TWINS and one.name not in self.left}
        ends = {name for name, twin in possible.items() if twin.startswith(ON_HOST)}
        ours = {one.name for one in graph.blocks if is_on_card(one)}
        if everything or only:
            self.on_card = ours | (possible.keys() - ends)
        else:
            self._leave_packets(possible.keys() - ends)
            for name in (one for one in possible if possible[one] == TWINS[SOFT_DECODER]):
                self.left[name] = "its twin's soft bits may differ in size; --all replaces it"
            self.on_card = self._cheapest(possible.keys() - ends - self.left.keys(), ours)
            self._leave_idle_ends(ends)
        self.twins = {name: twin for name, twin in possible.items() if name not in self.left}
        self.taps = {name: tap for name, tap in self._taps.items()
                     if any(one.block in self.on_card for one in streams.inputs[name])}

    def _find_obstacles(self, graph: FlowgraphFile, library: Library) -> None:
        connections: Dict[str, List[Connection]] = defaultdict(list)
        for one in graph.connections:
            connections[one.source].append(one)
            connections[one.sink].append(one)
        is_cpp = graph.options.get("output_language") == "cpp"
        for block in graph.blocks:
            name, inputs = block.name, self.streams.inputs[block.name]
            if block.key in TWINS and (reason := (
                    "the output language is C++" if is_cpp
                    else f"it is {block.state}" if block.state != "enabled"
                    else library.obstacle(block, connections[name], graph.variables))):
                self.left[name] = reason
            elif is_display(block) and inputs and not is_cpp:
                tap = ("it has a Display Tap" if any(
                    self.streams.blocks[one.block].key == "cudsp_display_tap" for one in inputs)
                    else tap_for(name, self.streams, self.rates))
                if isinstance(tap, str):
                    self.left[name] = tap
                else:
                    self._taps[name] = tap

    def _heed(self, graph: FlowgraphFile, only: Sequence[str], skip: Sequence[str]) -> None:
        blocks = {one.name: one for one in graph.blocks}
        for name in (*only, *skip):
            if name not in blocks:
                raise ValueError(f"the flowgraph has no block named {name!r}")
        for name in only:
            key = blocks[name].key
            if key in TWINS and name in self.left:
                raise ValueError(f"{name} cannot be replaced: {self.left[name]}")
            if not (key in TWINS or key.startswith("cudsp_") or is_display(blocks[name])):
                raise ValueError(f"{name} cannot be replaced: {key} has no twin")
        for name, block in blocks.items():
            if (block.key in TWINS or name in self._taps) and (
                    name in skip or only and name not in only):
                self.left.setdefault(name, "--skip names it" if name in skip
                                     else "--only does not name it")
                self._taps.pop(name, None)

    def _leave_packets(self, names: Set[str]) -> None:
        """There the time for one packet counts, and a GPU's calls take longer than stock's."""
        streams = self.streams
        for name in names & streams.in_packet_loops():
            self.left[name] = "it is in a loop of packets, which a GPU's calls would slow down"
        for part in streams.parts(streams.blocks.keys() - self.rates.paced):
            if streams.is_fed_packets(part):
                for name in names & part:
                    self.left.setdefault(name, "it works on packets as messages bring them")

    def _cost(self, name: str) -> float:
        key, values = self.streams.blocks[name].key, self.streams.values[name]

        def number(field: str, pattern: str = "{}") -> Optional[float]:
            return self.streams.variables.positive(pattern.format(values.get(field, "")))

        if key == "fft_vxx":
            return max(TWINS_AND_COSTS[key][1],
                       _FFT_COST * math.log2(number("fft_size") or 1024))
        rate, width = number("samp_rate"), number("width")
        taps = (low_pass_length(rate, width) if rate and width
                else number("ntaps") or number("taps", "len(({}))") or 0)
        phases = max(number("decim") or 1, number("interp") or 1)
        is_direct = "fir" in key + values.get("type", "") or "rational" in key
        return max(TWINS_AND_COSTS[key][1], is_direct * _FIR_TAP_COST * taps / phases)

    def _cheapest(self, free: Set[str], ours: Set[str]) -> Set[str]:
        streams, rates = self.streams, self.rates
        for name in free - streams.blocks.keys():
            self.left[name] = "no stream is connected to it"
        free = free & streams.blocks.keys()
        loads = {name: self._cost(name) * rates.fastest([name]) for name in free}
        card, host = ("card",), ("host",)
        network = Network()
        for name in streams.blocks:  # in whole numbers, so that the cut is exact
            if name in free:
                network.add(card, name, int(1e6 * loads[name]) + 1)
            elif name in self._taps:  # on the card's side, it has a Display Tap
                network.add(card, name, int(1e6 * _DISPLAY_COST * rates.fastest([name])) + 1)
            else:
                network.add(*((card, name) if name in ours else (name, host)))
        for stream, rate in rates.of.items():
            # A stream crosses once if its blocks are not all on one side.
            network.add((stream, "in"), (stream, "out"), int(1e6 * _CROSSING_COST * rate.value))
            for name in set(streams.members(stream)):
                network.add(name, (stream, "in"))
                network.add((stream, "out"), name)
        card_side = network.source_side(card, host)
        for name in self._taps.keys() - card_side:
            self.left[name] = "it is a display whose other inputs a tap would have to upload"
            del self._taps[name]
        chosen = free & card_side
        for name in free - chosen:
            self.left[name] = "it would save less than its PCIe crossings would cost"
        moved = chosen | (ours & streams.blocks.keys())
        tapped = {name for name in self._taps
                  if any(one.block in moved for one in streams.inputs[name])}
        for run in streams.parts(moved | tapped):
            blocks = run - tapped
            if not run & ours and (reason := self._not_worth_a_gpu(blocks, loads,
                                                                   run != blocks)):
                self.left.update(dict.fromkeys(blocks, reason))
        return ours | (chosen - self.left.keys())

    def _not_worth_a_gpu(self, run: Set[str], loads: Dict[str, float],
                         is_displayed: bool) -> Optional[str]:
        streams, fastest = self.streams, self.rates.fastest(run)
        if (run <= self.rates.paced and fastest < _LEAST_RATE
                and sum(loads[name] for name in run) < 1e9 * _LEAST_LOAD):
            return f"its stream is slow, at {with_prefix(fastest)}"
        working = [name for name in run if does_work(streams.blocks[name].key)]
        # An FFT with the blocks that make and split its vectors is still one step.
        steps = [name for name in working if streams.blocks[name].key not in _RESHAPING]
        if not working:
            return "it does no work, and no neighbour is on the GPU"
        if len(steps) <= 1 and sum(map(self._cost, steps)) <= _SMALL_COST and not is_displayed:
            return "a small block alone between blocks on the host gains nothing"
        return None

    def _leave_idle_ends(self, ends: Set[str]) -> None:
        """But not those of UDP, whose twins keep up with a faster stream than stock's."""
        for name in ends:
            beside = {one for stream in self.streams.around(name)
                      for one in (self.streams.members(stream) if stream.block == name
                                  else [stream.block])}
            block = self.streams.blocks.get(name)
            if not (beside & self.on_card or block and "udp" in block.key):
                self.left[name] = "no neighbour is on the GPU"
