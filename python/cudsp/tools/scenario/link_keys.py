# SPDX-License-Identifier: GPL-3.0-or-later
"""A scenario's link, from keys that are the arguments of the link functions."""

import re
from pathlib import Path
from typing import Any, Dict, List, NamedTuple, Optional

import numpy as np
from cudsp_arrays.satellites import element_lines

from ..links import builder, functions, profile_names
from ..links.functions import Function, names_of
from .text import Node

_FILES = ("paths", "profile_file")
_FAR_M = 10e3  # beyond every environment, as a satellite or an aircraft is
_LISTS = """delays powers_db dopplers_hz times path_ids delay_rates loss_db tx_positions_m
    rx_positions_m rx_velocity tx_velocity angle_spreads_deg mean_angles_deg slants_deg spacing
    panels panel_spacing orientation_deg positions""".split() + functions.ANGLES.split()

# What an event may give beside a new profile, and what the link keeps of its own.
_LASTING = "correlation direction tx_array rx_array carrier_hz rx_velocity tx_velocity".split()
PROFILE_KEYS = (*_LASTING, "delay_spread", "k_overall_db", "angle_spreads_deg",
                "mean_angles_deg", "xpr_db")


class Ends(NamedTuple):
    """What a link takes from its radios."""

    num_tx: int
    num_rx: int
    sample_rate: float
    carrier_hz: Optional[float]
    motion_carrier_hz: Optional[float] = None  # if it differs, as on a reciprocal way back


def array_values(node: Node) -> Dict[str, Any]:
    function = functions.array_function(node.entries())
    return _values(function, node, node.fields(names_of(function)), Path())


def _is_file(node: Node) -> bool:
    return node.key in _FILES or (node.key == "tle" and isinstance(node.value, str)
                                  and not re.search(r"^1 |\n|  ", node.value))


def _read(node: Node, folder: Path) -> Any:
    if node.key in ("tx_array", "rx_array"):
        with node.blamed():
            return builder.make_array(array_values(node))
    if _is_file(node):
        return folder / Path(node.text()).expanduser()
    if node.key == "tle":
        return [one.text() for one in node.items()]
    if node.key in ("taps", "gains", "correlation") and not isinstance(node.value, str):
        return node.nested(Node.complex)
    if node.key in _LISTS:
        return node.nested(Node.real)
    if node.key in ("profile", "correlation", "direction", "pattern", "delay_unit", "start"):
        return node.text()
    if node.key in ("max_paths", "rows", "columns"):
        return node.whole()
    return node.boolean() if node.key == "fading" else node.real()


def _values(function: Function, whole: Node, keys: Dict[str, Node], folder: Path,
            ends: Optional[Ends] = None) -> Dict[str, Any]:
    values: Dict[str, Any] = {}
    for key in function.required.split():
        if key == "carrier_hz" and ends and ends.carrier_hz:
            values[key] = ends.carrier_hz
        elif key not in keys:
            whole.fail(f"{whole.key} has {function.chosen_by.split()[0]}, so it needs {key}")
    for key in filter(keys.__contains__, names_of(function)):
        values[key] = (keys[key].delay(ends.sample_rate) if key == "delay" and ends
                       else _read(keys[key], folder))
    return values


def files_of(keys: Dict[str, Node], folder: Path) -> List[Path]:
    return [_read(node, folder) for node in keys.values() if _is_file(node)]


def satellite_of(keys: Dict[str, Node], folder: Path) -> Optional[Dict[str, Any]]:
    """The arguments of the link's satellite_pass(), if it has one. Its file is read now."""
    if "tle" not in keys:
        return None
    names = names_of(*filter(None, [functions.motion_function(["tle"])]))
    values = {key: _read(node, folder) for key, node in keys.items() if key in names}
    return {**values, "tle": element_lines(values["tle"])}


def _check_positions(whole: Node, function: Function, link: Any, keys: Dict[str, Node],
                     motion: Dict[str, Any]) -> None:
    """A trajectory moves only the common delay, which is all that a far end's motion does."""
    pointer = ("; give the radios position_m or route, and the link an environment, such as "
               "UMa or free-space")
    has_antennas = link.num_tx * link.num_rx > 1 or {"tx_array", "rx_array"} & {*keys}
    if "tx_array" in names_of(function) and has_antennas:
        whole.fail(f"the angles of {whole.key} would not follow its positions{pointer}")
    fades = "seed" in function.supplied and ("fading" not in keys or keys["fading"].boolean())
    moves = any(np.ptp(np.reshape(motion[key], (-1, 3)), axis=0).any()
                for key in ("tx_positions_m", "rx_positions_m"))
    apart = np.linalg.norm(np.subtract(motion["tx_positions_m"], motion["rx_positions_m"]),
                           axis=-1)
    if fades and moves and np.min(apart) < _FAR_M:
        whole.fail(f"the fading of {whole.key} would not follow its positions, and all its "
                   f"paths would have the Doppler shift of the line of sight{pointer}")


def _function_of(keys: Dict[str, Node]) -> Function:
    profile = profile_names.or_none(keys["profile"].text()) if "profile" in keys else None
    return functions.link_function([key for key in keys if profile or key != "profile"],
                                   profile)


def with_profile(keys: Dict[str, Node], given: Dict[str, Node]) -> Dict[str, Node]:
    """A link's keys once an event has `given` it a new profile. Its motion stays."""
    old, new = names_of(_function_of(keys)), names_of(_function_of(given))
    motion = {key: node for key, node in keys.items() if key not in (*old, "profile")}
    is_scaled = re.fullmatch(r"(?i)(ntn.?)?[ct]dl.?[a-e]", given["profile"].text())
    kept = {key: node for key, node in keys.items()
            if (key in _LASTING or key == "delay_spread" and is_scaled)
            and (key in new or key == "carrier_hz" and motion)}
    return {**kept, **motion, **given}


def make_link(whole: Node, keys: Dict[str, Node], folder: Path, ends: Ends, seed: int) -> Any:
    """From the `keys` of `whole` that are in functions.NAMES."""
    function, num_tx, num_rx = _function_of(keys), ends.num_tx, ends.num_rx
    if "profile" not in names_of(function):
        keys = {key: node for key, node in keys.items() if key != "profile"}
    left = {key: node for key, node in keys.items() if key not in names_of(function)}
    motion = functions.motion_function(left)
    for key, node in left.items():
        if not motion or key not in (*names_of(motion), "doppler_shift"):
            node.fail(f"{key} does not go with the other keys of {whole.key}, which takes "
                      + ", ".join(names_of(function, *filter(None, [motion]))))

    values = _values(function, whole, keys, folder, ends)
    with whole.blamed():
        link = builder.make_link(values, num_tx, num_rx, seed)
    if (link.num_tx, link.num_rx) != (num_tx, num_rx):
        whole.fail(f"{whole.key} is for {link.num_tx} x {link.num_rx} antennas, but its radios "
                   f"have {num_tx} x {num_rx}")
    if not motion:
        return link
    own = {**left, **{key: node for key, node in keys.items() if key == "carrier_hz"}}
    values = _values(motion, whole, own, folder,
                     ends._replace(carrier_hz=ends.motion_carrier_hz or ends.carrier_hz))
    if "doppler_shift" in keys:
        values["doppler_shift"] = keys["doppler_shift"].boolean()
    with whole.blamed():
        moving = builder.set_in_motion(link, values)[0]
    if "tx_positions_m" in values:
        _check_positions(whole, function, link, keys, values)
    return moving
