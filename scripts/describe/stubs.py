# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes cudsp_arrays' type stubs from its bindings. describe_blocks.py calls it."""

import inspect
import re

import cudsp_arrays

HEAD = """from typing import Any, Dict, List, Optional, Tuple

from .described import *
from .channel import fading_channel as fading_channel
from .operation import Operation as Operation
from .path_files import load_paths as load_paths, save_paths as save_paths

class channel_link:
    @property
    def num_tx(self) -> int: ...
    @property
    def num_rx(self) -> int: ...
    @property
    def delay(self) -> int: ...
    @property
    def time_span(self) -> Optional[Tuple[float, float]]: ...
    def reversed(self) -> "channel_link": ...

class antenna_array:
    def __init__(ARGUMENTS) -> None: ...
    @property
    def size(self) -> int: ...
    @property
    def positions(self) -> Any: ...
    @property
    def slants_deg(self) -> Any: ...

def profiles() -> List[str]: ...
"""

RESULTS = {"link": "channel_link", "array": "antenna_array", "paths": "Any",
           **dict.fromkeys(("rays", "pass", "trajectory"), "Dict[str, Any]")}


def arguments(bound: object) -> str:
    """From the first line of pybind11's help, in which any list is an `object`."""
    line = str(bound.__doc__).split("\n")[0]
    listed = line[line.index("(") + 1:line.rindex(") -> ")]
    return re.sub(r"\bobject\b", "Any", listed).replace("cudsp_arrays._bindings.", "")


def stubs() -> str:
    named = sorted(vars(cudsp_arrays).items())
    links = [f"def {name}({arguments(one)}) -> {RESULTS[kind]}: ...\n" for name, one in named
             if (kind := name.rpartition("_")[2]) in RESULTS and inspect.isbuiltin(one)]
    classes = [f"\nclass {name}({one.__base__.__name__}):\n"
               f"    def __init__(self, {arguments(one._make_recipe)}) -> None: ...\n"
               for name, one in named if hasattr(one, "_make_recipe")]
    head = HEAD.replace("ARGUMENTS", arguments(cudsp_arrays.antenna_array.__init__))
    return "".join([head, *links, *classes])
