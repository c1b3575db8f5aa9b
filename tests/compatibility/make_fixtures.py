# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes fixtures/ with a build of the released commit, fe8f66b. Never run it on a later one.

    CUDSP_BUILD_DIR=OLD/build PYTHONPATH=OLD/build/python:tests/support \\
        python3 tests/compatibility/make_fixtures.py
"""

import os
import runpy
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Dict

import numpy as np

import seeded
from qa_support import grc
from qa_support.tools import command

PROFILE = """Measured in the hall, second floor
Tap;Delay (\u00b5s);Relative power [dB];Note
1;0;0;direct
2;0,15;-3,5;
3;1,73;-9;far wall
"""
CHANNEL_FLAGS = ("--sample-rate 7.68M --profile-file paths.csv --k-factor 3 --doppler 900 "
                 "--num-rx 2 --correlation high --snr 10 --frequency-offset 1k --seed 5")

_RECEIVER = dict(sample_rate="samp_rate * 2", snr_db=12, signal_power=2, noise_power=0.1,
                 seed=3, frequency_offset_hz=100, phase_noise_std=0.1, linewidth_hz=50,
                 input_scale=0.5, output_scale=3, rounding="truncate", start_sample=77)
_FADING = dict(_RECEIVER, doppler_hz=400, gain_db=-3, delay=2)
_FRAME = dict(width=6, height=4)

# Each parameter is off its default, and in use, in at least one block; but for the sample types
# of the channels, whose rounding may differ between devices.
BLOCKS = [
    ("box_filter_2d", dict(_FRAME, radius=1, border="wrap")),
    ("channel_model", dict(noise_voltage=0.1, freq_offset=0.01, epsilon=1.01, taps="[1, 0.5j]",
                           seed=3, block_tags=True)),
    ("circular_moving_average", dict(type="complex", vlen=6, radius=1)),
    ("complex_to_mag_squared", dict(vlen=2)),
    ("convolve_2d", dict(_FRAME, preset="custom", kernel="[[1, 2, 4]]", border="mirror")),
    ("convolve_2d", dict(_FRAME, preset="gaussian_5")),
    ("fading_channel", dict(_FADING, profile="TDL-C", delay_spread=300e-9, num_tx=2, num_rx=2,
                            correlation="medium", direction="uplink")),
    ("fading_channel", dict(_FADING, profile="custom", delays="[0, 2e-6]", powers_db="[0, -3]",
                            path_model="rician", k_factor_db=4, doppler_mode="speed",
                            speed_kmh=120, carrier_hz=2e9, noise_mode="power")),
    ("fading_channel", dict(_FADING, profile="EVA", num_rx=2, correlation="matrix",
                            correlation_matrix="[[1, 0.5j], [-0.5j, 1]]")),
    ("fading_channel", dict(_FADING, profile="fixed", num_rx=2, taps="[[[1, 2], [3, 4j]]]")),
    ("fading_channel", dict(_FADING, profile="train", ds_m=100, dmin_m=30, speed_kmh=350)),
    ("fir_filter", dict(type="ccc", decim=2, taps="[1, 0.5j]", samp_delay=1)),
    ("grid_restrict", dict(type="vcc", shape="[4, 6]", order=4, border="wrap", axes="[1]")),
    ("halfband_decimator", dict(type="ff", order=4, stages=2)),
    ("interp_fir_filter", dict(type="fff", interp=3, taps="firdes.low_pass(3, 3, 0.4, 0.5)",
                               samp_delay=1)),
    ("moving_average", dict(type="float", length=5, scale="1 / 5", vlen=2)),
    ("multi_link_channel", dict(_RECEIVER, combine=False, noise_mode="power", links=(
        "[cudsp.tdl_link('EPA5', num_rx=2), cudsp.fixed_link([1, 0.5j])]"))),
    ("multi_link_channel", _RECEIVER),
    ("noise_source", dict(type="float", noise_type="analog.GR_LAPLACIAN", amp=2, seed=3)),
    ("rational_resampler", dict(type="fff", interp=3, decim=2, fbw=0.3)),
    ("rational_resampler", dict(type="ccc", interp=2, decim=3, taps="[1, 2, 3j]")),
    ("resize_2d", dict(_FRAME, out_width=4, out_height=7)),
    ("transpose", dict(_FRAME, type="vcc"))]


def write_recording() -> None:
    Path("paths.csv").write_text(PROFILE, encoding="utf-8")
    seeded.chirps(1, 101).tofile("chirp.cf32")
    Path("faded.flags").write_text(CHANNEL_FLAGS + "\n")
    subprocess.run(command("channel", "chirp.cf32", "faded.sigmf-meta", *CHANNEL_FLAGS.split()),
                   check=True)


def write_flowgraph() -> None:
    graph = grc.new_graph("all_blocks")
    sources: Dict[Any, Any] = {}
    for index, (key, values) in enumerate(BLOCKS):
        block = grc.add_block(graph, f"cudsp_{key}", id=f"{key}_{index}", **values,
                              device="'auto'" if index % 2 else "auto")
        for port in block.active_sinks + block.active_sources:
            shape = {"type": port.dtype, "vlen": port.vlen}
            if port.is_source:
                sink = grc.add_block(graph, "blocks_vector_sink_x", **shape,
                                     id=f"out_{block.name}_{port.key}")
                graph.connect(port, sink.sinks[0])
            elif port.domain == "stream":
                if str(shape) not in sources:
                    turn = " * 1j**n" if port.dtype == "complex" else ""
                    sources[str(shape)] = grc.add_block(
                        graph, "blocks_vector_source_x", **shape, repeat=False,
                        vector=f"[(n * n % 17 - 8){turn} for n in range(96)]")
                graph.connect(sources[str(shape)].sources[0], port)
        if not block.active_sinks:
            head = grc.add_block(graph, "blocks_head", **shape, num_items=96)
            graph.disconnect(port)
            graph.connect(port, head.sinks[0])
            graph.connect(head.sources[0], sink.sinks[0])
    for index, block in enumerate(graph.blocks):
        block.states.update(coordinate=[index % 8 * 280, index // 8 * 320], rotation=0,
                            state="enabled")
    grc.platform().save_flow_graph("all_blocks.grc", graph)

    with tempfile.TemporaryDirectory() as folder:
        _, program = grc.platform().load_and_generate_flow_graph("all_blocks.grc", folder)
        top = runpy.run_path(program)["all_blocks"]()
    top.run()
    np.savez_compressed("all_blocks.npz", **{
        name: np.complex64(sink.data()) for name, sink in vars(top).items()
        if name.startswith("out_")})


if __name__ == "__main__":
    os.chdir(Path(__file__).parent / "fixtures")
    write_recording()
    write_flowgraph()
    np.savez_compressed("seeded.npz", **seeded.outputs())
