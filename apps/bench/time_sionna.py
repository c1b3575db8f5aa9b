# SPDX-License-Identifier: GPL-3.0-or-later
"""Times a 4x4 CDL-C channel with noise beside Sionna's, on one CPU core."""

import os
import statistics
import timeit
from typing import Any, Callable

import cudsp_arrays
import numpy as np
import torch
from sionna.phy.channel import TimeChannel
from sionna.phy.channel.tr38901 import CDL, AntennaArray

SAMPLE_RATE, CARRIER_HZ, DELAY_SPREAD, NOISE_POWER = 122.88e6, 3.5e9, 300e-9, 0.01
SPEED = 100 * 299792458 / CARRIER_HZ


def seconds(call: Callable[[], object]) -> float:
    call()
    return statistics.median(timeit.repeat(call, number=1, repeat=5))


def our_channel(*base: int) -> Any:
    link = cudsp_arrays.cdl_link("CDL-C", DELAY_SPREAD, CARRIER_HZ,
                                 cudsp_arrays.antenna_array(base[0], base[1], [-45, 45]),
                                 cudsp_arrays.antenna_array(1, 2, [-45, 45]), (SPEED, 0, 0))
    return getattr(cudsp_arrays, "fading_channel")(link, SAMPLE_RATE, NOISE_POWER)


def our_rate(count: int = 1 << 20) -> float:
    channel, x = our_channel(1, 2), np.ones((4, count), np.complex64)
    return count / seconds(lambda: channel(x))


def sionna_rate(count: int = 2048) -> float:
    array = AntennaArray(1, 2, "dual", "cross", "omni", CARRIER_HZ)
    model = CDL("C", DELAY_SPREAD, CARRIER_HZ, array, array, "downlink",
                min_speed=SPEED, max_speed=SPEED)
    channel, x = TimeChannel(model, SAMPLE_RATE, count), torch.ones(1, 1, 4, count) + 0j
    return count / seconds(lambda: channel(x, NOISE_POWER))


def main() -> None:
    os.environ["CUDSP_THREADS"] = "1"
    torch.set_num_threads(1)
    ours, theirs = our_rate(), sionna_rate()
    print(f"gr-cudsp {ours:,.0f} S/s, Sionna {theirs:,.0f} S/s: {ours / theirs:,.0f} times")
    first = np.ones((64, 1), np.complex64)
    print(f"making a 64x4 channel: {1e3 * seconds(lambda: our_channel(4, 8)(first)):.1f} ms")


if __name__ == "__main__":
    main()
