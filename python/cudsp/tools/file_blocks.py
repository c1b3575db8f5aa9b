# SPDX-License-Identifier: GPL-3.0-or-later
"""Sources and sinks for recordings.

The stock file blocks drop a partial sample silently and lose a failed write, and an exception
that leaves work() hangs a flowgraph. These keep their failure for error(), as cudsp blocks do.
"""

from dataclasses import dataclass
from typing import List, Sequence

import numpy as np
from gnuradio import gr

from .recording import PIECE_SAMPLES, Recording
from .sample_format import SampleFormat
from .staging import StagedFile

Ports = List[np.ndarray]


class _GuardedBlock(gr.sync_block):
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
        except OSError as error:
            self._failure = f"{error.filename}: {error.strerror}"
        except Exception as error:
            self._failure = str(error) or repr(error)
        if self._failure or not moved:
            return int(gr.WORK_DONE)
        self.position += moved
        return moved

    def _move(self, ports: Ports) -> int:
        raise NotImplementedError


class RecordingSource(_GuardedBlock):
    """A port for each channel: `length` samples, then `padding` zeros."""

    def __init__(self, recordings: Sequence[Recording], length: int, padding: int = 0) -> None:
        super().__init__("recording_source", 0, sum(one.channels for one in recordings))
        self._recordings, self._length, self._padding = recordings, length, padding

    def _move(self, ports: Ports) -> int:
        if self.position >= self._length:
            for port in ports:
                port[:] = 0
            return min(len(ports[0]), self._length + self._padding - self.position)
        count = min(len(ports[0]), self._length - self.position)
        rows = (row for one in self._recordings for row in one.read(self.position, count))
        for port, row in zip(ports, rows):
            port[:count] = row
        return count


@dataclass
class Destination:
    file: StagedFile
    format: SampleFormat
    channels: int = 1
    clipped: int = 0


class RecordingSink(_GuardedBlock):
    """A port for each channel. The first `skip` samples of each are dropped."""

    def __init__(self, destinations: Sequence[Destination], skip: int = 0) -> None:
        super().__init__("recording_sink", sum(one.channels for one in destinations), 0)
        self._destinations, self._skip = destinations, skip

    def written(self) -> int:
        return max(0, self.position - self._skip)

    def _move(self, ports: Ports) -> int:
        kept = [port[max(0, self._skip - self.position):] for port in ports]
        for one in self._destinations:
            own, kept = kept[:one.channels], kept[one.channels:]
            interleaved = own[0] if len(own) == 1 else np.stack(own, axis=1).reshape(-1)
            rails, clipped = one.format.encode(interleaved)
            one.file.write(rails)
            one.clipped += clipped
        return len(ports[0])
