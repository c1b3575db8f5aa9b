# SPDX-License-Identifier: GPL-3.0-or-later
"""The fading channel, whose links and results are more than a description can hold."""

from typing import Any, Callable, Iterable, Optional, Sequence, Tuple, Union

import numpy as np

from . import _bindings
from .changes import Value, apply_setting
from .layout import Shape
from .libraries import Adjoint, library_of, on_host
from .operation import Operation

_Link = _bindings.channel_link
_OF_RECEIVERS = "for the receiver of `link`, or for every receiver if `link` is None."
_OF_LINK = "for the link whose number is `link`, by default the first."
_OF_STREAMS = " An array gives each stream of a batch its own value."


def _as_value(name: str, given: Any) -> Value:
    values = np.asarray(on_host(given))
    if values.size == 1:
        return float(values.item())
    if values.dtype.kind not in "iuf" or not values.size:
        raise ValueError(f"{name} is {values.size} values of {values.dtype}; it must be a real "
                         "number, or an array with one for each stream")
    return values.astype(float)


def _setter(name: str, meaning: str, where: str) -> Callable[..., None]:
    def setter(self: Operation, value: Any, link: Optional[int] = None) -> None:
        self._own_seed()  # which may forget the leading shape
        taken = _as_value(name, value)
        self._on_stream(apply_setting, self._fixed[2] if self._fixed else None, name, taken,
                        link)
        self._changes.note_setting(name, link, taken)

    setter.__name__, setter.__doc__ = f"set_{name}", f"Sets {meaning}, {where}{_OF_STREAMS}"
    return setter


def _getter(name: str) -> Callable[..., float]:
    def getter(self: Operation, link: Optional[int] = None) -> float:
        return self._on_stream(_bindings.channel_setting, name, link or 0)

    getter.__name__, getter.__doc__ = name, f"The first stream's {name}, {_OF_LINK}"
    return getter


class fading_channel_gradient:
    """The adjoint of one call, as an operation with no gradient of its own."""

    _reads_input = True

    def __init__(self, batch: Any, stream: int, input_shape: Shape) -> None:
        self._batch, self._shape = batch, input_shape
        self._call = _bindings.last_channel_call(batch, stream)

    def __call__(self, gradient: Any) -> Any:
        return library_of(gradient).call(self, gradient, None)

    def _run(self, library: Any, gradient: Any, out: None) -> Any:
        gradient = library.dense(gradient, library.dtype("F"))
        result = library.empty(self._shape, gradient.dtype, gradient)
        _, stream = library.stream(library.gpu_of(gradient))
        _bindings.channel_adjoint(self._batch, stream, self._call, library.address(gradient),
                                  library.address(result))
        return result

    def _adjoint(self, input_shape: Shape, output_shape: Shape) -> None:
        return None


class fading_channel(Operation):
    __doc__ = _bindings.channel_help
    _seed_place = 12

    def __init__(self, links: Union[_Link, Iterable[_Link]], sample_rate: float,
                 noise_power: float = 0.0, frequency_offset_hz: float = 0.0,
                 phase_noise_std: float = 0.0, linewidth_hz: float = 0.0,
                 combine: Union[bool, Sequence[Tuple[int, int]]] = True,
                 input_type: str = "fc32", output_type: str = "fc32", input_scale: float = 1.0,
                 output_scale: float = 1.0, rounding: str = "nearest",
                 seed: Optional[int] = None, start_sample: int = 0) -> None:
        super().__init__(links, sample_rate, noise_power, frequency_offset_hz, phase_noise_std,
                         linewidth_hz, combine, input_type, output_type, input_scale,
                         output_scale, rounding, seed, start_sample)

    set_noise_power = _setter("noise_power", "the noise's mean power", _OF_RECEIVERS)
    set_frequency_offset_hz = _setter("frequency_offset_hz", "the offset", _OF_RECEIVERS)
    set_phase_noise_std = _setter("phase_noise_std", "the white phase noise in radians",
                                  _OF_RECEIVERS)
    set_linewidth_hz = _setter("linewidth_hz", "the oscillator's linewidth", _OF_RECEIVERS)
    set_gain_db = _setter("gain_db", "the gain", _OF_LINK)
    set_doppler_hz = _setter("doppler_hz", "the greatest Doppler shift", _OF_LINK)
    set_delay_spread = _setter("delay_spread", "the delay spread in seconds", _OF_LINK)

    noise_power = _getter("noise_power")
    frequency_offset_hz = _getter("frequency_offset_hz")
    phase_noise_std = _getter("phase_noise_std")
    linewidth_hz = _getter("linewidth_hz")
    gain_db = _getter("gain_db")
    doppler_hz = _getter("doppler_hz")

    def reset(self, seed: Optional[int] = None, start_sample: int = 0) -> None:
        """Restarts with this seed, or else the last one. It does not wait for the device."""
        self._on_stream(_bindings.restart_channel, seed, start_sample)
        self._changes.note_restart(seed, start_sample)
        self._is_mid_stream = False

    def latency(self) -> int:
        """The delay in samples that the fractional-delay filter adds to every link."""
        return self._on_stream(_bindings.channel_latency)

    def clipped(self) -> int:
        """How many int16 output samples have saturated, in all the streams."""
        return self._on_stream(_bindings.channel_clipped)

    def impulse_response(self, sample_indices: Any, link: int = 0) -> Any:
        """The first stream's taps at these sample numbers, as NumPy's [index][t][r][l]."""
        return self._on_stream(_bindings.channel_response, sample_indices, link)

    def paths(self, sample_indices: Any, link: int = 0) -> Any:
        """What impulse_response sums: delays[index][path] in samples, with latency(), and
        gains[index][path][t][r]."""
        return self._on_stream(_bindings.channel_paths, sample_indices, link)

    def frequency_response(self, sample_indices: Any, frequencies_hz: Any,
                           link: int = 0) -> Any:
        """The response of paths(), without latency(), as (..., index, t, r, frequency).

        It has the first call's leading shape, kind and device. Before any call it is one
        stream's, in NumPy.
        """
        self._own_seed()
        like, leading = (self._like, self._fixed[2]) if self._fixed else (np.empty(0), ())
        library, made = library_of(like), []
        if library.is_capturing(library.gpu_of(like)):
            raise RuntimeError("a CUDA graph cannot capture frequency_response(): it would not "
                               "follow reset() when the graph is replayed")

        def allocate(shape: Shape) -> int:
            made.append(library.empty((*leading, *shape), library.dtype("F"), like))
            return library.address(made[0])

        stream, handle = library.stream(library.gpu_of(like))
        _bindings.channel_frequency_response(self._batch, handle, on_host(sample_indices),
                                             on_host(frequencies_hz), link, allocate)
        self._stream = stream
        return made[0]

    def _meet(self, library: Any, gpu: int, x: Any) -> None:
        is_first = self._fixed is None
        super()._meet(library, gpu, x)
        if is_first:
            self._like = library.empty((0,), self._output_type, x)

    def _adjoint(self, input_shape: Shape, output_shape: Shape) -> Optional[Adjoint]:
        if self._form.outputs.is_pair:
            return None
        if not input_shape[-1]:
            return lambda gradient: gradient  # which nobody calls
        return self._on_stream(fading_channel_gradient, input_shape)

    def _maker(self, letter: str, **later: Any) -> Any:
        return _bindings.channel_maker(*self._values)
