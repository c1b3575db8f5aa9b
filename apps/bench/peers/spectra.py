# SPDX-License-Identifier: GPL-3.0-or-later
"""FFTs and what is built on them, in CuPy or SciPy. Rates count complex input samples."""

from typing import Any, Tuple

from .averages import Timed, _noise


def _modules(library: str) -> Tuple[Any, Any]:
    if library == "cupy":
        import cupyx.scipy.fft
        import cupyx.scipy.signal
        return cupyx.scipy.fft, cupyx.scipy.signal
    import scipy.fft
    import scipy.signal
    return scipy.fft, scipy.signal


def _frames(library: str, size: int, multiple: int = 1) -> Any:
    count = max(1, (2**20 if library == "scipy" else 2**26) // size // multiple) * multiple
    return _noise(library, "c32", count * size).reshape(count, size)


def bare_fft(library: str, size: int) -> Timed:
    """In CuPy this is one call of cuFFT, between arrays that exist."""
    if library != "cupy":
        return None
    from cupy.cuda import cufft
    x = _frames(library, size)
    y, plan = x.copy(), cufft.Plan1d(size, cufft.CUFFT_C2C, len(x))
    return lambda: plan.fft(x, y, cufft.CUFFT_FORWARD), x.size


def shaped_fft(library: str, size: int) -> Timed:
    if library == "torch":
        return None
    fft, x, window = _modules(library)[0], _frames(library, size), _noise(library, "f32", size)
    return lambda: fft.fftshift(fft.fft(x * window), axes=1), x.size


def spectrum(library: str, size: int, averages: int) -> Timed:
    if library == "torch":
        return None
    import numpy
    fft, window = _modules(library)[0], _noise(library, "f32", size)
    x = _frames(library, size, averages).reshape(-1, averages, size)
    return lambda: 10 * numpy.log10((abs(fft.fft(x * window)) ** 2).mean(axis=1)), x.size


def convolution(library: str, kind: str, taps: int) -> Timed:
    if library == "torch":
        return None
    count = 2**20 if library == "scipy" else 2**25
    x = _noise(library, "f32" if kind == "fff" else "c32", count)
    h, signal = _noise(library, "c32" if kind == "ccc" else "f32", taps), _modules(library)[1]
    return lambda: signal.oaconvolve(x, h), x.size


def channelizer(library: str, channels: int, depth: int) -> Timed:
    """One element-wise kernel for the branches, then cuFFT."""
    if library != "cupy":
        return None
    import cupy
    branches = cupy.ElementwiseKernel(
        "raw complex64 x, raw float32 h, int32 width, int32 depth", "complex64 y",
        "y = 0; for (int k = 0; k < depth; k++) "
        "y += h[k * width + i % width] * x[i + k * width]")
    x, h = _frames(library, channels), _noise(library, "f32", channels * depth)
    rows = cupy.empty((len(x) - depth, channels), cupy.complex64)
    return lambda: cupy.fft.fft(branches(x, h, channels, depth, rows)), rows.size
