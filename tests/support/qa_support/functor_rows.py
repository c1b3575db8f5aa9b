# SPDX-License-Identifier: GPL-3.0-or-later
"""A row for each functor. It is written apart from the functor, so that it can judge it."""

from dataclasses import dataclass
from math import inf, nan, pi
from typing import Callable

import numpy as np
from gnuradio import analog, blocks, cudsp


@dataclass
class Twin:
    name: str
    stock_module: object
    settings: dict  # the arguments that have setters
    reference: Callable  # of the inputs in float64, then the settings by name
    types: str  # of the inputs and the output, such as "cc>f"
    ulps: float = 2  # of the output, or of `floor` if that is larger
    floor: float = 0  # where terms cancel; for inputs of unit power
    edges: tuple = ()  # rows of the inputs and the output
    is_smooth: bool = True  # it does not magnify rounding errors, so random graphs can use it
    stock_ulps: float = 4

    def make(self, **more):
        return getattr(cudsp, self.name)(**{**self.settings, **more})

    def make_stock(self, **more):
        return getattr(self.stock_module, self.name)(**self.settings, **more)

    def input_types(self):
        return [DTYPES[letter] for letter in self.types.split(">")[0]]

    def output_type(self):
        return DTYPES[self.types[-1]]

    def expected(self, *inputs, **settings):
        wide = [x.astype(np.result_type(x, float)) for x in inputs]
        return self.reference(*wide, **{**self.settings, **settings})


DTYPES = {"c": np.complex64, "f": np.float32, "s": np.int16, "b": np.int8, "B": np.uint8,
          "i": np.int32}


def rounded(most):
    def reference(x, scale):
        return np.rint(np.nan_to_num(np.float32(scale * x))).clip(-most - 1, most)
    return reference


def demodulated(x, gain):
    return gain * np.angle(x * np.r_[0, x[:-1]].conj() + 0)


TWINS = [
    Twin("abs_ff", blocks, {}, np.abs, "f>f", 0, edges=[(-inf, inf), (-0.0, 0)]),
    Twin("abs_ii", blocks, {}, np.abs, "i>i", 0, edges=[(-7, 7), (-2**31, -2**31)]),
    Twin("abs_ss", blocks, {}, lambda x: np.where(x == -32768, x, np.abs(x)), "s>s", 0,
         edges=[(-32767, 32767), (-32768, -32768)]),
    Twin("add_cc", blocks, {}, lambda *x: sum(x), "ccc>c", floor=1),
    Twin("add_ff", blocks, {}, lambda a, b: a + b, "ff>f"),
    Twin("add_const_cc", blocks, {"k": 2 - 1j}, lambda x, k: x + k, "c>c"),
    Twin("add_const_ff", blocks, {"k": -0.75}, lambda x, k: x + k, "f>f"),
    Twin("char_to_float", blocks, {"scale": 127}, lambda x, scale: x / scale, "b>f"),
    Twin("complex_to_arg", blocks, {}, np.angle, "c>f", 3, is_smooth=False, floor=1e-3,
         stock_ulps=1e4, edges=[(0, 0), (complex(-0.0, -0.0), 0), (complex(-1, -0.0), pi)]),
    Twin("complex_to_imag", blocks, {}, np.imag, "c>f", 0),
    Twin("complex_to_mag", blocks, {}, np.abs, "c>f",
         edges=[(3e20 + 4e20j, 5e20), (3e-23 - 4e-23j, 5e-23), (0, 0), (inf, inf)]),
    Twin("complex_to_mag_squared", blocks, {}, lambda x: np.abs(x) ** 2, "c>f"),
    Twin("complex_to_real", blocks, {}, np.real, "c>f", 0),
    Twin("conjugate_cc", blocks, {}, np.conj, "c>c", 0),
    Twin("divide_cc", blocks, {}, lambda a, b: a / b, "cc>c", 4, is_smooth=False, stock_ulps=8,
         edges=[(1e20, 1e20, 1), (1e-23j, 1e-23, 1j), (2e38, 2e38j, -1j), (1, 0, inf)]),
    Twin("divide_ff", blocks, {}, lambda a, b, c: a / b / c, "fff>f", is_smooth=False,
         edges=[(-1, 0, 1, -inf)]),
    Twin("float_to_char", blocks, {"scale": 64}, rounded(127), "f>b", 0,
         edges=[(2.5 / 64, 2), (-3.5 / 64, -4), (1e30, 127), (-inf, -128), (nan, 0)]),
    Twin("float_to_short", blocks, {"scale": 16000}, rounded(32767), "f>s", 0,
         edges=[(1 / 256, 62), (inf, 32767), (-1e30, -32768), (nan, 0)]),
    Twin("float_to_uchar", blocks, {"scale": 64, "bias": 100},
         lambda x, scale, bias: rounded(255)(scale * x + bias, 1).clip(0), "f>B", 0,
         edges=[(2.5 / 64, 102), (154.6 / 64, 255), (1e20, 255), (inf, 255), (-inf, 0),
                (nan, 0)]),
    Twin("multiply_cc", blocks, {}, lambda a, b: a * b, "cc>c"),
    Twin("multiply_ff", blocks, {}, lambda a, b: a * b, "ff>f"),
    Twin("multiply_conjugate_cc", blocks, {}, lambda a, b: a * b.conj(), "cc>c"),
    Twin("multiply_const_cc", blocks, {"k": 2 - 1j}, lambda x, k: k * x, "c>c"),
    Twin("multiply_const_ff", blocks, {"k": -0.7}, lambda x, k: k * x, "f>f"),
    Twin("nlog10_ff", blocks, {"n": 10, "k": 3},
         lambda x, n, k: n * np.log10(np.maximum(x, 2.0**-126)) + k, "f>f", 4, floor=10,
         is_smooth=False, stock_ulps=1e5, edges=[(0, -376.2978), (1e38, 383), (inf, inf)]),
    Twin("quadrature_demod_cf", analog, {"gain": 2}, demodulated, "c>f", 3, floor=4,
         is_smooth=False, stock_ulps=20,
         edges=[(0, 0), (1, 0), (-1, 2 * pi), (0, 0), (-1j, 0)]),
    Twin("short_to_float", blocks, {"scale": 1000}, lambda x, scale: x / scale, "s>f"),
    Twin("sub_cc", blocks, {}, lambda a, b: a - b, "cc>c"),
    Twin("sub_ff", blocks, {}, lambda a, b, c: a - b - c, "fff>f", floor=2),
    Twin("uchar_to_float", blocks, {}, lambda x: x, "B>f", 0),
]
