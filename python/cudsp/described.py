# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
# flake8: noqa
"""The blocks that have a description."""

from os import fspath as _fspath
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


class file_source(_sync_block):
    """Reads items from a file, with several threads, or from a pipe, as they come.

    It runs on the CPU whatever its device, and fills the buffer from which a GPU block uploads.

    itemsize: bytes in an item.
    filename: a file or a pipe.
    repeat: starts a file again at its end.
    offset: the first item; at least 0.
    len: how many items, or 0 for all; at least 0.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, filename: Any, repeat: bool = False, offset: int = 0, len: int = 0, device: str = "auto") -> None:
        _sync_block.__init__(self, "file_source", (itemsize, _fspath(filename), repeat, offset, len), device)

    def seek(self, seek_point: int, whence: int) -> bool:
        """In items, within the part that is read. With SEEK_END it counts backwards. False if it cannot."""
        return _invoke(self, "file_source", "seek", seek_point, whence)

    def open(self, filename: Any, repeat: bool, offset: int = 0, len: int = 0) -> None:
        """Goes on with another file."""
        _invoke(self, "file_source", "open", _fspath(filename), repeat, offset, len)

    def close(self) -> None:
        """Ends the stream."""
        _invoke(self, "file_source", "close")

    def set_begin_tag(self, val: Any) -> None:
        """Unless it is PMT_NIL, this key tags the first item of each pass with the pass's number."""
        _invoke(self, "file_source", "set_begin_tag", val)


class file_sink(_sync_block):
    """Writes items to a file or a pipe. A failed write ends it with an error, and what was written
        stays.

    It runs on the CPU whatever its device.

    itemsize: bytes in an item.
    filename: a file or a pipe.
    append: keeps what the file holds.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, filename: Any, append: bool = False, device: str = "auto") -> None:
        _sync_block.__init__(self, "file_sink", (itemsize, _fspath(filename), append), device)

    def open(self, filename: Any) -> bool:
        """Goes on in another file. False if that cannot be opened."""
        return _invoke(self, "file_sink", "open", _fspath(filename))

    def close(self) -> None:
        """Drops the items until the next open()."""
        _invoke(self, "file_sink", "close")

    def set_unbuffered(self, unbuffered: bool) -> None:
        """Has no effect, since items are always written at once."""
        _invoke(self, "file_sink", "set_unbuffered", unbuffered)

    def do_update(self) -> None:
        """Has no effect, since open() and close() act at once."""
        _invoke(self, "file_sink", "do_update")


class skiphead(_block):
    """Drops the first items.

    itemsize: bytes in an item.
    nitems_to_skip: how many; at least 0.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, nitems_to_skip: int, device: str = "auto") -> None:
        _block.__init__(self, "skiphead", (itemsize, nitems_to_skip), device)


class throttle(_sync_block):
    """Passes items at a given mean rate, and leaves them on the GPU.

    It passes at most 10 ms of them at once. The output is optional.

    itemsize: bytes in an item.
    samples_per_sec: items a second.
    ignore_tags: else an rx_rate tag sets the rate from its item on.
    maximum_items_per_chunk: the most items that pass at once, or 0 for no such limit; at least 0.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, samples_per_sec: float, ignore_tags: bool = True, maximum_items_per_chunk: int = 0, device: str = "auto") -> None:
        _sync_block.__init__(self, "throttle", (itemsize, samples_per_sec, ignore_tags, maximum_items_per_chunk), device)

    def sample_rate(self) -> float:
        """The present sample_rate."""
        return _invoke(self, "throttle", "sample_rate")

    def set_sample_rate(self, rate: float) -> None:
        """Changes samples_per_sec: items a second."""
        _invoke(self, "throttle", "set_sample_rate", rate)

    def maximum_items_per_chunk(self) -> int:
        """The present maximum_items_per_chunk."""
        return _invoke(self, "throttle", "maximum_items_per_chunk")

    def set_maximum_items_per_chunk(self, maximum_items_per_chunk: int) -> None:
        """Changes maximum_items_per_chunk: the most items that pass at once, or 0 for no such limit; at
            least 0.
        """
        _invoke(self, "throttle", "set_maximum_items_per_chunk", maximum_items_per_chunk)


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
    "file_sink",
    "file_source",
    "rational_resampler_ccc",
    "rational_resampler_ccf",
    "rational_resampler_fcc",
    "rational_resampler_fff",
    "skiphead",
    "throttle",
]
