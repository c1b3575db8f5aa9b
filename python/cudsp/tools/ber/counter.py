# SPDX-License-Identifier: GPL-3.0-or-later
"""The block at the end of a link, which counts its bit errors."""

from typing import Any, Callable, List, NamedTuple

import numpy as np
from gnuradio import gr

_BATCHES = 32


class Errors(NamedTuple):
    errors: np.ndarray  # of consecutive batches
    bits: np.ndarray
    slips: int = 0


class ErrorCounter(gr.sync_block):
    """Compares `count` items with a repeating pattern, whose start arrives after `lead` items.

    errors_in(sent, *heard) gives the bit errors of a run of items. Each input gives an array.
    """

    def __init__(self, inputs: List[Any], pattern: np.ndarray, lead: int, count: int,
                 errors_in: Callable[..., int]) -> None:
        super().__init__("error_counter", inputs, None)
        self._period, self._sent = len(pattern), np.concatenate([pattern, pattern])
        self._errors_in = errors_in
        self.counted = -lead
        self.ends = np.unique([-(-count * (i + 1) // _BATCHES) for i in range(_BATCHES)])
        self.errors = np.zeros(len(self.ends), int)

    def batch_sizes(self) -> np.ndarray:
        return np.diff(self.ends, prepend=0)

    def work(self, inputs: List[np.ndarray], _: List[np.ndarray]) -> int:
        count = min(len(inputs[0]), self._period)
        if self.counted >= self.ends[-1]:
            return int(gr.WORK_DONE)
        if self.counted < 0:
            count = min(count, -self.counted)
        else:
            batch = self.ends.searchsorted(self.counted, "right")
            count = min(count, int(self.ends[batch]) - self.counted)
            sent = self._sent[self.counted % self._period:][:count]
            self.errors[batch] += self._errors_in(sent, *(one[:count] for one in inputs))
        self.counted += count
        return count
