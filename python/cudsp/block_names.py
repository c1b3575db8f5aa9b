# SPDX-License-Identifier: GPL-3.0-or-later
"""Gives report() the names that blocks have on GNU Radio Companion's canvas.

GNU Radio does not know them. They are the names of the top block's attributes."""

import functools
from typing import Any, Iterator, Set, Tuple

from gnuradio import gr
from gnuradio.gr.gateway import gateway_block

from .cudsp_python import _composite_block, _name_blocks

_BLOCK_CLASSES = (gr.gr_python.basic_block, gr.hier_block2, gateway_block)


def _members(owner: Any) -> Iterator[Tuple[str, Any]]:
    if isinstance(owner, _composite_block):
        yield from ((name, getattr(owner, name)) for name, member in vars(type(owner)).items()
                    if isinstance(member, property))
    for name, value in list(getattr(owner, "__dict__", {}).items()):
        if isinstance(value, (list, tuple)) and value and isinstance(value[0], _BLOCK_CLASSES):
            yield from ((f"{name}[{place}]", one) for place, one in enumerate(value))
        else:
            yield name, value


def _named_blocks(owner: Any, prefix: str, seen: Set[int]) -> Iterator[Tuple[Any, str]]:
    for name, value in _members(owner):
        if (isinstance(value, _BLOCK_CLASSES) and name != "_impl"
                and (block := value.to_basic_block()).unique_id() not in seen):
            seen.add(block.unique_id())
            yield block, prefix + name
            yield from _named_blocks(value, f"{prefix}{name}.", seen)


def name_at_each_start() -> None:
    stock_start = gr.top_block.start

    @functools.wraps(stock_start)
    def start(top: Any, *arguments: Any, **keywords: Any) -> Any:
        _name_blocks(list(_named_blocks(top, "", set())))
        return stock_start(top, *arguments, **keywords)

    gr.top_block.start = start
