# SPDX-License-Identifier: GPL-3.0-or-later
import itertools
import math

import numpy as np
from gnuradio import cudsp, filter as stock

import qa_support as qa
from qa_support.filters import KINDS, ramp, run_tagged, unit_impulse, upfirdn


def stock_count(up, down, depth, items):
    return max(0, math.ceil((items - max(1, 2 * down // up + depth - 1) + 1) * up / down))


def expected_output(up, down, taps, x):
    depth = math.ceil(len(taps) / up)
    y = upfirdn(taps, np.append(x, 0), up, down, (depth - 1) * up)
    return y[:stock_count(up, down, depth, len(x))]


class RationalResampler(qa.TestCase):

    def test_values_counts_and_tags_over_random_shapes(self):
        for kind, longest, _ in itertools.product(KINDS, (4, 150), range(5)):
            up, down, length, items = (
                int(n) for n in self.rng.integers([1, 1, 1, 300], [13, 13, longest, 900]))
            chunk = self.rng.integers(1, 200)
            with self.subTest(kind=kind, up=up, down=down, length=length, chunk=chunk):
                x = qa.random_samples(self.rng, items, KINDS[kind][0])
                taps = qa.random_samples(self.rng, length, KINDS[kind][1])
                block = getattr(cudsp, f"rational_resampler_{kind}")(up, down, taps)
                y, tags = run_tagged(block, x, range(items), chunk)
                self.assert_close(y, expected_output(up, down, taps, x))
                moved = [((2 * i * up + down) // (2 * down), i) for i in range(items)]
                self.assertEqual(sorted((offset, value) for offset, _, value in tags),
                                 [tag for tag in moved if tag[0] < len(y)])

    def test_default_design_and_output_equal_stock(self):
        x = qa.random_samples(self.rng, 3001, np.complex64)
        for up, down, bandwidth in [(3, 2, 0), (1, 4, -1), (160, 147, 0), (1, 1, 0),
                                    (10, 15, 0.3), (147, 160, 0.45), (48000, 250000, 0),
                                    (30_720_000, 23_040_000, 0)]:
            with self.subTest(up=up, down=down):
                ours, theirs = (module.rational_resampler_ccc(interpolation=up, decimation=down,
                                                              fractional_bw=bandwidth)
                                for module in (cudsp, stock))
                self.assertEqual((ours.interpolation(), ours.decimation()),
                                 (theirs.interpolation(), theirs.decimation()))
                self.assert_close(ours.taps(), theirs.taps(), 1e-6)
                y, tags = run_tagged(ours, x, [0, 200, 1001])
                expected, expected_tags = run_tagged(theirs, x, [0, 200, 1001])
                self.assert_close(y, expected)
                self.assertEqual(tags, expected_tags)

    def test_given_taps_keep_the_rates_and_are_padded(self):
        block = cudsp.rational_resampler_fff(4, 6, [1, 2, 3, 4, 5], fractional_bw=0.9)
        self.assertEqual((block.interpolation(), block.decimation()), (4, 6))
        self.assertEqual(block.taps(), [1, 2, 3, 4, 5, 0, 0, 0])

    def test_waits_for_a_sample_that_has_not_come(self):
        block = cudsp.rational_resampler_fff(4, 1, [1] * 8)
        y = qa.run_with_change(block, ramp(20), 10, 36, lambda: None)
        self.assertEqual(list(y[36:40]), [21] * 4)
        self.assertEqual(list(y[76:]), [20] * 4)

    def test_no_tag_is_lost_when_interpolating(self):
        for up, chunk in [(100, None), (5, 3)]:
            _, tags = run_tagged(cudsp.rational_resampler_fff(up, 1), ramp(400), range(280),
                                 chunk)
            self.assertEqual(tags, [(i * up, "mark", i) for i in range(280)])

    def test_a_window_larger_than_the_buffer(self):
        block = cudsp.rational_resampler_fff(1, 1000)
        x = qa.random_samples(self.rng, 60013, np.float32)
        taps = np.array(block.taps())
        count = stock_count(1, 1000, len(taps), len(x))
        expected = [taps[::-1] @ x[1000 * m:1000 * m + len(taps)] for m in range(count)]
        self.assertGreater(count, 20)
        self.assert_close(qa.run_block(block, x), expected)

    def test_streams_shorter_than_the_window(self):
        for up, down, items in [(1, 1, 4), (1, 1, 6), (3, 1, 1), (3, 1, 2)]:
            y = qa.run_block(cudsp.rational_resampler_fff(up, down, [1] * 5), ramp(items))
            np.testing.assert_array_equal(y, expected_output(up, down, [1] * 5, ramp(items)))

    def test_taps_of_another_length_lose_and_repeat_nothing(self):
        x = ramp(400)
        for old, new in [(5, 9), (9, 5), (5, 20000)]:
            block = cudsp.rational_resampler_fff(1, 1, unit_impulse(old))
            y = qa.run_with_change(block, x, 200, 200 - old,
                                   lambda: block.set_taps(2 * unit_impulse(new)))
            np.testing.assert_array_equal(y, np.concatenate([x[old - 1:199], 2 * x[199:399]]))

    def test_taps_set_before_the_start_act_as_if_given_at_first(self):
        block = cudsp.rational_resampler_fff(3, 2)
        block.set_taps(ramp(10))
        np.testing.assert_array_equal(qa.run_block(block, ramp(50)),
                                      expected_output(3, 2, ramp(10), ramp(50)))

    def test_refuses_bad_arguments(self):
        make = cudsp.rational_resampler_ccf
        for rate in (0, -1, 2**22 + 1):
            self.assert_refuses(f"interpolation is {rate}", make, rate, 1)
            self.assert_refuses(f"decimation is {rate}", make, 1, rate)
        self.assert_refuses("decimation is 5000000", make, 48000, 5000000, [1, 1])
        for bandwidth in (0.5, 0.49999999, np.nan, -np.inf):
            self.assert_refuses("fractional_bw is", make, 3, 2, [], bandwidth)
        self.assert_refuses("filter designed.*at most 16777216", make, 1, 2**19)
        self.assert_refuses("taps", make, 1, 1, np.ones(2**22 + 1))
        self.assert_refuses("taps", make(3, 2).set_taps, [])


if __name__ == "__main__":
    qa.main()
