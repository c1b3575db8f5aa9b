# SPDX-License-Identifier: GPL-3.0-or-later
import numpy as np
from gnuradio import blocks, cudsp, gr

import qa_support as qa

TYPES = [(cudsp.moving_average_ff, np.float32, 0.5),
         (cudsp.moving_average_cc, np.complex64, 0.5 - 2j)]


def window_sums(x, length):
    sums = np.cumsum(x.astype(np.result_type(x.dtype, np.float64)), axis=0)
    sums[length:] -= sums[:-length].copy()
    return sums


class MovingAverage(qa.TestCase):
    def test_matches_float64(self):
        for make, dtype, scale in TYPES:
            for length, vlen, items, chunk in [(1, 2, 101, None), (7, 1, 1009, 5),
                                               (10007, 1, 50021, 1000), (67, 1021, 211, 13)]:
                with self.subTest(dtype=dtype, length=length, vlen=vlen):
                    x = qa.random_samples(self.rng, (items, vlen), dtype)
                    y = qa.run_block(make(length, scale, vlen=vlen), x, chunk=chunk)
                    self.assert_close(y, scale * window_sums(x, length), 1e-6)

    def test_equals_stock_on_small_integers(self):
        x = self.rng.integers(-9, 10, 20011).astype(np.float32)
        for length in (4, 1000):
            np.testing.assert_array_equal(
                qa.run_block(cudsp.moving_average_ff(length=length, scale=2, max_iter=7), x),
                qa.run_block(blocks.moving_average_ff(length, 2), x))

    def test_longest_window_on_positive_data(self):
        period, length, every = 4099, 2**24, 4001
        x = self.rng.uniform(1, 2, period).astype(np.float32)
        items = length + 2**20
        top, sink = gr.top_block(), qa.Sink(np.float32)
        top.connect(qa.source(x, repeat=True), blocks.head(4, items),
                    cudsp.moving_average_ff(length, 1), blocks.keep_one_in_n(4, every), sink)
        top.run()

        partial = np.concatenate([[0], np.cumsum(x, dtype=float)])

        def sum_of_first(count):
            return count // period * partial[-1] + partial[count % period]

        ends = np.arange(every, items + 1, every)
        expected = sum_of_first(ends) - sum_of_first(np.maximum(ends - length, 0))
        np.testing.assert_allclose(sink.data(), expected, rtol=1e-6)

    def test_a_huge_value_leaves_with_its_window(self):
        x = np.ones(5000, np.float32)
        x[100] = 1e8
        y = qa.run_block(cudsp.moving_average_ff(4, 0.25), x)
        np.testing.assert_array_equal(y[104:], 1)

    def test_the_floor_between_bursts_80_db_stronger_is_right(self):
        x = self.rng.exponential(size=40000) * np.where(np.arange(40000) % 4000 < 500, 1e8, 1)
        x = x.astype(np.float32)
        y = qa.run_block(cudsp.moving_average_ff(100, 0.01), x)
        np.testing.assert_allclose(y, np.convolve(x, np.full(100, 0.01))[:len(x)], rtol=1e-5)

    def test_setters_while_running_lose_no_item(self):
        x = np.arange(1, 401, dtype=np.float32)
        for old, new in [(5, 9), (9, 5)]:
            block = cudsp.moving_average_ff(old, 1)
            y = qa.run_with_change(block, x, 200, 200,
                                   lambda: block.set_length_and_scale(new, 2))
            held = np.where(np.arange(400) > 200 - old, x, 0)
            np.testing.assert_array_equal(y[:200], window_sums(x, old)[:200])
            np.testing.assert_array_equal(y[200:], 2 * window_sums(held, new)[200:])

    def test_setters_before_the_start(self):
        block = cudsp.moving_average_cc(2, 1)
        block.set_length(3)
        block.set_scale(1j)
        self.assertEqual((block.length(), block.scale()), (3, 1j))
        np.testing.assert_array_equal(qa.run_block(block, np.ones(4, np.complex64)),
                                      [1j, 2j, 3j, 3j])

    def test_a_second_run_starts_from_silence(self):
        block = cudsp.moving_average_ff(9001, 1)
        x = self.rng.integers(0, 9, 10007).astype(np.float32)
        for _ in range(2):
            np.testing.assert_array_equal(qa.run_block(block, x), window_sums(x, 9001))

    def test_tags_stay_on_their_items(self):
        sink, = qa.run_ports(cudsp.moving_average_ff(50, 1), [np.ones(1000, np.float32)],
                             np.float32, {0: [qa.make_tag(0), qa.make_tag(999)]})
        self.assertEqual(sink.tags(), [(0, "mark", 0), (999, "mark", 999)])

    def test_refuses_bad_arguments(self):
        make = cudsp.moving_average_ff
        for length in (0, -1, 2**27 + 1):
            self.assert_refuses(f"length is {length}", make, length, 1)
        self.assert_refuses("length x vlen is 134217729", make, 44739243, 1, vlen=3)
        self.assert_refuses("vlen is 0", make, 4, 1, vlen=0)
        self.assert_refuses("max_iter is 0", make, 4, 1, 0)
        self.assert_refuses("scale", make, 4, np.nan)
        self.assert_refuses("scale", cudsp.moving_average_cc, 4, complex(0, np.inf))

    def test_a_refused_setter_changes_nothing(self):
        block = cudsp.moving_average_ff(4, 1)
        self.assert_refuses("scale", block.set_length_and_scale, 8, np.inf)
        self.assert_refuses("length", block.set_length_and_scale, 0, 2)
        self.assertEqual((block.length(), block.scale()), (4, 1))


if __name__ == "__main__":
    qa.main()
