# SPDX-License-Identifier: GPL-3.0-or-later
"""The flags of cudsp-channel for links that move."""

import argparse
from pathlib import Path
from typing import Any, Dict, Optional, Tuple

import numpy as np
from cudsp_arrays.satellites import element_lines
from gnuradio import cudsp

from ..common.command import count, flag_of, number, report, warn
from ..links import builder, ephemeris
from . import array_flags

_OF_TLE = {"latitude": "latitude_deg", "longitude": "longitude_deg", "pass_start": "start",
           "pass_duration": "duration"}
# A flag, and those of which it needs one.
_NEEDS = [("max_paths", "paths"), ("period", "paths"), ("max_elevation", "altitude"),
          ("min_elevation", "altitude"), *((name, "tle") for name in ("height", *_OF_TLE)),
          ("no_doppler_shift", "altitude", "tle"), *(("tle", name) for name in _OF_TLE)]


def add_flags(parser: argparse.ArgumentParser, sources: Any) -> None:
    sources.add_argument("--paths", type=Path, metavar="NPZ",
                         help="replays a path file, as from a ray tracer")
    add = parser.add_argument_group("links that move").add_argument
    add("--max-paths", type=count, metavar="N", help="keeps each snapshot's N strongest paths")
    add("--period", type=number, metavar="SECONDS", help="repeats the path file")
    add("--altitude", type=number, metavar="METRES",
        help="adds the delay, Doppler and loss of a satellite's pass; needs --carrier")
    add("--max-elevation", type=number, metavar="DEGREES", help="(default: 90)")
    add("--min-elevation", type=number, metavar="DEGREES",
        help="where the pass starts and ends (default: 10)")
    add("--tle", type=Path, metavar="FILE",
        help="a real satellite's two-line element set; needs --carrier and the next four flags")
    add("--latitude", type=number, metavar="DEGREES",
        help="the ground station's latitude; north is positive")
    add("--longitude", type=number, metavar="DEGREES", help="east is positive")
    add("--pass-start", metavar="UTC", help="such as 2026-03-01T12:00:00Z")
    add("--pass-duration", type=number, metavar="SECONDS")
    add("--height", type=number, metavar="METRES", help="the station's height (default: 0)")
    add("--no-doppler-shift", action="store_true", default=None,
        help="as if the terminal corrected the pass's Doppler shift")


def has_pass(options: argparse.Namespace) -> bool:
    return options.altitude is not None or options.tle is not None


def read_record(options: argparse.Namespace) -> Optional[Dict[str, Any]]:
    """Checks these flags too."""
    if has_pass(options) and (options.carrier is None or options.paths):
        raise ValueError(f"{'--tle' if options.tle else '--altitude'} needs --carrier, and "
                         "cannot go with --paths")
    if options.tle and options.altitude is not None:
        raise ValueError("--tle and --altitude both give the satellite; leave out one")
    given = {name for name, value in vars(options).items() if value is not None}
    for name, *needed in _NEEDS:
        if name in given and given.isdisjoint(needed):
            raise ValueError(f"{flag_of(name)} needs {' or '.join(map(flag_of, needed))}")
    return cudsp.load_paths(options.paths, options.max_paths) if options.paths else None


def antennas_of(record: Optional[Dict[str, Any]]) -> Optional[Tuple[int, int]]:
    """Those that a record's gains are for, unless it has angles."""
    return None if not record or "aod_deg" in record else record["gains"].shape[2:] or (1, 1)


def make_replay(options: argparse.Namespace, num_tx: int, num_rx: int) -> Tuple[Any,
                                                                                Dict[str, Any]]:
    """The link, and its arguments beside the file's."""
    arrays = {}
    if (antennas := antennas_of(options.record_of_paths)) is None:
        arrays = {"tx_array": {**array_flags.shape_of(options, "tx", num_tx),
                               "pattern": options.pattern or "isotropic"},
                  "rx_array": array_flags.shape_of(options, "rx", num_rx)}
    elif options.tx_array or options.rx_array or options.pattern:
        raise ValueError(f"{options.paths} has no angles, so it takes no arrays or pattern")
    elif antennas != (num_tx, num_rx):
        raise ValueError(f"{options.paths} is for {antennas[0]} x {antennas[1]} antennas, but "
                         f"the input and the output have {num_tx} x {num_rx}")
    arguments = {"period": options.period, "delay": options.delay, "gain_db": options.gain_db}
    link = builder.make_link(
        {**options.record_of_paths, **arguments, **array_flags.make_arrays(arrays)}, num_tx,
        num_rx)
    report(f"{options.paths}: {repr(link)[1:-1]}")
    return link, {"paths": options.paths.name, "max_paths": options.max_paths, **arguments,
                  **arrays}


def behind_pass(options: argparse.Namespace, link: Any) -> Tuple[Any, Dict[str, Any]]:
    given = {"altitude_m": options.altitude, "carrier_hz": options.carrier,
             "max_elevation_deg": options.max_elevation,
             "min_elevation_deg": options.min_elevation,
             "tle": options.tle and element_lines(options.tle), "height_m": options.height,
             **{key: getattr(options, name) for name, key in _OF_TLE.items()}}
    values = {name: value for name, value in given.items() if value is not None}
    values["doppler_shift"] = not options.no_doppler_shift
    link, motion = builder.set_in_motion(link, values)
    delays_ms, losses = 1e3 * motion["delays"], motion["loss_db"]
    if len(losses) == 1:
        report(f"a geostationary satellite, with a delay of {delays_ms[0]:.2f} ms and a loss "
               f"of {losses[0]:.1f} dB before --gain")
    else:
        report(f"a pass of {motion['times'][-1]:.1f} s, with a delay of {delays_ms.min():.2f} "
               f"to {delays_ms.max():.2f} ms and a loss of {losses.min():.1f} to "
               f"{losses.max():.1f} dB before --gain")
        if motion["carrier_hz"]:
            first, last = -motion["carrier_hz"] * motion["delay_rates"][[0, -1]]
            report(f"its Doppler shift goes from {first:+.0f} to {last:+.0f} Hz")
    for line in ephemeris.in_words(values) if options.tle else ():
        report(line)
    return link, values


def report_end(link: Any, end_time: float, period: Optional[float]) -> None:
    """Tells of a record or a pass that ended before the stream's `end_time`, in seconds."""
    if link.time_span and period is None and end_time > (last := link.time_span[1]):
        report(f"the link stopped moving at {last:.12g} s, but the input lasts until "
               f"{end_time:.12g} s: from then on the channel stood still, with no Doppler "
               "from its motion")


def warn_of_no_arrival(channel: Any, start_sample: int, length: int) -> None:
    """Tells if an output of `length` samples ended before the signal reached it."""
    latency = channel.latency()
    delays, _ = channel.paths([start_sample])
    delay = np.fmin.reduce(delays[0], initial=np.nan) - latency  # NaN if there is no path
    if 0 < length <= delay:
        warn(f"the output holds none of the input, which arrives {delay:.0f} samples late; "
             "pad the input with that many zeros")


def rays_of(record: Dict[str, Any]) -> Optional[Dict[str, Any]]:
    """Some of a record's paths, for a picture of their angles."""
    if "aod_deg" not in record:
        return None
    rows, columns = np.nonzero(record["delays"] >= 0)
    some = rows[::len(rows) // 4096 + 1], columns[::len(rows) // 4096 + 1]
    return {"gains": record["gains"][some],
            **{name: np.broadcast_to(values, record["delays"].shape)[some]
               for name, values in record.items() if name.endswith("_deg")}}
