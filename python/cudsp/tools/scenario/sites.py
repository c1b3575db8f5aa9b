# SPDX-License-Identifier: GPL-3.0-or-later
"""The links that an environment makes between base stations and terminals."""

import itertools
from typing import Any, Dict, List, Tuple

from gnuradio import cudsp

from . import link_keys
from .model import Scenario
from .places import Place
from .text import Node

LINK_KEYS = ("environment", "from", "to", "name", "reverse", "seed", "carrier_hz", "los",
             "delay", "gain_db")


def pairs(scenario: Scenario, node: Node, keys: Dict[str, Node]) -> List[Tuple[int, int]]:
    """Every base station with every terminal."""
    radios = scenario.radios
    masts = [scenario.radio_number(one) for one in keys["from"].items()]
    terminals = ([scenario.radio_number(one) for one in keys["to"].items()]
                 if "to" in keys else
                 [number for number, one in enumerate(radios)
                  if one.place and number not in masts])
    for number in (*masts, *terminals):
        name, place = radios[number].name, radios[number].place
        if not place:
            node.fail(f"an environment needs position_m or route at radio {name}")
        if number in masts and number in terminals:
            node.fail(f"radio {name} is in both from and to")
        if number in masts and (place.times is not None or any(place.velocity)
                                or place.indoor):
            node.fail(f"from lists the base stations, so radio {name} can have no route, "
                      "velocity or indoor; the way back is made too")
    if not (masts and terminals):
        node.fail("an environment needs a base station in from, and a placed terminal")
    if "name" in keys and len(masts) * len(terminals) > 1:
        keys["name"].fail("this makes several links, each called FROM-TO; leave out name")
    return list(itertools.product(masts, terminals))


def downlink(keys: Dict[str, Node], site: Place, terminal: Place, ends: link_keys.Ends,
             seed: int) -> Any:
    """From the keys of a link that has an environment."""
    carrier_hz = keys["carrier_hz"].real() if "carrier_hz" in keys else ends.carrier_hz
    if not carrier_hz:
        raise ValueError("an environment needs carrier_hz, here or at the radios")
    if ends.carrier_hz and abs(carrier_hz / ends.carrier_hz - 1) > 0.01:
        keys["carrier_hz"].fail(f"carrier_hz is not the radios' {ends.carrier_hz / 1e6:.10g} "
                                "MHz; leave it out")
    return cudsp.site_link(
        keys["environment"].text(), carrier_hz, site.positions[0], terminal.positions,
        site.antennas(ends.num_tx), terminal.antennas(ends.num_rx), terminal.times,
        terminal.velocity, keys["los"].boolean() if "los" in keys else None, terminal.indoor,
        seed, keys["delay"].delay(ends.sample_rate) if "delay" in keys else 0,
        keys["gain_db"].real() if "gain_db" in keys else 0)


def check_places_are_used(scenario: Scenario) -> None:
    on_map = {end for way in scenario.links if way.site_gain_db is not None
              for end in (way.sender, way.receiver)}
    for number, radio in enumerate(scenario.radios):
        if radio.place and number not in on_map:
            radio.place.origin.fail(
                f"no link uses the place of radio {radio.name}; only one with an environment "
                "does, as in {environment: UMa, from: gnb, to: [ue1, ue2]}")
