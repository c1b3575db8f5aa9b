# SPDX-License-Identifier: GPL-3.0-or-later
"""The picture that cudsp-channel --plot draws of a link's first antenna pair."""

from typing import Any, Dict, Optional, Tuple

import numpy as np

_SPECTRUM_POINTS, _POINTS_PER_CYCLE, _RESPONSE_POINTS = 1024, 4, 256
_RANGE_DB = 40


def _decibels(power: Any) -> Any:
    return 10 * np.log10(np.maximum(power, 1e-30))


def _first_pair(channel: Any, samples: Any) -> Tuple[Any, Any]:
    """The delays in samples, and gains[sample][path]. One at a time, since all pairs come."""
    delays = channel.paths(samples[:1])[0][0] - channel.latency()
    return delays, np.array([channel.paths([n])[1][0, :, 0, 0].copy() for n in samples])


def _draw_response(axes: Any, channel: Any, sample_rate: float, samples: Any) -> None:
    delays, gains = _first_pair(channel, samples)
    frequencies = np.linspace(-0.5, 0.5, 512)
    power = _decibels(np.abs(gains @ np.exp(-2j * np.pi * np.outer(delays, frequencies))) ** 2)
    times = 1e3 * (samples[[0, -1]] - samples[0]) / sample_rate
    image = axes.imshow(power, aspect="auto", origin="lower", vmin=power.max() - _RANGE_DB,
                        extent=(-sample_rate / 2e6, sample_rate / 2e6, *times))
    axes.set(title="Response", xlabel="frequency (MHz)", ylabel="time (ms)")
    axes.figure.colorbar(image, ax=axes, label="dB")


def _draw_angles(axes: Any, rays: Dict[str, Any]) -> None:
    power = np.abs(rays["gains"][:, 0, 0]) ** 2
    for end, name in (("d", "base station"), ("a", "terminal")):
        axes.scatter((rays[f"ao{end}_deg"] + 180) % 360 - 180, rays[f"zo{end}_deg"],
                     2 + 60 * power / power.max(), alpha=0.5, label=name)
    axes.set(title="Angles", xlabel="azimuth (degrees)", ylabel="zenith (degrees)",
             xlim=(-180, 180), ylim=(180, 0))
    axes.legend()


def draw(figure: Any, channel: Any, sample_rate: float, start_sample: int,
         rays: Optional[Dict[str, Any]]) -> None:
    """A link that stands still is drawn as if its Doppler were 1 Hz."""
    panels = iter(figure.subplots(2, 2).flat if rays else figure.subplots(1, 3))
    cycle = min(sample_rate / (channel.doppler_hz() or 1), 2.0**40)
    step = max(1, round(cycle / _POINTS_PER_CYCLE))
    delays, gains = _first_pair(channel, start_sample + step * np.arange(_SPECTRUM_POINTS))

    profile, axes = _decibels(np.mean(np.abs(gains) ** 2, axis=0)), next(panels)
    axes.stem(1e6 * delays / sample_rate, profile, bottom=profile.max() - _RANGE_DB,
              basefmt=" ")
    axes.set(title="Delay profile", xlabel="delay (\u00b5s)", ylabel="dB",
             ylim=(profile.max() - _RANGE_DB, profile.max() + 3))

    window, axes = np.blackman(_SPECTRUM_POINTS), next(panels)
    bins = np.fft.fft(gains * window[:, None] / window.sum(), axis=0)
    spectrum = np.fft.fftshift(_decibels(np.sum(np.abs(bins) ** 2, axis=1)))
    axes.plot(np.fft.fftshift(np.fft.fftfreq(_SPECTRUM_POINTS, step / sample_rate)), spectrum)
    axes.set(title="Doppler spectrum", xlabel="Doppler (Hz)", ylabel="dB",
             ylim=(spectrum.max() - _RANGE_DB, spectrum.max() + 3))

    cycles = np.linspace(0, 4 * cycle, _RESPONSE_POINTS).astype(np.int64)
    _draw_response(next(panels), channel, sample_rate, start_sample + cycles)
    if rays:
        _draw_angles(next(panels), rays)
