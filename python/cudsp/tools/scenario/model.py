# SPDX-License-Identifier: GPL-3.0-or-later
"""Radios, the links between them, and what changes when."""

import functools
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Dict, List, NamedTuple, Optional

import numpy as np

from ..ends.inputs_outputs import Inputs
from .text import Node

RECEIVER_SETTINGS = ("noise_power", "frequency_offset_hz", "phase_noise_std", "linewidth_hz")
LINK_SETTINGS = ("gain_db", "doppler_hz", "taps")
_SETTINGS = (*RECEIVER_SETTINGS, *LINK_SETTINGS)
_EVENT_KEYS = ("at", "over", "link", "radio")


@dataclass
class Radio:
    name: str
    num_tx: int = 0
    num_rx: int = 0
    tx: List[str] = field(default_factory=list)  # addresses
    rx: List[str] = field(default_factory=list)
    settings: Dict[str, Any] = field(default_factory=dict)  # of its receiver
    inputs: Optional[Inputs] = None  # files in place of `tx`
    written: List[List[str]] = field(default_factory=list)  # each holds all that it hears
    output_format: Optional[str] = None
    source: Any = None  # the reader of its inputs
    sinks: List[Any] = field(default_factory=list)  # the writers of its files


class Link(NamedTuple):
    """One direction."""

    name: str
    sender: int
    receiver: int
    link: Any
    is_reverse: bool = False


class Change(NamedTuple):
    radio: int
    link: Optional[int]
    setting: str
    value: Any = 0
    ramp_samples: int = 0


class Event(NamedTuple):
    sample: Optional[int]
    changes: List[Change]
    origin: Node


@dataclass
class Scenario:
    sample_rate: float
    radios: List[Radio]
    links: List[Link]
    events: List[Event] = field(default_factory=list)
    most_samples: Optional[int] = None
    files: List[Path] = field(default_factory=list)  # that it reads
    # Where its file gives each address, "radio NAME", "link NAME", and the "links".
    origins: Dict[str, Node] = field(default_factory=dict)
    waits_for_all: bool = False
    removes_latency: bool = False

    def samples(self, seconds: Node) -> int:
        if not 0 <= (samples := seconds.real() * self.sample_rate) <= 2**62:
            seconds.fail(f"{seconds.key} is {seconds.real():g}; it must be from 0 to "
                         f"{2**62 / self.sample_rate:.3g} seconds")
        return round(samples)

    def owner_of(self, change: Change) -> str:
        return (self.radios[change.radio].name if change.link is None
                else self.links[change.link].name)

    def describe(self, change: Change, sample: int) -> Dict[str, Any]:
        """As JSON, for a recording's metadata."""
        value = change.value
        if change.setting == "taps":
            value = np.stack([value.real, value.imag], axis=-1).tolist()
        ramp = {"over": change.ramp_samples / self.sample_rate} if change.ramp_samples else {}
        return {"sample": sample, "radio" if change.link is None else "link":
                self.owner_of(change), change.setting: value, **ramp}

    # These three are first used when all the radios, or all the links, have been read.
    @functools.cached_property
    def _radio_numbers(self) -> Dict[str, int]:
        return {one.name: number for number, one in enumerate(self.radios)}

    @functools.cached_property
    def _links_by_name(self) -> Dict[str, List[int]]:
        named: Dict[str, List[int]] = {}
        for number, way in enumerate(self.links):
            named.setdefault(way.name, []).append(number)
        return named

    @functools.cached_property
    def _links_by_radio(self) -> List[List[int]]:
        ends: List[List[int]] = [[] for _ in self.radios]
        for number, way in enumerate(self.links):
            for radio in {way.sender, way.receiver}:
                ends[radio].append(number)
        return ends

    def radio_number(self, name: Node) -> int:
        return self._radio_numbers[name.choice(self._radio_numbers, "radio")]

    def read_event(self, node: Node, needs_time: bool) -> Event:
        keys = node.fields((*_EVENT_KEYS, *_SETTINGS), ["at"] * needs_time, "set_")
        if ("link" in keys) == ("radio" in keys):
            node.fail("an event needs link or radio, but not both")
        if "link" in keys:
            links = self._links_by_name[keys["link"].choice(self._links_by_name, "link")]
            radios = [self.links[number].receiver for number in links]
        else:
            radios = [self.radio_number(keys["radio"])]
            links = self._links_by_radio[radios[0]]
        owner = keys.get("link") or keys["radio"]
        node.key = f"an event of {owner.key} {owner.text()}"
        ramp = self.samples(keys["over"]) if "over" in keys else 0
        changes = []
        for setting in sorted(keys.keys() - {*_EVENT_KEYS}):
            if setting in RECEIVER_SETTINGS:
                value = keys[setting].real()
                changes += [Change(radio, None, setting, value, ramp) for radio in radios]
            elif not links:
                keys[setting].fail(f"{setting} needs a link, and this radio has none")
            else:
                changes += [Change(self.links[number].receiver, number, setting,
                                   _value_for(self.links[number], keys[setting]), ramp)
                            for number in links]
        if not changes:
            node.fail(f"an event needs one of {', '.join(_SETTINGS)}")
        return Event(self.samples(keys["at"]) if "at" in keys else None, changes, node)


def _value_for(way: Link, node: Node) -> Any:
    if node.key != "taps":
        return node.real()
    with node.blamed():
        taps = np.array(node.nested(Node.complex), complex, ndmin=3)
    taps = taps.swapaxes(0, 1) if way.is_reverse else taps
    if taps.shape[:-1] != (way.link.num_tx, way.link.num_rx):
        node.fail(f"taps must be [tx][rx][lag] for the antennas of link {way.name}")
    return taps
