# SPDX-License-Identifier: GPL-3.0-or-later
"""Turns a broadcast FM station in a recording into a WAV file of its sound."""

import argparse
import sys

from gnuradio import blocks, cudsp, gr
from gnuradio.filter import firdes

CHANNEL_RATE, AUDIO_RATE = 240_000, 48_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recording", help="SigMF or WAV, which give the sample rate")
    parser.add_argument("station", type=float, help="its frequency in hertz; its offset, if "
                        "the recording gives no centre frequency")
    parser.add_argument("audio", help="the WAV file to write")
    options = parser.parse_args()

    source = cudsp.recording_source(options.recording)
    rate, offset = source.sample_rate() or 0, options.station - (source.center_freq() or 0)
    if rate < CHANNEL_RATE or abs(offset) > rate / 2:
        sys.exit(f"the station is {offset:g} Hz from the centre of a band of {rate:g} Hz")
    decimation = int(rate // CHANNEL_RATE)
    tuner = cudsp.freq_xlating_fir_filter_ccf(decimation, firdes.low_pass(1, rate, 100e3, 30e3),
                                              offset, rate)
    top = gr.top_block()
    top.connect(source, tuner, cudsp.mmse_resampler_cc(0, rate / decimation / CHANNEL_RATE),
                cudsp.wfm_rcv(CHANNEL_RATE, CHANNEL_RATE // AUDIO_RATE),
                blocks.wavfile_sink(options.audio, 1, AUDIO_RATE, blocks.FORMAT_WAV,
                                    blocks.FORMAT_PCM_16))
    top.run()


if __name__ == "__main__":
    main()
