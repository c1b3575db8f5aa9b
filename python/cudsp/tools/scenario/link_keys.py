# SPDX-License-Identifier: GPL-3.0-or-later
"""A scenario's link, from keys that are the arguments of the link functions."""

from pathlib import Path
from typing import Any, Callable, Dict, List, NamedTuple, Optional

import numpy as np
from gnuradio import cudsp

from .. import profiles
from ..links.profile_names import listing_all_profiles
from .text import Node

_COMMON = "delay gain_db"
_FADING = f"doppler_hz correlation direction {_COMMON}"
_ARRAYS = f"tx_array rx_array {_COMMON}"
_ANGLES = "aod_deg aoa_deg zod_deg zoa_deg"


def _wire(num_tx: int, num_rx: int, **arguments: Any) -> Any:
    taps = np.eye(num_tx) if num_tx == num_rx else np.ones((num_tx, num_rx))
    return cudsp.fixed_link(taps[:, :, np.newaxis], **arguments)


def _from_paths(paths: Path, max_paths: Optional[int] = None, **arguments: Any) -> Any:
    return _replay(**cudsp.load_paths(paths, max_paths), **arguments)


def _replay(rows: Dict[str, Any], **arguments: Any) -> Any:
    return cudsp.replay_link(**{**(rows if "aod_deg" in arguments else {}), **arguments})


def _from_profile(profile_file_name: Path, **arguments: Any) -> Any:
    given = [arguments.pop(name, default) for name, default in (
        ("delay_unit", None), ("delay_spread", None), ("k_factor_db", None), ("fading", True),
        ("doppler_hz", None))]
    found = profiles.read(profile_file_name, *given)
    return cudsp.custom_link(found.delays, found.powers_db, found.k_factor_db, found.fading,
                             doppler_hz=found.doppler_hz or 0, **arguments)


class _Function(NamedTuple):
    sign: str  # the key that chooses it
    call: Callable[..., Any]
    required: str
    optional: str = ""
    supplied: str = ""  # by the scenario: see make_link()


_CDL = _Function("profile", cudsp.cdl_link, "profile delay_spread carrier_hz",
                 "rx_velocity tx_velocity k_overall_db angle_spreads_deg mean_angles_deg "
                 f"xpr_db {_ARRAYS}", "tx_array rx_array seed")
_WIRE = _Function("", _wire, "", _COMMON, "num_tx num_rx")
_LINKS = [
    _Function("profile", cudsp.tdl_link, "profile", f"delay_spread k_overall_db {_FADING}",
              "num_tx num_rx seed"),
    _Function("profile_file", _from_profile, "profile_file",
              f"delay_unit delay_spread k_factor_db fading {_FADING}", "num_tx num_rx seed"),
    _Function("powers_db", cudsp.custom_link, "delays powers_db",
              f"k_factor_db fading {_FADING}", "num_tx num_rx seed"),
    _Function("taps", cudsp.fixed_link, "taps", _COMMON),
    _Function("ds_m", cudsp.train_link, "ds_m dmin_m speed_kmh doppler_hz", _COMMON, "num_rx"),
    _Function("paths", _from_paths, "paths", f"max_paths period {_ARRAYS}", "rows"),
    _Function("gains times", _replay, "times delays gains",
              f"dopplers_hz path_ids carrier_hz period {_ANGLES} {_ARRAYS}", "rows"),
    _Function("gains", cudsp.ray_link, "delays gains", f"dopplers_hz {_ANGLES} {_ARRAYS}",
              "tx_array rx_array")]
_MOTIONS = [
    _Function("altitude_m", cudsp.leo_pass, "altitude_m carrier_hz",
              "max_elevation_deg min_elevation_deg step"),
    _Function("tx_positions_m", cudsp.trajectory,
              "times tx_positions_m rx_positions_m carrier_hz", "exponent"),
    _Function("times", dict, "times delays carrier_hz", "delay_rates loss_db")]
_ARRAY_KEYS = "slants_deg pattern orientation_deg"
_PANELS = _Function("", cudsp.antenna_array, "",
                    f"rows columns spacing panels panel_spacing {_ARRAY_KEYS}")
_POSITIONS = _Function("positions", cudsp.custom_array, "positions", _ARRAY_KEYS)
_FILES = ("paths", "profile_file")
_LISTS = """delays powers_db dopplers_hz times path_ids delay_rates loss_db tx_positions_m
    rx_positions_m rx_velocity tx_velocity angle_spreads_deg mean_angles_deg slants_deg spacing
    panels panel_spacing orientation_deg positions""".split() + _ANGLES.split()


def _keys_of(*functions: _Function) -> List[str]:
    return sorted({key for one in functions
                   for key in f"{one.required} {one.optional}".split()})


KEYS = [*_keys_of(_CDL, *_LINKS, *_MOTIONS), "doppler_shift"]


def _choose(functions: List[_Function], keys: Dict[str, Node]) -> Optional[_Function]:
    return next((one for one in functions if {*one.sign.split()} <= keys.keys()), None)


def _read(node: Node, folder: Path) -> Any:
    if node.key in ("tx_array", "rx_array"):
        function = _POSITIONS if "positions" in node.entries() else _PANELS
        return _call(function, node, node.fields(_keys_of(function)), folder, {})
    if node.key in _FILES:
        return folder / Path(node.text()).expanduser()
    if node.key in ("taps", "gains", "correlation") and not isinstance(node.value, str):
        return node.nested(Node.complex)
    if node.key in _LISTS:
        return node.nested(Node.real)
    if node.key in ("profile", "correlation", "direction", "pattern", "delay_unit"):
        return node.text()
    if node.key in ("delay", "max_paths", "rows", "columns"):
        return node.whole()
    return node.boolean() if node.key == "fading" else node.real()


def _call(function: _Function, whole: Node, keys: Dict[str, Node], folder: Path,
          supplies: Dict[str, Any]) -> Any:
    for key in function.required.split():
        if key not in keys:
            whole.fail(f"{whole.key} has {function.sign.split()[0]}, so it needs {key}")
    arguments = {**{key: supplies[key] for key in function.supplied.split()},
                 **{key: _read(keys[key], folder) for key in _keys_of(function) if key in keys}}
    files = [arguments.pop(key) for key in _FILES if key in arguments]
    with whole.blamed(), listing_all_profiles():
        return function.call(*files, **arguments)


def files_of(keys: Dict[str, Node], folder: Path) -> List[Path]:
    return [_read(keys[key], folder) for key in _FILES if key in keys]


def make_link(whole: Node, keys: Dict[str, Node], folder: Path, num_tx: int, num_rx: int,
              seed: int) -> Any:
    """From the `keys` of `whole` that are in KEYS."""
    profile = keys["profile"].text().lower() if "profile" in keys else ""
    if profile in ("awgn", "none"):
        keys = {key: node for key, node in keys.items() if key != "profile"}
    function = _CDL if profile.startswith("cdl") else _choose(_LINKS, keys) or _WIRE
    left = {key: node for key, node in keys.items() if key not in _keys_of(function)}
    motion = _choose(_MOTIONS, left)
    for key, node in left.items():
        if not motion or key not in (*_keys_of(motion), "doppler_shift"):
            node.fail(f"{key} does not go with the other keys of {whole.key}, which takes "
                      + ", ".join(_keys_of(function, *filter(None, [motion]))))

    rows = {"tx_array": cudsp.antenna_array(1, num_tx),
            "rx_array": cudsp.antenna_array(1, num_rx)}
    link = _call(function, whole, keys, folder,
                 {"num_tx": num_tx, "num_rx": num_rx, "seed": seed, "rows": rows, **rows})
    if (link.num_tx, link.num_rx) != (num_tx, num_rx):
        whole.fail(f"{whole.key} is for {link.num_tx} x {link.num_rx} antennas, but its radios "
                   f"have {num_tx} x {num_rx}")
    if not motion:
        return link
    own = {**left, **{key: node for key, node in keys.items() if key == "carrier_hz"}}
    course = _call(motion, whole, own, folder, {})
    if "doppler_shift" in keys and not keys["doppler_shift"].boolean():
        course["carrier_hz"] = 0
    with whole.blamed():
        return cudsp.moving_link(link, **course)
