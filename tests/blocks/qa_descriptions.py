# SPDX-License-Identifier: GPL-3.0-or-later
"""Walks all descriptions: a block and its array form take the same, and give the same."""

import copy
import inspect

import cudsp_arrays
import numpy as np
from gnuradio.cudsp import described

import qa_support as qa
from qa_support.descriptions import DESCRIPTIONS

ON_ARRAYS = [one for one in DESCRIPTIONS if one.array_name]
SAMPLES = 7680  # which the examples' frames divide
ODD_VALUES = [0, -1, 2, 0.5, 2**40, 2**70, np.nan, np.inf, 1j, "text", None, [], [np.nan],
              [[1], [2, 3]]]


def taking_all_by_place(one, block):
    """The block without `device`, which may stand before its last argument."""
    def init(self, *arguments):
        block.__init__(self, *one.around_device(list(arguments), "auto"))

    return type(block.__name__, (block,), {"__init__": init, "__wrapped__": block})


def pairs():
    """Each variant's description, its block, and its array form alone."""
    for one in ON_ARRAYS:
        on_arrays = getattr(cudsp_arrays, one.array_name)
        for name, letter in on_arrays._variants:
            if hasattr(described, name):
                yield one, taking_all_by_place(one, getattr(described, name)), type(
                    name, (on_arrays,), {"_variants": [(name, letter)]})


def refusal(call, *arguments):
    try:
        call(*arguments)
    except (TypeError, ValueError) as error:
        return type(error), str(error)
    return None


def setters(one):
    """Those whose arguments are all the constructor's, with the example's values."""
    values = dict(zip((each.name for each in one.arguments), one.example()))
    for method in one.methods:
        names = [each.details.get("checked_as", each.name) for each in method.arguments]
        if method.name.startswith("set_") and values.keys() >= set(names):
            yield method.name, [values[name] for name in names]


def changed(values):
    for place in range(len(values)):
        for odd in ODD_VALUES:
            yield [*values[:place], odd, *values[place + 1:]]


class BlocksAndArrays(qa.TestCase):
    def random_input(self, operation):
        form = operation._form
        ports = form.inputs if form.inputs.most else form.outputs
        count = min(max(ports.least, 2), ports.most)
        shape = (*[count] * (ports is form.inputs and ports.has_axis), SAMPLES)
        if ports.letter in "fdFD":
            return qa.random_samples(self.rng, shape, ports.letter)
        return self.rng.integers(0, 4, shape + (2,) * ports.is_pair).astype(ports.letter)

    def assert_same_samples(self, block, operation):
        x, form = self.random_input(operation), operation._form
        axis = int(form.inputs.has_axis)
        *first, last = np.split(x, [1, 1, 3, 500, 509, 4001], axis)
        pieces = [operation(piece) for piece in first]
        if hasattr(operation, "set_flush"):
            operation.set_flush(True)
        pieces.append(operation(last))
        rows = [np.reshape(piece, (form.outputs.most, -1)) for piece in pieces if piece.size]
        y = np.concatenate(rows, 1)
        if form.inputs.most:
            sinks = qa.run_ports(block, x if axis else [x], y.dtype, outputs=len(y))
        else:
            sinks = [qa.first_outputs(block, SAMPLES, y.dtype)]
        expected = np.array([sink.data() for sink in sinks])
        # A block may give a few more at its stream's end.
        self.assertIn(expected.shape[1] - y.shape[1], range(4))
        self.assert_close(y * 1.0, expected[:, :y.shape[1]] * 1.0)
        operation.reset()
        self.assert_close(np.reshape(operation(x), y.shape) * 1.0, y * 1.0)

    def test_every_operation_is_on_arrays(self):
        classes = {one.cpp_class.partition("<")[0] for one in ON_ARRAYS}
        self.assertEqual([one.key for one in DESCRIPTIONS if one.is_operation
                          and one.cpp_class.partition("<")[0] not in classes], [])

    def test_they_give_the_same_samples(self):
        for one, block, on_arrays in pairs():
            with self.subTest(block.__name__):
                self.assert_same_samples(block(*one.example()), on_arrays(*one.example()))

    def test_the_first_of_many_rows_is_that_row_alone(self):
        for one, block, on_arrays in pairs():
            alone, together = on_arrays(*one.example()), on_arrays(*one.example())
            if alone._form.inputs.has_axis or alone._form.frame is not None:
                continue
            if one.key == "timing_recovery_cc":  # whose rows would differ in length
                continue
            with self.subTest(block.__name__):
                x = np.stack([self.random_input(alone) for _ in range(3)])
                for piece in np.split(x, [1, 500], 1):
                    np.testing.assert_array_equal(together(piece)[0], alone(piece[0]))

    def test_they_take_and_refuse_the_same_arguments(self):
        for one, block, on_arrays in pairs():
            for arguments in changed(one.example()):
                with self.subTest(block.__name__, arguments=arguments):
                    self.assertEqual(refusal(on_arrays, *arguments), refusal(block, *arguments))

    def test_setters_take_the_same_and_do_the_same(self):
        for one, block, on_arrays in pairs():
            for name, values in setters(one):
                both = block(*one.example()), on_arrays(*one.example())
                with self.subTest(f"{block.__name__}.{name}"):
                    for arguments in (*changed(values), values):
                        self.assertEqual(*(refusal(getattr(each, name), *arguments)
                                           for each in both), arguments)
                both = block(*one.example()), on_arrays(*one.example())
                with self.subTest(f"{block.__name__}.{name}, then a run"):
                    for each in both:
                        getattr(each, name)(*values)
                    self.assert_same_samples(*both)

    def test_a_setter_before_the_first_call_may_make_the_output_complex(self):
        resampler = cudsp_arrays.rational_resampler(1, 1, [1])
        resampler.set_taps([2j])
        self.assertEqual(copy.copy(resampler)(np.ones(3, "f")).tolist(), [2j] * 2)

    def test_signatures_are_the_described_ones(self):
        for one, block, on_arrays in pairs():
            names = [each.name for each in one.arguments]
            self.assertEqual(list(inspect.signature(on_arrays).parameters), names)
            self.assertEqual(list(inspect.signature(block).parameters),
                             one.around_device(names, "device"))


if __name__ == "__main__":
    qa.main()
