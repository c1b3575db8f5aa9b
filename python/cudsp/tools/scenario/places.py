# SPDX-License-Identifier: GPL-3.0-or-later
"""A radio's position or route, and its antennas."""

from typing import Any, Dict, NamedTuple, Optional, Union

import numpy as np
from gnuradio import cudsp

from ..links import builder
from . import link_keys
from .text import Node

KEYS = ("position_m", "route", "velocity", "array", "indoor")


class Place(NamedTuple):
    positions: Any  # [point][axis]
    times: Any  # of a route, or None
    velocity: Any
    indoor: Union[bool, str]
    array: Dict[str, Any]  # the arguments that make it
    origin: Node

    def antennas(self, count: int) -> Any:
        """A radio with fewer ports one way uses the array's first."""
        whole = builder.make_array(self.array)
        shared = {key: self.array[key] for key in ("pattern", "orientation_deg")
                  if key in self.array}
        return cudsp.custom_array(whole.positions[:count], whole.slants_deg[:count], **shared)


def _numbers(node: Node, shape: str, *units: str) -> Any:
    """`units` are keys that have the units of the numbers."""
    items = node.items()
    if len(items) != len(units):
        node.fail(f"{node.key} must be {shape}")
    with node.blamed():
        return [Node(one.value, one.place, unit).real() for one, unit in zip(items, units)]


def read_place(keys: Dict[str, Node], ports: int) -> Optional[Place]:
    """From the keys of a radio that has so many ports in its larger direction."""
    origin = keys.get("route") or keys.get("position_m")
    if not origin:
        for key in filter(keys.__contains__, KEYS):
            keys[key].fail(f"{key} needs the radio's position_m or route")
        return None
    times, velocity, metres = None, (0, 0, 0), ["position_m"] * 3
    if "route" in keys:
        for key in filter(keys.__contains__, ("position_m", "velocity")):
            keys[key].fail(f"{key} does not go with route, which sets it")
        points = np.array([_numbers(one, "a list of [time, x, y, z]", "times", *metres)
                           for one in origin.items()] or origin.fail("route has no points"))
        times, positions = points[:, 0], points[:, 1:]
    else:
        positions = np.array([_numbers(origin, "[x, y, z], where z is the height", *metres)])
    if "velocity" in keys:
        velocity = _numbers(keys["velocity"], "[x, y, z], in m/s", *["velocity"] * 3)

    array: Dict[str, Any] = {"columns": ports}
    if "array" in keys:
        array = link_keys.array_values(keys["array"])
        with keys["array"].blamed():
            if not {"rows", "columns", "panels", "positions"} & {*array}:
                array["columns"] = max(ports // builder.make_array(array).size, 1)
            if (size := builder.make_array(array).size) != ports:
                keys["array"].fail(f"array has {size} antennas, but the radio has {ports}")
    indoor: Union[bool, str] = False
    if node := keys.get("indoor"):
        indoor = (node.choice(("low-loss", "high-loss", "true", "false"), "kind of indoor")
                  if node.switch() is None else bool(node.switch()))
    return Place(positions, times, velocity, indoor, array, origin)
