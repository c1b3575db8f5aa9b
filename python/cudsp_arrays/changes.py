# SPDX-License-Identifier: GPL-3.0-or-later
"""What setters and reset() have done to an operation, so that it can be built again."""

from typing import Any, Dict, Optional, Tuple, Union

import numpy as np

from ._bindings import check_channel, restart_channel, update_channel, update_streams
from .layout import Shape

Value = Union[float, np.ndarray]  # for all streams, or for each
Settings = Dict[Tuple[str, Optional[int]], Value]  # by name and link, the latest last


def _fits(value: Value, leading: Optional[Shape]) -> bool:
    shape = np.shape(value)
    return leading is None or len(shape) <= len(leading) and all(
        size in (1, wanted) for size, wanted in zip(shape[::-1], leading[::-1]))


def apply_setting(batch: Any, stream: int, leading: Optional[Shape], name: str, value: Value,
                  link: Optional[int]) -> None:
    """Until a call fixes the `leading` shape, the batch has only the first stream."""
    if not isinstance(value, np.ndarray):
        update_channel(batch, stream, name, value, link)
    elif leading is None:
        for end in value.min(), value.max():
            check_channel(batch, stream, name, end, link)
        update_channel(batch, stream, name, value.flat[0], link)
    elif _fits(value, leading):
        update_streams(batch, stream, name, np.broadcast_to(value, leading).ravel(), link)
    else:
        raise ValueError(f"the shape of {name} is {value.shape}; it must broadcast to the "
                         f"input's leading shape, {leading}")


def _put_last(settings: Dict[Any, Any], later: Dict[Any, Any]) -> None:
    for key, value in later.items():
        settings.pop(key, None)
        settings[key] = value


class Changes:
    """Only each setting's last value is kept, on either side of the last restart: a frequency
    that is set after the restart keeps the phase that the one before had reached."""

    calls_at_reset: Dict[str, Tuple[Any, ...]] = {}  # a copy of `calls`, from the last reset()

    def __init__(self) -> None:
        self.seed: Optional[int] = None
        self._start_sample: Optional[int] = None
        self._before: Settings = {}
        self._after: Settings = {}
        self.calls: Dict[str, Tuple[Any, ...]] = {}  # the last of each method, the latest last

    def note_call(self, method: str, arguments: Tuple[Any, ...]) -> None:
        _put_last(self.calls, {method: arguments})

    def note_setting(self, name: str, link: Optional[int], value: Value) -> None:
        _put_last(self._after, {(name, link): value})

    def note_restart(self, seed: Optional[int], start_sample: int) -> None:
        _put_last(self._before, self._after)
        self._after, self._start_sample = {}, start_sample
        self.seed = self.seed if seed is None else seed

    def apply(self, batch: Any, stream: int, leading: Optional[Shape] = None) -> None:
        def update(settings: Settings) -> None:
            for (name, link), value in settings.items():
                apply_setting(batch, stream, leading, name, value, link)

        # A reset() depends on the settings of its time, such as a resampler's number of taps.
        for method, arguments in self.calls_at_reset.items():
            batch.invoke(stream, method, arguments)
        if self.calls_at_reset:
            batch.reset(stream)
        for method, arguments in self.calls.items():
            if arguments is not self.calls_at_reset.get(method):
                batch.invoke(stream, method, arguments)
        # A value of the wrong shape stops a first call only until it is replaced.
        update({key: value for key, value in self._before.items()
                if key not in self._after or _fits(value, leading)})
        if self._start_sample is not None:
            restart_channel(batch, stream, self.seed, self._start_sample)
        update(self._after)
