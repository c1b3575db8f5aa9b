# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads an event of a scenario's file, or a request at its control address."""

from typing import Any, Dict, List, Optional

import numpy as np

from . import link_keys
from .front_end import noise_db_of
from .model import RECEIVER_SETTINGS, WAYS, Change, Event, Link, Scenario
from .text import Node

# In the order in which they act: a new profile takes the Doppler or the taps beside it.
_LINK_SETTINGS = ("profile", "gain_db", "doppler_hz", "taps", "delay")
_NOISE_IN_DB = ("noise_db", "snr_db")
_SETTINGS = (*RECEIVER_SETTINGS, *_NOISE_IN_DB, *_LINK_SETTINGS)
_KEYS = ("at", "over", "link", "radio", "way", *_SETTINGS, "signal_db")


def samples_of(seconds: Node, sample_rate: float) -> int:
    if not 0 <= (samples := seconds.real() * sample_rate) <= 2**62:
        seconds.fail(f"{seconds.key} is {seconds.real():g}; it must be from 0 to "
                     f"{2**62 / sample_rate:.3g} seconds")
    return round(samples)


def going(scenario: Scenario, links: List[int], way: Optional[Node]) -> List[int]:
    """Those of the links that go that way, if one is given."""
    if not way:
        return links
    wanted = way.choice(WAYS, "way")
    return [one for one in links if scenario.links[one].way == wanted] or way.fail(
        f"there is no {wanted} way here; a link has one with its key reverse")


def _taps_for(way: Link, node: Node, is_one_way: bool) -> Any:
    with node.blamed():
        taps = np.array(node.nested(Node.complex), complex, ndmin=3)
    taps = taps.swapaxes(0, 1) if way.is_reverse and not is_one_way else taps
    if taps.shape[:-1] != (way.link.num_tx, way.link.num_rx):
        node.fail(f"taps must be [tx][rx][lag] for the antennas of link {way.name}")
    return taps


def _link_change(scenario: Scenario, number: int, setting: str, node: Node,
                 keys: Dict[str, Node]) -> Change:
    way, given = scenario.links[number], keys[setting]
    if setting == "profile":
        if not way.with_profile:
            given.fail(f"link {way.name} takes no new profile, as it comes from "
                       + ("flags" if way.site_gain_db is None else "an environment"))
        own = {key: one for key, one in keys.items()
               if key == "profile" or key in link_keys.PROFILE_KEYS}
        return Change(way.receiver, number, setting, given.text(),
                      paths=way.with_profile(node, own))
    value = (_taps_for(way, given, "way" in keys) if setting == "taps"
             else given.delay(scenario.rate_of(number)) if setting == "delay" else given.real())
    return Change(way.receiver, number, setting, value)


def _noise_change(scenario: Scenario, radio: int, links: List[int],
                  keys: Dict[str, Node]) -> Change:
    others = [scenario.links[one].name for one in scenario.links_by_radio[radio]
              if scenario.links[one].receiver == radio and one not in links]
    if "link" in keys and others:
        keys["link"].fail(f"the noise at {scenario.radios[radio].name} is also that of link "
                          f"{others[0]}; name the radio, or change this link's gain_db")
    return Change(radio, None, "noise_db",
                  noise_db_of(keys, scenario.radios[radio].front_end.signal_db))


def _changes(scenario: Scenario, node: Node, keys: Dict[str, Node]) -> List[Change]:
    if ("link" in keys) == ("radio" in keys):
        node.fail("an event needs link or radio, but not both")
    if "link" in keys:
        links = going(scenario, scenario.link_numbers(keys["link"]), keys.get("way"))
        radios = [scenario.links[number].receiver for number in links]
    else:
        radios = [scenario.radio_number(keys["radio"])]
        links = going(scenario, scenario.links_by_radio[radios[0]], keys.get("way"))
    owner = keys.get("link") or keys["radio"]
    node.key = f"an event of {owner.key} {owner.text()}"
    if "signal_db" in keys and "snr_db" not in keys:
        keys["signal_db"].fail("in an event, signal_db goes with snr_db")

    changes = []
    for setting in filter(keys.__contains__, _SETTINGS):
        if setting in RECEIVER_SETTINGS:
            changes += [Change(one, None, setting, keys[setting].real()) for one in radios]
        elif setting in _NOISE_IN_DB:
            changes += [_noise_change(scenario, one, links, keys) for one in radios]
        elif not links:
            keys[setting].fail(f"{setting} needs a link, and this radio has none")
        else:
            changes += [_link_change(scenario, one, setting, node, keys) for one in links]
    if not changes:
        node.fail(f"an event needs one of {', '.join(_SETTINGS)}")
    if "over" not in keys:
        return changes
    ramps = {rate: samples_of(keys["over"], rate)
             for rate in {scenario.radios[one.radio].sample_rate for one in changes}}
    return [one._replace(ramp_samples=ramps[scenario.radios[one.radio].sample_rate])
            for one in changes]


def read_event(scenario: Scenario, node: Node, needs_time: bool) -> Event:
    """One change, a list of them, or {at: ..., changes: [...]}."""
    shared: Dict[str, Node] = {}
    parts = node.items() if isinstance(node.value, list) else [node]
    if isinstance(node.value, dict) and "changes" in node.value:
        shared = node.fields(("at", "over", "changes"), ["changes"])
        parts = shared.pop("changes").items()
    times = [shared["at"]] if "at" in shared else []
    changes = []
    for part in parts:
        more = link_keys.PROFILE_KEYS if "profile" in part.entries() else ()
        keys = {**shared, **part.fields((*_KEYS, *more), prefix="set_")}
        times += [keys["at"]] if "at" in keys else []
        changes += _changes(scenario, part, keys)
    if needs_time and not times:
        node.fail("an event needs at")
    if not changes:
        node.fail("the list of changes is empty")
    for one in times:
        samples_of(one, max(scenario.radios[change.radio].sample_rate for change in changes))
        if one.real() != times[0].real():
            one.fail("the changes of one list act together, so they need the same at")
    return Event(times[0].real() if times else None, changes, node)
