# SPDX-License-Identifier: GPL-3.0-or-later
"""Each row of a batch equals that row alone, which other tests compare with NumPy.

Batches run on the GPU if CuPy has one, and rows alone on the CPU. It needs no GNU Radio.
"""

import os
import unittest

import cudsp_arrays
import numpy as np

try:
    import cupy
    ON_GPU = os.environ.get("CUDSP_DEVICE") != "cpu" and cupy.is_available()
except ImportError:
    ON_GPU = False


def taps(count, dtype="f"):
    rng = np.random.default_rng(count)
    values = rng.standard_normal(count) + 1j * rng.standard_normal(count)
    return (values if dtype == "F" else values.real) / np.sqrt(count)


# The operation, its arguments, and the types of its input. They reach every kernel.
CASES = [
    ("fir_filter", (1, taps(31)), "fF"), ("fir_filter", (1, taps(1201)), "f"),
    ("fir_filter", (4, taps(63, "F")), "fF"), ("fir_filter", (16, taps(1024)), "fF"),
    ("fir_filter", (50, taps(203)), "F"), ("fir_filter", (301, taps(599)), "f"),
    ("interp_fir_filter", (2, taps(23)), "fF"), ("interp_fir_filter", (4, taps(63)), "fF"),
    ("interp_fir_filter", (16, taps(500)), "fF"),
    ("interp_fir_filter", (7, taps(45, "F")), "F"),
    ("rational_resampler", (3, 2, taps(61)), "fF"),
    ("rational_resampler", (2, 9, taps(91)), "F"),
    ("rational_resampler", (147, 160, taps(1999)), "fF"),
    ("fft_filter", (1, taps(1021)), "fF"), ("fft_filter", (3, taps(7001, "F")), "F"),
    ("fft_filter", (1, taps(20011)), "f"),
    ("freq_xlating_fir_filter", (5, taps(41), 0.11, 1), "fFh"),
    ("freq_xlating_fft_filter", (2, taps(499), 0.11, 1), "F"),
    ("pfb_arb_resampler", (1.37, taps(301), 32), "fF"), ("mmse_resampler", (0.3, 1.7), "fF"),
    ("halfband_decimator", (8, 1), "fF"), ("halfband_decimator", (4, 3), "fF"),
    ("hilbert", (65,), "f"), ("dc_blocker", (32,), "fF"), ("dc_blocker", (101,), "fF"),
    ("moving_average", (3, 1), "fF"), ("moving_average", (64, 1), "fF"),
    ("moving_average", (701, 1), "f"), ("moving_average", (9001, 1), "fF"),
    ("moving_average", (50, 1, 4096, 3), "fF"),
    ("iir_filter", ([0.1, 0.2, 0.1], [1, -0.9, 0.3], False), "fF"),
    ("iir_filter", (taps(5), [1], False), "f"), ("iir_filter", ([1], [1, 0, 1], False), "f"),
    ("iir_filter", ([1], [1, *taps(20) / 5], False), "F"), ("fm_deemph", (48e3,), "f"),
    ("single_pole_iir_filter", (0.01,), "fF"), ("single_pole_iir_filter", (1,), "f"),
    ("single_pole_iir_filter", (0.01, 3), "fF"), ("fir_filter", (2, taps(31), 3), "fF"),
    ("agc", (0.01, 1, 3), "fF"), ("rms", (0.01,), "fF"), ("threshold", (-2, 2, 1), "f"),
    ("pwr_squelch", (-3, 1), "fF"), ("pwr_squelch", (-9, 0.1, 7), "f"),
    ("frequency_modulator", (0.5,), "f"), ("phase_modulator", (0.5,), "f"),
    ("rotator", (0.1,), "F"), ("quadrature_demod", (2,), "F"),
    ("sig_source", (1, 102, 0.013, 1), "fF"),
    ("integrate", (7,), "fF"), ("multiply_const_v", ([1, 2, 3],), "f"),
    ("complex_to_float", (), "F"), ("chunks_to_symbols", (taps(8), 2), "h"),
    ("interleaved_short_to_complex", (), "h"), ("complex_to_interleaved_short", (), "F"),
    ("pfb_decimator", (5, taps(44), 2), "F"), ("pfb_channelizer", (16, taps(123), 2), "F"),
    ("pfb_channelizer", (12, taps(70), 1), "F"),
    ("spectrometer", (64, 3, [], 16), "F"), ("spectrometer", (60, 5), "F")]


def to_device(x):
    return cupy.asarray(x) if ON_GPU else x


def to_host(y):
    return y.get() if ON_GPU else y


class Batches(unittest.TestCase):
    def setUp(self):
        self.samples = np.random.default_rng(1).standard_normal(3 << 21, "f")

    def random_rows(self, rows, length, dtype):
        if dtype == "h":
            return (abs(self.samples[:rows * length]) % 4).astype(dtype).reshape(rows, length)
        return self.samples.view(dtype)[:rows * length].reshape(rows, length).copy()

    def assert_rows_are_alone(self, make, x, cuts, between=lambda operation: None):
        picked = sorted({0, 1, len(x) // 2, len(x) - 1})
        together, alone = make(), [make() for _ in picked]
        for piece in np.split(x, cuts, 1):
            y = to_host(together(to_device(np.ascontiguousarray(piece))))
            for row, operation in zip(picked, alone):
                expected = operation(piece[row]) * 1.0
                size = np.abs(expected[np.isfinite(expected)]).max(initial=1)
                np.testing.assert_allclose(y[row], expected, rtol=0, atol=2e-5 * size)
            for operation in (together, *alone):
                between(operation)

    def for_each_case(self, check, cases=CASES):
        for name, arguments, dtypes in cases:
            for dtype in dtypes:
                with self.subTest(name, arguments=[np.size(one) if np.ndim(one) else one
                                                   for one in arguments], dtype=dtype):
                    check(lambda: getattr(cudsp_arrays, name)(*arguments), dtype)

    def check_shape(self, rows, length, cuts):
        self.for_each_case(lambda make, dtype: self.assert_rows_are_alone(
            make, self.random_rows(rows, length, dtype), cuts))

    def test_a_few_long_rows(self):
        self.check_shape(3, 100_003, [1, 1, 40_001])

    def test_rows_of_whole_tiles(self):
        self.check_shape(600 if ON_GPU else 7, 5120, [4096])

    def test_many_short_rows(self):
        self.check_shape(1009 if ON_GPU else 257, 701, [0, 1, 130, 137])

    def test_more_rows_than_a_grid_has(self):
        cases = [one for one in CASES if max(map(np.size, one[1]), default=0) < 130
                 and not (one[0] == "moving_average" and one[1][0] > 64)]
        self.for_each_case(lambda make, dtype: self.assert_rows_are_alone(
            make, self.random_rows(66_001 if ON_GPU else 3, 47, dtype), [9]), cases)

    def assert_whole_is_as_its_pieces(self, make, dtype, rows, samples):
        """`samples` counts the input or the output, whichever has more."""
        trial = self.random_rows(1, 1 << 16, dtype)
        length = int(samples / max(1, make()(trial).size / trial.size) / rows)
        noise = to_device(self.random_rows(1, 3_000_017, dtype)[0])
        xp = cupy if ON_GPU else np
        x = xp.tile(noise, rows * length // noise.size + 1)[:rows * length].reshape(rows, -1)
        whole, operation, done = make()(x), make(), 0
        time = 2 if whole.ndim > 2 and whole.shape[2] > 1000 else 1  # ports may come first
        for piece in xp.array_split(x, 16, 1):
            y = operation(xp.ascontiguousarray(piece)).swapaxes(0, time).astype("F")
            error = y - whole.swapaxes(0, time)[done:done + len(y)]
            self.assertLessEqual(float(abs(error).mean()), 1e-4 * float(abs(y).mean()))
            done += len(y)
        self.assertEqual(done, whole.shape[time])

    def test_more_samples_than_31_bits_count(self):
        if not ON_GPU or cupy.cuda.Device().mem_info[0] < 70e9:
            self.skipTest("needs CuPy and a GPU with 70 GB free")
        self.addCleanup(cupy.get_default_memory_pool().free_all_blocks)

        def check(make, dtype):
            for rows in (1, 101):
                cupy.get_default_memory_pool().free_all_blocks()
                self.assert_whole_is_as_its_pieces(make, dtype, rows, 1.05 * 2**31)

        # A long IIR filter's complex sums would need another 36 GB.
        cases = [*(one for one in CASES if (one[0], one[2]) != ("iir_filter", "F")),
                 ("multiply_const_v", (taps(1023),), "f"),
                 ("chunks_to_symbols", (taps(4 * 1023), 1023), "h")]
        self.for_each_case(check, [(name, given, types[0]) for name, given, types in cases])

    def test_a_nan_stays_in_its_row(self):
        def check(make, dtype):
            x = self.random_rows(67, 1999, dtype)
            x[0, -3] = x[2, 0] = x[33, 500] = np.nan
            self.assert_rows_are_alone(make, x, [1000])

        self.for_each_case(check, [(name, arguments, dtypes.replace("h", ""))
                                   for name, arguments, dtypes in CASES if "short" not in name])

    def test_setters_reach_every_row_and_keep_its_past(self):
        for name, arguments, setter, values in [
                ("fir_filter", (2, taps(31)), "set_taps", [taps(77)]),
                ("pfb_arb_resampler", (1.37, taps(301), 32), "set_taps", [taps(99)]),
                ("moving_average", (701, 1), "set_length", [9001]),
                ("iir_filter", ([1, 1], [1, -0.9], False), "set_taps", [[2], [1, -0.9, 0.3]]),
                ("agc", (0.01,), "set_gain", [5]),
                ("threshold", (-2, 2), "set_last_state", [1]),
                ("pfb_channelizer", (4, taps(23), 1), "set_channel_map", [[3, 3, 0]]),
                ("dc_blocker", (101,), "reset", [])]:
            with self.subTest(name):
                x = self.random_rows(5, 3001, "F" if "chan" in name else "f")
                x[2, 990] = np.nan
                self.assert_rows_are_alone(lambda: getattr(cudsp_arrays, name)(*arguments), x,
                                           [1000], lambda one: getattr(one, setter)(*values))

    def test_too_many_streams_are_refused(self):
        with self.assertRaisesRegex(ValueError, "number of streams is 16777217"):
            cudsp_arrays.fir_filter(1, [1])(to_device(np.empty((2**24 + 1, 0), "f")))


if __name__ == "__main__":
    unittest.main()
