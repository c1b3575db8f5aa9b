# SPDX-License-Identifier: GPL-3.0-or-later
"""Demodulates every narrow-band FM channel in a recording, and keeps the active ones as WAV."""

import argparse
import sys
import wave
from collections import defaultdict
from pathlib import Path
from typing import Any, Dict, List

import numpy as np
from gnuradio import cudsp, gr
from gnuradio.filter import firdes


class ActiveAudio(gr.sync_block):
    """Keeps each channel's audio, but for the silence that its squelch leaves."""

    def __init__(self, channels: int) -> None:
        super().__init__("active_audio", [(np.float32, channels)], None)
        self.pieces: Dict[int, List[bytes]] = defaultdict(list)

    def work(self, input_items: Any, output_items: Any) -> int:
        audio = input_items[0]
        for channel in np.flatnonzero(audio.max(0) > 1e-4):
            sound = (audio[:, channel].clip(-1, 1) * 32767).astype(np.int16)
            self.pieces[channel].append(np.trim_zeros(sound).tobytes())
        return len(audio)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recording", help="SigMF or WAV, which give the sample rate")
    parser.add_argument("folder", type=Path, help="gets a file for each active channel")
    parser.add_argument("--spacing", type=int, default=12_500, help="of the channels, in hertz")
    parser.add_argument("--squelch", type=float, default=-40, help="in dB of full scale")
    options = parser.parse_args()

    source, spacing = cudsp.recording_source(options.recording), options.spacing
    rate = source.sample_rate() or 0
    if spacing < 5400 or not rate or rate % (2 * spacing):
        sys.exit(f"the sample rate, {rate:g} Hz, must be an even multiple of the spacing, "
                 f"{spacing} Hz, which must be at least 5400")
    channels = int(rate // spacing)
    options.folder.mkdir(exist_ok=True)

    # Each element of the channelizer's vectors is a channel, at twice the spacing's rate.
    top, sink = gr.top_block(), ActiveAudio(channels)
    top.connect(source,
                cudsp.channelizer_vcc(channels, firdes.low_pass(1, channels, 0.45, 0.2), 2),
                cudsp.simple_squelch_cc(options.squelch, 0.05, vlen=channels),
                cudsp.nbfm_rx(spacing, 2 * spacing, vlen=channels), sink)
    top.run()

    frequencies = (source.center_freq() or 0) + np.fft.fftfreq(channels, 1 / rate)
    for channel in sorted(sink.pieces, key=frequencies.item):
        path = options.folder / f"{frequencies[channel]:.0f}.wav"
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, spacing, 0, "NONE", ""))
            file.writeframes(b"".join(sink.pieces[channel]))
            print(f"{path}: {file.getnframes() / spacing:.2f} s")


if __name__ == "__main__":
    main()
