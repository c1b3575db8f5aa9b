# SPDX-License-Identifier: GPL-3.0-or-later
"""The twins of gnuradio.fft.logpwrfft."""

from typing import Any, Callable, Optional, Sequence

from .described import _logpwrfft_c, _logpwrfft_f


def _with_window_function(base: Any) -> Any:
    def __init__(self: Any, sample_rate: float, fft_size: int, ref_scale: float,
                 frame_rate: float, avg_alpha: float, average: bool,
                 win: Optional[Callable[[int], Sequence[float]]] = None, shift: bool = False,
                 device: str = "auto") -> None:
        is_size = 1 <= fft_size <= 2**23  # if not, the block says so
        base.__init__(self, sample_rate, fft_size, ref_scale, frame_rate, avg_alpha, average,
                      win(fft_size) if win and is_size else None, shift, device)

    doc = """The spectrum in decibels of one frame in every few. spectrometer uses every frame.

sample_rate, frame_rate: the input's sample rate, and the wanted spectra per second.
fft_size: 1 to 2**23.
ref_scale: the peak-to-peak reference; a complex tone of that size reads -3 dB.
avg_alpha, average: the weight of a new frame in a running mean, and whether that is on.
win: a function from fft_size to the window; None for Blackman-Harris.
shift: puts 0 Hz in the middle.
device: 'auto', 'cpu', 'cuda' or 'cuda:N'."""
    return type(base.__name__[1:], (base,),
                {"__init__": __init__, "__doc__": doc, "__module__": __name__})


logpwrfft_c = _with_window_function(_logpwrfft_c)
logpwrfft_f = _with_window_function(_logpwrfft_f)
