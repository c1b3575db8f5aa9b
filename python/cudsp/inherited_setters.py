# SPDX-License-Identifier: GPL-3.0-or-later
"""GNU Radio's base classes let any caller change what a block declares of its rate and history.

Our blocks size their state by those, so with other values they would give nothing, or read past
their buffers.
"""

import math
from typing import Any, Callable, Iterable

from gnuradio import gr

_FIXED = ("set_decimation", "set_interpolation", "set_relative_rate",
          "set_inverse_relative_rate", "set_history")


def _refusal(name: str) -> Callable[..., None]:
    def refuse(self: Any, *arguments: Any, **named: Any) -> None:
        raise ValueError(f"{name}() cannot change {self.name()}, whose rate and history follow "
                         "from its arguments: make a new block")

    refuse.__name__, refuse.__doc__ = name, "Raises ValueError: make a new block instead."
    return refuse


def _whole_steps(setter: Callable[[Any, int], None]) -> Callable[[Any, int], None]:
    def set_multiple(self: Any, multiple: int) -> None:
        """Makes each call's output a multiple of this number, and of the earlier multiple."""
        if multiple < 1:
            raise ValueError(f"multiple is {multiple}; it must be at least 1")
        setter(self, math.lcm(multiple, self.output_multiple()))

    return set_multiple


def guard(classes: Iterable[Any]) -> None:
    """Replaces those setters in each class of blocks that has none of its own by the name."""
    for block_class in classes:
        if not (isinstance(block_class, type) and issubclass(block_class, gr.block)):
            continue
        ours = [vars(base) for base in block_class.__mro__ if "cudsp" in base.__module__]
        for name in _FIXED:
            if hasattr(block_class, name) and not any(name in own for own in ours):
                setattr(block_class, name, _refusal(name))
        for name in ("set_output_multiple", "set_alignment"):
            setattr(block_class, name, _whole_steps(getattr(gr.block, name)))
