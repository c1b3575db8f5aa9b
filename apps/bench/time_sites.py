# SPDX-License-Identifier: GPL-3.0-or-later
"""Times three cells and their moving terminals, every link both ways, on PyTorch's tensors."""

import argparse
import resource
import time
from typing import Any, List, Tuple

import cudsp_arrays
import numpy as np
import torch

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
CARRIER_HZ, SECONDS = 3.5e9, 3600
MASTS = [(0, 0, 25), (500, 0, 25), (250, 433, 25)]
BEARINGS_DEG = [30, 150, 270]


def routes(count: int) -> List[Tuple[Any, Any]]:
    """Each goes round the middle of the masts, at 3 to 30 m/s."""
    random, made = np.random.default_rng(0), []
    for speed in np.linspace(3, 30, count):
        radius, times = random.uniform(60, 250), np.arange(0, SECONDS, 2.0)
        turn = np.exp(1j * (random.uniform(0, 7) + speed * times / radius))
        places = 250 + 144j + radius * turn
        made.append((times, np.c_[places.real, places.imag, np.full(len(times), 1.5)]))
    return made


def downlinks(terminals: int) -> List[List[Any]]:
    """[cell][terminal]"""
    phone = cudsp_arrays.antenna_array(1, 1, [0, 90])
    return [[cudsp_arrays.site_link(
        "UMa", CARRIER_HZ, mast, places,
        cudsp_arrays.antenna_array(1, 2, [-45, 45], "38.901", orientation_deg=(bearing, 10, 0)),
        phone, times) for times, places in routes(terminals)]
        for mast, bearing in zip(MASTS, BEARINGS_DEG)]


def megabytes() -> str:
    host = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3
    free, total = torch.cuda.mem_get_info() if DEVICE == "cuda" else (0, 0)
    return f"{host:.1f} MB on the host and {(total - free) / 1e6:.1f} MB on the GPU"


def parse_flags(parser: argparse.ArgumentParser, call: int) -> argparse.Namespace:
    parser.add_argument("--sample-rate", type=float, default=23.04e6)
    parser.add_argument("--call", type=int, default=call, help="samples")
    parser.add_argument("--seconds", type=float, default=3, help="of stream time")
    return parser.parse_args()


def time_channels(name: str, channels: List[Tuple[Any, Any]], start: float,
                  given: argparse.Namespace, reports: int) -> None:
    """Each channel comes with its input. Their making began at `start`."""
    def run(calls: int) -> None:
        for _ in range(calls):
            for channel, sent in channels:
                y = channel(sent)
        y[0, 0].item()

    run(1)
    print(f"{name} on {DEVICE}: started in {time.perf_counter() - start:.2f} s")
    calls = max(1, round(given.seconds * given.sample_rate / given.call / reports))
    for _ in range(reports):
        start = time.perf_counter()
        run(calls)
        rate = calls * given.call / (time.perf_counter() - start)
        print(f"{rate / 1e6:.2f} MS/s, {rate / given.sample_rate:.2f} times real time; "
              + megabytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--terminals", type=int, default=16)
    given = parse_flags(parser, 1 << 19)
    x = torch.randn(max(12, 2 * given.terminals), given.call, dtype=torch.complex64,
                    device=DEVICE)

    start = time.perf_counter()
    down = downlinks(given.terminals)
    heard = [*zip(*down), *([link.reversed() for link in cell] for cell in down)]
    receivers = [(cudsp_arrays.fading_channel(links, given.sample_rate, 1e-12),
                  x[:sum(link.num_tx for link in links)]) for links in heard]
    time_channels(f"{given.terminals} terminals", receivers, start, given, reports=3)


if __name__ == "__main__":
    main()
