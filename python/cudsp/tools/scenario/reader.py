# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads a scenario file, version 1."""

import hashlib
import os
import re
from pathlib import Path
from typing import Dict, List, Optional, Tuple

from gnuradio.cudsp.cudsp_python import _checked_address

from ..ends import default_seed
from ..ends.addresses import endpoint_of, is_address
from ..ends.inputs_outputs import Inputs, are_live, check_files, count_outputs
from ..links import functions
from . import link_keys
from .model import RECEIVER_SETTINGS, Link, Radio, Scenario
from .text import Node, read_yaml

VERSION = 1
MOST_RADIOS, MOST_LINKS, MOST_EVENTS, MOST_ADDRESSES = 256, 1024, 2**14, 1024
MOST_CHANGES = 2**21  # an event of a radio makes one for each of its links
_RADIO_KEYS = ("tx", "rx", "record", "num_rx", "format", "output_format", "seed",
               *RECEIVER_SETTINGS)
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


class _Reader:
    def __init__(self, path: Path, sample_rate: float) -> None:
        self.scenario = Scenario(sample_rate, [], [], files=[path])
        self._folder, self._seed = path.parent, 0
        self._endpoints: Dict[str, str] = {}  # and their places

    def _address(self, node: Node) -> str:
        address = node.text()
        if (endpoint := endpoint_of(address)) in self._endpoints:
            node.fail(f"{address} is also used at {self._endpoints[endpoint]}")
        if len(self._endpoints) == MOST_ADDRESSES:
            node.fail(f"there are more than {MOST_ADDRESSES} addresses")
        _checked_address(address, listens=node.key == "rx")
        self._endpoints[endpoint], self.scenario.origins[address] = node.place, node
        return address

    def _file(self, node: Node) -> str:
        name = node.text()
        if node.switch() is not None or re.fullmatch(r"(.*:)?\d+", name):
            node.fail(f"{node.key}: {name} is no address such as tcp://127.0.0.1:2000, and no "
                      "name of a file such as heard.sigmf-meta")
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

    def add_radio(self, name: str, node: Node) -> None:
        node.key = f"radio {_name(Node(name, node.place, 'a radio'))}"
        keys = node.fields(_RADIO_KEYS)
        tx, rx, record = (self._ends(keys.get(key), node.key) for key in ("tx", "rx", "record"))
        given, output = (keys[key].text() if key in keys else None
                         for key in ("format", "output_format"))
        radio = Radio(name, output_format=output)
        self.scenario.origins[node.key] = node
        if not (tx or rx or record):
            node.fail(f"{node.key} needs tx, rx or record")
        with node.blamed():
            if tx:
                inputs = Inputs(tx, given, self.scenario.most_samples,
                                self.scenario.sample_rate,
                                "the scenario")
                radio.num_tx, radio.tx = inputs.antennas, tx * inputs.live
                radio.inputs = None if inputs.live else inputs
                self.scenario.files += inputs.files
            if are_live(record, None):
                raise ValueError("record takes files, not addresses")
            if rx or record:
                wanted = keys["num_rx"].whole() if "num_rx" in keys else None
                radio.num_rx = count_outputs(rx or record, wanted, 1, "num_rx")
            radio.rx = rx * are_live(rx, None if record else output)
            radio.written = [*filter(None, [[] if radio.rx else rx, record])]
            for names in radio.written:
                check_files(names, radio.num_rx)
        for key in RECEIVER_SETTINGS:
            if key in keys and not radio.num_rx:
                keys[key].fail(f"{key} needs a receiver, and {node.key} has no rx or record")
        radio.settings = {key: keys[key].real() for key in RECEIVER_SETTINGS if key in keys}
        if "seed" in keys:
            radio.settings["seed"] = keys["seed"].whole()
        self.scenario.radios.append(radio)

    def choose_seeds(self, given: Optional[Node]) -> None:
        """After the radios, as the default follows the files that they send."""
        radios = self.scenario.radios
        if given:
            self._seed = given.whole()
        elif files := [one.inputs for one in radios if one.inputs]:
            has_noise = any(one.settings.get("noise_power") for one in radios)
            self._seed = default_seed.of_inputs(files, has_noise)
        for radio in radios:
            radio.settings.setdefault("seed", _derived_seed(self._seed, "radio", radio.name))

    def add_links(self, nodes: List[Node]) -> None:
        given = []
        for node in nodes:
            node.key = "a link"
            keys = node.fields((*_LINK_KEYS, *functions.NAMES), ("from", "to"))
            sender, receiver = (self.scenario.radio_number(keys[key]) for key in ("from", "to"))
            given.append((node, keys, (sender, receiver)))
        ways = {ends for *_, ends in given}
        for node, keys, (sender, receiver) in given:
            self._add_link(node, keys, (sender, receiver),
                           has_way_back=(receiver, sender) in ways)

    def _add_link(self, node: Node, keys: Dict[str, Node], ends: Tuple[int, int],
                  has_way_back: bool) -> None:
        sender, receiver = (self.scenario.radios[number] for number in ends)
        name = _name(keys["name"]) if "name" in keys else f"{sender.name}-{receiver.name}"
        node.key = f"link {name}"
        if node.key in self.scenario.origins:
            node.fail(f"there are two links called {name}; give each a name of its own")
        self.scenario.origins[node.key] = node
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
        link = link_keys.make_link(node, own, self._folder, sender.num_tx, receiver.num_rx,
                                   seed)
        self.scenario.links.append(Link(name, ends[0], ends[1], link))

        goes_back = receiver.num_tx and sender.num_rx and sender is not receiver
        reverse = "independent" if goes_back and not has_way_back else "none"
        if "reverse" in keys:
            reverse = Node(keys["reverse"].text().lower(), keys["reverse"].place).choice(
                ("reciprocal", "independent", "none"), "kind of reverse")
        if reverse == "none":
            return
        if not goes_back:
            keys["reverse"].fail("reverse needs two radios that both send and receive")
        if reverse == "independent":
            link = link_keys.make_link(node, own, self._folder, sender.num_rx, receiver.num_tx,
                                       _derived_seed(seed, "reverse"))
        elif (sender.num_rx, receiver.num_tx) != (sender.num_tx, receiver.num_rx):
            keys["reverse"].fail("reciprocal needs as many rx as tx at each radio")
        self.scenario.links.append(Link(name, ends[1], ends[0], link.reversed(), True))


def read(path: Path) -> Scenario:
    whole = read_yaml(path)
    version = whole.entries().get("version")
    if version and version.real() != VERSION:
        version.fail(f"version is {version.text()}, but this gr-cudsp reads only {VERSION}")
    keys = whole.fields(("version", "sample_rate", "seed", "duration", "radios", "links",
                         "events"),
                        ("version", "sample_rate", "radios"))
    if (sample_rate := keys["sample_rate"].real()) < 1:
        keys["sample_rate"].fail(f"sample_rate is {sample_rate:g} Hz; it must be at least 1")
    radios = keys["radios"].entries()
    if not 0 < len(radios) <= MOST_RADIOS:
        keys["radios"].fail(f"there are {len(radios)} radios; there must be 1 to {MOST_RADIOS}")
    links, events = _listed(keys.get("links"), MOST_LINKS), _listed(keys.get("events"),
                                                                    MOST_EVENTS)

    reader = _Reader(path, sample_rate)
    scenario = reader.scenario
    scenario.origins["links"] = keys.get("links", whole)
    if "duration" in keys:
        scenario.most_samples = scenario.samples(keys["duration"]) or keys["duration"].fail(
            "duration must be a sample or more")
    for name, node in radios.items():
        reader.add_radio(name, node)
    if not any(one.num_tx for one in scenario.radios):
        keys["radios"].fail("no radio has tx, so there is nothing to hear")
    reader.choose_seeds(keys.get("seed"))
    reader.add_links(links)
    reached = {one.receiver for one in scenario.links}
    for number, (radio, node) in enumerate(zip(scenario.radios, radios.values())):
        if (radio.num_tx and radio.num_rx and "rx" not in node.entries()
                and number not in reached):
            node.fail(f"record keeps what a radio hears, and no link reaches {radio.name}")
    changes = 0
    for node in events:
        node.key = "an event"
        scenario.events.append(scenario.read_event(node, needs_time=True))
        if (changes := changes + len(scenario.events[-1].changes)) > MOST_CHANGES:
            node.fail(f"the events make more than {MOST_CHANGES} changes of single links")
    return scenario
