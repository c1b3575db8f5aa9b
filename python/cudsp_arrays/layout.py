# SPDX-License-Identifier: GPL-3.0-or-later
"""How an array's axes meet an operation's streams, ports and frames."""

import math
from typing import Any, Optional, Tuple

Shape = Tuple[int, ...]

_MOST_ROWS_OF_ONE_ITEM = 64


class Layout:
    """For an input of `shape`, less the axis of I and Q that integers have.

    `fixed` is the leading shape of earlier calls, if there were any.
    """

    def __init__(self, batch: Any, shape: Shape, fixed: Optional[Shape]) -> None:
        frame = None if batch.frame is None else tuple(batch.frame)
        self.leading: Shape = ()  # of the independent streams
        self.ports, self.count = 1, math.prod(shape)
        self._before: Shape = (batch.outputs,) if batch.outputs else ()
        self._after: Shape = (batch.vector_length,) if batch.vector_length else ()
        self._whole: Optional[Shape] = None

        if frame is not None and not fixed and not batch.held() and (
                len(shape) >= len(frame) and shape[len(shape) - len(frame):] == frame):
            self._whole = (*shape[:len(shape) - len(frame)], *batch.output_frame)
        elif frame is not None and len(frame) > 1 and len(shape) != 1:
            if len(shape) != 2 or shape[1] != frame[-1]:
                raise ValueError(f"the shape is {shape}; it must end in {frame}, or be rows of "
                                 f"{frame[-1]}, or be flat")
            self._after = (batch.output_frame[-1],)
        elif not shape:
            raise ValueError("the shape is (); it needs an axis for time")
        elif batch.most_inputs:
            self._take_ports(batch, shape)
        elif frame and len(shape) > 1 and shape[-1] % frame[-1]:
            raise ValueError(f"the shape is {shape}; its last axis must hold whole frames of "
                             f"{frame[-1]}. Only a flat array may be cut anywhere")
        else:
            self.leading, self.count = shape[:-1], shape[-1]
            if 0 in self.leading:
                raise ValueError(f"the shape is {shape}; only its last axis may be empty")
            self._before = (*self.leading, *self._before)
        self._vector = math.prod(self._after)

    def _take_ports(self, batch: Any, shape: Shape) -> None:
        self.ports, self.count = math.prod(shape[:-1]), shape[-1]
        least, most = batch.least_inputs, batch.most_inputs
        if len(shape) > 2 or not least <= self.ports <= most:
            ports = most if least == most else f"{least} to {most}"
            raise ValueError(f"the shape is {shape}; it must be ({ports}, samples)")
        if len(shape) == 1 and batch.outputs == 1:
            self._before = ()

    def output_shape(self, made: int) -> Shape:
        """Of a call that makes so many samples on each port."""
        if self._whole is not None:
            return self._whole
        return (*self._before, made // self._vector, *self._after)


def check_time_axis(layout: Layout, vlen: int) -> None:
    """Many rows of one item each, in a first call, are more often a column than a batch."""
    rows = layout.leading
    if layout.count == vlen and rows and rows[-1] > _MOST_ROWS_OF_ONE_ITEM:
        raise ValueError(f"the shape is {(*rows, vlen)}, which is {math.prod(rows)} streams of "
                         "one item each, since time is the last axis. For one stream, pass "
                         "x.reshape(-1); for that many, make a first call with x[..., :0]")
