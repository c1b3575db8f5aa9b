# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
# flake8: noqa
"""The operations, as they are called on arrays."""

from typing import Any, Iterable, List, Optional

from .operation import Operation


class dc_blocker(Operation):
    """Takes a moving mean from the delayed input.

    D: samples in a mean; 1 to 2**27.
    long_form: four means in series, not two, for a flatter passband.
    """

    _variants = [('dc_blocker_ff', 'f'), ('dc_blocker_cc', 'F')]

    def __init__(self, D: int, long_form: bool = True) -> None:
        super().__init__(D, long_form)

    def group_delay(self) -> int:
        """The input's delay, in samples."""
        return self._ask("group_delay")


class rational_resampler(Operation):
    """Changes the sample rate by interpolation / decimation.

    With u the output of interp_fir_filter and K the taps of a phase, y[m] = u[(K - 1) L + mM]:
    the filter's start-up is skipped.

    interpolation: L; 1 to 2**22.
    decimation: M; 1 to 2**22.
    taps: up to 2**22, at L times the input rate. If there are none, L and M are divided by their
        common factor and a low-pass filter is designed.
    fractional_bw: the edge of that filter's passband, as a share of the lower sample rate; under
        0.5. Zero or less means 0.4.
    """

    _variants = [('rational_resampler_fff', 'f'), ('rational_resampler_ccf', 'F'), ('rational_resampler_fcc', 'f'), ('rational_resampler_ccc', 'F')]

    def __init__(self, interpolation: int, decimation: int, taps: Iterable[complex] = [], fractional_bw: float = 0.0) -> None:
        super().__init__(interpolation, decimation, taps, fractional_bw)

    def set_taps(self, taps: Iterable[complex]) -> None:
        """Takes effect at the next output. Any length will do; no item is lost."""
        self._change("set_taps", taps)

    def taps(self) -> List[complex]:
        """The taps, with zeros at the end up to a multiple of the interpolation."""
        return self._ask("taps")

    def interpolation(self) -> int:
        """L, as it is used."""
        return self._ask("interpolation")

    def decimation(self) -> int:
        """M, as it is used."""
        return self._ask("decimation")


class agc(Operation):
    """y = g x, with a gain g that moves the size of y to a reference.

    After each sample, g = max(0, 1 - rate |x|) g + rate reference. A NaN leaves g as it is.

    rate: how quickly g moves; at least 0.
    reference: the size that y moves to; at least 0.
    gain: the first g; at least 0.
    max_gain: the largest g; 0 means no limit.
    """

    _variants = [('agc_ff', 'f'), ('agc_cc', 'F')]

    def __init__(self, rate: float = 1e-4, reference: float = 1.0, gain: float = 1.0, max_gain: float = 0.0) -> None:
        super().__init__(rate, reference, gain, max_gain)

    def rate(self) -> float:
        """The present rate."""
        return self._ask("rate")

    def set_rate(self, rate: float) -> None:
        """Changes rate: how quickly g moves; at least 0."""
        self._change("set_rate", rate)

    def reference(self) -> float:
        """The present reference."""
        return self._ask("reference")

    def set_reference(self, reference: float) -> None:
        """Changes reference: the size that y moves to; at least 0."""
        self._change("set_reference", reference)

    def gain(self) -> float:
        """The present gain."""
        return self._ask("gain")

    def set_gain(self, gain: float) -> None:
        """Changes gain: the first g; at least 0."""
        self._change("set_gain", gain)

    def max_gain(self) -> float:
        """The present max_gain."""
        return self._ask("max_gain")

    def set_max_gain(self, max_gain: float) -> None:
        """Changes max_gain: the largest g; 0 means no limit."""
        self._change("set_max_gain", max_gain)


__all__ = [
    "agc",
    "dc_blocker",
    "rational_resampler",
]
