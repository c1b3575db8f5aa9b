# SPDX-License-Identifier: GPL-3.0-or-later
"""Times a full mesh of radios, with an EVA5 link and a delay for each pair, in PyTorch."""

import argparse
import time

import cudsp_arrays
import numpy as np
import torch

SPEED_OF_LIGHT = 299792458


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--radios", type=int, default=128)
    parser.add_argument("--side", type=float, default=2000, help="of their square, in metres")
    parser.add_argument("--sample-rate", type=float, default=23.04e6)
    parser.add_argument("--call", type=int, default=1 << 18, help="samples")
    parser.add_argument("--seconds", type=float, default=3, help="of stream time")
    given = parser.parse_args()
    device = "cuda" if torch.cuda.is_available() else "cpu"
    x = torch.randn(given.radios, given.call, dtype=torch.complex64, device=device)

    start = time.perf_counter()
    places = np.random.default_rng(0).uniform(0, given.side, (given.radios, 2)) @ [1, 1j]
    delays = abs(places[:, None] - places) / SPEED_OF_LIGHT * given.sample_rate
    ends = [(sender, receiver) for receiver in range(given.radios)
            for sender in range(given.radios) if sender != receiver]
    links = [cudsp_arrays.tdl_link("EVA5", delay=round(delays[pair])) for pair in ends]
    channel = cudsp_arrays.fading_channel(links, given.sample_rate, 0.01, combine=ends)

    def run(calls: int) -> None:
        for _ in range(calls):
            y = channel(x)
        y[0, 0].item()

    run(1)
    print(f"{len(links)} links on {device}: started in {time.perf_counter() - start:.2f} s")
    calls = max(1, round(given.seconds * given.sample_rate / given.call))
    start = time.perf_counter()
    run(calls)
    rate = calls * given.call / (time.perf_counter() - start)
    print(f"{rate / 1e6:.2f} MS/s, {rate / given.sample_rate:.2f} times real time")


if __name__ == "__main__":
    main()
