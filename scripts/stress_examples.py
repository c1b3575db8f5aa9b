#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs all the GRC examples at once and without end, each beside its twin on the CPU.

The flowgraphs of stress_flowgraphs.py run with them. `generate` needs GRC, and turns displays,
files and Python blocks into null sinks. `run` needs neither a display nor GRC. It compares
samples from all along each output, and watches the memory.
"""

import argparse
import collections
import ctypes
import importlib
import json
import os
import sys
import threading
import time
from pathlib import Path
from typing import Any, Deque, Dict, List

import numpy as np
import zmq
from gnuradio import blocks, cudsp, gr

from stress_flowgraphs import FLOWGRAPHS, feed_difi, write_recordings

ROOT = Path(__file__).resolve().parent.parent
ENDLESS = {"blocks_file_source": {"repeat": "True"}, "cudsp_head": {"num_items": "2**62"},
           "cudsp_recording_source": {"repeat": "True"}}
DTYPES = {"complex": "complex64", "float": "float32", "short": "int16", "byte": "uint8"}
# With the wrong phase a decoder sees noise, so rounding decides its bits.
NOT_COMPARED = ("turned_bytes",)
READOUTS = ("variable_function_probe", "variable_qtgui_label")
TOLERANCE = 1e-3


def streams(ports: List[Any]) -> List[Any]:
    return [port for port in ports if port.domain == "stream"]


def is_end(block: Any) -> bool:
    return block.key == "epy_block" or not streams(block.sources)


def generate(example: Path, platform: Any, folder: Path) -> List[Dict[str, Any]]:
    """Writes the example's program, and returns the ports that feed its sinks."""
    graph = platform.make_flow_graph(str(example))
    graph.rewrite()
    data, outputs = graph.export_data(), []
    data["options"]["parameters"]["generate_options"] = "no_gui"
    after_ends = {link.sink_block.name for link in graph.connections
                  if is_end(link.source_block)}
    data["connections"] = [link for link in data["connections"] if link[2] not in after_ends]
    data["blocks"] = [block for block in data["blocks"]
                      if block["name"] not in after_ends and block["id"] not in READOUTS]
    for link in graph.connections:
        if (is_end(link.sink_block) and link.sink_block.name not in after_ends
                and link.source_block.name not in NOT_COMPARED):
            outputs.append({"block": link.source_block.name, "port": int(link.source_port.key),
                            "dtype": DTYPES[link.sink_port.dtype], "vlen": link.sink_port.vlen})
    for block in data["blocks"]:
        known = graph.get_block(block["name"])
        ports = streams(known.sinks)
        block["parameters"].update(ENDLESS.get(block["id"], {}))
        if block["id"] == "variable_qtgui_range":
            block.update(id="variable", parameters={"value": block["parameters"]["value"]})
        elif ports and is_end(known) and block["id"] != "cudsp_radio_sink":
            block.update(id="blocks_null_sink", parameters={
                "type": ports[0].dtype, "vlen": ports[0].vlen, "num_inputs": len(ports)})
    graph = platform.make_flow_graph()
    graph.import_data(data)
    graph.grc_file_path = str(folder / example.name)
    graph.rewrite()
    graph.validate()
    platform.Generator(graph, str(folder)).write()
    return sorted(outputs, key=str)


def generate_all(folder: Path) -> None:
    from gnuradio.grc.core.platform import Platform
    platform = Platform(version=gr.version(), prefs=gr.prefs())
    platform.build_library([*platform.config.block_paths, str(ROOT / "grc")])
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "outputs.json").write_text(json.dumps(
        {example.stem: generate(example, platform, folder)
         for example in sorted((ROOT / "apps/examples").glob("*.grc"))}))


class Probe(gr.sync_block):
    """Keeps items until they are compared, and so holds the faster twin back."""

    def __init__(self, dtype: str, vlen: int) -> None:
        super().__init__("probe", [(dtype, (vlen,))], None)
        self.items: Deque[Any] = collections.deque()
        self.item_bytes = np.dtype(dtype).itemsize * vlen

    def work(self, inputs: List[Any], _: List[Any]) -> int:
        room = 256 - len(self.items)
        self.items.extend(inputs[0][:room].copy())
        time.sleep(0.01)
        return min(room, len(inputs[0]))


def play_radio(address: str, sends: bool) -> None:
    radio = zmq.Context.instance().socket(zmq.REP if sends else zmq.REQ)
    (radio.bind if sends else radio.connect)(address)
    slot = np.random.default_rng(1).standard_normal(2 * 11521, np.float32).tobytes()
    while True:
        if sends:
            radio.recv()
        radio.send(slot if sends else b"\xff")
        if not sends:
            radio.recv()
        time.sleep(0.005 * sends)


class Example:
    def __init__(self, make: Any, outputs: List[Dict[str, Any]]) -> None:
        self.name, self.compared, self.worst = make.__name__, 0, 0.0
        self.tops: List[Any] = []
        self.probes = [self.build(make, outputs, device) for device in ("auto", "cpu")]

    def build(self, make: Any, outputs: List[Dict[str, Any]], device: str) -> List[Probe]:
        radios = {f"{radio}_{way}": f"ipc://{device}-{radio}-{way}" for way in ("tx", "rx")
                  for radio in ("base", "near", "far") if hasattr(make, f"set_{radio}_{way}")}
        for end, address in radios.items():
            threading.Thread(target=play_radio, args=(address, end.endswith("tx")),
                             daemon=True).start()
        given = os.environ.get("CUDSP_DEVICE", "auto")
        os.environ["CUDSP_DEVICE"] = given if device == "auto" else device
        if self.name == "difi_recorder":
            feed_difi(top := make(port=0))
        else:
            top = make(**radios)
        os.environ["CUDSP_DEVICE"] = given
        outputs = outputs or top.outputs
        probes = [Probe(output["dtype"], output["vlen"]) for output in outputs]
        for output, probe in zip(outputs, probes):
            thin = blocks.keep_one_in_n(probe.item_bytes, 4096 // output["vlen"] | 1)
            # A buffer keeps tags for a lap, which would last minutes and look like a leak.
            thin.set_max_output_buffer(4096)
            top.connect((getattr(top, output["block"]), output["port"]), thin, probe)
        self.tops.append(top)
        return probes

    def compare(self) -> None:
        for twins in zip(*self.probes):
            if count := min(len(probe.items) for probe in twins):
                actual, expected = (np.array([probe.items.popleft() for _ in range(count)],
                                             complex) for probe in twins)
                size = max(np.linalg.norm(expected), 0.01 * expected.size ** 0.5)
                self.worst = np.maximum(self.worst, np.linalg.norm(actual - expected) / size)
                self.compared += count

    def ours(self) -> List[Any]:
        return [block for top in self.tops for block in vars(top).values()
                if hasattr(block, "stats")]


class HeapState(ctypes.Structure):
    _fields_ = [("counts", ctypes.c_size_t * 10)]


def mebibytes(examples: List[Example]) -> Any:
    """Resident, in use on the heap but for what the probes hold, and on the card."""
    libc = ctypes.CDLL(None)
    libc.mallinfo2.restype = HeapState
    heap = libc.mallinfo2().counts
    resident = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    on_card = sum(block.stats()["device_bytes"] for one in examples for block in one.ours())
    held = sum(len(probe.items) * probe.item_bytes
               for one in examples for twin in one.probes for probe in twin)
    return np.round(np.array([resident, heap[4] + heap[7] - held, on_card]) / 2**20, 1)


def run_all(folder: Path, seconds: float) -> bool:
    os.chdir(folder)
    sys.path.insert(0, "")
    write_recordings()
    examples = [Example(getattr(importlib.import_module(name), name), outputs)
                for name, outputs in json.loads(Path("outputs.json").read_text()).items()]
    examples += [Example(make, []) for make in FLOWGRAPHS]
    for top in (top for example in examples for top in example.tops):
        top.start()
    sizes, is_well = [], True
    for _ in range(5):
        end, before = time.monotonic() + seconds / 5, [one.compared for one in examples]
        while time.monotonic() < end:
            time.sleep(0.02)
            for example in examples:
                example.compare()
        for one, count in zip(examples, before):
            if one.compared == count:
                print(one.name, "has stalled")
                is_well = False
        sizes.append(mebibytes(examples))
        print("MiB resident, on the heap, on the card:", *sizes[-1], flush=True)
    for example in examples:
        for top in example.tops:
            top.stop()
            top.wait()
        errors = "".join(block.error() for block in example.ours())
        print(f"{example.name}: {example.compared} items, error {example.worst:.1e}", errors)
        is_well &= example.worst < TOLERANCE and not errors
    print("on", cudsp.complex_to_mag_squared().device())
    return is_well and all(sizes[-1] <= 1.02 * sizes[1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["generate", "run"])
    parser.add_argument("folder", type=lambda name: Path(name).resolve())
    parser.add_argument("--seconds", type=float, default=300)
    given = parser.parse_args()
    if given.step == "generate":
        generate_all(given.folder)
    elif not run_all(given.folder, given.seconds):
        sys.exit("an example stalled, failed or was wrong, or the memory grew")


if __name__ == "__main__":
    main()
