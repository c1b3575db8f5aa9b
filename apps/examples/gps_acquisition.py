# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds the GPS satellites in a recording of the L1 band, or in a signal that it makes.

Each millisecond is correlated with all 32 C/A codes, at every code phase and Doppler shift.
Of those 1.4 million cells, only three numbers for each code leave the GPU.
"""

import argparse
import sys
from fractions import Fraction
from typing import Any, List, Tuple

import numpy as np
from gnuradio import analog, blocks, cudsp, gr

L1_HZ, CHIPS = 1575.42e6, 1023
PERIOD, RATE = 2048, 2_048_000  # the samples in one millisecond, and in a second
DOPPLERS_HZ = range(-5000, 5001, 500)
CELLS = len(DOPPLERS_HZ) * PERIOD  # of one code

# For PRN 1 to 32, in chips (IS-GPS-200, table 3-Ia).
G2_DELAYS = [5, 6, 7, 8, 17, 18, 139, 140, 141, 251, 252, 254, 255, 256, 257, 258, 469, 470,
             471, 472, 473, 474, 509, 512, 513, 514, 515, 516, 859, 860, 861, 862]

# The PRN, Doppler shift in hertz, delay in samples and C/N0 in dB-Hz of each made satellite.
MADE_SKY = [(3, 1500, 400, 45), (11, -3000, 1777, 42), (22, 4000, 64, 40)]


def shift_register(taps: List[int]) -> np.ndarray:
    bits = [1] * 10
    while len(bits) < CHIPS:
        bits.append(sum(bits[-tap] for tap in taps) % 2)
    return np.array(bits)


def sampled_codes() -> np.ndarray:
    """One period of each C/A code."""
    g1, g2 = shift_register([3, 10]), shift_register([2, 3, 6, 8, 9, 10])
    chips = np.array([1 - 2 * (g1 ^ np.roll(g2, delay)) for delay in G2_DELAYS])
    return chips[:, np.arange(PERIOD) * CHIPS // PERIOD]


def made_signal(top: gr.top_block, milliseconds: int) -> Any:
    """The satellites of MADE_SKY, in noise of unit power."""
    time, codes = np.arange(milliseconds * PERIOD) / RATE, sampled_codes()
    sky = sum(np.resize(np.roll(codes[prn - 1], delay), len(time))
              * np.exp(2j * np.pi * doppler * time) * np.sqrt(10 ** (level / 10) / RATE)
              for prn, doppler, delay, level in MADE_SKY)
    air = cudsp.add_cc()
    top.connect(cudsp.vector_source_c(np.asarray(sky)), air)
    top.connect(cudsp.noise_source_c(analog.GR_GAUSSIAN, 1), (air, 1))
    return air


def recorded_signal(top: gr.top_block, path: str) -> Any:
    """The recording at RATE, with L1 at 0 Hz."""
    source = cudsp.recording_source(path)
    rate, offset = source.sample_rate() or 0, L1_HZ - (source.center_freq() or L1_HZ)
    if rate < 2e6 or abs(offset) > rate / 2 - 1e6:
        sys.exit(f"L1 is {offset:g} Hz from the centre of a band of {rate:g} Hz; the band "
                 "must reach 1 MHz to each side of L1")
    ratio = (RATE / Fraction(rate)).limit_denominator(50_000)
    resampler = cudsp.rational_resampler_ccf(ratio.numerator, ratio.denominator)
    top.connect(source, cudsp.rotator_cc(-2 * np.pi * offset / rate), resampler)
    return resampler


def doppler_spectra(top: gr.top_block, samples: Any) -> Any:
    """For each millisecond, a vector of its spectra with each Doppler shift removed.

    A shift of 1 kHz moves the spectrum by one bin, so two FFTs give them all.
    """
    mapping = [(doppler % 1000 // 500, (k + doppler // 1000) % PERIOD)
               for doppler in DOPPLERS_HZ for k in range(PERIOD)]
    shifts = cudsp.vector_map(8, [PERIOD, PERIOD], [mapping])
    for port, hertz in enumerate((0, 500)):
        top.connect(samples, cudsp.rotator_cc(-2 * np.pi * hertz / RATE),
                    cudsp.stream_to_vector(8, PERIOD), cudsp.fft_vcc(PERIOD, True, []),
                    (shifts, port))
    return shifts


def search(top: gr.top_block, samples: Any, milliseconds: int) -> Tuple[np.ndarray, np.ndarray]:
    """For each code: its strongest cell, and that cell's power over the mean of all cells."""
    first = cudsp.head(8, milliseconds * PERIOD)
    top.connect(samples, first)
    replicas = np.fft.fft(sampled_codes()).conj().repeat(len(DOPPLERS_HZ), 0)
    codes, product = len(G2_DELAYS), cudsp.multiply_cc(PERIOD)
    powers = cudsp.vector_to_stream(4 * CELLS, codes)
    top.connect(cudsp.vector_source_c(replicas.ravel(), True, PERIOD), (product, 1))
    top.connect(doppler_spectra(top, first), cudsp.repeat(8 * CELLS, codes),
                cudsp.vector_to_stream(8 * PERIOD, len(DOPPLERS_HZ)), product,
                cudsp.fft_vcc(PERIOD, False, []), cudsp.complex_to_mag_squared(PERIOD),
                cudsp.stream_to_vector(4 * PERIOD, codes * len(DOPPLERS_HZ)),
                cudsp.integrate_ff(milliseconds, codes * CELLS), powers)

    cells, peaks, sums = blocks.vector_sink_i(), blocks.vector_sink_f(), blocks.vector_sink_f()
    top.connect(powers, cudsp.argmax_fi(CELLS), cells)
    top.connect(powers, cudsp.max_ff(CELLS), peaks)
    top.connect(powers, cudsp.vector_to_stream(4, CELLS), cudsp.integrate_ff(CELLS), sums)
    top.run()
    if not cells.data():
        sys.exit(f"the search ended before it had {milliseconds} ms of samples")
    return np.array(cells.data()), CELLS * np.divide(peaks.data(), sums.data())


def noise_ceiling(milliseconds: int) -> float:
    """What noise passes in one cell of 10^9, by Wilson and Hilferty's formula."""
    variance = 1 / (9 * milliseconds)
    return (1 - variance + 6 * variance ** 0.5) ** 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recording", nargs="?", help="SigMF or WAV, which give the sample rate")
    parser.add_argument("--milliseconds", type=int, default=10, choices=range(1, 51),
                        metavar="1..50", help="how many are summed (default: 10)")
    options = parser.parse_args()

    top = gr.top_block()
    samples = (recorded_signal(top, options.recording) if options.recording
               else made_signal(top, options.milliseconds))
    cells, ratios = search(top, samples, options.milliseconds)
    # A strong satellite also correlates with the other codes, some 21 dB lower.
    threshold = noise_ceiling(options.milliseconds) + ratios.max() / 100
    found = np.flatnonzero(ratios > threshold)
    print(f"{len(found)} satellites")
    for code in found:
        doppler, delay = divmod(cells[code], PERIOD)
        print(f"PRN {code + 1:2}: {DOPPLERS_HZ[doppler]:+5} Hz, code phase "
              f"{delay * CHIPS / PERIOD:6.1f} chips, {10 * np.log10(ratios[code]):4.1f} dB")


if __name__ == "__main__":
    main()
