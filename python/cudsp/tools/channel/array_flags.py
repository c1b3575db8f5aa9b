# SPDX-License-Identifier: GPL-3.0-or-later
"""The flags of cudsp-channel for links with directions."""

import argparse
import re
from typing import Any, Dict, List, Tuple

from ..common.command import flag_of, number
from ..links import builder, profile_names

SPEED_OF_LIGHT = 299792458


def _shape(text: str) -> List[int]:
    found = re.fullmatch(r"([1-9]\d?)[x\u00d7]([1-9]\d?)(?:[x\u00d7]([12]))?", text.lower())
    if not found:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not ROWSxCOLUMNS, or ROWSxCOLUMNSx2 for two polarisations")
    return [int(one or 1) for one in found.groups()]


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("CDL-A to CDL-E, and path files with angles").add_argument
    for end in ("tx", "rx"):
        add(f"--{end}-array", type=_shape, metavar="ROWSxCOLUMNS",
            help="add x2 for slants of 45 and -45 (default: one row of vertical antennas)")
    add("--pattern", metavar="NAME",
        help="the base station's antenna pattern: isotropic (default) or 38.901")
    add("--speed", type=number, metavar="KM/H",
        help="the terminal's speed along +x; needs --carrier, and replaces --doppler")
    add("--carrier", type=number, metavar="HZ")


def check_flags(options: argparse.Namespace) -> None:
    other_uses = {**dict.fromkeys(("tx_array", "rx_array", "pattern"), "paths"),
                  "carrier": "tle" if options.tle else "altitude", "speed": None}
    given = {name for name, value in vars(options).items() if value is not None}
    for name, other in () if profile_names.is_cdl(options.profile) else other_uses.items():
        if name in given and other not in given:
            raise ValueError(f"{flag_of(name)} needs a CDL profile"
                             + (f" or --{other}" if other else ""))


def shape_of(options: argparse.Namespace, end: str, antennas: int) -> Dict[str, Any]:
    rows, columns, slants = getattr(options, f"{end}_array") or (1, antennas, 1)
    if rows * columns * slants != antennas:
        raise ValueError(f"--{end}-array has {rows * columns * slants} antennas, but the "
                         f"{'input' if end == 'tx' else 'output'} has {antennas}")
    return {"rows": rows, "columns": columns, "slants_deg": [45, -45] if slants == 2 else [0]}


def make_arrays(arrays: Dict[str, Dict[str, Any]]) -> Dict[str, Any]:
    return {end: builder.make_array(one) for end, one in arrays.items()}


def _motion(options: argparse.Namespace) -> Dict[str, Any]:
    if options.speed is not None and (options.carrier is None or options.doppler_hz):
        raise ValueError("--speed needs --carrier, and takes the place of --doppler")
    if (options.doppler_hz or 0) < 0:
        raise ValueError(f"--doppler is {options.doppler_hz:g}; it must be 0 or more")
    if options.speed is not None:
        return {"carrier_hz": options.carrier, "rx_velocity": (options.speed / 3.6, 0, 0)}
    # The carrier only turns speeds into Dopplers. At this one they are equal.
    return {"carrier_hz": SPEED_OF_LIGHT, "rx_velocity": (options.doppler_hz or 0, 0, 0)}


def rays_arguments(options: argparse.Namespace) -> Dict[str, Any]:
    if options.delay_spread is None:
        raise ValueError(f"{options.profile} needs --delay-spread")
    return {"profile": options.profile, "delay_spread": options.delay_spread,
            **_motion(options), "k_overall_db": options.k_overall_db, "seed": options.seed}


def make_cdl(options: argparse.Namespace, num_tx: int, num_rx: int) -> Tuple[Any,
                                                                             Dict[str, Any]]:
    """The link, and a record of the downlink's arguments and the direction."""
    if options.correlation is not None:
        raise ValueError("a CDL profile takes --tx-array and --rx-array, not --correlation")
    direction = (options.direction or "downlink").lower()
    if direction not in ("downlink", "uplink"):
        raise ValueError(f"--direction is {options.direction}; it must be downlink or uplink")
    base, terminal = shape_of(options, "tx", num_tx), shape_of(options, "rx", num_rx)
    if direction == "uplink":
        base, terminal = terminal, base
    arrays: Dict[str, Dict[str, Any]] = {
        "tx_array": {**base, "pattern": options.pattern or "isotropic"},
        "rx_array": {**terminal, "orientation_deg": (180, 0, 0)}}
    arguments = {**rays_arguments(options), "delay": options.delay, "gain_db": options.gain_db}
    link = builder.make_link({**arguments, **make_arrays(arrays)}, num_tx, num_rx)
    return (link.reversed() if direction == "uplink" else link,
            {**arguments, **arrays, "direction": direction})
