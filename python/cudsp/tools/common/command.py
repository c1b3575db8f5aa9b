# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tools share: reading numbers, reporting errors and running a flowgraph."""

import argparse
import contextlib
import math
import re
import select
import signal
import sys
import threading
from typing import Any, Callable, Iterator, NoReturn, Optional, Sequence

from gnuradio import eng_notation, gr
from tqdm import tqdm

# Those that terminals, batch systems and limits send, and that would otherwise kill the tool.
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGUSR1,
                 signal.SIGUSR2, signal.SIGALRM, signal.SIGXCPU)
# Together these keep the answer to a signal under a second.
_DRAIN_SECONDS, _STOP_SECONDS, _REPORT_SECONDS = 0.4, 0.2, 0.05
_interrupted = threading.Event()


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


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


def from_db(decibels: float, name: str) -> float:
    if abs(decibels) > 300:
        raise ValueError(f"{name} is {decibels:g} dB; it must be from -300 to 300")
    return 10 ** (decibels / 10)


def report(text: str) -> None:
    """To the standard error, as samples may go to the standard output."""
    if not _interrupted.is_set() or select.select([], [2], [], _REPORT_SECONDS)[1]:
        print(text, file=sys.stderr, flush=True)


def warn(text: str) -> None:
    report(f"warning: {text}")


def explain(error: BaseException) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error) or repr(error)


def _interrupt(*_: Any) -> None:
    # A second signal, which timeout(1) sends at once, must not cut the cleaning up short.
    if not _interrupted.is_set():
        _interrupted.set()
        raise KeyboardInterrupt


@contextlib.contextmanager
def _on_stop_signals(handler: Any) -> Iterator[None]:
    before = {stop: signal.signal(stop, handler) for stop in _STOP_SIGNALS
              if signal.getsignal(stop) != signal.SIG_IGN}  # as under nohup
    try:
        yield
    finally:
        for stop, earlier in before.items():
            signal.signal(stop, signal.SIG_IGN if _interrupted.is_set() else earlier)


def uninterrupted() -> Any:
    """A context for a last, short step that must not be left half done."""
    if threading.current_thread() is not threading.main_thread():  # no signal raises there
        return contextlib.nullcontext()
    return _on_stop_signals(lambda *_: None)


def run_tool(parser: Parser, body: Callable[[argparse.Namespace], None]) -> int:
    """The exit status of `body`. A failure that the user can fix becomes one line."""
    options = parser.parse_args()
    try:
        with _on_stop_signals(_interrupt):
            body(options)
            print(end="", flush=True)
        return 0
    except KeyboardInterrupt:
        problem, status = "interrupted", 130
    except (OSError, ValueError, RuntimeError, ImportError, MemoryError) as error:
        problem, status = explain(error), 1
    report(f"{parser.prog}: {problem}")
    return status


def progress_bar(label: str, total: Optional[int], unit: str = "S") -> tqdm:
    """Shown only on a terminal."""
    return tqdm(desc=label, total=total, unit=unit, unit_scale=True, leave=False,
                disable=not sys.stderr.isatty())


def check(parts: Sequence[Any]) -> None:
    """Raises the first failure of these blocks, readers or writers."""
    for part in parts:
        if part.error():
            raise RuntimeError(part.error())


def run_flowgraph(top: gr.top_block, watched: Sequence[Any], progress: Callable[[], int],
                  total: Optional[int], unit: str = "S", readers: Sequence[Any] = (),
                  is_live: bool = False) -> None:
    """Runs until it ends, progress() reaches `total`, or a watched block fails, which raises.

    One of the `readers` that fails raises once what it has read has arrived. On another failure
    or a signal they are abandoned, and if the run `is_live`, what they have taken gets a moment
    to arrive. A block that is then stuck, as on a full pipe, is left behind.
    """
    ended = threading.Event()

    def wait() -> None:
        top.wait()
        ended.set()

    with progress_bar("running", total, unit) as bar:
        try:
            top.start()
            threading.Thread(target=wait, daemon=True).start()
            while not ended.wait(0.2) and progress() != total:
                check(watched)
                bar.update(progress() - bar.n)
            top.stop()
            ended.wait()
            check([*watched, *readers])
        except BaseException:
            for reader in readers:
                reader.abandon()
            ended.wait(_DRAIN_SECONDS if is_live else 0)
            top.stop()
            ended.wait(_STOP_SECONDS)
            raise
