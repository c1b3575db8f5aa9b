# SPDX-License-Identifier: GPL-3.0-or-later
"""A spectrum and a waterfall that see every sample: spectrometers before the Qt sinks."""

import time
from typing import Any, Dict, List, Optional, Sequence

import numpy as np
from gnuradio import gr

from .cudsp_python import spectrometer

Window = Optional[Sequence[float]]

_COMMON_HELP = """
samp_rate, center_freq: of the input, in hertz.
fft_size, window, overlap, input_type, input_scale: as the spectrometer's.
frame_rate: pictures a second. Each covers all the samples since the last.
name: the plot's title.
device: 'auto', 'cpu', 'cuda' or 'cuda:N'."""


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

    def forecast(self, noutput_items: int, ninputs: int) -> List[int]:
        return [1] * ninputs

    def general_work(self, input_items: List[Any], output_items: List[Any]) -> int:
        time.sleep(max(0.0, self.last_time + self.least_gap - time.monotonic()))
        self.last_time = time.monotonic()
        count = min(map(len, input_items))
        for mode, spectra, levels in zip(self.modes, input_items, output_items):
            power = spectra[:count].mean(0) if mode == "mean" else spectra[:count].max(0)
            power = np.nan_to_num(power, nan=0, posinf=0)  # which would never fade
            if mode == "hold":
                power = self.held = np.maximum(power, self.held * self.fading**count)
            levels[:self.copies] = 10 * np.log10(np.maximum(power, 2.0**-126))
        self.consume_each(count)
        return self.copies


class _Display(gr.hier_block2):
    def __init__(self, kind: str, modes: List[str], copies: int, frame_rate: float,
                 **settings: Any) -> None:
        if not 0 < frame_rate <= 1000:
            raise ValueError(f"frame_rate is {frame_rate}; it must be above 0 and at most 1000")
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
            self.connect(self, one, (self.pacer, port))

    def _tune(self, center_freq: float, samp_rate: float) -> Any:
        """Returns the first bin's frequency, the step, and their unit."""
        if not 0 < samp_rate < np.inf:
            raise ValueError(f"samp_rate is {samp_rate}; it must be positive")
        averages = max(1, round(samp_rate / self.hop / self.frame_rate))
        for one in self.spectrometers:
            one.set_averages(averages)
        self.seconds_per_spectrum = averages * self.hop / samp_rate
        power = int(np.clip(np.log10(abs(center_freq) + samp_rate / 2) // 3, 0, 2))
        step = samp_rate / self.size / 1000**power
        first = center_freq / 1000**power - self.size // 2 * step
        return first, step, ("Hz", "kHz", "MHz")[power]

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

peak_decay: decibels a second by which the peak trace falls; with 0 it stays.""" + _COMMON_HELP

    def __init__(self, samp_rate: float, fft_size: int = 4096, center_freq: float = 0,
                 frame_rate: float = 20, window: Window = None, overlap: int = 0,
                 input_type: str = "fc32", input_scale: float = 1, peak_decay: float = 0,
                 name: str = "", device: str = "auto") -> None:
        from gnuradio import qtgui
        # The vector sink always draws the second vector of a call, so each call brings two.
        super().__init__("spectrum_sink", ["mean", "hold"], 2, frame_rate, fft_size=fft_size,
                         window=window, overlap=overlap, input_type=input_type,
                         input_scale=input_scale, device=device)
        self.plot = qtgui.vector_sink_f(fft_size, 0, 1, "", "Power (dB)", name, 2, None)
        self.plot.set_output_multiple(2)
        self.plot.set_max_noutput_items(2)
        self.plot.set_update_time(1e-3)
        self.plot.enable_grid(True)
        for port, (label, colour) in enumerate([("Mean", "blue"), ("Peak", "red")]):
            self.plot.set_line_label(port, label)
            self.plot.set_line_color(port, colour)
            self.connect((self.pacer, port), (self.plot, port))
        self.peak_decay = peak_decay
        self.set_frequency_range(center_freq, samp_rate)
        self.set_level_range(-140, 10)

    def set_frequency_range(self, center_freq: float, samp_rate: float) -> None:
        first, step, unit = self._tune(center_freq, samp_rate)
        self.plot.set_x_axis(first, step)
        self.plot.set_x_axis_label(f"Frequency ({unit})")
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

rows: that are shown.
mode: 'mean' or 'max', over the samples of a row.""" + _COMMON_HELP

    def __init__(self, samp_rate: float, fft_size: int = 1024, center_freq: float = 0,
                 frame_rate: float = 20, window: Window = None, overlap: int = 0,
                 input_type: str = "fc32", input_scale: float = 1, rows: int = 200,
                 mode: str = "mean", name: str = "", device: str = "auto") -> None:
        from gnuradio import blocks, qtgui
        if not 1 <= rows * fft_size <= 2**26:
            raise ValueError(f"rows times fft_size is {rows * fft_size}; it must be 1 to 2**26")
        super().__init__("waterfall_sink", [mode], 1, frame_rate, fft_size=fft_size,
                         window=window, overlap=overlap, input_type=input_type,
                         input_scale=input_scale, device=device)
        self.rows = rows
        self.plot = qtgui.time_raster_sink_f(1, rows, fft_size, [], [], name, 1, None)
        self.plot.set_update_time(0)
        self.plot.set_y_label("Age (s)")
        self.plot.set_color_map(0, qtgui.INTENSITY_COLOR_MAP_TYPE_MULTI_COLOR)
        self.connect(self.pacer, blocks.vector_to_stream(4, fft_size), self.plot)
        self.set_frequency_range(center_freq, samp_rate)
        self.set_level_range(-140, 10)

    def set_frequency_range(self, center_freq: float, samp_rate: float) -> None:
        first, step, unit = self._tune(center_freq, samp_rate)
        self.plot.set_x_range(first - step / 2, first + (self.size - 0.5) * step)
        self.plot.set_x_label(f"Frequency ({unit})")
        self.plot.set_y_range(0, self.rows * self.seconds_per_spectrum)

    def set_level_range(self, lowest: float, highest: float) -> None:
        self.plot.set_intensity_range(lowest, highest)
