# SPDX-License-Identifier: GPL-3.0-or-later
"""Sends a beacon from a satellite, and plots what a ground station hears of it."""

import numpy as np
from gnuradio import blocks, cudsp, gr
from gnuradio.fft import window
from matplotlib.figure import Figure

SAMPLE_RATE, CARRIER_HZ, BINS, AVERAGES = 128e3, 2e9, 512, 250


def main() -> None:
    motion = cudsp.leo_pass(600e3, CARRIER_HZ)
    link = cudsp.moving_link(cudsp.tdl_link("NTN-TDLC5", doppler_hz=5, gain_db=154), **motion)
    top, sink = gr.top_block(), blocks.vector_sink_f(BINS)
    top.connect(cudsp.vector_source_c([1], True),
                cudsp.head(gr.sizeof_gr_complex, round(motion["times"][-1] * SAMPLE_RATE)),
                cudsp.fading_channel(link, SAMPLE_RATE, noise_power=0.1),
                cudsp.spectrometer(BINS, AVERAGES, window.hann(BINS)), sink)
    top.run()
    waterfall = np.reshape(sink.data(), (-1, BINS))
    shifts_khz = (waterfall.argmax(axis=1) - BINS // 2) * SAMPLE_RATE / BINS / 1e3
    print(f"{len(waterfall)} s, from {shifts_khz[0]:+.1f} kHz to {shifts_khz[-1]:+.1f} kHz")

    figure = Figure(constrained_layout=True)
    axes = figure.subplots()
    image = axes.imshow(waterfall, aspect="auto", origin="lower",
                        extent=(-SAMPLE_RATE / 2e3, SAMPLE_RATE / 2e3, 0, len(waterfall)))
    axes.set(xlabel="Doppler shift (kHz)", ylabel="time (s)")
    figure.colorbar(image, label="dB")
    figure.savefig("satellite_pass.png")


if __name__ == "__main__":
    main()
