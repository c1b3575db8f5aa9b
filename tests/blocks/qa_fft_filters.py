# SPDX-License-Identifier: GPL-3.0-or-later
"""Fast convolution. The conformance rows have these blocks beside stock's."""

import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support import formulas
from qa_support.spectral_formulas import convolved

KINDS = {"fff": "fff", "ccf": "FFf", "ccc": "FFF", "fcc": "fFF"}


class FastConvolution(qa.TestCase):
    def draw(self, kind, samples, taps):
        return (qa.random_samples(self.rng, samples, KINDS[kind][0]),
                qa.random_samples(self.rng, taps, KINDS[kind][2]))

    def test_matches_float64_for_any_length_and_cut(self):
        for kind in KINDS:
            for taps, down, chunk in [(1, 1, None), (97, 1, None), (255, 1, 5003),
                                      (1201, 7, None),
                                      (4095, 1, None), (4097, 1, 4001), (20011, 3, 30011)]:
                with self.subTest(kind, taps=taps, down=down):
                    x, h = self.draw(kind, 100003, taps)
                    y = qa.run_block(getattr(cudsp, f"fft_filter_{kind}")(down, h), x,
                                     KINDS[kind][1], chunk)
                    self.assert_close(y, convolved(x, h)[::down][:len(x) // down], 2e-6)

    def test_very_long_filters(self):
        for kind, taps in ("ccf", 16383), ("fff", 30011), ("ccc", 65535), ("ccf", 250007):
            with self.subTest(kind, taps=taps):
                x, h = self.draw(kind, 400009, taps)
                y = qa.run_block(getattr(cudsp, f"fft_filter_{kind}")(1, h), x, KINDS[kind][1])
                self.assert_close(y, convolved(x, h)[:len(x)], 2e-6)

    def test_a_nan_spoils_only_its_window(self):
        for kind in ("fff", "ccf"):
            for taps, down in [(100, 1), (1500, 4), (9001, 1)]:
                x, h = self.draw(kind, 120011, taps)
                bad = np.zeros(len(x), bool)
                bad[[1000, 29990, 50000, 50001, 50040, 120000]] = True
                expected = convolved(np.where(bad, 0, x), h)[::down][:len(x) // down]
                spoiled = convolved(bad * 1.0, np.ones(taps))[::down][:len(expected)] > 0.5
                x[bad] = np.nan, np.inf, np.nan, -np.inf, np.nan, np.nan
                y = qa.run_block(getattr(cudsp, f"fft_filter_{kind}")(down, h), x, chunk=30011)
                np.testing.assert_array_equal(~np.isfinite(y), spoiled)
                self.assert_close(y[~spoiled], expected[~spoiled], 2e-6)

    def test_it_does_not_wait_and_new_taps_keep_the_past(self):
        x, old = self.draw("ccf", 80021, 1500)
        for new in (old[::-1], old[:7], qa.random_samples(self.rng, 20000, "f")):
            block = cudsp.fft_filter_ccf(1, old)
            y = qa.run_with_change(block, x, 30011, 30011, lambda: block.set_taps(new))
            remembered = np.r_[np.zeros(30011 - 1499), x[30011 - 1499:]]
            self.assert_close(y, np.r_[convolved(x, old)[:30011],
                                       convolved(remembered, new)[30011:]], 2e-6)

    def test_a_retune_keeps_the_phase_and_the_past(self):
        x, h = self.draw("ccf", 40000, 1001)
        block = cudsp.freq_xlating_fft_filter_ccc(4, h, 0.1234, 1)
        y = qa.run_with_change(block, x, 20000, 5000, lambda: block.set_center_freq(-0.3))
        n = np.arange(len(x))
        before, after = (convolved(x * formulas.turns(-cycles), h)[::4] for cycles in (
            0.1234 * n, 0.1234 * 20000 - 0.3 * (n - 20000)))
        self.assert_close(y, np.r_[before[:5000], after[5000:]], 2e-6)


if __name__ == "__main__":
    qa.main()
