# SPDX-License-Identifier: GPL-3.0-or-later
"""Moves SigMF's captures and annotations to where a link delivers their signal."""

import copy
from typing import Any, List, NamedTuple, Tuple

import numpy as np

from . import sigmf_metadata
from .recording import Recording
from .sigmf_metadata import COUNT, EDGES, OF_ONE_SAMPLE, START, Fields

_MOST_SLOPE = 1e-4  # of a delay, as in the channel
_LEAST_POWER = 1e-4  # a path that is weaker than the strongest by this does not widen the band
_POINTS = 1024  # at which the Doppler is also looked up between the annotations' ends
_VALUES_AT_ONCE = 2**20
_LAST_SAMPLE = 2**52


class _Paths(NamedTuple):
    """What all the paths do, at each of some output samples."""
    earliest: np.ndarray  # delays in samples
    latest: np.ndarray
    slope: np.ndarray  # of the earliest
    lowest: np.ndarray  # Doppler shifts in Hz, from the turning of the gains
    highest: np.ndarray


class Passage:
    """An input on its way through `channel`, a block with the link and these `settings`."""

    def __init__(self, source: Recording, channel: Any, link: Any, settings: Fields) -> None:
        self.source, self._channel, self._link, self._settings = source, channel, link, settings

    def _measure_piece(self, samples: np.ndarray) -> np.ndarray:
        (delays, gains), (next_delays, next_gains) = (self._channel.paths(samples + step)
                                                      for step in (0, 1))
        turns = (next_gains.astype(complex) * gains.conj()).sum(axis=(2, 3))
        slopes = next_delays - delays
        goes_on = np.abs(slopes) < 2 * _MOST_SLOPE  # else a path began or ended in between
        is_strong = goes_on & (abs(turns) > _LEAST_POWER * abs(turns).max(1, keepdims=True))
        shifts = np.where(is_strong, np.angle(turns) / (2 * np.pi), np.nan)
        shifts *= self._settings["sample_rate"]
        delays = delays - self._channel.latency()
        return np.array([np.fmin.reduce(delays, 1), np.fmax.reduce(delays, 1),
                         np.where(goes_on, slopes, 0)[:, 0],
                         np.fmin.reduce(shifts, 1), np.fmax.reduce(shifts, 1)])

    def _measure(self, places: np.ndarray) -> _Paths:
        samples = (places.clip(0, _LAST_SAMPLE).round().astype(np.int64)
                   + self._settings["start_sample"] + self._channel.latency())
        samples = samples if self._link.time_span else samples[:1]
        piece = max(1, _VALUES_AT_ONCE // self._channel.paths(samples[:1])[1].size)
        rows = np.hstack([self._measure_piece(samples[first:first + piece])
                          for first in range(0, len(samples), piece)])
        rows[:2] = np.nan_to_num(rows[:2], nan=self._link.delay)  # where there is no path
        return _Paths(*np.broadcast_to(np.nan_to_num(rows), (len(rows), len(places))))

    def _delays(self, sent: List[int], which: str) -> List[int]:
        """A delay that moves is that at the arrival. Each round gains four digits."""
        delays = np.zeros(len(sent))
        for _ in range(4 if sent else 0):
            delays = getattr(self._measure(np.array(sent, float) + delays), which)
        return [round(one) for one in delays]

    def _shifts(self, paths: _Paths) -> Tuple[np.ndarray, np.ndarray]:
        link = self._settings["link"]
        if "paths" in link:
            return paths.lowest, paths.highest
        # A gain that fades may turn at any speed, but its spectrum is bounded.
        motion = link.get("pass", {})
        centre = -paths.slope * (motion["carrier_hz"] if motion.get("doppler_shift") else 0)
        return centre - self._channel.doppler_hz(), centre + self._channel.doppler_hz()

    def _move_captures(self, captures: List[Fields], first: int) -> List[Fields]:
        delays = self._delays([one[START] - first for one in captures], "earliest")
        moved = sorted(({**one, START: one[START] + delay}
                        for one, delay in zip(captures, delays)), key=lambda one: one[START])
        if not (captures and delays[0] and captures[0][START] == first):
            return moved
        # The samples before the delayed signal need a capture too, but not its times.
        lead = {key: value for key, value in captures[0].items() if key not in OF_ONE_SAMPLE}
        return [lead, *moved[lead == captures[0]:]]

    def _move_in_time(self, annotations: List[Fields], first: int) -> None:
        starts = [one[START] - first for one in annotations]
        ends = [start + one.get(COUNT, 0) for start, one in zip(starts, annotations)]
        for one, early, late in zip(annotations, self._delays(starts, "earliest"),
                                    self._delays(ends, "latest")):
            one[START] += early
            if one.get(COUNT):
                one[COUNT] = max(1, one[COUNT] + late - early)

    def _move_in_frequency(self, annotations: List[Fields], first: int) -> None:
        starts = np.array([one[START] - first for one in annotations], float)
        length = self.source.length or 0  # one with no count lasts to the end
        ends = np.maximum(starts, [start + one[COUNT] if COUNT in one else length
                                   for start, one in zip(starts, annotations)])
        places = np.unique([*starts, *ends, *np.linspace(starts.min(), ends.max(), _POINTS)])
        paths = self._measure(places)
        bounds: List[Any] = list(zip(EDGES, (np.min, np.max), self._shifts(paths)))
        for one, low, high in zip(annotations, *np.searchsorted(places, [starts, ends])):
            during = slice(low, high + 1)
            for edge, outermost, shifts in bounds:
                if edge in one:
                    shift = outermost(shifts[during] - one[edge] * paths.slope[during])
                    one[edge] += round(float(shift), 3) + self._settings["frequency_offset_hz"]

    def metadata(self) -> Fields:
        """The input's, for the output's samples."""
        metadata = copy.deepcopy(self.source.metadata) or sigmf_metadata.blank()
        first = sigmf_metadata.first_index(metadata)
        metadata["captures"] = self._move_captures(metadata["captures"], first)
        self._move_in_time(metadata["annotations"], first)
        metadata["annotations"].sort(key=lambda one: one[START])
        if banded := [one for one in metadata["annotations"] if one.keys() & EDGES]:
            self._move_in_frequency(banded, first)
        return metadata
