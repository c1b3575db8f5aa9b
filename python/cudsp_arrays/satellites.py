# SPDX-License-Identifier: GPL-3.0-or-later
"""Real satellites, from two-line element sets, over an Earth that turns with UT1 = UTC."""

import math
import os
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any, Dict, List, Sequence, Tuple, Union

import numpy as np

from . import _bindings

ElementSet = Union[str, Sequence[str], "os.PathLike[str]"]
Moment = Union[str, datetime]

MOST_AGE_DAYS = 30
_LIGHT, _DAY = 299792458, 86400
_EQUATOR_M, _FLATTENING = 6378137, 1 / 298.257223563  # WGS 84
_J2000, _J2000_DAY = datetime(2000, 1, 1, 12, tzinfo=timezone.utc), 2451545.0
_HIDDEN_LOSS_DB = 300
_MOST_BYTES = 1 << 24


def element_lines(tle: ElementSet) -> List[str]:
    if isinstance(tle, os.PathLike) or isinstance(tle, str) and not (
            "\n" in tle or tle.startswith("1 ")):
        with open(Path(tle).expanduser(), encoding="utf-8-sig", errors="replace") as file:
            tle = file.read(_MOST_BYTES)
    text = tle if isinstance(tle, str) else "\n".join(tle)
    lines = [line.strip() for line in text.replace("\u00a0", " ").splitlines() if line.strip()]
    if (count := sum(line.startswith("1 ") for line in lines)) > 1:
        raise ValueError(f"tle holds {count} element sets; keep the one satellite's lines")
    if len(lines) not in (2, 3) or [line[:2] for line in lines[-2:]] != ["1 ", "2 "]:
        raise ValueError("tle must be two lines that start with 1 and 2, after a name or alone")
    return lines[-2:]


def _satellite(tle: ElementSet) -> Any:
    try:
        from sgp4 import api, earth_gravity, io
    except ImportError:
        raise ImportError("element sets need the sgp4 package: apt install python3-sgp4, or "
                          "pip install sgp4") from None
    lines = element_lines(tle)
    for number, line in enumerate(lines, 1):
        if len(line) != 69:
            raise ValueError(f"line {number} of tle has {len(line)} characters, not 69; its "
                             "spaces count, and are often lost in copying")
        if line[-1] != str(checksum := io.compute_checksum(line)):
            raise ValueError(f"line {number} of tle is mistyped: it ends in {line[-1]}, but "
                             f"its checksum is {checksum}")
    if lines[0][2:7] != lines[1][2:7]:
        raise ValueError(f"the lines of tle are of two satellites, {lines[0][2:7]} and "
                         f"{lines[1][2:7]}")
    try:
        io.twoline2rv(*lines, earth_gravity.wgs72)  # unlike Satrec, this checks every column
    except (ValueError, ArithmeticError, TypeError) as error:
        raise ValueError(f"tle is mistyped: {str(error).splitlines()[0]}") from None
    return api.Satrec.twoline2rv(*lines)


def as_utc(name: str, given: Moment) -> datetime:
    """A time with no zone is UTC."""
    try:
        moment = given if isinstance(given, datetime) else datetime.fromisoformat(
            given.strip().upper().removesuffix("Z").removesuffix("UTC").strip())
    except (ValueError, AttributeError):
        raise ValueError(f"{name} is {given!r}; it must be a time in UTC, such as "
                         "2026-03-01T12:00:00Z") from None
    return moment.astimezone(timezone.utc) if moment.tzinfo else moment.replace(
        tzinfo=timezone.utc)


def _check_age(satellite: Any, name: str, start: datetime, seconds: float = 0) -> None:
    epoch = _J2000 + timedelta(satellite.jdsatepoch - _J2000_DAY + satellite.jdsatepochF)
    first = (start - epoch).total_seconds() / _DAY
    if (days := max(abs(first), abs(first + seconds / _DAY))) > MOST_AGE_DAYS:
        raise ValueError(f"tle is stale: its epoch is {epoch:%Y-%m-%d %H:%M} UTC, which is "
                         f"{days:.4g} days from {name}; take one from within {MOST_AGE_DAYS} "
                         "days")


def _earth_fixed(satellite: Any, start: datetime, seconds: Any) -> Tuple[Any, Any]:
    """Positions and velocities as [time][axis], so many seconds after `start`."""
    from sgp4.api import SGP4_ERRORS

    since = start - _J2000
    fractions = (since.seconds + since.microseconds / 1e6 + seconds) / _DAY
    errors, positions, velocities = satellite.sgp4_array(
        np.full(len(seconds), _J2000_DAY + since.days), fractions)
    if errors.any():
        raise ValueError("tle gives no orbit then: " + SGP4_ERRORS[errors[errors != 0][0]])

    # SGP4's axes turn into the Earth's by the mean sidereal time of 1982, here in turns.
    centuries = (since.days + fractions) / 36525
    gained = np.polynomial.Polynomial([67310.54841, 8640184.812866, 0.093104, -6.2e-6]) / _DAY
    turned = np.exp(-2j * np.pi * (fractions + gained(centuries)))
    spin = 2 * np.pi * (1 + gained.deriv()(centuries) / 36525) / _DAY
    level = turned * (positions[:, 0] + 1j * positions[:, 1])
    speed = turned * (velocities[:, 0] + 1j * velocities[:, 1]) - 1j * spin * level
    return (1e3 * np.c_[level.real, level.imag, positions[:, 2]],
            1e3 * np.c_[speed.real, speed.imag, velocities[:, 2]])


def _within(name: str, value: float, least: float, most: float) -> float:
    if not least <= value <= most:
        raise ValueError(f"{name} is {value:g}; it must be from {least:g} to {most:g}")
    return value


def station_at(latitude_deg: float, longitude_deg: float, height_m: float) -> Tuple[Any, Any]:
    """Its position in Earth-fixed axes, and the way up there."""
    latitude = math.radians(_within("latitude_deg", latitude_deg, -90, 90))
    longitude = math.radians(_within("longitude_deg", longitude_deg, -180, 360))
    up = np.array([math.cos(latitude) * math.cos(longitude),
                   math.cos(latitude) * math.sin(longitude), math.sin(latitude)])
    squashed = (1 - _FLATTENING) ** 2
    radius = _EQUATOR_M / math.sqrt(1 - (1 - squashed) * up[2] ** 2)
    height = _within("height_m", height_m, -500, 100e3)
    return (radius * np.array([1, 1, squashed]) + height) * up, up


def _next_rise(satellite: Any, start: datetime, station: Any, up: Any) -> str:
    seconds = np.arange(0, _DAY, 10.0)
    seen = seconds[(_earth_fixed(satellite, start, seconds)[0] - station) @ up > 0]
    return (f"it next rises at {start + timedelta(seconds=seen[0]):%Y-%m-%dT%H:%M:%SZ}"
            if len(seen) else "it does not rise there within a day")


def satellite_pass(tle: ElementSet, latitude_deg: float, longitude_deg: float,
                   carrier_hz: float, start: Moment, duration: float, height_m: float = 0,
                   step: float = 1.0) -> Dict[str, Any]:
    """A real satellite as a station sees it, as a dict of moving_link's arguments.

    tle: a two-line element set: its text, its lines, or its file.
    latitude_deg, longitude_deg, height_m: the station, in WGS 84; north and east are positive.
    start: the link's time 0, as a datetime or ISO text, in UTC unless it has a zone.
    duration, step: in seconds; step is the longest interval between the returned times.
    """
    satellite, first = _satellite(tle), as_utc("start", start)
    station, up = station_at(latitude_deg, longitude_deg, height_m)
    _within("duration", duration, 1e-3, 2 * MOST_AGE_DAYS * _DAY)
    _within("step", step, duration / (_bindings.most_snapshots - 2), 60)
    _check_age(satellite, "the pass", first, duration)

    times = np.linspace(0, duration, math.ceil(duration / step) + 1)
    positions, velocities = _earth_fixed(satellite, first, times)
    is_seen = (positions - station) @ up > 0
    if not is_seen.any():
        raise ValueError(f"the satellite is below the horizon for all {duration:g} s from "
                         f"{first:%Y-%m-%dT%H:%M:%SZ}; "
                         + _next_rise(satellite, first, station, up))
    motion: Dict[str, Any] = _bindings.trajectory(times, positions, station, carrier_hz)
    motion["delay_rates"] = (np.sum((positions - station) * velocities, axis=1)
                             / motion["delays"] / _LIGHT ** 2)
    motion["loss_db"][~is_seen] = _HIDDEN_LOSS_DB
    return motion


def satellite_ephemeris(tle: ElementSet, time: Moment) -> Tuple[Any, Any]:
    """A satellite's position in metres and its velocity in m/s, in Earth-fixed axes."""
    satellite, moment = _satellite(tle), as_utc("time", time)
    _check_age(satellite, "time", moment)
    positions, velocities = _earth_fixed(satellite, moment, np.zeros(1))
    return positions[0], velocities[0]
