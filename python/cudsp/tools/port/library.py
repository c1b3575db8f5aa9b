# SPDX-License-Identifier: GPL-3.0-or-later
"""Which block of GNU Radio Companion has which twin, and when it will not do."""

import contextlib
import os
import re
from pathlib import Path
from typing import Any, Dict, Iterable, List, Optional

import yaml
from gnuradio import gr

from ... import build_info
from ...stock_ids import TWINS_AND_COSTS
from .expressions import Scope, Unknown
from .grc_file import Block, Connection

Descriptor = Dict[str, Any]

TWINS = {key: twin for key, (twin, _) in TWINS_AND_COSTS.items()}
STOCK = {twin: key for key, twin in TWINS.items()}

# Fields that every block has, or that only change how it is drawn.
_NO_SETTINGS = {"id", "alias", "affinity", "comment", "minoutbuf", "maxoutbuf", "bus_conns",
                "bus_structure_sink", "bus_structure_source", "showports"}

# The defaults of settings that GNU Radio has gained since 3.10.12.
_LATER_DEFAULTS = {"analog_wfm_rcv": {"deemph_tau": "75e-6"},
                   "blocks_multiply_const_vxx": {"mode": "vector"}}

# Fields that some releases of GNU Radio Companion do not pass to the block.
_IGNORED = {"pfb_arb_resampler_xxx": ("atten",)}

# Blocks that an older GNU Radio lacks. Their twins have the same fields and defaults.
_LATER_BLOCKS = {"blocks_throttle2"}


def _default(parameter: Dict[str, Any]) -> str:
    given = str(parameter.get("default", ""))
    options = [str(one) for one in parameter.get("options", [])]
    is_offered = given in options or given and parameter.get("dtype") != "enum"
    return given if is_offered or not options else options[0]


def imported_names(text: str) -> Dict[str, str]:
    return {name: found[0] for found in re.finditer(r"(?m)^(?:from \S+ )?import (.+)", text)
            for name in re.findall(r"(\w+)(?:,|$)", found[1].strip())}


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
        return key in self._files or key in _LATER_BLOCKS

    def __getitem__(self, key: str) -> Descriptor:
        if key not in self._files and key in _LATER_BLOCKS:
            key = TWINS[key]
        if key not in self._files:
            raise ValueError(f"GNU Radio Companion has no block {key}; is it installed?")
        if key not in self._loaded:
            self._loaded[key] = yaml.load(self._files[key].read_bytes(), yaml.CSafeLoader)
        return self._loaded[key]

    def fields(self, key: str) -> List[Dict[str, Any]]:
        return self[key].get("parameters") or [] if key in self else []

    def defaults(self, key: str) -> Dict[str, str]:
        return {**_LATER_DEFAULTS.get(key, {}),
                **{one["id"]: _default(one) for one in self.fields(key)}}

    def values(self, block: Block) -> Dict[str, str]:
        """The text of each field, with the defaults that the file leaves out."""
        return {**self.defaults(block.key), **block.parameters}

    def imports(self, key: str) -> Dict[str, str]:
        """The lines that a block adds to a program, by the names that they give."""
        return imported_names(self[key].get("templates", {}).get("imports", ""))

    def obstacle(self, block: Block, connections: Iterable[Connection],
                 variables: Scope) -> Optional[str]:
        """Why the twin cannot take this block's place."""
        twin = self[TWINS[block.key]]
        values = {**self.defaults(twin["id"]), **self.values(block)}
        for one in twin["parameters"]:
            value = values[one["id"]]
            if one["dtype"] == "enum" and value not in map(str, one["options"]):
                return f"its twin has no {one['id']} {value[:40]!r}"
            if one["dtype"] == "enum":
                values[one["id"]] = repr(value)
                place = [*map(str, one["options"])].index(value)
                values.update({f"{one['id']}.{name}": repr(str(each[place]))
                               for name, each in one.get("option_attributes", {}).items()})
            elif "_vector" in one["dtype"] and not value.strip():
                values[one["id"]] = "[]"
        if lacked := self._lacked_settings(block):
            return "its twin has no setting " + ", ".join(
                f"{name[:40]} (here {block.parameters[name][:40]!r})" for name in lacked)
        for one in connections:
            for side, name, port in (("inputs", one.sink, one.sink_port),
                                     ("outputs", one.source, one.source_port)):
                if name == block.name and not _has_port(twin.get(side, []), port):
                    return f"its twin has no {side[:-1]} {port[:40]!r}"
        return _broken_limit(twin, values, variables)

    def _lacked_settings(self, block: Block) -> List[str]:
        """Those that the file sets and the twin lacks, unless known to be at their default.

        The file may come from a later GNU Radio than the one that is installed.
        """
        defaults = self.defaults(block.key)
        kept = _NO_SETTINGS | self.defaults(TWINS[block.key]).keys()
        return [name for name, text in block.parameters.items()
                if name not in kept and text.strip() != defaults.get(name)]

    def restated(self, block: Block) -> Dict[str, str]:
        """Stock's defaults, where the file leaves them out and the twin has others, and where
        stock ignores the file's value and the twin would not.

        A seed is left blank, so that the block shares its random samples with no other.
        """
        own = self.defaults(TWINS[block.key])
        own.pop("seed", None)
        defaults = self.defaults(block.key)
        ignored = {name: defaults[name] for name in _IGNORED.get(block.key, ())
                   if name not in self[block.key]["templates"]["make"]
                   and block.parameters.get(name, defaults[name]) != defaults[name]}
        return {**ignored, **{name: value for name, value in defaults.items()
                              if name not in block.parameters
                              and own.get(name, value) != value}}


def _broken_limit(twin: Descriptor, values: Dict[str, str], variables: Scope) -> Optional[str]:
    """The first of the descriptor's asserts that is known to fail."""
    fields = Scope(values, variables)
    for template in twin["asserts"]:
        condition = template.strip("${} ")
        with contextlib.suppress(Unknown):
            if not fields.value(condition):
                names = re.findall(r"\w+", condition)
                return f"its twin needs {condition}, and here " + ", ".join(
                    f"{name} is {values[name][:40]!r}" for name in values if name in names)
    return None


def _has_port(ports: Iterable[Dict[str, Any]], port: str) -> bool:
    if not port.isdecimal():
        return any(one.get("id") == port for one in ports)
    streams = [one for one in ports if one.get("domain", "stream") == "stream"]
    return int(port) < len(streams) or any("multiplicity" in one for one in streams)
