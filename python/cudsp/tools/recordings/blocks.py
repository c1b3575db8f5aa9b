# SPDX-License-Identifier: GPL-3.0-or-later
"""Sources and sinks for recordings.

The stock file blocks drop a partial sample silently and lose a failed write, and an exception
that leaves work() hangs a flowgraph. These keep their failure for error(), as cudsp blocks do.
"""

from typing import List, Optional, Sequence

import numpy as np
from gnuradio import gr

from ..common.command import explain
from .destination import Destination
from .recording import PIECE_SAMPLES, Recording

Ports = List[np.ndarray]


class GuardedBlock(gr.sync_block):
    def __init__(self, name: str, inputs: int, outputs: int) -> None:
        super().__init__(name, [np.complex64] * inputs, [np.complex64] * outputs)
        self.position = 0
        self._piece = max(1, PIECE_SAMPLES // (inputs + outputs))
        self._failure = ""

    def error(self) -> str:
        return self._failure

    def work(self, inputs: Ports, outputs: Ports) -> int:
        try:
            moved = self._move([port[:self._piece] for port in [*inputs, *outputs]])
        except Exception as error:
            self._failure, moved = explain(error), None
        if moved is None:
            return int(gr.WORK_DONE)
        self.position += moved
        return moved

    def _move(self, ports: Ports) -> Optional[int]:
        """How many samples it moved; None at the end."""
        raise NotImplementedError


class RecordingSource(GuardedBlock):
    """A port for each channel: its samples, or the first `most`, then `padding` zeros."""

    def __init__(self, recordings: Sequence[Recording], most: Optional[int],
                 padding: int = 0) -> None:
        super().__init__("recording_source", 0, sum(one.channels for one in recordings))
        self._recordings, self._most, self._padding = recordings, most or 2**63, padding
        self._is_read = False

    def end(self) -> None:
        """Takes what the pipes hold, and waits for no more."""
        for one in self._recordings:
            one.file.abandoned = True

    def _move(self, ports: Ports) -> Optional[int]:
        if not self._is_read and self.position < self._most:
            try:
                if count := self._read(ports):
                    return count
            except (OSError, ValueError) as error:  # the padding still pushes the rest through
                self._failure = explain(error)
        self._is_read = True
        count = min(len(ports[0]), self._padding)
        self._padding -= count
        for port in ports:
            port[:count] = 0
        return count or None

    def _read(self, ports: Ports) -> int:
        leader, *others = self._recordings
        pieces = [leader.read(self.position, min(len(ports[0]), self._most - self.position), 1)]
        pieces += [one.read(self.position, pieces[0].shape[1] or 1) for one in others]
        counts = [piece.shape[1] for piece in pieces]
        count = min(counts)
        if not count and any(counts) and not leader.file.abandoned:
            raise ValueError(f"{self._recordings[counts.index(0)].path} ended after "
                             f"{self.position} samples, before the other inputs; --count takes "
                             "the start of each")
        for port, row in zip(ports, (row for piece in pieces for row in piece)):
            port[:count] = row[:count]
        return count


class RecordingSink(GuardedBlock):
    """A port for each channel, and if `twinned`, as many again for the same without noise.

    The first `skip` samples of each are dropped.
    """

    def __init__(self, destinations: Sequence[Destination], skip: int = 0,
                 twinned: bool = False) -> None:
        self._channels = sum(one.channels for one in destinations)
        super().__init__("recording_sink", self._channels * (1 + twinned), 0)
        self._destinations, self._skip = destinations, skip

    def written(self) -> int:
        return max(0, self.position - self._skip)

    def _move(self, ports: Ports) -> int:
        kept = [port[max(0, self._skip - self.position):] for port in ports]
        noisy, noiseless = kept[:self._channels], kept[self._channels:]
        for one in self._destinations:
            one.write(noisy[:one.channels], noiseless[:one.channels])
            del noisy[:one.channels], noiseless[:one.channels]
        return len(ports[0])
