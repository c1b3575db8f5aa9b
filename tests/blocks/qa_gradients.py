# SPDX-License-Identifier: GPL-3.0-or-later
"""backward() through cudsp_arrays gives the adjoint of what the call computed.

A call is affine in its input: y = A x + what the past left. The tests measure A x as the
difference of two twins with the same past, and compare <A x, g> with <x, gradient>.
It needs no GNU Radio, so that it runs in any Python that has PyTorch.
"""

import copy
import importlib.util
import itertools
import os
import sys
import unittest
from unittest import mock

import cudsp_arrays as ca
import numpy as np

if not importlib.util.find_spec("torch"):
    sys.exit(77)
import torch

ON_GPU = os.environ.get("CUDSP_DEVICE") != "cpu" and torch.cuda.is_available()
PLACES = ["cpu", "cuda"] if ON_GPU else ["cpu"]
RANDOM = np.random.default_rng(30)


def values(shape, is_complex=False):
    real = RANDOM.standard_normal(shape)
    return real + 1j * RANDOM.standard_normal(shape) if is_complex else real


def tensor(shape, is_complex, place):
    return torch.tensor(values(shape, is_complex), device=place,
                        dtype=torch.complex64 if is_complex else torch.float32)


def filters(is_complex):
    for length in (1, 2, 31):
        taps = values(length, is_complex)
        for rate in (1, 2, 7, 37):
            yield from (kind(rate, taps)
                        for kind in (ca.fir_filter, ca.fft_filter, ca.interp_fir_filter))
        for up, down in ((1, 1), (3, 2), (2, 3), (6, 4), (5, 17), (17, 5), (4, 12)):
            yield ca.rational_resampler(up, down, taps)
    yield ca.fft_filter(3, values(701, is_complex))
    yield ca.fir_filter(2, np.r_[0, 0, values(5, is_complex), 0, 0])


class Gradients(unittest.TestCase):
    def assert_adjoint(self, x, moved, weights, gradient):
        """`moved` is A x, and `gradient` that of the sum of y times the weights."""
        self.assertEqual((gradient.shape, gradient.dtype, gradient.device),
                         (x.shape, x.dtype, x.device))
        x, moved, weights, gradient = (one.detach().cpu().numpy().astype(complex).ravel()
                                       for one in (x, moved, weights, gradient))
        # A sum of n random terms is 1 / sqrt(n) of the product of the norms.
        scale = np.linalg.norm(moved) * np.linalg.norm(weights) / max(len(moved), 1) ** 0.5
        self.assertAlmostEqual(np.vdot(weights, moved).real, np.vdot(gradient, x).real,
                               delta=2e-5 * (scale + 1))

    def check(self, operation, is_complex, steps):
        """Each step is the shape of a call, or a function of the operation. All backward()
        calls come after the last step."""
        for place in PLACES:
            one, calls, past = copy.copy(operation), [], []
            for step in steps:
                if callable(step):
                    step(one)
                    past.append(step)
                    continue
                x = tensor(step, is_complex, place).requires_grad_()
                twin = copy.copy(operation)
                for earlier in past:
                    earlier(twin)
                y = one(x)
                calls.append((x, y, y.detach() - twin(torch.zeros_like(x))))
                past.append(lambda other, given=x.detach(): other(given))
            for x, y, moved in calls:
                weights = tensor(y.shape, y.is_complex(), place)
                with self.subTest(kind=type(one).__name__, arguments=one._arguments[:2],
                                  place=place, shape=x.shape, is_complex=is_complex):
                    self.assert_adjoint(x, moved, weights, *torch.autograd.grad(y, x, weights))

    def test_filters_in_mid_stream_with_odd_calls(self):
        for complex_taps, complex_input in itertools.product((False, True), repeat=2):
            for operation in filters(complex_taps):
                self.check(operation, complex_input, [(2, n) for n in (101, 2, 0, 53)])

    def test_designed_filters(self):
        steps = [(2, 1, n) for n in (211, 3, 97)]
        for is_complex in (False, True):
            for operation in (ca.rational_resampler(6, 4), ca.rational_resampler(147, 160),
                              ca.halfband_decimator(4), ca.halfband_decimator(8, 3)):
                self.check(operation, is_complex, steps)
        for ntaps in (30, 65):
            self.check(ca.hilbert(ntaps), False, steps)

    def test_setters_and_resets_before_and_between_calls(self):
        short, long = values(4), values(45)
        shorten, lengthen = (lambda one: one.set_taps(short)), (lambda one: one.set_taps(long))
        reset = ca.Operation.reset
        for operation in (ca.fir_filter(3, values(9)), ca.fft_filter(1, values(9)),
                          ca.interp_fir_filter(3, values(9)), ca.rational_resampler(3, 5),
                          ca.rational_resampler(5, 3, values(17))):
            for start in ([], [lengthen], [lengthen, reset]):
                self.check(operation, True, [*start, (103,), shorten, (59,), reset, (61,),
                                             lengthen, (67,), reset, (71,), shorten])

    def test_ffts(self):
        for size, forward, shift, is_complex in itertools.product(
                (1, 7, 12, 64), *[(False, True)] * 3):
            window = values(size)
            for first in ([], values(size)):
                operation = ca.fft(size, forward, first, shift)
                self.check(operation, is_complex,
                           [(2, 3, size), lambda one: one.set_window(window), (3 * size + 2,),
                            (1,), (2 * size + 3,), ca.Operation.reset, (size,),
                            lambda one: one.set_window([])])
            self.check(operation, is_complex, [(3, 2 * size), (3, 5 * size)])

    def test_a_chain_agrees_with_pytorch_s_own_functions(self):
        taps, window = values(9), values(16)
        for place in PLACES:
            x = torch.tensor(values((3, 2, 32)), device=place, requires_grad=True)
            ours = ca.fft(16, True, window, True)(ca.fir_filter(2, taps)(x[:, 0]))
            filtered = torch.nn.functional.conv1d(
                x[:, :1], x.new_tensor(taps[::-1].copy())[None, None], stride=2, padding=8)
            theirs = torch.fft.fftshift(
                torch.fft.fft(filtered[:, 0, :16] * x.new_tensor(window)), -1)
            got, wanted = (torch.autograd.grad(y[:, :5].abs().sum(), x)[0].cpu()
                           for y in (ours, theirs))
            np.testing.assert_allclose(got, wanted, atol=1e-5 * float(wanted.abs().max()))

    def test_first_and_second_derivatives_pass_gradcheck(self):
        for operation in (ca.rational_resampler(3, 2, values(7, True)),
                          ca.fft(4, False, values(4), True)):
            def fresh(x):
                operation.reset()
                return operation(x).to(x.dtype)

            x = torch.tensor(values((2, 8), True), device=PLACES[-1], requires_grad=True)
            for check in (torch.autograd.gradcheck, torch.autograd.gradgradcheck):
                self.assertTrue(check(fresh, x, eps=1, atol=1e-5, rtol=1e-5))

    def test_training_steps_build_no_operations(self):
        operations = ca.interp_fir_filter(2, values(9)), ca.fft(16, True, values(16))
        x = tensor((3, 8), True, PLACES[-1]).requires_grad_()

        def step():
            operations[0].reset()
            return torch.autograd.grad(operations[1](operations[0](x)).abs().sum(), x)[0]

        first = step()
        with mock.patch.object(ca.Operation, "_build", side_effect=AssertionError):
            self.assertTrue(torch.equal(step(), first))


if __name__ == "__main__":
    unittest.main()
