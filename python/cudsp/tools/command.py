# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tools share: reading numbers, reporting errors and running a flowgraph."""

import argparse
import math
import re
import signal
import sys
import threading
from typing import Any, Callable, NoReturn, Optional, Sequence

from gnuradio import eng_notation, gr
from tqdm import tqdm


class Parser(argparse.ArgumentParser):
    def __init__(self, program: str, description: str, examples: Optional[str] = None) -> None:
        super().__init__(prog=program, description=description, epilog=examples,
                         formatter_class=argparse.RawDescriptionHelpFormatter)
        # Left alone, argparse takes -1e3 and -2k for options.
        self._negative_number_matcher = re.compile(r"-\.?\d")

    def add_device(self) -> None:
        self.add_argument("--device", default="auto",
                          help="auto, cpu, cuda or cuda:N (default: auto)")

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def number(text: str) -> float:
    """A finite number, which may end in an SI prefix as in GNU Radio Companion: 2M, 300n."""
    try:
        value = eng_notation.str_to_num(text)
    except (ValueError, IndexError):
        value = math.nan
    if not math.isfinite(value):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number such as 2.5, 1e6 or 30.72M")
    return float(f"{value:.15g}") if text[-1].isalpha() else value  # 300n is exactly 3e-07


def whole_number(text: str) -> int:
    value = int(text) if text.isdecimal() else number(text)
    if not 0 <= value < 2**63 or value != round(value):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to 2^63 - 1")
    return round(value)


def count(text: str) -> int:
    value = whole_number(text)
    if value == 0:
        raise argparse.ArgumentTypeError("it must be at least 1")
    return value


def from_db(decibels: float, name: str) -> float:
    if abs(decibels) > 300:
        raise ValueError(f"{name} is {decibels:g} dB; it must be from -300 to 300")
    return 10 ** (decibels / 10)


def run_tool(parser: Parser, body: Callable[[argparse.Namespace], None]) -> int:
    """The exit status of `body`. A failure that the user can cure becomes one line."""
    options = parser.parse_args()
    for stop in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(stop) != signal.SIG_IGN:  # as under nohup
            signal.signal(stop, signal.default_int_handler)
    try:
        body(options)
        return 0
    except KeyboardInterrupt:
        problem, status = "interrupted", 130
    except OSError as error:
        problem = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        status = 1
    except (ValueError, RuntimeError, ImportError, MemoryError) as error:
        problem, status = str(error), 1
    print(f"{parser.prog}: {problem}", file=sys.stderr)
    return status


def progress_bar(label: str, total: Optional[int], unit: str = "S") -> tqdm:
    """Shown only on a terminal."""
    return tqdm(desc=label, total=total, unit=unit, unit_scale=True, leave=False, disable=None)


def run_flowgraph(top: gr.top_block, watched: Sequence[Any], progress: Callable[[], int],
                  total: Optional[int], unit: str = "S") -> None:
    """Runs until it ends, progress() reaches `total`, or a watched block fails, which raises.

    A flowgraph never ends by itself while a source waits for a silent radio.
    """
    waiter = threading.Thread(target=top.wait)
    with progress_bar("running", total, unit) as bar:
        try:
            top.start()
            waiter.start()
            while waiter.is_alive() and not any(block.error() for block in watched):
                done = progress()
                if done == total:
                    break
                bar.update(done - bar.n)
                waiter.join(0.2)
        finally:
            top.stop()
            top.wait()
    for block in watched:
        if block.error():
            raise RuntimeError(block.error())
