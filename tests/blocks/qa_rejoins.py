# SPDX-License-Identifier: GPL-3.0-or-later
"""Graphs that split and meet again, at default settings.

CUDSP_GRAPHS=FIRST:END picks the seeds.
"""

import numpy as np
from gnuradio import blocks, cudsp, gr

import qa_support as qa

ROWS = 6007


class Branches:
    """Draws blocks for rows of `width` floats that pass them on unchanged, or nearly all."""

    def __init__(self, rng, top, width):
        self.rng, self.top, self.width = rng, top, width
        self.most_lost_rows = 0

    def device(self):
        return "cpu" if self.rng.random() < 0.3 else "auto"

    def functor(self):
        return [cudsp.multiply_const_ff(1, self.width, self.device())]

    def stock(self):
        return [blocks.multiply_const_ff(1, self.width)]

    def frame(self):
        height = int(2 ** self.rng.uniform(0, 9))
        self.most_lost_rows += height
        return [cudsp.box_filter_2d_vff(self.width, height, 0, device=self.device())]

    def transposed(self):
        height = int(2 ** self.rng.uniform(0, 9))
        self.most_lost_rows += height
        return [cudsp.transpose_vff(self.width, height, self.device()),
                cudsp.transpose_vff(height, self.width, self.device())]

    def rates(self):
        factor = int(self.rng.integers(2, 6))
        return [blocks.vector_to_stream(4, self.width),
                cudsp.interp_fir_filter_fff(factor, [1], self.device()),
                cudsp.fir_filter_fff(factor, [1], self.device()),
                blocks.stream_to_vector(4, self.width)]

    def split(self, feed, depth):
        """Returns the block that gives the sum of the branches, and how many they are."""
        add = (cudsp.add_ff(self.width, self.device()) if self.rng.random() < 0.5
               else blocks.add_ff(self.width))
        total = 0
        for port in range(self.rng.integers(2, 4)):
            last, gain = feed, 1
            for _ in range(self.rng.integers(4)):
                if depth and self.rng.random() < 0.2:
                    last, inner = self.split(last, depth - 1)
                    gain *= inner
                    continue
                chain = self.rng.choice([self.functor, self.stock, self.frame, self.frame,
                                         self.transposed, self.rates])()
                self.top.connect(last, *chain)
                last = chain[-1]
            self.top.connect(last, (add, port))
            total += gain
        return add, total


class Rejoins(qa.TestCase):
    def check_random_graph(self, seed):
        rng, top = np.random.default_rng(seed), gr.top_block()
        branches = Branches(rng, top, int(rng.choice([7, 64, 251, 256])))
        row_bytes = 4 * branches.width
        x = rng.integers(-99, 99, (61, branches.width)).astype(np.float32)
        head, sink = blocks.head(row_bytes, ROWS), qa.Sink(np.float32, row_bytes)
        top.connect(qa.source(x, repeat=True), head)
        last, gain = branches.split(head, 1)
        top.connect(last, sink)
        top.run()
        y = sink.data()
        # A stock adder also drops what does not fill a vector register.
        self.assertGreaterEqual(len(y) // branches.width,
                                ROWS - branches.most_lost_rows - 64)
        np.testing.assert_array_equal(y, gain * np.resize(x, len(y)))

    def test_random_graphs_end_with_all_but_their_partial_frames(self):
        for seed in self.seeds(16):
            with self.subTest(seed=seed):
                self.check_random_graph(seed)

    def test_a_detector_with_a_frame_late_on_its_branch(self):
        for height in (1, 256, 1021, 2048):
            top, power = gr.top_block(), cudsp.complex_to_mag_squared(1024)
            ratio, sink = blocks.divide_ff(1024), blocks.null_sink(4096)
            top.connect(blocks.null_source(8192), blocks.head(8192, 2048), power, (ratio, 0))
            top.connect(power, cudsp.moving_average_ff(4, 0.25, vlen=1024),
                        cudsp.box_filter_2d_vff(1024, height, 4), (ratio, 1))
            top.connect(ratio, sink)
            top.run()
            self.assertEqual(sink.nitems_read(0), 2048 // height * height)


if __name__ == "__main__":
    qa.main()
