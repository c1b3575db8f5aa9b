# SPDX-License-Identifier: GPL-3.0-or-later
"""Times a full mesh of radios, with an EVA5 link and a delay for each pair, in PyTorch."""

import argparse
import time

import cudsp_arrays
import numpy as np
import torch
from time_sites import DEVICE, parse_flags, time_channels

SPEED_OF_LIGHT = 299792458


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--radios", type=int, default=128)
    parser.add_argument("--side", type=float, default=2000, help="of their square, in metres")
    given = parse_flags(parser, 1 << 18)
    x = torch.randn(given.radios, given.call, dtype=torch.complex64, device=DEVICE)

    start = time.perf_counter()
    places = np.random.default_rng(0).uniform(0, given.side, (given.radios, 2)) @ [1, 1j]
    delays = abs(places[:, None] - places) / SPEED_OF_LIGHT * given.sample_rate
    ends = [(sender, receiver) for receiver in range(given.radios)
            for sender in range(given.radios) if sender != receiver]
    links = [cudsp_arrays.tdl_link("EVA5", delay=round(delays[pair])) for pair in ends]
    channel = cudsp_arrays.fading_channel(links, given.sample_rate, 0.01, combine=ends)
    time_channels(f"{len(links)} links", [(channel, x)], start, given, reports=1)


if __name__ == "__main__":
    main()
