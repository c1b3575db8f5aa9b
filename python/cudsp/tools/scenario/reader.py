# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads a scenario file, version 1."""

import dataclasses
import hashlib
import os
import re
from pathlib import Path
from typing import Any, Dict, List, Optional, Tuple

from gnuradio.cudsp.cudsp_python import _check_host_and_port, _checked_address

from ..ends import default_seed
from ..ends.addresses import endpoint_of, is_address
from ..ends.inputs_outputs import Inputs, are_live, check_files, count_outputs
from ..links import functions
from ..recordings.recording import MOST_ANTENNAS
from . import front_end, link_keys, places, sites
from .events import read_event, samples_of
from .model import RECEIVER_SETTINGS, Link, Radio, Rfsim, Scenario
from .text import Node, read_yaml

VERSION = 1
MOST_RADIOS, MOST_LINKS, MOST_EVENTS, MOST_ADDRESSES = 256, 1024, 2**14, 1024
MOST_CHANGES = 2**21  # an event of a radio makes one for each of its links
_RFSIM_ROLES = ("rfsim_server", "rfsim_client")
_RECEIVER_KEYS = tuple(dict.fromkeys((*RECEIVER_SETTINGS, *front_end.RX_KEYS)))
_RADIO_KEYS = tuple(dict.fromkeys((
    "tx", "rx", *_RFSIM_ROLES, "rfsim_layout", "record", "num_tx", "num_rx", "format",
    "output_format", "loop", "seed", "sample_rate", *RECEIVER_SETTINGS, *front_end.KEYS,
    *places.KEYS)))
_LINK_KEYS = ("name", "from", "to", "reverse", "seed", "num_tx", "num_rx")


def _derived_seed(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8], "big") >> 1


def _listed(node: Optional[Node], most: int) -> List[Node]:
    items = node.items() if node else []
    if node and len(items) > most:
        node.fail(f"there are {len(items)} {node.key}; at most {most} are allowed")
    return items


def _name(node: Node) -> str:
    if len(node.text()) > 64 or not node.text().isprintable():
        node.fail("a name must be up to 64 printable characters")
    return node.text()


def _sample_rate(node: Node) -> float:
    if (sample_rate := node.real()) < 1:
        node.fail(f"sample_rate is {sample_rate:g} Hz; it must be at least 1")
    return sample_rate


def _antennas(keys: Dict[str, Node], key: str) -> int:
    if not 1 <= (count := keys[key].whole() if key in keys else 1) <= MOST_ANTENNAS:
        keys[key].fail(f"{key} is {count}; it must be from 1 to {MOST_ANTENNAS}")
    return count


def _reverse_of(keys: Dict[str, Node]) -> Optional[str]:
    if not (node := keys.get("reverse")):
        return None
    return Node(node.text().lower(), node.place).choice(
        ("reciprocal", "independent", "none"), "kind of reverse")


class _Reader:
    def __init__(self, path: Path, sample_rate: float) -> None:
        self.scenario = Scenario(sample_rate, [], [], files=[path])
        self._folder, self._seed = path.parent, 0
        self._map_seed = 0  # a map stays the same whatever the radios send
        self._endpoints: Dict[str, str] = {}  # and their places
        # For radios with no carrier, by name and direction: the one that a link has given them.
        self._taken_carriers: Dict[Tuple[str, str], float] = {}

    def _address(self, node: Node) -> str:
        address, is_rfsim = node.text(), node.key in _RFSIM_ROLES
        if (endpoint := endpoint_of("tcp://" * is_rfsim + address)) in self._endpoints:
            node.fail(f"{address} is also used at {self._endpoints[endpoint]}")
        if len(self._endpoints) == MOST_ADDRESSES:
            node.fail(f"there are more than {MOST_ADDRESSES} addresses")
        (_check_host_and_port if is_rfsim else _checked_address)(
            address, listens=node.key in ("rx", "rfsim_client"))
        self._endpoints[endpoint], self.scenario.origins[address] = node.place, node
        return address

    def _file(self, node: Node) -> str:
        name = node.text()
        if node.switch() is not None or re.fullmatch(r"(.*:)?\d+", name):
            node.fail(f"{node.key}: {name} is not an address such as tcp://127.0.0.1:2000, "
                      "nor a file name such as heard.sigmf-meta")
        ending = os.path.splitext(name)[1]
        if ending and any(ending + gap in name for gap in ",; "):
            node.fail(f"{node.key}: {name} would be one file; write a list as [first, second]")
        return os.path.join(os.path.dirname(self.scenario.files[0]), os.path.expanduser(name))

    def _ends(self, node: Optional[Node], owner: str) -> List[str]:
        """Addresses, or the paths of files."""
        ends = []
        for one in node.items() if node and node.switch() is not False else []:
            with one.blamed(f"{one.key} of {owner}"):
                ends.append(self._address(one) if is_address(one.text()) else self._file(one))
        return ends

    def _add_rfsim(self, radio: Radio, keys: Dict[str, Node], role: str) -> None:
        for key in ("tx", "rx", "format", *_RFSIM_ROLES):
            if key in keys and key != role:
                keys[key].fail(f"{key} does not go with {role}, which carries both directions")
        layout = keys.get("rfsim_layout")
        with keys[role].blamed():
            radio.rfsim = Rfsim(self._address(keys[role]), role == "rfsim_server",
                                Node(layout.text().upper(), layout.place).choice(
                                    [*"ABCD"], "rfsim_layout") if layout else "")
        radio.num_tx, radio.num_rx = _antennas(keys, "num_tx"), _antennas(keys, "num_rx")

    def _add_ends(self, radio: Radio, node: Node, keys: Dict[str, Node]) -> None:
        tx, rx, record = (self._ends(keys.get(key), node.key) for key in ("tx", "rx", "record"))
        given, radio.output_format = (keys[key].text() if key in keys else None
                                      for key in ("format", "output_format"))
        if not (tx or rx or record or radio.rfsim):
            node.fail(f"{node.key} needs tx, rx, rfsim_server, rfsim_client or record")
        if tx:
            inputs = Inputs(tx, given, self.scenario.most_samples_at(radio.sample_rate),
                            radio.sample_rate,
                            node.key if "sample_rate" in keys else "the scenario")
            radio.num_tx, radio.tx = inputs.antennas, tx * inputs.live
            radio.inputs = None if inputs.live else inputs
            self.scenario.files += inputs.files
        if are_live(record, None):
            raise ValueError("record takes files, not addresses")
        if (rx or record) and not radio.rfsim:
            wanted = keys["num_rx"].whole() if "num_rx" in keys else None
            radio.num_rx = count_outputs(rx or record, wanted, 1, "num_rx")
        radio.rx = rx * are_live(rx, None if record else radio.output_format)
        radio.written = [*filter(None, [[] if radio.rx else rx, record])]
        for names in radio.written:
            check_files(names, radio.num_rx)

    def add_radio(self, name: str, node: Node) -> None:
        node.key = f"radio {_name(Node(name, node.place, 'a radio'))}"
        keys = node.fields(_RADIO_KEYS)
        radio = Radio(name, _sample_rate(keys["sample_rate"]) if "sample_rate" in keys
                      else self.scenario.sample_rate)
        self.scenario.origins[node.key] = node
        if role := next(filter(keys.__contains__, _RFSIM_ROLES), None):
            self._add_rfsim(radio, keys, role)
        elif "rfsim_layout" in keys:
            keys["rfsim_layout"].fail("rfsim_layout needs rfsim_server or rfsim_client")
        with node.blamed():
            front_end.rate_ratio(radio.sample_rate, self.scenario.sample_rate)
            self._add_ends(radio, node, keys)

        if "num_tx" in keys and keys["num_tx"].whole() != radio.num_tx:
            keys["num_tx"].fail(f"num_tx must be {radio.num_tx}, as many as tx has")
        for key in filter(keys.__contains__, () if radio.num_rx else _RECEIVER_KEYS):
            keys[key].fail(f"{key} needs a receiver, and {node.key} has no rx or record")
        for key in filter(keys.__contains__, () if radio.num_tx else front_end.TX_KEYS):
            keys[key].fail(f"{key} needs a transmitter, and {node.key} has no tx")
        radio.loops = "loop" in keys and keys["loop"].boolean()
        if radio.loops and not (radio.inputs and radio.inputs.repeatable):
            keys["loop"].fail("loop needs regular files as tx, not addresses or pipes")

        radio.front_end = front_end.read(keys, radio.sample_rate, radio.num_tx)
        radio.place = places.read_place(keys, max(radio.num_tx, radio.num_rx))
        radio.settings = {key: keys[key].real() for key in RECEIVER_SETTINGS if key in keys}
        if radio.front_end.noise_power is not None:
            radio.settings["noise_power"] = radio.front_end.noise_power
        if "seed" in keys:
            radio.settings["seed"] = keys["seed"].whole()
        self.scenario.radios.append(radio)

    def check_radios(self) -> None:
        """Against each other."""
        radios = self.scenario.radios
        has_server = any(one.rfsim and one.rfsim.is_server for one in radios)
        is_endless = not (self.scenario.most_samples or any(one.addresses for one in radios))
        for radio in radios:
            node = self.scenario.origins[f"radio {radio.name}"]
            if radio.rfsim and not (has_server or radio.rfsim.layout):
                node.fail(f"{node.key} needs rfsim_layout (A, B, C or D), as there is no "
                          "rfsim_server to show it")
            if radio.loops and is_endless:
                node.fail(f"{node.key} loops, so the run would fill the disk; add duration")

    def choose_seeds(self, given: Optional[Node]) -> None:
        """After the radios, as the default follows the files that they send."""
        radios = self.scenario.radios
        if given:
            self._seed = self._map_seed = given.whole()
        elif files := [one.inputs for one in radios if one.inputs]:
            has_noise = any(one.settings.get("noise_power") for one in radios)
            self._seed = default_seed.of_inputs(files, has_noise)
        for radio in radios:
            radio.settings.setdefault("seed", _derived_seed(self._seed, "radio", radio.name))

    def add_links(self, nodes: List[Node]) -> None:
        given = []
        for node in nodes:
            node.key = "a link"
            if "environment" in node.entries():
                node.key = "a link with an environment"
                keys = node.fields(sites.LINK_KEYS, ("environment", "from"))
                given += [(dataclasses.replace(node), keys, ends)
                          for ends in sites.pairs(self.scenario, node, keys)]
            else:
                keys = node.fields((*_LINK_KEYS, *functions.NAMES, "environment"),
                                   ("from", "to"))
                given.append((node, keys, (self.scenario.radio_number(keys["from"]),
                                           self.scenario.radio_number(keys["to"]))))
            if len(given) > MOST_LINKS:
                node.fail(f"this makes more than {MOST_LINKS} links")
        ways = {ends for *_, ends in given}
        for node, keys, (sender, receiver) in given:
            add = self._add_site_link if "environment" in keys else self._add_link
            add(node, keys, (sender, receiver), (receiver, sender) in ways)
        sites.check_places_are_used(self.scenario)

    def _name_link(self, node: Node, keys: Dict[str, Node], ends: Tuple[int, int]) -> str:
        name = (_name(keys["name"]) if "name" in keys
                else "-".join(self.scenario.radios[number].name for number in ends))
        node.key = f"link {name}"
        if node.key in self.scenario.origins:
            node.fail(f"there are two links called {name}; give each a name of its own")
        self.scenario.origins[node.key] = node
        return name

    def _add_site_link(self, node: Node, keys: Dict[str, Node], ends: Tuple[int, int],
                       has_way_back: bool) -> None:
        """Both ways have the same clusters. On one carrier they have the same fading too."""
        name = self._name_link(node, keys, ends)
        site, terminal = (self.scenario.radios[number] for number in ends)
        reverse = _reverse_of(keys) or ("none" if has_way_back else "")
        seed = keys["seed"].whole() if "seed" in keys else self._map_seed
        assert site.place and terminal.place
        carriers = []
        for way in Link(name, *ends, None), Link(name, ends[1], ends[0], None, True):
            sender, receiver = (terminal, site) if way.is_reverse else (site, terminal)
            if not (sender.num_tx and receiver.num_rx) or way.is_reverse and reverse == "none":
                continue
            with node.blamed():
                way, from_radios = self._couple(way)
                link = sites.downlink(keys, site.place, terminal.place, from_radios, seed)
            carriers.append(from_radios.carrier_hz)
            self.scenario.links.append(way._replace(
                link=link.reversed() if way.is_reverse else link,
                site_gain_db=keys["gain_db"].real() if "gain_db" in keys else 0,
                is_reciprocal=carriers == [carriers[0]] * 2))
        if not carriers:
            node.fail(f"{node.key} needs tx at one of its radios, and rx at the other")
        if len(carriers) == 2 and reverse not in (
                "", "reciprocal" if carriers[0] == carriers[1] else "independent"):
            keys["reverse"].fail("in an environment the way back is reciprocal on one carrier, "
                                 "and independent on two; leave out reverse")

    def _add_link(self, node: Node, keys: Dict[str, Node], ends: Tuple[int, int],
                  has_way_back: bool) -> None:
        sender, receiver = (self.scenario.radios[number] for number in ends)
        name = self._name_link(node, keys, ends)
        for key, radio, antennas in (("tx", sender, sender.num_tx),
                                     ("rx", receiver, receiver.num_rx)):
            if not antennas:
                node.fail(f"{node.key} needs {key} at radio {radio.name}")
            if f"num_{key}" in keys and keys[f"num_{key}"].whole() != antennas:
                node.fail(f"num_{key} must be {antennas}, as radio {radio.name} has")

        own = {key: one for key, one in keys.items() if key not in _LINK_KEYS}
        self.scenario.files += link_keys.files_of(own, self._folder)
        seed = keys["seed"].whole() if "seed" in keys else _derived_seed(self._seed, "link",
                                                                         name)
        forward = self._add_way(node, own, Link(name, *ends, None), seed)

        goes_back = receiver.num_tx and sender.num_rx and sender is not receiver
        reverse = _reverse_of(keys) or ("independent" if goes_back and not has_way_back
                                        else "none")
        if reverse == "none":
            return
        if not goes_back:
            keys["reverse"].fail("reverse needs two radios that both send and receive")
        back = Link(name, ends[1], ends[0], None, is_reverse=True,
                    is_reciprocal=reverse == "reciprocal")
        if reverse == "independent":
            seed = _derived_seed(seed, "reverse")
        elif (sender.num_rx, receiver.num_tx) != (sender.num_tx, receiver.num_rx):
            keys["reverse"].fail("reciprocal needs as many rx as tx at each radio")
        elif sender.sample_rate == receiver.sample_rate and "paths" in keys:  # read only once
            back = back._replace(link=forward.link.reversed())
        self._add_way(node, own, back, seed)

    def _shared_carrier(self, sender: Radio, receiver: Radio) -> Optional[float]:
        """The sender's. A radio with none takes that of the other end, but only ever one."""
        sent, heard = sender.front_end.tx_carrier_hz, receiver.front_end.rx_carrier_hz
        if (carrier := sent or heard) and not (sent and heard):
            end = (receiver.name, "rx") if sent else (sender.name, "tx")
            if (taken := self._taken_carriers.setdefault(end, carrier)) != carrier:
                raise ValueError(f"radio {end[0]} needs a carrier, as its links are on both "
                                 f"{taken / 1e6:.10g} and {carrier / 1e6:.10g} MHz")
        return carrier

    def _couple(self, way: Link) -> Tuple[Link, link_keys.Ends]:
        """One direction with what its front ends add, and what its paths take from them."""
        sender, receiver = self.scenario.radios[way.sender], self.scenario.radios[way.receiver]
        front_end.rate_ratio(sender.sample_rate, receiver.sample_rate)
        way = way._replace(**front_end.couple(sender.front_end, receiver.front_end)._asdict())
        carrier = self._shared_carrier(*((receiver, sender) if way.is_reciprocal
                                         else (sender, receiver)))
        antennas = (sender.num_tx, receiver.num_rx)[::-1 if way.is_reverse else 1]
        return way, link_keys.Ends(antennas[0], antennas[1], receiver.sample_rate, carrier,
                                   self._shared_carrier(sender, receiver))

    def _add_way(self, node: Node, keys: Dict[str, Node], way: Link, seed: int) -> Link:
        """Completes one direction. The keys always describe the forward one."""
        with node.blamed():
            way, ends = self._couple(way)

        def make(whole: Node, chosen: Dict[str, Node]) -> Any:
            link = link_keys.make_link(whole, chosen, self._folder, ends, seed)
            return link.reversed() if way.is_reverse else link

        self.scenario.links.append(way._replace(
            link=way.link or make(node, keys),
            satellite=None if way.is_reverse else link_keys.satellite_of(keys, self._folder),
            with_profile=lambda event, given: make(event, link_keys.with_profile(keys, given))))
        return self.scenario.links[-1]


def read(path: Path) -> Scenario:
    whole = read_yaml(path)
    version = whole.entries().get("version")
    if version and version.real() != VERSION:
        version.fail(f"version is {version.text()}, but this gr-cudsp reads only {VERSION}")
    keys = whole.fields(("version", "sample_rate", "seed", "duration", "radios", "links",
                         "events"),
                        ("version", "sample_rate", "radios"))
    sample_rate = _sample_rate(keys["sample_rate"])
    radios = keys["radios"].entries()
    if not 0 < len(radios) <= MOST_RADIOS:
        keys["radios"].fail(f"there are {len(radios)} radios; there must be 1 to {MOST_RADIOS}")
    links, events = _listed(keys.get("links"), MOST_LINKS), _listed(keys.get("events"),
                                                                    MOST_EVENTS)

    reader = _Reader(path, sample_rate)
    scenario = reader.scenario
    scenario.origins["links"] = keys.get("links", whole)
    if "duration" in keys:
        scenario.most_samples = (samples_of(keys["duration"], sample_rate)
                                 or keys["duration"].fail("duration must be a sample or more"))
    for name, node in radios.items():
        reader.add_radio(name, node)
    if not any(one.num_tx for one in scenario.radios):
        keys["radios"].fail("no radio has tx, so there is nothing to hear")
    reader.check_radios()
    reader.choose_seeds(keys.get("seed"))
    reader.add_links(links)
    reached = {one.receiver for one in scenario.links}
    for number, (radio, node) in enumerate(zip(scenario.radios, radios.values())):
        if (radio.num_tx and radio.num_rx and "rx" not in node.entries() and not radio.rfsim
                and number not in reached):
            node.fail(f"record keeps what a radio hears, and no link reaches {radio.name}")
    changes = 0
    for node in events:
        node.key = "an event"
        scenario.events.append(read_event(scenario, node, needs_time=True))
        if (changes := changes + len(scenario.events[-1].changes)) > MOST_CHANGES:
            node.fail(f"the events make more than {MOST_CHANGES} changes of single links")
    return scenario
