# SPDX-License-Identifier: GPL-3.0-or-later
"""Builds a link from a dict, whose names choose the function and are its arguments."""

import re
from typing import Any, Dict, Optional, Tuple

from gnuradio import cudsp

from . import functions


def make_array(values: Dict[str, Any]) -> Any:
    return functions.array_function(values).call(**values)


def make_link(values: Dict[str, Any], num_tx: int, num_rx: int,
              seed: Optional[int] = None) -> Any:
    """An end with no array among the `values` has one row of antennas."""
    function = functions.link_function(values, values.get("profile"))
    known: Dict[str, Any] = {"num_tx": num_tx, "num_rx": num_rx, "seed": seed}
    if "tx_array" in functions.names_of(function):
        rows = {"tx_array": cudsp.antenna_array(1, num_tx),
                "rx_array": cudsp.antenna_array(1, num_rx)}
        known.update(rows, rows=rows)
    supplied = {name: known[name] for name in function.supplied.split()
                if known[name] is not None}
    try:
        return function.call(**{**supplied, **values})
    except ValueError as error:
        # Each link function refuses an unknown name with a list of its own profiles alone.
        if not (start := re.match(r"(?s)profile is .*; it must be one of ", str(error))):
            raise
        names = [*cudsp.profiles(), *(f"CDL-{letter}" for letter in "ABCDE"), "AWGN"]
        raise ValueError(start[0] + ", ".join(names)) from None


def set_in_motion(link: Any, values: Dict[str, Any]) -> Tuple[Any, Dict[str, Any]]:
    """The link behind a satellite's pass or a trajectory, and what moving_link() was given."""
    function = functions.motion_function(values)
    assert function
    arguments = dict(values)
    has_doppler_shift = arguments.pop("doppler_shift", True)
    motion = function.call(**arguments)
    if not has_doppler_shift:
        motion["carrier_hz"] = 0
    return cudsp.moving_link(link, **motion), motion
