# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs an example that grcc has compiled into this folder, and keeps its first samples.

    python3 examples.py NAME    # reads NAME.py, and writes NAME.npz
"""

import os
import runpy
import sys
from typing import Any, Dict, List, Tuple

import numpy as np
import zmq
from gnuradio import blocks

import qa_support as qa
import seeded
from qa_support.radios import free_address

KEPT = 101

# For each example, its outputs: the block, the port, the type and how many values are read.
OUTPUTS: Dict[str, List[Tuple[str, int, Any, int]]] = {
    "eight_fm_stations": [(f"receiver{k}", 0, np.float32, 397) for k in range(8)],
    "mimo_fading": [("channel", port, np.complex64, 10007) for port in range(2)],
    "range_doppler_radar": [(name, 0, np.float32, 200003) for name in ("power", "contrast")],
    "upsampler_spectrum": [("upsampler", 0, np.complex64, 10007)],
    "waterfall_smoother": [("over_frequency", 0, np.float32, 200003)],
    "wideband_monitor": [("air", 0, np.complex64, 200003)],
    "zeromq_two_terminals": [("downlink", 0, np.complex64, 1009),
                             ("downlink", 1, np.complex64, 1009),
                             ("uplink", 0, np.complex64, 1009)]}


def write_fm_band() -> None:
    time = np.arange(200003) / 10e6
    band = sum(np.exp(2j * np.pi * (k - 3.5) * 1e6 * time
                      + 30e3j / tone * np.sin(2 * np.pi * tone * time))
               for k, tone in enumerate(range(400, 2000, 200)))
    (4000 * np.asarray(band).view(float)).astype(np.int16).tofile("fm.sc16")


def run(name: str) -> Dict[str, Any]:
    radios, addresses = [], {}
    if name == "eight_fm_stations":
        write_fm_band()
    if name == "zeromq_two_terminals":
        for radio in ("base", "near", "far"):
            radios.append(zmq.Context.instance().socket(zmq.REP))
            port = radios[-1].bind_to_random_port("tcp://127.0.0.1")
            addresses.update({f"{radio}_tx": f"tcp://127.0.0.1:{port}",
                              f"{radio}_rx": free_address()})
    program = runpy.run_path(f"{name}.py")
    application = program["Qt"].QApplication([]) if "Qt" in program else None
    top = program[name](**addresses)

    outputs = {f"{name}_{block}_{port}": (getattr(top, block), port, dtype, count)
               for block, port, dtype, count in OUTPUTS[name]}
    for file, (block, port, _, _) in outputs.items():
        sink = blocks.file_sink(block.output_signature().sizeof_stream_item(port), file)
        sink.set_unbuffered(True)
        top.connect((block, port), sink)

    def all_have_come() -> bool:
        if application:
            application.processEvents()
        return all(os.path.getsize(file) >= count * np.dtype(dtype).itemsize
                   for file, (_, _, dtype, count) in outputs.items())

    with qa.running(top):
        for socket, samples in zip(radios, seeded.chirps(3, 1009)):
            socket.recv()
            socket.send(samples.tobytes())
        qa.wait_until(all_have_come)
    return {file: np.fromfile(file, dtype, count)[::-(count // KEPT)]
            for file, (_, _, dtype, count) in outputs.items()}


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    np.savez(sys.argv[1], **run(sys.argv[1]))
