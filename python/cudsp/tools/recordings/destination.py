# SPDX-License-Identifier: GPL-3.0-or-later
"""A recording that is being written, and what its sample type does to the signal."""

import contextlib
import math
import threading
import time
from dataclasses import dataclass, field
from typing import Any, Callable, Dict, List, Optional, Sequence

import numpy as np

from ..common.command import warn
from ..common.staging import StagedFile
from . import sigmf_metadata
from .passage import Passage
from .recording import Recording
from .sample_format import Rounding, SampleFormat, energy

_TOLERATED_DB = 0.5
_LEAST_ROUNDING_DB = 10
_METADATA_TIME_SHARE = 0.05  # the most that a run spends on keeping its metadata current

Header = Callable[[Optional[int]], bytes]  # for so many samples


def _no_header(_: Optional[Recording]) -> Header:
    return lambda length: b""


def _interleave(ports: Sequence[np.ndarray]) -> np.ndarray:
    return ports[0] if len(ports) == 1 else np.stack(ports, axis=1).reshape(-1)


@dataclass
class Destination:
    """After every write the files are a valid recording, since the tool may be killed."""

    file: StagedFile
    format: SampleFormat
    channels: int = 1
    header_for: Callable[[Optional[Recording]], Header] = field(
        default_factory=lambda: _no_header)
    sidecar: Optional[StagedFile] = None  # for SigMF's metadata

    def __post_init__(self) -> None:
        self._rounding = Rounding()
        self._noise_energy, self._compared = 0.0, 0
        self._frame_bytes = self.channels * self.format.sample_bytes
        self._length, self._is_stopped = 0, False
        self._events: List[Dict[str, Any]] = []
        self._described_events, self._next_description = 0, 0.0
        # Another thread writes. On a stream it may be stuck for good, and does no harm.
        self._lock: Any = contextlib.nullcontext() if self.file.is_stream else threading.RLock()

    @property
    def files(self) -> List[StagedFile]:
        return [one for one in (self.file, self.sidecar) if one and not one.is_stream]

    def hides(self, noise_power: float) -> bool:
        """Whether rounding may change noise so weak: from a step rms on, it adds 0.35 dB."""
        return 0 < noise_power / 2 < self.format.step ** 2

    def begin(self, planned: Optional[int], passage: Optional[Passage],
              settings: Dict[str, Any]) -> None:
        """The metadata takes its room now, so that a capture that fills the disk has some."""
        self._passage, self._settings, self._planned = passage, settings, planned
        self.header = self.header_for(passage.source if passage else None)
        self.file.write(self.header(planned if self.file.is_stream else 0))
        if self.sidecar:
            self.sidecar.write(self._describe(planned))

    def note_event(self, event: Dict[str, Any]) -> None:
        self._events.append(event)

    def _describe(self, length: Optional[int]) -> bytes:
        events = list(self._events)
        self._described_events = len(events)
        settings = {**self._settings, "events": events} if events else self._settings
        metadata = self._passage.metadata() if self._passage else sigmf_metadata.blank()
        return sigmf_metadata.describe(metadata, self.format.datatype, self.channels, settings,
                                       length)

    def _update_metadata(self, length: Optional[int]) -> None:
        if self.sidecar and not self.sidecar.is_stream:
            started = time.monotonic()
            self.sidecar.rewrite_json(self._describe(length))
            spent = time.monotonic() - started
            self._next_description = started + spent / _METADATA_TIME_SHARE

    def write(self, ports: Sequence[np.ndarray], noiseless: Sequence[np.ndarray]) -> None:
        """If there are `noiseless` ports, the noise that reaches the file is measured."""
        rails = self.format.encode(_interleave(ports), self._rounding)
        with self._lock:
            if self._is_stopped:
                return
            self.file.write(rails)
            self._length += len(ports[0])
            if not self.file.is_stream:
                self.file.write_start(self.header(self._length))
            if (len(self._events) > self._described_events
                    and time.monotonic() >= self._next_description):
                self._update_metadata(self._planned)
        if noiseless and self.format.step:
            noise = self.format.decode(rails) - _interleave(noiseless)
            self._noise_energy += energy(noise.view(np.float32))
            self._compared += len(noise)

    def stop(self) -> int:
        """Takes no more samples. Returns how many it holds, with those of a failed write."""
        with self._lock:
            if not self._is_stopped and not self.file.is_stream:
                self._length = (self.file.size() - len(self.header(0))) // self._frame_bytes
            self._is_stopped = True
        return self._length

    def finish(self, length: int) -> None:
        if not self.file.is_stream:
            header = self.header(length)
            self.file.truncate(len(header) + length * self._frame_bytes)
            self.file.write_start(header)
        self._update_metadata(length)

    def warn_of_losses(self, has_gain: bool = True) -> None:
        cost, path = self._rounding, self.file.path
        lower, higher = ("lower --gain or ", "raise --gain or ") if has_gain else ("", "")
        if cost.clipped:
            warn(f"{cost.clipped} samples of {path} saturated; {lower}write cf32")
        if cost.signal and cost.error >= 0.999 * cost.signal:
            warn(f"{path} rounds to zeros: the signal is weaker than a step of "
                 f"{self.format.datatype}; {higher}write cf32")
        elif cost.signal and cost.error * 10 ** (_LEAST_ROUNDING_DB / 10) > cost.signal:
            warn(f"much of {path} rounds to zero, which leaves a signal to rounding ratio of "
                 f"{10 * math.log10(cost.signal / cost.error):.1f} dB; {higher}write cf32")
        if self._compared:
            self._warn_of_noise(self._noise_energy / self._compared)
        elif cost.signal and self.hides(self._settings.get("noise_power", 0)):
            warn(f"the noise is weaker than a step of {self.format.datatype}, so rounding "
                 f"{path} changes its power; write cf32")

    def _warn_of_noise(self, power: float) -> None:
        asked, snr = self._settings["noise_power"], self._settings.get("snr_db")
        if not power:
            left = "no noise at all"
        elif not abs(excess := 10 * math.log10(power / asked)) > _TOLERATED_DB:
            return
        elif snr is None:
            left = f"a noise power of {power:.3g}, not {asked:g}"
        else:
            left = f"an SNR of {snr - excess:.1f} dB, not {snr:g}"
        warn(f"rounding {self.file.path} to {self.format.datatype} leaves {left}; write cf32")
