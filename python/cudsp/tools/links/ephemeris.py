# SPDX-License-Identifier: GPL-3.0-or-later
"""What a base station broadcasts of a satellite: the ephemeris of SIB19, or of LTE's SIB31."""

from datetime import timedelta
from typing import Any, Dict, List

import numpy as np
from cudsp_arrays.satellites import as_utc, satellite_ephemeris, station_at

_POSITION_STEP_M, _VELOCITY_STEP = 1.3, 0.06  # TS 38.331, EphemerisInfo


def at_time(arguments: Dict[str, Any], seconds: float) -> Dict[str, Any]:
    """For satellite_pass()'s arguments, so long after its start. The link stands at its end."""
    moment = as_utc("start", arguments["start"]) + timedelta(
        seconds=min(seconds, arguments["duration"]))
    position, velocity = satellite_ephemeris(arguments["tle"], moment)
    return {"utc": moment.isoformat(timespec="milliseconds").replace("+00:00", "Z"),
            "position_m": position.tolist(), "velocity": velocity.tolist(),
            "position_steps": np.rint(position / _POSITION_STEP_M).astype(int).tolist(),
            "velocity_steps": np.rint(velocity / _VELOCITY_STEP).astype(int).tolist()}


def in_words(arguments: Dict[str, Any]) -> List[str]:
    def listed(values: Any, digits: int) -> str:
        return "(" + ", ".join(f"{value:.{digits}f}" for value in values) + ")"

    now = at_time(arguments, 0)
    station, _ = station_at(arguments["latitude_deg"], arguments["longitude_deg"],
                            arguments.get("height_m", 0))
    fields = [f"{name}{axis}-r17 = {steps};"
              for name, key in (("position", "position_steps"), ("velocityV", "velocity_steps"))
              for axis, steps in zip("XYZ", now[key])]
    return [f"ephemeris at {now['utc']}, in Earth-fixed axes: position "
            f"{listed(now['position_m'], 1)} m, velocity {listed(now['velocity'], 2)} m/s",
            "for SIB19: " + " ".join(fields), f"the station is at {listed(station, 1)} m"]
