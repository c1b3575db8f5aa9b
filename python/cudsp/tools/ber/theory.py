# SPDX-License-Identifier: GPL-3.0-or-later
"""Bit error rates with perfect timing and phase. Each `ebn0` is a ratio, not in dB."""

import math

import numpy as np

# The wrong bits on all the paths at each Hamming distance, for the code of CCSDS and DVB-S.
_WEIGHTS = {10: 36, 12: 211, 14: 1404, 16: 11633, 18: 77433, 20: 502690}


def uncoded(order: int, ebn0: float) -> float:
    """With a Gray code."""
    if order < 8:
        return math.erfc(math.sqrt(ebn0)) / 2

    def beyond(angle: float) -> float:
        """The chance that the phase errs by more, to one side: Craig's integral."""
        places = (np.arange(1000) + 0.5) / 1000 * (math.pi - angle)
        return float(np.exp(-3 * ebn0 * (math.sin(angle) / np.sin(places)) ** 2).mean()
                     * (math.pi - angle) / (2 * math.pi))

    # The next point differs in one bit, and the others in two on average.
    return 2 * (beyond(math.pi / 8) + beyond(3 * math.pi / 8)) / 3


def in_rayleigh(ebn0: float) -> float:
    """Of BPSK or QPSK."""
    return 0.5 / (1 + ebn0 + math.sqrt(ebn0 * (1 + ebn0)))


def coded(ebn0: float) -> float:
    """The first terms of the union bound, which are close from 3 dB up."""
    return min(0.5, sum(weight * uncoded(2, distance * ebn0 / 2)
                        for distance, weight in _WEIGHTS.items()))
