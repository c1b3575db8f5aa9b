# SPDX-License-Identifier: GPL-3.0-or-later
"""Where cudsp-channel gets its samples and where it puts them: files or ZeroMQ."""

import argparse
import os
from pathlib import Path
from typing import Any, Dict, List, Optional, Sequence

from gnuradio import blocks, gr, zeromq

from . import file_types, sample_format
from .file_blocks import RecordingSink, RecordingSource
from .file_types import CF32
from .radio_source import LIVE_BUFFER_SAMPLES, RadioSource
from .recording import MOST_ANTENNAS
from .staging import Staging


def _are_live(names: Sequence[str], format_name: Optional[str]) -> bool:
    live = ["://" in name for name in names]
    if any(live) and not all(live):
        raise ValueError("the antennas on one side must be all files or all addresses")
    if any(live) and format_name and sample_format.named(format_name) != CF32:
        raise ValueError(f"ZeroMQ streams are cf32, not {format_name}")
    return any(live)


def _listen(address: str) -> Any:
    try:
        return zeromq.rep_sink(gr.sizeof_gr_complex, 1, address)
    except RuntimeError as error:
        raise ValueError(f"{address}: {error}") from None


def _check_antennas(side: str, antennas: int) -> int:
    if antennas > MOST_ANTENNAS:
        raise ValueError(f"there are {antennas} {side} antennas; at most {MOST_ANTENNAS} are "
                         "allowed")
    return antennas


class Inputs:
    def __init__(self, options: argparse.Namespace) -> None:
        self._names = [options.input, *options.more_inputs]
        self.live = _are_live(self._names, options.format)
        given = sample_format.named(options.format) if options.format else None
        self.recordings = [] if self.live else [
            one for name in self._names
            for one in file_types.open_recordings(Path(name), given, options.count)]
        pipes = [one.file for one in self.recordings if one.is_pipe]
        for index, pipe in enumerate(pipes):
            if any(os.path.samestat(pipe.status, one.status) for one in pipes[:index]):
                raise ValueError(f"{pipe.path} is a pipe, so it can be an input only once")
        self.repeatable = not self.live and not pipes  # the samples can be read again
        self.antennas = _check_antennas(
            "transmit", sum(one.channels for one in self.recordings) or len(self._names))
        self.files = [path for one in self.recordings for path in (one.path, *one.companions)]
        self.format = CF32 if self.live else self.recordings[0].format
        self.metadata = None if self.live else self.recordings[0].metadata
        self.sample_rate = self._agree_on_rate(options.sample_rate)
        self._most = options.count
        self.length = self._agree_on_length(options.count)  # a stream may bring fewer
        self.sources: List[Any] = []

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
        known = [(min(one.length, most or one.length), one) for one in self.recordings
                 if one.length]
        for length, one in known:
            if length != known[0][0]:
                raise ValueError(f"{one.path} has {one.length} samples, but {known[0][1].path} "
                                 f"has {known[0][1].length}; --count takes the start of each")
        return known[0][0] if known else most

    def connect(self, top: gr.top_block, channels: Sequence[Any], padding: int) -> None:
        if self.live:
            self.sources = [RadioSource(address, self._most) for address in self._names]
            ports = [(source, 0) for source in self.sources]
        else:
            self.sources = [RecordingSource(self.recordings, self._most, padding)]
            ports = [(self.sources[0], port) for port in range(self.antennas)]
        for channel in channels:
            for index, port in enumerate(ports):
                top.connect(port, (channel, index))


class Outputs:
    def __init__(self, options: argparse.Namespace, inputs: Inputs, staging: Staging,
                 usual_antennas: int) -> None:
        self._names, self._inputs = [options.output, *options.more_outputs], inputs
        self.live = _are_live(self._names, options.output_format)
        interleaves = (not self.live and not options.more_outputs
                       and file_types.holds_many_antennas(Path(options.output)))
        self.antennas = _check_antennas(
            "receive", (options.num_rx or usual_antennas) if interleaves else len(self._names))
        if options.num_rx not in (None, self.antennas):
            raise ValueError(f"--num-rx is {options.num_rx}, but {self.antennas} outputs are "
                             "named; add one with -o, or write a single .sigmf-meta")

        # In `cudsp-channel A B -o C`, B is an output, but looks like a second input.
        doubt = "; a second input needs -i" if options.more_outputs else ""
        given = sample_format.named(options.output_format) if options.output_format else None
        self.destinations = [
            file_types.create(staging, Path(name), given, inputs.format,
                              self.antennas // len(self._names), inputs.sample_rate,
                              inputs.length, "" if index else doubt)
            for index, name in enumerate(self._names) if not self.live]
        self.files = [one.file for one in self.destinations if not one.file.is_stream]
        if inputs.live and inputs.length is None and self.files:
            raise ValueError("a live stream has no end; add --count to record it")
        self.watched: List[Any] = []
        self._sockets: List[Any] = []

    def begin(self, settings: Dict[str, Any]) -> None:
        for one in self.destinations:
            one.begin(self._inputs.length, self._inputs.metadata, settings)

    def connect(self, top: gr.top_block, channels: Sequence[Any], skip: int) -> None:
        """A second channel is the first one without its noise."""
        if not self.live:
            self.watched = [RecordingSink(self.destinations, skip, len(channels) > 1)]
            ports = [(channel, port) for channel in channels for port in range(self.antennas)]
            for index, port in enumerate(ports):
                top.connect(port, (self.watched[0], index))
            return
        for index, address in enumerate(self._names):
            aligner = [blocks.skiphead(gr.sizeof_gr_complex, skip)] if skip else []
            channels[0].set_min_output_buffer(index, LIVE_BUFFER_SAMPLES)
            self._sockets.append(_listen(address))
            top.connect((channels[0], index), *aligner, self._sockets[-1])

    def delivered(self) -> int:
        """How many samples every antenna has written or sent."""
        if self.live:
            return min(socket.nitems_read(0) for socket in self._sockets)
        return self.watched[0].written()

    def finish(self) -> int:
        length = self.delivered()
        for one in self.destinations:
            one.finish(length)
        return length
