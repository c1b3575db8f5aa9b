# SPDX-License-Identifier: GPL-3.0-or-later
"""The fading channel, whose links and results are more than a description can hold."""

from typing import Any, Callable, Iterable, Optional, Union

from . import _bindings
from .operation import Operation

_Link = _bindings.channel_link
_OF_RECEIVERS = "Changes the receiver of `link`, or without it every receiver."
_OF_LINK = "Changes `link`, by default the first."


def _setter(name: str, doc: str) -> Callable[..., None]:
    def setter(self: Operation, value: float, link: Optional[int] = None) -> None:
        self._on_stream(_bindings.update_channel, name, value, link)
        self._changes.note_setting(name, link, float(value))

    setter.__name__, setter.__doc__ = f"set_{name}", doc
    return setter


class fading_channel(Operation):
    __doc__ = _bindings.channel_help
    _seed_place = 12

    def __init__(self, links: Union[_Link, Iterable[_Link]], sample_rate: float,
                 noise_power: float = 0.0, frequency_offset_hz: float = 0.0,
                 phase_noise_std: float = 0.0, linewidth_hz: float = 0.0, combine: bool = True,
                 input_type: str = "fc32", output_type: str = "fc32", input_scale: float = 1.0,
                 output_scale: float = 1.0, rounding: str = "nearest",
                 seed: Optional[int] = None, start_sample: int = 0) -> None:
        super().__init__(links, sample_rate, noise_power, frequency_offset_hz, phase_noise_std,
                         linewidth_hz, combine, input_type, output_type, input_scale,
                         output_scale, rounding, seed, start_sample)

    set_noise_power = _setter("noise_power", _OF_RECEIVERS)
    set_frequency_offset_hz = _setter("frequency_offset_hz", _OF_RECEIVERS)
    set_phase_noise_std = _setter("phase_noise_std", _OF_RECEIVERS)
    set_linewidth_hz = _setter("linewidth_hz", _OF_RECEIVERS)
    set_gain_db = _setter("gain_db", _OF_LINK)
    set_doppler_hz = _setter("doppler_hz", _OF_LINK)

    def reset(self, seed: Optional[int] = None, start_sample: int = 0) -> None:
        """Starts afresh with this seed, or else the last. It does not wait for the device."""
        self._on_stream(_bindings.restart_channel, seed, start_sample)
        self._changes.note_restart(seed, start_sample)
        self._is_mid_stream = False

    def latency(self) -> int:
        """The delay in samples that the fractional-delay filter adds to every link."""
        return self._on_stream(_bindings.channel_latency)

    def impulse_response(self, sample_indices: Any, link: int = 0) -> Any:
        """The taps at these sample numbers, as a NumPy array [index][t][r][l]."""
        return self._on_stream(_bindings.channel_response, sample_indices, link)

    def paths(self, sample_indices: Any, link: int = 0) -> Any:
        """What impulse_response sums: delays[index][path] and gains[index][path][t][r]."""
        return self._on_stream(_bindings.channel_paths, sample_indices, link)

    def _maker(self, letter: str, **later: Any) -> Any:
        return _bindings.channel_maker(*self._values)
