# SPDX-License-Identifier: GPL-3.0-or-later
"""The mathematics of the FFTs, banks and resamplers, in float64."""

from fractions import Fraction

import numpy as np

from .formulas import groups, turns


def convolved(x, taps):
    """For taps of any length."""
    size = 1 << (len(x) + len(taps)).bit_length()
    y = np.fft.ifft(np.fft.fft(x, size) * np.fft.fft(np.asarray(taps, complex), size))[:len(x)]
    return y if np.iscomplexobj(x) or np.iscomplexobj(taps) else y.real


def fft(x, size, forward, window=(), shift=False):
    v = groups(x, size) * (np.asarray(window, float) if len(window) else 1)
    if forward:
        return np.fft.fftshift(np.fft.fft(v), 1) if shift else np.fft.fft(v)
    return np.fft.ifft(np.fft.ifftshift(v, 1) if shift else v) * size


def frame_powers(x, window, overlap=0):
    frames = np.lib.stride_tricks.sliding_window_view(x, len(window))[::len(window) - overlap]
    return np.abs(np.fft.fft(frames * window) / np.sum(window)) ** 2


def spectra(x, window, averages, overlap=0, mode="mean"):
    powers = frame_powers(x, window, overlap)
    whole = powers[:len(powers) // averages * averages].reshape(-1, averages, len(window))
    return getattr(whole, mode)(axis=1)


def channel(x, channels, taps, hop, number):
    mixed = x * turns(-(number * np.arange(len(x)) % channels) / channels)
    return turns(-number * (hop + 1) / channels) * convolved(mixed, taps)[hop - 1::hop]


def synthesized(inputs, channels, taps, twox=False, numbers=None):
    n = np.arange(len(inputs[0]) * channels)
    period, y = channels * (1 + twox), 0
    for number, x in dict(zip(numbers or range(channels), inputs)).items():
        stuffed = np.zeros(len(n), complex)
        stuffed[::channels] = x
        carrier = turns(number * (n + channels * twox) % period / period)
        y = y + convolved(stuffed, taps) * carrier
    return y


def at_branch_times(x, taps, branches, times):
    """`times` are exact, and count in samples of the upsampled stream."""
    stuffed = np.zeros(len(x) * branches, x.dtype)
    stuffed[::branches] = x
    values, rises = convolved(stuffed, taps), convolved(stuffed, np.diff(taps, append=taps[-1]))
    whole = np.array([int(time) for time in times])
    return values[whole] + np.array([float(time % 1) for time in times]) * rises[whole]


def resampled(x, rate, taps, branches=32):
    first, step = len(taps) // 2 % branches, branches / Fraction(str(rate))
    count = -((first - len(x) * branches) // step)
    return at_branch_times(x, taps, branches, [first + m * step for m in range(count)])
