# SPDX-License-Identifier: GPL-3.0-or-later
"""Sounds a TDD uplink, steers the downlink by it, and plots the gain as that estimate ages."""

from typing import Any

import numpy as np
from gnuradio import blocks, cudsp, gr
from matplotlib.figure import Figure

SAMPLE_RATE, CARRIER_HZ, PILOT_SAMPLES = 1e6, 3.5e9, 200
BASE = cudsp.antenna_array(rows=4, columns=8)
AGES_MS = np.linspace(0, 10, 41)


def received(link: Any, weights: Any, length: int, **options: Any) -> Any:
    """[antenna][sample] of a carrier, sent with a weight on each antenna."""
    top, channel = gr.top_block(), cudsp.fading_channel(link, SAMPLE_RATE, **options)
    settled = 4 * channel.latency()
    sinks = [blocks.vector_sink_c() for _ in range(link.num_rx)]
    for port, weight in enumerate(weights):
        top.connect(cudsp.vector_source_c([weight] * (settled + length)), (channel, port))
    for port, sink in enumerate(sinks):
        top.connect((channel, port), sink)
    top.run()
    return np.array([sink.data()[settled:] for sink in sinks])


def beam_power(speed_kmh: float, seed: int) -> Any:
    """At each age, for a total transmit power of 1."""
    downlink = cudsp.cdl_link("CDL-B", 100e-9, CARRIER_HZ, BASE,
                              rx_velocity=(0, speed_kmh / 3.6, 0), seed=seed)
    estimate = received(downlink.reversed(), [1], PILOT_SAMPLES, noise_power=0.1).mean(axis=1)
    ages = np.round(AGES_MS * 1e-3 * SAMPLE_RATE).astype(int)
    beam = received(downlink, estimate.conj() / np.linalg.norm(estimate), ages[-1] + 1,
                    start_sample=PILOT_SAMPLES)
    return np.abs(beam[0, ages]) ** 2


def main() -> None:
    figure = Figure(constrained_layout=True)
    axes = figure.subplots()
    for speed_kmh in (3, 30, 120):
        gain_db = 10 * np.log10(np.mean([beam_power(speed_kmh, seed) for seed in range(8)], 0))
        axes.plot(AGES_MS, gain_db, label=f"{speed_kmh} km/h")
        print(f"{speed_kmh} km/h: {gain_db[0]:.1f} dB fresh, {gain_db[-1]:.1f} dB after 10 ms")
    axes.set(xlabel="age of the estimate (ms)", ylabel="gain over one antenna (dB)")
    axes.legend()
    figure.savefig("tdd_beamformer.png")


if __name__ == "__main__":
    main()
