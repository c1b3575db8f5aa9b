# SPDX-License-Identifier: GPL-3.0-or-later
"""The flags with which cudsp-ber runs a receiver that finds its own timing and carrier."""

import argparse
from typing import Any, Dict, Optional

from ..common.command import Parser, count, flag_of, number
from .psk_receiver import Receiver
from .psk_signal import Waveform
from .recovered_link import ORDERS, RecoveredLink

_RANGES = {"sps": (2, 64), "roll_off": (0.05, 0.9), "ppm": (-1e4, 1e4), "offset": (-0.04, 0.04)}
_WINDOWS = ("timing_window", "carrier_window")


def add_to(parser: Parser) -> None:
    add = parser.add_argument_group("a whole receiver, in AWGN").add_argument
    add("--recover", action="store_true",
        help="recover the timing and the carrier from the signal; the flags below need this")
    add("--modulation", type=str.lower, choices=ORDERS, help="(default: qpsk)")
    add("--code", action="store_true", default=None,
        help="add the convolutional code of rate 1/2, to BPSK or QPSK")
    add("--sps", type=number, help="samples per symbol; may be fractional (default: 2)")
    add("--roll-off", type=number, help="the pulse's roll-off factor (default: 0.35)")
    add("--ppm", type=number, help="symbol clock error; positive is fast (default: 0)")
    add("--offset", type=number, help="carrier offset, in cycles per symbol (default: 0)")
    add("--timing-window", type=count, metavar="SYMBOLS", help="(default: 8192)")
    add("--carrier-window", type=count, metavar="SYMBOLS", help="(default: 256)")


def link_of(options: argparse.Namespace, device: Optional[str]) -> Optional[RecoveredLink]:
    """None without --recover."""
    def given(*names: str) -> Dict[str, Any]:
        return {name: vars(options)[name] for name in names if vars(options)[name] is not None}

    if not options.recover:
        for name in given("modulation", "code", *_RANGES, *_WINDOWS):
            raise ValueError(f"{flag_of(name)} needs --recover")
        return None
    if options.channel != "awgn":
        raise ValueError("--recover needs --channel awgn")
    if options.code and options.modulation == "8psk":
        raise ValueError("--code needs bpsk or qpsk")
    for name in given(*_WINDOWS) if options.stock else ():
        raise ValueError(f"{flag_of(name)} cannot go with --stock, whose loops have no window")
    for name, value in given(*_RANGES).items():
        least, most = _RANGES[name]
        if not least <= value <= most:
            raise ValueError(f"{flag_of(name)} is {value:g}; it must be from {least:g} to "
                             f"{most:g}")
    return RecoveredLink(Receiver(ORDERS[options.modulation or "qpsk"],
                                  Waveform(**given(*_RANGES)), device, **given(*_WINDOWS)),
                         bool(options.code))
