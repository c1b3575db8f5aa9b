# SPDX-License-Identifier: GPL-3.0-or-later
"""Where cudsp-channel gets its samples and where it puts them: files or ZeroMQ."""

import argparse
from pathlib import Path
from typing import Any, Dict, List, Optional, Sequence, Tuple

from gnuradio import blocks, gr, zeromq

from . import sample_format, sigmf
from .file_blocks import Destination, RecordingSink, RecordingSource
from .recording import Recording
from .staging import Staging

_MOST_ANTENNAS = 64
_CF32 = sample_format.named("cf32")


def _are_live(names: Sequence[str], format_name: Optional[str]) -> bool:
    live = ["://" in name for name in names]
    if any(live) and not all(live):
        raise ValueError("the antennas on one side must be all files or all addresses")
    if any(live) and format_name and sample_format.named(format_name) != _CF32:
        raise ValueError(f"ZeroMQ streams are cf32, not {format_name}")
    return any(live)


def _socket_block(make: Any, address: str) -> Any:
    try:
        return make(gr.sizeof_gr_complex, 1, address)
    except RuntimeError as error:
        raise ValueError(f"{address}: {error}") from None


def _check_antennas(side: str, antennas: int) -> int:
    if antennas > _MOST_ANTENNAS:
        raise ValueError(f"there are {antennas} {side} antennas; at most {_MOST_ANTENNAS} are "
                         "allowed")
    return antennas


def _open_recording(path: Path, format_name: Optional[str]) -> Recording:
    given = sample_format.named(format_name) if format_name else None
    if sigmf.is_sigmf(path):
        recording = sigmf.read(path)
        if given and given.rail != recording.format.rail:
            raise ValueError(f"{path} is {recording.format.datatype}, but --format is "
                             f"{format_name}")
        return recording
    found = given or sample_format.from_extension(path)
    if found is None:
        path.stat()  # a mistyped name is the likelier fault
        raise ValueError(f"{path}: its extension gives no sample type; add --format with one "
                         f"of {sample_format.NAMES}")
    return Recording(path, found)


class Inputs:
    def __init__(self, options: argparse.Namespace) -> None:
        self._names = [options.input, *options.more_inputs]
        self.live = _are_live(self._names, options.format)
        self.recordings = [] if self.live else [_open_recording(Path(name), options.format)
                                                for name in self._names]
        self.antennas = _check_antennas(
            "transmit", sum(one.channels for one in self.recordings) or len(self._names))
        self.files = [path for one in self.recordings for path in (one.path, *one.companions)]
        self.format = _CF32 if self.live else self.recordings[0].format
        self.metadata = None if self.live else self.recordings[0].metadata
        self.sample_rate = self._agree_on_rate(options.sample_rate)
        self.length = self._agree_on_length(options.count)
        self.watched: List[Any] = []

    def _agree_on_rate(self, rate: Optional[float]) -> float:
        origin = "--sample-rate"
        if rate is not None and rate < 1:
            raise ValueError(f"{origin} is {rate:g} Hz; it must be at least 1 "
                             "(mega is M, not m)")
        for one in self.recordings:
            if rate is None:
                rate, origin = one.sample_rate, str(one.path)
            elif one.sample_rate and abs(one.sample_rate - rate) > 1e-9 * one.sample_rate:
                raise ValueError(f"{one.path} has a sample rate of {one.sample_rate:.10g}, but "
                                 f"{origin} has {rate:.10g}")
        if rate is None:
            raise ValueError(f"{self._names[0]} gives no sample rate; add --sample-rate")
        return rate

    def _agree_on_length(self, most: Optional[int]) -> Optional[int]:
        if self.live:
            return most
        lengths = [min(one.length, most or one.length) for one in self.recordings]
        for one, length in zip(self.recordings, lengths):
            if length != lengths[0]:
                raise ValueError(f"{one.path} has {one.length} samples, but "
                                 f"{self.recordings[0].path} has {self.recordings[0].length}; "
                                 "--count takes the start of each")
        return lengths[0]

    def connect(self, top: gr.top_block, channel: Any, padding: int) -> None:
        if not self.live:
            assert self.length is not None
            self.watched = [RecordingSource(self.recordings, self.length, padding)]
            for port in range(self.antennas):
                top.connect((self.watched[0], port), (channel, port))
            return
        for port, address in enumerate(self._names):
            limit = [blocks.head(gr.sizeof_gr_complex, self.length)] if self.length else []
            top.connect(_socket_block(zeromq.req_source, address), *limit, (channel, port))


class Outputs:
    def __init__(self, options: argparse.Namespace, inputs: Inputs, staging: Staging) -> None:
        self._names = [options.output, *options.more_outputs]
        self.live = _are_live(self._names, options.output_format)
        if inputs.length is None and not self.live:
            raise ValueError("a live stream has no end; add --count to record it")

        interleaves = not self.live and [sigmf.is_sigmf(Path(name))
                                         for name in self._names] == [True]
        self.antennas = _check_antennas(
            "receive", (options.num_rx or inputs.antennas) if interleaves else len(self._names))
        if options.num_rx not in (None, self.antennas):
            raise ValueError(f"--num-rx is {options.num_rx}, but {self.antennas} outputs are "
                             "named; add one with -o, or write a single .sigmf-meta")

        self._metadata = inputs.metadata
        self._descriptions: List[Tuple[Any, Destination]] = []
        self.destinations = [] if self.live else [
            self._create(Path(name), options.output_format, inputs.format, staging)
            for name in self._names]
        self.watched: List[Any] = []
        self._sockets: List[Any] = []

    def _create(self, path: Path, format_name: Optional[str],
                fallback: sample_format.SampleFormat, staging: Staging) -> Destination:
        found = (sample_format.named(format_name) if format_name
                 else sample_format.from_extension(path) or fallback)
        if not sigmf.is_sigmf(path):
            return Destination(staging.create(path), found)
        data, description = map(staging.create, sigmf.pair(path))
        destination = Destination(data, found, self.antennas // len(self._names))
        self._descriptions.append((description, destination))
        return destination

    def describe(self, settings: Dict[str, Any]) -> None:
        for file, one in self._descriptions:
            file.write(sigmf.describe(self._metadata, one.format.datatype, one.channels,
                                      settings))

    def connect(self, top: gr.top_block, channel: Any, skip: int) -> None:
        if not self.live:
            self.watched = [RecordingSink(self.destinations, skip)]
            for port in range(self.antennas):
                top.connect((channel, port), (self.watched[0], port))
            return
        for port, address in enumerate(self._names):
            aligner = [blocks.skiphead(gr.sizeof_gr_complex, skip)] if skip else []
            self._sockets.append(_socket_block(zeromq.rep_sink, address))
            top.connect((channel, port), *aligner, self._sockets[-1])

    def delivered(self) -> int:
        """How many samples every antenna has written or sent."""
        if self.live:
            return min(socket.nitems_read(0) for socket in self._sockets)
        return self.watched[0].written()
