# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes cudsp_arrays' type stubs from its bindings. describe_blocks.py calls it."""

import inspect
import re

import cudsp_arrays

HEAD = """from typing import Any, List, Optional

from .operation import Channel as Channel, Operation as Operation

class channel_link:
    @property
    def num_tx(self) -> int: ...
    @property
    def num_rx(self) -> int: ...
    @property
    def delay(self) -> int: ...

def profiles() -> List[str]: ...
"""


def arguments(bound: object) -> str:
    """From the first line of pybind11's help, in which any list is an `object`."""
    line = str(bound.__doc__).split("\n")[0]
    return re.sub(r"\bobject\b", "Any", line[line.index("(") + 1:line.rindex(") -> ")])


def stubs() -> str:
    named = sorted(vars(cudsp_arrays).items())
    links = [f"def {name}({arguments(one)}) -> channel_link: ...\n"
             for name, one in named if name.endswith("_link") and not inspect.isclass(one)]
    classes = [f"\nclass {name}({one.__base__.__name__}):\n"
               f"    def __init__(self, {arguments(one._make_recipe)}) -> None: ...\n"
               for name, one in named if hasattr(one, "_make_recipe")]
    return "".join([HEAD, *links, *classes])
