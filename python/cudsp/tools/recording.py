# SPDX-License-Identifier: GPL-3.0-or-later
"""Samples in a file, read a piece at a time."""

import stat
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Dict, List, Optional, Sequence

import numpy as np

from .command import progress_bar
from .sample_format import SampleFormat

# Samples, over all antennas, that are converted at once.
PIECE_SAMPLES = 2**18


@dataclass
class Recording:
    path: Path
    format: SampleFormat
    channels: int = 1
    sample_rate: Optional[float] = None
    header_bytes: int = 0
    trailing_bytes: int = 0
    metadata: Optional[Dict[str, Any]] = None
    companions: List[Path] = field(default_factory=list)  # other files that belong to it
    length: int = field(init=False)  # samples in each channel

    def __post_init__(self) -> None:
        status = self.path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise ValueError(f"{self.path} is not a regular file")
        size = status.st_size - self.header_bytes - self.trailing_bytes
        if size <= 0:
            raise ValueError(f"{self.path} holds no samples")
        self.length, left_over = divmod(size, self._item_bytes)
        if left_over:
            raise ValueError(f"{self.path} is truncated, or not {self.format.datatype}: its "
                             f"{size} bytes are not a multiple of {self._item_bytes}")

    @property
    def _item_bytes(self) -> int:
        return self.format.sample_bytes * self.channels

    def read(self, first: int, count: int) -> np.ndarray:
        """Complex float32, with a row for each channel."""
        rails = np.fromfile(self.path, self.format.rail, 2 * count * self.channels,
                            offset=self.header_bytes + first * self._item_bytes)
        if rails.nbytes != count * self._item_bytes:
            raise ValueError(f"{self.path} became shorter while it was read")
        return self.format.decode(rails).reshape(count, self.channels).T


def measure_power(recordings: Sequence[Recording], length: int) -> float:
    """The mean of |x|^2 over the first `length` samples, summed over all channels."""
    energy = 0.0
    with progress_bar("measuring", length * len(recordings)) as bar:
        for recording in recordings:
            piece = max(1, PIECE_SAMPLES // recording.channels)
            for first in range(0, length, piece):
                samples = recording.read(first, min(piece, length - first)).T
                rails = samples.reshape(-1).view(np.float32)
                energy += float(np.einsum("i,i", rails, rails, dtype=np.float64))
                if not np.isfinite(energy):
                    raise ValueError(f"{recording.path} holds NaN or infinity, so it has no "
                                     f"power to measure; is it {recording.format.datatype}?")
                bar.update(len(samples))
    return energy / length
