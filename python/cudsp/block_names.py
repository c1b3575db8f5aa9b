# SPDX-License-Identifier: GPL-3.0-or-later
"""Gives report() the names that blocks have on GNU Radio Companion's canvas.

GNU Radio does not know them. They are the names of the top block's attributes."""

import contextlib
import functools
from collections import deque
from typing import Any, Iterator, Tuple

from gnuradio import gr
from gnuradio.gr.gateway import gateway_block

from .cudsp_python import _composite_block, _name_blocks

_BLOCK_CLASSES = (gr.gr_python.basic_block, gr.hier_block2, gateway_block)


def _is_block(value: Any) -> bool:
    return issubclass(type(value), _BLOCK_CLASSES)  # isinstance() would call on a proxy


def _members(owner: Any) -> Iterator[Tuple[str, Any]]:
    if isinstance(owner, _composite_block):
        yield from ((name, getattr(owner, name)) for name, member in vars(type(owner)).items()
                    if isinstance(member, property))
    for name, value in list(getattr(owner, "__dict__", {}).items()):
        if type(value) in (list, tuple) and any(map(_is_block, value[:1])):
            yield from ((f"{name}[{place}]", one) for place, one in enumerate(value))
        else:
            yield name, value


def _named_blocks(top: Any) -> Iterator[Tuple[Any, str]]:
    """Level by level, so that a block which another also refers to gets its shortest name."""
    owners, seen = deque([(top, "")]), {top.unique_id()}
    while owners:
        owner, prefix = owners.popleft()
        for name, value in _members(owner):
            # For a block whose base was never initialised, GNU Radio 3.10.5 raises the first
            # of these, and 3.10.12 the second.
            with contextlib.suppress(RuntimeError, AttributeError):
                block = value.to_basic_block() if _is_block(value) else None
                if block is not None and block.unique_id() not in seen:
                    seen.add(block.unique_id())
                    owners.append((value, f"{prefix}{name}."))
                    yield block, f"{prefix}{name}"


def name_at_each_start() -> None:
    stock_start = gr.top_block.start

    @functools.wraps(stock_start)
    def start(top: Any, *arguments: Any, **keywords: Any) -> Any:
        _name_blocks(list(_named_blocks(top)))
        return stock_start(top, *arguments, **keywords)

    gr.top_block.start = start
