# SPDX-License-Identifier: GPL-3.0-or-later
"""What holds for the block of every functor. qa_support/functor_rows.py has a row for each."""

import dataclasses
import functools
import inspect

import numpy as np
from gnuradio import blocks, cudsp, gr

import qa_support as qa
from qa_support.descriptions import DESCRIPTIONS
from qa_support.functor_rows import TWINS


def for_each_twin(test):
    @functools.wraps(test)
    def run(self):
        for twin in TWINS:
            with self.subTest(twin.name):
                test(self, twin)
    return run


def takes_vlen(twin):
    """qa_vector_streams has the demodulator, whose formula depends on it."""
    names = inspect.signature(getattr(cudsp, twin.name)).parameters
    return "vlen" in names and twin.name != "quadrature_demod_cf"


class Conformance(qa.TestCase):
    def inputs(self, twin, count):
        return [self.rng.integers(0, 2**16, count).astype(dtype) if np.dtype(dtype).kind in "iu"
                else qa.random_samples(self.rng, count, dtype) for dtype in twin.input_types()]

    def output(self, twin, block, inputs, **options):
        return qa.run_ports(block, inputs, twin.output_type(), **options)[0]

    def assert_within_ulps(self, twin, actual, expected, ulps):
        self.assertEqual(len(actual), len(expected))
        scale = np.maximum(np.abs(expected + 0.0), twin.floor or 1e-30)
        self.assertLessEqual(np.max(np.abs(actual - (expected + 0.0)) / scale) * 2**23, ulps)

    def test_every_exported_block_has_a_row(self):
        self.assertCountEqual([twin.name for twin in TWINS], [
            each.name for one in DESCRIPTIONS if one.is_functor for each in one.variants])

    @for_each_twin
    def test_matches_float64_for_any_cut(self, twin):
        cuts = [({}, 20011, None), ({}, 1009, 7)]
        if takes_vlen(twin):
            cuts.append(({"vlen": 13}, 1021 * 13, 5))
        for arguments, count, chunk in cuts:
            x = self.inputs(twin, count)
            y = self.output(twin, twin.make(**arguments), x, chunk=chunk).data()
            self.assert_within_ulps(twin, y, twin.expected(*x), twin.ulps)

    @for_each_twin
    def test_the_bits_do_not_depend_on_the_cut(self, twin):
        x = self.inputs(twin, 2003)
        whole, *others = (self.output(twin, twin.make(device="cpu"), x, chunk=chunk).data()
                          for chunk in (None, 7, 101))
        for other in others:
            np.testing.assert_array_equal(other.view(np.uint8), whole.view(np.uint8))

    @for_each_twin
    def test_matches_the_stock_block_and_its_tags(self, twin):
        if twin.name == "float_to_uchar" and not hasattr(blocks.float_to_uchar, "scale"):
            twin = dataclasses.replace(twin, settings={})  # stock has them from 3.10.10
        x = self.inputs(twin, 4096)
        tags = {port: [qa.make_tag(port), qa.make_tag(4095 - port)] for port in range(len(x))}
        ours, stock = (self.output(twin, block, x, tags=tags)
                       for block in (twin.make(), twin.make_stock()))
        self.assert_within_ulps(twin, ours.data(), stock.data(), twin.stock_ulps)
        self.assertEqual(ours.tags(), stock.tags())
        self.assertEqual(len(ours.tags()), 2 * len(x))

    @for_each_twin
    def test_a_nan_stays_in_its_place(self, twin):
        x = self.inputs(twin, 1009)
        if x[-1].dtype.kind in "fc":
            x[-1][[0, 500, 1008]] = complex(np.nan, np.nan) if x[-1].itemsize == 8 else np.nan
        np.testing.assert_array_equal(np.isnan(self.output(twin, twin.make(), x).data()),
                                      np.isnan(twin.expected(*x)))

    @for_each_twin
    def test_edges_in_every_place_of_a_vector(self, twin):
        if twin.edges:
            *columns, expected = np.tile(np.transpose(twin.edges), 37)
            x = [(column if dtype == np.complex64 else column.real).astype(dtype)
                 for column, dtype in zip(columns, twin.input_types())]
            y = self.output(twin, twin.make(), x).data()
            np.testing.assert_allclose(np.where(np.isinf(y), y.real, y), expected, 1e-6)

    @for_each_twin
    def test_a_setter_acts_from_the_next_sample(self, twin):
        x = self.inputs(twin, 2003)
        for name, value in twin.settings.items():
            block = twin.make()
            y = qa.run_with_change(block, x[0], 1009, 1009,
                                   lambda: getattr(block, f"set_{name}")(2 * value),
                                   twin.output_type())
            expected = np.where(np.arange(2003) < 1009, twin.expected(*x),
                                twin.expected(*x, **{name: 2 * value}))
            self.assert_within_ulps(twin, y, expected, twin.ulps)
            self.assertAlmostEqual(getattr(block, name)(), 2 * value, 5)

    @for_each_twin
    def test_bad_arguments_are_refused_by_name_and_change_nothing(self, twin):
        for vlen in (0, -1, 2**26 + 1) if takes_vlen(twin) else ():
            self.assert_refuses(f"vlen is {vlen}", twin.make, vlen=vlen)
        self.assert_refuses("device is 'gpu'", twin.make, device="gpu")
        block = twin.make()
        for name, value in twin.settings.items():
            for bad in (np.nan, np.inf):
                self.assert_refuses(name, twin.make, **{name: bad})
                self.assert_refuses(name, getattr(block, f"set_{name}"), bad)
            self.assertRaisesRegex(TypeError, name, twin.make, **{name: "1"})
            self.assertAlmostEqual(getattr(block, name)(), value, 5)


class Folds(qa.TestCase):
    def test_any_number_of_inputs_ends_with_the_shortest(self):
        for count in (1, 16, 17, 37):
            x = [self.rng.integers(-99, 99, 5003 + port).astype(np.float32)
                 for port in range(count)]
            sink, = qa.run_ports(cudsp.add_ff(), x, np.float32)
            np.testing.assert_array_equal(sink.data(), sum(one[:5003] for one in x))

    def test_one_input_is_copied_but_cannot_be_divided(self):
        x = qa.random_samples(self.rng, 1009, np.float32)
        np.testing.assert_array_equal(qa.run_block(cudsp.sub_ff(), x), x)
        self.assertEqual(cudsp.divide_ff().input_signature().min_streams(), 2)

    def test_one_output_may_feed_several_inputs(self):
        x = qa.random_samples(self.rng, 10007, np.complex64)
        top, source, add, sink = gr.top_block(), qa.source(x), cudsp.add_vcc(), qa.Sink(x.dtype)
        for port in range(2):
            top.connect(source, (add, port))
        top.connect(add, sink)
        top.run()
        np.testing.assert_array_equal(sink.data(), 2 * x)


if __name__ == "__main__":
    qa.main()
