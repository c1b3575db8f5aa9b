# SPDX-License-Identifier: GPL-3.0-or-later
"""A flowgraph that is dropped while a Python block runs. Its destructor holds the GIL."""

import subprocess
import sys

import qa_support as qa
from qa_support.tools import ToolCase

PROGRAM = """
import time
from gnuradio import blocks, cudsp, gr
top, sink = gr.top_block(), blocks.null_sink(8)
block = cudsp.apply(lambda x: x, ["complex64"], ["complex64"], device="cpu")
top.connect(blocks.null_source(8), block, sink)
top.start()
while not sink.nitems_read(0):
    time.sleep(0.01)
del top
print("dropped")
"""


class Dropped(ToolCase):
    def test_it_stops(self):
        done = subprocess.run([sys.executable, "-c", PROGRAM], text=True, capture_output=True,
                              timeout=120)
        self.assertEqual((done.returncode, done.stdout), (0, "dropped\n"), done.stderr)


if __name__ == "__main__":
    qa.main()
