# SPDX-License-Identifier: GPL-3.0-or-later
"""cudsp-ber: the bit error rate of QPSK over a channel, beside theory."""

import argparse
import functools
import math
import time
from pathlib import Path
from typing import Any, List, NamedTuple, Tuple

import numpy as np

from ..common import plotting
from ..common.command import Parser, count, from_db, number, run_tool, whole_number
from ..common.staging import Staging
from .link import SAMPLES_PER_SYMBOL, Link

_DEFAULT_EBN0 = {"awgn": "0:10:2", "rayleigh": "0:30:5"}
_MOST_POINTS = 1000


class Point(NamedTuple):
    ebn0_db: float
    bits: int
    errors: int
    ber: float
    ber_low: float
    ber_high: float
    theory: float


def theory(channel: str, ebn0: float) -> float:
    if channel == "awgn":
        return math.erfc(math.sqrt(ebn0)) / 2
    return 0.5 / (1 + ebn0 + math.sqrt(ebn0 * (1 + ebn0)))


def confidence_interval(errors: np.ndarray, bits: np.ndarray) -> Tuple[float, float]:
    """Wilson's 95% interval, from the errors and bits of consecutive batches.

    Errors in a fade come in bursts, so the bits count as only so many independent trials as
    would give the spread that the batches show.
    """
    trials = float(bits.sum())
    rate = errors.sum() / trials
    if 0 < rate < 1 and len(bits) > 1:
        spread = np.sum((errors - rate * bits) ** 2 / bits) / (len(bits) - 1)
        trials /= max(1, spread / (rate * (1 - rate)))
    z = 1.96
    centre = rate + z * z / (2 * trials)
    reach = z * math.sqrt(rate * (1 - rate) / trials + (z / (2 * trials)) ** 2)
    scale = 1 + z * z / trials
    return max(0.0, (centre - reach) / scale) if rate else 0.0, (centre + reach) / scale


def decibel_list(text: str) -> List[float]:
    values: List[float] = []
    for part in text.replace(",", " ").split():
        if ":" not in part:
            values.append(number(part))
            continue
        first, last, *rest = map(number, part.split(":"))
        step = rest[0] if rest else 1
        if len(rest) > 1 or step <= 0 or not 0 <= (last - first) / step < _MOST_POINTS:
            raise argparse.ArgumentTypeError(f"{part!r} is not a rising FIRST:LAST:STEP of at "
                                             f"most {_MOST_POINTS} points")
        values += [first + i * step for i in range(int((last - first) / step + 1e-9) + 1)]
    if not values:
        raise argparse.ArgumentTypeError("it holds no value")
    return values


def make_parser() -> Parser:
    parser = Parser("cudsp-ber", "Sends QPSK through an upsampler, a channel and a matched "
                    "filter, and counts bit errors.",
                    "example:\n  cudsp-ber --channel rayleigh --ebn0 0:30:5 --bits 100M")
    add = parser.add_argument
    add("--channel", type=str.lower, choices=_DEFAULT_EBN0, default="awgn",
        help="rayleigh is flat fading, known to the receiver (default: awgn)")
    add("--ebn0", type=decibel_list, nargs="+", metavar="DB",
        help="values, or FIRST:LAST:STEP (default: 0:10:2, or 0:30:5 for rayleigh)")
    add("--bits", type=count, default=4_000_000, help="for each point (default: 4M)")
    add("--seed", type=whole_number, default=0, help="of the noise and the fading")
    add("--csv", type=Path, default="ber.csv", metavar="FILE",
        help="- is the standard output (default: ber.csv)")
    add("--plot", type=Path, default="ber.png", metavar="FILE", help="(default: ber.png)")
    add("--no-plot", dest="plot", action="store_const", const=None)
    add("--stock", action="store_true", help="use GNU Radio's own blocks, for comparison")
    parser.add_device()
    return parser


def draw(figure: Any, points: List[Point], channel: str) -> None:
    axes = figure.subplots()
    grid = np.linspace(min(points).ebn0_db - 0.5, max(points).ebn0_db + 0.5, 200)
    axes.semilogy(grid, [theory(channel, 10 ** (db / 10)) for db in grid], label="theory")
    seen = [one for one in points if one.errors]
    axes.errorbar([one.ebn0_db for one in seen], [one.ber for one in seen],
                  [[one.ber - one.ber_low for one in seen],
                   [one.ber_high - one.ber for one in seen]],
                  fmt="o", markersize=4, capsize=4, label="measured, with 95% interval")
    clean = [one for one in points if not one.errors]
    if clean:
        axes.plot([one.ebn0_db for one in clean], [one.ber_high for one in clean], "v",
                  label="no errors: upper bound")
    name = "AWGN" if channel == "awgn" else "flat Rayleigh fading"
    axes.set(title=f"QPSK in {name}", xlabel="Eb/N0 (dB)", ylabel="bit error rate",
             ylim=(min(one.ber_high for one in points) / 10, 1))
    axes.grid(which="both", alpha=0.3)
    axes.legend()


def measure(options: argparse.Namespace) -> None:
    lists = options.ebn0 or [decibel_list(_DEFAULT_EBN0[options.channel])]
    decibels = [db for one in lists for db in one]
    ratios = [from_db(db, "--ebn0") for db in decibels]
    symbols = (options.bits + 1) // 2
    with Staging() as staging:
        table = staging.create(options.csv)
        if options.plot:
            figure, picture = plotting.new_figure(7, 5), staging.create(options.plot)
            plotting.check_format(figure, picture)
        link = Link(options.channel == "rayleigh", None if options.stock else options.device)
        seeds = np.random.default_rng(options.seed).integers(2**62, size=len(ratios)).tolist()

        show = functools.partial(print, file=staging.console, flush=True)
        show(f"{'Eb/N0 dB':>8} {'errors':>11} {'BER':>10} {'95% interval':>23} {'theory':>10}")
        points = []
        started = time.perf_counter()
        for db, ratio, seed in zip(decibels, ratios, seeds):
            errors, bits = link.count_errors(ratio, symbols, seed)
            one = Point(db, int(bits.sum()), int(errors.sum()), errors.sum() / bits.sum(),
                        *confidence_interval(errors, bits), theory(options.channel, ratio))
            points.append(one)
            show(f"{db:8g} {one.errors:11} {one.ber:10.3e} {one.ber_low:10.3e} to "
                 f"{one.ber_high:9.3e} {one.theory:10.3e}")
        seconds = time.perf_counter() - started

        rows = [Point._fields] + [[str(value) if isinstance(value, int) else f"{value:.6g}"
                                   for value in one] for one in points]
        table.write("".join(",".join(row) + "\n" for row in rows).encode())
        if options.plot:
            draw(figure, points, options.channel)
            plotting.save(figure, picture)

    rate = symbols * len(points) / seconds / 1e6
    show(f"{2 * rate:.1f} Mbit/s ({SAMPLES_PER_SYMBOL * rate:.1f} MS/s) on {link.runs_on}; "
         f"wrote {' and '.join(str(path) for path in (options.csv, options.plot) if path)}")


def main() -> int:
    return run_tool(make_parser(), measure)
