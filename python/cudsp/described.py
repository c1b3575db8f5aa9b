# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
# flake8: noqa
"""The blocks that have a description."""

from typing import Any, Iterable, List, Optional

from .cudsp_python import (_block, _composite_block, _invoke, _sync_block, _sync_decimator,
                           _sync_interpolator, fresh_seed as _fresh_seed)


def _analog() -> Any:
    from gnuradio import analog
    return analog


def _part(block_class: Any, *place: Any) -> Any:
    part = block_class.__new__(block_class)
    block_class.__base__.__init__(part, *place)
    return part


def _seed_or_fresh(seed: Any) -> Any:
    return _fresh_seed() if seed is None else seed


class skiphead(_block):
    """Drops the first items.

    itemsize: bytes in an item.
    nitems_to_skip: how many; at least 0.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, nitems_to_skip: int, device: str = "auto") -> None:
        _block.__init__(self, "skiphead", (itemsize, nitems_to_skip), device)


class dc_blocker_cc(_sync_block):
    """Takes a moving mean from the delayed input.

    D: samples in a mean; 1 to 2**27.
    long_form: four means in series, not two, for a flatter passband.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, D: int, long_form: bool = True, device: str = "auto") -> None:
        _sync_block.__init__(self, "dc_blocker_cc", (D, long_form), device)

    def group_delay(self) -> int:
        """The input's delay, in samples."""
        return _invoke(self, "dc_blocker_cc", "group_delay")


class dc_blocker_ff(_sync_block):
    """Takes a moving mean from the delayed input.

    D: samples in a mean; 1 to 2**27.
    long_form: four means in series, not two, for a flatter passband.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, D: int, long_form: bool = True, device: str = "auto") -> None:
        _sync_block.__init__(self, "dc_blocker_ff", (D, long_form), device)

    def group_delay(self) -> int:
        """The input's delay, in samples."""
        return _invoke(self, "dc_blocker_ff", "group_delay")


class rational_resampler_ccf(_block):
    """Changes the sample rate by interpolation / decimation.

    With u the output of interp_fir_filter and K the taps of a phase, y[m] = u[(K - 1) L + mM]:
    the filter's start-up is skipped.

    interpolation: L; 1 to 2**22.
    decimation: M; 1 to 2**22.
    taps: up to 2**22, at L times the input rate. If there are none, L and M are divided by their
        common factor and a low-pass filter is designed.
    fractional_bw: the edge of that filter's passband, as a share of the lower sample rate; under
        0.5. Zero or less means 0.4.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, interpolation: int, decimation: int, taps: Iterable[float] = [], fractional_bw: float = 0.0, device: str = "auto") -> None:
        _block.__init__(self, "rational_resampler_ccf", (interpolation, decimation, taps, fractional_bw), device)

    def set_taps(self, taps: Iterable[float]) -> None:
        """Takes effect at the next output. Any length will do; no item is lost."""
        _invoke(self, "rational_resampler_ccf", "set_taps", taps)

    def taps(self) -> List[float]:
        """The taps, with zeros at the end up to a multiple of the interpolation."""
        return _invoke(self, "rational_resampler_ccf", "taps")

    def interpolation(self) -> int:
        """L, as it is used."""
        return _invoke(self, "rational_resampler_ccf", "interpolation")

    def decimation(self) -> int:
        """M, as it is used."""
        return _invoke(self, "rational_resampler_ccf", "decimation")


class rational_resampler_ccc(_block):
    """Changes the sample rate by interpolation / decimation.

    With u the output of interp_fir_filter and K the taps of a phase, y[m] = u[(K - 1) L + mM]:
    the filter's start-up is skipped.

    interpolation: L; 1 to 2**22.
    decimation: M; 1 to 2**22.
    taps: up to 2**22, at L times the input rate. If there are none, L and M are divided by their
        common factor and a low-pass filter is designed.
    fractional_bw: the edge of that filter's passband, as a share of the lower sample rate; under
        0.5. Zero or less means 0.4.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, interpolation: int, decimation: int, taps: Iterable[complex] = [], fractional_bw: float = 0.0, device: str = "auto") -> None:
        _block.__init__(self, "rational_resampler_ccc", (interpolation, decimation, taps, fractional_bw), device)

    def set_taps(self, taps: Iterable[complex]) -> None:
        """Takes effect at the next output. Any length will do; no item is lost."""
        _invoke(self, "rational_resampler_ccc", "set_taps", taps)

    def taps(self) -> List[complex]:
        """The taps, with zeros at the end up to a multiple of the interpolation."""
        return _invoke(self, "rational_resampler_ccc", "taps")

    def interpolation(self) -> int:
        """L, as it is used."""
        return _invoke(self, "rational_resampler_ccc", "interpolation")

    def decimation(self) -> int:
        """M, as it is used."""
        return _invoke(self, "rational_resampler_ccc", "decimation")


class rational_resampler_fff(_block):
    """Changes the sample rate by interpolation / decimation.

    With u the output of interp_fir_filter and K the taps of a phase, y[m] = u[(K - 1) L + mM]:
    the filter's start-up is skipped.

    interpolation: L; 1 to 2**22.
    decimation: M; 1 to 2**22.
    taps: up to 2**22, at L times the input rate. If there are none, L and M are divided by their
        common factor and a low-pass filter is designed.
    fractional_bw: the edge of that filter's passband, as a share of the lower sample rate; under
        0.5. Zero or less means 0.4.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, interpolation: int, decimation: int, taps: Iterable[float] = [], fractional_bw: float = 0.0, device: str = "auto") -> None:
        _block.__init__(self, "rational_resampler_fff", (interpolation, decimation, taps, fractional_bw), device)

    def set_taps(self, taps: Iterable[float]) -> None:
        """Takes effect at the next output. Any length will do; no item is lost."""
        _invoke(self, "rational_resampler_fff", "set_taps", taps)

    def taps(self) -> List[float]:
        """The taps, with zeros at the end up to a multiple of the interpolation."""
        return _invoke(self, "rational_resampler_fff", "taps")

    def interpolation(self) -> int:
        """L, as it is used."""
        return _invoke(self, "rational_resampler_fff", "interpolation")

    def decimation(self) -> int:
        """M, as it is used."""
        return _invoke(self, "rational_resampler_fff", "decimation")


class rational_resampler_fcc(_block):
    """Changes the sample rate by interpolation / decimation.

    With u the output of interp_fir_filter and K the taps of a phase, y[m] = u[(K - 1) L + mM]:
    the filter's start-up is skipped.

    interpolation: L; 1 to 2**22.
    decimation: M; 1 to 2**22.
    taps: up to 2**22, at L times the input rate. If there are none, L and M are divided by their
        common factor and a low-pass filter is designed.
    fractional_bw: the edge of that filter's passband, as a share of the lower sample rate; under
        0.5. Zero or less means 0.4.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, interpolation: int, decimation: int, taps: Iterable[complex] = [], fractional_bw: float = 0.0, device: str = "auto") -> None:
        _block.__init__(self, "rational_resampler_fcc", (interpolation, decimation, taps, fractional_bw), device)

    def set_taps(self, taps: Iterable[complex]) -> None:
        """Takes effect at the next output. Any length will do; no item is lost."""
        _invoke(self, "rational_resampler_fcc", "set_taps", taps)

    def taps(self) -> List[complex]:
        """The taps, with zeros at the end up to a multiple of the interpolation."""
        return _invoke(self, "rational_resampler_fcc", "taps")

    def interpolation(self) -> int:
        """L, as it is used."""
        return _invoke(self, "rational_resampler_fcc", "interpolation")

    def decimation(self) -> int:
        """M, as it is used."""
        return _invoke(self, "rational_resampler_fcc", "decimation")


class agc_cc(_sync_block):
    """y = g x, with a gain g that moves the size of y to a reference.

    After each sample, g = max(0, 1 - rate |x|) g + rate reference. A NaN leaves g as it is.

    rate: how quickly g moves; at least 0.
    reference: the size that y moves to; at least 0.
    gain: the first g; at least 0.
    max_gain: the largest g; 0 means no limit.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, rate: float = 1e-4, reference: float = 1.0, gain: float = 1.0, max_gain: float = 0.0, device: str = "auto") -> None:
        _sync_block.__init__(self, "agc_cc", (rate, reference, gain, max_gain), device)

    def rate(self) -> float:
        """The present rate."""
        return _invoke(self, "agc_cc", "rate")

    def set_rate(self, rate: float) -> None:
        """Changes rate: how quickly g moves; at least 0."""
        _invoke(self, "agc_cc", "set_rate", rate)

    def reference(self) -> float:
        """The present reference."""
        return _invoke(self, "agc_cc", "reference")

    def set_reference(self, reference: float) -> None:
        """Changes reference: the size that y moves to; at least 0."""
        _invoke(self, "agc_cc", "set_reference", reference)

    def gain(self) -> float:
        """The present gain."""
        return _invoke(self, "agc_cc", "gain")

    def set_gain(self, gain: float) -> None:
        """Changes gain: the first g; at least 0."""
        _invoke(self, "agc_cc", "set_gain", gain)

    def max_gain(self) -> float:
        """The present max_gain."""
        return _invoke(self, "agc_cc", "max_gain")

    def set_max_gain(self, max_gain: float) -> None:
        """Changes max_gain: the largest g; 0 means no limit."""
        _invoke(self, "agc_cc", "set_max_gain", max_gain)


class agc_ff(_sync_block):
    """y = g x, with a gain g that moves the size of y to a reference.

    After each sample, g = max(0, 1 - rate |x|) g + rate reference. A NaN leaves g as it is.

    rate: how quickly g moves; at least 0.
    reference: the size that y moves to; at least 0.
    gain: the first g; at least 0.
    max_gain: the largest g; 0 means no limit.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, rate: float = 1e-4, reference: float = 1.0, gain: float = 1.0, max_gain: float = 0.0, device: str = "auto") -> None:
        _sync_block.__init__(self, "agc_ff", (rate, reference, gain, max_gain), device)

    def rate(self) -> float:
        """The present rate."""
        return _invoke(self, "agc_ff", "rate")

    def set_rate(self, rate: float) -> None:
        """Changes rate: how quickly g moves; at least 0."""
        _invoke(self, "agc_ff", "set_rate", rate)

    def reference(self) -> float:
        """The present reference."""
        return _invoke(self, "agc_ff", "reference")

    def set_reference(self, reference: float) -> None:
        """Changes reference: the size that y moves to; at least 0."""
        _invoke(self, "agc_ff", "set_reference", reference)

    def gain(self) -> float:
        """The present gain."""
        return _invoke(self, "agc_ff", "gain")

    def set_gain(self, gain: float) -> None:
        """Changes gain: the first g; at least 0."""
        _invoke(self, "agc_ff", "set_gain", gain)

    def max_gain(self) -> float:
        """The present max_gain."""
        return _invoke(self, "agc_ff", "max_gain")

    def set_max_gain(self, max_gain: float) -> None:
        """Changes max_gain: the largest g; 0 means no limit."""
        _invoke(self, "agc_ff", "set_max_gain", max_gain)


__all__ = [
    "agc_cc",
    "agc_ff",
    "dc_blocker_cc",
    "dc_blocker_ff",
    "rational_resampler_ccc",
    "rational_resampler_ccf",
    "rational_resampler_fcc",
    "rational_resampler_fff",
    "skiphead",
]
