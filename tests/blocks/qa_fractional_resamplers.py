# SPDX-License-Identifier: GPL-3.0-or-later
"""The resamplers of any ratio, beyond their conformance rows."""

from fractions import Fraction

import numpy as np
import pmt
from gnuradio import blocks, cudsp, filter, gr

import qa_support as qa
from qa_support import spectral_formulas as of
from qa_support.formulas import turns


class Arbitrary(qa.TestCase):
    def test_default_taps_match_float64_and_tags_do_not_depend_on_the_cut(self):
        places = np.arange(3, 1800, 37)
        for rate, count in [(0.96, 3001), (1.1, 3000), (1, 2003), (17.5, 2003),
                            (0.0123, 20011)]:
            x = qa.random_samples(self.rng, count, "F")
            expected = of.resampled(x, rate, cudsp.pfb.arb_resampler_ccf.create_taps(rate))
            for chunk in (None, 7):
                with self.subTest(rate=rate, chunk=chunk):
                    sink, = qa.run_ports(cudsp.pfb.arb_resampler_ccf(rate), [x], "F",
                                         {0: map(qa.make_tag, places)}, chunk)
                    self.assert_close(sink.data(), expected, 2e-6)
                    self.assertEqual([tag[0] for tag in sink.tags()],
                                     [int(at * Fraction(str(rate)) + Fraction(1, 2))
                                      for at in places.tolist()])

    def test_complex_taps_stop_aliases_too(self):
        y = qa.run_block(cudsp.pfb.arb_resampler_ccc(0.25), turns(0.3 * np.arange(4000))
                         .astype("F"))
        self.assertLess(np.abs(y[50:]).max(), 1e-5)

    def test_a_new_rate_keeps_the_position_and_a_tag_follows_its_sample(self):
        x, taps = qa.random_samples(self.rng, 2000, "f"), np.hanning(48)
        block = cudsp.pfb_arb_resampler_fff(2, taps, 8)
        feed = blocks.stream_to_tagged_stream(4, 1, 1500, "length")
        source, sink, top = qa.PausedSource(x), qa.Sink("f"), gr.top_block()
        top.connect(source, feed, block, sink)
        with qa.running(top):
            source.release(1000)
            qa.wait_until(lambda: sink.block.nitems_read(0) == 1998)
            block.set_rate(0.5)
            block.set_taps(taps)
            source.release()
            top.wait()
        times = [*range(0, 4 * 1998, 4), *range(4 * 1998, 8 * 2000, 16)]
        self.assert_close(sink.data(), of.at_branch_times(x, taps, 8, times))
        self.assertEqual([tag[0] for tag in sink.tags()], [0, 1998 + 251])

    def test_getters_are_stock_and_follow_the_rate(self):
        taps = np.hanning(333)
        for rate in (0.4321, 2.75):
            ours, stock = cudsp.pfb_arb_resampler_ccf(1, taps), filter.pfb_arb_resampler_ccf(
                rate, taps)
            ours.set_rate(rate)
            self.assertEqual(ours.taps(), stock.taps())
            self.assertAlmostEqual(ours.phase_offset(3, 10), stock.phase_offset(3, 10), 4)
            for _ in ("at the start", "after set_phase"):
                for name in ("interpolation_rate", "decimation_rate", "fractional_rate",
                             "phase",
                             "taps_per_filter", "group_delay"):
                    self.assertAlmostEqual(getattr(ours, name)(), getattr(stock, name)(), 4)
                ours.set_phase(2.0)
                stock.set_phase(2.0)

    def test_a_nan_spoils_only_its_window(self):
        for rate, spoiled in [(1, range(50, 55)), (0.8, range(40, 44)), (1.6, range(80, 88))]:
            x = qa.random_samples(self.rng, 5003, "F")
            x[50] = np.nan
            y = qa.run_block(cudsp.pfb_arb_resampler_ccf(rate, np.ones(10), 2), x)
            self.assertEqual(np.flatnonzero(np.isnan(y)).tolist(), [*spoiled])
            expected = of.resampled(np.nan_to_num(x), rate, np.ones(10), 2)
            self.assert_close(np.delete(y, spoiled), np.delete(expected, spoiled), 2e-6)

    def test_long_calls_at_any_rate_and_number_of_branches(self):
        for kind, rate, branches, taps in [
                ("ccf", 0.96, 32, 757), ("fff", 1.0884, 32, 33), ("ccc", 0.37, 7, 500),
                ("ccf", 0.51, 32, 1999), ("fff", 0.19, 20, 1500), ("ccc", 5.3, 31, 700)]:
            with self.subTest(kind=kind, rate=rate):
                x = qa.random_samples(self.rng, 20011, "f" if kind == "fff" else "F")
                taps = qa.random_samples(self.rng, taps, "F" if kind == "ccc" else "f")
                block = getattr(cudsp, "pfb_arb_resampler_" + kind)(rate, taps, branches)
                self.assert_close(qa.run_block(block, x), of.resampled(x, rate, taps, branches),
                                  2e-6)

    def test_bad_arguments_are_named(self):
        for pattern, *arguments in [("rate is 0", 0, [1]), ("length of taps", 1, []),
                                    ("filter_size is 0", 1, [1], 0)]:
            self.assert_refuses(pattern, cudsp.pfb_arb_resampler_ccf, *arguments)
        self.assert_refuses("designed taps", cudsp.pfb.arb_resampler_ccf, 1e-4)


class Mmse(qa.TestCase):
    def wave(self, times, dtype):
        wave = turns(0.05 * times) + turns(-0.21 * times)
        return (wave if dtype == "F" else wave.real).astype(dtype)

    def test_samples_a_wave_at_its_times_as_stock_does(self):
        tags = {0: [qa.make_tag(at) for at in (0, 77, 1500)]}
        for suffix, dtype in [("cc", "F"), ("ff", "f")]:
            for shift, ratio, chunk in [(0, 0.96875, None), (0.3, 0.37, 23), (1, 41.5, 1)]:
                x = self.wave(np.arange(4001), dtype)
                ours, stock = (qa.run_ports(getattr(module, f"mmse_resampler_{suffix}")(
                    shift, ratio), [x], dtype, tags, chunk)[0] for module in (cudsp, filter))
                times = 3 + shift + ratio * np.arange(20000)
                self.assert_close(ours.data()[3:], self.wave(times[times < 3996], dtype)[3:],
                                  2e-3)
                self.assert_close(ours.data()[3:len(stock.data())], stock.data()[3:], 0.01)
                self.assertEqual(ours.tags(), stock.tags())

    def test_a_message_sets_both_or_neither(self):
        block = cudsp.mmse_resampler_ff(0, 1)

        def change():
            for mu, ratio in [(0.25, 0.5), (7, 3)]:
                qa.post(block, "msg_in", pmt.to_pmt({"mu": mu, "resamp_ratio": ratio}))
            qa.wait_until(lambda: block.resamp_ratio() == 0.5)

        y = qa.run_with_change(block, self.wave(np.arange(400), "f"), 108, 100, change)
        self.assert_close(y, self.wave(np.r_[3:103, 103.25:395:0.5], "f"), 2e-3)

    def test_a_mu_of_one_is_replaced_by_the_next(self):
        x = self.wave(np.arange(400), "f")
        for shift, mus in [(1, [0.25]), (0, [1, 0.25]), (0.5, [1, 1])]:
            with self.subTest(shift=shift, mus=mus):
                block = cudsp.mmse_resampler_ff(shift, 1)
                for mu in mus:
                    block.set_mu(mu)
                self.assert_close(qa.run_block(block, x)[3:300],
                                  self.wave(3 + mus[-1] + np.arange(3, 300), "f"), 2e-3)

    def test_a_mu_of_one_within_a_run_does_not_move_later_runs(self):
        x = self.wave(np.arange(400), "f")
        block = cudsp.mmse_resampler_ff(0, 1)
        y = qa.run_with_change(block, x, 108, 100, lambda: block.set_mu(1))
        self.assert_close(y, self.wave(np.r_[3:103, 104:395], "f"), 2e-3)
        block.set_mu(0)
        self.assert_close(qa.run_block(block, x), self.wave(np.arange(3, 395), "f"), 2e-3)

    def test_the_input_of_ratios_is_refused(self):
        with self.assertRaisesRegex(ValueError, "no input for a stream of ratios"):
            qa.run_ports(cudsp.mmse_resampler_ff(0, 1), np.ones((2, 99), "f"), "f")


if __name__ == "__main__":
    qa.main()
