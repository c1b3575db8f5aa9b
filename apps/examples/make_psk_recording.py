# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes downlink.sigmf-meta and its data, a recording for psk_receiver.grc.

It holds the test pattern PRBS-15, differentially coded, in the convolutional code of CCSDS, on
QPSK at 10 MBd. The clock is 100 ppm fast, the carrier is 50 kHz off, and Es/N0 is 4.5 dB.
"""

import argparse

import numpy as np
from gnuradio import analog, blocks, cudsp, fec, filter, gr

SYMBOL_RATE, SPS = 10e6, 2


def prbs15() -> np.ndarray:
    bits = [1] * 15
    while len(bits) < 2**15 - 1:
        bits.append(bits[-14] ^ bits[-15])
    return np.array(bits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--symbols", type=int, default=10_000_000)
    parser.add_argument("--phase", type=float, default=1, help="of the carrier, in radians")
    options = parser.parse_args()

    level = 0.2  # of full scale
    pulse = np.array(filter.firdes.root_raised_cosine(1, SPS, 1, 0.35, 41))
    code = fec.cc_encoder_make(1000, 7, 2, [79, -109], 0, fec.CC_STREAMING, False)
    points = np.array([-1 - 1j, -1 + 1j, 1 - 1j, 1 + 1j]) * np.exp(1j * options.phase) / 2**0.5
    top, air = gr.top_block(), cudsp.add_cc()
    top.connect(blocks.vector_source_b(prbs15().tolist(), True),
                blocks.head(1, options.symbols),
                cudsp.diff_encoder_bb(2), fec.encoder(code, 1, 1), cudsp.pack_k_bits_bb(2),
                cudsp.chunks_to_symbols_bc(level * points),
                cudsp.interp_fir_filter_ccf(SPS, pulse / np.linalg.norm(pulse)),
                cudsp.mmse_resampler_cc(0, 1 + 100e-6),
                cudsp.rotator_cc(2 * np.pi * 50e3 / (SPS * SYMBOL_RATE)), air,
                cudsp.recording_sink("downlink.sigmf-meta", SPS * SYMBOL_RATE, "ci16"))
    top.connect(cudsp.noise_source_c(analog.GR_GAUSSIAN, level * 10 ** (-4.5 / 20), 1),
                (air, 1))
    top.run()


if __name__ == "__main__":
    main()
