# SPDX-License-Identifier: GPL-3.0-or-later
"""Damages good files at random. Each reader must take the result or refuse it, and no more."""

import contextlib
import io
import os
import re
import sys
from pathlib import Path
from unittest import mock

import numpy as np
import pmt
from gnuradio import blocks, cudsp, gr
from gnuradio.cudsp.tools import channel, profiles
from gnuradio.cudsp.tools.port.older_files import open_flowgraph
from gnuradio.cudsp.tools.recordings import file_types, wav_tags

import qa_support as qa
from qa_support.tools import SOURCE, ToolCase

ROUNDS = int(os.environ.get("CUDSP_FUZZ", 300))
WORDS = [*b"0 -1 1e999 nan 99999999999999999999 null [] {} [[1],2] {a:b} *a '' \xff \0".split(),
         b"", b"\n", b"\xff\xff\xff\x7f"]
SCENARIO = """version: 1
sample_rate: 1M
duration: 1
radios:
  a: {tx: in.cf32, rx: a.npy, num_rx: 1, noise_power: 1u}
  b: {tx: [in.cf32], rx: [b.cf32], seed: 1}
links:
- {name: x, from: a, to: b, taps: [1, 2j], delay: 1, reverse: reciprocal}
- {name: y, from: a, to: b, profile: CDL-D, delay_spread: 1u, carrier_hz: 1G,
   tx_array: {rows: 1, spacing: [1, 1]}, mean_angles_deg: [0, 0, 9, 9],
   altitude_m: 1M, step: 99}
- {name: z, from: b, to: a, delays: [0], powers_db: [0], correlation: [[1]], fading: true}
- {from: a, to: a, times: [0, 1], delays: [[0], [0]], gains: [[1], [1]], path_ids: [[0], [0]]}
events:
- {at: 1, link: x, taps: [1], gain_db: 3}
- {at: 1, radio: a, noise_power: 1, over: 2}
"""


def check_scenario(path):
    with mock.patch.object(sys, "argv", ["channel", "--check", "--scenario", str(path)]):
        if channel.main():
            raise ValueError


def read_recording(path):
    for one in file_types.open_recordings(path, None, None):
        one.read(0, 99)
        wav_tags.Tags(one, 1e6).chunks(99)


class Readers(ToolCase):
    def damaged(self, data):
        if self.rng.random() < 0.6:
            start, end = self.rng.choice([one.span() for one in re.finditer(rb"[\w.]+", data)])
        else:
            start = self.rng.integers(len(data))
            end = start + self.rng.choice([0, 1, 4, 30])
        word = WORDS[self.rng.integers(len(WORDS))]
        word = self.rng.bytes(1) if self.rng.random() < 0.2 else word
        return data[:start] + word + data[end:]

    def test_every_reader(self):
        np.ones(9, np.complex64).tofile("in.cf32")
        for name in ("x.sigmf-meta", "x.wav", "x.npy"):
            self.run_here("channel", "in.cf32", name, "--sample-rate", "1M")
        tags = wav_tags.chunk(b"auxi", b"\7\0" * 18) + wav_tags.chunk(b"data", bytes(8))
        Path("x.wav").write_bytes(Path("x.wav").read_bytes() + tags)
        top, sink = gr.top_block(), blocks.file_meta_sink(
            8, "x.cfile", 1e6, 1, blocks.GR_FILE_FLOAT, True, 5, pmt.make_dict())
        top.connect(blocks.vector_source_c([1] * 9), sink)
        top.run()
        sink.close()
        Path("x.yaml").write_text(SCENARIO)
        Path("x.csv").write_text("tap,delay_ns,power_db,fading\n1,0,-1,LOS\n1,0,-9,Rayleigh\n"
                                 "2,30,-3.5,Rayleigh\n")
        Path("x.grc").write_bytes((SOURCE / "apps/examples/mimo_fading.grc").read_bytes())
        cudsp.save_paths("x.npz", times=[0], delays=[[0]], gains=[[1]])
        no_descriptors = mock.MagicMock()  # GNU Radio Companion may not be installed
        for name, read in [("x.sigmf-meta", read_recording), ("x.wav", read_recording),
                           ("x.npy", read_recording), ("x.cfile", read_recording),
                           ("x.csv", profiles.read),
                           ("x.yaml", check_scenario), ("x.npz", cudsp.load_paths),
                           ("x.grc", lambda path: open_flowgraph(path, no_descriptors))]:
            path, refused = Path(name), 0
            good = path.read_bytes()
            unread = io.StringIO()
            with contextlib.redirect_stdout(unread), contextlib.redirect_stderr(unread):
                read(path)
                for _ in range(ROUNDS):
                    path.write_bytes(data := self.damaged(good))
                    with self.subTest(name, data=data[:900]):
                        try:
                            read(path)
                        except (ValueError, OSError):
                            refused += 1
            self.assertTrue(0 < refused < ROUNDS, name)


if __name__ == "__main__":
    qa.main()
