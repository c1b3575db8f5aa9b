# SPDX-License-Identifier: GPL-3.0-or-later
"""The blocks that rearrange vectors or mix ports, with many ports and long vectors."""

import cudsp_arrays
import numpy as np
import pmt
from gnuradio import blocks, cudsp, gr

import qa_support as qa


class Rearranging(qa.TestCase):
    def random_bytes(self, *shape):
        return self.rng.integers(0, 256, shape, np.uint8)

    def test_vectors_are_split_and_joined_for_any_element_size(self):
        for streams, size, items in [(1, 4, 11), (33, 1, 1009), (12, 8, 1009), (17, 6, 211),
                                     (40, 16, 211), (13, 100, 53), (259, 4, 131), (257, 40, 7)]:
            with self.subTest(streams=streams, size=size):
                x = self.random_bytes(items, streams, size)
                split, join = (cudsp.vector_to_streams(size, streams),
                               cudsp.streams_to_vector(size, streams))
                split.set_max_noutput_items(149)
                top, last, joined = gr.top_block(), qa.Sink("B", size), qa.Sink("B", x[0].size)
                top.connect(qa.source(x), split)
                for port in range(streams):
                    top.connect((split, port), (join, (port + 1) % streams))
                top.connect((split, streams - 1), last)
                top.connect(join, joined)
                top.run()
                np.testing.assert_array_equal(last.data(), x[:, -1].ravel())
                np.testing.assert_array_equal(joined.data(), np.roll(x, 1, 1).ravel())
                self.assertEqual(qa.downloaded_bytes([split]), items * size * qa.ON_CARD)

    def test_any_mapping_matches_numpy(self):
        for size, in_vlens, out_vlens in [(8, [1024], [3]), (1, [5, 300], [1, 700, 129]),
                                          (12, [7], [100, 2]), (4, [1] * 34, [2] * 35),
                                          (1040, [3, 1], [2]), (2, [9001], [9001])]:
            with self.subTest(size=size, in_vlens=in_vlens):
                x = [self.random_bytes(67, vlen, size) for vlen in in_vlens]
                pairs = [(port, k) for port, vlen in enumerate(in_vlens) for k in range(vlen)]
                # Mostly neighbours, with jumps between them.
                picks = [np.cumsum(self.rng.choice([1, 1, 1, 389], vlen)) % len(pairs)
                         for vlen in out_vlens]
                block = cudsp.vector_map(size, in_vlens, [[(0, 0)] * n for n in out_vlens])
                block.set_mapping([np.array(pairs)[one] for one in picks])
                for sink, one in zip(qa.run_ports(block, x, "B", chunk=41), picks):
                    np.testing.assert_array_equal(sink.data(), np.hstack(x)[:, one].ravel())
                self.assertEqual(qa.downloaded_bytes([block]),
                                 67 * size * sum(out_vlens) * qa.ON_CARD)

    def test_a_new_mapping_acts_from_the_next_item(self):
        x = np.arange(400, dtype="f").reshape(-1, 4)
        block = cudsp.vector_map(4, [4], [[(0, 1)]])
        y = qa.run_with_change(block, x, 37, 37, lambda: block.set_mapping([[(0, 3)]]))
        np.testing.assert_array_equal(y, np.r_[x[:37, 1], x[37:, 3]])

    def test_a_bad_mapping_is_refused_by_its_place(self):
        for pair in [(0, 4), (1, 0), (0, -1), (-1, 0), (0,), (0, 0, 0)]:
            self.assert_refuses(r"mapping\[0\]\[1\]", cudsp.vector_map, 4, [4],
                                [[(0, 0), pair]])
        self.assert_refuses("length of mapping is 0", cudsp.vector_map, 4, [4], [])
        self.assert_refuses(r"length of mapping\[0\] is 0", cudsp.vector_map, 4, [4], [[]])
        self.assert_refuses(r"in_vlens\[1\] is 0", cudsp.vector_map, 4, [4, 0], [[(0, 0)]])
        self.assert_refuses("another shape", cudsp.vector_map(4, [4], [[(0, 0)]]).set_mapping,
                            [[(0, 0), (0, 1)]])
        self.assert_refuses("nstreams is 1025", cudsp.vector_to_streams, 4, 1025)


class Matrix(qa.TestCase):
    def test_many_ports(self):
        for outputs, inputs in [(1, 70), (35, 33)]:
            for name, dtype in (("cc", np.complex64), ("ff", np.float32)):
                a, x = (qa.random_samples(self.rng, shape, dtype)
                        for shape in ((outputs, inputs), (inputs, 1543)))
                block = getattr(cudsp, f"multiply_matrix_{name}")(a)
                y = [sink.data() for sink in qa.run_ports(block, x, dtype)]
                for made in y, cudsp_arrays.multiply_matrix(a)(x):
                    self.assert_close(made, a @ x.astype(complex), 5e-7)
                self.assertEqual(qa.downloaded_bytes([block]), np.array(y).nbytes * qa.ON_CARD)

    def test_each_policy_routes_tags_as_stock_does(self):
        x, a = np.ones((3, 100), np.float32), [[0, 1, 0], [2, 0, 3], [0, 0, 0]]
        tags = {port: [qa.make_tag(10 + 30 * port)] for port in range(3)}
        for policy, count in [(gr.TPP_ALL_TO_ALL, 9), (gr.TPP_ONE_TO_ONE, 3), (gr.TPP_DONT, 0),
                              (gr.TPP_CUSTOM, 3)]:
            ours, stock = ([sink.tags() for sink in qa.run_ports(
                module.multiply_matrix_ff(a, policy), x, "f", tags, 17)]
                for module in (cudsp, blocks))
            self.assertEqual((ours, sum(map(len, ours))), (stock, count))
        self.assert_refuses("not square", cudsp.multiply_matrix_ff, [[1, 2]], gr.TPP_ONE_TO_ONE)

    def test_a_new_matrix_must_have_the_old_shape(self):
        block = cudsp.multiply_matrix_cc([[1j]])
        self.assertFalse(block.set_A([[1, 2]]))
        self.assert_refuses(r"A\[0\]\[0\]", block.set_A, [[np.nan]])
        y = qa.run_with_change(block, np.ones(20, "F"), 7, 7, lambda: block.set_A([[2]]))
        self.assertEqual((y.tolist(), block.get_A()), ([1j] * 7 + [2] * 13, [[2]]))

    def test_a_message_sets_the_matrix_and_a_bad_one_changes_nothing(self):
        block, top = cudsp.multiply_matrix_cc([[0], [0]]), gr.top_block()
        idle = qa.PausedSource(np.ones(1, "F"))
        top.connect(idle, block, blocks.null_sink(8))
        top.connect((block, 1), blocks.null_sink(8))
        rows = pmt.make_tuple(pmt.init_c32vector(1, [2j]), pmt.to_pmt([3.5]))
        with qa.running(top):
            for bad in (5, "text", [], [[1]], [[1], [2, 3]], [[1], ["x"]], [1, 2]):
                qa.post(block, "set_A", pmt.to_pmt(bad))
            qa.post(block, "set_A", rows)
            qa.wait_until(lambda: block.get_A() != [[0], [0]])
        self.assertEqual((block.get_A(), block.error()), ([[2j], [3.5]], ""))


if __name__ == "__main__":
    qa.main()
