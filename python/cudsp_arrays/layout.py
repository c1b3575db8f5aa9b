# SPDX-License-Identifier: GPL-3.0-or-later
"""How an array's axes meet an operation's streams, ports and frames."""

import math
from typing import Any, NamedTuple, Optional, Tuple

Shape = Tuple[int, ...]

_MOST_ROWS_OF_ONE_ITEM = 64
_ANY_NUMBER = 2**64 - 1


class Ports(NamedTuple):
    """As dsp::port_list."""

    letter: str
    is_pair: bool
    vlen: int
    least: int
    most: int
    has_axis: bool


class Form(NamedTuple):
    """What arrays need of dsp::io_layout."""

    inputs: Ports
    outputs: Ports
    frame: Optional[Shape]
    output_frame: Shape
    has_state: bool
    makes_vectors: bool

    @staticmethod
    def of(batch: Any) -> "Form":
        inputs, outputs, *rest = batch.form()
        return Form(Ports(*inputs), Ports(*outputs), *rest)


class Layout:
    """For an input of `shape`, less the axis of I and Q that integers have.

    `is_mid_frame` says that earlier calls have left a stream that this one must continue.
    """

    def __init__(self, form: Form, shape: Shape, is_mid_frame: bool) -> None:
        frame, outputs = form.frame, form.outputs
        self.leading: Shape = ()  # of the independent streams
        self.ports, self.count = 1, math.prod(shape)
        self._before: Shape = (outputs.most,) if outputs.has_axis else ()
        self._after: Shape = (outputs.vlen,) if form.makes_vectors else ()
        self._whole: Optional[Shape] = None

        if frame is not None and not is_mid_frame and (
                len(shape) >= len(frame) and shape[len(shape) - len(frame):] == frame):
            self._whole = (*self._before, *shape[:len(shape) - len(frame)], *form.output_frame)
        elif frame is not None and len(frame) > 1 and len(shape) != 1:
            if len(shape) != 2 or shape[1] != frame[-1]:
                raise ValueError(f"the shape is {shape}; it must end in {frame}, or be rows of "
                                 f"{frame[-1]}, or be flat")
            self._after = (form.output_frame[-1],)
        elif not shape:
            raise ValueError("the shape is (); it needs an axis for time")
        elif form.inputs.has_axis:
            self._take_ports(form, shape)
        elif frame and len(shape) > 1 and shape[-1] % frame[-1]:
            raise ValueError(f"the shape is {shape}; its last axis must hold whole frames of "
                             f"{frame[-1]}. Only a flat array may be cut anywhere")
        else:
            self.count = shape[-1]
            self._take_leading(shape, shape[:-1])
        self._vector = math.prod(self._after)

    def _take_leading(self, shape: Shape, leading: Shape) -> None:
        if 0 in leading:
            raise ValueError(f"the shape is {shape}; only its last axis may be empty")
        self.leading, self._before = leading, (*leading, *self._before)

    def _take_ports(self, form: Form, shape: Shape) -> None:
        self.ports, self.count = math.prod(shape[-2:-1]), shape[-1]
        least, most = form.inputs.least, form.inputs.most
        takes_batches = form.outputs.has_axis
        if len(shape) > 2 and not takes_batches or not least <= self.ports <= most:
            ports = (most if least == most else
                     f"{least} or more" if most == _ANY_NUMBER else f"{least} to {most}")
            batch = f", or (..., {ports}, samples) for a batch" if takes_batches else ""
            raise ValueError(f"the shape is {shape}; it must be ({ports}, samples){batch}")
        self._take_leading(shape, shape[:-2])
        if len(shape) == 1 and form.outputs.most == 1:
            self._before = ()

    def output_shape(self, made: int) -> Shape:
        """Of a call that makes so many samples on each port."""
        if self._whole is not None:
            return self._whole
        return (*self._before, made // self._vector, *self._after)

    def shortened(self, out: Any, made: int) -> Any:
        """What was written of `out`, by an operation whose rate depends on the data."""
        return out[(..., slice(made // self._vector), *[slice(None)] * len(self._after))]


def check_time_axis(layout: Layout, vlen: int) -> None:
    """Many rows of one item each, in a first call, are more often a column than a batch."""
    rows = layout.leading
    if layout.count == vlen and rows and rows[-1] > _MOST_ROWS_OF_ONE_ITEM:
        raise ValueError(f"the shape is {(*rows, vlen)}, which is {math.prod(rows)} streams of "
                         "one item each, since time is the last axis. For one stream, pass "
                         "x.reshape(-1); for that many, make a first call with x[..., :0]")
