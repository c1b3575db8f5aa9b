# SPDX-License-Identifier: GPL-3.0-or-later
"""Traces a drive along a street with Sionna RT (pip install sionna-rt), and replays it."""

from typing import Any, Dict

import numpy as np
from gnuradio import blocks, cudsp, gr
from matplotlib.figure import Figure
from sionna import rt

CARRIER_HZ, SAMPLE_RATE, COLUMNS = 3.5e9, 1e6, 32
START, VELOCITY, TIMES = np.array([-55, 1, 1.5]), np.array([10.0, 0, 0]), np.arange(0, 7, 0.1)


def snapshot(scene: Any, solver: Any, time: float) -> Dict[str, Any]:
    """One row of each array of a path file."""
    scene.receivers["car"].position = (START + time * VELOCITY).tolist()
    paths = solver(scene, max_depth=4, refraction=False, samples_per_src=10**5)
    delays = np.where(np.ravel(paths.valid), np.ravel(paths.tau).astype(float), np.nan)
    # With a vertical and a horizontal antenna at each end, `a` is a ray's matrix, [rx][tx].
    matrices = (np.array(paths.a[0]) + 1j * np.array(paths.a[1])).reshape(2, 2, -1)
    row = {"delays": delays, "dopplers_hz": np.ravel(paths.doppler),
           "gains": (matrices * np.exp(-2j * np.pi * CARRIER_HZ * delays)).transpose(2, 0, 1),
           **{name: np.degrees(np.ravel(angles)) for name, angles in (
               ("aod_deg", paths.phi_t), ("aoa_deg", paths.phi_r), ("zod_deg", paths.theta_t),
               ("zoa_deg", paths.theta_r))}}
    return {name: np.concatenate([values, np.full((COLUMNS - len(values), *values.shape[1:]),
                                                  np.nan)]) for name, values in row.items()}


def trace(file: str) -> None:
    scene, solver = rt.load_scene(rt.scene.simple_street_canyon), rt.PathSolver()
    scene.frequency = CARRIER_HZ
    scene.tx_array = scene.rx_array = rt.PlanarArray(num_rows=1, num_cols=1, pattern="iso",
                                                     polarization="VH")
    scene.add(rt.Transmitter("mast", position=[-23, -20, 10]))
    scene.add(rt.Receiver("car", position=START.tolist(), velocity=VELOCITY.tolist()))
    rows = [snapshot(scene, solver, time) for time in TIMES]
    arrays = {name: np.array([row[name] for row in rows]) for name in rows[0]}
    ids = cudsp.match_paths(TIMES, arrays["delays"], arrays["dopplers_hz"], CARRIER_HZ)
    cudsp.save_paths(file, times=TIMES, carrier_hz=CARRIER_HZ, path_ids=ids, **arrays)


def replay(file: str) -> Any:
    """The level of a carrier in dB, once a millisecond."""
    link = cudsp.replay_link(**cudsp.load_paths(file))
    top, sink = gr.top_block(), blocks.vector_sink_c()
    top.connect(cudsp.vector_source_c([1], True),
                cudsp.head(gr.sizeof_gr_complex, round(TIMES[-1] * SAMPLE_RATE)),
                cudsp.fading_channel(link, SAMPLE_RATE),
                cudsp.keep_one_in_n(gr.sizeof_gr_complex, round(SAMPLE_RATE / 1e3)), sink)
    top.run()
    return 20 * np.log10(np.abs(sink.data()))


def main() -> None:
    trace("drive.npz")
    levels = replay("drive.npz")
    print(f"drive.npz: {np.median(levels):.1f} dB (median), {levels[999]:.1f} dB after 1 s")
    figure = Figure(constrained_layout=True)
    axes = figure.subplots()
    axes.plot(np.arange(len(levels)) / 1e3, levels, linewidth=0.5)
    axes.set(xlabel="time (s)", ylabel="gain (dB)")
    figure.savefig("traced_drive.png")


if __name__ == "__main__":
    main()
