# SPDX-License-Identifier: GPL-3.0-or-later
"""What holds for every twin that has a row in qa_support/conformance_rows.py."""

import re

import numpy as np
from gnuradio import analog, blocks, cudsp, digital, fft, filter, gr

import qa_support as qa
from qa_support import functor_rows
from qa_support.conformance_rows import TWINS

# These have files of their own, or no output.
TESTED_ELSEWHERE = re.compile("throttle|file_s.*|burst_tagger|.*_squelch_..|"
                              r"(interp_fir_filter|fir_filter|rational_resampler)_(fff|ccf|ccc)"
                              r"|(mmse_resampler|moving_average)_..|noise_source_.|null_sink"
                              "|constellation_.*decoder_..")


class Conformance(qa.TestCase):
    def inputs(self, twin, count):
        return [qa.random_samples(self.rng, count, dtype) if np.dtype(dtype).kind in "fc"
                else self.rng.integers(0, twin.largest_input, count).astype(dtype)
                for dtype in twin.dtypes(0)]

    def outputs(self, twin, block, inputs, **options):
        dtypes = twin.dtypes(1)
        if not inputs:
            return [qa.first_outputs(block, 1009, dtypes[0], options.get("chunk"))]
        return qa.run_ports(block, inputs, dtypes[0], outputs=len(dtypes), **options)

    def test_every_twin_has_a_row(self):
        stock = {name for module in (analog, blocks, digital, fft, filter)
                 for name in dir(module)}
        ours = {name: one for name, one in vars(cudsp).items()
                if hasattr(one, "to_basic_block")}
        listed = {ours[twin.name] for twin in TWINS + functor_rows.TWINS}
        self.assertEqual([name for name in stock & set(ours)
                          if ours[name] not in listed and not TESTED_ELSEWHERE.fullmatch(name)],
                         [])

    def test_matches_float64_for_any_cut(self):
        for twin in TWINS:
            for count, chunk in ((26 * 773, None), (26 * 41, 23)):
                with self.subTest(twin.name, types=twin.types, arguments=twin.arguments):
                    x, block = self.inputs(twin, count), twin.make()
                    y = [sink.data() for sink in self.outputs(twin, block, x, chunk=chunk)]
                    wide = [one.astype(np.result_type(one, float)) for one in x]
                    expected = twin.reference(*wide or [np.arange(len(y[0]))])
                    self.assert_close(y, np.array(expected), twin.tolerance)

    def test_matches_the_stock_block_and_its_tags(self):
        for twin in TWINS:
            with self.subTest(twin.name, types=twin.types, arguments=twin.arguments):
                if twin.stock_module is digital and gr.version().startswith("3.10.1."):
                    self.skipTest("that chunks_to_symbols overruns its buffers if D > 1")
                x = self.inputs(twin, 26 * 120)
                tags = {port: [qa.make_tag(port + at) for at in (0, 4, 77, 203)]
                        for port in range(len(x))}
                both = (self.outputs(twin, block, x, tags=tags)
                        for block in (twin.make(), twin.make_stock()))
                for ours, stock in zip(*both):
                    count = len(stock.data()) if twin.stock_cuts_tail else None
                    self.assert_close(ours.data()[:count], stock.data(), twin.stock_tolerance)
                    if twin.name not in ("deinterleave", "pfb_decimator_ccf"):  # stock errs
                        self.assertEqual(ours.tags(), stock.tags())

    def test_the_report_names_it_as_the_cure_for_its_stock_twin(self):
        for twin in {twin.name: twin for twin in TWINS}.values():
            stock = twin.make_stock()
            if isinstance(stock, gr.hier_block2):
                continue
            top = gr.top_block()
            for port, samples in enumerate(self.inputs(twin, 26)):
                item_bytes = stock.input_signature().sizeof_stream_item(port)
                top.connect(qa.source(samples, item_bytes), (stock, port))
            item_bytes = stock.output_signature().sizeof_stream_item(0)
            for port in range(len(twin.dtypes(1))):
                top.connect((stock, port), cudsp.head(item_bytes, 1))
            top.run()
            self.assertRegex(cudsp.report(), rf"use cudsp\.{twin.name}\b")

    def test_a_bad_number_or_device_is_refused(self):
        for twin in {twin.name: twin for twin in TWINS}.values():
            with self.subTest(twin.name):
                self.assert_refuses("device is 'gpu'", twin.make, device="gpu")
                for place, value in enumerate(twin.arguments):
                    bad = (value * np.nan if isinstance(value, (float, np.ndarray))
                           else -1 if twin.stock_module is blocks and "c>c" == twin.types
                           and type(value) is int else None)
                    if bad is not None:
                        arguments = [*twin.arguments[:place], bad, *twin.arguments[place + 1:]]
                        self.assert_refuses("must be", getattr(cudsp, twin.name), *arguments)


if __name__ == "__main__":
    qa.main()
