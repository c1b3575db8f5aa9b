# SPDX-License-Identifier: GPL-3.0-or-later
"""Which block of GNU Radio Companion has which twin, and when it will not do."""

import os
import re
from pathlib import Path
from typing import Any, Dict, Iterable, List, Optional

import yaml
from gnuradio import gr

from ... import build_info, stock_ids
from .grc_file import Block, Connection

Descriptor = Dict[str, Any]

HEAVY = stock_ids.HEAVY
TWINS = {**HEAVY, **stock_ids.CHEAP}

# Fields that every block has, or that only change how it is drawn.
_NO_SETTINGS = {"id", "alias", "affinity", "comment", "minoutbuf", "maxoutbuf", "bus_conns",
                "bus_structure_sink", "bus_structure_source", "showports"}

# The defaults of settings that GNU Radio has gained since 3.10.12.
_LATER_DEFAULTS = {"analog_wfm_rcv": {"deemph_tau": "75e-6"},
                   "blocks_multiply_const_vxx": {"mode": "vector"}}

# Blocks that an older GNU Radio lacks. Their twins have the same fields and defaults.
_LATER_BLOCKS = {"blocks_throttle2"}


def _default(parameter: Dict[str, Any]) -> str:
    return str(parameter.get("default", parameter.get("options", [""])[0]))


class Library:
    """The descriptors that GNU Radio and gr-cudsp have installed."""

    def __init__(self) -> None:
        stock = gr.prefs().get_string("grc", "global_blocks_path", "").split(os.pathsep)
        # conda's gnuradio-core has the descriptors, but only gnuradio-grc sets that path.
        stock.insert(0, os.path.join(gr.prefix(), "share/gnuradio/grc/blocks"))
        folders = (*dict.fromkeys(filter(None, stock)), build_info.GRC_BLOCKS)
        self._files = {found[1]: path for folder in folders
                       for path in Path(folder).rglob("*.block.yml")
                       if (found := re.search(r"(?m)^id: *(\w+)", path.read_text("utf-8")))}
        self._loaded: Dict[str, Descriptor] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._files

    def __getitem__(self, key: str) -> Descriptor:
        if key not in self._files and key in _LATER_BLOCKS:
            key = TWINS[key]
        if key not in self._files:
            raise ValueError(f"GNU Radio Companion has no block {key}; is it installed?")
        if key not in self._loaded:
            self._loaded[key] = yaml.load(self._files[key].read_bytes(), yaml.CSafeLoader)
        return self._loaded[key]

    def defaults(self, key: str) -> Dict[str, str]:
        return {one["id"]: _default(one) for one in self[key].get("parameters", [])}

    def imports(self, key: str) -> Dict[str, str]:
        """The lines that a block adds to a program, by the names that they give."""
        text = self[key].get("templates", {}).get("imports", "")
        return {name: found[0] for found in re.finditer(r"(?m)^(?:from \S+ )?import (.+)", text)
                for name in re.findall(r"(\w+)(?:,|$)", found[1].strip())}

    def twin_of(self, block: Block) -> str:
        is_scalar = block.parameters.get("vlen", "1").strip() == "1"
        has_vector = block.key.endswith("_const_vxx") and not is_scalar
        return TWINS[block.key] + "_v" * has_vector

    def obstacle(self, block: Block, connections: Iterable[Connection]) -> Optional[str]:
        """Why the twin cannot take this block's place."""
        twin = self[self.twin_of(block)]
        values = {**self.defaults(block.key), **block.parameters}
        if block.key.endswith("_const_vxx") and not values["vlen"].strip().isdecimal():
            return "its twin depends on the vector length, which is an expression"
        for one in twin["parameters"]:
            value = values.get(one["id"], _default(one))
            if one["dtype"] == "enum" and value not in map(str, one["options"]):
                return f"its twin has no {one['id']} {value[:40]!r}"
        if lacked := self._lacked_settings(block):
            return "its twin has no setting " + ", ".join(
                f"{name[:40]} (here {block.parameters[name][:40]!r})" for name in lacked)
        for one in connections:
            for side, name, port in (("inputs", one.sink, one.sink_port),
                                     ("outputs", one.source, one.source_port)):
                if name == block.name and not _has_port(twin.get(side, []), port):
                    return f"its twin has no {side[:-1]} {port[:40]!r}"
        return None

    def _lacked_settings(self, block: Block) -> List[str]:
        """Those that the file sets and the twin lacks, unless known to be at their default.

        The file may come from a later GNU Radio than the one that is installed.
        """
        defaults = {**_LATER_DEFAULTS.get(block.key, {}), **self.defaults(block.key)}
        kept = _NO_SETTINGS | self.defaults(self.twin_of(block)).keys()
        return [name for name, text in block.parameters.items()
                if name not in kept and text.strip() != defaults.get(name)]

    def unstated(self, block: Block) -> Dict[str, str]:
        """Stock's defaults that the file leaves out, and the twin does not share.

        A seed is left blank, so that the block shares its random samples with no other.
        """
        own = self.defaults(self.twin_of(block))
        own.pop("seed", None)
        return {name: value for name, value in self.defaults(block.key).items()
                if name not in block.parameters and own.get(name, value) != value}


def _has_port(ports: Iterable[Dict[str, Any]], port: str) -> bool:
    if not port.isdecimal():
        return any(one.get("id") == port for one in ports)
    streams = [one for one in ports if one.get("domain", "stream") == "stream"]
    return int(port) < len(streams) or any("multiplicity" in one for one in streams)
