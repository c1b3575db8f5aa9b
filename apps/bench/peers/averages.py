# SPDX-License-Identifier: GPL-3.0-or-later
"""The moving average and the squared magnitude in CuPy, PyTorch and SciPy."""

import importlib
from typing import Any, Callable, Optional, Tuple

Timed = Optional[Tuple[Callable[[], object], int]]


def _noise(library: str, kind: str, count: int) -> Any:
    floats = count * (2 if kind == "c32" else 1)
    if library == "torch":
        import torch
        values = torch.randn(floats, device="cuda")
        return values.view(torch.complex64) if kind == "c32" else values
    arrays = importlib.import_module("cupy" if library == "cupy" else "numpy")
    values = arrays.random.default_rng(1).standard_normal(floats, dtype="float32")
    return values.view("complex64") if kind == "c32" else values


def moving_average(library: str, kind: str, length: int, vlen: int) -> Timed:
    """Each library's own sliding mean. On the GPU both add up every window anew."""
    if library == "scipy":
        from scipy.ndimage import uniform_filter1d
        x = _noise(library, kind, max(2**19 // vlen, 2 * length) * vlen).reshape(-1, vlen)
        return lambda: uniform_filter1d(x, length, 0, mode="constant"), x.size

    # A call costs outputs x length, and too few outputs would not fill the GPU.
    items = min(2**26, 2**32 // length) // vlen
    count, shape = items * vlen, (items, vlen) if vlen > 1 else (items,)
    if count < 2**18:
        return None
    if library == "cupy":
        from cupyx.scipy import ndimage
        x = _noise(library, kind, count).reshape(shape)
        return lambda: ndimage.uniform_filter1d(x, length, 0, mode="constant"), count

    import torch
    rails = torch.randn(1, 2 if kind == "c32" else 1, items + length - 1, *shape[1:],
                        device="cuda")
    if vlen > 1:
        return lambda: torch.nn.functional.avg_pool2d(rails, (length, 1), stride=1), count
    return lambda: torch.nn.functional.avg_pool1d(rails, length, stride=1), count


def mag_squared(library: str) -> Timed:
    count = 2**20 if library == "scipy" else 2**26
    x = _noise(library, "c32", count)
    if library == "cupy":
        import cupy
        fused = cupy.ElementwiseKernel("complex64 x", "float32 y", "y = norm(x)", "mag_squared")
        return lambda: fused(x), count
    return lambda: x.real ** 2 + x.imag ** 2, count
