# SPDX-License-Identifier: GPL-3.0-or-later
"""A spectrum and a waterfall that see every sample: spectrometers before the Qt sinks."""

import functools
import time
from typing import Any, Callable, Dict, List, Optional, Sequence, Tuple

import numpy as np
import pmt
from gnuradio import gr

from .described import spectrometer

Window = Optional[Sequence[float]]

_COMMON_HELP = """
samp_rate, center_freq: the input's sample rate and centre frequency, in hertz.
fft_size, window, overlap, input_type: the same as for spectrometer.
input_scale: a factor on the samples. With None, the full scale of integers reads 0 dB.
frame_rate: updates per second. Each covers all the samples since the one before.
name: the plot's title.
device: 'auto', 'cpu', 'cuda' or 'cuda:N'."""


_FULL_SCALES = {"sc16": 32768, "sc8": 128}
_LEAST_POWER = 2.0**-126
_REDRAW_SECONDS = 1e-3  # the vector sink drops what comes sooner after its last picture


def _axis_origin(center_freq: float, samp_rate: float, resolution: float) -> Tuple[float, str]:
    """The frequency that the axis calls 0, and the axis' name. Where ticks are printed too
    coarsely to tell the band's frequencies apart, they count from its centre."""
    if resolution <= samp_rate / 200:
        return 0, "Frequency"
    return center_freq, f"Offset from {center_freq / 1e6:.12g} MHz"


class _Pacer(gr.basic_block):
    """Merges spectra that come faster than the screen shows them, so that Qt's timer need drop
    none, and gives decibels. A port's mode is "mean", "max", or "hold" for the highest yet."""

    def __init__(self, size: int, modes: List[str], copies: int, frame_rate: float) -> None:
        ports = [(np.float32, (size,))] * len(modes)
        super().__init__("pacer", ports, ports)
        self.set_output_multiple(copies)
        self.set_tag_propagation_policy(gr.TPP_DONT)
        self.modes, self.copies, self.least_gap = modes, copies, 0.5 / max(frame_rate, 2)
        self.held, self.fading, self.last_time = np.float32(0), 1.0, 0.0
        self.items_drawn: Optional[Callable[[], int]] = None  # of a plot that drops a backlog
        self.blanks_owed, self.blanks_at_end = 0, 0  # pictures of nothing, which go first

    def forecast(self, noutput_items: int, ninputs: int) -> List[int]:
        return [0 if self.blanks_owed else 1] * ninputs

    def general_work(self, input_items: List[Any], output_items: List[Any]) -> int:
        if blanks := min(self.blanks_owed, len(output_items[0])):
            output_items[0][:blanks] = 10 * np.log10(_LEAST_POWER)
            self.blanks_owed -= blanks
            return blanks
        is_behind = self.items_drawn and self.items_drawn() < self.nitems_written(0)
        time.sleep(max(2 * _REDRAW_SECONDS, self.last_time + self.least_gap - time.monotonic()))
        if is_behind:
            return 0
        self.last_time = time.monotonic()
        count = min(map(len, input_items))
        for mode, spectra, levels in zip(self.modes, input_items, output_items):
            power = spectra[:count].mean(0) if mode == "mean" else spectra[:count].max(0)
            power = np.nan_to_num(power, nan=0, posinf=0)  # which would never fade
            if mode == "hold":
                power = self.held = np.maximum(power, self.held * self.fading**count)
            levels[:self.copies] = 10 * np.log10(np.maximum(power, _LEAST_POWER))
        if self.get_tags_in_window(0, 0, count, pmt.intern("last_spectrum")):
            self.blanks_owed += self.blanks_at_end
        self.consume_each(count)
        return self.copies


class _Display(gr.hier_block2):
    def __init__(self, kind: str, modes: List[str], copies: int, frame_rate: float,
                 **settings: Any) -> None:
        if not 0 < frame_rate <= 1000:
            raise ValueError(f"frame_rate is {frame_rate}; it must be above 0 and at most 1000")
        if settings["input_scale"] is None:
            settings["input_scale"] = 1 / _FULL_SCALES.get(settings["input_type"], 1)
        self.spectrometers = [spectrometer(mode=mode.replace("hold", "max"), db=False,
                                           **settings)
                              for mode in modes]
        super().__init__(kind, self.spectrometers[0].input_signature(),
                         gr.io_signature(0, 0, 0))
        self.size, self.frame_rate = settings["fft_size"], frame_rate
        self.hop = self.size - settings["overlap"]
        self.pacer = _Pacer(self.size, modes, copies, frame_rate)
        for port, one in enumerate(self.spectrometers):
            one.set_min_output_buffer(0, max(4, min(256, 2**22 // self.size)))  # for files
            one.flush_at_end()
            self.connect(self, one, (self.pacer, port))

    def _tune(self, center_freq: float, samp_rate: float) -> Tuple[float, float]:
        """Returns the first bin's frequency and the step."""
        if not 0 < samp_rate < np.inf:
            raise ValueError(f"samp_rate is {samp_rate}; it must be positive")
        averages = max(1, round(samp_rate / self.hop / self.frame_rate))
        for one in self.spectrometers:
            one.set_averages(averages)
        self.seconds_per_spectrum = averages * self.hop / samp_rate
        step = samp_rate / self.size
        return center_freq - self.size // 2 * step, step

    def qwidget(self) -> Any:
        return self.plot.qwidget()

    def device(self) -> str:
        return self.spectrometers[0].device()

    def error(self) -> str:
        return next(filter(None, (one.error() for one in self.spectrometers)), "")

    def stats(self) -> Dict[str, float]:
        parts = [one.stats() for one in self.spectrometers]
        return {key: sum(one[key] for one in parts) for key in parts[0]}


class spectrum_sink(_Display):
    __doc__ = """Draws the mean power and the peak of every sample, against frequency.

peak_decay: how fast the peak trace falls, in dB per second; 0 holds it.""" + _COMMON_HELP

    def __init__(self, samp_rate: float, fft_size: int = 4096, center_freq: float = 0,
                 frame_rate: float = 20, window: Window = None, overlap: int = 0,
                 input_type: str = "fc32", input_scale: Optional[float] = None,
                 peak_decay: float = 0, name: str = "", device: str = "auto") -> None:
        from gnuradio import qtgui
        # The vector sink always draws the second vector of a call, so each call brings two.
        super().__init__("spectrum_sink", ["mean", "hold"], 2, frame_rate, fft_size=fft_size,
                         window=window, overlap=overlap, input_type=input_type,
                         input_scale=input_scale, device=device)
        self.plot = qtgui.vector_sink_f(fft_size, 0, 1, "", "Power (dB)", name, 2, None)
        self.plot.set_output_multiple(2)
        self.plot.set_max_noutput_items(2)
        self.plot.set_update_time(_REDRAW_SECONDS)
        self.pacer.items_drawn = functools.partial(self.plot.nitems_read, 0)
        self.plot.enable_grid(True)
        for port, (label, colour) in enumerate([("Mean", "blue"), ("Peak", "red")]):
            self.plot.set_line_label(port, label)
            self.plot.set_line_color(port, colour)
            self.connect((self.pacer, port), (self.plot, port))
        self.peak_decay = peak_decay
        self.set_frequency_range(center_freq, samp_rate)
        self.set_level_range(-140, 10)

    def set_frequency_range(self, center_freq: float, samp_rate: float) -> None:
        first, step = self._tune(center_freq, samp_rate)
        # Ticks have six digits.
        last_digit = 10 ** (np.log10(abs(center_freq) + samp_rate / 2) // 1 - 5)
        origin, name = _axis_origin(center_freq, samp_rate, last_digit)
        power = int(np.clip(np.log10(abs(center_freq - origin) + samp_rate / 2) // 3, 0, 2))
        self.plot.set_x_axis((first - origin) / 1000**power, step / 1000**power)
        self.plot.set_x_axis_label(f"{name} ({('Hz', 'kHz', 'MHz')[power]})")
        self.set_peak_decay(self.peak_decay)
        self.clear_peak()

    def set_level_range(self, lowest: float, highest: float) -> None:
        self.plot.set_y_axis(lowest, highest)

    def set_peak_decay(self, peak_decay: float) -> None:
        if not peak_decay >= 0:
            raise ValueError(f"peak_decay is {peak_decay}; it must be 0 or more")
        self.peak_decay = peak_decay
        self.pacer.fading = 10 ** (-peak_decay * self.seconds_per_spectrum / 10)

    def clear_peak(self) -> None:
        self.pacer.held = np.float32(0)


class waterfall_sink(_Display):
    __doc__ = """Draws a row of colours for each spectrum, and leaves no sample out.

rows: the number of rows that are shown.
mode: 'mean' or 'max', over the samples of a row.""" + _COMMON_HELP

    def __init__(self, samp_rate: float, fft_size: int = 1024, center_freq: float = 0,
                 frame_rate: float = 20, window: Window = None, overlap: int = 0,
                 input_type: str = "fc32", input_scale: Optional[float] = None,
                 rows: int = 200, mode: str = "mean", name: str = "",
                 device: str = "auto") -> None:
        from gnuradio import blocks, qtgui
        if not 1 <= rows * fft_size <= 2**26:
            raise ValueError(f"rows times fft_size is {rows * fft_size}; it must be 1 to 2**26")
        super().__init__("waterfall_sink", [mode], 1, frame_rate, fft_size=fft_size,
                         window=window, overlap=overlap, input_type=input_type,
                         input_scale=input_scale, device=device)
        self.rows = rows
        self.pacer.blanks_at_end = 1  # the raster shows a row only when the next has come
        self.plot = qtgui.time_raster_sink_f(1, rows, fft_size, [], [], name, 1, None)
        self.plot.set_update_time(0)
        self.plot.set_y_label("Age (s)")
        self.plot.set_color_map(0, qtgui.INTENSITY_COLOR_MAP_TYPE_MULTI_COLOR)
        self.connect(self.pacer, blocks.vector_to_stream(4, fft_size), self.plot)
        self.set_frequency_range(center_freq, samp_rate)
        self.set_level_range(-140, 10)

    def set_frequency_range(self, center_freq: float, samp_rate: float) -> None:
        first, step = self._tune(center_freq, samp_rate)
        left = first - step / 2
        # Ticks have three decimals and a prefix, such as G, which suits the left edge.
        last_digit = 1000 ** (np.log10(left) // 3 - 1) if left > 0 else 0
        origin, name = _axis_origin(center_freq, samp_rate, last_digit)
        self.plot.set_x_range(left - origin, left - origin + samp_rate)
        self.plot.set_x_label(f"{name} (Hz)")
        self.plot.set_y_range(0, self.rows * self.seconds_per_spectrum)
        # Those calls fill the raster with 0 dB. Blank rows push that out.
        self.pacer.blanks_owed = self.rows

    def set_level_range(self, lowest: float, highest: float) -> None:
        self.plot.set_intensity_range(lowest, highest)
