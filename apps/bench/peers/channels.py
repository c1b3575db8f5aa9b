# SPDX-License-Identifier: GPL-3.0-or-later
"""What CuPy, PyTorch and NumPy have of the channel: fixed MIMO taps, and noise."""

from .averages import Timed


def mimo_filter(library: str, antennas: int, taps: int) -> Timed:
    """The multipath alone, on complex floats: no noise and no int16."""
    if library != "torch":
        return None
    import torch
    count = 1 << 22
    x = torch.randn(1, antennas, count + taps - 1, dtype=torch.complex64, device="cuda")
    h = torch.randn(antennas, antennas, taps, dtype=torch.complex64, device="cuda")
    return lambda: torch.nn.functional.conv1d(x, h), count


def gaussian_noise(library: str) -> Timed:
    count = 1 << 26
    if library == "torch":
        import torch
        return torch.empty(count, dtype=torch.complex64, device="cuda").normal_, count
    if library == "cupy":
        import cupy
        return lambda: cupy.random.standard_normal(2 * count, dtype=cupy.float32), count
    import numpy
    generator = numpy.random.default_rng(0)
    return lambda: generator.standard_normal(2 << 20, numpy.float32), 1 << 20
