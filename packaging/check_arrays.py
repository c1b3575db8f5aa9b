#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Checks an installed cudsp_arrays against NumPy, with work for each library that it links."""

import cudsp_arrays
import numpy as np

rng = np.random.default_rng(1)
x = rng.standard_normal(2 * 100_000, np.float32).view(np.complex64)

taps = rng.standard_normal(61)
np.testing.assert_allclose(cudsp_arrays.fir_filter(1, taps)(x), np.convolve(x, taps)[:len(x)],
                           atol=1e-4)

frames = x.reshape(-1, 1000)
np.testing.assert_allclose(cudsp_arrays.fft(1000, True, [])(frames), np.fft.fft(frames),
                           atol=1e-3)

channel = cudsp_arrays.fading_channel(cudsp_arrays.tdl_link("TDLC300-100"), 1e5, seed=1)
np.testing.assert_allclose(np.var(channel(x)), np.var(x), rtol=0.25)

print(f"{cudsp_arrays.__path__[0]} works")
