# SPDX-License-Identifier: GPL-3.0-or-later
"""The picture of a scenario by position: its map, and each terminal's SINR over time."""

import math
from typing import Any, Dict, List, NamedTuple

import numpy as np

from .model import Link, Scenario

_MOMENTS, _MOST_PATHS_CALLS = 400, 40000


class Coverage(NamedTuple):
    sinr_db: Any  # [time]; NaN with no noise and no other cell
    serving: Any  # [time]: the number of the strongest base station


def downlinks_of(scenario: Scenario) -> Dict[int, List[Link]]:
    """By terminal."""
    heard: Dict[int, List[Link]] = {}
    for way in scenario.links:
        if way.site_gain_db is not None and not way.is_reverse:
            heard.setdefault(way.receiver, []).append(way)
    return heard


def times_of(scenario: Scenario) -> Any:
    links = [way.link for ways in downlinks_of(scenario).values() for way in ways]
    end = (scenario.most_samples or 0) / scenario.sample_rate or max(
        (link.time_span[1] for link in links if link.time_span), default=1)
    return np.linspace(0, end, min(_MOMENTS, max(_MOST_PATHS_CALLS // max(len(links), 1), 40)))


def coverage_of(scenario: Scenario, ways: List[Link], times: Any) -> Coverage:
    """Over the whole band and all antennas, with every cell sending all the time."""
    terminal = scenario.radios[ways[0].receiver]
    senders = [scenario.radios[way.sender] for way in ways]
    powers = np.array([
        [np.sum(np.abs(way.link.paths(time)[1].astype(complex)) ** 2) / terminal.num_rx
         for time in times] for way in ways])
    # The share of each cell's band that the terminal hears.
    shares = [np.clip(((one.sample_rate + terminal.sample_rate) / 2 - abs(way.carrier_offset_hz)),
                      0, min(one.sample_rate, terminal.sample_rate)) / one.sample_rate
              for way, one in zip(ways, senders)]
    decibels = [(way.site_gain_db or 0) + way.level_db + one.front_end.tx_level_db
                for way, one in zip(ways, senders)]
    powers *= (np.array(shares) * 10 ** (np.array(decibels) / 10))[:, None]
    best = powers.max(axis=0)
    rest = powers.sum(axis=0) - best + terminal.settings.get("noise_power", 0)
    with np.errstate(all="ignore"):
        return Coverage(np.where(rest > 0, 10 * np.log10(best / rest), np.nan),
                        np.array([way.sender for way in ways])[powers.argmax(axis=0)])


def draw(on_map: Any, over_time: Any, scenario: Scenario, labels: List[str]) -> None:
    """`labels` are the radios' names, as a picture can show them."""
    heard, times = downlinks_of(scenario), times_of(scenario)
    cells = sorted({way.sender for ways in heard.values() for way in ways})
    colours = {cell: f"C{number % 10}" for number, cell in enumerate(cells)}
    for cell in cells:
        place = scenario.radios[cell].place
        assert place
        bearing = math.radians(place.array.get("orientation_deg", [0])[0])
        on_map.plot(*place.positions[0, :2], "k^")
        on_map.annotate(labels[cell], place.positions[0, :2],
                        (36 * math.cos(bearing), 36 * math.sin(bearing)), ha="center",
                        va="center", textcoords="offset points", color=colours[cell],
                        weight="bold", arrowprops={"arrowstyle": "<-", "color": colours[cell]}
                        if place.array.get("pattern", "isotropic") != "isotropic" else None)
    for number, ways in heard.items():
        place, found = scenario.radios[number].place, coverage_of(scenario, ways, times)
        assert place
        x, y = (np.interp(times, [0] if place.times is None else place.times, axis)
                for axis in place.positions.T[:2])
        tints = [colours[cell] for cell in found.serving]
        on_map.scatter(x, y, 10, tints)
        on_map.annotate(labels[number], (x[0], y[0]), fontsize="small")
        over_time.plot(times, found.sinr_db, color="0.7", linewidth=0.6, zorder=0)
        over_time.scatter(times, found.sinr_db, 5, tints)
        over_time.annotate(labels[number], (times[-1], found.sinr_db[-1]), fontsize="small")
    on_map.set(title="The map; a terminal has its strongest cell's colour", xlabel="x (m)",
               ylabel="y (m)")
    on_map.set_aspect(1, "datalim")
    on_map.margins(0.15)
    over_time.set(title="Downlink SINR with every cell loaded, before events",
                  xlabel="stream time (s)", ylabel="SINR (dB)", xlim=(0, 1.08 * times[-1]))
    over_time.grid(alpha=0.3)
