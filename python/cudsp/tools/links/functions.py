# SPDX-License-Identifier: GPL-3.0-or-later
"""The functions that make links, motions and antenna arrays, and which names choose each."""

from pathlib import Path
from typing import Any, Callable, Collection, Dict, List, NamedTuple, Optional

import numpy as np
from gnuradio import cudsp

from .. import profiles
from .profile_names import is_cdl

ANGLES = "aod_deg aoa_deg zod_deg zoa_deg"
_COMMON = "delay gain_db"
_FADING = f"doppler_hz correlation direction {_COMMON}"
_ARRAYS = f"tx_array rx_array {_COMMON}"


class Function(NamedTuple):
    """The strings are lists of names, with spaces between them."""

    chosen_by: str
    call: Callable[..., Any]
    required: str
    optional: str = ""
    supplied: str = ""  # by make_link() or its caller, not by the user


def is_parallel(num_tx: int, num_rx: int) -> bool:
    """Whether, in a link with no paths, each receive antenna hears only its own sender."""
    return num_tx == num_rx


def _wire(num_tx: int, num_rx: int, **arguments: Any) -> Any:
    taps = np.eye(num_tx) if is_parallel(num_tx, num_rx) else np.ones((num_tx, num_rx))
    return cudsp.fixed_link(taps[:, :, np.newaxis], **arguments)


def _from_paths(paths: Path, max_paths: Optional[int] = None, **arguments: Any) -> Any:
    return _replay(**cudsp.load_paths(paths, max_paths), **arguments)


def _replay(rows: Dict[str, Any], **arguments: Any) -> Any:
    """Only paths with angles take arrays, which are then `rows` unless given."""
    return cudsp.replay_link(**{**(rows if "aod_deg" in arguments else {}), **arguments})


def _from_profile(profile_file: Path, **arguments: Any) -> Any:
    for_reader = {name: arguments.pop(name) for name in (
        "delay_unit", "delay_spread", "k_factor_db", "fading", "doppler_hz")
        if name in arguments}
    return cudsp.custom_link(**profiles.read(profile_file, **for_reader).arguments(),
                             **arguments)


_CDL = Function("profile", cudsp.cdl_link, "profile delay_spread carrier_hz",
                "rx_velocity tx_velocity k_overall_db angle_spreads_deg mean_angles_deg "
                f"xpr_db {_ARRAYS}", "tx_array rx_array seed")
_WIRE = Function("", _wire, "", _COMMON, "num_tx num_rx")
_LINKS = [
    Function("profile", cudsp.tdl_link, "profile", f"delay_spread k_overall_db {_FADING}",
             "num_tx num_rx seed"),
    Function("profile_file", _from_profile, "profile_file",
             f"delay_unit delay_spread k_factor_db fading {_FADING}", "num_tx num_rx seed"),
    Function("powers_db", cudsp.custom_link, "delays powers_db",
             f"k_factor_db fading {_FADING}", "num_tx num_rx seed"),
    Function("taps", cudsp.fixed_link, "taps", _COMMON),
    Function("ds_m", cudsp.train_link, "ds_m dmin_m speed_kmh doppler_hz", _COMMON, "num_rx"),
    Function("paths", _from_paths, "paths", f"max_paths period {_ARRAYS}", "rows"),
    Function("gains times", _replay, "times delays gains",
             f"dopplers_hz path_ids carrier_hz period {ANGLES} {_ARRAYS}", "rows"),
    Function("gains", cudsp.ray_link, "delays gains", f"dopplers_hz {ANGLES} {_ARRAYS}",
             "tx_array rx_array")]
_MOTIONS = [
    Function("altitude_m", cudsp.leo_pass, "altitude_m carrier_hz",
             "max_elevation_deg min_elevation_deg step"),
    Function("tle", cudsp.satellite_pass,
             "tle latitude_deg longitude_deg carrier_hz start duration", "height_m step"),
    Function("tx_positions_m", cudsp.trajectory,
             "times tx_positions_m rx_positions_m carrier_hz", "exponent"),
    Function("times", dict, "times delays carrier_hz", "delay_rates loss_db")]
_ARRAY_KEYS = "slants_deg pattern orientation_deg"
_PANELS = Function("", cudsp.antenna_array, "",
                   f"rows columns spacing panels panel_spacing {_ARRAY_KEYS}")
_POSITIONS = Function("positions", cudsp.custom_array, "positions", _ARRAY_KEYS)


def names_of(*functions: Function) -> List[str]:
    return sorted({name for one in functions
                   for name in f"{one.required} {one.optional}".split()})


NAMES = [*names_of(_CDL, *_LINKS, *_MOTIONS), "doppler_shift"]


def _choose(functions: List[Function], names: Collection[str]) -> Optional[Function]:
    return next((one for one in functions if {*one.chosen_by.split()} <= {*names}), None)


def link_function(names: Collection[str], profile: Optional[str]) -> Function:
    return _CDL if is_cdl(profile) else _choose(_LINKS, names) or _WIRE


def motion_function(names: Collection[str]) -> Optional[Function]:
    return _choose(_MOTIONS, names)


def array_function(names: Collection[str]) -> Function:
    return _choose([_POSITIONS], names) or _PANELS
