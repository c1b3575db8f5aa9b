# SPDX-License-Identifier: GPL-3.0-or-later
import itertools

import numpy as np
from gnuradio import blocks, cudsp, filter as stock, gr

import qa_support as qa
from qa_support.filters import KINDS, ramp, run_tagged, unit_impulse, upfirdn

FAMILIES = {"interp_fir_filter": "interpolation", "fir_filter": "decimation"}


class FirFilters(qa.TestCase):

    def test_values_counts_and_tags_equal_stock(self):
        for family, kind, _ in itertools.product(FAMILIES, KINDS, range(4)):
            rate, length, items = (int(n)
                                   for n in self.rng.integers([1, 1, 500], [20, 200, 2000]))
            chunk = self.rng.integers(rate, 40 * rate)
            with self.subTest(family=family, kind=kind, rate=rate, length=length, chunk=chunk):
                x = qa.random_samples(self.rng, items, KINDS[kind][0])
                taps = qa.random_samples(self.rng, length, KINDS[kind][1])
                offsets = sorted(self.rng.choice(items, 20, replace=False))
                ours, theirs = (getattr(module, f"{family}_{kind}")(rate, taps)
                                for module in (cudsp, stock))
                y, tags = run_tagged(ours, x, offsets, chunk)
                expected, expected_tags = run_tagged(theirs, x, offsets)
                self.assert_close(y, expected)
                self.assertEqual(tags, expected_tags)
                self.assertEqual(ours.taps(), theirs.taps())

    def test_the_cpu_repeats_every_bit_for_any_chunking(self):
        x = qa.random_samples(self.rng, 20011, np.complex64)
        for make, rate, length in [(cudsp.interp_fir_filter_ccf, 4, 45),
                                   (cudsp.fir_filter_ccf, 5, 163),
                                   (cudsp.fir_filter_ccf, 16, 1024)]:
            taps = qa.random_samples(self.rng, length, np.float32)
            runs = {qa.run_block(make(rate, taps, "cpu"), x, chunk=chunk).tobytes()
                    for chunk in (None, 17, 1009)}
            self.assertEqual(len(runs), 1)

    def test_large_calls_match_float64(self):
        x = qa.random_samples(self.rng, 20011, np.complex64)
        taps = qa.random_samples(self.rng, 1024, np.float32)
        self.assert_close(qa.run_block(cudsp.interp_fir_filter_ccf(16, taps), x),
                          upfirdn(taps, x, 16))
        self.assert_close(qa.run_block(cudsp.fir_filter_ccf(16, taps), x),
                          upfirdn(taps, x, 1, 16)[:1250])

    def test_the_largest_rates(self):
        taps = qa.random_samples(self.rng, 70001, np.float32)
        x = qa.random_samples(self.rng, 3 * 65536 + 5, np.float32)
        self.assert_close(qa.run_block(cudsp.fir_filter_fff(65536, taps[:9]), x),
                          upfirdn(taps[:9], x, 1, 65536)[:3])
        y = qa.run_block(cudsp.interp_fir_filter_fff(65536, taps), np.float32([1, 0, 0]))
        np.testing.assert_array_equal(y, np.pad(taps, (0, 3 * 65536 - len(taps))))

    def test_a_nan_spoils_one_output_for_each_tap(self):
        x = np.ones(1000, np.float32)
        x[500] = np.nan
        for block, first in [(cudsp.fir_filter_fff(1, [1] * 3), 500),
                             (cudsp.interp_fir_filter_fff(2, [1] * 3), 1000)]:
            spoiled = np.flatnonzero(np.isnan(qa.run_block(block, x)))
            self.assertEqual(list(spoiled), [first, first + 1, first + 2])

    def test_taps_of_another_length_lose_and_repeat_nothing(self):
        x = ramp(400)
        for family, (old, new) in itertools.product(FAMILIES, [(5, 9), (9, 5), (5, 20000)]):
            with self.subTest(family=family, old=old, new=new):
                block = getattr(cudsp, f"{family}_fff")(1, unit_impulse(old))
                y = qa.run_with_change(block, x, 200, 200,
                                       lambda: block.set_taps(2 * unit_impulse(new)))
                np.testing.assert_array_equal(y, np.concatenate([x[:200], 2 * x[200:]]))

    def test_new_taps_meet_the_old_window_and_zeros_before_it(self):
        x = qa.random_samples(self.rng, 400, np.float32)
        old, new = self.rng.standard_normal(15), self.rng.standard_normal(40)
        block = cudsp.interp_fir_filter_fff(3, old)
        y = qa.run_with_change(block, x, 200, 600, lambda: block.set_taps(new))
        self.assert_close(y[:600], upfirdn(old, x[:200], 3))
        self.assert_close(y[600:], upfirdn(new, x[196:], 3, first=12))

    def test_taps_set_before_the_start(self):
        block = cudsp.fir_filter_fff(1, unit_impulse(5))
        block.set_taps(taps=unit_impulse(9))
        np.testing.assert_array_equal(qa.run_block(block, ramp(50)), ramp(50))

    def test_a_second_run_starts_from_silence(self):
        source, sink, top = qa.source(ramp(3)), qa.Sink(np.float32), gr.top_block()
        top.connect(source, cudsp.fir_filter_fff(1, [1, 1, 1]), sink)
        top.run()
        source.rewind()
        top.run()
        self.assertEqual(list(sink.data()), [1, 3, 6] * 2)

    def test_a_declared_delay_moves_tags_as_in_stock(self):
        for family in FAMILIES:
            found = []
            for module in (cudsp, stock):
                block = getattr(module, f"{family}_fff")(3, [1, 2, 3])
                block.declare_sample_delay(7)
                found.append(run_tagged(block, ramp(300), [0, 10, 11, 200])[1])
            self.assertEqual(len(found[0]), 4)
            self.assertEqual(found[0], found[1])

    def test_on_the_cpu_it_enlarges_its_wider_buffer_within_the_users_limits(self):
        x = qa.random_samples(self.rng, 20011, np.float32)
        for limit, size, inputs, outputs in [(None, 0, range(2**18, 2**18 + 2048), 16384),
                                             ("min", 17 * 1024, range(16384, 2**17), 17 * 1024),
                                             ("max", 1024, range(16384, 2**16), 1024)]:
            source, sink = blocks.vector_source_f(x), blocks.vector_sink_f()
            block = cudsp.fir_filter_fff(16, [1], device="cpu")
            if limit:
                getattr(block, f"set_{limit}_output_buffer")(0, size)
            top = gr.top_block()
            top.connect(source, block, sink)
            top.run()
            # The scheduler bounds calls by the size that it allocated.
            self.assertIn(source.max_noutput_items(), inputs)
            self.assertEqual(block.max_noutput_items(), outputs)
            source.rewind()
            top.run()
            np.testing.assert_array_equal(sink.data(), np.tile(x[:20000:16], 2))

    def test_refuses_bad_arguments(self):
        for family, name in FAMILIES.items():
            make = getattr(cudsp, f"{family}_fff")
            for rate in (0, -1, 2**22 + 1):
                self.assert_refuses(f"{name} is {rate}", make, **{name: rate}, taps=[1])
            block = make(1, [1])
            for taps in ([], [1, np.nan], [np.inf], [1j], [[1], [2]], np.ones(2**22 + 1)):
                self.assert_refuses("taps", make, 1, taps)
                self.assert_refuses("taps", block.set_taps, taps)
            self.assertEqual(block.taps(), [1])


if __name__ == "__main__":
    qa.main()
