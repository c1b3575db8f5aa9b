# SPDX-License-Identifier: GPL-3.0-or-later
"""Blocks with feedback: their state over long streams, bad samples and setters."""

import numpy as np
from gnuradio import cudsp, filter, gr

import qa_support as qa
from qa_support import formulas as of


def last_output(block, level, count):
    top, sink = gr.top_block(), qa.Sink(np.float32)
    top.connect(cudsp.vector_source_f([level], True), cudsp.head(4, count), block,
                cudsp.keep_one_in_n(4, count), sink)
    top.run()
    return sink.data()[0]


class Recursions(qa.TestCase):
    def test_slow_ones_do_not_stall(self):
        for alpha in (1e-4, 1e-6):
            self.assertAlmostEqual(
                last_output(cudsp.single_pole_iir_filter_ff(alpha), 1, round(18 / alpha)), 1, 6)
        self.assertAlmostEqual(last_output(cudsp.agc_ff(), 0.01, 18 * 10**6), 1, 6)
        self.assertAlmostEqual(last_output(cudsp.dc_blocker_ff(32, True), 0.7, 10**7), 0, 6)

    def test_float_taps_lose_nothing_in_narrow_or_undamped_filters(self):
        x = qa.random_samples(self.rng, 20011, np.complex64)
        narrow = 0.97 * np.exp([0.02j, 0.06j])
        for make, dtype, poles in (
                (cudsp.iir_filter_ccf, np.float32, [*narrow, *narrow.conj()]),
                (cudsp.iir_filter_ccf, np.float32, np.exp([0.01j, -0.01j])),
                (cudsp.iir_filter_ccc, np.complex64, 0.97 * np.exp([0.52j, 0.5j, 0.48j])),
                (cudsp.iir_filter_ccc, np.complex64, np.exp([0.3j]))):
            forward, backward = dtype([0.1, 0.2, 0.1]), np.poly(poles).astype(dtype)
            with self.subTest(poles=poles):
                self.assert_close(qa.run_block(make(forward, backward, False), x, chunk=9973),
                                  of.iir(x.astype(complex), forward, -backward[1:]), 1e-7)

    def test_gain_control_of_loud_silent_and_bad_samples(self):
        x = qa.random_samples(self.rng, 9001, np.complex64)
        x[1000:2000] *= 30000
        x[3000:8000] = 0
        for top in (0, 20):
            block = cudsp.agc_cc(0.01)
            block.set_max_gain(top)
            y = qa.run_block(block, np.insert(x, 8500, np.nan))
            expected = of.agc(x.astype(complex), 0.01, 1, 1, top or np.inf)
            np.testing.assert_allclose(np.delete(y, 8500), expected, 1e-4)
            self.assertEqual(block.max_gain(), top)

    def test_gain_control_of_samples_whose_squares_are_no_floats(self):
        x = qa.random_samples(self.rng, 2003, np.complex64)
        for scale in (2.0**-80, 2.0**-66, 2.0**66):
            y = qa.run_block(cudsp.agc_cc(0.01 / scale, 2 * scale), x * np.float32(scale))
            expected = of.agc(x.astype(complex), 0.01, 2, 1, np.inf)
            np.testing.assert_allclose(y.astype(complex) / scale, expected, 1e-4)

    def test_gain_control_shows_and_takes_its_gain(self):
        block = cudsp.agc_ff(0.5, 1, 3)
        qa.run_block(block, np.float32([1]))
        self.assertEqual(block.gain(), 2)
        block.set_gain(8)
        self.assertEqual(qa.run_block(block, np.float32([1, 1])).tolist(), [8, 4.5])
        self.assert_refuses("rate is -1", block.set_rate, -1)

    def test_a_threshold_shows_and_takes_its_state(self):
        block = cudsp.threshold_ff(-1, 1)
        self.assertEqual(qa.run_block(block, np.float32([0, 2, np.nan])).tolist(), [0, 1, 1])
        self.assertEqual(block.last_state(), 1)
        block.set_last_state(0.5)
        self.assertEqual(qa.run_block(block, np.float32([1, -2])).tolist(), [0.5, 0])

    def test_setters_keep_the_past_but_that_of_rms_clears_it(self):
        x = np.ones(20, np.float32)
        for block, change, after in (
                (cudsp.single_pole_iir_filter_ff(1), lambda: block.set_taps(0), np.ones(10)),
                (cudsp.rms_ff(1), lambda: block.set_alpha(0), np.zeros(10)),
                (cudsp.iir_filter_ffd([0, 1], [0, 1]),
                 lambda: block.set_taps([0, 2], [0, 1, 0, 0]),
                 9 + 2 * np.arange(1, 11))):
            np.testing.assert_array_equal(qa.run_with_change(block, x, 10, 10, change)[10:],
                                          after)

    def test_new_taps_clear_a_state_that_is_not_finite(self):
        # After 300 samples, a pole of 2 has overflowed a float but not yet a double.
        for name, dtype in (("ffd", np.float32), ("ccf", np.complex64), ("ccz", np.complex64)):
            for unstable, visit in (([1, 2], 300), ([1, 2], 3001), ([1, 1.5, 1], 3001)):
                x = qa.random_samples(self.rng, visit + 1009, dtype)
                block = getattr(cudsp, f"iir_filter_{name}")([1, 0.5], unstable)
                y = qa.run_with_change(block, x, visit, visit,
                                       lambda: block.set_taps([1, 0.5], [1, 0.75]))
                self.assertFalse(np.isfinite(y[visit - 1]))
                self.assert_close(y[visit:], of.iir(x[visit:] + 0j, [1, 0.5], [0.75]))

    def test_a_new_alpha_clears_only_the_elements_that_are_not_finite(self):
        x = np.ones((20, 3), np.float32)
        x[5] = np.nan, 1, np.inf
        block = cudsp.single_pole_iir_filter_ff(0.5, 3)
        y = qa.run_with_change(block, x, 10, 10, lambda: block.set_taps(0))
        self.assertEqual(y[30:].tolist(), [0, 1 - 2**-10, 0] * 10)

    def test_a_nan_stays_only_where_there_is_feedback(self):
        for dtype, iir, dc_blocker in ((np.float32, cudsp.iir_filter_ffd, cudsp.dc_blocker_ff),
                                       (np.complex64, cudsp.iir_filter_ccf,
                                        cudsp.dc_blocker_cc)):
            x = qa.random_samples(self.rng, 20011, dtype)
            x[5003] = np.nan
            for block, spoilt in ((iir([1, 1], []), 2),
                                  (iir([1], [1, 0.5]), len(x)),
                                  (iir([1], [1, 0.5, -0.2]), len(x)),
                                  (dc_blocker(32, True), 125),
                                  (dc_blocker(200, False), 399)):
                y = qa.run_block(block, x, chunk=9973)
                np.testing.assert_array_equal(np.flatnonzero(np.isnan(y)),
                                              np.arange(len(x))[5003:5003 + spoilt])

    def test_a_hilbert_filter_has_stock_s_taps_with_every_window(self):
        params = {4: 6.76, 12: 30, 14: 9, 15: 0.4}
        for window in range(16):
            for ntaps in (7, 65, 1003):
                param, impulse = params.get(window, -1), np.eye(1, ntaps, dtype="f")[0]
                kind = filter.window.win_type(window)
                with self.subTest(window=window, ntaps=ntaps):
                    y = qa.run_block(cudsp.hilbert_fc(ntaps, kind, param), impulse, "F")
                    self.assert_close(y.imag, filter.firdes.hilbert(ntaps, kind, param), 1e-6)
        self.assert_refuses("window is 16", cudsp.hilbert_fc, 65, 16)
        for window, param in ((4, -1), (12, -1), (14, 0), (15, 1.5)):
            self.assert_refuses("param is", cudsp.hilbert_fc, 65, window, param)

    def test_no_taps_give_zeros(self):
        y = qa.run_block(cudsp.iir_filter_ffd([], []), np.ones(3, np.float32))
        self.assertEqual(y.tolist(), [0] * 3)

    def test_bad_filters_are_refused(self):
        self.assert_refuses("length of fbtaps is 1025", cudsp.iir_filter_ffd, [1], [0] * 1025)
        self.assert_refuses("alpha is 1.5", cudsp.single_pole_iir_filter_cc, 1.5)
        self.assert_refuses("ntaps is 1", cudsp.hilbert_fc, 1)
        self.assert_refuses("D is 0", cudsp.dc_blocker_cc, 0, True)
        self.assert_refuses("tau is 0", cudsp.fm_deemph, 48e3, 0)


if __name__ == "__main__":
    qa.main()
