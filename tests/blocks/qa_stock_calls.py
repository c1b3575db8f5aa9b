# SPDX-License-Identifier: GPL-3.0-or-later
"""Unusual calls that stock takes, and the largest that public flowgraphs make."""

import numpy as np
import pmt
from gnuradio import analog, blocks, cudsp, filter, gr
from gnuradio.fft import logpwrfft

import qa_support as qa
from qa_support import formulas as of
from qa_support.filters import upfirdn

TAPS = np.hanning(31)
UNUSUAL = [
    (blocks, "threshold_ff", (-np.inf, 0), "ff"),
    (blocks, "threshold_ff", (0, np.inf, 1), "ff"),
    (filter, "dc_blocker_ff", (32,), "ff"),
    (filter, "freq_xlating_fir_filter_ccf", (3, TAPS, 100, -1000), "cc"),
    (analog, "fm_deemph", (2000, 75e-6), "ff"),
    (analog, "nbfm_rx", (8000, 16000, 75e-6, -5e3), "cf")]
DTYPES = {"f": np.float32, "c": np.complex64}


class Unusual(qa.TestCase):
    def test_they_give_what_stock_gives(self):
        for module, name, arguments, types in UNUSUAL:
            with self.subTest(name, arguments=arguments):
                x = qa.random_samples(self.rng, 3000, DTYPES[types[0]])
                self.assert_close(*(qa.run_block(getattr(one, name)(*arguments), x,
                                                 DTYPES[types[1]]) for one in (cudsp, module)),
                                  1e-4)

    def test_a_constant_needs_no_sample_rate(self):
        for make, level in ((cudsp.sig_source_c, np.complex64(1 - 2j)),
                            (cudsp.sig_source_f, np.float32(3))):
            block = make(0, analog.GR_CONST_WAVE, 0, 0, 1)
            block.set_offset(level)
            self.assertEqual(qa.first_outputs(block, 101, level.dtype).data().tolist(),
                             [level] * 101)
        self.assert_refuses("sampling_freq is 0", make, 0, analog.GR_COS_WAVE, 1, 1)
        backwards = cudsp.sig_source_c(-8, analog.GR_COS_WAVE, 1, 1)
        self.assert_close(qa.first_outputs(backwards, 101, np.complex64).data(),
                          of.turns(-np.arange(101) / 8))

    def test_what_has_no_meaning_is_still_refused(self):
        self.assert_refuses("lo is nan", cudsp.threshold_ff, np.nan, 0)
        self.assert_refuses("max_gain is nan", cudsp.agc_ff, 1, 1, 1, np.nan)
        self.assert_refuses("unstable", cudsp.fm_deemph, 4000, 75e-6)

    def test_the_fourth_argument_of_the_agc_is_its_largest_gain(self):
        x = np.full(4, 2.0**-100, np.float32)
        for more, top in (((), np.inf), ((0,), np.inf), ((-1,), np.inf), ((np.inf,), np.inf),
                          ((70000,), 70000)):
            self.assert_close(qa.run_block(cudsp.agc_ff(1, 50000, 1, *more), x),
                              x * np.minimum(1 + 50000 * np.arange(4), top))

    def test_bytes_are_scaled_and_biased(self):
        y = qa.run_block(cudsp.float_to_uchar(2, 100, 128),
                         np.float32([-0.75, 0, 0.25, 0.9, -2, 2]), np.uint8)
        self.assertEqual(y.tolist(), [53, 128, 153, 218, 0, 255])

    def test_log_power_ignores_what_it_does_not_use(self):
        x = qa.random_samples(self.rng, 64 * 50, np.complex64)
        for arguments in ((1e3, 64, 2, np.inf, 30, False), (0, 64, 2, 30, 1, False)):
            self.assert_close(*(qa.run_block(one.logpwrfft_c(*arguments), x, np.float32)
                                for one in (cudsp, logpwrfft)), 1e-4)
        block = cudsp.logpwrfft_c(1e3, 64, 2, 30, 30, False)
        self.assert_refuses("avg_alpha is 30", block.set_average, True)
        self.assertFalse(block.average())

    def test_a_selector_is_switched_by_a_pair(self):
        block, top = cudsp.selector(4, 0, 0), gr.top_block()
        idle = qa.PausedSource(np.ones(1, np.float32))
        top.connect(idle, block, blocks.null_sink(4))
        with qa.running(top):
            for key, enabled in ((pmt.intern("pressed"), False), (pmt.make_dict(), True),
                                 (pmt.intern("en"), False)):
                qa.post(block, "en", pmt.cons(key, pmt.from_bool(enabled)))
                qa.wait_until(lambda: block.enabled() == enabled)
        self.assertEqual(block.error(), "")


def last_outputs(source, block, item_bytes, skipped, count, dtype):
    top, sink = gr.top_block(), qa.Sink(dtype)
    top.connect(source, block, cudsp.skiphead(item_bytes, skipped),
                cudsp.head(item_bytes, count), sink)
    top.run()
    return sink.data()


class Large(qa.TestCase):
    def test_a_dc_blocker_of_a_second_at_25_megahertz(self):
        length = 25600000
        y = last_outputs(cudsp.sig_source_c(0, analog.GR_CONST_WAVE, 0, 0, 1j),
                         cudsp.dc_blocker_cc(length, False), 8, length - 2, 2, np.complex64)
        # Two means of a step have risen halfway when the delayed step arrives.
        self.assert_close(y, [-0.5j, 0.5j])

    def test_a_resampler_with_over_a_million_designed_taps(self):
        ours, stock = (one.rational_resampler_ccc(3125, 39936) for one in (cudsp, filter))
        self.assertGreater(len(ours.taps()), 2**20)
        x = qa.random_samples(self.rng, 20011, np.complex64)
        self.assert_close(qa.run_block(ours, x)[:1400], qa.run_block(stock, x)[:1400])

    def test_rates_over_65536(self):
        x, taps = qa.random_samples(self.rng, 500009, np.float32), self.rng.random(211)
        self.assert_close(qa.run_block(cudsp.fir_filter_fff(100000, taps), x),
                          np.convolve(x, taps)[:500000:100000])
        self.assert_close(qa.run_block(cudsp.interp_fir_filter_fff(100003, taps), x[:3]),
                          upfirdn(taps, x[:3], 100003))
        y = qa.run_block(cudsp.rational_resampler_fff(48000, 240000, [3]), x[:1000])
        self.assert_close(y[:190], 3 * x[:950:5])


if __name__ == "__main__":
    qa.main()
