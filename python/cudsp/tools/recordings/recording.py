# SPDX-License-Identifier: GPL-3.0-or-later
"""A recording whose headers have been parsed. lib/io reads its samples."""

import functools
import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Dict, Iterable, Iterator, List, Optional, Sequence

import numpy as np
from gnuradio.cudsp.cudsp_python import _recording, _recording_reader

from ..common import copy_names
from ..common.command import progress_bar, warn
from ..common.input_file import InputFile
from .payload import Payload, Span
from .sample_format import SampleFormat

MOST_ANTENNAS = 64
# Samples over all antennas: those that are looked at in Python at once, and those that are
# measured between two looks at the signals.
_PIECE_SAMPLES, _MEASURED_SAMPLES = 2**18, 2**25


def _check_end(path: Path, form: SampleFormat, channels: int, may_be_cut: bool,
               payload: Payload, size: int, is_cut: bool) -> None:
    frame_bytes, is_cut = form.sample_bytes * channels, is_cut and payload.has_size
    length, left_over = divmod(size, frame_bytes)
    if left_over and not may_be_cut:
        raise ValueError(f"{path} is truncated, or not {form.datatype}: it ends within a "
                         f"sample, as its {size} bytes are not a multiple of {frame_bytes}")
    if not length:
        raise ValueError(f"{path} holds no samples")
    if is_cut and not may_be_cut:
        raise ValueError(f"{path} is truncated: it ended after {length} samples")
    if is_cut:
        warn(f"{path} is truncated or unfinished: its header gives another length, but it "
             f"holds {length} samples, which are read")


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

    def __post_init__(self) -> None:
        self.payload = payload = Payload(self.file, self.spans)
        # It must not refer to this object: Python cannot free a cycle that runs through C++.
        check_end = functools.partial(_check_end, self.path, self.format, self.channels,
                                      self.may_be_cut or copy_names.is_partial(self.path),
                                      payload)
        if not self.is_pipe:
            size = sum(payload.sizes)
            self.length = size // (self.format.sample_bytes * self.channels)
            check_end(size, payload.is_cut)
        if self.channels > MOST_ANTENNAS:
            raise ValueError(f"{self.path} holds {self.channels} antennas; at most "
                             f"{MOST_ANTENNAS} are allowed")
        self.samples = _recording(self.file.native, self.format, self.channels, payload.offsets,
                                  payload.sizes,
                                  *((payload.next_span, check_end) if self.is_pipe
                                    else (None, None)))

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def is_pipe(self) -> bool:
        return self.file.size is None

    def read(self, first: int, count: int, least: Optional[int] = None) -> np.ndarray:
        """A look at some samples, which a pipe keeps for the run: complex float32, with a row
        for each channel. It is shorter than `count` at the end, or if a pipe has only `least`
        samples ready."""
        found: np.ndarray = self.samples.peek(first, count, count if least is None else least)
        return found.reshape(-1, self.channels).T

    def pieces(self, most: int) -> Iterator[np.ndarray]:
        """The first `most` samples, with the channels interleaved."""
        first, piece = 0, _PIECE_SAMPLES // self.channels
        while (samples := self.read(first, min(piece, most - first))).size:
            first += samples.shape[1]
            yield samples.T.reshape(-1)


def make_reader(recordings: Sequence[Recording], most: Optional[int], padding: int = 0,
                repeats: bool = False) -> Any:
    """Gives the recordings' samples side by side, or the first `most`, then `padding` zeros."""
    return _recording_reader([one.samples for one in recordings], most, padding, repeats)


def measure_power(recordings: Sequence[Recording], length: int) -> float:
    """The mean of |x|^2 over the first `length` samples, summed over all channels."""
    total = 0.0
    with progress_bar("measuring", length * len(recordings)) as bar:
        for recording in recordings:
            step = _MEASURED_SAMPLES // recording.channels
            for first in range(0, length, step):
                total += recording.samples.energy(first, count := min(step, length - first))
                if not math.isfinite(total):
                    raise ValueError(f"{recording.path} holds NaN or infinity, so it has no "
                                     f"power to measure; is it {recording.format.datatype}?")
                bar.update(count)
    return total / length
