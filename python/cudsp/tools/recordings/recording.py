# SPDX-License-Identifier: GPL-3.0-or-later
"""Samples in a file or a pipe, read a piece at a time."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Dict, Iterable, Iterator, List, Optional, Sequence

import numpy as np

from ..common import copy_names
from ..common.command import progress_bar, warn
from ..common.input_file import InputFile
from .payload import Payload, Span
from .sample_format import SampleFormat, energy

MOST_ANTENNAS = 64
# Samples, over all antennas, that are converted at once.
PIECE_SAMPLES = 2**18


@dataclass
class Recording:
    file: InputFile
    format: SampleFormat
    channels: int = 1
    sample_rate: Optional[float] = None
    spans: Iterable[Span] = ((0, None),)
    metadata: Optional[Dict[str, Any]] = None  # in SigMF's form; a pipe's grows as it is read
    companions: List[Path] = field(default_factory=list)  # other files that belong to it
    chunks: Dict[bytes, bytes] = field(default_factory=dict)  # of a WAV file, that describe it
    may_be_cut: bool = False  # what a recorder left when it died is read, and not refused
    length: Optional[int] = None  # samples in each channel; a pipe may not know
    silence: int = 0  # so many first samples have been read already, and were zeros

    def __post_init__(self) -> None:
        self._item_bytes = self.format.sample_bytes * self.channels
        self._payload = Payload(self.file, self.spans)
        self.may_be_cut |= copy_names.is_partial(self.path)
        self._is_checked = False
        if self._payload.size is not None:
            self.length = self._payload.size // self._item_bytes
            self._check_end(self._payload.size)

    def _check_end(self, size: int) -> None:
        length, left_over = divmod(size, self._item_bytes)
        if left_over and not self.may_be_cut:
            raise ValueError(f"{self.path} is truncated, or not {self.format.datatype}: it "
                             f"ends within a sample, as its {size} bytes are not a multiple of "
                             f"{self._item_bytes}")
        if not length:
            raise ValueError(f"{self.path} holds no samples")
        if self._payload.is_cut and not self.may_be_cut:
            raise ValueError(f"{self.path} is truncated: it ended after {length} samples")
        if self._payload.is_cut and not self._is_checked:
            warn(f"{self.path} is cut or unfinished: its header gives another length, but it "
                 f"holds {length} samples, which are read")
        self._is_checked = True

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def is_pipe(self) -> bool:
        return self.file.size is None

    def read(self, first: int, count: int, least: Optional[int] = None) -> np.ndarray:
        """Complex float32, with a row for each channel. It is shorter than `count` at the end,
        or if a pipe has only `least` samples ready."""
        if first < self.silence or count <= 0:
            return np.zeros((self.channels, max(0, min(count, self.silence - first))),
                            np.complex64)
        item = self._item_bytes
        data = self._payload.read(first * item, count * item, least and least * item)
        whole = len(data) - len(data) % item
        if not whole and self.is_pipe and not self.file.abandoned:
            self._check_end(first * item + len(data))
        if not self.is_pipe and whole < min(count, (self.length or 0) - first) * item:
            raise ValueError(f"{self.path} ended after {first + whole // item} of "
                             f"{self.length} samples")
        return self.format.decode(data[:whole]).reshape(-1, self.channels).T

    def pieces(self, most: int) -> Iterator[np.ndarray]:
        """The first `most` samples, with the channels interleaved."""
        first, piece = 0, max(1, PIECE_SAMPLES // self.channels)
        while (samples := self.read(first, min(piece, most - first))).size:
            first += samples.shape[1]
            yield samples.T.reshape(-1)


def measure_power(recordings: Sequence[Recording], length: int) -> float:
    """The mean of |x|^2 over the first `length` samples, summed over all channels."""
    total = 0.0
    with progress_bar("measuring", length * len(recordings)) as bar:
        for recording in recordings:
            for samples in recording.pieces(length):
                total += energy(samples.view(np.float32))
                if not math.isfinite(total):
                    raise ValueError(f"{recording.path} holds NaN or infinity, so it has no "
                                     f"power to measure; is it {recording.format.datatype}?")
                bar.update(len(samples) // recording.channels)
    return total / length
